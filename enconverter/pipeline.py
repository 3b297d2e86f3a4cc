"""The enconverter: runs the stages from text to graph."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from operator import attrgetter
from typing import TypeVar

import numpy as np

from enconverter.analysis import Analysis
from enconverter.assembly import assemble
from enconverter.casing import sentence_case
from enconverter.checks import check_batch, check_text, length
from enconverter.clauses import Clause, split_clauses
from enconverter.encoder import DIMENSIONS, Encoding, from_bytes, shared_encoder, to_bytes, unit
from enconverter.jobs import run_job
from enconverter.parse import Parse, Parser, spell
from enconverter.parsers import PARSERS
from enconverter.run_ons import cut_run_ons
from enconverter.stages import STAGES, load_stage
from enconverter.text import tidy
from enconverter.tree import Tree
from unlgraph import UNLError, UNLGraph
from unlgraph.collector import collector_paused

T = TypeVar("T")

_LOADING = threading.Lock()
_PARSING = threading.Lock()  # no back end promises that threads can share it


class Enconverter:
    """Turns English into UNL graphs. Models load on first use and are shared by all instances.

    `parser` is "spacy", "stanza" or a back-end object. With `neighbours` or `crf` off, rules alone give
    relations or attributes. Every call takes a `Parse`, such as `read_conllu` gives, in place of a text.
    """

    def __init__(self, parser: str | Parser = "spacy", *, neighbours: bool = True, crf: bool = True) -> None:
        if isinstance(parser, str):
            if parser not in PARSERS:
                raise UNLError(f"There is no parser {parser!r}. Choose {' or '.join(PARSERS)}.")
        elif not isinstance(parser, Parser):
            raise TypeError('parser must be "spacy", "stanza" or an object with a parse_many method.')
        self._parser = parser
        is_wanted = {"neighbours": neighbours, "crf": crf}
        self._stages = [name for name in STAGES if is_wanted.get(name, True)]

    def convert(self, text: str | Parse) -> UNLGraph:
        """The graph of one text, of one sentence or several."""
        return self.analyze(text).graph

    def convert_many(self, texts: Iterable[str | Parse], *, n_jobs: int = 1) -> list[UNLGraph]:
        """One graph for each text, in order. A large job uses up to `n_jobs` processes; -1 is one a core."""
        return self._each_once(texts, "convert", n_jobs, attrgetter("graph"), UNLGraph.copy)

    def analyze(self, text: str | Parse) -> Analysis:
        """The parse, clauses, vectors and graph of one text."""
        check_text(text, "The text", Parse)
        return self._analyze_batch([text])[0]

    def analyze_many(self, texts: Iterable[str | Parse], *, n_jobs: int = 1) -> list[Analysis]:
        """One analysis for each text, in order."""
        return self._each_once(texts, "analyze", n_jobs, lambda analysis: analysis, _with_own_graph)

    def map_analyses(
        self, function: Callable[[Analysis], T], texts: Iterable[str | Parse], *, n_jobs: int = 1
    ) -> Iterator[T]:
        """`function` of each text's analysis, in order, for a stream of any length. It runs in the workers."""
        return run_job(
            lambda batch: map(function, self._analyze_batch(batch)), _checked(texts, "analyze"), length, n_jobs
        )

    def parse_many(self, texts: Sequence[str | Parse]) -> list[Parse]:
        """Only the parses."""
        tidied = {text: tidy(text) for text in texts if isinstance(text, str)}
        parsed = {"": Parse("", [])}
        if unparsed := list(dict.fromkeys(entry.text for entry in tidied.values() if entry.text)):
            with _PARSING:
                parser = _shared_parser(self._parser) if isinstance(self._parser, str) else self._parser
                parsed.update(zip(unparsed, _parse_recased(parser, unparsed), strict=True))
        return [tidied[text].restore(parsed[tidied[text].text]) if isinstance(text, str) else text for text in texts]

    def _each_once(
        self,
        texts: Iterable[str | Parse],
        call: str,
        n_jobs: int,
        keep: Callable[[Analysis], T],
        copy: Callable[[T], T],
    ) -> list[T]:
        """Analyse each distinct text once. A repeat gets a copy, since graphs can be edited."""
        listed = list(_checked(texts, call))
        keys = [text if isinstance(text, str) else id(text) for text in listed]
        distinct = dict(zip(keys, listed, strict=True))
        results = dict(zip(distinct, self.map_analyses(keep, distinct.values(), n_jobs=n_jobs), strict=True))
        unused = dict(results)
        return [unused.pop(key) if key in unused else copy(results[key]) for key in keys]

    @collector_paused()
    def _analyze_batch(self, texts: Sequence[str | Parse]) -> list[Analysis]:
        parses = self.parse_many(texts)
        sentences = [sentence for parse in parses for sentence in parse.sentences]
        with _LOADING:
            encoder, stages = shared_encoder(), [load_stage(name) for name in self._stages]
        trees = [Tree(sentence) for sentence in sentences]
        for stage in stages:
            stage(trees)
        results = zip(trees, encoder.encode_many(sentences), strict=True)
        return [gather(parse, list(islice(results, len(parse.sentences)))) for parse in parses]


@cache
def _shared_parser(name: str) -> Parser:
    return PARSERS[name]()


def _checked(texts: Iterable[str | Parse], call: str) -> Iterator[str | Parse]:
    check_batch(texts, call, "texts")
    return (check_text(text, f"The text at index {index}", Parse) for index, text in enumerate(texts))


def _parse_recased(parser: Parser, texts: list[str]) -> Iterator[Parse]:
    """The parser sees headlines in sentence case, but tokens keep their own spelling."""
    for text, parse in zip(texts, parser.parse_many([sentence_case(text) for text in texts]), strict=True):
        if parse.text != text:
            restored = [[t._replace(text=text[t.start : t.end]) for t in tokens] for tokens in parse.sentences]
            parse = Parse(text, restored)
        yield cut_run_ons(parse)


def gather(parse: Parse, sentences: Sequence[tuple[Tree, Encoding]]) -> Analysis:
    """The analysis of one text, from the finished tree and the vectors of each sentence."""
    graph = UNLGraph(text=parse.text, sentences=[spell(sentence) for sentence in parse.sentences])
    clauses: list[Clause] = []
    for number, (tree, _) in enumerate(sentences):
        clauses += split_clauses(tree, number, len(clauses))
        assemble(tree, graph, number)
    vectors = np.concatenate([np.zeros((0, DIMENSIONS), np.float32), *(encoding.words for _, encoding in sentences)])
    total = sum((encoding.total for _, encoding in sentences), np.zeros(DIMENSIONS, np.float32))
    # Rounded as they are stored, so that an analysis from an index gives the same results as a fresh one.
    return Analysis(parse, clauses, from_bytes(to_bytes(vectors)), unit(total), graph)


def _with_own_graph(analysis: Analysis) -> Analysis:
    return replace(analysis, graph=analysis.graph.copy())
