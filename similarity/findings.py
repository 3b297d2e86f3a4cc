"""What is found in one pair of passages, each part at most once."""

import textwrap
from functools import cached_property

from enconverter.parse import spell
from similarity.conflicts.candidate import KINDS, Candidate
from similarity.conflicts.judge import LEAST_CONFIDENCE, judge_candidates, packaged_weights, related_candidates
from similarity.matching.concept import Concept
from similarity.matching.links import Link
from similarity.matching.match import Match
from similarity.matching.passage import Passage
from similarity.verdict.bars import find_bar
from similarity.verdict.evidence import verdict_evidence
from similarity.verdict.own_words import OwnWord, own_words
from similarity.verdict.questions import question_difference
from similarity.verdict.trees import OWN_WORDS_FILE, VERDICT_FILE, packaged_trees
from unlgraph.graph import Span

# Keeps a pair with a conflict or a bar well under the default threshold, and such pairs in order.
_DESPITE_OBJECTION = 0.2
_OF_EQUAL_GRAPHS = 0.98
_STYLE = frozenset({"passive", "entry", "topic"})
_LONGEST_QUOTE = 80
_LEAST_SUSPECT = 0.7


class Findings:
    def __init__(self, match: Match, is_displaced: bool) -> None:
        """`is_displaced` says that the passages stand in different places in their texts."""
        self.match = match
        self._is_out_of_order = is_displaced and any(side.passage.depends_on_order for side in match.sides)
        self.is_verbatim = match.first.passage.spelling == match.second.passage.spelling

    @cached_property
    def candidates(self) -> list[Candidate]:
        found = [] if self.is_verbatim else related_candidates(self.match)
        judge_candidates(found, packaged_weights())
        return found

    @cached_property
    def own_words(self) -> list[OwnWord]:
        return own_words(self.match)

    @cached_property
    def suspicions(self) -> list[float]:
        """For each of `own_words`, the probability that it changes the meaning."""
        return packaged_trees(OWN_WORDS_FILE).probabilities([word.evidence for word in self.own_words])

    @property
    def replaced_word(self) -> tuple[Concept, Concept] | None:
        """The likeliest pair of aligned words that change the meaning, if the model suspects both."""
        suspicion = {word.concept: each for word, each in zip(self.own_words, self.suspicions, strict=True)}
        both = {(a, b): min(suspicion.get(a, 0), suspicion.get(b, 0)) for a, b in self.match.pairs}
        return max((pair for pair in both if both[pair] >= _LEAST_SUSPECT), key=both.__getitem__, default=None)

    @cached_property
    def likelihood(self) -> float:
        """Of the same meaning, by the verdict's model alone."""
        evidence = verdict_evidence(self.match, self.candidates, self.suspicions)
        return packaged_trees(VERDICT_FILE).probabilities([evidence])[0]

    @cached_property
    def sureness(self) -> dict[Candidate, float]:
        """A candidate is judged by itself, but cannot be surer than it is that the passages differ at all."""
        return {each: min(each.confidence, 1 - self.likelihood) for each in self.candidates}

    @cached_property
    def conflicts(self) -> list[Candidate]:
        """The confident candidates, surest first. Words that one of them names are not named again."""
        kept = []
        named: set[tuple[int, Span]] = set()
        for candidate in sorted(self.candidates, key=lambda each: -each.confidence):
            own = {(0, span) for span in candidate.first.spans} | {(1, span) for span in candidate.second.spans}
            if self.sureness[candidate] >= LEAST_CONFIDENCE and (own - named):
                kept.append(candidate)
                named |= own
        return kept

    @cached_property
    def confidences(self) -> dict[str, float]:
        """Of the surest candidate of each kind, less those that repeat a surer conflict under another name."""
        surest = dict.fromkeys(KINDS, 0.0)
        for each in [*self.conflicts, *(each for each in self.candidates if self.sureness[each] < LEAST_CONFIDENCE)]:
            surest[each.kind] = max(surest[each.kind], self.sureness[each])
        return surest

    @cached_property
    def bar(self) -> str | None:
        """A sentence that rules out equivalence with no conflict, if there is one."""
        first, second = (side.passage for side in self.match.sides)
        if not (first.tokens and second.tokens):
            return f'Only one text says "{_shortened(first if first.tokens else second)}".'
        if self._is_out_of_order:
            return f'"{_shortened(first)}" stands in another place, where it may mean something else.'
        return find_bar(self.match) or self.other_question

    @cached_property
    def other_question(self) -> str | None:
        return question_difference(self.match)

    @cached_property
    def is_same_graph(self) -> bool:
        """But for voice, the order of lists, and the choice between words for one sense."""
        match = self.match
        relations = [len(side.passage.relations) for side in match.sides]
        return (
            len(match.pairs) == len(match.first.concepts) == len(match.second.concepts)
            and all(
                match.link(a, b) in (Link.SAME, Link.SENSE) and a.attributes ^ b.attributes <= _STYLE
                for a, b in match.pairs
            )
            and sum(own.label == other.label for own, other in match.relation_pairs) == max(relations)
        )

    @cached_property
    def equivalence(self) -> float:
        if not all(side.passage.tokens for side in self.match.sides):
            return 0.0
        if self.is_verbatim and not self._is_out_of_order:
            return 1.0
        probability = self.likelihood
        if self.conflicts or self.bar:
            return probability * _DESPITE_OBJECTION
        is_equal = self.is_same_graph or self._differs_in_opening_capital
        return max(probability, _OF_EQUAL_GRAPHS) if is_equal else probability

    @property
    def _differs_in_opening_capital(self) -> bool:
        """As after a greeting, which can also have changed the parse."""
        first, second = (side.passage.spelling for side in self.match.sides)
        return first[0].lower() == second[0].lower() and first[1:] == second[1:]


def _shortened(passage: Passage) -> str:
    return textwrap.shorten(spell(passage.tokens), _LONGEST_QUOTE, placeholder="...")
