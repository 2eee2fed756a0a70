// The entry point of the web app. Under Trends it mounts the static report's views, on data from the server.
const APP_ROUTES = {
  "": { parent: "query", render: renderQueryView },
  query: { label: "Query", render: renderQueryView },
  library: { label: "Library", render: renderLibraryView },
  text: { parent: "library", render: renderTextView },
  read: { parent: "library", render: renderReaderView },
  groups: { label: "Compare groups", render: renderGroupsView },
  reviews: { label: "Reviews", render: renderReviewListView },
  review: { parent: "reviews", render: renderReviewView },
  trends: { label: "Trends", parent: "findings", render: renderFindingsView, needsReport: true },
};

async function loadReport() {
  if (report?.revision === workspace.revision) return;
  const { revision } = workspace;
  setChildren(mainElement, html.h1("Testing every feature for a trend"), html.progress({ "aria-label": "Testing" }), renderAside("This can take a few minutes on a large corpus."));
  setReport({ ...(await requestApi("report")), revision });
}

const trendRoutes = Object.entries(REPORT_ROUTES).map(([key, route]) => [key, { ...route, group: "trends", needsReport: true }]);
for (const [key, route] of [...Object.entries(APP_ROUTES), ...trendRoutes]) {
  const render = async (...segments) => {
    const { signal } = routeAbortController;
    document.querySelector("nav[data-group=trends]").hidden = !route.needsReport;
    // The empty query form is usable while the texts load.
    await (route.render === renderQueryView && !getParameter("q") ? refreshWorkspace() : waitForWorkspace());
    if (route.needsReport && !signal.aborted) await loadReport();
    return signal.aborted ? null : route.render(...segments);
  };
  routes.set(key, { ...route, render });
}
startRouter();
