// The entry point of the static report.
setReport(JSON.parse(document.getElementById("data").textContent));
for (const [key, route] of Object.entries(REPORT_ROUTES)) routes.set(key === "findings" ? "" : key, route);
if (report.texts.length < 2) routes.delete("compare");
startRouter();
