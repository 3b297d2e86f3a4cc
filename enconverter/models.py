"""Fetches the two pretrained models into the user's cache, once."""

import asyncio
import hashlib
import importlib.metadata
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree
from typing import BinaryIO

from filelock import FileLock
from platformdirs import user_cache_path

from enconverter.progress import progress_bar
from unlgraph import UNLError

_PARSER_PACKAGE = "en_core_web_md"
_PARSER_NAME = f"{_PARSER_PACKAGE}-3.8.0"
_ENCODER_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"


class ModelError(UNLError):
    """A pretrained model is missing and could not be fetched, or is damaged."""


@dataclass(frozen=True)
class Download:
    name: str
    url: str
    size: int
    sha256: str


def _cache_folder() -> Path:
    return Path(os.environ.get("UNLGRAPH_CACHE") or user_cache_path("unlgraph"))


def download_models() -> list[str]:
    """Fetch whichever models are missing, and return where each one is."""
    return [str(parser_model()), str(encoder_model())]


def parser_model() -> Path | str:
    """What `spacy.load` takes: the name of the model if it is installed, else its folder in the cache."""
    # spaCy goes by the metadata too. A mere folder of that name can be imported, but not loaded.
    if list(importlib.metadata.distributions(name=_PARSER_PACKAGE)):
        return _PARSER_PACKAGE
    return cached_folder(_PARSER_NAME, _fetch_parser)


def encoder_model() -> Path:
    return cached_folder(f"all-MiniLM-L6-v2-{_ENCODER_REVISION[:8]}", _fetch_encoder)


def cached_folder(name: str, fill: Callable[[Path], Path]) -> Path:
    """The cache's folder `name`. If it is missing, `fill` makes it in a draft folder and says where.

    The folder appears by one rename, so it is whole whenever it exists.
    """
    folder = _cache_folder() / name
    if folder.is_dir():
        return folder
    draft = folder.with_name(f"{name}.draft")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{name}.lock")):
            if not folder.is_dir():
                rmtree(draft, ignore_errors=True)  # left by a run that was killed
                draft.mkdir()
                try:
                    fill(draft).rename(folder)
                finally:
                    rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise ModelError(
            f"The model {name} is not in {folder.parent} and could not be fetched: {error}\n"
            "Run `unl download` with a network connection. UNLGRAPH_CACHE names another cache folder."
        ) from error
    return folder


def damaged(model: Path | str, error: Exception) -> ModelError:
    return ModelError(f"Cannot load the model {model}: {error}\nRemove it and run `unl download`.")


def fetch(download: Download, folder: Path) -> Path:
    """Stream one file into `folder`, and check it against its pinned hash."""
    from rattler import Client
    from rattler.package_streaming import download_to_writer

    path = folder / download.name
    with path.open("wb") as file, progress_bar(f"Downloading {download.name}", download.size) as advance:

        async def stream() -> None:
            await download_to_writer(Client(timeout=600), download.url, _Reporting(file, advance))

        # On a thread of its own, because a notebook already runs an event loop on this one.
        pool = ThreadPoolExecutor(1)
        try:
            pool.submit(asyncio.run, stream()).result()
        except RuntimeError as error:
            raise ConnectionError(error) from error
        finally:
            pool.shutdown(wait=False)
    if hashlib.sha256(path.read_bytes()).hexdigest() != download.sha256:
        raise OSError(f"{download.name} does not match its pinned SHA-256 hash")
    return path


@dataclass
class _Reporting:
    file: BinaryIO
    advance: Callable[[int], None]

    def write(self, chunk: bytes) -> None:
        self.advance(self.file.write(chunk))


def _fetch_parser(draft: Path) -> Path:
    from rattler import Channel
    from rattler.package_streaming import extract

    name = f"spacy-model-{_PARSER_NAME}-pyhd8ed1ab_0.conda"
    url = f"{Channel('conda-forge').base_url.rstrip('/')}/noarch/{name}"
    sha256 = "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c"
    extract(fetch(Download(name, url, 30_413_130, sha256), draft), draft / "package")
    model = draft / "package" / "site-packages" / _PARSER_PACKAGE / _PARSER_NAME
    (model / "vocab" / "strings.json").unlink()  # 9 MB that is never loaded
    return model


def _fetch_encoder(draft: Path) -> Path:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    files = {
        "onnx/model_quantized.onnx": (22_972_370, "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"),
        "tokenizer.json": (711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
    }
    for file, (size, sha256) in files.items():
        url = f"{hub}/Xenova/all-MiniLM-L6-v2/resolve/{_ENCODER_REVISION}/{file}"
        fetch(Download(Path(file).name, url, size, sha256), draft)
    return draft
