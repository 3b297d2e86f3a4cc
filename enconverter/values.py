"""Makes one word, with a normalised value, of each number, date, clock time and identifier."""

import re
from bisect import bisect_right
from itertools import accumulate

from enconverter.dates import MONTH_NUMBERS, find_dates
from enconverter.numbers import CARDINAL, NUMBER_WORDS, ORDINAL, any_of, cardinal, ordinal
from enconverter.parse import spell
from enconverter.tree import Tree, Word, highest_of
from enconverter.units import CURRENCY_SIGNS, UNITS
from enconverter.wordlists import words
from unlgraph import Date, Time, Value

_TRIGGERS = NUMBER_WORDS | MONTH_NUMBERS.keys() | words("noon midday midnight")
_DIGIT_OR_ADDRESS = re.compile(r"[\d@]|://|www\.")
_CARDINAL = re.compile(rf"(?<![\w.]){CARDINAL}(?![\d/])(?![.,]\d)")
_ORDINAL = re.compile(rf"(?<![\w.]){ORDINAL}")
_GLUED_UNIT = re.compile(rf"\d[\d,.]*(?P<unit>{any_of(UNITS)})")
_CHUNK = re.compile(r"#?\w+(?:[-/._@+:]+\w+)*")
# Chunks that hold digits and letters but are phrases: "3-year-old", "mid-1990s", "10-15", "5kg".
_PHRASE = re.compile(rf"{CARDINAL}(?:-[a-z]{{3,}})+|\d[\d.]*(?:-\d{{1,4}})?-?{any_of(UNITS)}|[a-z]+-\d+0s|\d+0s")
_RANGE = re.compile(r"([1-9][\d.]{0,3}|0)-([1-9][\d.]{0,3})")
_YEAR_MARKERS = words("in since by until till before after from to of during between and through for")
_CLOCK_MARKERS = words("at until till")
_LABEL_WORDS = words("no. no . number #")
_YEAR = re.compile(r"1\d{3}|20\d\d")
_CLOCK_HOURS = range(1, 13)


def mark_values(tree: Tree) -> None:
    text = spell(tree.tokens)
    if _DIGIT_OR_ADDRESS.search(text) or any(word.form in _TRIGGERS for word in tree.by_token):
        _Reader(tree, text).read()


