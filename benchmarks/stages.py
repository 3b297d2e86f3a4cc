"""Times each stage, on sentences that the process has not seen."""

import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from benchmarks.report import argument_parser, print_table
from enconverter import Enconverter
from enconverter.encoder import shared_encoder
from enconverter.jobs import batched
from enconverter.pipeline import gather
from enconverter.stages import STAGES, load_stage
from enconverter.tree import Tree
from similarity import read_pairs
from unlgraph.collector import collector_paused

_PARSER, _ENCODER, _WORDING = "parser", "encoder, on the text", "encoder, on the wording"


def time_stages(texts: list[str]) -> dict[str, float]:
    """Milliseconds of CPU a text, all threads counted."""
    spent: dict[str, float] = defaultdict(float)

    @contextmanager
    def timing(name: str) -> Iterator[None]:
        start = time.process_time()
        yield
        spent[name] += (time.process_time() - start) * 1000 / len(texts)

    for batch in batched(texts, len):
        with timing(_PARSER):
            parses = Enconverter().parse_many(batch)
        sentences = [sentence for parse in parses for sentence in parse.sentences]
        with timing(_ENCODER):
            encodings = shared_encoder().encode_many(sentences)
        with timing("trees"):
            trees = [Tree(sentence) for sentence in sentences]
        for name in STAGES:
            with timing(_WORDING if name == "wording" else name):
                load_stage(name)(trees)
        with timing("clauses and graph"):
            results = zip(trees, encodings, strict=True)
            for parse in parses:
                gather(parse, list(islice(results, len(parse.sentences))))
    return spent


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--pairs", type=int, default=1000, help="how many pairs are timed")
    options = parser.parse_args()
    pairs = read_pairs(options.data / "pairs/stsb/train.tsv").pairs
    random.Random(0).shuffle(pairs)
    Enconverter().analyze_many(pairs[-1])
    with collector_paused():
        spent = time_stages(list(dict.fromkeys(text for pair in pairs[: options.pairs] for text in pair)))
    models = sum(spent[name] for name in (_PARSER, _ENCODER, _WORDING))
    rest = sum(spent.values()) - models
    totals = [("parser and encoder", models), ("all other stages", rest), ("their ratio", rest / models)]
    first_pass = models - spent[_WORDING]
    totals.append(("the ratio with the wording among the other stages", (rest + spent[_WORDING]) / first_pass))
    print_table(["Stage", "CPU ms a text"], [*spent.items(), *totals])


if __name__ == "__main__":
    main()
