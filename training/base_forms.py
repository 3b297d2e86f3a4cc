"""Lists the forms that a suffix stemmer cannot reduce: irregular ones, and adjectives of names ("Syrian")."""

from enconverter.lexicon import wordnet
from similarity.stems import BASE_FORMS_FILE
from training.sources import Sources
from unlgraph.files import replacing


def build(sources: Sources) -> None:
    lexicon, bases = wordnet(), {}
    for sense in range(len(lexicon.counts)):
        word = lexicon.lemma(sense)
        if lexicon.capitalised[sense] and lexicon.pertainyms[sense] and sense in lexicon.senses(word, "a")[:1]:
            bases[word] = bases[f"{word}s"] = lexicon.lemma(lexicon.pertainyms[sense][0])
    for file in ("verb.exc", "noun.exc"):
        exceptions = (sources.nltk_data / "corpora/wordnet" / file).read_text("utf-8")
        for form, base, *_ in map(str.split, exceptions.splitlines()):
            # "Saw" and "found" are words of their own too.
            if not (lexicon.senses(form, "n") or lexicon.senses(form, "v")):
                bases[form] = base
    lines = [f"{form} {base}\n" for form, base in sorted(bases.items()) if (form + base).isalpha()]
    with replacing(BASE_FORMS_FILE) as draft:
        draft.write_text("".join(lines), encoding="utf-8")
