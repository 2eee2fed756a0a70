// Charts with one dot for each text. Vega's label transform drops the labels that do not fit beside their dots, so
// these charts position dots and labels themselves, and join each pair with a leader line.
const MAX_LABELED_TEXTS = 70;
const LABEL_HEIGHT = 13;

// Shift each point horizontally until it overlaps no earlier point. Points are { x, y, radius } in pixels.
function separatePoints(points, width) {
  points.forEach((point, index) => {
    const isFree = (x) => x >= 0 && x <= width
      && points.slice(0, index).every((other) => Math.hypot(other.x - x, other.y - point.y) >= other.radius + point.radius);
    const shifts = Array.from({ length: 121 }, (_, step) => (step % 2 ? 1 : -1) * Math.ceil(step / 2));
    point.x += shifts.find((shift) => isFree(point.x + shift)) ?? 0;
  });
}

// Return, for each point, the nearest box [left, top, right, bottom] for its label that covers no dot or other label.
function findLabelBoxes(points, width, height) {
  const occupied = points.map(({ x, y, radius }) => [x - radius, y - radius, x + radius, y + radius]);
  const isFree = ([left, top, right, bottom]) => left >= 0 && right <= width && top >= -LABEL_HEIGHT / 2 && bottom <= height
    && !occupied.some((box) => left < box[2] + 3 && right > box[0] - 3 && top < box[3] && bottom > box[1]);
  return points.map(({ x, y, radius, label }) => {
    const labelWidth = measureTextWidth(label);
    for (let distance = radius + 9; distance < height; distance += 5) {
      for (let step = 0; step < 24; step++) {
        const angle = ((step % 2 ? 1 : -1) * Math.ceil(step / 2) * Math.PI) / 12 - Math.PI / 6;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        const left = x + distance * cos - (labelWidth * (1 - Math.max(-1, Math.min(1, 3 * cos)))) / 2;
        const top = y + distance * sin - (LABEL_HEIGHT * (1 - sin)) / 2, box = [left, top, left + labelWidth, top + LABEL_HEIGHT];
        if (isFree(box)) return occupied.push(box) && box;
      }
    }
    return null;
  });
}

// Return a scatter plot of `rows`, which are { text, x, y, tooltip } and optionally `href` and the bounds `low` and
// `high`. `xEncoding` and `yEncoding` come from encodeAxis. `buildLayers(values, color)` returns the layers under the dots.
function buildTextScatter(rows, periods, { width: outerWidth, height, xEncoding, yEncoding, buildLayers = () => [] }) {
  const width = outerWidth - AXIS_WIDTH, maxWordCount = Math.max(...rows.map((row) => row.text.words));
  const scaleX = createLinearScale(xEncoding.scale.domain, [0, width]);
  const scaleY = createLinearScale(yEncoding.scale.domain, [height, 0]);
  const points = rows.map((row) => ({
    row, x: scaleX(row.x), y: scaleY(row.y), label: truncateString(row.text.title, width < 450 ? 17 : 30),
    radius: 3.5 + (width < 450 ? 2 : 4) * Math.sqrt(row.text.words / maxWordCount || 0),
  })).sort((a, b) => b.radius - a.radius);
  const isLabeled = rows.length <= MAX_LABELED_TEXTS;
  if (isLabeled) separatePoints(points, width);
  const boxes = isLabeled ? findLabelBoxes(points, width, height) : [];

  const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
  const values = points.map(({ row: { text, ...row }, x, y, radius, label }, index) => {
    const box = boxes[index];
    return {
      ...row, x: scaleX.invert(x), size: 4 * radius ** 2, period: text.period ?? NO_PERIOD, isHollow: text.repeated_share > 0.5,
      earliest: text.earliest, latest: text.latest,
      ...(box && { label, labelX: scaleX.invert(box[0]), labelY: scaleY.invert(box[1] + LABEL_HEIGHT / 2),
        leaderX: scaleX.invert(clamp(x, box[0] - 1, box[2] + 1)), leaderY: scaleY.invert(clamp(y, box[1] + 1, box[3] - 1)) }),
    };
  });
  const color = encodePeriod(periods, rows.map((row) => row.text), width), tooltip = { field: "tooltip" };
  const labelData = { values: values.filter((value) => value.label) }, cursor = rows[0]?.href ? "pointer" : "default";
  const labelMark = { type: "text", align: "left", baseline: "middle", cursor };
  const labelEncoding = { x: { field: "labelX" }, y: { field: "labelY" }, text: { field: "label" } };
  return {
    width, height, data: { values }, encoding: { x: xEncoding, y: yEncoding },
    layer: [
      ...buildLayers(values, color),
      { data: labelData, mark: { type: "rule", color: COLORS.muted, strokeWidth: 0.6 }, encoding: { x2: { field: "leaderX" }, y2: { field: "leaderY" } } },
      { data: labelData, mark: { ...labelMark, stroke: "#fff", strokeWidth: 3, strokeJoin: "round" }, encoding: labelEncoding },
      { name: "labels", data: labelData, mark: labelMark, encoding: { ...labelEncoding, tooltip } },
      { name: "dots", mark: { type: "circle", opacity: 1, cursor }, encoding: { color, tooltip, size: encodeNumber("size", { scale: null }) } },
      { transform: [{ filter: "datum.isHollow" }], mark: { type: "circle", color: "#fff", opacity: 1, size: 26, cursor }, encoding: { tooltip } }],
  };
}

