"""Differences in writing that rule out equivalence by themselves, whatever the model would say."""

from similarity.matching.match import Match
from similarity.verdict.directions import other_direction
from similarity.verdict.little_words import other_little_word
from similarity.verdict.longer_names import longer_name
from similarity.verdict.small_print import other_acronym, other_signs, other_version
from similarity.verdict.unknown import unknown_difference

_DIFFERENCES = (other_signs, other_acronym, other_version, other_little_word, other_direction, longer_name)


def find_bar(match: Match) -> str | None:
    """The reason, as a sentence."""
    if unknown := unknown_difference(match):
        return f'The texts differ in "{unknown}", which the models do not know.'
    for find_difference in _DIFFERENCES:
        if found := find_difference(match):
            quoted = [f'"{each}"' for each in dict.fromkeys(found) if each]
            return f"The texts differ in {' and '.join(quoted)}, which can change the meaning."
    return None
