"""Times a sentence-transformers model on the pairs in a JSON file. It imports nothing of unlgraph."""

import json
import sys
import time
from pathlib import Path

from sentence_transformers import SentenceTransformer

BATCH_SIZES = (16, 32, 64, 128)


def main(name: str, path: str) -> None:
    pairs = json.loads(Path(path).read_text(encoding="utf-8"))
    model = SentenceTransformer(name, device="cpu")
    model.encode(["The model is warm before the clock starts."] * 8)
    seconds = {}
    for batch_size in BATCH_SIZES:
        start = time.perf_counter()
        texts = list(dict.fromkeys(text for pair in pairs for text in pair))
        vectors = dict(zip(texts, model.encode(texts, batch_size=batch_size, normalize_embeddings=True), strict=True))
        scores = [vectors[first] @ vectors[second] for first, second in pairs]
        seconds[batch_size] = time.perf_counter() - start
    best = min(seconds, key=seconds.__getitem__)
    print(json.dumps({"pairs_a_second": len(scores) / seconds[best], "batch_size": best}))


if __name__ == "__main__":
    main(*sys.argv[1:])
