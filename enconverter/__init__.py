"""English text to UNL graphs."""

from enconverter.analysis import Analysis
from enconverter.checks import MAX_CHARACTERS
from enconverter.clauses import Clause
from enconverter.inputs import read_texts
from enconverter.models import ModelError, download_models
from enconverter.parse import Parse, Parser, Token
from enconverter.parsers.conllu import parse_conllu, read_conllu
from enconverter.parsers.spacy import SpacyParser
from enconverter.parsers.stanza import StanzaParser
from enconverter.pipeline import Enconverter

__all__ = [
    "MAX_CHARACTERS",
    "Analysis",
    "Clause",
    "Enconverter",
    "ModelError",
    "Parse",
    "Parser",
    "SpacyParser",
    "StanzaParser",
    "Token",
    "download_models",
    "parse_conllu",
    "read_conllu",
    "read_texts",
]
