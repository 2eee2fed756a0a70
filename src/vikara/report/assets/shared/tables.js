// Sortable and searchable tables.
//
// A column is { name, getValue, format, render, isNumeric, isOptional, key }. Rows sort by getValue(row). A cell shows
// render(row), or else format(getValue(row)). A column with `format` is numeric. Optional columns are hidden on a phone.
const collator = new Intl.Collator("en", { numeric: true });

function compareValues(a, b, sign) {
  if (a == null || b == null) return (a == null) - (b == null);
  return sign * (typeof a === "string" ? collator.compare(a, b) : a - b);
}

const renderScrollRegion = (label, content, className = "") =>
  html.div({ class: `scroll ${className}`, role: "region", "aria-label": label, tabindex: 0 }, content);

// Return a table element with the methods filterRows(predicate) and setRows(rows). The sort order is kept in the URL
// parameter `sortParameter`. If `onSort` is given, the caller sorts, and only columns with a `key` are sortable.
function renderTable(label, columnGroups, initialRows, { sortParameter = "sort", onSort, className } = {}) {
  const columns = columnGroups.flat().filter(Boolean);
  const getKey = (column) => column.key ?? column.name;
  const getClass = (column) =>
    [(column.format || column.isNumeric) && "numeric", column.isOptional && "optional", column.className].filter(Boolean).join(" ") || null;
  const renderCell = (column, row) =>
    html.td({ class: getClass(column) }, column.render ? column.render(row) : ((column.format ?? ((value) => value))(column.getValue(row)) ?? "–"));
  const body = html.tbody();
  let rowElements;

  function applySortOrder() {
    const order = getParameter(sortParameter), sign = order.startsWith("-") ? -1 : 1;
    const column = columns.find((candidate) => getKey(candidate) === order.replace(/^-/, ""));
    headers.forEach((header, index) => (header.ariaSort = columns[index] === column ? (sign > 0 ? "ascending" : "descending") : null));
    const rows = [...rowElements.keys()];
    if (column && !onSort) rows.sort((a, b) => compareValues(column.getValue(a), column.getValue(b), sign));
    setChildren(body, rows.map((row) => rowElements.get(row)));
  }
  function toggleSortOrder(column) {
    setParameters({ [sortParameter]: getParameter(sortParameter) === getKey(column) ? `-${getKey(column)}` : getKey(column) });
    (onSort ?? applySortOrder)();
  }
  const headers = columns.map((column) => html.th({ class: getClass(column), scope: "col" },
    (onSort ? column.key : column.getValue) ? renderButton(column.name, () => toggleSortOrder(column)) : column.name));

  const table = Object.assign(renderScrollRegion(label, html.table({ class: className }, html.thead(html.tr(headers)), body)), {
    setRows(rows) {
      rowElements = new Map(rows.map((row) => [row, html.tr(columns.map((column) => renderCell(column, row)))]));
      applySortOrder();
    },
    filterRows(predicate) {
      for (const [row, element] of rowElements) element.hidden = !predicate(row);
      return rowElements.keys().filter(predicate).toArray().length;
    },
  });
  table.setRows(initialRows);
  return table;
}

// Return a search box and a select for each of `filters`, which show the matching rows of `table`.
// A filter is { label, parameter, options, getValue }, where the option "" accepts every row.
function renderTableFilters(table, rowCount, getSearchText, filters, ...extraControls) {
  const status = html.span({ class: "aside", role: "status" });
  function applyFilters(changes) {
    if (changes) setParameters(changes);
    const { parameters } = parseLocation(), terms = normalizeForSearch(parameters.search ?? "").split(/\s+/);
    const shownCount = table.filterRows((row) => {
      const searchText = normalizeForSearch(getSearchText(row));
      return terms.every((term) => searchText.includes(term))
        && filters.every(({ parameter, getValue }) => !parameters[parameter] || parameters[parameter] === getValue(row));
    });
    status.textContent = `${shownCount} of ${rowCount}`;
  }
  applyFilters();
  return renderControls(
    html.input({ type: "search", placeholder: "Search, with or without diacritics", "aria-label": "Search",
      value: getParameter("search"), input: (event) => applyFilters({ search: event.target.value }) }),
    filters.map(({ label, parameter, options }) => renderSelect(label, options, getParameter(parameter), (value) => applyFilters({ [parameter]: value }))),
    extraControls, status);
}

const isSignificant = (row) => ["first", "second"].includes(row.higher_in);
const summarizeDifferences = (rows) =>
  `Arrows mark ${formatCount(rows.filter(isSignificant).length, "difference")} that chance does not explain. Date is only one possible cause.`;

// Return a searchable table of two sets of rates, with the strongest differences first. A row has the columns of
// comparison.csv, of which the tests and intervals are optional. `wordCount` is the size of both groups together.
function renderComparisonTable(rows, [firstName, secondName], wordCount, renderFeature, getSearchText = (row) => row.feature) {
  const isTested = rows.some((row) => row.q != null);
  const isMeasured = (row) => row.first_rate != null && row.second_rate != null;
  // Half an instance is added to both sides, so that a change from or to zero has a finite size.
  const getSmoothedRates = (row) => [row.first_rate, row.second_rate].map((rate) => rate + 1000 / wordCount);
  const getLogRatio = (row) => (isMeasured(row) ? Math.log(getSmoothedRates(row)[1] / getSmoothedRates(row)[0]) : null);
  const getEffectSize = (row) => (isMeasured(row) ? Math.abs(getLogRatio(row)) * Math.abs(row.second_rate - row.first_rate) ** 0.25 : -1);
  const getRatio = (row) => (isMeasured(row) && row.first_rate > 0 ? row.second_rate / row.first_rate : null);
  function formatRatio(row) {
    if (row.first_rate === 0 && row.second_rate > 0) return "from zero";
    return getRatio(row) === 0 ? "to zero" : formatNumber(getRatio(row));
  }
  const createRateColumn = (side, name) => ({
    name, key: side, isNumeric: true, getValue: (row) => row[`${side}_rate`],
    render: (row) => [formatNumber(row[`${side}_rate`]),
      row[`${side}_low`] != null && html.small({ class: "optional" }, formatInterval(row[`${side}_low`], row[`${side}_high`]))],
  });
  const sortedRows = rows.toSorted((a, b) => isSignificant(b) - isSignificant(a) || getEffectSize(b) - getEffectSize(a));
  const table = renderTable("Comparison", [
    { name: "Feature", getValue: (row) => row.feature, render: renderFeature },
    createRateColumn("first", firstName), createRateColumn("second", secondName),
    { name: "Ratio", isNumeric: true, getValue: getLogRatio, render: (row) => [
      html.span({ class: { first: "falling", second: "rising" }[row.higher_in] }, { first: "↘ ", second: "↗ " }[row.higher_in], formatRatio(row)),
      row.ratio_high != null && html.small({ class: "optional" }, formatInterval(row.ratio_low, row.ratio_high))] },
    isTested && { name: "q", getValue: (row) => row.q, format: formatPValue, isOptional: true }], sortedRows);

  const testColumns = isTested ? ["ratio_low", "ratio_high", "higher_in", "p", "q"] : [];
  const saveComparison = () => saveCsv("comparison.csv", formatCsv([
    ["feature", "first", "second", "first_rate", "second_rate", "ratio", ...testColumns],
    ...sortedRows.map((row) => [row.feature, firstName, secondName, row.first_rate, row.second_rate, getRatio(row), ...testColumns.map((name) => row[name])])]));
  return [renderTableFilters(table, rows.length, getSearchText, [], renderButton("Save comparison.csv", saveComparison)), table];
}
