import pytest

CONFLICTS = [
    ("negation", "The door is not open.", "The door is open."),
    ("negation", "We have no tickets left.", "We have tickets left."),
    ("negation", "The pump failed to start.", "The pump started."),
    ("negation", "The route is safe.", "The route is unsafe."),
    ("negation", "The phone is light, but it is not cheap.", "The phone is not light, but it is cheap."),
    ("role", "The tenant sued the landlord.", "The landlord sued the tenant."),
    ("role", "The tenant sued the landlord.", "The tenant was sued by the landlord."),
    ("role", "Can I pay you?", "Can you pay me?"),
    ("role", "Ann is taller than Bob.", "Bob is taller than Ann."),
    ("role", "The road flooded because the drain collapsed.", "The drain collapsed because the road flooded."),
    ("quantity", "We shipped 40 crates.", "We shipped 400 crates."),
    ("quantity", "It takes half an hour.", "It takes 40 minutes."),
    ("quantity", "All of the seats are taken.", "Some of the seats are taken."),
    ("quantity", "Bring at least three copies.", "Bring at most three copies."),
    ("time", "The meeting is at 9 am.", "The meeting is at 9 pm."),
    ("time", "The shop closes on Monday.", "The shop closes on Friday."),
    ("time", "Wash your hands before you eat.", "Wash your hands after you eat."),
    ("time", "She lived in Rome.", "She will live in Rome."),
    ("entity", "Replace part K-21.", "Replace part K-27."),
    ("entity", "Dr. Okafor signed the form.", "Dr. Tanaka signed the form."),
    ("antonym", "The door is open.", "The door is closed."),
    ("antonym", "Prices rose in the spring.", "Prices fell in the spring."),
    ("antonym", "The cat is under the table.", "The cat is on the table."),
    ("modality", "You must sign the form.", "You may sign the form."),
    ("modality", "You must not sign the form.", "You need not sign the form."),
    ("modality", "The plant might close.", "The plant will close."),
    ("condition", "We will go if it rains.", "We will go unless it rains."),
    ("condition", "We will go if it rains.", "We will go even if it rains."),
]
AGREEMENTS = [
    ("Send an e-mail to the U.S. office about 1,000 crates.", "Send an email to the US office about 1000 crates"),
    ("Sit in seat 12A.", "Sit in seat 12A"),
    ("The door is not open.", "The door is closed."),
    ("It takes half an hour.", "It takes 30 minutes."),
    ("The tenant sued the landlord.", "The landlord was sued by the tenant."),
    ("Ann met Bob.", "Bob met Ann."),
    ("We need apples, pears and plums.", "We need plums, apples and pears."),
    ("Dr. Okafor signed the form.", "Okafor signed the form."),
    ("He has no money.", "He does not have any money."),
    ("Ann is taller than Bob.", "Bob is shorter than Ann."),
    ("We will go unless it rains.", "We will go if it does not rain."),
    ("You must sign the form.", "You have to sign the form."),
    ("The meeting is on 3 March.", "The meeting is on March 3rd."),
]


@pytest.mark.parametrize(("kind", "first", "second"), CONFLICTS)
def test_a_conflict_is_named_and_placed(scorer, kind, first, second):
    comparison = scorer.compare(first, second)
    assert {conflict.kind for conflict in comparison.conflicts} == {kind}
    assert comparison.score < 3.5 and not comparison.equivalent
    for conflict in comparison.conflicts:
        assert conflict.first_spans and conflict.second_spans and '"' in conflict.message


@pytest.mark.parametrize(("first", "second"), AGREEMENTS)
def test_what_means_the_same_agrees(scorer, first, second):
    comparison = scorer.compare(first, second)
    assert comparison.equivalent and not comparison.conflicts and comparison.score > 3.5


def test_spans_and_messages_follow_the_order_of_the_texts(scorer):
    plain, negated = "Yes,  the door is open.", "The door is not open."
    for texts, side in (((plain, negated), "second"), ((negated, plain), "first")):
        (conflict,) = scorer.compare(*texts).conflicts
        quoted = [
            [text[slice(*span)] for span in spans]
            for text, spans in zip(texts, (conflict.first_spans, conflict.second_spans), strict=True)
        ]
        assert quoted == [["open"], ["not", "open"]][:: 1 if side == "second" else -1]
        assert conflict.message == f'Only the {side} text negates "open", with "not".'


def test_unrelated_sentences_have_only_a_low_score(scorer):
    unrelated = [
        "Stocks fell 3% on Monday.",
        "My cat is not asleep.",
        "Ann must bake 12 cakes if Bob comes.",
        "It rose.",
    ]
    pairs = [(first, second) for n, first in enumerate(unrelated) for second in unrelated[:n]]
    assert all(not each.conflicts and each.score < 1.5 for each in scorer.compare_many(pairs))


def test_the_last_sentence_of_a_long_text_counts(scorer):
    cities = ["Lyon", "Oslo", "Lima", "Perth", "Hanoi", "Leeds"]
    body = [
        f"The depot in {city} shipped {n + 2} {thing}." for n, city in enumerate(cities) for thing in ("boats", "lamps")
    ]
    text = " ".join([*body, "The manager approved the plan."])
    assert scorer.compare(text, " ".join(["The plan was approved by the manager.", *body])).equivalent
    changed = scorer.compare(text, " ".join([*body, "The manager did not approve the plan."]))
    assert [conflict.kind for conflict in changed.conflicts] == ["negation"] and changed.score < 3.5
    shorter = scorer.compare(text, " ".join(body))
    assert (
        not shorter.equivalent and "manager" in shorter.reason and shorter.coverage.second == 1 > shorter.coverage.first
    )
