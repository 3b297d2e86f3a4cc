"""Units of measure: their spellings, and their size in a base unit."""

from typing import NamedTuple

from enconverter.numbers import plain
from unlgraph import Amount


class Unit(NamedTuple):
    name: str
    synset: str
    size: float
    base: str

    def amount(self, number: float) -> Amount:
        return Amount(plain(number * self.size), self.base)


# base unit -> (WordNet synset, size in the base unit, spellings with the headword first).
# Months and years have no fixed length in seconds, and currencies no fixed rate.
_TABLE: dict[str, list[tuple[str, float, str]]] = {
    "second": [
        ("millisecond.n.01", 0.001, "millisecond ms"),
        ("second.n.01", 1, "second sec"),
        ("minute.n.01", 60, "minute min"),
        ("hour.n.01", 3600, "hour hr h"),
        ("day.n.01", 86_400, "day"),
        ("week.n.01", 604_800, "week wk"),
        ("fortnight.n.01", 1_209_600, "fortnight"),
    ],
    "month": [
        ("month.n.02", 1, "month"),
        ("year.n.01", 12, "year yr"),
        ("decade.n.01", 120, "decade"),
        ("century.n.01", 1200, "century centuries"),
    ],
    "metre": [
        ("millimeter.n.01", 0.001, "millimetre millimeter mm"),
        ("centimeter.n.01", 0.01, "centimetre centimeter cm"),
        ("meter.n.01", 1, "metre meter m"),
        ("kilometer.n.01", 1000, "kilometre kilometer km"),
        ("inch.n.01", 0.0254, "inch inches"),
        ("foot.n.02", 0.3048, "foot feet ft"),
        ("yard.n.01", 0.9144, "yard yd"),
        ("mile.n.01", 1609.344, "mile mi"),
    ],
    "gram": [
        ("microgram.n.01", 1e-6, "microgram mcg"),
        ("milligram.n.01", 0.001, "milligram mg"),
        ("gram.n.01", 1, "gram g"),
        ("kilogram.n.01", 1000, "kilogram kilo kg"),
        ("metric_ton.n.01", 1e6, "tonne"),
        ("ounce.n.02", 28.349523125, "ounce oz"),
    ],
    "litre": [("milliliter.n.01", 0.001, "millilitre milliliter ml"), ("liter.n.01", 1, "litre liter l")],
    "byte": [
        ("byte.n.01", 1, "byte"),
        ("kilobyte.n.02", 1e3, "kilobyte kb"),
        ("megabyte.n.02", 1e6, "megabyte mb"),
        ("gigabyte.n.02", 1e9, "gigabyte gb"),
        ("terabyte.n.02", 1e12, "terabyte tb"),
    ],
    "watt": [("watt.n.01", 1, "watt"), ("kilowatt.n.01", 1000, "kilowatt kw")],
    "volt": [("volt.n.01", 1, "volt")],
    "dollar": [("dollar.n.01", 1, "dollar $ us$ usd buck"), ("cent.n.01", 0.01, "cent ¢")],
    "euro": [("euro.n.01", 1, "euro € eur")],
    # The word "pound" is money or weight, so it converts to nothing.
    "pound": [("british_pound.n.01", 1, "pound £ gbp"), ("pound.n.01", 1, "pound lb")],
    "yen": [("yen.n.02", 1, "yen ¥ jpy")],
    "rupee": [("indian_rupee.n.01", 1, "rupee ₹ inr")],
    "percent": [("percentage.n.01", 1, "percent % pct per_cent")],
    "degree": [("degree.n.06", 1, "degree °")],
    "gallon": [("gallon.n.01", 1, "gallon gal"), ("pint.n.03", 0.125, "pint")],
    "ton": [("short_ton.n.01", 1, "ton")],
    "acre": [("acre.n.01", 1, "acre")],
    "mph": [("miles_per_hour.n.01", 1, "mph")],
}
UNITS = {
    spelling + plural: Unit(spellings.split()[0], synset, size, base)
    for base, rows in _TABLE.items()
    for synset, size, spellings in rows
    for spelling in spellings.split()
    for plural in (("", "s") if len(spelling) > 1 else ("",))
}
CURRENCY_SIGNS = ("$", "us$", "€", "£", "¥", "₹", "usd", "eur", "gbp")
