import math

import pytest
from helpers import hand_built, texts
from hypothesis import given

from enconverter.lexicon import wordnet
from similarity import MEASURES, Associations, PairMeasures, measure
from similarity.measures import find_measures
from similarity.measures.taxonomy import _counts_at_or_below

FIRST = "the/DT/det/3 big/JJ/amod/3 dogs=dog/NNS/nsubj/4 cook/VBP/root/0 fish/NN/obj/4 ././punct/4"
SECOND = "dogs=dog/NNS/nsubj/2 grill/VBP/root/0 fish/NN/obj/2 on/IN/case/5 paper/NN/obl/2"


def value(name, first, second, **settings):
    return PairMeasures([name], **settings).transform([(first, second)]).item()


@pytest.fixture(scope="module")
def parsed(enconverter):
    return enconverter.analyze_many(map(hand_built, [FIRST, SECOND]))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("ratio_characters", 23 / 24),
        ("ratio_words", 1),
        ("ratio_content_words", 1),
        ("ratio_vocabulary", 1),
        ("ratio_word_length", 18 / 20),
        ("ratio_long_words", 1),
        ("ratio_syllables", 5 / 6),
        ("ratio_lexical_density", 1),
        ("ratio_punctuation", 0),
        ("ratio_clauses", 1),
        ("ratio_tree_height", 1),
        ("ratio_arc_length", (2 + 1 + 1 + 1) / (1 + 1 + 1 + 3)),
        ("aligned_nouns", 2 / 3),
        ("aligned_verbs", 0.75),
        ("aligned_adjectives", 0),
        ("aligned_prepositions", 0),
        ("aligned_numbers", 1),
        ("aligned_content_words", (1 + 1 + 0.75) / 5),
        ("contained_nouns", 1),
        ("contained_content_words", (1 + 1 + 0.75) / 4),
        ("edit_words", 0),  # five replacements; dropping "the big" and adding "on paper" is no cheaper
        ("edit_stems", 1 - 3 / 4),  # drop big, replace cook, add paper
        ("edit_tags", 1 - 3 / 5),  # both nouns stay
        ("common_subsequence", 2 * 2 / 8),
        ("dependency_overlap", 0),
    ],
)
def test_values_worked_out_by_hand(parsed, name, expected):
    assert value(name, *parsed) == pytest.approx(expected)


def test_ratios_of_a_longer_text():
    short, long = "Dogs bark.", "Enormous dogs bark when the dogs hear elephants."
    names = ["words", "content_words", "vocabulary", "lexical_density", "clauses", "long_words"]
    found = PairMeasures([f"ratio_{name}" for name in names]).transform([(short, long)])[0]
    assert found == pytest.approx([2 / 8, 2 / 6, 2 / 7, 6 / 8, 1 / 2, 0])


def test_overlaps_and_levenshtein():
    # " ca", "cat", " cat" are shared; " cat " has 6 runs and " cats " has 9.
    assert value("ngram_overlap", "cat", "Cats") == 3 / (6 + 9 - 3)
    assert value("levenshtein", "Kitten", "sitting") == pytest.approx(1 - 3 / 7)
    assert value("dependency_overlap", "The dog barked.", "A dog barked.") == 1 / 3
    assert value("entity_overlap", "She lives in France.", "She lives in France and Spain.") == 1 / 2


def test_retrieval():
    table = Associations.from_texts(["cat milk", "cat milk", "dog milk", "dog bone"], weighting="count")
    cat, milk, bone = (math.log(9 / count) for count in (2, 3, 1))
    expected = milk**2 / (math.hypot(cat, milk) * math.hypot(bone, milk))
    assert value("tf_idf", "cat milk", "milk bone", associations=table) == pytest.approx(expected)
    # Over (milk, bone, dog): cat retrieves (1, 0, 0), dog (1, 1, 0) / sqrt(2), and bone (0, 0, 1).
    expected = cat / math.sqrt(2) / math.hypot(cat, bone)
    assert value("query_expansion", "cat", "dog bone", associations=table) == pytest.approx(expected)


def test_wordnet_distances(enconverter):
    # Each has one sense. A kilometre and a centimetre are metric linear units, seven synsets below "entity".
    first, second = enconverter.analyze_many(hand_built(f"{word}/NN/root/0") for word in ("kilometer", "centimeter"))
    assert value("wu_palmer", first, second) == pytest.approx(2 * 7 / (8 + 8))
    names = ("kilometer.n.01", "centimeter.n.01", "metric_linear_unit.n.01")
    own, other, shared = (_counts_at_or_below()[wordnet().synset(name)] + 1 for name in names)
    assert shared > own + other > 2
    distance = math.log(shared / own) + math.log(shared / other)
    assert value("jiang_conrath", first, second) == pytest.approx(1 / (1 + distance))


def test_each_group_has_its_members():
    sizes = {"retrieval": 2, "wordnet": 2, "complexity": 12, "pos": 12, "ngram": 1, "edit": 4, "dependency": 1}
    assert {group: len(find_measures(group)) for group in sizes} == sizes
    assert all(each.description for each in MEASURES.values())


@given(texts, texts)
def test_every_measure_is_bounded_and_symmetric(enconverter, first, second):
    first, second = enconverter.analyze_many([first, second])
    forward, backward = PairMeasures().transform([(first, second), (second, first)])
    assert (forward == backward).all() and (abs(forward) <= 1 + 1e-6).all()


def test_adding_a_measure_is_one_function():
    @measure("mine", analysis=False)
    def same_start(pair):
        """1 if both texts start with the same letter."""
        return float(pair.first.text[:1] == pair.second.text[:1])

    try:
        assert value("mine", "apple", "ant") == 1
    finally:
        del MEASURES["same_start"]