class _Reader:
    """Finds values in the text of one sentence. The first to take a token keeps it."""

    def __init__(self, tree: Tree, text: str) -> None:
        self.tree = tree
        # A few letters change length in lower case, which would shift every offset.
        self.lower = "".join(letter.lower()[0] for letter in text)
        self.starts = [0, *accumulate(len(token.text) + token.space_after for token in tree.tokens)]
        self.taken: set[int] = set()
        self._range_starts: list[tuple[Word, int]] = []

    def read(self) -> None:
        for match, value in find_dates(self.lower):
            self._date(match, value)
        for match in _CHUNK.finditer(self.lower):
            if _is_identifier(match[0]):
                self._identifier(match)
        for match in _ORDINAL.finditer(self.lower):
            self._ordinal(match)
        for match in _CARDINAL.finditer(self.lower):
            self._cardinal(match)
        for start, index in self._range_starts:
            self._range(start, self.tree.by_token[index])
        for index, word in enumerate(self.tree.by_token):
            if word.form in MONTH_NUMBERS and word.upos == "PROPN" and word.entity in ("", "DATE"):
                self._take(range(index, index + 1), Date(month=MONTH_NUMBERS[word.form]))

    def _covering(self, match: re.Match[str]) -> range:
        """The tokens that the match touches."""
        return range(bisect_right(self.starts, match.start()) - 1, bisect_right(self.starts, match.end() - 1))

    def _spell(self, indexes: range) -> str:
        return spell([self.tree.tokens[index] for index in indexes])

    def _form(self, index: int) -> str:
        return self.tree.tokens[index].text.lower() if 0 <= index < len(self.tree.tokens) else ""

    def _take(self, indexes: range, value: Value, upos: str = "NOUN") -> Word | None:
        if self.taken.intersection(indexes):
            return None
        self.taken.update(indexes)
        word = self.tree.merge((self.tree.by_token[index] for index in indexes), str(value))
        word.value, word.upos, word.tag = value, upos, "CD"
        if isinstance(value, Date | Time):
            word.category = "noun.time"
        if word.label in ("punct", "det", "case", "mark", "cc", "aux"):
            word.label = "dep"
        return word

    def _date(self, match: re.Match[str], value: Date | Time) -> None:
        indexes = self._covering(match)
        if self._form(indexes[-1]) == ".":
            indexes = indexes[:-1]
        tokens = [self.tree.tokens[index] for index in indexes]
        if not any(token.text in ("may", "march", "mar") and token.upos in ("AUX", "VERB") for token in tokens):
            self._take(indexes, value)

    def _identifier(self, match: re.Match[str]) -> None:
        indexes = self._covering(match)
        written = self._spell(indexes).removeprefix("#")
        is_address = "@" in written or "/" in written or written.startswith("www.")
        if word := self._take(indexes, written if is_address else written.upper(), "PROPN"):
            self._name_with(word, indexes)

    def _ordinal(self, match: re.Match[str]) -> None:
        indexes = self._covering(match)
        last = self.tree.by_token[indexes[-1]]
        is_rank = last.upos == "ADJ" or match[0][0].isdigit() or (indexes[1:] and self._form(indexes[0] - 1) == "the")
        if is_rank and (value := ordinal(match[0])) and (word := self._take(indexes, value, "ADJ")):
            word.attributes.add("ordinal")

    def _cardinal(self, match: re.Match[str]) -> None:
        indexes, written = self._covering(match), match[0]
        whole = self._spell(indexes).lower()  # more than is written, where a token goes on: "5kg", "10-15"
        before, after = self._form(indexes[0] - 1), self._form(indexes[-1] + 1)
        is_money = before in CURRENCY_SIGNS
        if is_money and (after.rstrip(".") == "m" or whole == f"{written}m"):  # "$5m" is millions, not metres
            if whole == written:
                indexes = range(indexes.start, indexes.stop + 1)
            whole = written = f"{written}m"
        if _is_noun_here(written, self.tree.by_token[indexes[0]], before):
            return
        glued = None if is_money else _GLUED_UNIT.fullmatch(whole)
        value = cardinal(written)
        if value is None or not (whole == written or glued or _RANGE.fullmatch(whole)):
            return
        if not (number := self._take(indexes, value, "NUM")):
            return
        if glued:
            self._split_off_unit(number, glued["unit"])
        else:
            self._read_context(number, indexes, written)

    def _split_off_unit(self, word: Word, unit: str) -> None:
        """The one token of "5kg" becomes the unit, with a new word for its number."""
        number = self.tree.add(word.lemma, "NUM", word, "nummod", spelt_by=word)
        number.value = word.value
        word.form, word.upos, word.value = unit, "NOUN", None
        _measure(word, number)

    def _read_context(self, number: Word, indexes: range, written: str) -> None:
        """The words around a number may make it an amount, the start of a range, a year, an hour or a label."""
        if (unit_index := self._unit_index(indexes)) is not None:
            if unit_index not in self.taken:
                _measure(self.tree.by_token[unit_index], number)
        elif self._starts_range(indexes):
            self._range_starts.append((number, indexes.stop + 1))
        elif written.isdigit() or self.tree.tokens[indexes[0]].text.islower():
            self._bare_number(number, indexes, written)

    def _unit_index(self, number: range) -> int | None:
        """Where the unit is, in "$5", "5 miles" and "5-mile"."""
        if self._form(number.start - 1) in CURRENCY_SIGNS:
            return number.start - 1
        after = number.stop + (self._form(number.stop) == "-")
        return after if self._form(after) in UNITS else None

    def _starts_range(self, number: range) -> bool:
        before, link, end = map(self._form, (number.start - 1, number.stop, number.stop + 1))
        return link in ("-", "\u2013", "to") and end[:1].isdigit() and before != "from"

    def _range(self, start: Word, end: Word) -> None:
        """In "5 to 10 days" the start stands for the range, and the end hangs from it."""
        if end.upos != "NUM" or start is end or not (start.head is end or end.head in (start, start.head)):
            return
        link = self.tree.by_token[start.pieces[-1] + 1]
        if end.head is not start:
            start.take_place_of(end)
        end.attach(start, "nmod")
        end.relation = "fmt"
        if link.head in (start, end, start.head):
            start.absorb(link)

    def _bare_number(self, word: Word, indexes: range, written: str) -> None:
        """A number that counts nothing may be a year, an hour or a label."""
        assert word.head
        before = self._form(indexes[0] - 1)
        counts = word.label in ("nummod", "compound") and word.head.index > word.index
        if not counts and written.isdigit() and self._name_with(word, indexes):
            word.value, word.upos = written, "PROPN"
        elif _YEAR.fullmatch(written) and _is_year(word, before, counts):
            word.value, word.upos, word.category = Date(int(written)), "NOUN", "noun.time"
        elif before in _CLOCK_MARKERS and not counts and word.value in _CLOCK_HOURS and not word.all("nmod"):
            word.value, word.upos, word.category = Time(int(word.lemma)), "NOUN", "noun.time"
            word.lemma = str(word.value)

    def _may_be_labelled(self, index: int) -> bool:
        return self.tree.by_token[index].upos in ("NOUN", "PROPN") or self._form(index) == "no"

    def _name_with(self, label: Word, indexes: range) -> bool:
        """In "locker 2041" and "flight number BA12" the noun is the head, whatever the parser chose."""
        at = indexes[0] - 1
        marks = []
        while at > 0 and self._form(at) in _LABEL_WORDS and self._may_be_labelled(at - 1):
            marks.append(self.tree.by_token[at])
            at -= 1
        if at < 0 or at in self.taken:
            return False
        noun = self.tree.by_token[at]
        is_linked = noun.head in (label, *marks) or label.head in (noun, *marks) or bool(marks)
        if noun.upos not in ("NOUN", "PROPN") or noun.tag == "NNS" or not is_linked or noun.entity == "DATE":
            return False
        if noun.lemma in ("year", "age") or noun.form in MONTH_NUMBERS or (label.child("case") and noun.child("case")):
            return False
        highest = highest_of([*marks, label, noun])
        if highest is not noun:
            noun.take_place_of(highest)
        for mark in marks:
            noun.absorb(mark)
        label.attach(noun, "appos")
        noun.adopt_children(label)
        noun.upos, noun.entity, label.relation = "NOUN", "", "nam"
        return True


