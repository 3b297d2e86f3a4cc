"""The rules on hand-built Universal Dependencies trees, where no parser can be at fault."""

import pytest
from helpers import arcs, hand_built, node

from enconverter import Enconverter

RULES = {
    "passive": (
        "Mice=mouse/NNS/nsubj:pass/3 were=be/VBD/aux:pass/3 chased=chase/VBN/root/0 by/IN/case/5 cats=cat/NNS/obl/3",
        {"agt(chase, cat)", "obj(chase, mouse)"},
    ),
    "dative": (
        "She/PRP/nsubj/2 gave=give/VBD/root/0 him/PRP/iobj/2 soup/NN/obj/2",
        {"agt(give, she)", "gol(give, he)", "obj(give, soup)"},
    ),
    "state verb": ("She/PRP/nsubj/2 owns=own/VBZ/root/0 land/NN/obj/2", {"aoj(own, she)", "obj(own, land)"}),
    "happening": ("Ice/NN/nsubj/2 melts=melt/VBZ/root/0", {"obj(melt, ice)"}),
    "copula": ("Soup/NN/nsubj/3 is=be/VBZ/cop/3 cold/JJ/root/0", {"aoj(cold, soup)"}),
    "existential": (
        "There/EX/expl/2 is=be/VBZ/root/0 water/NN/nsubj/2 in/IN/case/5 Paris/NNP/obl/2",
        {"plc(water, Paris)"},
    ),
    "subject control": (
        "She/PRP/nsubj/2 tried=try/VBD/root/0 to/TO/mark/4 swim/VB/xcomp/2",
        {"agt(try, she)", "obj(try, swim)", "agt(swim, she)"},
    ),
    "object control": (
        "She/PRP/nsubj/2 told=tell/VBD/root/0 him/PRP/iobj/2 to/TO/mark/5 swim/VB/xcomp/2",
        {"agt(tell, she)", "gol(tell, he)", "obj(tell, swim)", "agt(swim, he)"},
    ),
    "raising": (
        "She/PRP/nsubj/2 seems=seem/VBZ/root/0 to/TO/mark/4 swim/VB/xcomp/2",
        {"obj(seem, swim)", "agt(swim, she)"},
    ),
    "raising to object": (
        "I/PRP/nsubj/2 want/VBP/root/0 him/PRP/obj/2 to/TO/mark/5 swim/VB/xcomp/2",
        {"aoj(want, i)", "obj(want, swim)", "agt(swim, he)"},
    ),
    "relative pronoun": (
        "men=man/NNS/root/0 who/WP/nsubj/3 swim/VBP/acl:relcl/1",
        {"agt(swim, man)"},
    ),
    "silent gap, two verbs down": (
        "soup/NN/root/0 she/PRP/nsubj/3 hoped=hope/VBD/acl:relcl/1 to/TO/mark/5 eat/VB/xcomp/3",
        {"aoj(hope, she)", "obj(hope, eat)", "agt(eat, she)", "obj(eat, soup)"},
    ),
    "stranded preposition": (
        "knife/NN/root/0 she/PRP/nsubj/3 cut/VBD/acl:relcl/1 bread/NN/obj/3 with/IN/obl/3",
        {"agt(cut, she)", "obj(cut, bread)", "ins(cut, knife)"},
    ),
    "shared subject and object": (
        "She/PRP/nsubj/2 baked=bake/VBD/root/0 and/CC/cc/4 ate=eat/VBD/conj/2 bread/NN/obj/2",
        {"agt(bake, she)", "agt(eat, she)", "obj(bake, bread)", "obj(eat, bread)", "and(eat, bake)"},
    ),
    "a list runs backwards": (
        "tea/NN/root/0 ,/,/punct/3 milk/NN/conj/1 or/CC/cc/5 juice/NN/conj/1",
        {"or(juice, milk)", "or(milk, tea)"},
    ),
    "cleft": (
        "It/PRP/expl/3 was=be/VBD/cop/3 Ann/NNP/root/0 who/WP/nsubj/5 swam=swim/VBD/advcl:relcl/3",
        {"agt(swim, Ann)"},
    ),
    "extraposition": (
        "It/PRP/expl/3 is=be/VBZ/cop/3 clear/JJ/root/0 that/IN/mark/6 she/PRP/nsubj/6 swam=swim/VBD/csubj/3",
        {"aoj(clear, swim)", "agt(swim, she)"},
    ),
    "clause after a copula": (
        "plans=plan/NNS/nsubj:outer/4 are=be/VBP/cop/4 to/TO/mark/4 swim/VB/root/0",
        {"aoj(be, plan)", "obj(be, swim)"},
    ),
    "light verb": (
        "She/PRP/nsubj/2 took=take/VBD/root/0 a/DT/det/5 quick/JJ/amod/5 swim/NN/obj/2",
        {"agt(swim, she)", "man(swim, quickly)"},
    ),
    "comparison": (
        "Ann/NNP/nsubj/3 is=be/VBZ/cop/3 taller=tall/JJR/root/0 than/IN/case/5 Bob/NNP/obl/3",
        {"aoj(tall, Ann)", "man(tall, more)", "bas(more, Bob)"},
    ),
    "measure": (
        "two/CD/nummod/2 cups=cup/NNS/root/0 of/IN/case/4 tea/NN/nmod/2",
        {"qua(tea, cup)", "qua(cup, 2)"},
    ),
    "fixed marker": (
        "She/PRP/nsubj/2 swam=swim/VBD/root/0 because/IN/case/5 of/IN/fixed/3 heat/NN/obl/2",
        {"agt(swim, she)", "rsn(swim, heat)"},
    ),
    "before reverses seq": (
        "Swim/VB/root/0 before/IN/mark/4 you/PRP/nsubj/4 dive/VBP/advcl/1",
        {"agt(swim, you)", "agt(dive, you)", "seq(dive, swim)"},
    ),
}


@pytest.fixture(scope="module")
def by_rules():
    return Enconverter(neighbours=False, crf=False).convert


@pytest.mark.parametrize("name", RULES)
def test_rule(by_rules, name):
    words, expected = RULES[name]
    graph = by_rules(hand_built(words))
    assert arcs(graph) == expected
    assert all(origin.startswith("rule:") for *_, origin in graph.edges(data="origin"))


def test_a_conjunct_shares_auxiliaries_and_negation(by_rules):
    graph = by_rules(
        hand_built("She/PRP/nsubj/4 will/MD/aux/4 not/RB/advmod/4 swim/VB/root/0 or/CC/cc/6 dive/VB/conj/4")
    )
    assert node(graph, "dive")["attributes"] == {"entry", "future", "not"}
    assert "and(dive, swim)" in arcs(graph)
