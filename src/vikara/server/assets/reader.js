// The reader: a page of a text, and the analysis of the selected token. The page is one tab stop, with arrow keys.
async function renderReaderView(textId) {
  const text = getWorkspaceText(textId), alert = createAlert();
  const content = html.div({ class: "reading", keydown: moveSelection });
  const panel = html.aside({ class: "card analysis", "aria-label": "Analysis", "aria-live": "polite" });
  let page, tokenElements;

  const showPage = reportErrors(alert, async (position) => {
    page = await requestApi("tokens", { text: textId, ...position });
    pager.update(page.offset, page.page_size, page.total);
    drawPage();
    selectToken(page.selected - page.offset);
  });
  const pager = renderPager("written words", (offset) => showPage({ token: offset }).then(() => scrollTo(0, 0)));

  function drawPage() {
    const script = getParameter("script") === "devanagari" ? "devanagari" : "iast";
    tokenElements = page.tokens.map((token, index) =>
      html.span({ class: token.is_mantra ? "token mantra" : "token", role: "button", tabindex: -1, click: () => selectToken(index) }, token[script]));
    const paragraphs = [];
    page.tokens.forEach((token, index) => {
      const previous = page.tokens[index - 1];
      if (token.line !== previous?.line || token.reference !== previous.reference) {
        paragraphs.push(html.p(html.cite(token.reference === previous?.reference ? "" : token.reference), html.span({ lang: script === "iast" ? "sa-Latn" : "sa" })));
      }
      paragraphs.at(-1).lastChild.append(tokenElements[index], " ");
    });
    setChildren(content, paragraphs);
  }
  const getSelectedIndex = () => Number(getParameter("token")) - page.offset;
  function selectToken(index) {
    tokenElements.forEach((element, other) => Object.assign(element, { tabIndex: other === index ? 0 : -1, ariaPressed: String(other === index) }));
    setParameters({ token: page.offset + index });
    setChildren(panel, html.h2({ lang: "sa-Latn" }, page.tokens[index].iast), page.tokens[index].is_mantra && renderAside("Marked as a quoted mantra."),
      page.tokens[index].words.map((word) => renderWordAnalyses(word, textId)));
  }
  async function moveSelection(event) {
    const index = getSelectedIndex(), paragraph = tokenElements[index].closest("p");
    const findFirstToken = (other) => (other ? tokenElements.indexOf(other.querySelector(".token")) : undefined);
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, ArrowUp: findFirstToken(paragraph.previousSibling) ?? -1,
      ArrowDown: findFirstToken(paragraph.nextSibling) ?? tokenElements.length }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (target in tokenElements) selectToken(target);
    else if (page.offset + target >= 0 && page.offset + target < page.total) await showPage({ token: page.offset + target });
    tokenElements[getSelectedIndex()].focus();
  }
  function selectScript(script) {
    setParameters({ script });
    drawPage();
    selectToken(getSelectedIndex());
  }

  const isLinked = getParameter("token") !== "";
  await showPage({ token: getParameter("token") });
  if (isLinked && page) tokenElements[getSelectedIndex()].dataset.scrollTarget = "";
  const goToReference = ({ reference }) => showPage({ reference }).then(() => alert.hidden && tokenElements[getSelectedIndex()].focus());
  return [html.h1(text.title),
    renderForm({ class: "controls" }, goToReference,
      renderSelect("Script", [["", "IAST"], ["devanagari", "Devanagari"]], getParameter("script"), selectScript),
      html.input({ name: "reference", class: "narrow", "aria-label": "Reference or line", placeholder: "Reference or line", required: true }), html.button("Go"),
      html.span({ class: "aside" }, "Choose a word, then use the arrow keys. ", html.a({ href: buildHref(["text", textId]) }, "About this text"))),
    alert, html.div({ class: "reader" }, html.div(content, pager), panel)];
}

function renderWordAnalyses(analyses, textId) {
  const renderAnalysis = ({ form, lemma, upos, feats, probability }) => html.li(
    html.span(html.a({ lang: "sa-Latn", href: buildHref(["query"], { q: buildLemmaQuery(lemma), text: textId }) }, lemma), " ",
      html.small({ title: feats }, feats.includes("=") && `${upos} · `, formatAnalysis({ lemma: form === analyses[0].form ? "" : form, upos, feats }))),
    html.small(formatDecimal(probability)));
  return [html.h3({ lang: "sa-Latn" }, analyses[0].form), html.ul(analyses.map(renderAnalysis))];
}
