// Number, date and string formatting. A missing value (null or undefined) is formatted as a dash.
function createFormatter(options) {
  const { format } = new Intl.NumberFormat("en", options);
  return (value) => (value == null ? "–" : format(value).replace("-", "−"));
}
const formatInteger = createFormatter({ maximumFractionDigits: 0 });
const formatDecimal = createFormatter({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
const formatPercent = createFormatter({ style: "percent", maximumFractionDigits: 0 });
const formatSignedPercent = createFormatter({ style: "percent", maximumFractionDigits: 0, signDisplay: "exceptZero" });
const formatTwoDigits = createFormatter({ maximumSignificantDigits: 2 });
const formatThreeDigits = createFormatter({ maximumSignificantDigits: 3 });

function formatNumber(value) {
  if (value > 0 && value < 0.005) return "<0.01";
  return value !== 0 && Math.abs(value) < 1 ? formatDecimal(value) : formatThreeDigits(value);
}
const formatPValue = (value) => (value != null && value < 0.0001 ? "<0.0001" : formatTwoDigits(value));
const formatSlope = (slope) => formatSignedPercent(slope == null ? null : Math.expm1(slope));
const formatInterval = (low, high, format = formatNumber) => (low == null || high == null ? "–" : `${format(low)} to ${format(high)}`);
const formatYear = (year) => (year < 0 ? `${Math.round(-year)} BCE` : `${Math.max(1, Math.round(year))} CE`);
const formatCount = (count, noun) => `${formatInteger(count)} ${noun}${count === 1 ? "" : "s"}`;
const formatIdentifier = (identifier) => identifier.replaceAll("_", " ");

function formatDateRange({ earliest, latest }) {
  if (earliest == null) return "undated";
  return [...new Set([formatYear(earliest), formatYear(latest)])].join("–").replace(/ (B?CE)(–\d+ \1)/, "$2");
}

const truncateString = (value, maxLength) => (value.length > maxLength ? `${value.slice(0, maxLength - 1)}…` : value);

// Return `value` in lower case, without diacritics, underscores or invisible format characters.
const normalizeForSearch = (value) => formatIdentifier(value.normalize("NFD").replace(/[\p{M}\p{Cf}]/gu, "")).toLowerCase();

// Return CSV for an array of rows. A string that a spreadsheet would evaluate gets a leading apostrophe.
function formatCsv(rows) {
  const formatCell = (value) =>
    typeof value === "string" ? `"${value.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"` : (value ?? "");
  return rows.map((row) => `${row.map(formatCell).join(",")}\n`).join("");
}
