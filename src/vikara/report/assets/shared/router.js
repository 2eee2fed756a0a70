// Routing by URL fragment: #/view/segment?parameter=value. Filters and sort orders are parameters, so that Back, a
// reload and a bookmark restore them.
const mainElement = document.querySelector("main");
const routes = new Map(); // first segment -> { render, label, parent }; routes with a label are in the navigation bar
const savedPositions = new Map(); // history entry id -> scroll offsets and focused link
let currentEntryId = null;
let routeAbortController = new AbortController();

function buildHref(segments, parameters = {}) {
  const search = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value != null && value !== "")).toString();
  return `#/${segments.map(encodeURIComponent).join("/")}${search && `?${search}`}`;
}

function parseLocation() {
  const [path, search = ""] = location.hash.slice(2).split(/\?(.*)/s);
  // URLSearchParams keeps a malformed percent escape, whereas decodeURIComponent throws.
  const decodeSegment = (segment) => new URLSearchParams(`value=${segment.replace(/[+&]/g, encodeURIComponent)}`).get("value");
  return { segments: path.split("/").map(decodeSegment), parameters: Object.fromEntries(new URLSearchParams(search)) };
}
const getParameter = (name) => parseLocation().parameters[name] ?? "";

// Update the current history entry without rendering the view again.
function setParameters(changes, segments = parseLocation().segments) {
  history.replaceState(history.state, "", buildHref(segments, { ...parseLocation().parameters, ...changes }));
}

const getScrollContainers = () => [document.scrollingElement, ...mainElement.querySelectorAll(".scroll")];

function savePosition() {
  savedPositions.set(currentEntryId, {
    offsets: getScrollContainers().map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]),
    focusedHref: document.activeElement.getAttribute("href"),
  });
}

function restorePosition({ offsets, focusedHref }) {
  const link = [...mainElement.querySelectorAll("a")].find((candidate) => candidate.getAttribute("href") === focusedHref);
  (link ?? mainElement).focus({ preventScroll: true });
  getScrollContainers().forEach((container, index) => container.scrollTo(...(offsets[index] ?? [0, 0])));
}

function renderNavigation(selectedKey) {
  for (const navigation of document.querySelectorAll("nav[data-group]")) {
    const isListed = ([, route]) => route.label && (route.group ?? "main") === navigation.dataset.group;
    setChildren(navigation, [...routes].filter(isListed).map(([key, { label }]) =>
      html.a({ href: buildHref([key]), "aria-current": key === selectedKey && "page" }, label)));
  }
}

async function renderRoute() {
  const isInitial = currentEntryId === null;
  if (!isInitial) savePosition();
  if (!history.state) history.replaceState({ id: Math.random() }, "");
  currentEntryId = history.state.id;
  routeAbortController.abort();
  const { signal } = (routeAbortController = new AbortController());

  const [requestedKey, ...segments] = parseLocation().segments;
  const key = routes.has(requestedKey) ? requestedKey : "";
  mainElement.ariaBusy = "true";
  let content;
  try {
    content = await routes.get(key).render(...segments);
  } catch (error) {
    content = [html.h1("This view cannot be shown"), html.p({ class: "note", role: "alert" }, error.message)];
  }
  if (signal.aborted) return;
  renderNavigation(routes.get(key).parent ?? key);
  setChildren(mainElement, content);
  document.title = `${mainElement.querySelector("h1").textContent} · ${document.querySelector(".corpus").textContent} · Vikāra`;
  const position = savedPositions.get(currentEntryId);
  if (!position) {
    scrollTo(0, 0);
    (mainElement.querySelector("[data-autofocus]") ?? (isInitial ? null : mainElement))?.focus({ preventScroll: true });
  }
  await drawCharts();
  if (signal.aborted) return;
  if (position) restorePosition(position);
  else mainElement.querySelector("[data-scroll-target]")?.scrollIntoView({ block: "center" });
  mainElement.ariaBusy = "false";
}

function startRouter() {
  history.scrollRestoration = "manual";
  addEventListener("hashchange", renderRoute);
  addEventListener("resize", drawCharts);
  document.querySelector(".skip-link").addEventListener("click", () => mainElement.focus());
  renderRoute();
}
