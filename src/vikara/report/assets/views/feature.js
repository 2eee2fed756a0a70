// The view of one feature: its rate over time, the evidence for a trend, the detector's scores, and passages.
function renderFeatureView(featureId, selectedTextId) {
  const feature = report.featureById.get(featureId);
  if (!feature) return [html.h1("No such feature"), renderFeatureTable()];
  const rows = getTextRows(feature), hasColumn = (column) => rows.some((row) => row[column] != null);
  const getChartRows = (value, low, high, gold) => rows.map((row) =>
    ({ text: row.text, value: row[value], low: row[low], high: row[high], gold: row[gold], href: buildHref(["feature", featureId, row.text.text]) }));
  const rateChart = {
    name: featureId, title: getDescription(feature),
    caption: [getRateChartCaption(report.texts), feature.slope != null && "The curve is the count model.", hasColumn("gold_rate") && "× is the DCS’s own annotation."].filter(Boolean).join(" "),
    buildSpecification: (width) => buildRateChart(getChartRows("rate", "low", "high", "gold_rate"), report.periods, width, { title: `Rate ${report.unit}`, curve: buildFittedCurve(feature) }),
  };
  const shareChart = {
    name: `${featureId}-share`, title: `Share of ${getFeatureName(feature)} among its rivals`, caption: getRateChartCaption(report.texts),
    buildSpecification: (width) => buildRateChart(getChartRows("rival_share", "rival_low", "rival_high"), report.periods, width, { title: "Share among its rivals", format: formatPercent, axisFormat: "%" }),
  };
  return [
    html.h1(renderDescription(feature)),
    renderAside(html.code(featureId), ` · ${feature.domain} · ${feature.category}`, feature.source ? ` · ${feature.source}` : null,
      routes.has("query") && [" · ", html.a({ href: buildHref(["query"], { q: featureId }) }, "all hits, and review")]),
    html.p({ class: "lede" }, renderTrendSummary(feature)),
    feature.p != null && feature.note ? renderNote(feature.note) : null,
    hasColumn("rate") && renderFigure(rateChart),
    html.div({ class: "grid" }, feature.p != null && html.section(html.h2("How sure is it?"), renderEvidence(feature)),
      html.section(html.h2("How well is it detected?"), renderDetectorScores(feature))),
    feature.rivals.length > 0 && [html.h2("Against its rivals"),
      html.p("It competes with ", feature.rivals.map((rivalId, index) => [index > 0 && ", ", renderFeatureLink(report.featureById.get(rivalId))]), ". ",
        feature.rival_p != null && `Repeats aside, its share changes by ${formatSlope(feature.rival_slope)} a century (q ${formatPValue(feature.rival_q)}).`),
      hasColumn("rival_share") && renderFigure(shareChart)],
    html.h2("Passages"),
    renderAside("A random sample of each text’s detections, the detector’s mistakes included. The number is the detector’s probability."),
    renderPassages(rows, selectedTextId),
    html.h2("Text by text"),
    renderTable("Rates by text", [
      { name: "Text", getValue: (row) => row.text.title,
        render: ({ text }) => [text.title, text.training_share > 0 && html.small(`${formatPercent(text.training_share)} is training text`)] },
      { name: "Dates", getValue: (row) => row.text.date, render: (row) => formatDateRange(row.text), isOptional: true },
      { name: "Hits", getValue: (row) => row.count, format: formatInteger, isOptional: true },
      { name: "Rate", getValue: (row) => row.rate, format: formatNumber },
      hasColumn("gold_rate") && { name: "DCS rate", getValue: (row) => row.gold_rate, format: formatNumber },
      hasColumn("low") && { name: "95% interval", isNumeric: true, render: (row) => formatInterval(row.low, row.high) },
      hasColumn("rival_share") && { name: "Share among rivals", getValue: (row) => row.rival_share, format: formatPercent, isOptional: true },
      hasColumn("own_rival_share") && { name: "Share without repeats", getValue: (row) => row.own_rival_share, format: formatPercent, isOptional: true },
      { name: "Rate without repeats", getValue: (row) => row.own_rate, format: formatNumber, isOptional: true },
      { name: "Unevenness", getValue: (row) => row.dispersion, format: formatDecimal, isOptional: true }], rows),
    html.p({ class: "aside optional" }, "Unevenness is the share of the hits that would have to move for each tenth of the text to have the same rate."),
    renderControls(renderCsvButton("rates.csv"))];
}

function buildFittedCurve(feature) {
  if (feature.slope == null) return null;
  const [firstYear, lastYear] = computeExtent(report.datedTexts.map((text) => text.date), 0);
  const points = Array.from({ length: 121 }, (_, step) => firstYear + ((lastYear - firstYear) * step) / 120)
    .map((x) => ({ x, y: feature.fitted_rate * Math.exp((feature.slope * (x - feature.fitted_date)) / 100) }));
  return { points, style: hasTrend(feature) ? { color: COLORS[feature.direction] } : { color: COLORS.none, strokeDash: [4, 4] } };
}

