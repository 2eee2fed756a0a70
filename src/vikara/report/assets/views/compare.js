// Two texts of the report side by side, or the two groups that the analysis compared.
const getGroupTitle = (id) => report.textById.get(id)?.title ?? id;

function renderCompareView(...requestedIds) {
  const { texts, comparison } = report, ids = texts.map((text) => text.text);
  const choices = [...new Set([...ids, ...(comparison?.groups ?? [])])];
  const isValid = requestedIds.length === 2 && requestedIds.every((id) => choices.includes(id));
  const selectedIds = isValid ? requestedIds : [...(comparison?.groups ?? [ids[0], ids.at(-1)])];
  const results = html.div(renderTextComparison(selectedIds));
  // Only the results are replaced, so that the select keeps the focus.
  const renderPicker = (side, label) => renderSelect(label, choices.map((id) => [id, getGroupTitle(id)]), selectedIds[side], (id) => {
    selectedIds[side] = id;
    setParameters({}, ["compare", ...selectedIds]);
    setChildren(results, renderTextComparison(selectedIds));
  });
  return [html.h1("Two texts side by side"), renderControls(renderPicker(0, "First text"), "against", renderPicker(1, "Second text")), results];
}

function renderTextComparison(ids) {
  const isTested = report.comparison?.groups.every((id, side) => id === ids[side]), pair = ids.map((id) => report.textById.get(id));
  const hint = ["To test this pair, run the analysis with ", html.code(`'analysis.compare=[${ids.map((id) => (/^\w+$/.test(id) ? id : JSON.stringify(id)))}]'`), "."];
  if (!isTested && !pair.every(Boolean)) return html.p(hint);

  const getFeature = (row) => report.featureById.get(row.feature);
  const getRates = (row, side, text) => text && getFeature(row)
    && Object.fromEntries(["rate", "low", "high"].map((column) => [`${side}_${column}`, getFeature(row).by_text[column][report.texts.indexOf(text)]]));
  const rows = (isTested ? report.comparison.rows : report.features.map(({ feature }) => ({ feature })))
    .map((row) => ({ ...getRates(row, "first", pair[0]), ...getRates(row, "second", pair[1]), ...row }));
  return [
    html.p(`Rates ${report.unit}, and the second as a multiple of the first. `, isTested ? summarizeDifferences(rows) : hint),
    renderComparisonTable(rows, ids.map(getGroupTitle), countWords(pair.every(Boolean) ? pair : report.texts),
      (row) => (getFeature(row) ? renderFeatureCell(getFeature(row)) : row.feature), (row) => (getFeature(row) ? getFeatureSearchText(getFeature(row)) : row.feature))];
}
