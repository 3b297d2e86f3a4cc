"""Finds pairs of natural sentences that are nearly the same, and has two cross-encoders label them.

Only digests and labels are stored, so the other training steps need neither the cross-encoders nor PyTorch.
"""

import argparse
import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.peers import NLI, ROBERTA, run_peer
from enconverter.encoder import shared_encoder
from training.pairs import identity, training_pairs
from training.treebanks import read_treebank
from unlgraph.files import replacing

MINED_FILE = Path(__file__).parent / "data" / "mined.tsv"
_NEIGHBOURS, _LEAST_COSINE = 3, 0.66
_FEWEST_TOKENS, _MOST_TOKENS = 5, 30
# A pair is kept only if both cross-encoders are sure.
_SAME_GRADE, _SAME_ENTAILMENT = 0.85, 0.8
_DIFFERENT_GRADE, _DIFFERENT_ENTAILMENT = 0.8, 0.1


def sentences(data: Path) -> dict[str, str]:
    """By digest: those of the scorer's training pairs, and of the English Web Treebank's training split."""
    texts = {text.strip() for pair in training_pairs(data / "pairs") for text in pair[:2]}
    web = read_treebank(data / "annotated/ud-ewt/train.conllu.gz")
    texts |= {each.parse.text for each in web if _FEWEST_TOKENS <= len(each.rows) <= _MOST_TOKENS}
    return {hashlib.sha256(text.encode()).hexdigest()[:10]: text for text in sorted(texts)}


def read_mined(data: Path) -> list[tuple[str, str, bool]]:
    known = sentences(data)
    rows = (line.split("\t") for line in MINED_FILE.read_text("utf-8").splitlines()[1:])
    return [(known[first], known[second], label == "1") for first, second, label in rows]


def _near_pairs(texts: Sequence[str], seen: set[frozenset[str]]) -> Iterator[tuple[int, int]]:
    """The numbers of each text and its nearest others. `seen` holds the pairs to pass over, and gains those found."""
    vectors = shared_encoder().embed_many(texts)
    for own, vector in enumerate(vectors):
        cosines = vectors @ vector
        for other in np.argsort(-cosines)[: _NEIGHBOURS + 1]:
            key = identity(texts[own], texts[other])
            if cosines[other] >= _LEAST_COSINE and len(key) > 1 and key not in seen:
                seen.add(key)
                yield own, other


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.mining", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds annotated/ and pairs/")
    parser.add_argument("peer_python", help="a Python that has sentence-transformers")
    options = parser.parse_args()
    digests, texts = zip(*sentences(options.data).items(), strict=True)
    found = list(_near_pairs(texts, {identity(*pair[:2]) for pair in training_pairs(options.data / "pairs")}))
    pairs = [(texts[own], texts[other]) for own, other in found]
    graded, entailed = (run_peer(options.peer_python, "score", model, pairs) for model in (ROBERTA, NLI))
    lines = ["first\tsecond\tsame\n"]
    for (own, other), grade, entailment in zip(found, graded, entailed, strict=True):
        is_same = grade > _SAME_GRADE and entailment > _SAME_ENTAILMENT
        if is_same or (grade < _DIFFERENT_GRADE and entailment < _DIFFERENT_ENTAILMENT):
            lines.append(f"{digests[own]}\t{digests[other]}\t{is_same:d}\n")
    with replacing(MINED_FILE) as draft:
        draft.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
