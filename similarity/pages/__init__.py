"""Analyses and comparisons as HTML: for the report, for notebooks and for the inspector."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from enconverter import Analysis
from similarity.contributions import LEAST_SHOWN
from similarity.pages.sheet import Sheet
from similarity.pictures import LOOKS, SIDES, comparison_diagram
from unlgraph import UNLError
from unlgraph.drawing.diagram import add_graph, new_diagram
from unlgraph.drawing.rendering import render
from unlgraph.escaping import visible

if TYPE_CHECKING:
    from similarity.comparison import Comparison

FOLDER = Path(__file__).parent
_MOST_MEASURES, _MOST_WORDS = 10, 6


def result_html(result: "Comparison | Analysis", template: str = "result.html") -> str:
    """A fragment for `style.css` and `pointing.js`; or, from "report.html", a page that holds them too."""
    if isinstance(result, Analysis):
        diagram = new_diagram()
        content: dict[str, Any] = {"comparison": None, "sheets": [Sheet(result, SIDES[0])]}
        add_graph(diagram, diagram, result.graph, SIDES[0])
    else:
        diagram = comparison_diagram(result, with_caption=False)
        sheets = [
            Sheet(analysis, side, result) for analysis, side in zip((result.first, result.second), SIDES, strict=True)
        ]
        content = {"comparison": result, "sheets": sheets, **_shares(result)}
    return _templates().get_template(template).render(picture=_inline_picture(diagram), looks=LOOKS, **content)


def _inline_picture(diagram: Any) -> str:
    """SVG with no XML prologue, or the reason why there is no picture."""
    try:
        svg = render(diagram, "svg").decode()
    except UNLError as error:
        return str(error)
    return Markup(svg[svg.index("<svg") :])


@cache
def _templates() -> Environment:
    def shown(value: Any) -> Any:
        return visible(value) if type(value) is str else value

    loader = FileSystemLoader(FOLDER)
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, finalize=shown, trim_blocks=True)


def _shares(comparison: "Comparison") -> dict[str, Any]:
    """The largest of the model's and of the words', with the sum of the rest."""
    ranked = sorted(comparison.contributions.items(), key=lambda share: -abs(share[1]))
    ranked = [share for share in ranked if abs(share[1]) >= LEAST_SHOWN]
    of_words = [share for share in ranked if ": " in share[0]][:_MOST_WORDS]
    shares = [share for share in ranked if ": " not in share[0]][:_MOST_MEASURES] + of_words
    if abs(rest := comparison.score - sum(points for _, points in shares)) >= LEAST_SHOWN:
        shares.append(("all others", rest))
    return {"shares": shares, "largest": max((abs(points) for _, points in shares), default=1)}
