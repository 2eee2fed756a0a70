// The list of texts, the form that adds one, and the view of one text's exclusions, date and sections.
const CORPUS_OFFERS = { paper: "Open the twenty texts", sample: "Open the sample" };

// Return the corpus's notice, if it is the model-composed sample, and buttons that open the other corpora.
function renderCorpusOffers() {
  const alert = createAlert();
  const renderOffer = (name) => renderButton(CORPUS_OFFERS[name] ?? `Open ${name}`, reportErrors(alert, async () => {
    await requestApi("corpus", {}, { method: "PUT", body: { name } });
    await waitForWorkspace();
    renderRoute();
  }));
  return [workspace.is_model_composed && renderNote(workspace.credit, " The twenty texts are real, and are downloaded on first use."),
    renderControls(workspace.other_corpora.map(renderOffer)), alert];
}

function renderLibraryView() {
  const alert = createAlert();
  const removeText = (text) => reportErrors(alert, async () => {
    if (!confirm(`Remove “${text.title}” from the review file? Its judgements are kept, but a pasted text has no other copy.`)) return;
    await requestApi("text", { text: text.text }, { method: "DELETE" });
    renderRoute();
  });
  return [html.h1("Library"),
    renderTable("Texts", [
      { name: "Text", getValue: (text) => text.title, render: (text) => (text.error ? [text.title, html.small({ class: "rising" }, text.error)] : renderTextLink(text)) },
      { name: "Dates", getValue: (text) => text.date, render: formatDateRange },
      { name: "Period", getValue: (text) => workspace.periods.indexOf(text.period), render: (text) => text.period ?? "–", isOptional: true },
      { name: "Words", getValue: (text) => text.words, format: formatInteger, isOptional: true },
      { name: "Left out", getValue: (text) => (text.error ? null : countExcludedWords(text)), format: formatInteger, isOptional: true },
      { name: "Actions", render: (text) => [!text.error && html.a({ href: buildHref(["read", text.text]), "aria-label": `Read ${text.title}` }, "Read"), " ",
        text.is_added && renderButton("Remove", removeText(text), { class: "small", "aria-label": `Remove ${text.title}` })] }], workspace.texts),
    alert, html.h2("Add a text"), renderAddTextForm(), html.h2("Other corpora"), renderCorpusOffers()];
}

function renderAddTextForm() {
  const alert = createAlert(), progress = html.progress({ hidden: true, "aria-label": "Reading the text" });
  const addText = reportErrors(alert, async ({ file, pasted, title, date, layer }) => {
    if (Boolean(file.name) === Boolean(pasted.trim())) throw new Error("Choose a file or paste a text, but not both.");
    if (!file.name && !title.trim()) throw new Error("Give the pasted text a title.");
    const body = file.name ? file : new Blob([pasted]);
    if (body.size > appConfig.max_upload_bytes) throw new Error(`The text is over the limit of ${appConfig.max_upload_bytes / 1e6} MB. Divide it, or name its directory in \`vikara serve DIRECTORY\`.`);
    progress.hidden = false;
    const { text } = await requestApi("text", { file_name: file.name || `${title.trim()}.txt`, title, date, layer }, { method: "POST", body })
      .finally(() => (progress.hidden = true));
    location.hash = buildHref(["text", text]);
  });
  return renderForm({ class: "card" }, addText,
    html.div({ class: "fields" },
      renderField("File", html.input({ type: "file", name: "file" })),
      renderField("Title", html.input({ name: "title", maxlength: 100 })),
      renderField("Date, if known", html.input({ name: "date", placeholder: "800-600 BCE" })),
      renderField("Layer", renderNamedSelect("layer", [["", "automatic"], ...appConfig.layers.map((layer) => [layer, layer])]))),
    renderField("Or paste the text", html.textarea({ name: "pasted", rows: 5, lang: "sa", spellcheck: "false" })),
    renderControls(html.button({ class: "primary" }, "Add the text"), progress), alert,
    renderAside("The text stays on this computer, in ", html.code(appConfig.review_file), "."));
}

async function renderTextView(textId) {
  const text = getWorkspaceText(textId);
  const [exclusions, dating] = await Promise.all([renderExclusions(text), requestApi("date", { text: textId }).then(renderDating, (error) => renderNote(error.message))]);
  return [html.h1(text.title),
    renderAside([formatDateRange(text), text.period, text.genre, formatCount(text.words, "word")].filter(Boolean).join(" · ")),
    renderControls(html.a({ class: "button primary", href: buildHref(["read", textId]) }, "Read it"), html.a({ class: "button", href: buildHref(["query"], { text: textId }) }, "Query it")),
    html.h2("Date of its language"), dating, html.h2("What was left out"), exclusions];
}