const hasTimeAxis = (texts) => new Set(texts.map((text) => text.date).filter((date) => date != null)).size > 1;

function getRateChartCaption(texts) {
  if (!hasTimeAxis(texts)) return "Bars are 95% intervals.";
  return [
    "Vertical bars are 95% intervals, and horizontal bars are date ranges. Larger dots are longer texts. Dots that would overlap are moved sideways.",
    texts.some((text) => text.repeated_share > 0.5) && "Hollow dots mostly repeat earlier texts.",
    texts.some((text) => text.date == null) && "Undated texts are only in the table."].filter(Boolean).join(" ");
}

// Return a chart of `rows`, which are { text, value, low, high, href } and optionally `gold`. The value axis covers
// every interval. Dated texts are plotted against time; without a time axis, each text has a line of its own.
function buildRateChart(rows, periods, width, { title, format = formatNumber, axisFormat, curve }) {
  const measuredRows = rows.filter((row) => row.value != null).map((row) => ({
    ...row, tooltip: `${row.text.title}, ${formatDateRange(row.text)}: ${format(row.value)} (${formatInterval(row.low, row.high, format)})`,
  }));
  const domain = computeExtentFromZero(measuredRows.flatMap((row) => [row.value, row.high, row.gold]));
  const valueEncoding = encodeAxis("y", domain, title, { format: axisFormat });
  if (!hasTimeAxis(measuredRows.map((row) => row.text))) return buildRateList(measuredRows, periods, width, valueEncoding);

  const datedRows = measuredRows.filter((row) => row.text.date != null).map((row) => ({ ...row, x: row.text.date, y: row.value }));
  const years = computeExtent(datedRows.flatMap(({ text }) => [text.earliest, text.latest]), 0.03);
  return buildTextScatter(datedRows, periods, {
    width, height: width < 500 ? 420 : 340, yEncoding: valueEncoding,
    xEncoding: encodeAxis("x", years, null, { ...YEAR_AXIS, tickCount: Math.max(3, width / 110) }),
    buildLayers: (values, color) => [
      { mark: { type: "rule", opacity: 0.22, strokeWidth: 2 }, encoding: { x: { field: "earliest" }, x2: { field: "latest" }, color } },
      curve && { data: { values: curve.points.filter(({ y }) => y <= domain[1]) }, mark: { type: "line", strokeWidth: 1.6, ...curve.style } },
      { name: "intervals", data: { values: values.filter((value) => value.low != null) }, mark: { type: "rule", strokeWidth: 1.4 },
        encoding: { y: { field: "low" }, y2: { field: "high" }, color } },
      { data: { values: values.filter((value) => value.gold != null) }, mark: { type: "text", text: "×", fontSize: 15 }, encoding: { y: { field: "gold" } } },
    ].filter(Boolean),
  });
}

function buildRateList(rows, periods, width, valueEncoding) {
  const values = rows.map(({ text, ...row }, index) => ({ ...row, index, period: text.period ?? NO_PERIOD, label: truncateString(text.title, width < 500 ? 18 : 34) }));
  const labelWidth = Math.max(0, ...values.map(({ label }) => measureTextWidth(label))) + 12;
  const color = encodePeriod(periods, rows.map((row) => row.text), width - labelWidth);
  return {
    width: width - labelWidth - 10, height: { step: 26 }, data: { values },
    encoding: { x: { ...valueEncoding, field: "value" }, y: { field: "index", type: "ordinal", axis: null } },
    layer: [
      { name: "intervals", data: { values: values.filter((value) => value.low != null) }, mark: { type: "rule", strokeWidth: 1.4 }, encoding: { x: { field: "low" }, x2: { field: "high" }, color } },
      { name: "dots", mark: { type: "circle", size: 90, opacity: 1, cursor: "pointer" }, encoding: { color, tooltip: { field: "tooltip" } } },
      { name: "labels", mark: { type: "text", align: "right", dx: -10 }, encoding: { x: { datum: 0 }, text: { field: "label" } } }],
  };
}
