import pytest
from helpers import arcs

from unlgraph import Amount, Date, Time

VALUES = {
    "We sold forty chairs.": [40],
    "We sold two hundred and five chairs.": [205],
    "We sold twenty-one chairs.": [21],
    "We sold 1,200 chairs.": [1200],
    "We sold 3.5 million chairs.": [3_500_000],
    "We sold one and a half million chairs.": [1_500_000],
    "We sold a dozen chairs.": [12],
    "We sold 2000 chairs.": [2000],
    "She won her twenty-first race.": [21],
    "She won her 3rd race.": [3],
    "Wait half an hour.": [0.5, Amount(1800, "second")],
    "Wait 30 minutes.": [30, Amount(1800, "second")],
    "We waited for an hour.": [Amount(3600, "second")],
    "We walked 2.5km.": [2.5, Amount(2500, "metre")],
    "Take 500 mg of aspirin.": [500, Amount(0.5, "gram")],
    "It cost $5m.": [5_000_000, Amount(5_000_000, "dollar")],
    "It fell to -5 degrees.": [-5, Amount(-5, "degree")],
    "She left on 3 March.": [Date(None, 3, 3)],
    "She left on March 3rd, 2021.": [Date(2021, 3, 3)],
    "She left on the third of March.": [Date(None, 3, 3)],
    "She left on 2021-03-04.": [Date(2021, 3, 4)],
    "She left on 25/12/2021.": [Date(2021, 12, 25)],
    "She left on 3/4/2021.": ["3/4/2021"],
    "She left in 1984.": [Date(1984)],
    "She left in May.": [Date(month=5)],
    "Only 3 may leave.": [3],
    "She left at 9:30 pm.": [Time(21, 30)],
    "She left at 12 a.m.": [Time(0)],
    "She left at a quarter to ten.": [Time(9, 45)],
    "She left at noon.": [Time(12)],
    "Open locker K-21.": ["K-21"],
    "The part is AB-12-XY.": ["AB-12-XY"],
    "My keys are in locker 2041.": ["2041"],
    "Call 555-1234.": ["555-1234"],
    "Install version 1.2.3.": ["1.2.3"],
    "Mail ann@example.com today.": ["ann@example.com"],
    "No one came.": [],
}


@pytest.mark.parametrize("text", VALUES)
def test_values(convert, text):
    found = [value for _, value in convert(text).nodes(data="value") if value is not None]
    assert sorted(found, key=repr) == sorted(VALUES[text], key=repr)


def test_a_label_names_its_noun(convert):
    assert "nam(locker, 2041)" in arcs(convert("My keys are in locker 2041."))


def test_a_range_hangs_from_its_start(convert):
    assert {"qua(minute, 5)", "fmt(5, 10)"} <= arcs(convert("It takes 5 to 10 minutes."))


def test_a_bound_hangs_from_its_number(convert):
    assert {"qua(crate, 40)", "man(40, more_than)"} <= arcs(convert("We shipped more than 40 crates."))
