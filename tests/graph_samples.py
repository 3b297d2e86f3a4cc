"""Graphs for the tests of notation and formats."""

from hypothesis import strategies as st

from unlgraph import Amount, Date, Time, UNLGraph, loads

AWKWARD = [
    '<b>&amp; "x"</b>]]>',
    "back\\slash\\",
    "\\u0041",
    "a\x00\x1b[31m\x9b\u202e\uffff\ud800",
    "line\r\nbreak\u2028\x85",
    "a, b) :01.@pl ~1 / # ::id ;",
    "{/org} {unl} [/S] [W]",
    "[S:1]",
    "n0",
    "scope",
    "",
]

INNER = "agt(know.@entry, Ana) obj(know, :02.@not) agt:02(bark.@entry, dog)"
NESTED = "agt(say.@entry, Ana) obj(say, :01) " + INNER.replace("t(", "t:01(").replace("j(", "j:01(")
REPORTED = "> Ana said dogs bark.\nagt(say(icl>do).@entry.@past, Ana)\nobj(say, :01)\nagt:01(bark.@entry, dog.@pl)"

_odd = st.sampled_from(AWKWARD) | st.text(max_size=6)
_headwords = st.sampled_from(["cat", "cat", "agt", "00", "102870092", "-1.5"]) | _odd
_constraints = st.lists(st.sampled_from(["icl>thing", "icl>a(b>c,d<e)", "a)(", "a,b", " a"]) | _odd, max_size=2)
_attributes = st.sets(st.sampled_from(["entry", "pl", "begin-soon", "1"]) | _odd, max_size=2)
_values = st.sampled_from([None, 3, 2.5, "A-1", Amount(1.5, "metre"), Date(month=2), Time(9, 30)])


@st.composite
def graphs(draw):
    """Valid or not: entries may be many or none, and scopes may be unused, shared or inside themselves."""
    texts = draw(st.lists(_odd, min_size=1, max_size=2))
    graph = UNLGraph(text=" ".join(texts), sentences=texts)
    for sentence in range(len(texts)):
        nodes = [
            graph.add_word(
                draw(_headwords),
                draw(_constraints),
                draw(_attributes),
                span=draw(st.sampled_from([None, (0, 2)])),
                value=draw(_values),
                sentence=sentence,
            )
            for _ in range(draw(st.integers(1, 4)))
        ]
        scopes = [None]
        for _ in range(draw(st.integers(0, 2))):
            scopes.append(graph.add_scope(draw(st.sampled_from(nodes)), draw(_attributes)))
            nodes.append(scopes[-1])
        node = st.sampled_from(nodes)
        arcs = st.tuples(st.sampled_from(["agt", "or", "part-of"]) | _odd, node, node, st.sampled_from(scopes))
        for label, head, dependent, scope in draw(st.lists(arcs, max_size=6)):
            graph.add_relation(label, head, dependent, scope=scope)
    return graph


def holding(text):
    """A graph with `text` in every place that takes a user's text."""
    graph = UNLGraph(text=text, sentences=[text])
    graph.add_relation("agt", graph.add_word("say", attributes=["entry"]), graph.add_word(text, [text], [text]))
    return graph


def one(source):
    """The only graph in some notation."""
    (graph,) = loads(source)
    return graph
