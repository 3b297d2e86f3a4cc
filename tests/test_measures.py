import pytest
from helpers import hand_built, texts
from hypothesis import given

import similarity
from similarity import TierWeights, sem_sim
from unlgraph import UNLGraph

COOKING, GRILLING = "I am cooking chicken in the house.", "I am grilling chicken in the kitchen."
OF_TEXTS = [getattr(similarity, name) for name in ("jaccard", "ext_jsim", "syn_sim", "ext_syn_sim", "inaoe_baseline")]
OF_TEXTS += [similarity.inaoe_occur, similarity.inaoe_context]


def graph_of(*arcs):
    """A graph as a UNL file would give it: headwords, and no synsets."""
    graph, nodes = UNLGraph(), {}
    for relation, *words in map(str.split, arcs):
        for word in words:
            nodes[word] = nodes[word] if word in nodes else graph.add_word(word)
        if len(words) == 2:
            graph.add_relation(relation, nodes[words[0]], nodes[words[1]])
    return graph


def test_the_papers_example(convert):
    assert similarity.ext_jsim(COOKING, GRILLING) == 1
    assert sem_sim(convert(COOKING), convert(GRILLING)) >= 0.75


def test_jaccard():
    assert similarity.jaccard(COOKING, GRILLING) == 5 / 9


def test_ext_jsim_counts_related_words_and_antonyms():
    # the, soup and be are shared; hot and cold are antonyms; very has no match.
    assert similarity.ext_jsim("The soup is hot.", "The soup is very cold.") == 5 / 6


def test_syn_sim_tiers(enconverter):
    active, swapped, related = enconverter.analyze_many(
        map(
            hand_built,
            [
                "big/JJ/amod/2 dogs=dog/NNS/nsubj/3 cook/VBP/root/0 fish/NN/obj/3",
                "fish/NN/nsubj/2 cook/VBP/root/0 big/JJ/amod/4 dogs=dog/NNS/obj/2",
                "dogs=dog/NNS/nsubj/2 grill/VBP/root/0 paper/NN/obj/2",
            ],
        )
    )
    assert similarity.syn_sim(active, swapped) == (1 + 0.75 + 0.75) / 3
    assert similarity.syn_sim(active, related) == 0
    assert similarity.ext_syn_sim(active, related) == 0.75 / (3 + 2 - 1)


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (["agt cook man", "obj cook onion"], 1),
        (["agt cook man", "plc cook onion"], (1 + 0.75) / 2),
        (["agt grill man"], 0.75 / 2),
        (["obj grill man"], 0.6 / 2),
        (["agt cook man", "agt grill man"], 1 / 3),  # each relation is credited once
        (["obj onion cook"], 0),
        (["word onion"], 1 / 3),  # no relation: the nodes are compared
    ],
)
def test_sem_sim_tiers(other, expected):
    own = graph_of("agt cook man", "obj cook onion")
    assert sem_sim(own, graph_of(*other)) == sem_sim(graph_of(*other), own) == pytest.approx(expected)


def test_tier_weights_are_settings():
    assert sem_sim(graph_of("agt cook man"), graph_of("obj grill man"), TierWeights(related_only=0.2)) == 0.2


def test_sem_sim_joins_synonyms_and_graphs_of_any_origin(convert):
    assert sem_sim(convert("He bought a car."), convert("He purchased an automobile.")) == 1
    assert sem_sim(convert("The boy chased the dog"), graph_of("agt chase boy", "obj chase dog")) == 1
    with pytest.raises(TypeError, match="two graphs"):
        sem_sim(COOKING, GRILLING)


def test_inaoe_baseline_takes_the_smaller_direction():
    # dog, chase, cat against dog, chase, red, ball, dog: 2 of 3 and 3 of 5.
    assert similarity.inaoe_baseline("The dogs chased a cat", "A dog chases red balls and dogs") == 3 / 5


@given(texts, texts)
def test_measures_are_bounded_and_symmetric(enconverter, first, second):
    first, second = enconverter.analyze_many([first, second])
    for measure in [*OF_TEXTS, lambda a, b: sem_sim(a.graph, b.graph)]:
        assert 0 <= measure(first, second) == pytest.approx(measure(second, first))
        assert measure(first, second) <= 1 == measure(first, first)


def test_values_come_from_the_graph(scorer):
    others = ["40 crates were shipped.", "We shipped 400 crates."]
    assert [scorer.compare("We shipped forty crates.", other).measures["same_values"] for other in others] == [1, 0]
