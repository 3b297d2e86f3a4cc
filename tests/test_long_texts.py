import subprocess
import sys

import pytest
from helpers import many_pairs, word_salad
from hypothesis import given, settings

from enconverter import MAX_CHARACTERS
from enconverter.run_ons import MOST_TOKENS
from similarity import blocks
from unlgraph import UNLError

SENTENCES = [first for first, _ in many_pairs(920)]
SAID, DENIED = "The bridge is safe.", "The bridge is not safe."


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")
def test_texts_of_50000_characters_compare_within_2_gb_to_their_last_word():
    text = " ".join(SENTENCES)
    assert len(text) > 50_000
    program = (
        "import sys; from similarity import Scorer; text = sys.stdin.read()\n"
        f"found = Scorer().compare(text + ' {SAID}', text + ' {DENIED}')\n"
        "print(found.equivalent, *(each.kind for each in found.conflicts))\n"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    verdict, peak = subprocess.check_output([sys.executable, "-c", program], input=text, text=True).splitlines()
    assert verdict == "False negation"
    assert int(peak) < 2_000_000


def test_the_last_sentence_counts_as_much_as_the_first(scorer):
    text = " ".join(SENTENCES[:40])
    early = scorer.compare(f"{SAID} {text}", f"{DENIED} {text}")
    late = scorer.compare(f"{text} {SAID}", f"{text} {DENIED}")
    assert not early.equivalent and not late.equivalent
    assert early.score == pytest.approx(late.score, abs=0.02)


def test_5000_words_with_no_punctuation_lose_none(scorer):
    text = " and ".join(SENTENCES[:460]).replace(".", "").lower()
    assert len(text.split()) > 5000
    found = scorer.compare(f"{text} of 2019", f"{text} of 2020")
    assert [token.text for token in found.first.parse.tokens] == [*text.split(), "of", "2019"]
    assert max(map(len, found.first.parse.sentences)) <= MOST_TOKENS
    assert not found.equivalent and "2020" in found.reason


@settings(max_examples=8)
@given(word_salad)
def test_the_pieces_of_a_run_on_are_trees(enconverter, words):
    for tokens in enconverter.analyze(" and ".join([words] * (900 // len(words.split())))).parse.sentences:
        assert [token.head for token in tokens].count(-1) == 1
        assert all(-1 <= token.head < len(tokens) for token in tokens)


def test_an_endless_row_of_marks_is_one_token(enconverter):
    assert [token.text for token in enconverter.analyze("Look " + "([" * 30_000).parse.tokens] == [
        "Look",
        "([" * 30_000,
    ]


def test_comparing_stretch_by_stretch_finds_the_same_change(scorer, monkeypatch):
    text = " ".join(SENTENCES[:30])
    whole = scorer.compare(f"{text} {SAID}", f"{text} {DENIED}")
    monkeypatch.setattr(blocks, "_MOST_CELLS", 100)
    assert len(blocks.diagonal_blocks(31, 31)) == 4
    parted = scorer.compare(f"{text} {SAID}", f"{text} {DENIED}")
    assert parted.conflicts == whole.conflicts and parted.score == pytest.approx(whole.score, abs=0.01)


def test_a_text_past_the_limit_is_refused_before_any_work(scorer):
    with pytest.raises(UNLError, match=r"index 1 has 100,001 characters; the limit is 100,000"):
        scorer.score_many([("a", "b"), ("a", "b" * (MAX_CHARACTERS + 1))])
