// The query view: the query form, the rate in each text, and frequency lists.
const EXAMPLE_QUERIES = [
  ['[Mood="Sub"]', "every subjunctive"],
  ['[lemma="kṛ" & Mood="Opt"]', "the optatives of kṛ"],
  ['[lemma="mā" & upos="PART"] []{0,4} [Mood="Jus"]', "mā with an injunctive"],
  ['[Case="Ins" & Number="Plur" & form=".*ebhiḥ"]', "instrumental plurals in -ebhiḥ"],
  ["aorist", "a feature of the catalogue, by its id"]];
const TAG_VALUE_NAMES = { Jus: "Jus (injunctive)", Sub: "Sub (subjunctive)", Conv: "Conv (gerund)", Gdv: "Gdv (gerundive)", Cpd: "Cpd (in a compound)", Past: "Past (aorist, perfect)" };

function renderQueryForm(queryText, error) {
  const input = html.input({ name: "q", value: queryText, "aria-label": "Query", list: "feature-ids", placeholder: '[lemma="kṛ" & Mood="Sub"]', required: true,
    autocomplete: "off", autocapitalize: "off", spellcheck: "false", "aria-invalid": Boolean(error) && "true", "data-autofocus": Boolean(error) || !queryText });
  if (error?.position != null) input.setSelectionRange(error.position, error.position + 1);
  const runQuery = ({ q }) => (location.hash = buildHref(["query"], { q: q.trim(), text: getParameter("text") }));
  const buildQuery = (fields) => `[${Object.entries(fields).filter(([, value]) => value.trim())
    .map(([name, value]) => `${name}="${value.trim().replaceAll('"', '\\"')}"`).join(" & ")}]`;
  return [
    renderForm({ class: "controls query", role: "search" }, runQuery, input, html.button({ class: "primary" }, "Search"),
      html.datalist({ id: "feature-ids" }, Object.entries(appConfig.features).map(([value, description]) => html.option({ value }, description)))),
    error && html.p({ class: "note error", role: "alert" }, error.message),
    html.details({ class: "builder", open: !queryText }, html.summary("Build a query with a form"),
      renderForm({ input: (event) => (input.value = buildQuery(Object.fromEntries(new FormData(event.currentTarget)))) }, (fields) => runQuery({ q: buildQuery(fields) }),
        html.div({ class: "fields" },
          renderField("Lemma", html.input({ name: "lemma", placeholder: "kṛ", autocapitalize: "off" })),
          renderField("Form", html.input({ name: "form", placeholder: ".*ebhiḥ", autocapitalize: "off" })),
          Object.entries(appConfig.tag_values).map(([name, values]) =>
            renderField(name === "upos" ? "Part of speech" : name, renderNamedSelect(name, [["", "any"], ...values.map((value) => [value, TAG_VALUE_NAMES[value] ?? value])])))),
        renderControls(html.button("Search with the form"))))];
}

async function renderQueryView() {
  const q = getParameter("q");
  if (!q) {
    return [html.h1("Ask a question of the texts"), renderQueryForm(""),
      workspace.progress && renderAside("The texts are being loaded. A query will wait for them."), html.h2("Examples"),
      renderDefinitions(EXAMPLE_QUERIES.map(([example, meaning]) => [meaning, html.a({ href: buildHref(["query"], { q: example, text: getParameter("text") }) }, html.code(example))])),
      workspace.is_model_composed && [html.h2("Real texts"), renderCorpusOffers()]];
  }
  let result, concordance;
  try {
    [result, concordance] = await Promise.all([requestApi("rates", { q }), renderConcordance(q)]);
  } catch (error) {
    return [html.h1("The query cannot be run"), renderQueryForm(q, error),
      /^[\p{L}\p{M}]+$/u.test(q) && html.p("To search for a word, try ", [buildLemmaQuery(q), " or ", `[form="${q}"]`].map((query, index) =>
        (index === 1 ? query : html.a({ href: buildHref(["query"], { q: query }) }, html.code(query)))), ".")];
  }
  const rows = result.rates.map((row) => ({ ...row, text: workspace.textById.get(row.text) })), hitCount = rows.reduce((sum, row) => sum + row.count, 0);
  const chartRows = rows.map((row) => ({ ...row, value: row.rate, href: buildHref(["query"], { q, text: row.text.text }) }));
  const selectedRow = rows.find((row) => row.text.text === getParameter("text"));
  return [html.h1({ class: "query-title" }, result.description?.replace(/\.$/, "") ?? html.code(q)), renderQueryForm(q),
    html.p({ class: "lede" }, `${formatCount(hitCount, "hit")} in ${rows.filter((row) => row.count).length} of ${formatCount(rows.length, "text")}.`,
      selectedRow && [` In ${selectedRow.text.title}: ${formatRate(selectedRow)}. `, renderReviewLink(q, selectedRow, "Review a sample")]),
    workspace.is_model_composed && renderNote(workspace.credit),
    rows.some((row) => row.rate != null) && renderFigure({ name: "rates", title: `Rate of ${q}`, caption: getRateChartCaption(workspace.readyTexts), legend: result.citation,
      buildSpecification: (width) => buildRateChart(chartRows, workspace.periods, width, { title: "Rate per 1,000 words" }) }),
    html.h2("Concordance"), concordance,
    html.h2("Rates"), renderRateTable(q, rows),
    html.h2("Frequency list"), renderFrequencyList(q),
    html.h2("Cite"), renderCitation(selectedRow?.citation ?? result.citation)];
}

