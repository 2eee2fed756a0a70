// Compare two groups of texts or sections, by the catalogue's features, by queries and by lemmas.
const GROUP_NAMES = { first: "First group", second: "Second group" };

function renderGroupFields(side, group = { texts: [] }) {
  const checkboxes = workspace.readyTexts.map((text) => html.input({ type: "checkbox", value: text.text, checked: group.texts.includes(text.text) }));
  const selectSubset = (subset) => workspace.readyTexts.forEach((text, index) => (checkboxes[index].checked = subset === "*" || [text.period, text.genre].includes(subset)));
  const subsets = [...workspace.periods, ...new Set(workspace.readyTexts.map((text) => text.genre).filter(Boolean))];
  const sections = html.input({ value: group.sections, placeholder: "2-7" });
  const mantras = renderNamedSelect(null, [["include", "include"], ["exclude", "leave out"], ["only", "only mantras"]], group.mantras);
  const element = html.fieldset(html.legend(GROUP_NAMES[side]),
    renderSelect(`${GROUP_NAMES[side]}: period or genre`, [["", "Choose a period or genre…"], ["*", "All texts"], ...subsets.map((name) => [name, name])], "", selectSubset),
    html.div({ class: "checkboxes" }, checkboxes.map((checkbox, index) => html.label(checkbox, workspace.readyTexts[index].title))),
    html.div({ class: "fields" }, renderField("Only these sections", sections), renderField("Quoted mantras", mantras)));
  const getGroup = () => ({ texts: checkboxes.filter((checkbox) => checkbox.checked).map((checkbox) => checkbox.value), sections: sections.value.trim(), mantras: mantras.value });
  return { element, getGroup };
}

async function renderGroupsView() {
  const alert = createAlert(), results = html.div(), progress = html.progress({ hidden: true, "aria-label": "Comparing" });
  const saved = getParameter("groups") ? JSON.parse(getParameter("groups")) : null;
  const [first, second] = Object.keys(GROUP_NAMES).map((side) => renderGroupFields(side, saved?.[side]));
  const showComparison = reportErrors(alert, async (request) => {
    setParameters({ groups: JSON.stringify(request) });
    setChildren(results);
    progress.hidden = false;
    const { rows, names, word_count: wordCount } = await requestApi("comparison", {}, { method: "POST", body: request }).finally(() => (progress.hidden = true));
    const renderFeature = ({ feature, kind }) => [
      html.a({ href: buildHref(["query"], { q: getItemQuery({ feature, kind }) }) }, kind === "feature" ? formatIdentifier(feature) : feature),
      html.small({ class: "optional" }, kind === "feature" ? appConfig.features[feature] : kind)];
    setChildren(results, html.h2("Differences"), html.p("Rates per 1,000 words, and the second as a multiple of the first. ", summarizeDifferences(rows)),
      renderComparisonTable(rows, names, wordCount, renderFeature, (row) => `${row.feature} ${row.kind === "feature" ? appConfig.features[row.feature] : row.kind}`));
  });
  const submit = ({ queries, lemmas }) => showComparison({
    first: first.getGroup(), second: second.getGroup(), queries: queries.split("\n").map((line) => line.trim()).filter(Boolean), lemmas: Boolean(lemmas) });
  if (saved) await showComparison(saved);
  return [html.h1("Compare two groups"),
    renderForm({ class: "card" }, submit, html.div({ class: "grid" }, first.element, second.element),
      renderField("Queries to compare beside the catalogue’s features, one on each line", html.textarea({ name: "queries", rows: 2, spellcheck: "false" }, saved?.queries.join("\n"))),
      renderControls(html.button({ class: "primary" }, "Compare"), html.label(html.input({ type: "checkbox", name: "lemmas", checked: saved?.lemmas }), "Compare lemmas too"), progress)),
    alert, results];
}
