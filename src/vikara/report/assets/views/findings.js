// The Findings view and the table of features.
const CHECK_LABELS = { survives_genre: "genre", survives_drop_one: "any one text", survives_dates: "dates" };
const countPassedChecks = (feature) => Object.keys(CHECK_LABELS).filter((check) => feature[check]).length;

// A steep change in a frequent feature ranks highest.
const computeProminence = (feature) =>
  Math.min(Math.abs(feature.slope_low), Math.abs(feature.slope_high)) * Math.sqrt(Math.max(...feature.by_text.rate));

// Return the section of the Findings view that lists `feature`, or "" if the feature has no trend.
function classifyFinding(feature) {
  if (!hasTrend(feature)) return "";
  if (feature.domain === "stylistic" || feature.survives_genre === false) return "genre";
  return ["lexical", "phonological"].includes(feature.domain) ? "vocabulary" : "grammar";
}

const FINDING_SECTIONS = {
  grammar: { heading: "Grammar", maxRows: 6, summary: "Changes in forms and syntax that genre does not explain." },
  vocabulary: { heading: "Vocabulary and sounds", maxRows: 3, summary: "Words, sounds and sandhi that go out of use or come into it." },
  genre: { heading: "Style, and trends that genre may explain", maxRows: 3,
    summary: "Metre and style belong to a kind of text. The other trends here were not confirmed among texts of one genre, so they may reflect what was written in each age." },
};

function renderReportNotes() {
  const { corpus, credit } = report.about;
  return [corpus === "sample" && credit, ...report.notes].filter(Boolean).map((note) => renderNote(note));
}

function renderFindingsView() {
  const { features, texts, datedTexts, about, comparison } = report;
  const testedCount = features.filter((feature) => feature.p != null).length, findings = features.filter(hasTrend);
  const size = `${formatCount(texts.length, "text")}, ${formatInteger(countWords(texts))} words`;
  if (!testedCount) {
    return [html.h1(`Rates of ${formatCount(features.length, "feature")}`), html.p({ class: "lede" }, `${size}.`), renderReportNotes(),
      comparison ? [html.h2("The two texts compared"), renderTextComparison(comparison.groups)] : renderFeatureTable()];
  }
  const countDirection = (direction) => findings.filter((feature) => feature.direction === direction).length;
  const robustCount = findings.filter((feature) => Object.keys(CHECK_LABELS).every((check) => feature[check] !== false)).length;
  const years = formatInterval(...computeExtent(datedTexts.flatMap((text) => [text.earliest, text.latest]), 0), formatYear);
  return [
    html.h1(findings.length
      ? `Of ${formatCount(testedCount, "feature")} tested, ${countDirection("falling")} fall and ${countDirection("rising")} rise`
      : `None of the ${testedCount} features tested shows a clear trend`),
    html.p({ class: "lede" }, `${size}, ${years}. `, findings.length
      ? `No more than ${formatPercent(about.false_discovery_rate)} of these trends are expected to be chance. ${robustCount} of them pass every check: within genres, without any one text, and under other dates.`
      : "The differences between texts are too large, or the texts too few, to put them down to time."),
    renderReportNotes(),
    report.complexity_answer && html.p({ class: "answer" }, html.a({ href: buildHref(["complexity"]) }, COMPLEXITY_QUESTION), " ", report.complexity_answer),
    renderFindingSection("grammar"),
    report.complexity.some((row) => row.mean != null) && [html.h2("Complexity"), renderComplexityFigures()],
    renderFindingSection("vocabulary"), renderFindingSection("genre"),
    comparison && html.p(html.a({ href: buildHref(["compare"]) }, `Compare ${comparison.groups.map(getGroupTitle).join(" with ")}`)),
    !findings.length && renderFeatureTable()];
}

