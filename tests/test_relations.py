import pytest
from helpers import arcs, node

from enconverter import Enconverter
from unlgraph import RELATIONS

EXAMPLES = {
    "agt(dig, badger)": "A badger digs a hole.",
    "and(pepper, salt)": "Add salt and pepper.",
    "aoj(cold, soup)": "The soup is cold.",
    "bas(more, fence)": "He is taller than the fence.",
    "ben(knit, niece)": "She knits a scarf for her niece.",
    "cag(jog, neighbour)": "She jogs with a neighbour.",
    "cao(happy, twin)": "She is happy along with her twin.",
    "cnt(motto, patience)": "We have one motto: patience.",
    "cob(sink, cargo)": "The ship sank with its cargo.",
    "con(cancel, snow)": "We will cancel the match if it snows.",
    "coo(whistle, paint)": "He whistled while he painted the fence.",
    "dur(sleep, flight)": "She slept during the flight.",
    "equ(salt, NaCl)": "Add salt (NaCl) to the water.",
    "fmt(April, June)": "the period from April to June",
    "frm(cheese, Wales)": "Cheese from Wales is expensive.",
    "gol(hand, clerk)": "She handed it to the clerk.",
    "icl(oak, tree)": "An oak is a tree.",
    "ins(stir, spoon)": "She stirred the soup with a spoon.",
    "int(doctor, poet)": "She is both a poet and a doctor.",
    "iof(Danube, river)": "The Danube is a river.",
    "man(knock, softly)": "He knocked softly.",
    "met(learn, imitate)": "Children learn by imitating their parents.",
    "mod(door, main)": "Use the main door.",
    "nam(ship, Aurora)": "The ship Aurora sailed.",
    "obj(peel, potato)": "He peeled a potato.",
    "opl(tap, elbow)": "He tapped her on the elbow.",
    "or(train, bus)": "Take a bus or a train.",
    "per(litre, minute)": "The pump moves 3 litres a minute.",
    "plc(graze, meadow)": "The cows are grazing in a meadow.",
    "plf(sail, Oslo)": "They sailed from Oslo.",
    "plt(sail, Bergen)": "They sailed to Bergen.",
    "pof(lid, jar)": "The lid of the jar is loose.",
    "pos(bicycle, nurse)": "The nurse's bicycle is new.",
    "ptn(haggle, vendor)": "She haggled with a vendor.",
    "pur(save, travel)": "We save money in order to travel.",
    "qua(egg, 6)": "She bought six eggs.",
    "rsn(shiver, fever)": "He shivered because of the fever.",
    "scn(appear, novel)": "The detective appears in a novel.",
    "seq(dry, wash)": "Wash the shirt, then dry it.",
    "shd(safety, 3.1)": "3.1 Safety",
    "src(recover, illness)": "He recovered from the illness.",
    "tim(depart, dawn)": "They departed at dawn.",
    "tmf(wait, 12:00)": "We have waited since noon.",
    "tmt(wait, dusk)": "We waited until dusk.",
    "to(road, coast)": "The road to the coast is closed.",
    "via(fly, Doha)": "She flew via Doha.",
}


def test_every_relation_has_an_example():
    assert {arc.partition("(")[0] for arc in EXAMPLES} == RELATIONS.keys()


@pytest.mark.parametrize("arc", EXAMPLES)
def test_relation_from_raw_text(convert, arc):
    assert arc in arcs(convert(EXAMPLES[arc]))


def test_neighbours_overrule_a_guess(convert):
    text = "Thank you for the flowers."
    assert "pur(thank, flower)" in arcs(Enconverter(neighbours=False).convert(text))
    graph = convert(text)
    assert "rsn(thank, flower)" in arcs(graph)
    assert {data["relation"]: data["origin"] for *_, data in graph.edges(data=True)}["rsn"] == "neighbours"


def test_the_crf_corrects_the_tagger(convert):
    text = "Ordered a pizza."
    assert node(Enconverter(crf=False).convert(text), "order")["attributes"] == {"entry", "passive"}
    assert node(convert(text), "order")["attributes"] == {"entry", "past"}
