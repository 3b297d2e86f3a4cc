"""Runs a sentence-transformers model on the pairs in a JSON file. It imports nothing of unlgraph."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from sentence_transformers import CrossEncoder, SentenceTransformer

BATCH_SIZES = (8, 16, 32, 64, 128)

Pairs = list[list[str]]


def load(name: str) -> Any:
    return (CrossEncoder if name.startswith("cross-encoder/") else SentenceTransformer)(name, device="cpu")


def score(model: Any, pairs: Pairs, batch_size: int = 32) -> list[float]:
    """A cosine, a cross-encoder's score, or the probability of entailment in the direction where it is smaller."""
    if isinstance(model, SentenceTransformer):
        texts = list(dict.fromkeys(text for pair in pairs for text in pair))
        vectors = dict(zip(texts, model.encode(texts, batch_size=batch_size, normalize_embeddings=True), strict=True))
        return [float(vectors[first] @ vectors[second]) for first, second in pairs]
    if model.config.num_labels == 1:
        return model.predict(pairs, batch_size=batch_size, convert_to_tensor=True).tolist()
    both_ways = model.predict(
        [*pairs, *(pair[::-1] for pair in pairs)], batch_size=batch_size, apply_softmax=True, convert_to_tensor=True
    )
    return both_ways[:, model.config.label2id["entailment"]].reshape(2, -1).amin(0).tolist()


def best_batch_size(model: Any, pairs: Pairs) -> int:
    score(model, [["The model is warm", "before the clock starts."]] * 8)
    return min(BATCH_SIZES, key=lambda size: _seconds(model, pairs, size))


def single_calls(model: Any, pairs: Pairs) -> list[float]:
    return [_seconds(model, [pair], 2) for pair in pairs]


def _seconds(model: Any, pairs: Pairs, batch_size: int) -> float:
    start = time.perf_counter()
    score(model, pairs, batch_size)
    return time.perf_counter() - start


def quick_score(model: Any, pairs: Pairs) -> list[float]:
    """In order of length, so that a batch needs little padding. It is never timed."""
    order = sorted(range(len(pairs)), key=lambda index: len("".join(pairs[index])))
    scores = dict(zip(order, score(model, [pairs[index] for index in order]), strict=True))
    return [scores[index] for index in range(len(pairs))]


def folder(model: Any, pairs: Pairs) -> str:
    """Where the model's files are."""
    return str(Path(hf_hub_download(model.tokenizer.name_or_path, "config.json", local_files_only=True)).parent)


TASKS: dict[str, Callable[..., object]] = {
    "score": score,
    "quick-score": quick_score,
    "best-batch-size": best_batch_size,
    "single-calls": single_calls,
    "folder": folder,
}

if __name__ == "__main__":
    task, name, path, *batch_size = sys.argv[1:]
    print(json.dumps(TASKS[task](load(name), json.loads(Path(path).read_text("utf-8")), *map(int, batch_size))))