const formatRate = ({ rate, low, high }) =>
  (rate == null ? "not measurable" : `${formatNumber(rate)} per 1,000 words${low == null ? "" : ` (95% interval ${formatInterval(low, high)})`}`);
const renderReviewLink = (q, { text }, label) => html.a({ href: buildHref(["review"], { q, text: text.text }), "aria-label": `${label}: ${text.title}` }, label);

function renderRateTable(q, rows) {
  return [renderTable("Rates", [
    { name: "Text", getValue: (row) => row.text.title, render: (row) => renderTextLink(row.text) },
    { name: "Dates", getValue: (row) => row.text.date, render: (row) => formatDateRange(row.text), isOptional: true },
    { name: "Words", getValue: (row) => row.words, format: formatInteger, isOptional: true },
    { name: "Hits", getValue: (row) => row.count, format: formatInteger, isOptional: true },
    { name: "Rate", getValue: (row) => row.rate, format: formatNumber },
    { name: "95% interval", isNumeric: true, render: (row) => formatInterval(row.low, row.high) },
    { name: "Judged", getValue: (row) => row.judged, isNumeric: true, render: (row) => [row.judged > 0 && `${row.judged} · `, renderReviewLink(q, row, "Review")] }], rows, { sortParameter: "rate-sort" }),
  renderControls(renderDownloadLink("Save rates.csv", "rates.csv", { q }))];
}

// The list is requested only when an attribute is chosen, so that it does not delay the first page.
function renderFrequencyList(q) {
  const alert = createAlert(), results = html.div();
  const showList = reportErrors(alert, async (attributes) => {
    setParameters({ "group-by": attributes });
    if (!attributes) return setChildren(results);
    const parameters = { q, group_by: attributes, text: getParameter("text") }, names = attributes.split(",");
    const table = renderTable("Frequency list", [names.map((name, index) => ({ name, getValue: (row) => row.values[index] || "–" })),
      { name: "Hits", getValue: (row) => row.count, format: formatInteger }, { name: "Rate", getValue: (row) => row.rate, format: formatNumber }], [], { onSort() {} });
    const pager = renderPager("entries", reportErrors(alert, showPage));
    async function showPage(offset) {
      const page = await requestApi("frequencies", { ...parameters, offset });
      table.setRows(page.rows);
      pager.update(offset, page.page_size, page.total);
    }
    await showPage(0);
    pager.append(renderDownloadLink("Save frequencies.csv", "frequencies.csv", parameters));
    setChildren(results, renderAside(`In ${workspace.textById.get(parameters.text)?.title ?? "all texts"}. These rates do not use judgements.`), table, pager);
  });
  const options = ["lemma", "form", "word", "lemma,form", ...Object.keys(appConfig.tag_values), "Case,Number", "Tense,Mood", "Person,Number"];
  if (getParameter("group-by")) showList(getParameter("group-by"));
  return [renderControls(renderSelect("Group by", [["", "Group the hits by…"], ...options.map((value) => [value, value.replace(",", " and ")])], getParameter("group-by"), showList)), alert, results];
}
