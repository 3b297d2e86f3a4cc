"""Rebuilds the packaged data, each file from those before it."""

import argparse
import logging
from pathlib import Path

from training import (
    associations,
    attributes,
    base_forms,
    first_names,
    idioms,
    judges,
    lexicon,
    presets,
    product,
    relations,
    scorer,
    senses,
    word_vectors,
)
from training.sources import Sources

STEPS = {
    "product": product.build,
    "lexicon": lexicon.build,
    "idioms": idioms.build,
    "first_names": first_names.build,
    "attributes": attributes.build,
    "senses": senses.build,
    "relations": relations.build,
    "base_forms": base_forms.build,
    "associations": associations.build,
    "word_vectors": word_vectors.build,
    "judges": judges.build,
    "presets": presets.build,
    "scorer": scorer.build,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds annotated/ and pairs/")
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder, which holds corpora/")
    parser.add_argument("--only", nargs="+", choices=STEPS, default=list(STEPS), help="run just these steps")
    options = parser.parse_args()
    for folder in (options.data / "annotated", options.data / "pairs", options.nltk_data / "corpora"):
        if not folder.is_dir():
            parser.error(f"{folder} is missing; docs/training.md lists the sources")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    sources = Sources(options.data, options.nltk_data.resolve())
    for name, build in STEPS.items():
        if name in options.only:
            logging.info("Building %s", name)
            build(sources)


if __name__ == "__main__":
    main()
