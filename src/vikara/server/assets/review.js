// Review: judge a random sample of one text's candidates from the keyboard, and list the stored reviews.
const VERDICT_KEYS = { a: "accept", r: "reject", c: "unsure" };

async function renderReviewView() {
  const q = getParameter("q"), text = getWorkspaceText(getParameter("text")), alert = createAlert();
  const passage = html.div({ class: "candidate", "aria-live": "polite" }), summary = html.div(), recent = html.div(), citation = html.div();
  const ownJudgements = []; // made in this tab, so that the U key never undoes another tab's work
  let state = await requestApi("review", { q, text: text.text }), isPending = false;

  // A key that is pressed before the server has confirmed the last judgement is ignored: its passage was not yet shown.
  const sendChange = reportErrors(alert, async (path, row, fields) => {
    if (isPending || !row) return;
    isPending = true;
    try {
      const { judgement } = await requestApi(path, {}, { method: "POST", body: { ...identifyCandidate(q, row), ...fields } });
      if (path === "judgement") ownJudgements.push({ ...row, judgement });
      else ownJudgements.splice(0, Infinity, ...ownJudgements.filter((other) => other.candidate !== row.candidate));
    } finally {
      state = await requestApi("review", { q, text: text.text }).catch(() => state);
      showState();
      isPending = false;
    }
  });
  const judgeCandidate = (verdict) => sendChange("judgement", state.next, { verdict, is_sampled: true });
  const undoLastJudgement = () => isPending || sendChange("undo", ownJudgements.pop());
  document.addEventListener("keydown", (event) => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (Object.hasOwn(VERDICT_KEYS, key)) judgeCandidate(VERDICT_KEYS[key]);
    else if (key === "u") undoLastJudgement();
  }, { signal: routeAbortController.signal });

  function showState() {
    const { next, model, reviewed, sample_size: sampleSize, candidate_count: candidateCount, judged } = state;
    setChildren(passage, next
      ? [html.blockquote({ lang: "sa" }, `${next.left} `, renderMatch(next), ` ${next.right}`), renderAside("Read it in the text: ", renderReferenceLink(next))]
      : html.p({ class: "lede" }, candidateCount ? "Every candidate has been judged." : "The model finds no candidate in this text."));
    const chartRows = [["Model alone", model], ["With review", reviewed]].map(([title, rate]) => ({ ...rate, value: rate.rate, text: { title } }));
    setChildren(summary,
      renderDefinitions([["Model alone", formatRate(model)], ["With review", html.strong(formatRate(reviewed))],
        ["Judged", html.span({ role: "status" }, `${formatInteger(judged)} of ${formatCount(candidateCount, "candidate")}`),
          judged > sampleSize && html.small(` The model or the text has changed, so ${judged - sampleSize} of them count only for themselves until the gaps in the sample are judged.`)]]),
      model.rate != null && renderFigure({ name: "reviewed-rate", title: `Rate of ${q} in ${text.title}`, caption: "Bars are 95% intervals.", legend: state.citation,
        buildSpecification: (width) => buildRateChart(chartRows, [], width, { title: "Rate per 1,000 words" }) }));
    setChildren(recent, state.recent.length > 0 && [html.h2("Latest judgements"), renderTable("Latest judgements", [
      { name: "Passage", render: (row) => [html.span({ class: "serif", lang: "sa" }, `${row.left} `, renderMatch(row), ` ${row.right}`), html.small(row.reference)] },
      { name: "The model’s analysis", isOptional: true, render: (row) => [row.analysis && formatAnalysis(row.analysis), html.small(`probability of a match ${formatDecimal(row.probability)}`)] },
      { name: "Verdict", className: "nowrap", render: (row) => [VERDICT_LABELS[row.judgement.verdict], " ",
        renderButton("Undo", () => sendChange("undo", row).then(() => mainElement.focus({ preventScroll: true })), { class: "small", "aria-label": `Undo ${row.match}` })] }], state.recent)]);
    setChildren(citation, renderCitation(state.citation));
    drawCharts();
  }
  showState();
  const renderKeyButton = (label, key, action, className) => renderButton([label, " ", html.kbd({ "aria-hidden": true }, key.toUpperCase())], action, { class: className, "aria-keyshortcuts": key });
  return [html.h1(`Review: ${text.title}`),
    html.p({ class: "lede" }, "Is the marked word a case of ", html.a({ href: buildHref(["query"], { q, text: text.text }) }, html.code(q)), state.description ? `? ${state.description}` : "?"),
    html.div({ class: "card" }, passage,
      renderControls(Object.entries(VERDICT_KEYS).map(([key, verdict]) => renderKeyButton(VERDICT_LABELS[verdict], key, () => judgeCandidate(verdict), verdict)), renderKeyButton("Undo", "u", undoLastJudgement))),
    alert,
    renderAside("Passages are drawn at random, doubtful ones included. The model’s opinion is hidden until you have given yours. Each judgement is saved at once."),
    summary, recent, html.h2("Cite"), citation];
}

async function renderReviewListView() {
  const { reviews } = await requestApi("reviews"), alert = createAlert();
  const targets = [...new Set(reviews.map((review) => review.target))];
  const exportGold = reportErrors(alert, async ({ q, feature }) => {
    const { file_name: fileName, content } = await requestApi("gold", { q, feature });
    saveCsv(fileName, content);
  });
  return [html.h1("Reviews"),
    html.p("Judgements are stored in ", html.code(appConfig.review_file), ". Give that file to ", html.code("vikara count --review"), " or to ", html.code("vikara analyze analysis.review="), "."),
    !reviews.length ? renderNote("Nothing has been judged yet. Run a query, and choose Review in its table of rates.") : [
      renderTable("Reviews", [
        { name: "Query or feature", getValue: (row) => row.target, render: (row) => html.a({ href: buildHref(["query"], { q: row.target }) }, html.code(row.target)) },
        { name: "Text", getValue: (row) => row.text_name, render: (row) => (row.text ? html.a({ href: buildHref(["review"], { q: row.target, text: row.text }) }, workspace.textById.get(row.text).title) : row.text_name) },
        { name: "Judged", getValue: (row) => row.count, format: formatInteger }], reviews),
      html.h2("Export as gold"),
      html.p("A gold file labels one feature, for ", html.code("vikara train"), " and ", html.code("vikara evaluate"), ". For a query, give the id of the feature that it stands for."),
      renderForm({ class: "card" }, exportGold,
        html.div({ class: "fields" }, renderField("Judgements of", renderNamedSelect("q", targets.map((target) => [target, target]))), renderField("Feature id", html.input({ name: "feature", placeholder: "subjunctive" }))),
        renderControls(html.button("Save the gold file")), alert)]];
}
