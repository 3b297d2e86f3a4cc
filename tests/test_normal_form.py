"""Two ways of saying one thing give one graph, and a change of meaning changes it."""

import pytest

SAME = [
    ("The boy chased the dog", "The dog was chased by the boy"),
    ("The committee has approved the plan.", "The plan has been approved by the committee."),
    ("The mayor will open the bridge on Monday.", "The bridge will be opened by the mayor on Monday."),
    ("Everybody likes the teacher.", "The teacher is liked by everybody."),
    ("A woman is slicing an onion in the kitchen.", "An onion is being sliced by a woman in the kitchen."),
    ("The police did not arrest the thief.", "The thief was not arrested by the police."),
    ("The man poured some oil on the tomatoes.", "Some oil was poured on the tomatoes by the man."),
    ("A man put some cheese on a pizza.", "Some cheese was put on a pizza by a man."),
    ("The woman stared at the man.", "The man was stared at by the woman."),
    ("She gave him the book.", "She gave the book to him."),
    ("Ann sent the manager a letter.", "Ann sent a letter to the manager."),
    ("Ann gave Bob a book.", "Bob was given a book by Ann."),
    ("He bought his daughter a bicycle.", "He bought a bicycle for his daughter."),
    ("The doctor warned the patient.", "The patient was warned by the doctor."),
    ("The ship's captain resigned.", "The captain of the ship resigned."),
    ("The car's engine failed.", "The engine of the car failed."),
    ("I met the president's daughter.", "I met the daughter of the president."),
    ("There is a cat in the garden.", "A cat is in the garden."),
    ("There is a man playing a guitar.", "A man is playing a guitar."),
    ("There is no woman slicing an onion.", "No woman is slicing an onion."),
    ("There are three books on the table.", "Three books are on the table."),
    ("There is a solution.", "A solution exists."),
    ("It was Ann who broke the window.", "Ann broke the window."),
    ("It was the window that Ann broke.", "Ann broke the window."),
    ("It was in Paris that they married.", "They married in Paris."),
    ("What Ann broke was the window.", "Ann broke the window."),
    ("It is obvious that he lied.", "That he lied is obvious."),
    ("It seems that she likes the soup.", "She seems to like the soup."),
    ("She took a walk.", "She walked."),
    ("They made a decision to leave.", "They decided to leave."),
    ("He gave her a kiss.", "He kissed her."),
    ("The police conducted an investigation into the fire.", "The police investigated the fire."),
    ("She turned off the light.", "She turned the light off."),
    ("I bought a car that is red.", "I bought a red car."),
    ("I read the book that she wrote.", "I read the book she wrote."),
    ("We ordered forty chairs.", "We ordered 40 chairs."),
    ("It costs $40.", "It costs forty dollars."),
    ("Prices rose 5%.", "Prices rose five percent."),
    ("She was born on 3 March.", "She was born on March 3rd."),
    ("The train leaves at 9:30 pm.", "The train leaves at 21:30."),
    ("We will go unless it rains.", "We will go if it does not rain."),
    ("She is going to win.", "She will win."),
    ("You have to leave.", "You must leave."),
    ("She is able to swim.", "She can swim."),
    ("I don't know.", "I do not know."),
    ("He can't swim.", "He cannot swim."),
    ("Nobody came.", "No one came."),
    ("We left because of the rain.", "We left due to the rain."),
    ("If it rains, we will stay.", "We will stay if it rains."),
    ("She said that he left.", "She said he left."),
]

DIFFERENT = [
    ("The tenant sued the landlord.", "The landlord sued the tenant."),
    ("The cat is on the table.", "The cat is under the table."),
    ("She came.", "She did not come."),
    ("She smokes.", "She never smokes."),
    ("Somebody came.", "Nobody came."),
    ("Dogs are allowed.", "No dogs are allowed."),
    ("He left with his coat.", "He left without his coat."),
    ("You must pay.", "You may pay."),
    ("You must not pay.", "You do not have to pay."),
    ("All students passed.", "Some students passed."),
    ("Ann is taller than Bob.", "Bob is taller than Ann."),
    ("The hotel is more expensive than the hostel.", "The hotel is less expensive than the hostel."),
    ("We will go if it rains.", "We will go unless it rains."),
    ("We will go if it rains.", "We will go only if it rains."),
    ("He left before she arrived.", "He left after she arrived."),
    ("We shipped 40 crates.", "We shipped 400 crates."),
    ("We shipped 40 crates.", "We shipped more than 40 crates."),
    ("Open locker K-21.", "Open locker K-27."),
    ("She flew from Oslo to Rome.", "She flew from Rome to Oslo."),
    ("They voted for the law.", "They voted against the law."),
    ("Bring tea and cake.", "Bring tea or cake."),
    ("She did not say that he left.", "She said that he did not leave."),
    ("You can pay.", "Can you pay?"),
    ("When did he go?", "Where did he go?"),
    ("She turned the light on.", "She turned the light off."),
]


def without_voice(graph):
    for _, data in graph.nodes(data=True):
        data["attributes"] -= {"passive"}
    return graph


@pytest.mark.parametrize(("first", "second"), SAME)
def test_one_meaning_has_one_graph(convert, first, second):
    own, other = without_voice(convert(first)), without_voice(convert(second))
    assert own == other, f"{own}\n{other}"


@pytest.mark.parametrize(("first", "second"), DIFFERENT)
def test_a_change_of_meaning_changes_the_graph(convert, first, second):
    assert without_voice(convert(first)) != without_voice(convert(second))


def test_instead_of_keeps_both_nouns(convert):
    graph = convert("Take the elevator instead of the stairs.")
    assert {"elevator", "stair"} <= {headword.removesuffix("s") for _, headword in graph.nodes(data="headword")}


def test_the_passive_differs_by_its_attribute_alone(convert):
    active, passive = convert("The boy chased the dog"), convert("The dog was chased by the boy")
    (entry,) = passive.entries()
    assert passive.nodes[entry]["attributes"] == {"entry", "past", "passive"}
    assert active != passive
