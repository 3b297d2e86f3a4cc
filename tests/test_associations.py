import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import similarity
from similarity import Associations
from similarity.associations import corpus, counting
from similarity.associations.counting import nearest_transition_point
from similarity.stems import split_words, stem_words
from unlgraph import UNLError
from unlgraph.files import read_blocks

# cat 3, milk 3, dog 2, bone 1. Together: cat-milk 2, dog-milk 1, dog-bone 1.
CORPUS = ["Cats and milk", "the cat, the milk", "a cat", "dogs with milk", "dog bones"]


@pytest.fixture(scope="module")
def table():
    return Associations.from_texts(CORPUS, weighting="count")


def test_sws_occur_divides_by_the_rarer_stem(table):
    assert table.occur("cat", "milk") == table.occur("milk", "Cats") == 2 / 3
    assert [table.occur("dog", other) for other in ("milk", "bone", "cat", "dogs", "zebra")] == [1 / 2, 1, 0, 1, 0]
    assert table.occur("zebra", "zebras") == 1


def test_sws_context_on_counts(table):
    # Over (milk, bone): cat is (2, 0) and dog is (1, 1). Over (cat, dog): milk is (2, 1) and bone is (0, 1).
    assert table.context("cat", "dog") == pytest.approx(1 / math.sqrt(2))
    assert table.context("milk", "bone") == pytest.approx(1 / math.sqrt(5))
    assert table.context("cat", "milk") == 0


def test_sws_context_on_pointwise_mutual_information():
    # The counts sum to 8; dog's to 2, milk's to 3 and bone's to 1. Cat has only the dimension milk.
    milk, bone = math.log(1 * 8 / (2 * 3)), math.log(1 * 8 / (2 * 1))
    assert Associations.from_texts(CORPUS).context("cat", "dog") == pytest.approx(milk / math.hypot(milk, bone))


def test_only_the_most_frequent_stems_are_dimensions():
    assert Associations.from_texts(CORPUS, dimensions=3).context("cat", "dog") == pytest.approx(1)


def test_soft_sim_is_the_smaller_mean_of_best_matches(table):
    # Milk earns 2/3 from cat and bone 1 from dog. Back: cat earns 2/3, dog 1 and zebra 0.
    assert similarity.inaoe_occur("milk and bones", "cat, dog, zebra", table) == pytest.approx((2 / 3 + 1) / 3)
    # Cat earns 1/sqrt(2) from dog twice, and milk 1.
    assert similarity.inaoe_context("cat cat milk", "dog milk", table) == pytest.approx((math.sqrt(2) + 1) / 3)


def test_the_window_is_seven_words_each_side_and_stop_words_take_a_place():
    table = Associations.from_texts(["cat" + " the" * 6 + " near far"])
    assert (table.occur("cat", "near"), table.occur("cat", "far")) == (1, 0)
    assert Associations.from_texts(["cat near far"], window=3).occur("cat", "far") == 0


def test_the_transition_point():
    # Six stems occur once, so the point is (sqrt(49) - 1) / 2 = 3.
    frequencies = dict.fromkeys("abcdef", 1) | {"two": 2, "three": 3, "four": 4, "nine": 9}
    assert nearest_transition_point(frequencies, 4) == ["three", "four", "two", "a"]


def test_the_vocabulary_is_the_selected_the_common_and_the_added():
    # One stem occurs once, so the point is 1.
    assert Associations.from_texts(CORPUS, size=1, common=0).counts.stems == ["bone"]
    table = Associations.from_texts(CORPUS, size=1, common=1, vocabulary=["Dogs and zebras"])
    assert table.counts.stems == ["cat", "dog", "bone"]


def test_stemming():
    assert len(set(stem_words(split_words("Syria Syrians syrian")))) == 1
    assert stem_words(split_words("U.S. US mice flown 1,000")) == stem_words(["usa", "usa", "mouse", "fly", "1000"])
    assert Associations.from_texts(CORPUS, stemming=False).occur("cats", "milk") == 1


@given(st.lists(st.lists(st.sampled_from(["cat", "dog", "milk", "bone", "the"]), max_size=20), max_size=5))
def test_counting_in_small_chunks_equals_counting_by_hand(documents):
    documents = [*documents, ["cat"]]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(counting, "_NEIGHBOURS_A_CHUNK", 28)
        patch.setattr(counting, "_WORDS_A_WRITE", 3)
        patch.setattr(corpus, "_PIECE", 9)
        table = Associations.from_texts(map(" ".join, documents), window=5)
    frequency = Counter(word for words in documents for word in words)
    for rank, rarer in enumerate(table.counts.stems):
        windows = [d[max(n - 2, 0) : n + 3] for d in documents for n, word in enumerate(d) if word == rarer]
        for other in table.counts.stems[:rank]:
            assert table.occur(rarer, other) == sum(other in window for window in windows) / frequency[rarer]


def test_nearest(table):
    assert table.nearest("dogs", by="occur") == [("bones", 1), ("milk", 0.5)]
    assert [word for word, _ in table.nearest("milk")] == ["bones"]
    assert "dog" in dict(Associations.load().nearest("cat", 30))
    for word, problem in (("the", "stop word"), ("zebra", "not in the table"), ("two words", "not one word")):
        with pytest.raises(UNLError, match=problem):
            table.nearest(word)


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\n\n"), ("cp1252", "\r")])
def test_files_and_folders_give_the_table_of_their_lines(tmp_path, encoding, end):
    lines = [*CORPUS, "a café in Zürich"]
    (tmp_path / "corpus.txt").write_bytes(end.join(lines).encode(encoding))
    (tmp_path / ".hidden").write_bytes(b"\0")
    assert Associations.from_files(tmp_path).fingerprint == Associations.from_texts(lines).fingerprint
    assert "".join(read_blocks(tmp_path / "corpus.txt", 200)).split() == " ".join(lines).split()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_block_may_end_inside_a_character(tmp_path, encoding):
    text = "a café 猫 " * 50
    (tmp_path / "text").write_text(text, encoding)
    assert all("".join(read_blocks(tmp_path / "text", size)) == text for size in range(100, 120))


def test_a_saved_table_is_the_same_and_any_damage_is_a_clear_error(table, tmp_path):
    path = tmp_path / "table.npz"
    table.save(path)
    whole = path.read_bytes()
    assert Associations.load(path).context("cat", "dog") == table.context("cat", "dog")
    flipped = (whole[:n] + bytes([whole[n] ^ 0x55]) + whole[n + 1 :] for n in range(0, len(whole), 7))
    refused = 0
    for damaged in (b"", b"text", whole[:-30], *flipped):
        path.write_bytes(damaged)
        try:
            assert Associations.load(path).fingerprint == table.fingerprint
        except UNLError as error:
            refused += "table.npz" in str(error)
    assert refused > 100


def test_the_packaged_table_never_changes():
    # Users' saved models name it by this fingerprint.
    assert Associations.load().fingerprint == "fe7d4a5ff7147917"


@pytest.mark.parametrize(
    ("documents", "settings", "problem"),
    [([], {}, "no words"), (["the a"], {}, "stop words"), (CORPUS, {"window": 14}, "odd")],
)
def test_bad_input(documents, settings, problem):
    with pytest.raises(UNLError, match=problem):
        Associations.from_texts(documents, **settings)
