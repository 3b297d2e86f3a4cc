"""The normalised values that a node can carry. A number is an int or a float; an identifier is a str."""

from dataclasses import dataclass

MONTHS = tuple("January February March April May June July August September October November December".split())


@dataclass(frozen=True, slots=True)
class Amount:
    """A number of a base unit: half an hour is `Amount(1800, "second")`."""

    number: float
    unit: str

    def __str__(self) -> str:
        return f"{self.number} {self.unit}"


@dataclass(frozen=True, slots=True)
class Date:
    """A calendar date, with `None` for what the text leaves out."""

    year: int | None = None
    month: int | None = None
    day: int | None = None

    def __str__(self) -> str:
        parts = (self.day, self.month and MONTHS[self.month - 1], self.year)
        return " ".join(str(part) for part in parts if part)


@dataclass(frozen=True, slots=True)
class Time:
    """A time on the 24-hour clock. Without "am" or "pm" the hour is as written."""

    hour: int
    minute: int = 0

    def __str__(self) -> str:
        return f"{self.hour:02}:{self.minute:02}"


Value = int | float | str | Amount | Date | Time
