"""Parser back ends. Each one is imported only when it is asked for."""

from enconverter.parse import Parser
from unlgraph import UNLError

PARSERS = ("spacy", "stanza")


def load_parser(name: str) -> Parser:
    check_parser_name(name)
    if name == "stanza":
        from enconverter.parsers.stanza import StanzaParser

        return StanzaParser()
    from enconverter.parsers.spacy import SpacyParser

    return SpacyParser()


def check_parser_name(name: str) -> None:
    if name not in PARSERS:
        raise UNLError(f"There is no parser {name!r}. Choose {' or '.join(PARSERS)}.")
