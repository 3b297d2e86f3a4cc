"""Pictures of a comparison, and of scores against labels."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from similarity.alignment import CONFLICTING, MATCHED, RELATED, UNMATCHED
from similarity.evaluation import are_binary
from unlgraph import UNLError
from unlgraph.drawing.diagram import INK, Look, add_graph, new_diagram, text_label, wrapped_label
from unlgraph.drawing.rendering import FORMATS
from unlgraph.files import StrPath, replacing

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


def comparison_diagram(comparison: "Comparison", with_caption: bool = True) -> Any:
    diagram = new_diagram()
    for side, analysis in enumerate((comparison.first, comparison.second)):
        title = f'<<font point-size="12" color="{INK}">{wrapped_label(analysis.text, 55, 4)}</font>>'
        frame = diagram.add_subgraph(
            name=f"cluster_{SIDES[side]}", label=title, labelloc="t", style="rounded", color="#d5dae3", margin=14
        )
        words = ((pair.second if side else pair.first, pair.status) for pair in comparison.alignment.words)
        arcs = ((pair.second if side else pair.first, pair.status) for pair in comparison.alignment.relations)
        node_looks = {word.node: LOOKS[status] for word, status in words if word}
        add_graph(
            diagram, frame, analysis.graph, SIDES[side], node_looks, {arc: LOOKS[status] for arc, status in arcs if arc}
        )
    if with_caption:
        diagram.graph_attr.update(label=_caption(comparison), labelloc="b", fontsize=11)
    return diagram


def _caption(comparison: "Comparison") -> str:
    verdict = "equivalent" if comparison.equivalent else "not equivalent"
    rows = [f'<font point-size="14" color="{INK}"><b>{comparison.score:.2f} of 5, {verdict}</b></font>']
    rows += [wrapped_label(f"{each.kind}: {each.message}", 100) for each in comparison.conflicts[:_MOST_CONFLICTS]]
    rows.append(
        "     ".join(
            f'<font color="{look.colour}">{text_label(look.sign + status)}</font>' for status, look in LOOKS.items()
        )
    )
    return '<<table border="0" cellpadding="3">' + "".join(f"<tr><td>{row}</td></tr>" for row in rows) + "</table>>"


def check_plot_path(path: StrPath) -> str:
    """The picture's format."""
    if (format := Path(path).suffix.lower().removeprefix(".")) not in FORMATS:
        raise UNLError(f"Cannot draw to {path}: the name must end in .svg or .png.")
    return format


def plot_scores(results: dict[str, tuple[Sequence[float], Sequence[float]]], path: StrPath) -> None:
    """One panel for each title, of its scores against its labels. For labels of 0 and 1, pass equivalences."""
    from matplotlib.figure import Figure

    format, columns = check_plot_path(path), min(len(results), 3)
    rows = -(-len(results) // columns)
    figure = Figure(figsize=(4.4 * columns, 4 * rows), layout="constrained")
    for number, (title, (scores, labels)) in enumerate(results.items(), 1):
        axes = figure.add_subplot(rows, columns, number)
        if are_binary(labels):
            for label, hatch in ((0, "//"), (1, "")):
                own = [score for score, each in zip(scores, labels, strict=True) if each == label]
                axes.hist(own, bins=20, range=(0, 1), alpha=0.6, hatch=hatch, label=f"labelled {label}")
            axes.set(xlabel="equivalence", ylabel="pairs")
            axes.legend(frameon=False)
        else:
            axes.scatter(labels, scores, s=12, alpha=max(0.1, min(0.8, 12 / len(scores) ** 0.5)), linewidths=0)
            axes.set(xlabel="label", ylabel="score", ylim=(-0.15, 5.15))
        axes.set_title(title, fontsize=10, parse_math=False)
        axes.spines[["top", "right"]].set_visible(False)
    with replacing(path) as draft:
        figure.savefig(draft, format=format, dpi=144)
