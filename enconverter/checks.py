"""Refuses texts that are too long, and arguments that are not texts."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from enconverter.parse import Parse
from unlgraph import UNLError

MAX_CHARACTERS = 100_000

T = TypeVar("T")


def check_length(text: str, place: str = "The text") -> None:
    if len(text) > MAX_CHARACTERS:
        raise UNLError(f"{place} has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}. Split it into parts.")


def length(text: Any) -> int:
    """Of a string, or of the text of a parse or an analysis."""
    return len(text if isinstance(text, str) else text.text)


def check_text(text: T, place: str, prepared: type) -> T:
    """Accept a string within the limit, or an instance of `prepared`, which stands for one."""
    if not isinstance(text, (str, prepared)):
        raise TypeError(f'{place} is {type(text).__name__}, not a string. Pass "" for a missing text.')
    if isinstance(text, str | Parse):
        check_length(text if isinstance(text, str) else text.text, place)
    return text


def check_batch(items: object, call: str, expected: str) -> None:
    """Refuse what would be misread: a string gives letters, a dictionary its keys and a data frame its headings."""
    is_table = isinstance(items, Mapping) or hasattr(items, "columns")
    if is_table or isinstance(items, str | bytes) or not isinstance(items, Iterable):
        advice = "Pass its values, not its headings." if is_table else "Put it in a list."
        raise TypeError(f"Expected a list of {expected} to {call}, not {type(items).__name__}. {advice}")
