"""`unl graph`, `unl convert` and `unl download`."""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option

import unlgraph
from unlapp.options import Jobs, Json, Output, ParserChoice, ParserName
from unlapp.output import check_destination, emit
from unlgraph import UNLGraph
from unlgraph.escaping import one_line
from unlgraph.files import display_name, is_standard_stream
from unlgraph.formats import Format, file_parts, format_of, text_parts

if TYPE_CHECKING:
    from enconverter import Analysis, Parse

FormatChoice = Annotated[
    Format | None,
    Option("--format", help="The format to write. By default, that of the output's extension, or unl."),
]


def graph(
    texts: Annotated[list[str] | None, Argument(help="English texts. Each gives one graph.")] = None,
    file: Annotated[
        Path | None, Option("--file", "-f", help="Read one text a line from this file, or CoNLL-U.")
    ] = None,
    paragraphs: Annotated[bool, Option("--paragraphs", help="In a file, a text runs to the next blank line.")] = False,
    clauses: Annotated[bool, Option("--clauses", help="List the simple clauses too.")] = False,
    parser: ParserChoice = ParserName.spacy,
    jobs: Jobs = -1,
    format: FormatChoice = None,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Turn English into UNL. With no text and no --file, read one text a line from standard input."""
    from enconverter import read_texts

    if (texts and file) or (not texts and not file and sys.stdin.isatty()):
        raise BadParameter('Give either a text, as in unl graph "The boy chased the dog", or --file.')
    format = _chosen_format(format, as_json, output)
    if clauses and format not in (Format.unl, Format.json):
        raise BadParameter(f"--clauses goes with the formats unl and json, not {format}.")
    source = _source_file(texts, file)
    check_destination(output, source)
    graphs = _enconverted(
        list(read_texts(source, paragraphs=paragraphs) if source else texts or ()), parser, clauses, jobs
    )
    if clauses and format is Format.unl:
        emit(_with_clause_comments(graphs), output)
    else:
        _write(graphs, format, output)


def convert(
    file: Annotated[Path, Argument(help="A file of UNL notation or JSON graphs, or - for standard input.")],
    format: FormatChoice = None,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Write a file of graphs in another format, or draw it."""
    format = _chosen_format(format, as_json, output)
    check_destination(output, file)
    if not (graphs := unlgraph.read(file)):
        raise unlgraph.UNLError(f"{display_name(file)} holds no graph.")
    _write(graphs, format, output)


def _chosen_format(format: Format | None, as_json: bool, output: Path | None) -> Format:
    if as_json and format not in (None, Format.json):
        raise BadParameter(f"--json contradicts --format {format}.")
    if format is Format.png and (output is None or is_standard_stream(output)) and sys.stdout.isatty():
        raise BadParameter("A terminal cannot show a PNG. Save it with -o graph.png.")
    try:
        return Format.json if as_json else format or (format_of(output) if output else Format.unl)
    except unlgraph.UNLError as error:
        raise BadParameter(str(error)) from error


def _source_file(texts: list[str] | None, file: Path | None) -> Path | None:
    if not texts:
        return file or Path("-")
    is_file_name = texts[0].lower().endswith(".conllu") or re.fullmatch(r"(?i)\S+\.txt", texts[0])
    return Path(texts[0]) if len(texts) == 1 and (is_standard_stream(texts[0]) or is_file_name) else None


def _enconverted(texts: list["str | Parse"], parser: ParserName, with_clauses: bool, jobs: int) -> Iterator[UNLGraph]:
    from enconverter import Enconverter
    from enconverter.progress import tracked

    def graph_of(analysis: "Analysis") -> UNLGraph:
        if with_clauses:
            analysis.graph.graph["clauses"] = list(map(asdict, analysis.clauses))
        return analysis.graph

    return tracked(Enconverter(parser.value).map_analyses(graph_of, texts, n_jobs=jobs), "Converting", len(texts))


def _with_clause_comments(graphs: Iterator[UNLGraph]) -> Iterator[str]:
    """Each text's clauses stand before its first block."""
    comments: list[str] = []

    def noted(graph: UNLGraph) -> UNLGraph:
        comments.extend(f"; {clause['kind']}: {one_line(clause['text'])}" for clause in graph.graph["clauses"])
        return graph

    for block in text_parts(map(noted, graphs), Format.unl):
        yield from (*comments, block)
        comments.clear()


def _write(graphs: Iterable[UNLGraph], format: Format, output: Path | None) -> None:
    if output and not is_standard_stream(output):
        unlgraph.write(graphs, output, format)
    elif format is Format.png:
        sys.stdout.buffer.writelines(file_parts(graphs, format))
        sys.stdout.buffer.flush()
    else:
        emit(text_parts(graphs, format), None)


def download(parser: ParserChoice = ParserName.spacy) -> None:
    """Fetch the pretrained models now, so that later runs need no network."""
    from enconverter import StanzaParser, download_models

    places = download_models()
    if parser is ParserName.stanza:
        StanzaParser()
        places.append("Stanza's English models")
    emit((f"Ready: {place}" for place in places), None)