function renderTrendSummary(feature) {
  if (feature.p == null) return feature.note;
  const attestation = `It is detected in ${feature.texts_attested} of ${feature.texts} texts, not counting repeated passages.`;
  const slope = `${formatSlope(feature.slope)} a century (95% interval ${formatInterval(feature.slope_low, feature.slope_high, formatSlope)})`;
  const [p, q] = [feature.p, feature.q].map(formatPValue), level = report.about.false_discovery_rate;
  if (hasTrend(feature)) return [renderDirection(feature.direction), `: ${slope}. ${attestation}`];
  if (feature.q <= level || feature.shape) return `The rate varies with date, but not as a steady rise or fall. ${attestation}`;
  if (feature.p <= level) return `Only a hint of a trend: ${slope}. Alone it would pass (p ${p}), but not among so many features (q ${q}). ${attestation}`;
  return `No clear trend: the differences between the texts can’t be put down to their dates (q ${q}). ${attestation}`;
}

function renderEvidence(feature) {
  const renderOutcome = (check) => feature[check] != null && renderCheck(feature[check], feature[check] ? "holds" : "not shown");
  return renderDefinitions([
    ["Count model", `p ${formatPValue(feature.p)}; q ${formatPValue(feature.q)} across all features`],
    feature.genre_p != null && ["Within genres", renderOutcome("survives_genre"), `${formatSlope(feature.genre_slope)} a century, p ${formatPValue(feature.genre_p)}`],
    feature.drop_one_p != null && ["Without any one text", renderOutcome("survives_drop_one"), `p ${formatPValue(feature.drop_one_p)} at worst`,
      !feature.survives_drop_one && `, without ${report.textById.get(feature.drop_one_text).title}`],
    feature.date_support != null && ["Under other dates", renderOutcome("survives_dates"), `in ${formatPercent(feature.date_support)} of ${report.about.date_draws} drawn datings`],
    ["OLS and Spearman", renderDirection(feature.paper_direction),
      `; R² ${formatDecimal(feature.ols_r2)}, p ${formatPValue(feature.ols_p)}; ρ ${formatDecimal(feature.spearman_rho)}, p ${formatPValue(feature.spearman_p)}`],
    ["Cohen’s d", `${formatDecimal(feature.cohen_d_periods)}, last period against first`,
      feature.cohen_d_ends != null && `; ${formatDecimal(feature.cohen_d_ends)}, last five texts against first five`],
    feature.anova_p != null && ["ANOVA by period", `F ${formatDecimal(feature.anova_f)}, p ${formatPValue(feature.anova_p)}`]]);
}

function renderDetectorScores(feature) {
  const ageNames = { vedic: "Vedic", sutra: "Ritual sūtras", later: "Later" }, getAgeIndex = ({ age }) => Object.keys(ageNames).indexOf(age);
  const rows = Object.entries(feature.scores ?? {}).map(([age, score]) => ({ age, ...score })).sort((a, b) => getAgeIndex(a) - getAgeIndex(b));
  const decider = { neural: "the model", patterns: "its pattern", ensemble: "the model and its pattern together" }[feature.decided_by];
  return [renderAside(`Decided by ${decider}.`, rows.length > 0 && ` Measured on ${report.about.measured_on}.`),
    rows.length ? renderTable("Detector scores", [
      { name: "Texts", getValue: (row) => ageNames[row.age] ?? row.age }, { name: "Cases", getValue: (row) => row.n, format: formatInteger },
      ["Precision", "Recall", "F1"].map((name) => ({ name, getValue: (row) => row[name.toLowerCase()], format: formatDecimal }))], rows, { sortParameter: "score-sort" })
      : renderNote("The detector’s errors on this feature have not been measured, so its rates are not corrected. Read the passages before citing them.")];
}

function renderPassages(rows, selectedTextId) {
  const citedRows = rows.filter((row) => row.passages.length), openTextId = selectedTextId ?? citedRows[0]?.text.text;
  const renderTextList = (label, listedRows) => listedRows.length > 0 && html.p(
    { class: "aside", "data-scroll-target": listedRows.some((row) => row.text.text === selectedTextId) }, `${label}: ${listedRows.map((row) => row.text.title).join(", ")}.`);
  const renderPassage = ([reference, left, prefix, match, suffix, right, probability, isRepeated]) => html.blockquote({ class: "passage" },
    html.cite(reference),
    html.span({ lang: "sa" }, `${left} `, renderMatch({ prefix, match, suffix }), ` ${right}`, isRepeated && html.small({ lang: "en" }, " (repeats an earlier text)")),
    html.small(formatDecimal(probability)));
  return [
    citedRows.map(({ text, count, passages }) => html.details({ open: text.text === openTextId, "data-scroll-target": text.text === selectedTextId },
      html.summary(text.title, html.small(`${passages.length} of ${formatCount(count, "hit")}`)), passages.map(renderPassage))),
    renderTextList("No hits", rows.filter((row) => row.count === 0)), renderTextList("Can’t be measured in", rows.filter((row) => row.count == null))];
}
