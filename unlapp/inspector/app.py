"""The inspector's routes."""

import json
import threading
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, HTMLResponse
from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

import unlgraph
from enconverter import Analysis
from similarity import Comparison, Scorer, pages
from unlgraph import UNLError
from unlgraph.drawing import picture

MOST_BYTES, MOST_PAIRS = 2_000_000, 5000
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")

_FOLDER = Path(__file__).parent
_STATIC = {
    path.name: path for folder in (_FOLDER, pages.FOLDER) for path in folder.iterdir() if path.suffix in (".css", ".js")
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
}
# Jobs beyond the cores gain nothing, and each long text needs memory.
_JOBS_AT_ONCE = 2


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class OneText(Body):
    text: str


class TwoTexts(Body):
    first: str
    second: str


class Pairs(Body):
    pairs: list[tuple[str, str]] = Field(max_length=MOST_PAIRS)
    explain: bool = False


class View(Body):
    first: str
    second: str | None = None


class Picture(View):
    format: Literal["svg", "png"] = "svg"


def create_app(scorer: Scorer, hosts: Sequence[str] = LOOPBACK_NAMES, n_jobs: int = 1) -> FastAPI:
    """`hosts` are the names that a request may call the server by; "*" allows any."""
    app = FastAPI(title="unlgraph", version=version("unlgraph"), docs_url=None, redoc_url=None)
    turn = threading.Semaphore(_JOBS_AT_ONCE)
    workers = threading.Lock()
    _add_guards(app, hosts)

    @contextmanager
    def processes() -> Iterator[int]:
        """One request at a time may start workers, so that their memory is needed only once."""
        is_free = workers.acquire(blocking=False)
        try:
            yield n_jobs if is_free else 1
        finally:
            if is_free:
                workers.release()

    def inspect(view: View) -> Analysis | Comparison:
        return (
            scorer.enconverter.analyze(view.first) if view.second is None else scorer.compare(view.first, view.second)
        )

    @app.post("/api/graph")
    def graph(body: OneText) -> Response:
        """The graph of one text, as JSON and in UNL notation."""
        with turn:
            found = scorer.enconverter.convert(body.text)
            return _json({"graph": unlgraph.to_dict(found), "unl": str(found)})

    @app.post("/api/compare")
    def compare(body: TwoTexts) -> Response:
        """The score of two texts, with the verdict, conflicts, alignment and contributions."""
        with turn:
            return _json(scorer.compare(body.first, body.second).to_dict())

    @app.post("/api/score")
    def score(body: Pairs) -> Response:
        """One result for each pair, in order."""
        with turn, processes() as count:
            if body.explain:
                return _json({"results": list(scorer.map_comparisons(Comparison.summary, body.pairs, n_jobs=count))})
            return _json({"results": [{"score": each} for each in scorer.score_many(body.pairs, n_jobs=count)]})

    @app.post("/api/picture")
    def draw(body: Picture) -> Response:
        """A picture of one text's graph, or of a comparison."""
        with turn:
            found = inspect(body)
            content = picture(found.graph, body.format) if isinstance(found, Analysis) else found.picture(body.format)
        return Response(content, media_type="image/png" if body.format == "png" else "image/svg+xml")

    @app.post("/view", include_in_schema=False)
    def view(body: View) -> Response:
        with turn:
            return HTMLResponse(pages.result_html(inspect(body)))

    @app.get("/", include_in_schema=False)
    def index() -> Response:
        return FileResponse(_FOLDER / "index.html")

    @app.get("/static/{name}", include_in_schema=False)
    def static(name: str) -> Response:
        return FileResponse(_STATIC[name]) if name in _STATIC else _json({"error": "Not Found"}, 404)

    return app


def _json(content: Any, status: int = 200) -> Response:
    # In ASCII, since JSON can carry half of a surrogate pair and UTF-8 cannot.
    return Response(json.dumps(content), status, media_type="application/json")


def _add_guards(app: FastAPI, hosts: Sequence[str]) -> None:
    @app.exception_handler(UNLError)
    def refuse(request: Request, error: UNLError) -> Response:
        return _json({"error": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    def refuse_shape(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return _json({"error": f"{'.'.join(map(str, first['loc']))}: {first['msg']}."}, 422)

    @app.exception_handler(HTTPException)
    def refuse_request(request: Request, error: HTTPException) -> Response:
        return _json({"error": error.detail}, error.status_code)

    @app.middleware("http")
    async def add_headers(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        response = await answer(request)
        response.headers.update(_HEADERS)
        return response

    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MOST_BYTES)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=list(hosts), www_redirect=False)
