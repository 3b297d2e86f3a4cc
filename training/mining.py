"""Finds pairs of natural sentences that are nearly the same, and has two cross-encoders label them.

Only digests and labels are stored, so the other training steps need neither the cross-encoders nor PyTorch.
"""

import argparse
import hashlib
from pathlib import Path

import numpy as np

from benchmarks.peers import NLI, ROBERTA, run_peer
from enconverter.encoder import shared_encoder
from training.pairs import identity, training_pairs
from training.treebanks import read_treebank
from unlgraph.files import replacing

MINED_FILE = Path(__file__).parent / "data" / "mined.tsv"
_NEIGHBOURS, _LEAST_COSINE = 3, 0.66


def sentences(data: Path) -> dict[str, str]:
    """By digest: those of the scorer's training pairs, and of the English Web Treebank's training split."""
    texts = {text.strip() for pair in training_pairs(data / "pairs") for text in pair[:2]}
    web = read_treebank(data / "annotated/ud-ewt/train.conllu.gz")
    texts |= {each.parse.text for each in web if 5 <= len(each.rows) <= 30}
    return {hashlib.sha256(text.encode()).hexdigest()[:10]: text for text in sorted(texts)}


def read_mined(data: Path) -> list[tuple[str, str, bool]]:
    known = sentences(data)
    rows = (line.split("\t") for line in MINED_FILE.read_text("utf-8").splitlines()[1:])
    return [(known[first], known[second], label == "1") for first, second, label in rows]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.mining", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds annotated/ and pairs/")
    parser.add_argument("peer_python", help="a Python that has sentence-transformers")
    options = parser.parse_args()
    digests, texts = zip(*sentences(options.data).items(), strict=True)
    vectors = shared_encoder().embed_many(texts)
    seen, found = {identity(*pair[:2]) for pair in training_pairs(options.data / "pairs")}, []
    for own, vector in enumerate(vectors):
        cosines = vectors @ vector
        for other in np.argsort(-cosines)[: _NEIGHBOURS + 1]:
            if (
                cosines[other] >= _LEAST_COSINE
                and len(key := identity(texts[own], texts[other])) > 1
                and key not in seen
            ):
                seen.add(key)
                found.append((own, other))
    pairs = [(texts[own], texts[other]) for own, other in found]
    graded, entailed = (run_peer(options.peer_python, "score", model, pairs) for model in (ROBERTA, NLI))
    lines = ["first\tsecond\tsame\n"]
    for (own, other), grade, entailment in zip(found, graded, entailed, strict=True):
        is_same, is_different = grade > 0.85 and entailment > 0.8, grade < 0.8 and entailment < 0.1
        lines += [f"{digests[own]}\t{digests[other]}\t{is_same:d}\n"] if is_same or is_different else []
    with replacing(MINED_FILE) as draft:
        draft.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
