"""Bounds the tables that compare every part of one very long text with every part of another."""

import math

_MOST_CELLS = 16_000_000


def diagonal_blocks(rows: int, columns: int) -> list[tuple[slice, slice]]:
    """The whole table or, if that is too large, each stretch of one text beside the same stretch of the other."""
    count = math.ceil(math.sqrt(rows * columns / _MOST_CELLS)) or 1

    def stretch(size: int, number: int) -> slice:
        return slice(size * number // count, size * (number + 1) // count)

    return [(stretch(rows, number), stretch(columns, number)) for number in range(count)]