async function renderExclusions(text) {
  const table = renderTable("Excluded spans", [
    { name: "Line", getValue: (span) => span.line, format: formatInteger },
    { name: "Reason", getValue: (span) => formatIdentifier(span.reason) },
    { name: "Source", getValue: (span) => span.source, className: "wrap" }], [], { onSort() {} });
  const pager = renderPager("spans", showPage);
  async function showPage(offset) {
    const { rows, page_size: pageSize, total } = await requestApi("exclusions", { text: text.text, offset });
    table.setRows(rows);
    pager.update(offset, pageSize, total);
    return total;
  }
  const counts = getExcludedCounts(text);
  return [counts.length ? renderDefinitions(counts.map(([reason, count]) => [reason, formatCount(count, "word")])) : html.p("No words were left out."),
    (await showPage(0)) > 0 && [table, pager]];
}

function renderDating({ year, low, high, flags, nearest, evidence, sections, change }) {
  if (year == null) return flags.map((flag) => renderNote(flag));
  const renderEvidenceList = (heading, rows) => html.div(html.h3(heading), renderDefinitions(rows.map((row) => [
    html.a({ href: buildHref(["query"], { q: getItemQuery(row), text: parseLocation().segments[1] }) }, formatIdentifier(row.feature)),
    `${formatInteger(Math.abs(row.years))} years; rate ${formatNumber(row.rate)} against ${formatNumber(row.reference_rate)}`])));
  const datedSections = sections.map((section, index) => ({ ...section, index })).filter((section) => section.year != null);
  return [html.p({ class: "lede" }, `About ${formatYear(year)} (90% interval ${formatInterval(low, high, formatYear)}).`), flags.map((flag) => renderNote(flag)),
    renderAside(`Nearest reference works: ${nearest.map((work) => `${work.title} (${formatYear(work.year)})`).join(", ")}. Their dates are model-labelled.`),
    html.div({ class: "grid" }, renderEvidenceList("Pulls earlier", evidence.filter((row) => row.years < 0)), renderEvidenceList("Pulls later", evidence.filter((row) => row.years > 0).reverse())),
    html.h2("Section profile"),
    datedSections.length < 2 ? html.p("The text is too short for its sections to be dated.") : [
      html.p(change?.significant
        ? `The language changes at section ${sections[change.index].section}, from about ${formatYear(change.year_before)} to about ${formatYear(change.year_after)} (p ${formatPValue(change.p)}).`
        : "No break between its sections is found."),
      renderFigure({ name: "sections", title: "Estimated date of each section", caption: "Sections are in text order. Bars are 90% intervals.", buildSpecification: (width) => buildSectionChart(datedSections, width) }),
      html.details(html.summary("The sections as a table"), renderTable("Sections", [
        { name: "Section", getValue: (row) => row.index, render: (row) => row.section }, { name: "Words", getValue: (row) => row.words, format: formatInteger },
        { name: "Date", getValue: (row) => row.year, format: formatYear }, { name: "90% interval", isNumeric: true, render: (row) => formatInterval(row.low, row.high, formatYear) }], datedSections))]];
}

function buildSectionChart(sections, width) {
  const values = sections.map((row) => ({ ...row, label: `${row.index} ${row.section}`, tooltip: `${row.section}: ${formatYear(row.year)} (${formatInterval(row.low, row.high, formatYear)})` }));
  return {
    width: width - AXIS_WIDTH - 20, height: 260, data: { values },
    encoding: {
      // The index keeps two sections with the same name apart, and is cut from the axis labels.
      x: { field: "label", type: "ordinal", sort: null, title: "Section", axis: { labelAngle: 0, ticks: false, labelExpr: "slice(datum.value, indexof(datum.value, ' ') + 1)" } },
      y: encodeAxis("year", computeExtent(values.flatMap(({ low, high }) => [low, high])), null, { ...YEAR_AXIS, grid: true }),
    },
    layer: [
      { mark: { type: "rule", color: COLORS.falling, opacity: 0.4, strokeWidth: 1.4 }, encoding: { y: { field: "low" }, y2: { field: "high" } } },
      { mark: { type: "circle", color: COLORS.falling, opacity: 1, size: 50 }, encoding: { tooltip: { field: "tooltip" } } }],
  };
}
