import gzip

import pytest
from helpers import arcs, conllu, node

import unlgraph
from enconverter import parse_conllu, read_conllu, read_texts
from unlgraph import UNLError

DOGS = conllu("Dogs=dog/NNS/nsubj/2 chase/VBP/root/0 cats=cat/NNS/obj/2")
WITHOUT_PENN_TAGS = """# text = Dogs didn't swim.
1\tDogs\tdog\tNOUN\t_\tNumber=Plur\t4\tnsubj\t_\t_
2-3\tdidn't\t_\t_\t_\t_\t_\t_\t_\t_
2\tdid\tdo\tAUX\t_\tTense=Past|VerbForm=Fin\t4\taux\t_\t_
3\tn't\tnot\tPART\t_\t_\t4\tadvmod\t_\t_
4\tswim\tswim\tVERB\t_\tVerbForm=Inf\t0\troot\t_\tSpaceAfter=No
5\t.\t.\tPUNCT\t_\t_\t4\tpunct\t_\t_
"""


def test_features_stand_in_for_penn_tags(convert):
    (parse,) = parse_conllu(WITHOUT_PENN_TAGS)
    assert convert(parse) == convert("Dogs didn't swim.")
    assert node(convert(parse), "swim")["span"] == (12, 16)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_files_as_saved(tmp_path, convert, encoding, newline):
    path = tmp_path / "trees.txt"
    path.write_text(DOGS + "\n\n" + DOGS.rstrip(), encoding=encoding, newline=newline)
    assert read_texts(path) == read_conllu(path)
    assert [arcs(convert(parse)) for parse in read_conllu(path)] == [{"agt(chase, dog)", "obj(chase, cat)"}] * 2


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (DOGS + "1 Dogs dog", "line 5: expected 10 columns"),
        (DOGS.replace("\t0\t", "\t1\t"), "line 1: it has 0 words with head 0"),
        (DOGS.replace("\t2\tobj", "\t9\tobj"), "word 3 needs a head from 0 to 3"),
        (DOGS.replace("\t2\tobj", "\t3\tobj"), "word 3 is among its own heads"),
        (DOGS.strip() + "\n" + DOGS, "must be numbered"),
        (DOGS.replace("3\tcats", "x\tcats"), "sentence at line 1"),
    ],
)
def test_broken_files_say_where(source, message):
    with pytest.raises(UNLError, match=message):
        parse_conllu(source)


def test_every_gold_tree_gives_a_valid_graph(enconverter, data):
    parses = parse_conllu(gzip.decompress((data / "annotated/ud-ewt/dev.conllu.gz").read_bytes()).decode())
    assert len(parses) == 2001
    assert [graph.graph["text"] for graph in enconverter.convert_many(parses) if unlgraph.validate(graph)] == []
