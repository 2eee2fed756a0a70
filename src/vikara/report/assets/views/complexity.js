// The complexity indices, by period and by text.
const COMPLEXITY_QUESTION = "Is complexity lost, or does it move?";
const COMPLEXITY_CAPTION = "Large dots are the means of each period’s texts, with 95% intervals; small dots are the texts.";

function buildIndexChart(index, rows, width) {
  const means = rows.map((row) => ({ ...row, tooltip: `${row.period}: ${formatNumber(row.mean)} (${formatInterval(row.low, row.high)})` }));
  const members = report.texts.filter((text) => text.period != null && text[index.id] != null)
    .map((text) => ({ period: text.period, mean: text[index.id], tooltip: `${text.title}: ${formatNumber(text[index.id])}` }));
  const color = { ...encodePeriod(report.periods, members, width), legend: null }, tooltip = { field: "tooltip" };
  const axis = { labelAngle: 0, labelFontSize: 10.5, labelOverlap: false, labelFlush: false, labelLimit: (width - 40) / rows.length, labelExpr: "split(datum.value, ' ')", ticks: false, labelPadding: 5 };
  return {
    width: width - 42, height: 150, data: { values: means },
    encoding: {
      x: { field: "period", type: "nominal", scale: { domain: rows.map((row) => row.period) }, title: null, axis },
      y: encodeAxis("mean", computeExtent([...rows.flatMap((row) => [row.low, row.high]), ...members.map((member) => member.mean)], 0.08), null),
    },
    layer: [
      { mark: { type: "line", color: "#c9c1b1", strokeWidth: 1 } },
      { data: { values: members }, mark: { type: "circle", size: 24, opacity: 0.5, xOffset: 10 }, encoding: { color, tooltip } },
      { name: "intervals", data: { values: means.filter((row) => row.low != null) }, mark: { type: "rule", strokeWidth: 2 }, encoding: { y: { field: "low" }, y2: { field: "high" }, color } },
      { mark: { type: "circle", size: 100, opacity: 1 }, encoding: { color, tooltip } }],
  };
}

function renderComplexityFigures() {
  const renderIndexFigure = (index) => {
    const rows = report.complexity.filter((row) => row.index === index.id && row.mean != null);
    if (!rows.length) return null;
    const { spearman_rho: rho, holm_p: p } = rows[0];
    const chart = { name: `complexity-${index.id}`, title: index.name, caption: `${index.meaning}.`, legend: COMPLEXITY_CAPTION,
      buildSpecification: (width) => buildIndexChart(index, rows, width) };
    return renderFigure(chart, html.h3(index.name), p != null && renderAside(`ρ with date ${formatDecimal(rho)}, adjusted p ${formatPValue(p)}`));
  };
  return [html.div({ class: "grid small" }, report.indices.map(renderIndexFigure)),
    renderAside(`${COMPLEXITY_CAPTION} An effective number is how many equally common choices would be as hard to predict as the text’s own. It reflects genre as well as grammar.`)];
}

function renderComplexityView() {
  const rows = report.complexity.filter((row) => row.mean != null);
  return [html.h1(COMPLEXITY_QUESTION), report.complexity_answer && html.p({ class: "lede" }, report.complexity_answer),
    html.h2("By period"),
    rows.length ? [renderComplexityFigures(), renderTable("Indices by period", [
      { name: "Index", getValue: (row) => report.indices.find((index) => index.id === row.index).name },
      { name: "Period", getValue: (row) => report.periods.indexOf(row.period), render: (row) => row.period },
      { name: "Texts", getValue: (row) => row.texts, format: formatInteger, isOptional: true },
      { name: "Mean", getValue: (row) => row.mean, format: formatNumber },
      { name: "95% interval", isNumeric: true, render: (row) => formatInterval(row.low, row.high) }], rows, { sortParameter: "period-sort" })]
      : renderNote("There are no indices by period: the texts have no periods, or are too short."),
    html.h2("By text"),
    renderTable("Indices by text", [{ name: "Text", getValue: (text) => text.title },
      report.indices.map((index) => ({ name: index.name, getValue: (text) => text[index.id], format: formatNumber }))], report.texts),
    renderControls(renderCsvButton("complexity.csv"), renderCsvButton("texts.csv"))];
}
