// The Detector view: agreement between patterns and model, and calibration.
const AGREEMENT_RATIO = 0.7; // two rates agree if the smaller is at least this share of the larger

function buildAgreementChart(width) {
  const [minRate, maxRate] = [0.01, 1000];
  const values = report.features.filter((feature) => feature.learned).flatMap((feature) => getTextRows(feature)
    .filter((row) => row.patterns != null && row.neural != null && row.patterns + row.neural > 0)
    .map((row) => ({ x: Math.max(row.patterns, minRate), y: Math.max(row.neural, minRate), tooltip: `${getFeatureName(feature)}, ${row.text.title}` })));
  const band = [minRate, minRate / AGREEMENT_RATIO, maxRate * AGREEMENT_RATIO, maxRate]
    .map((x) => ({ x, y: Math.max(minRate, x * AGREEMENT_RATIO), upper: Math.min(maxRate, x / AGREEMENT_RATIO) }));
  const encodeRate = (field, name) => encodeNumber(field, { scale: { type: "log", domain: [minRate, maxRate] }, title: `${name}, ${report.unit}`,
    axis: { values: [0.01, 0.1, 1, 10, 100, 1000], labelExpr: "datum.value < 0.1 ? '≤0.01' : datum.value" } });
  return {
    width: width - AXIS_WIDTH - 10, height: Math.min(width, 380), encoding: { x: encodeRate("x", "Patterns"), y: encodeRate("y", "Model") },
    layer: [
      { data: { values: band }, mark: { type: "area", color: "#f0e6c8" }, encoding: { y2: { field: "upper" } } },
      { data: { values }, mark: { type: "circle", size: 12, color: COLORS.falling, opacity: 0.35 }, encoding: { tooltip: { field: "tooltip" } } }],
  };
}

function buildReliabilityChart(width) {
  const values = report.reliability.filter((bin) => bin.count > 0).map((bin) => ({ ...bin, tooltip: formatCount(bin.count, "candidate") }));
  return {
    width: width - AXIS_WIDTH - 10, height: Math.min(width, 380), data: { values },
    encoding: { x: encodeAxis("confidence", [0, 1], "Stated probability", { format: "%" }), y: encodeAxis("accuracy", [0, 1], "Share that was right", { format: "%" }) },
    layer: [
      { data: { values: [0, 1].map((value) => ({ confidence: value, accuracy: value })) }, mark: { type: "line", color: COLORS.muted, strokeDash: [4, 4], strokeWidth: 1 } },
      { mark: { type: "line", color: COLORS.falling } },
      { mark: { type: "circle", color: COLORS.falling, opacity: 1 }, encoding: { size: encodeNumber("count", { scale: { range: [30, 300] }, legend: null }), tooltip: { field: "tooltip" } } }],
  };
}

function renderDetectorView() {
  const { about, agreement } = report, overall = agreement.at(-1), hasBothParts = about.kinds.includes("neural") && about.kinds.includes("patterns");
  const periodColumn = { name: "Period", render: (row) => row.period };
  const createCountColumn = (name, column) => ({ name, getValue: (row) => row[column], format: formatInteger });
  const agreementChart = { name: "agreement", title: "Do patterns and model agree?", buildSpecification: buildAgreementChart,
    caption: "A dot for each text and each feature that the model has learnt. In the band the two uncorrected rates are within 30% of each other." };
  const reliabilityChart = { name: "reliability", title: "Can the detector’s probabilities be trusted?", buildSpecification: buildReliabilityChart,
    caption: `Measured on ${about.measured_on}. On the diagonal, a probability means what it says. Larger dots have more candidates.` };
  return [html.h1("The detector"),
    html.p(`The rates come from the ${about.detector} detector. Each feature’s page gives its precision and recall. Agreement between patterns and model is not accuracy: both can be wrong together.`),
    html.div({ class: "grid" },
      hasBothParts ? renderFigure(agreementChart, html.h2(agreementChart.title)) : renderNote("Agreement needs both patterns and a model: use detector=ensemble."),
      report.reliability ? renderFigure(reliabilityChart, html.h2(reliabilityChart.title)) : renderNote("This detector’s calibration has not been measured, so there is no reliability diagram.")),
    hasBothParts && [html.h2("Agreement by period"),
      renderTable("Agreement by period", [periodColumn, createCountColumn("Cells compared", "compared_cells"), createCountColumn("Agree: found", "positive"),
        createCountColumn("Agree: absent", "negative"), { name: "Agreement", getValue: (row) => row.agreement, format: formatPercent },
        { name: "Pearson r", getValue: (row) => row.pearson_r, format: formatDecimal, isOptional: true }], agreement, { sortParameter: "agreement-sort" }),
      renderAside("A cell is one feature in one text. Only features that the model has learnt are compared. Agreement is (found + absent) ÷ cells compared.")],
    html.h2("Detection by period"),
    renderTable("Detection by period", [periodColumn, createCountColumn("All cells", "cells"),
      about.kinds.map((kind) => ({ name: `Detected: ${kind}`, getValue: (row) => row[`detection_${kind}`], format: formatPercent, isOptional: kind !== about.detector }))], agreement),
    renderAside("A cell is detected if it has a hit. Long texts and false alarms both raise the detection rate.",
      overall.anova_p != null && ` ANOVA of the texts’ detection rates by period: F ${formatDecimal(overall.anova_f)}, p ${formatPValue(overall.anova_p)}.`),
    renderControls(renderCsvButton("agreement.csv"))];
}
