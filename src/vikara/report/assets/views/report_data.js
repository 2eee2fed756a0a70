// The report's data (see report/payload.py), and the fragments that several of its views share.
let report = null;

function setReport(payload) {
  report = {
    ...payload,
    featureById: new Map(payload.features.map((feature) => [feature.feature, feature])),
    textById: new Map(payload.texts.map((text) => [text.text, text])),
    datedTexts: payload.texts.filter((text) => text.date != null),
    unit: `per 1,000 ${payload.about.per === "written" ? "written " : ""}words`,
  };
}

// Return one object for each text, with `text` and the feature's value in each column of `by_text`.
const getTextRows = (feature) => report.texts.map((text, index) =>
  ({ text, ...Object.fromEntries(Object.entries(feature.by_text).map(([column, values]) => [column, values[index]])) }));
const getFeatureName = (feature) => formatIdentifier(feature.feature);
const getDescription = (feature) => feature.description.replace(/\.$/, "");
const getFeatureSearchText = (feature) => `${feature.feature} ${feature.description} ${feature.category}`;
const getDomainOptions = () => [["", "All domains"], ...[...new Set(report.features.map((feature) => feature.domain))].map((domain) => [domain, domain])];
const hasTrend = (feature) => feature.direction === "rising" || feature.direction === "falling";
const computeMean = (values) => (values.length ? values.reduce((sum, value) => sum + value) / values.length : null);

// An ending such as -ebhiḥ is wrapped in a span, so that no line breaks after its hyphen.
const renderDescription = (feature) =>
  getDescription(feature).split(/(?<= )(-\p{L}+)/u).map((part, index) => (index % 2 ? html.span({ class: "nowrap" }, part) : part));
const renderFeatureLink = (feature) => html.a({ href: buildHref(["feature", feature.feature]) }, getFeatureName(feature));
const renderFeatureCell = (feature) => [renderFeatureLink(feature), html.small({ class: "optional" }, renderDescription(feature))];
const renderDirection = (direction) =>
  html.span({ class: `nowrap ${direction}` }, { rising: "↗ rising", falling: "↘ falling", none: "no trend" }[direction] ?? direction);
const renderCheck = (isPassed, label) => html.span({ class: isPassed ? "check" : "check failed" }, `${isPassed ? "✓" : "✗"} ${label}`);
const renderCsvButton = (fileName) => fileName in report.tables && renderButton(`Save ${fileName}`, () => saveCsv(fileName, report.tables[fileName]));

// Return a decorative miniature of the texts' rates, with a line through the periods' means. It is plain SVG, because a
// table holds hundreds of them.
function renderSparkline(feature, width, height) {
  const isDated = hasTimeAxis(report.texts), color = COLORS[feature.direction] ?? COLORS.none;
  const points = report.texts.map((text, index) => [isDated ? text.date : index, feature.by_text.rate[index]]);
  const means = report.periods.map((period, index) =>
    [computeMean(report.datedTexts.filter((text) => text.period === period).map((text) => text.date)), feature.period_rates[index]]);
  const scaleX = createLinearScale(computeExtent(points.map(([x]) => x), 0), [3, width - 3]);
  const scaleY = createLinearScale(computeExtentFromZero(feature.by_text.rate), [height - 3, 2]);
  const toPixels = (pairs) => pairs.filter(([x, y]) => x != null && y != null).map(([x, y]) => [scaleX(x).toFixed(1), scaleY(y).toFixed(1)]);
  return svg.svg({ width, height, viewBox: `0 0 ${width} ${height}`, "aria-hidden": true, fill: "none", stroke: color },
    svg.path({ d: toPixels(points).map((point) => `M${point}h0`).join(""), "stroke-width": 4.4, "stroke-linecap": "round", opacity: 0.4 }),
    isDated && svg.polyline({ points: toPixels(means).join(" "), "stroke-width": 1.6 }));
}
