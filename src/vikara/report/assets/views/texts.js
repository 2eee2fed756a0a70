// The Texts view: sizes, excluded words, principal components and clusters.
function buildComponentChart(width) {
  const { texts, clustering } = report;
  const encodeComponent = (field, index) => encodeAxis(field, computeExtent(texts.map((text) => text[`pc${index + 1}`]), 0.1),
    `Component ${index + 1} (${formatPercent(clustering.explained[index])} of the variance)`, { grid: false });
  return buildTextScatter(texts.map((text) => ({ text, x: text.pc1, y: text.pc2, tooltip: text.title })), report.periods,
    { width, height: Math.max(440, Math.min(900, 14 * texts.length)), xEncoding: encodeComponent("x", 0), yEncoding: encodeComponent("y", 1) });
}

function buildDendrogram(width) {
  const { leaves, links } = report.clustering;
  const leafValues = leaves.map((id) => report.textById.get(id)).map((text, y) =>
    ({ x: 0, y, period: text.period ?? NO_PERIOD, tooltip: text.title, label: `${truncateString(text.title, width < 450 ? 22 : 30)} · ${text.cluster}` }));
  const cornerValues = links.flatMap(([positions, distances], link) => positions.map((y, corner) => ({ link, corner, y, x: distances[corner] })));
  const plotWidth = width - Math.max(...leafValues.map(({ label }) => measureTextWidth(label))) - 20;
  return {
    width: plotWidth, height: 22 * leaves.length, data: { values: leafValues },
    encoding: { x: encodeAxis("x", computeExtentFromZero(cornerValues.map(({ x }) => x)), "Ward distance"), y: encodeAxis("y", [leaves.length - 0.5, -0.5], null, null) },
    layer: [
      { data: { values: cornerValues }, mark: { type: "line", color: COLORS.muted, strokeWidth: 1.2 }, encoding: { detail: { field: "link" }, order: encodeNumber("corner") } },
      { mark: { type: "circle", size: 80, opacity: 1 }, encoding: { color: encodePeriod(report.periods, report.texts, plotWidth), tooltip: { field: "tooltip" } } },
      { name: "labels", mark: { type: "text", align: "right", dx: -10 }, encoding: { text: { field: "label" } } }],
  };
}

function renderExcludedWords(texts) {
  const rows = texts.filter(countExcludedWords);
  if (!rows.length) return html.p("No words were left out of any text.");
  return [renderAside("These words are in the files, but are not counted as text. ", html.code("vikara text --explain FILE"), " shows each of them."),
    renderTable("Excluded words", [
      { name: "Text", getValue: (text) => text.title },
      { name: "Left out", getValue: countExcludedWords, format: formatInteger },
      { name: "Share of the file", getValue: (text) => countExcludedWords(text) / (countExcludedWords(text) + text.written_words), format: formatPercent, isOptional: true },
      { name: "By reason", render: (text) => getExcludedCounts(text).map(([reason, wordCount]) => `${reason}: ${formatInteger(wordCount)}`).join("; ") }],
    rows, { sortParameter: "excluded-sort" })];
}

function renderTextsView() {
  const { texts } = report, hasColumn = (column) => texts.some((text) => text[column] != null);
  return [html.h1("Texts"),
    renderTable("Texts", [
      { name: "Text", getValue: (text) => text.title, render: (text) => [text.title, text.sampled && html.small("only a sample was tagged")] },
      { name: "Dates", getValue: (text) => text.date, render: formatDateRange },
      hasColumn("estimated_year") && { name: "Estimated date of the language", getValue: (text) => text.estimated_year, isOptional: true,
        render: (text) => (text.estimated_year == null ? "–" : [formatYear(text.estimated_year),
          html.small(formatInterval(text.estimated_low, text.estimated_high, formatYear), text.date_flags ? ` · ${formatIdentifier(text.date_flags)}` : null)]) },
      hasColumn("period") && { name: "Period", getValue: (text) => report.periods.indexOf(text.period), render: (text) => text.period ?? "–", isOptional: true },
      hasColumn("genre") && { name: "Genre", getValue: (text) => text.genre, isOptional: true },
      { name: "Words", getValue: (text) => text.words, format: formatInteger, isOptional: true },
      hasColumn("training_share") && { name: "Training text", getValue: (text) => text.training_share, format: formatPercent },
      hasColumn("mantra_share") && { name: "Mantras", getValue: (text) => text.mantra_share, format: formatPercent, isOptional: true },
      { name: "Repeated", getValue: (text) => text.repeated_share, format: formatPercent },
      { name: "Mostly from", getValue: (text) => (text.repeated_share >= 0.005 ? report.textById.get(text.repeats_from).title : null), isOptional: true }], texts),
    renderAside("Repeated words lie in passages that an earlier text has. They count in a text’s rates, but not in the trends."),
    renderControls(renderCsvButton("texts.csv"), renderCsvButton("components.csv")),
    html.h2("Which texts are alike?"),
    report.clustering ? html.div({ class: "grid" },
      renderFigure({ name: "components", title: "Principal components of the texts’ rates", buildSpecification: buildComponentChart,
        caption: "Principal components of the standardised rates of every feature that all the texts can show. Larger dots are longer texts; hollow ones mostly repeat earlier texts." }),
      renderFigure({ name: "dendrogram", title: "Clusters of the texts", buildSpecification: buildDendrogram,
        caption: "Ward’s clustering of the standardised rates. The number after a title is the text’s cluster." }))
      : renderNote("Principal components and clusters need at least three texts that differ."),
    html.h2("What was left out"), renderExcludedWords(texts)];
}
