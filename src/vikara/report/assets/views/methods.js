// The Methods view, and the routes of all the report's views.
function renderMethodsView() {
  const { about } = report;
  return [html.h1("Methods and tables"), html.p({ class: "methods" }, report.methods),
    html.h2("Data"), html.p(about.credit || "The corpus list gives no credit for the texts."),
    html.p("The DCS, whose annotation trains and scores the bundled model, is the Digital Corpus of Sanskrit, by Oliver Hellwig (CC BY 4.0)."),
    html.h2("Versions and hashes"),
    renderDefinitions([...Object.entries(about.hashes).map(([name, hash]) => [`${name} hash`, html.code(hash)]), ...Object.entries(about.libraries),
      ["results format", about.format], about.run && ["MLflow run", html.code(about.run)]]),
    renderAside("Charts are drawn by Vega and Vega-Lite (© University of Washington Interactive Data Lab, BSD 3-Clause licence). The fallback typeface is DejaVu Serif, under the Bitstream Vera licence, which it carries."),
    html.h2("Tables"), renderControls(Object.keys(report.tables).map(renderCsvButton))];
}

const REPORT_ROUTES = {
  findings: { label: "Findings", render: renderFindingsView },
  features: { label: "Features", render: renderFeaturesView },
  feature: { parent: "features", render: renderFeatureView },
  complexity: { label: "Complexity", render: renderComplexityView },
  texts: { label: "Texts", render: renderTextsView },
  "heat-map": { label: "Heat map", render: renderHeatMapView },
  compare: { label: "Compare", render: renderCompareView },
  detector: { label: "Detector", render: renderDetectorView },
  methods: { label: "Methods", render: renderMethodsView },
};
