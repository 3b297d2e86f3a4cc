"""`unl graph` and `unl download`."""

import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option

from unlapp.options import Json, Output, ParserChoice, ParserName
from unlapp.output import emit, json_line

if TYPE_CHECKING:
    from enconverter import Parse


def graph(
    texts: Annotated[list[str] | None, Argument(help="English texts. Each gives one graph.")] = None,
    file: Annotated[
        Path | None, Option("--file", "-f", help="Read one text a line from this file, or CoNLL-U.")
    ] = None,
    clauses: Annotated[bool, Option("--clauses", help="List the simple clauses too.")] = False,
    parser: ParserChoice = ParserName.spacy,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Turn English into UNL. With no text, read standard input as a file."""
    if (texts and file) or (not texts and not file and sys.stdin.isatty()):
        raise BadParameter('Give either a text, as in unl graph "The boy chased the dog", or --file.')
    emit(_graph_lines(_inputs(texts, file), parser, clauses, as_json), output)


def _inputs(texts: list[str] | None, file: Path | None) -> list["str | Parse"]:
    from enconverter import read_texts

    if texts and len(texts) == 1 and (texts[0] == "-" or texts[0].lower().endswith(".conllu")):
        return list(read_texts(texts[0]))
    return list(texts or read_texts(file or "-"))


def _graph_lines(texts: list["str | Parse"], parser: ParserName, clauses: bool, as_json: bool) -> Iterator[str]:
    import unlgraph
    from enconverter import Enconverter
    from enconverter.pipeline import BATCH_SIZE
    from enconverter.progress import progress_bar

    enconverter = Enconverter(parser.value)
    graphs, listed = [], []
    with progress_bar("Converting", len(texts)) as advance:
        for start in range(0, len(texts), BATCH_SIZE):
            for analysis in enconverter.analyze_many(texts[start : start + BATCH_SIZE]):
                graphs.append(analysis.graph)
                listed.append(analysis.clauses)
                advance(1)
    if as_json:
        for graph, own in zip(graphs, listed, strict=True):
            yield json_line(unlgraph.to_dict(graph) | ({"clauses": list(map(asdict, own))} if clauses else {}))
        return
    if clauses:
        yield from (f"; {clause.kind}: {clause.text}" for own in listed for clause in own)
    if notation := unlgraph.dumps(graphs):
        yield notation


def download(parser: ParserChoice = ParserName.spacy) -> None:
    """Fetch the pretrained models now, so that later runs need no network."""
    from enconverter import StanzaParser, download_models

    places = download_models()
    if parser is ParserName.stanza:
        StanzaParser()
        places.append("Stanza's English models")
    emit((f"Ready: {place}" for place in places), None)
