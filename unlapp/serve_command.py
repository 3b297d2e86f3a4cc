"""`unl serve`."""

import ipaddress
import socket
import sys
import webbrowser
from typing import Annotated

from typer import Option

from unlapp.options import THRESHOLD, Jobs, ModelName, ParserChoice, ParserName, TableFile, Threshold, load_scorer
from unlgraph import UNLError


def serve(
    host: Annotated[
        str, Option(help="The address to listen on. Any but loopback lets other machines in.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="The port; 0 picks a free one.")] = 8765,
    browser: Annotated[bool, Option(help="Open the page, when run on a terminal.")] = True,
    model: ModelName = "default",
    threshold: Threshold = THRESHOLD,
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    jobs: Jobs = -1,
) -> None:
    """Run the inspector: a local page that shows graphs and comparisons, with JSON endpoints for other programs."""
    import uvicorn

    from unlapp.inspector.app import LOOPBACK_NAMES, create_app

    with _listen(host, port) as listener:
        scorer = load_scorer(model, parser, associations, threshold)
        scorer.compare("The models load now.", "The first request need not wait.")
        address, port = listener.getsockname()[:2]
        name = f"[{address}]" if ":" in address else address
        is_local = ipaddress.ip_address(address).is_loopback
        if not is_local:
            print("Anyone who can reach this address can use the server: it has no password.", file=sys.stderr)
        print(f"The inspector is at http://{name}:{port}/ (Ctrl-C stops it)", flush=True)
        if browser and is_local and sys.stdout.isatty():
            webbrowser.open(f"http://{name}:{port}/")
        app = create_app(scorer, [*LOOPBACK_NAMES, name] if is_local else ["*"], jobs)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        raise UNLError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another with --host or --port."
        ) from error
