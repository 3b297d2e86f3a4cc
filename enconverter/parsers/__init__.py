"""Parser back ends. Each imports its library only when it is made."""

from collections.abc import Callable

from enconverter.parse import Parser
from enconverter.parsers.spacy import SpacyParser
from enconverter.parsers.stanza import StanzaParser

PARSERS: dict[str, Callable[[], Parser]] = {"spacy": SpacyParser, "stanza": StanzaParser}
