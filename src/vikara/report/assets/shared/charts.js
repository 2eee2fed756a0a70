// The frame of a Vega-Lite chart, its theme and its export as SVG.
const COLORS = { text: "#24211c", muted: "#665f55", grid: "#ebe6db", falling: "#27608f", rising: "#a8431d", none: "#8b8478" };
const PERIOD_COLORS = ["#3d3f91", "#1f8a86", "#c48a10", "#b8402e", "#8a4f9e", "#5d8a2f", "#7a5230", "#d1709b"];
const NO_PERIOD = "No period";
const AXIS_WIDTH = 56; // pixels that the y axis and the padding take from a chart's width
const CHART_FONT = getComputedStyle(document.documentElement).getPropertyValue("--sans");
const LABEL_STYLE = { labelColor: COLORS.muted, labelFontSize: 12, titleColor: COLORS.muted, titleFontSize: 12, titleFontWeight: "normal" };
const CHART_CONFIG = {
  font: CHART_FONT,
  aria: false, // each chart has a text alternative, and a table with its values
  view: { stroke: null },
  axis: { ...LABEL_STYLE, gridColor: COLORS.grid, domainColor: COLORS.muted, tickColor: COLORS.muted, labelOverlap: "greedy", labelSeparation: 8, labelFlush: true },
  axisY: { domain: false, ticks: false, labelPadding: 6, minExtent: 30, tickCount: 6 },
  legend: { ...LABEL_STYLE, orient: "top", labelColor: COLORS.text, labelLimit: 220, symbolOpacity: 1, offset: 10 },
  text: { color: COLORS.text, fontSize: 12 },
  title: { anchor: "start", frame: "bounds", color: COLORS.text, fontSize: 15, subtitleColor: COLORS.muted, offset: 12 },
};
const YEAR_AXIS = { grid: false, labelExpr: "datum.value < 0 ? -datum.value + ' BCE' : max(1, datum.value) + ' CE'", tickMinStep: 1 };
const measuringContext = Object.assign(document.createElement("canvas").getContext("2d"), { font: `12px ${CHART_FONT}` });
const measureTextWidth = (value) => measuringContext.measureText(value).width;

const encodeNumber = (field, options) => ({ field, type: "quantitative", ...options });
const encodeAxis = (field, domain, title, axis) => encodeNumber(field, { scale: { domain, nice: false, zero: false }, title, axis });

// Return the color encoding of the field `period`, with a legend that fits `width`.
function encodePeriod(periods, texts, width) {
  const names = texts.every((text) => text.period != null) ? periods : [...periods, NO_PERIOD];
  const range = names.map((name, index) => (index < periods.length ? PERIOD_COLORS[index % PERIOD_COLORS.length] : COLORS.muted));
  const columns = Math.max(1, Math.floor(width / (Math.min(220, Math.max(...names.map(measureTextWidth))) + 34)));
  return { field: "period", type: "nominal", scale: { domain: names, range }, legend: periods.length ? { title: null, columns, symbolType: "circle" } : null };
}

// Return [min, max] of the non-null `values`, widened on each side by `padding` times their range.
function computeExtent(values, padding = 0.05) {
  const known = values.filter((value) => value != null), low = Math.min(...known), high = Math.max(...known);
  const margin = (high - low || 1) * padding;
  return [low - margin, high + margin];
}
const computeExtentFromZero = (values) => [0, 1.06 * (Math.max(0, ...values.filter((value) => value != null)) || 1)];

// Return a function that maps `domain` linearly onto `range`, with its inverse as the method `invert`.
function createLinearScale(domain, range) {
  const interpolate = ([a, b], [c, d]) => (value) => c + ((value - a) / (b - a || 1)) * (d - c);
  return Object.assign(interpolate(domain, range), { invert: interpolate(range, domain) });
}

// `ast` selects Vega's expression interpreter, since the content security policy forbids eval.
const embedChart = (element, specification) =>
  vegaEmbed(element, specification, { config: CHART_CONFIG, renderer: "svg", actions: false, ast: true, hover: false });

function wrapText(value, width) {
  const lines = [];
  for (const word of value.split(" ")) {
    if (lines.length && measureTextWidth(`${lines.at(-1)} ${word}`) < width) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

// Save a chart as an SVG file with its title and caption. `legend` explains marks that the page explains elsewhere.
async function saveChart({ name, title, caption, legend = "", buildSpecification }) {
  const width = 900, source = `Corpus: ${document.querySelector(".corpus").textContent}. Drawn by Vikāra.`;
  const heading = { text: wrapText(title, 0.7 * width), subtitle: wrapText([caption, legend, source].filter(Boolean).join(" "), width - AXIS_WIDTH) };
  const { view, finalize } = await embedChart(html.div(), { ...buildSpecification(width), title: heading, padding: 16 });
  saveFile(`${name}.svg`, await view.toSVG(), "image/svg+xml");
  finalize();
}
const renderSaveChartButton = (chart) => renderButton("Save SVG", () => saveChart(chart), { "aria-label": `Save SVG: ${chart.title}` });

// Return a figure for `chart`, which is { name, title, caption, buildSpecification(width) }. drawCharts draws it.
// A click on a mark whose datum has an `href` follows that link.
function renderFigure(chart, ...heading) {
  const container = html.div({ class: "chart" });
  let drawnWidth = 0, drawing;
  container.draw = () => {
    const width = container.clientWidth;
    if (!width || width === drawnWidth) return drawing;
    drawnWidth = width;
    return (drawing = Promise.resolve(drawing).then(async (previous) => {
      previous?.finalize();
      const result = await embedChart(container, { ...chart.buildSpecification(width), padding: 2 });
      container.querySelector("svg").ariaHidden = "true";
      Object.assign(container, { role: "img", ariaLabel: chart.title, ariaRoleDescription: null }); // replaces Vega's defaults
      result.view.addEventListener("click", (_, item) => item?.datum?.href && (location.hash = item.datum.href));
      return result;
    }));
  };
  return html.figure(heading, container, html.figcaption(html.span(chart.caption), renderSaveChartButton(chart)));
}

function drawCharts() {
  document.getElementById("vg-tooltip-element")?.classList.remove("visible");
  return Promise.all([...document.querySelectorAll(".chart")].map((container) => container.draw()));
}
