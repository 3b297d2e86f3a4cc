import json
import pickle

import pytest
from helpers import texts
from hypothesis import given

from similarity import Scorer
from unlgraph import UNLError


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("We shipped the crates.", "We shipped the crates to the wrong address."),
        ("Take the tablets.", "Take the tablets with food."),
        ("I love 猫.", "I love 狗."),
        ("Привет", "Пока"),
        ("Great job 👍", "Great job 👎"),
        ("Great job", "Great job 👎"),
        ("The code is xkcdq.", "The code is zzyvq."),
        ("Stop if x < 5.", "Stop if x > 5."),
        ("I write C++.", "I write C#."),
        ("?", "!"),
        ("The bond is rated AA-.", "The bond is rated AA."),
        ("The output is 5 mW.", "The output is 5 MW."),
        ("Install Python 3.10.", "Install Python 3.1."),
        ("Take 2 pills 3 times a day.", "Take 3 pills 2 times a day."),
        ("Rates rose 2%.", "Rates rose to 2%."),
        ("Only admins can edit posts.", "Admins can only edit posts."),
        ("Bring a pen and a pencil.", "Bring a pen or a pencil."),
        ("He is boring.", "He is bored."),
        ("The book is by Ann.", "The book is about Ann."),
        ("Open the valve. Start the pump. Close the door.", "Start the pump. Open the valve. Close the door."),
        ("", ""),
        (" ", "Hello"),
        ("When does the train leave?", "Where does the train leave?"),
        ("The door is open.", "Is the door open?"),
        ("How do I turn off two-factor authentication?", "How do I turn on two-factor authentication?"),
        ("how to upgrade from basic to pro", "How do I downgrade from Pro to Basic?"),
        ("Hi.", "Thanks."),
        ("Good morning, Ann.", "Good evening, Ann."),
        ("The flight goes to York.", "The flight goes to New York."),
        ("She was born in Mexico.", "She was born in Mexico City."),
        ("The Galaxy S21 has a good camera.", "The Galaxy S21 FE has a good camera."),
        ("He works for Bank of America.", "He works for America."),
        ("Who was the president of France?", "Who is the president of France?"),
        ("The payer gets a receipt.", "The payee gets a receipt."),
        ("She stopped eating.", "She stopped to eat."),
        ("What is the minimum price of the iPad?", "What is the minimum price of the iPad Mini?"),
        ("Does the iPhone 15 have a USB port?", "Does the iPhone 15 Pro have a USB port?"),
        ("I support Manchester.", "I support Manchester United."),
        ("John Smith signed the lease.", "John Smith Jr. signed the lease."),
        ("John Smith signed the lease.", "John Smith, Sr. signed the lease."),
        ("The delay is 5 ms.", "The delay is 5 mS."),
        ("Use HTTP.", "Use HTTPS."),
    ],
)
def test_these_are_never_equivalent(scorer, first, second):
    comparison = scorer.compare(first, second)
    assert not comparison.equivalent and comparison.equivalence < 0.5 and comparison.reason


@pytest.mark.parametrize(
    ("anchor", "reworded", "also_changed"),
    [
        (
            "Does the landlord pay the deposit?",
            "Is the deposit paid by the landlord?",
            "Is the deposit paid by the tenant?",
        ),
        (
            "Can I switch from the Saver tariff?",
            "Is it possible to switch from the Saver tariff?",
            "Is it possible to switch to the Saver tariff?",
        ),
        ("Can I rent a car?", "Is it possible to hire a car?", "Is it possible to wash a car?"),
        ("How do I cancel my order?", "What is the way to cancel my order?", "What is the way to track my order?"),
        (
            "I was charged but didn't get the item.",
            "I didn't get the item but was charged.",
            "I got the item but wasn't charged.",
        ),
    ],
)
def test_a_rewording_does_not_hide_a_change(scorer, anchor, reworded, also_changed):
    same, changed = scorer.compare_many([(anchor, reworded), (anchor, also_changed)])
    assert same.equivalent and not changed.equivalent


@pytest.mark.parametrize(
    ("first", "second", "is_turned"),
    [
        ("Can I move money out of my savings?", "Is it possible to move money into my savings?", True),
        ("When is the Leeds to York train?", "When does the train to Leeds leave?", True),
        ("We flew from Oslo to Lima.", "We flew to Lima from Oslo.", False),
        ("The printer is not connected to the network.", "The printer is disconnected from the network.", False),
        ("He died due to a fever.", "He died from a fever.", False),
    ],
)
def test_a_goal_that_becomes_a_source_bars_the_verdict_at_any_threshold(first, second, is_turned):
    assert Scorer(threshold=0).compare(first, second).equivalent != is_turned