function renderFindingSection(section) {
  const { heading, maxRows, summary } = FINDING_SECTIONS[section];
  const findings = report.features.filter((feature) => classifyFinding(feature) === section)
    .sort((a, b) => countPassedChecks(b) - countPassedChecks(a) || computeProminence(b) - computeProminence(a));
  const renderColumn = (direction) => {
    const rows = findings.filter((feature) => feature.direction === direction);
    return html.div(html.h3(renderDirection(direction)), rows.slice(0, maxRows).map(renderFinding),
      renderAside(rows.length ? html.a({ href: buildHref(["features", direction], { section }) }, `See all ${rows.length}`) : "None."));
  };
  return findings.length > 0 && html.section({ id: section }, html.h2(heading),
    renderAside(`${summary} Rates are ${report.unit}; lines join the periods’ means.`),
    html.div({ class: "grid findings" }, renderColumn("falling"), renderColumn("rising")));
}

function renderFinding(feature) {
  const rates = feature.period_rates, { periods } = report;
  const failedChecks = Object.keys(CHECK_LABELS).filter((check) => feature[check] === false);
  return html.a({ class: "finding", href: buildHref(["feature", feature.feature]) },
    html.span(renderDescription(feature), html.small(
      rates.length > 1 && `${formatNumber(rates[0])} in ${periods[0]} → ${formatNumber(rates.at(-1))} in ${periods.at(-1)} · `,
      `${formatSlope(feature.slope)} a century`, failedChecks.map((check) => [" · ", renderCheck(false, CHECK_LABELS[check])]))),
    renderSparkline(feature, 120, 38));
}

function renderFeaturesView(direction) {
  if (direction) setParameters({ trend: direction }, ["features"]);
  return [html.h1("Features"), html.p("Choose a feature for its rates and passages, or a column heading to sort."), renderFeatureTable()];
}

function renderFeatureTable() {
  const isTested = report.features.some((feature) => feature.p != null);
  const rows = report.features.toSorted((a, b) => hasTrend(b) - hasTrend(a) || (hasTrend(a) ? b.hits - a.hits : (a.p ?? 2) - (b.p ?? 2)));
  const table = renderTable("Features", [
    { name: "Feature", getValue: getFeatureName, render: renderFeatureCell },
    { name: "Category", getValue: (feature) => feature.category, isOptional: true },
    { name: hasTimeAxis(report.texts) ? "Over time" : "By text", render: (feature) => renderSparkline(feature, 100, 30), isOptional: isTested },
    { name: "Hits", getValue: (feature) => feature.hits, format: formatInteger, isOptional: isTested },
    isTested && [
      { name: "Trend", getValue: (feature) => feature.direction, render: (feature) => renderDirection(feature.direction) },
      { name: "Change a century", getValue: (feature) => feature.slope, format: formatSlope },
      { name: "q", getValue: (feature) => feature.q, format: formatPValue, isOptional: true },
      { name: "Checks passed", getValue: (feature) => (hasTrend(feature) ? countPassedChecks(feature) : null),
        format: (count) => (count == null ? "–" : `${count} of 3`), isOptional: true }],
    { name: "Lowest F1", getValue: (feature) => feature.lowest_f1, format: formatDecimal, isOptional: true }], rows);
  const directions = [...new Set(rows.map((feature) => feature.direction))].sort();
  const filters = [
    { label: "Domain", parameter: "domain", options: getDomainOptions(), getValue: (feature) => feature.domain },
    isTested && [
      { label: "Trend", parameter: "trend", getValue: (feature) => feature.direction, options: [["", "Any trend"], ...directions.map((name) => [name, name])] },
      { label: "Kind of finding", parameter: "section", getValue: classifyFinding,
        options: [["", "Any kind"], ["grammar", "grammar"], ["vocabulary", "vocabulary or sounds"], ["genre", "style or genre"]] }]].flat().filter(Boolean);
  return [renderTableFilters(table, rows.length, getFeatureSearchText, filters, renderCsvButton(isTested ? "trends.csv" : "rates.csv")), table];
}
