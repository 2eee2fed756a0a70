// Requests to the server, and the state of the workspace: its texts and how far they are analysed.
const POLL_INTERVAL_MS = 400;
const appConfig = JSON.parse(document.getElementById("data").textContent);
let workspace = null;

const buildApiUrl = (path, parameters = {}) =>
  `/api/${path}?${new URLSearchParams(Object.entries(parameters).filter(([, value]) => value != null && value !== ""))}`;

// Return the JSON response. A failure throws an Error with the server's `message`, and its `position` for a bad query.
// A `body` that is a Blob is sent as it is, and any other as JSON.
async function requestApi(path, parameters, { method = "GET", body } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const signal = method === "GET" ? routeAbortController.signal : undefined; // a view that was left must not go on rendering
  const response = await fetch(buildApiUrl(path, parameters), {
    method, signal, body: isJson ? JSON.stringify(body) : body, headers: isJson ? { "Content-Type": "application/json" } : {},
  }).catch(() => { throw new Error("The server does not answer, so this step is not confirmed. Start `vikara serve` again."); });
  const result = await response.json().catch(() => ({ message: `The server failed (status ${response.status}); see its terminal.` }));
  signal?.throwIfAborted();
  if (!response.ok) throw Object.assign(new Error(result.message), result);
  return result;
}

async function refreshWorkspace() {
  workspace = await requestApi("workspace");
  workspace.textById = new Map(workspace.texts.map((text) => [text.text, text]));
  workspace.readyTexts = workspace.texts.filter((text) => text.status === "ready");
  document.querySelector(".corpus").textContent = workspace.corpus;
}

// Return once no text is waiting to be analysed, and show the progress meanwhile.
async function waitForWorkspace() {
  const { signal } = routeAbortController, progress = html.progress({ "aria-label": "Texts analysed" }), status = html.p({ role: "status" });
  const panel = html.div(html.h1("Analysing the texts"), progress, status, renderAside("Each text is analysed once, and then kept in the cache."));
  for (await refreshWorkspace(); workspace.progress && !signal.aborted; await refreshWorkspace()) {
    const { done, total, message } = workspace.progress;
    Object.assign(progress, { max: total, value: done });
    status.textContent = message;
    if (!panel.isConnected) setChildren(mainElement, panel);
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  }
}

function getWorkspaceText(textId) {
  const text = workspace.textById.get(textId);
  if (text?.status !== "ready") throw new Error(text?.error ?? `The corpus “${workspace.corpus}” has no text “${textId}”.`);
  return text;
}

const createAlert = () => html.p({ class: "note error", role: "alert", hidden: true });

// Return a function that runs the async `action`, and shows its error, if any, in the element `alert`.
const reportErrors = (alert, action) => async (...parameters) => {
  alert.hidden = true;
  try {
    await action(...parameters);
  } catch (error) {
    Object.assign(alert, { textContent: error.message, hidden: false });
  }
};

// Return a form that calls `onSubmit` with an object of its fields' values.
function renderForm(attributes, onSubmit, ...children) {
  const submit = (event) => {
    event.preventDefault();
    onSubmit(Object.fromEntries(new FormData(event.target)));
  };
  return html.form({ ...attributes, submit }, children);
}
const renderField = (label, control) => html.label({ class: "field" }, html.span(label), control);
const renderNamedSelect = (name, options, selectedValue) =>
  html.select({ name }, options.map(([value, label]) => html.option({ value, selected: value === selectedValue }, label)));
const renderDownloadLink = (label, path, parameters) => html.a({ class: "button", href: buildApiUrl(path, parameters), download: "" }, label);
const renderTextLink = (text) => html.a({ href: buildHref(["text", text.text]) }, text.title);
const buildLemmaQuery = (lemma) => `[lemma="${lemma.replace(/[\\.*+?^$()[\]{}|"]/g, "\\$&")}"]`;
const getItemQuery = ({ feature, kind }) => (kind === "lemma" ? buildLemmaQuery(feature) : feature);

// Return an analysis in the order of a grammar, such as "bhṛ · Pres Sub 3 Sing". A word without tags shows its UPOS.
function formatAnalysis({ lemma, upos, feats }) {
  const order = ["Formation", "Tense", "Mood", "VerbForm", "Voice", "Person", "Case", "Number", "Gender"];
  const formatTags = (tags) => tags.split("|").map((tag) => tag.split("=")).sort((a, b) => order.indexOf(a[0]) - order.indexOf(b[0])).map(([, value]) => value).join(" ");
  const partsOfSpeech = upos.split(" "), tags = feats.split(" ").map((wordTags, index) => formatTags(wordTags) || partsOfSpeech[index]);
  return [lemma, tags.join(" + ")].filter(Boolean).join(" · ");
}

// Return previous and next buttons whose method update(offset, pageSize, total) shows the current range.
function renderPager(label, onChange) {
  let page;
  const status = html.span({ class: "aside", role: "status" });
  // aria-disabled, unlike disabled, lets a button keep the focus on the first and last pages.
  const buttons = [["Previous", -1], ["Next", 1]].map(([name, step]) => renderButton(name,
    (event) => event.target.ariaDisabled === "false" && onChange(Math.max(0, page.offset + step * page.pageSize)), { "aria-label": `${name} ${label}` }));
  return Object.assign(renderControls(buttons, status), {
    update(offset, pageSize, total) {
      page = { offset, pageSize };
      [buttons[0].ariaDisabled, buttons[1].ariaDisabled] = [String(offset === 0), String(offset + pageSize >= total)];
      status.textContent = total ? `${formatInteger(offset + 1)}–${formatInteger(Math.min(total, offset + pageSize))} of ${formatInteger(total)} ${label}` : `No ${label}`;
    },
  });
}

function renderCitation(citation) {
  const status = html.span({ class: "aside", role: "status" });
  const copyCitation = () => navigator.clipboard.writeText(citation).then(() => "Copied.", () => "Select the line to copy it.").then((message) => (status.textContent = message));
  return [html.p({ class: "citation" }, citation), renderControls(renderButton("Copy citation", copyCitation), status)];
}
