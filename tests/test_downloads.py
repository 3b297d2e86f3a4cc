import hashlib
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from commands import unl_process

from enconverter import ModelError, SpacyParser
from enconverter.models import Download, cached_folder, fetch, parser_model

WEIGHTS = bytes(range(256)) * 2000


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serves the weights at /whole, and hangs up half way at /cut."""
    monkeypatch.setenv("UNLGRAPH_CACHE", str(tmp_path))
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(200 if self.path in ("/whole", "/cut") else 404)
            self.send_header("Content-Length", str(len(WEIGHTS)))
            self.end_headers()
            self.wfile.write(WEIGHTS[:1000] if self.path == "/cut" else WEIGHTS)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as httpd:
        threading.Thread(target=httpd.serve_forever, args=[0.01], daemon=True).start()
        httpd.url, httpd.requests = f"http://127.0.0.1:{httpd.server_port}", requests
        yield httpd
        httpd.shutdown()


def get(url, content=WEIGHTS):
    download = Download("weights", url, len(content), hashlib.sha256(content).hexdigest())
    return cached_folder("model", lambda draft: fetch(download, draft).parent)


def test_concurrent_first_runs_download_once(server):
    with ThreadPoolExecutor(4) as pool:
        folders = set(pool.map(get, [f"{server.url}/whole"] * 4))
    assert [(folder / "weights").read_bytes() for folder in folders] == [WEIGHTS]
    assert server.requests == ["/whole"]


@pytest.mark.parametrize(("path", "content"), [("/cut", WEIGHTS), ("/missing", WEIGHTS), ("/whole", b"other")], ids=len)
def test_a_failed_download_leaves_nothing(server, tmp_path, path, content):
    with pytest.raises(ModelError, match="unl download"):
        get(server.url + path, content)
    assert [entry for entry in tmp_path.iterdir() if entry.is_dir()] == []
    assert (get(f"{server.url}/whole") / "weights").read_bytes() == WEIGHTS


def test_what_a_killed_run_left_is_replaced(server, tmp_path):
    (tmp_path / "model.draft").mkdir()
    (tmp_path / "model.draft" / "half").write_text("x")
    assert [entry.name for entry in get(f"{server.url}/whole").iterdir()] == ["weights"]


def test_with_models_cached_nothing_is_fetched(server, scorer, monkeypatch):
    monkeypatch.undo()
    scorer.score("A dog barks.", "A dog is barking.")
    through_server = dict.fromkeys(["HF_ENDPOINT", "HTTPS_PROXY", "https_proxy"], server.url)
    result = unl_process("compare", "A dog barks.", "A dog is barking.", env=os.environ | through_server)
    assert (result.returncode, result.stderr, server.requests) == (0, "", [])


def test_a_folder_named_like_the_parser_model_is_not_an_installed_one(tmp_path, monkeypatch):
    expected = parser_model()
    (tmp_path / "en_core_web_md").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    assert parser_model() == expected


@pytest.mark.parametrize(("model", "message"), [("no_such_model", "Cannot load"), ("blank:en", "no dependency parser")])
def test_a_wrong_spacy_model_is_not_blamed_on_the_download(model, message):
    with pytest.raises(ModelError, match=message) as caught:
        SpacyParser(model)
    assert "unl download" not in str(caught.value)
