"""What to fit, and the recipes of the packaged models."""

from collections.abc import Sequence
from dataclasses import dataclass

from unlgraph import UNLError

CFILT = ("cfilt",)
# The three teams' features in Table 1 of the INAOE paper.
LIPN = ("retrieval", "wordnet", "ngram", "dependency", "levenshtein", "entity")
UMCC_DLSI = ("pos", "edit")
INAOE_UPV = ("inaoe_context", "inaoe_occur", "complexity")
DEFAULT = ("encoder", "alignment", "conflicts", "sem_sim", "inaoe_occur", "inaoe_context")
_RIDGE = 0.002


@dataclass(frozen=True)
class Recipe:
    measures: Sequence[str] = DEFAULT
    """Names of measures or of their groups."""
    learner: str = "additive"
    """additive, linear, log-linear, gaussian-process or perceptron."""
    select: int | None = None
    """Keep only this many measures, those of highest information gain."""
    tune_tiers: bool = False
    """Fit the part credits of SynSim, ExtSynSim and SemSim in place of the paper's."""
    ridge: float = 0.0
    """The penalty, for each pair, on the squared weights of a linear or log-linear model."""
    nonnegative: bool = False
    """Let none of those weights be negative."""
    offsets: bool = False
    """Allow for sources of pairs whose labels run high or low as a whole."""
    guard: bool = False
    """Hold a pair with a conflict under the paraphrase band, and raise one that is likely to be equivalent."""


RECIPES = {
    "default": Recipe(offsets=True, guard=True),
    "cfilt": Recipe(CFILT, "linear", ridge=_RIDGE, nonnegative=True),
    "inaoe": Recipe((*LIPN, *UMCC_DLSI, *INAOE_UPV), "linear", ridge=_RIDGE, nonnegative=True, offsets=True),
    "unl": Recipe((*CFILT, "inaoe_occur", "inaoe_context"), "log-linear", ridge=_RIDGE, nonnegative=True, offsets=True),
}


def find_recipe(recipe: Recipe | str) -> Recipe:
    if isinstance(recipe, Recipe):
        return recipe
    if recipe not in RECIPES:
        raise UNLError(f"There is no recipe {recipe!r}. The recipes are: {', '.join(RECIPES)}.")
    return RECIPES[recipe]
