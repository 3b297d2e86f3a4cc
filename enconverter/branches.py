"""A dependency tree that can be rearranged."""

from bisect import insort
from collections.abc import Iterator
from operator import attrgetter
from typing import Self

BY_INDEX = attrgetter("index")


class Branch:
    """A word with its head, the label of that link, and its dependents in text order."""

    def __init__(self, index: int, form: str, lemma: str, upos: str, tag: str, label: str) -> None:
        self.index = index
        self.form = form
        self.lemma = lemma
        self.upos = upos
        self.tag = tag
        self.label = label
        self.head: Self | None = None
        self.children: list[Self] = []

    def __repr__(self) -> str:
        return f"<{self.label} {self.form}>"

    def child(self, *labels: str) -> Self | None:
        for child in self.children:
            if child.label in labels:
                return child
        return None

    def all(self, *labels: str) -> list[Self]:
        return [child for child in self.children if child.label in labels]

    def is_under(self, *others: Self) -> bool:
        above = self.head
        while above and above not in others:
            above = above.head
        return above is not None

    def attach(self, head: Self | None, label: str) -> None:
        if self.head:
            self.head.children.remove(self)
        self.head, self.label = head, label
        if head:
            insort(head.children, self, key=BY_INDEX)

    def take_place_of(self, old: Self) -> None:
        """Take over the head and label of `old`, which is left without a head."""
        head, label = old.head, old.label
        old.attach(None, label)
        self.attach(head, label)

    def adopt_children(self, other: Self) -> None:
        for child in list(other.children):
            child.attach(self, child.label)

    def descend(self) -> Iterator[Self]:
        """This word and all below it, heads first."""
        waiting = [self]
        while waiting:
            word = waiting.pop()
            yield word
            waiting += reversed(word.children)