def test_the_reason_names_the_replaced_word_in_the_order_given(scorer):
    pair = ("How do I cancel my order?", "What is the way to track my order?")
    assert scorer.compare(*pair).reason == '"cancel" in the first text may not mean "track" in the second.'
    assert scorer.compare(*pair[::-1]).reason == '"track" in the first text may not mean "cancel" in the second.'


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("Obama", "Barack Obama"),
        ("New York", "New York City"),
        ("Britain", "Great Britain"),
        ("Apple", "Apple Inc."),
        ("Chile", "the Republic of Chile"),
    ],
)
def test_a_longer_name_may_be_the_same_thing(scorer, short, long):
    assert scorer.compare(f"We wrote about {short} on Monday.", f"We wrote about {long} on Monday.").equivalent


@pytest.mark.parametrize(
    "typed",
    ["is the x200 waterproof", "Hi there. Is the X200 waterproof? Thank you.", "Good morning, is the X200 waterproof?"],
)
def test_a_question_is_the_same_as_people_type_it(scorer, typed):
    comparison = scorer.compare(typed, "Is the X200 waterproof?")
    assert comparison.equivalent and "waterproof" in comparison.to_html()


def test_a_generation_in_small_letters_or_a_rank_is_no_other_person(scorer):
    reason = scorer.compare("Ann Lee, senior manager, signed.", "Ann Lee, a top manager, signed.").reason
    assert "Lee" not in reason
    assert scorer.compare("John Smith jr signed the lease.", "John Smith Jr signed the lease.").equivalent


def test_a_hyphen_matters_only_where_it_makes_another_word(scorer):
    assert scorer.compare("The ticket is non-refundable.", "The ticket is nonrefundable.").equivalent
    assert scorer.compare("Can I pre-order the game?", "Can I preorder the game?").equivalent
    assert not scorer.compare("We built a co-op.", "We built a coop.").equivalent
    assert not scorer.compare("We must re-cover the sofa.", "We must recover the sofa.").equivalent


@pytest.mark.parametrize(("typed", "proper"), [("wifi", "Wi-Fi"), ("ipad", "iPad")])
def test_a_name_typed_in_small_letters_is_the_same_name(scorer, typed, proper):
    assert scorer.compare(f"Why is my {typed} so slow?", f"Why is my {proper} so slow?").equivalent


def test_equal_graphs_score_near_five(scorer):
    pairs = [
        ("She gave him the book.", "She gave the book to him."),
        ("They made a decision to leave.", "They decided to leave."),
    ]
    assert all(each.score > 4.8 and each.equivalent for each in scorer.compare_many(pairs))


def test_every_model_gives_the_same_verdict(scorer):
    pairs = [("Ann met Bob.", "Bob met Ann."), ("Ann sued Bob.", "Bob sued Ann.")]
    for name in ("cfilt", "inaoe-baseline"):
        for own, default in zip(Scorer.load(name).compare_many(pairs), scorer.compare_many(pairs), strict=True):
            assert (own.equivalence, own.equivalent, own.conflicts) == (
                default.equivalence,
                default.equivalent,
                default.conflicts,
            )


def test_the_threshold_moves_the_verdict_but_never_past_a_conflict():
    assert not Scorer(threshold=0.999).compare("Ann met Bob.", "Bob met Ann.").equivalent
    assert Scorer(threshold=0).compare("Take the tablets.", "Take the tablets with food.").equivalent
    assert not Scorer(threshold=0).compare("Ann sued Bob.", "Bob sued Ann.").equivalent
    with pytest.raises(UNLError, match="from 0 to 1"):
        Scorer(threshold=4)


@given(texts, texts)
def test_a_comparison_is_whole_and_mirrors(scorer, first, second):
    forward, backward = scorer.compare_many([(first, second), (second, first)])
    assert (forward.equivalence, forward.equivalent) == (backward.equivalence, backward.equivalent)
    assert 0 <= forward.equivalence <= 1 and not (forward.conflicts and (forward.equivalent or forward.score >= 3.5))
    assert forward.coverage == pytest.approx(backward.coverage[::-1])
    assert [(c.first_spans, c.second_spans) for c in forward.conflicts] == [
        (c.second_spans, c.first_spans) for c in backward.conflicts
    ]
    for side, graph in enumerate((forward.first.graph, forward.second.graph)):
        aligned = [pair[side].node for pair in forward.alignment.words if pair[side]]
        assert sorted(aligned) == [node for node, kind in graph.nodes(data="kind") if kind != "scope"]
        assert {pair[side] for pair in forward.alignment.relations} - {None} == set(graph.triples())
    assert pickle.loads(pickle.dumps(forward)) == forward
    assert json.loads(json.dumps(forward.to_dict(), allow_nan=False))["reason"] == forward.reason
