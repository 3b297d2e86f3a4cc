import itertools
import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pygraphviz
import pytest
from graph_samples import graphs
from helpers import texts
from hypothesis import given, settings
from svg import HOSTILE, SVG, shapes_in, words_in

from similarity import plot_scores
from unlgraph import UNLError, UNLGraph
from unlgraph.drawing import draw, picture, to_dot

LONG = (
    "Although the committee had promised in March that it would publish the report and answer every question, the "
    "minister, who was travelling in Kenya with two advisers, told journalists that nobody could read it unless the "
    "court gave its permission first."
)


def test_scopes_are_boxes_and_the_entry_is_marked(convert):
    graph = convert("Ana said that the dogs barked.")
    diagram = pygraphviz.AGraph(string=to_dot(graph))
    (box,) = diagram.subgraphs()
    assert {graph.nodes[int(name[1:])]["headword"] for name in box} == {"dog", "bark"}
    assert {"say", "@entry @past", "@def @pl"} <= set(words_in(picture(graph)))


def test_nothing_overlaps_in_a_long_sentence(convert):
    layout = json.loads(pygraphviz.AGraph(string=to_dot(convert(LONG))).draw(format="json0", prog="dot"))
    boxes = [
        (*map(float, each["pos"].split(",")), 36 * float(each["width"]), 36 * float(each["height"]))
        for each in layout["objects"]
        if "pos" in each
    ]
    assert len(boxes) > 20
    boxes += [(*map(float, each["lp"].split(",")), 9, 5) for each in layout["edges"]]
    for (x, y, width, height), (x2, y2, width2, height2) in itertools.combinations(boxes, 2):
        assert abs(x - x2) >= width + width2 or abs(y - y2) >= height + height2


def test_text_stays_text():
    graph = UNLGraph()
    graph.add_relation("<a>", graph.add_word(HOSTILE, ['"><i>'], ["</font>"]), graph.add_word("\x1b[2J\x00"))
    svg = picture(graph)
    assert b"<script" not in svg and b"\x1b" not in svg
    assert {*HOSTILE.split(), '"><i>', "@</font>", "<a>"} <= set(" ".join(words_in(svg)).split())
    assert len(pygraphviz.AGraph(string=to_dot(graph))) == 2


@settings(max_examples=20)
@given(texts, texts)
def test_any_comparison_can_be_drawn(scorer, first, second):
    comparison = scorer.compare(first, second)
    nodes = [group for group in shapes_in(comparison.picture(), "g") if group.get("class") == "node"]
    assert len(nodes) == sum(bool(word) for pair in comparison.alignment.words for word in pair[:2])
    assert comparison.to_html().encode()


@settings(max_examples=30)
@given(graphs())
def test_any_graph_can_be_drawn_valid_or_not(graph):
    assert ElementTree.fromstring(picture(graph)).tag == f"{SVG}svg"


def test_a_comparison_differs_by_more_than_colour(scorer):
    comparison = scorer.compare(
        "The nurse gave the boy 5 ml of syrup.", "The nurse gave the child 50 ml of cough syrup."
    )
    assert {"= nurse", "≈ boy", "≠ 50", "+ cough"} <= set(words_in(comparison._repr_svg_()))


def test_files_and_limits(convert, scorer, tmp_path):
    draw(convert("It rains."), tmp_path / "graph.PNG")
    scorer.compare(HOSTILE, "It rains.").save(tmp_path / "report.html")
    plot_scores({"$x^$": ([1, 2, 4], [0, 3, 5]), "binary": ([0.1, 0.9], [0, 1])}, tmp_path / "plot.png")
    assert all((tmp_path / name).read_bytes().startswith(b"\x89PNG") for name in ("graph.PNG", "plot.png"))
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("<script") == 1 and not re.search(r'(src|href)="(?!data:)', page)
    large = UNLGraph()
    for number in range(601):
        large.add_word(str(number))
    assert large._repr_svg_() is None
    for graph, name, problem in (
        (large, "large.svg", "limit is 600"),
        (convert("It rains."), "graph.gif", "must end in .svg or .png"),
    ):
        with pytest.raises(UNLError, match=problem):
            draw(graph, tmp_path / name)
        assert not (tmp_path / name).exists()
    with pytest.raises(UNLError, match="svg or png, not 'gif'"):
        picture(UNLGraph(), "gif")
    with pytest.raises(UNLError, match=r"must end in \.html, \.htm, \.svg or \.png"):
        scorer.compare("It rains.", "It snows.").save(tmp_path / "report.pdf")


def test_the_packaged_font_is_enough(tmp_path):
    # Fonts are loaded once a process. Without one, every letter is a box of the same width.
    script = """
import pygraphviz
from unlgraph.drawing import rendering

rendering._FONT_FOLDERS = rendering._FONT_FOLDERS[:1]
for label in ("i" * 20, "W" * 20, f"<<b>{'W' * 20}</b>>"):
    png = rendering.render(pygraphviz.AGraph(label=label, fontname="DejaVu Sans"), "png")
    print(int.from_bytes(png[16:20]))
"""
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, check=True)
    narrow, wide, bold = map(int, result.stdout.split())
    assert 2 * narrow < wide < bold
