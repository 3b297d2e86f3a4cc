"""The Stanza back end against the real library, with tiny models that learn a few sentences by heart."""

import importlib
import json
import os

import pytest
from commands import unl_process
from helpers import arcs, conllu, node

import unlgraph
from enconverter import Enconverter, StanzaParser, parse_conllu

stanza = pytest.importorskip("stanza", reason="needs the stanza extra")

CONTRACTION = "2-3\tdidn't" + "\t_" * 8 + "\n2\tdid"
TREEBANK = "".join(
    conllu(f"{name}/NNP/nsubj/2 chased=chase/VBD/root/0 the/DT/det/4 {animal}/NN/obj/2 ././punct/2")
    + conllu(f"{name}/NNP/nsubj/4 did=do/VBD/aux/4 n't=not/RB/advmod/4 swim/VB/root/0 ././punct/4").replace(
        "2\tdid", CONTRACTION
    )
    for name in ("Ann", "Bob", "Eve", "Joe") * 2
    for animal in ("dog", "cat")
)


def write_training_files(folder):
    parses = parse_conllu(TREEBANK)
    blocks = TREEBANK.strip().split("\n\n")
    (folder / "trees.conllu").write_text(
        "".join(f"# text = {p.text}\n{b}\n\n" for p, b in zip(parses, blocks, strict=True))
    )
    # For each character: 1 ends a token, 2 a sentence, 3 a token of several words.
    marks = [
        "0".join("0" * (len(word) - 1) + {".": "2", "didn't": "3"}.get(word, "1") for word in parse.text.split())
        for parse in parses
    ]
    for name, sentences, joint in (("text.txt", [parse.text for parse in parses], " "), ("marks.txt", marks, "0")):
        (folder / name).write_text(
            "\n\n".join(joint.join(sentences[n : n + 3]) for n in range(0, len(marks), 3)) + "\n\n"
        )
    (folder / "mwt.json").write_text(json.dumps([[["didn't", ["did", "n't"]], 16]]))
    entities = [
        [{"text": word, "ner": "O" if n else "S-PERSON"} for n, word in enumerate(parse.text.split())]
        for parse in parses
    ]
    (folder / "entities.json").write_text(json.dumps(entities))


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stanza")
    write_training_files(folder)
    trees = f"--train_file {folder}/trees.conllu --eval_file {folder}/trees.conllu"
    output = f"--output_file {folder}/out.conllu"
    steps = "--no_pretrain --max_steps 100 --eval_interval 50 --batch_size 60 --hidden_dim 32 --char_hidden_dim 16"
    recipes = {
        "tokenize": (
            "tokenizer",
            f"--txt_file {folder}/text.txt --label_file {folder}/marks.txt --dev_txt_file {folder}/text.txt "
            f"--dev_label_file {folder}/marks.txt --dev_conll_gold {folder}/trees.conllu "
            f"--conll_file {folder}/out.conllu "
            f"--mwt_json_file {folder}/mwt.json --lang en --steps 200 --eval_steps 100 --max_seqlen 100",
        ),
        "mwt": ("mwt_expander", f"{trees} {output} --gold_file {folder}/trees.conllu --dict_only"),
        "pos": ("tagger", f"{trees} {output} {steps}"),
        "lemma": ("lemmatizer", f"{trees} {output} --dict_only"),
        "depparse": ("parser", f"{trees} {output} {steps} --dropout 0.1"),
        "ner": ("ner_tagger", f"--train_file {folder}/entities.json --eval_file {folder}/entities.json {steps}"),
    }
    for processor, (module, arguments) in recipes.items():
        (folder / "en" / processor).mkdir(parents=True)
        common = f"--shorthand en_x --cpu --save_dir {folder}/en/{processor} --save_name default.pt"
        importlib.import_module(f"stanza.models.{module}").main(f"{arguments} {common}".split())
    (folder / "resources.json").write_text("{}")
    return folder


@pytest.fixture(scope="module")
def with_stanza(models):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STANZA_RESOURCES_DIR", str(models))
        enconverter = Enconverter(parser="stanza")
        enconverter.convert("Ann")
    return enconverter


def test_both_parsers_give_one_graph(with_stanza, convert):
    text = "Ann chased the dog . Bob didn't swim ."
    graph = with_stanza.convert(text)
    assert arcs(graph) == {"agt(chase, Ann)", "obj(chase, dog)", "agt(swim, Bob)"}
    assert text[slice(*node(graph, "swim")["span"])] == "swim"
    assert graph == convert(text)


def test_entities_and_the_parts_of_a_token(with_stanza):
    parse = with_stanza.analyze("Eve didn't swim .").parse
    assert [token.text for token in parse.tokens] == ["Eve", "did", "n't", "swim", "."]
    assert parse.entities == [("Eve", "PERSON")]


def test_any_text_gives_a_valid_graph(with_stanza):
    graphs = with_stanza.convert_many(["", "Words it has never seen, 3 of them!", "?", "猫 didn't"])
    assert [unlgraph.validate(graph) for graph in graphs] == [[]] * 4
    assert [len(graph) > 0 for graph in graphs] == [False, True, True, True]


def test_a_pipeline_of_ones_own(models):
    processors = "tokenize,mwt,pos,lemma,depparse"
    pipeline = stanza.Pipeline(
        "en", str(models), processors=processors, download_method=None, allow_unknown_language=True
    )
    assert "obj(chase, cat)" in arcs(Enconverter(StanzaParser(pipeline)).convert("Joe chased the cat ."))


def test_the_command_line(models):
    environment = os.environ | {"STANZA_RESOURCES_DIR": str(models)}
    result = unl_process("graph", "--parser", "stanza", "Ann chased the dog .", env=environment)
    assert "agt(chase" in result.stdout, result.stderr
