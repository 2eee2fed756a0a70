// DOM construction and downloads. Strings enter the page only as text nodes and attribute values, never as markup.
const flattenChildren = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);
const setChildren = (element, ...children) => element.replaceChildren(...flattenChildren(children));

// Return an object whose properties create elements: html.a({ href }, "label"). The attributes are optional.
// An attribute whose value is a function is added as an event listener.
function createElementFactory(namespace) {
  const createElement = (tagName, ...children) => {
    const element = document.createElementNS(namespace, tagName);
    const attributes = children[0]?.constructor === Object ? children.shift() : {};
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") element.addEventListener(name, value);
      else if (value != null && value !== false) element.setAttribute(name, value);
    }
    setChildren(element, children);
    return element;
  };
  return new Proxy({}, { get: (_, tagName) => createElement.bind(null, tagName) });
}
const html = createElementFactory("http://www.w3.org/1999/xhtml");
const svg = createElementFactory("http://www.w3.org/2000/svg");

const renderNote = (...children) => html.p({ class: "note" }, children);
const renderAside = (...children) => html.p({ class: "aside" }, children);
const renderControls = (...children) => html.div({ class: "controls" }, children);
const renderButton = (label, click, attributes) => html.button({ type: "button", click, ...attributes }, label);
const renderDefinitions = (entries) =>
  html.dl({ class: "definitions" }, entries.filter(Boolean).map(([term, ...definition]) => [html.dt(term), html.dd(definition)]));

// `options` is an array of [value, label]; `onChange` receives the selected value.
function renderSelect(label, options, selectedValue, onChange) {
  return html.select({ "aria-label": label, change: (event) => onChange(event.target.value) },
    options.map(([value, name]) => html.option({ value, selected: value === selectedValue }, name)));
}

// `prefix` and `suffix` are the parts of the written token before and after the matched word.
const renderMatch = ({ prefix, match, suffix }) => [prefix, html.mark(match), suffix];

function saveFile(fileName, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html.a({ href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Excel decodes a CSV file as UTF-8 only if it starts with a byte order mark.
const saveCsv = (fileName, content) => saveFile(fileName, `\ufeff${content}`, "text/csv;charset=utf-8");

const countWords = (texts) => texts.reduce((sum, text) => sum + text.words, 0);
const EXCLUDED_PREFIX = "excluded_";

// Return [reason, word count] for each nonzero `excluded_<reason>` column of `text`, largest first.
function getExcludedCounts(text) {
  return Object.entries(text)
    .filter(([column, wordCount]) => column.startsWith(EXCLUDED_PREFIX) && column !== "excluded_words" && wordCount > 0)
    .map(([column, wordCount]) => [formatIdentifier(column.slice(EXCLUDED_PREFIX.length)), wordCount])
    .sort((a, b) => b[1] - a[1]);
}
const countExcludedWords = (text) => getExcludedCounts(text).reduce((sum, [, wordCount]) => sum + wordCount, 0);
