// The concordance. The server sorts, filters and pages it, so that it can hold every hit of the corpus.
const VERDICT_LABELS = { accept: "Accept", reject: "Reject", unsure: "Can’t tell" };
const identifyCandidate = (q, row) => ({ q, text: row.text, revision: row.revision, candidate: row.candidate, expected_id: row.judgement?.id ?? null });
const renderReferenceLink = (row) => html.a({ href: buildHref(["read", row.text], { token: row.token }) }, row.reference);

// Return toggle buttons that judge `row` as a hit that the user picked. Pressing the active one undoes its judgement.
function renderVerdictButtons(q, row, alert) {
  const showVerdict = () => buttons.forEach((button) => (button.ariaPressed = String(button.value === row.judgement?.verdict)));
  const toggleVerdict = reportErrors(alert, async ({ target: { value: verdict } }) => {
    try {
      const path = verdict === row.judgement?.verdict ? "undo" : "judgement";
      row.judgement = (await requestApi(path, {}, { method: "POST", body: { ...identifyCandidate(q, row), verdict } })).judgement;
    } catch (error) {
      if ("judgement" in error) row.judgement = error.judgement;
      throw error;
    } finally {
      showVerdict();
    }
  });
  const buttons = Object.entries({ accept: "✓", reject: "✗" }).map(([value, symbol]) =>
    renderButton(symbol, toggleVerdict, { value, class: `small ${value}`, "aria-label": `${VERDICT_LABELS[value]} ${row.match}` }));
  showVerdict();
  return html.span({ class: "verdicts" }, buttons);
}

async function renderConcordance(q) {
  const alert = createAlert(), download = renderDownloadLink("Save concordance.csv", "concordance.csv");
  const updatePage = reportErrors(alert, (changes) => {
    setParameters({ offset: null, ...changes });
    return showPage();
  });
  const table = renderTable("Concordance", [
    { name: "Passage", key: "position", className: "source", render: (row) => [renderReferenceLink(row), html.small(workspace.textById.get(row.text).title)] },
    { name: "Left", key: "left", className: "left", render: (row) => html.span({ lang: "sa" }, row.left, " ") },
    { name: "Match", key: "match", className: "match", render: (row) => [html.span({ lang: "sa" }, renderMatch(row), " "), html.small(row.analysis && formatAnalysis(row.analysis))] },
    { name: "Right", key: "right", className: "right", render: (row) => html.span({ lang: "sa" }, row.right) },
    { name: "Probability", key: "probability", className: "probability", getValue: (row) => row.probability, format: formatDecimal },
    { name: "Verdict", className: "verdict", render: (row) => renderVerdictButtons(q, row, alert) }], [], { className: "concordance", onSort: () => updatePage({}) });
  const pager = renderPager("hits", (offset) => updatePage({ offset }));
  pager.append(download);

  let latestRequest = 0;
  async function showPage() {
    const { text, search, show, sort, offset = 0 } = parseLocation().parameters, request = ++latestRequest;
    const page = await requestApi("concordance", { q, text, search, show, sort, offset });
    if (request !== latestRequest) return;
    table.setRows(page.rows);
    pager.update(Number(offset), page.page_size, page.total);
    download.href = buildApiUrl("concordance.csv", { q, text, search, show, sort });
  }
  await showPage();
  const selectText = (text) => (location.hash = buildHref(["query"], { ...parseLocation().parameters, text, offset: null }));
  return [
    renderControls(
      html.input({ type: "search", "aria-label": "Filter by a word in the line", placeholder: "Filter by a word in the line", value: getParameter("search"), input: (event) => updatePage({ search: event.target.value }) }),
      renderSelect("Text", [["", "All texts"], ...workspace.readyTexts.map((text) => [text.text, text.title])], getParameter("text"), selectText),
      renderSelect("Show", [["", "Hits"], ["candidates", "Hits and doubtful candidates"], ["doubtful", "Doubtful candidates"], ["judged", "Judged"]], getParameter("show"), (show) => updatePage({ show }))),
    alert, table, pager,
    renderAside("Verdicts on hits that you pick here are stored and exported as gold. Only the random sample under Review changes a rate.")];
}
