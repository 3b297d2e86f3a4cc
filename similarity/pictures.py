"""Pictures of a comparison."""

from typing import TYPE_CHECKING, Any

from similarity.alignment import CONFLICTING, MATCHED, RELATED, UNMATCHED
from unlgraph.drawing.diagram import INK, Look, add_graph, new_diagram, text_label, wrapped_label
from unlgraph.graph import Triple

if TYPE_CHECKING:
    from similarity.comparison import Comparison

LOOKS = {
    MATCHED: Look("= ", "#15803d", "#ecfdf3"),
    RELATED: Look("≈ ", "#1d4ed8", "#eff6ff", "dashed", 1.3),
    CONFLICTING: Look("≠ ", "#b91c1c", "#fef2f2", "solid", 2.6),
    UNMATCHED: Look("+ ", "#6b7280", "#ffffff", "dotted", 1.3),
}
SIDES = ("a", "b")
_MOST_CONFLICTS = 5
_TITLE_WIDTH, _TITLE_LINES, _CAPTION_WIDTH = 55, 4, 100


def comparison_diagram(comparison: "Comparison", with_caption: bool = True) -> Any:
    diagram = new_diagram()
    for side, analysis in enumerate((comparison.first, comparison.second)):
        text = wrapped_label(analysis.text, _TITLE_WIDTH, _TITLE_LINES)
        title = f'<<font point-size="12" color="{INK}">{text}</font>>'
        frame = diagram.add_subgraph(
            name=f"cluster_{SIDES[side]}", label=title, labelloc="t", style="rounded", color="#d5dae3", margin=14
        )
        words = ((pair.second if side else pair.first, pair.status) for pair in comparison.alignment.words)
        arcs = ((pair.second if side else pair.first, pair.status) for pair in comparison.alignment.relations)
        node_looks = {word.node: LOOKS[status] for word, status in words if word}
        arc_looks: dict[Triple, Look] = {arc: LOOKS[status] for arc, status in arcs if arc}
        add_graph(diagram, frame, analysis.graph, SIDES[side], node_looks, arc_looks)
    if with_caption:
        diagram.graph_attr.update(label=_caption(comparison), labelloc="b", fontsize=11)
    return diagram


def _caption(comparison: "Comparison") -> str:
    verdict = "equivalent" if comparison.equivalent else "not equivalent"
    rows = [f'<font point-size="14" color="{INK}"><b>{comparison.score:.2f} of 5, {verdict}</b></font>']
    for conflict in comparison.conflicts[:_MOST_CONFLICTS]:
        rows.append(wrapped_label(f"{conflict.kind}: {conflict.message}", _CAPTION_WIDTH))
    legend = (f'<font color="{look.colour}">{text_label(look.sign + status)}</font>' for status, look in LOOKS.items())
    rows.append("     ".join(legend))
    return '<<table border="0" cellpadding="3">' + "".join(f"<tr><td>{row}</td></tr>" for row in rows) + "</table>>"
