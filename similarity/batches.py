"""Analyses the texts of many pairs in batches, each distinct text once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set

from enconverter import Analysis, Enconverter
from enconverter.text import check_batch, check_text
from similarity.views import TextView

Text = str | Analysis
TextPair = tuple[Text, Text]

_PAIRS_A_BATCH = 256


def check_texts(first: Text, second: Text) -> None:
    check_text(first, "The first text", Analysis)
    check_text(second, "The second text", Analysis)


def check_pairs(pairs: Iterable[TextPair], call: str) -> list[TextPair]:
    """Refuse bad input before any work is done."""
    check_batch(pairs, call, "pairs of texts")
    checked = []
    for index, pair in enumerate(pairs):
        is_ordered = isinstance(pair, Iterable) and not isinstance(pair, str | bytes | Mapping | Set)
        if not is_ordered or len(texts := tuple(pair)) != 2:
            raise TypeError(f"The item at index {index} is not a pair of texts. Pass [(first, second), ...].")
        for text in texts:
            check_text(text, f"A text of the pair at index {index}", Analysis)
        checked.append((texts[0], texts[1]))
    return checked


def view_pairs(pairs: list[TextPair], enconverter: Enconverter | None) -> Iterator[tuple[TextView, TextView]]:
    """A text's analysis is kept until its last pair, and no longer. With no enconverter, none is made."""
    uses = Counter(text for pair in pairs for text in pair)
    views: dict[Text, TextView] = {}
    for start in range(0, len(pairs), _PAIRS_A_BATCH):
        batch = pairs[start : start + _PAIRS_A_BATCH]
        new = [text for text in dict.fromkeys(text for pair in batch for text in pair) if text not in views]
        strings = [text for text in new if isinstance(text, str)]
        analyses: dict[Text, Analysis] = (
            dict(zip(strings, enconverter.analyze_many(strings), strict=True)) if enconverter else {}
        )
        views.update((text, TextView(analyses.get(text, text))) for text in new)
        for first, second in batch:
            yield views[first], views[second]
            for text in (first, second):
                uses[text] -= 1
                if not uses[text]:
                    del views[text]
