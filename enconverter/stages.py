"""The stages that turn a parse into a labelled tree, in order. Each takes a batch of trees."""

from collections.abc import Callable, Sequence
from functools import cache

from enconverter.arguments import recover_arguments
from enconverter.attachment import raise_circumstances
from enconverter.attributes import AttributeTagger
from enconverter.function_words import fold_function_words
from enconverter.light_verbs import fold_light_verbs
from enconverter.modality import mark_modality
from enconverter.mood import mark_mood
from enconverter.morphology import mark_morphology
from enconverter.normal_form import normalise
from enconverter.phrases import join_phrases
from enconverter.pronouns import bind_pronouns
from enconverter.relations import finish_relations, label_by_rules
from enconverter.relations.neighbours import Neighbours
from enconverter.sense_lookup import look_up_senses
from enconverter.senses import Disambiguator
from enconverter.tree import Tree
from enconverter.values import mark_values
from enconverter.wording import encode_wordings

Stage = Callable[[Sequence[Tree]], None]


def _each(*steps: Callable[[Tree], None]) -> Stage:
    def stage(trees: Sequence[Tree]) -> None:
        for tree in trees:
            for step in steps:
                step(tree)

    return stage


# Made on demand: training builds each model from the stages before it.
STAGES: dict[str, Callable[[], Stage]] = {
    "values": lambda: _each(mark_values),
    "phrases": lambda: _each(join_phrases),
    "morphology": lambda: _each(fold_function_words, mark_morphology),
    "crf": lambda: _each(AttributeTagger()),
    "normal form": lambda: _each(mark_modality, mark_mood, fold_light_verbs, normalise),
    "arguments": lambda: _each(recover_arguments, look_up_senses, raise_circumstances, bind_pronouns),
    "wording": lambda: encode_wordings,
    "senses": lambda: _each(Disambiguator()),
    "relation rules": lambda: _each(label_by_rules),
    "neighbours": lambda: _each(Neighbours()),
    "markers": lambda: _each(finish_relations),
}


@cache
def load_stage(name: str) -> Stage:
    return STAGES[name]()
