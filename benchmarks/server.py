"""A warm `unl serve` to time requests against."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener


@contextmanager
def served() -> Iterator[Callable[[str, object], object]]:
    """Yields a function that posts a body to an endpoint."""
    command = [sys.executable, "-m", "unlapp", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = next(word for word in server.stdout.readline().split() if word.startswith("http://"))

            def post(name: str, body: object) -> object:
                request = Request(
                    f"{address}api/{name}", json.dumps(body).encode(), {"Content-Type": "application/json"}
                )
                with build_opener(ProxyHandler({})).open(request) as answer:
                    return json.load(answer)

            yield post
        finally:
            server.terminate()
