"""Serve the MLflow UI on the loopback interface."""

import logging
import os
import socket
import sys

from vikara.core.errors import VikaraError
from vikara.tracking.store import connect_store, get_artifact_root, get_tracking_uri

HOST = "127.0.0.1"


def serve_ui(port: int) -> None:
    """Replace this process with an MLflow server on `port`."""
    if get_tracking_uri().startswith("http"):
        raise VikaraError("MLFLOW_TRACKING_URI names a server, which has its own UI; open that address, or unset it")
    try:
        socket.create_server((HOST, port)).close()
    except (OSError, OverflowError) as error:
        raise VikaraError(f"port {port} can't be used ({error}); choose another with --port") from error
    _, experiment_id = connect_store()
    logging.getLogger(__name__).info(f"Open http://{HOST}:{port}/#/experiments/{experiment_id}/runs")
    command = [
        *(sys.executable, "-m", "mlflow", "server"),
        f"--backend-store-uri={get_tracking_uri()}",
        f"--artifacts-destination={get_artifact_root().as_uri()}",
        f"--host={HOST}",
        f"--port={port}",
        "--workers=1",
    ]
    os.execve(sys.executable, command, os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"})