def _is_noun_here(written: str, first: Word, before: str) -> bool:
    """A number word that counts nothing: "the red one", "no one", "the second half"."""
    if written == "one":
        return first.upos != "NUM" or before == "no"
    return "half" in written and first.label in ("obj", "nsubj", "obl", "nmod") and bool(first.child("det", "amod"))


def _is_year(number: Word, before: str, counts: bool) -> bool:
    if counts:  # "the 1998 elections", but not "1998 people"
        counts_plural = number.head is not None and number.head.tag == "NNS"
        return number.entity == "DATE" and (not counts_plural or before in ("the", "its"))
    if number.entity == "DATE" or before in ("in", "since", "year"):
        return True
    return before in _YEAR_MARKERS and number.entity != "CARDINAL"


def _is_identifier(chunk: str) -> bool:
    if "@" in chunk or "://" in chunk or chunk.startswith("www."):
        return True
    if not any(character.isdigit() for character in chunk):
        return False
    if re.fullmatch(r"0\d\d", chunk):  # may be the end of "1,000"
        return False
    return not (_is_range(chunk) or _CARDINAL.fullmatch(chunk) or _ORDINAL.fullmatch(chunk) or _PHRASE.fullmatch(chunk))


def _is_range(chunk: str) -> bool:
    """The ends of "5-10" and "1914-1918" are about as long as each other, unlike those of "555-1234"."""
    ends = _RANGE.fullmatch(chunk)
    if not ends:
        return False
    low, high = map(len, ends.groups())
    return high <= low or (high == low + 1 and high < 4)


def _measure(unit: Word, number: Word) -> None:
    """Put the unit above its number, as in "40 dollars", and give it their amount."""
    known = UNITS[unit.form]
    if unit.is_verb or not isinstance(number.value, int | float):
        return
    if unit.is_under(number) or (number.head is not unit and unit.form in CURRENCY_SIGNS):  # the number heads "$40"
        unit.take_place_of(number)
        for child in [child for child in number.children if child.label not in ("advmod", "amod", "compound")]:
            child.attach(unit, child.label)
    number.attach(unit, "nummod")
    unit.lemma, unit.upos, unit.value = known.name, "NOUN", known.amount(number.value)
    unit.tag = "NN" if abs(number.value) <= 1 else "NNS"
