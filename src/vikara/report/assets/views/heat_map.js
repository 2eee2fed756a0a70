// The heat map. On the page it is a table, so that its headers stay in view; the saved SVG is a Vega-Lite chart.
const HEAT_MAP_COLORS = ["#fbf6e8", "#1f3e6e"];
const HEAT_MAP_CAPTION = "Each row is scaled to its own highest rate. Falling features come first and rising ones last. Features with no hits are left out.";

// Return the feature's rate in each text as a share of its highest rate.
function computeRelativeRates({ by_text: { rate: rates } }) {
  const maxRate = Math.max(...rates) || 1;
  return rates.map((rate) => (rate == null ? null : rate / maxRate));
}

function buildHeatMapChart(features) {
  const cells = features.flatMap((feature, y) => computeRelativeRates(feature).map((share, x) => ({ x, y, share })));
  const x = { field: "x", type: "ordinal", axis: null }, y = { field: "y", type: "ordinal", axis: null }, text = { field: "label" };
  const color = encodeNumber("share", { scale: { domain: [0, 1], range: HEAT_MAP_COLORS, interpolate: "rgb" }, legend: { title: "Share of the feature’s highest rate", titleLimit: 0, format: "%", orient: "right" } });
  return {
    width: { step: 26 }, height: { step: 16 },
    layer: [
      { data: { values: cells.filter((cell) => cell.share != null) }, mark: { type: "rect", stroke: "#fff" }, encoding: { x, y, color } },
      { data: { values: features.map((feature, index) => ({ y: index, label: getFeatureName(feature) })) }, mark: { type: "text", align: "right", x: -6 }, encoding: { y, text } },
      { data: { values: report.texts.map(({ title }, index) => ({ x: index, label: title })) }, mark: { type: "text", align: "left", angle: 270, y: -6 }, encoding: { x, text } }],
  };
}

function renderHeatMapTable(features) {
  const scaleColor = (share) => `color-mix(in srgb, ${HEAT_MAP_COLORS[0]}, ${HEAT_MAP_COLORS[1]} ${Math.round(100 * share)}%)`;
  const renderRow = (feature) => html.tr(html.th({ scope: "row", class: feature.direction }, renderFeatureLink(feature)),
    computeRelativeRates(feature).map((share, index) => (share == null ? html.td("–") : html.td({
      style: `background: ${scaleColor(share)}`, title: `${report.texts[index].title}: ${formatNumber(feature.by_text.rate[index])}` }))));
  const renderHeader = (text) => html.th({ scope: "col" }, html.span(text.title));
  return html.table(html.thead(html.tr(html.th({ scope: "col" }, "Feature"), report.texts.map(renderHeader))), html.tbody(features.map(renderRow)));
}

function renderHeatMapView(initialDomain = "") {
  const region = renderScrollRegion("Heat map", null, "heat-map"), getOrder = ({ direction }) => ({ falling: -1, rising: 1 })[direction] ?? 0;
  let features;
  function selectDomain(domain) {
    features = report.features.filter((feature) => feature.hits > 0 && ["", feature.domain].includes(domain))
      .sort((a, b) => getOrder(a) - getOrder(b) || a.slope - b.slope);
    setChildren(region, renderHeatMapTable(features));
    setParameters({}, ["heat-map", domain]);
  }
  selectDomain(initialDomain);
  return [html.h1("Heat map"), renderAside(`${HEAT_MAP_CAPTION} A dash is a rate that the edition can’t show.`),
    renderControls(renderSelect("Domain", getDomainOptions(), initialDomain, selectDomain),
      renderSaveChartButton({ name: "heat-map", title: "Rates of the features in each text", caption: HEAT_MAP_CAPTION, buildSpecification: () => buildHeatMapChart(features) }),
      renderCsvButton("rates.csv"),
      html.span({ class: "aside nowrap" }, "0 ", html.span({ class: "gradient", style: `background: linear-gradient(to right, ${HEAT_MAP_COLORS})` }), " highest rate")),
    region];
}
