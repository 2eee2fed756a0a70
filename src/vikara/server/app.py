"""Assemble the FastAPI application, and serve it on the loopback interface."""

import socket
from functools import cache
from pathlib import Path
from typing import get_args

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse

from vikara.core.errors import VikaraError
from vikara.formats.layers import Layer
from vikara.patterns.query_errors import QueryError
from vikara.report.page import render_shell
from vikara.review.session import ReviewConflictError
from vikara.sanskrit.tagset import FEATS_VALUES, UPOS_TAGS
from vikara.server import analysis_routes, query_routes, review_routes, text_routes
from vikara.server.concordance import describe_judgement
from vikara.server.guards import MAX_UPLOAD_BYTES, RequestGuard
from vikara.server.workspace import Workspace

ASSET_DIRECTORY = Path(__file__).with_name("assets")
SCRIPTS = ("api", "library", "reader", "concordance", "query", "review", "groups", "main")  # in execution order
FORM_TAGS = ("Case", "Number", "Gender", "Tense", "Mood", "Person", "VerbForm")
HOST = "127.0.0.1"


def create_app(workspace: Workspace) -> FastAPI:
    # The generated documentation would load outside scripts, and an OpenTelemetry exporter would receive the queries.
    app = FastAPI(
        openapi_url=None, telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False}
    )
    app.state.workspace = workspace
    app.add_middleware(RequestGuard)
    app.add_exception_handler(VikaraError, _convert_error)
    app.add_exception_handler(RequestValidationError, _convert_error)
    for routes in (text_routes, query_routes, review_routes, analysis_routes):
        app.include_router(routes.router, prefix="/api")

    @app.get("/", response_class=HTMLResponse)
    @cache
    def render_page() -> str:
        config = {
            "features": {feature.id: feature.description for feature in workspace.detector.catalogue.features},
            "tag_values": {"upos": UPOS_TAGS} | {name: FEATS_VALUES[name] for name in FORM_TAGS},
            "layers": get_args(Layer),
            "max_upload_bytes": MAX_UPLOAD_BYTES,
            "review_file": str(workspace.review_path),
        }
        scripts = [ASSET_DIRECTORY / f"{name}.js" for name in SCRIPTS]
        return render_shell(workspace.corpus.name, config, scripts, [ASSET_DIRECTORY / "app.css"], "'self'")

    return app


def open_listener(port: int) -> socket.socket:
    """Return a socket that listens on the loopback interface only. Port 0 selects any free port."""
    try:
        return socket.create_server((HOST, port))
    except (OSError, OverflowError) as error:
        raise VikaraError(f"port {port} cannot be used ({error}); choose another with --port") from error


def run_server(workspace: Workspace, listener: socket.socket) -> None:
    """Serve `workspace` on `listener` until the process is interrupted."""
    config = uvicorn.Config(
        create_app(workspace), log_level="warning", proxy_headers=False, ws="none", timeout_graceful_shutdown=2
    )
    uvicorn.Server(config).run([listener])


def _convert_error(request: Request, error: Exception) -> JSONResponse:
    match error:
        case ReviewConflictError():
            return JSONResponse({"message": str(error), "judgement": describe_judgement(error.current)}, 409)
        case QueryError():
            return JSONResponse(
                {"message": f"Position {error.position + 1}: {error.cause}", "position": error.position}, 400
            )
        case RequestValidationError():
            fault = error.errors()[0]
            return JSONResponse({"message": f"{fault['loc'][-1]}: {fault['msg']}"}, 400)
    return JSONResponse({"message": str(error)}, 400)
