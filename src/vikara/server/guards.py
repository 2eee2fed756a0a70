"""Refuse requests that do not come from the app's own pages, and request bodies over a size limit."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_UPLOAD_BYTES = 20_000_000
LOOPBACK_HOSTS = ("127.0.0.1", "localhost")
RESPONSE_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class RequestGuard:
    """ASGI middleware. The Host check stops DNS rebinding; the Origin checks stop requests from other sites' pages."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(RESPONSE_HEADERS)
            await send(message)

        refusal = check_request(Headers(scope=scope), scope["path"]) if scope["type"] == "http" else None
        app = JSONResponse({"message": refusal[1]}, refusal[0]) if refusal else self.app
        await app(scope, receive, send_with_headers)


def check_request(headers: Headers, path: str) -> tuple[int, str] | None:
    """Return the status code and the message with which to refuse a request, or None to serve it."""
    host = headers.get("host", "")
    hostname, _, port = host.partition(":")
    if hostname.lower() not in LOOPBACK_HOSTS or not (port or "80").isdecimal():
        return 403, "The Host header is not a loopback address. Open the address that `vikara serve` printed."
    # Browsers send no Origin with a GET, but they do name its source in Sec-Fetch-Site. Any site may link to the page.
    is_cross_site = path != "/" and headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
    if is_cross_site or headers.get("origin", f"http://{host}") != f"http://{host}":
        return 403, "The request comes from another origin. Open the address that `vikara serve` printed."
    if "transfer-encoding" in headers:
        return 411, "The request has no Content-Length, so its size cannot be checked. Send that header."
    if int(headers.get("content-length", 0)) > MAX_UPLOAD_BYTES:
        remedy = "Divide the text, or name its directory in `vikara serve DIRECTORY`."
        return 413, f"The upload is over the limit of {MAX_UPLOAD_BYTES / 1e6:g} MB. {remedy}"
    return None
