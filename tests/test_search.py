import csv
import io
import json
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import psutil
import pytest
from commands import unl
from helpers import CountingParser, many_pairs, texts
from hypothesis import given, settings
from hypothesis import strategies as st

from enconverter import Enconverter
from enconverter.packing import pack_analysis, unpack_analysis
from similarity import Duplicate, Index, Scorer, scan
from similarity.search.nearest import Nearest
from unlgraph import UNLError

TEXTS = [
    "We shipped 40 crates.",
    "We shipped 400 crates.",
    "Forty crates were shipped by us.",
    "We did not ship 40 crates.",
    "",
    "The tenant sued the landlord.",
    "The landlord sued the tenant.",
    "We shipped 40 crates.",
    "",
]


@pytest.fixture
def index(scorer):
    filled = Index(scorer)
    filled.add_many(TEXTS)
    return filled


@given(texts)
def test_a_packed_analysis_comes_back_whole(enconverter, text):
    analysis = enconverter.analyze(text)
    back = unpack_analysis(pack_analysis(analysis))
    assert (back.parse, back.clauses) == (analysis.parse, analysis.clauses)
    assert list(back.graph.nodes(data=True)) == list(analysis.graph.nodes(data=True))
    assert list(back.graph.edges(data=True)) == list(analysis.graph.edges(data=True))
    assert np.array_equal(back.vectors, analysis.vectors) and np.array_equal(back.vector, analysis.vector)


def test_hits_are_ranked_and_are_the_comparisons_of_the_texts(index, scorer):
    hits = index.query("We sent 40 crates.", limit=5)
    assert {hit.key for hit in hits[:3]} == {0, 2, 7}
    assert [hit.comparison.equivalent for hit in hits] == [True, True, True, False, False]
    assert {hit.comparison.conflicts[0].kind for hit in hits[3:]} == {"quantity", "negation"}
    assert [hit.comparison for hit in hits] == [scorer.compare("We sent 40 crates.", hit.text) for hit in hits]


def test_a_scan_ranks_as_an_index_does(scorer):
    stored = [text for pair in many_pairs(150) for text in pair]
    index = Index(scorer)
    index.add_many(stored)
    found = scan(stored[200], enumerate(stored), 3, text_of=lambda item: item[1], scorer=scorer)
    assert [(place, each) for (place, _), each in found] == [(h.key, h.comparison) for h in index.query(stored[200], 3)]
    assert [place for (place, _), _ in found[:2]] == [200, 201]


def test_a_cache_answers_only_what_means_the_same(index):
    assert index.lookup("The landlord was sued by the tenant.").key == 5
    assert index.lookup("We shipped 41 crates.") is None
    assert index.lookup("") is None
    assert Index().lookup("anything") is None


def test_duplicates_name_the_text_that_is_kept(index):
    assert [(each.key, each.kept) for each in index.duplicates()] == [(2, 0), (7, 0)]
    index.remove(0)
    assert [(each.key, each.kept) for each in index.duplicates()] == [(7, 2)]


def test_a_duplicate_of_a_duplicate_is_not_merged_on_that_ground(scorer):
    chain = ["A man is slicing a tomato.", "A man is cutting a tomato.", "A guy is chopping up tomatoes."]
    links = [scorer.compare(chain[a], chain[b]).equivalence for a, b in ((0, 1), (1, 2), (0, 2))]
    assert links[2] < min(links[:2])
    index = Index(Scorer(threshold=min(links[:2])))
    index.add_many(chain)
    assert index.duplicates() == [Duplicate(1, 0, links[0])]


def test_duplicates_are_found_among_look_alikes_by_any_number_of_workers(scorer, monkeypatch):
    monkeypatch.setattr("similarity.search.duplicates._BLOCK", 150)
    pairs = many_pairs(210)
    index = Index(scorer)
    index.add_many([pair[side] for side in (0, 1) for pair in pairs])
    found = index.duplicates()
    assert [(each.key, each.kept) for each in found] == [(210 + n, n) for n in range(1, 210, 3)]
    assert index.duplicates(n_jobs=2) == found


def test_a_stored_text_is_never_analysed_twice(tmp_path):
    parser = CountingParser()
    scorer = Scorer(enconverter=Enconverter(parser))
    index = Index(scorer)
    index.add_many(TEXTS)
    index.add(TEXTS[1], "again")
    assert index.lookup("It rains.") is None
    index.add("It rains.")
    index.save(tmp_path / "index")
    loaded = Index.load(tmp_path / "index", scorer)
    loaded.query(TEXTS[0]), loaded.duplicates(), loaded.add_many(TEXTS)
    assert set(parser.seen.values()) == {1}


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from([1, "1", "a", "\ud800"]), st.sampled_from(TEXTS[:3])), max_size=8))
def test_an_index_holds_what_a_dictionary_would(scorer, steps):
    index, expected = Index(scorer), {}
    for key, text in steps:
        if expected.pop(key, None) is None:
            expected[index.add(text, key)] = text
        else:
            index.remove(key)
        assert {hit.key: hit.text for hit in index.query(text)} == expected
    assert [(key, index[key]) for key in index] == list(expected.items()) and len(index) == len(expected)


def test_a_saved_index_changes_only_when_saved_and_forgets_what_was_removed(index, tmp_path):
    path = tmp_path / "a #1?.index"
    index.save(path)
    before, loaded = path.read_bytes(), Index.load(path)
    assert loaded.query(TEXTS[5]) == index.query(TEXTS[5])
    loaded.add("My password is secret.", "private-key")
    loaded.remove("private-key"), loaded.remove(8)
    assert path.read_bytes() == before
    loaded.save(path)
    assert b"private-key" not in path.read_bytes()
    again = Index.load(path)
    again.save(path)
    assert list(again) == list(range(8)) and again.add("A new text.") == 9
    assert list(tmp_path.iterdir()) == [path]


def test_an_open_file_may_be_replaced_or_deleted_but_not_overwritten(index, tmp_path):
    index.save(path := tmp_path / "index")
    loaded = Index.load(path)
    Index().save(path)
    assert loaded[5] == TEXTS[5]
    path.unlink()
    assert loaded.add("A new text.") == len(TEXTS)
    index.save(path)
    loaded = Index.load(path)
    path.write_bytes(b"something else")
    with pytest.raises(UNLError, match="overwritten while it was open"):
        loaded.query("crates")


def test_numpy_arrays_and_numbers_serve_as_texts_keys_and_counts(scorer):
    index = Index(scorer)
    keys = index.add_many(np.array(TEXTS[:2]), np.array(["a", "b"])) + index.add_many(iter(TEXTS[5:7]), np.arange(2))
    assert list(map(type, keys)) == [str, str, int, int]
    assert [hit.key for hit in index.query(np.str_(TEXTS[1]), np.int64(1))] == ["b"]
    assert len(index.query("crates", 10**30)) == 4
    assert [text for text, _ in scan(TEXTS[1], np.array(TEXTS), np.int64(1), scorer=scorer)] == [TEXTS[1]]


def interrupt(*_):
    raise KeyboardInterrupt


def test_a_change_that_is_interrupted_once_stored_is_seen_by_queries(index, monkeypatch):
    index.query("crates")
    for step, change in (("add", lambda: index.add("It rains.", "rain")), ("remove", lambda: index.remove(5))):
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Nearest, step, interrupt)
            change()
        assert {hit.key for hit in index.query("crates", 20)} == set(index)


def test_an_interrupted_batch_adds_nothing_and_leaves_no_worker(scorer):
    index, workers = Index(scorer), []

    def stop(steps):
        if steps:
            workers.extend(each for each in psutil.Process().children() if "popen_loky" in " ".join(each.cmdline()))
            interrupt()

    with pytest.raises(KeyboardInterrupt) as kept:  # as a notebook keeps the traceback, and with it the frames
        index.add_many([text for pair in many_pairs(700) for text in pair], n_jobs=2, progress=stop)
    assert kept and not len(index)
    assert sum(not worker.is_running() for worker in workers) == 2


def test_a_failed_batch_adds_nothing(index):
    with pytest.raises(UNLError, match="already has the key 3"):
        index.add_many(["One more.", "And another."], ["new", 3])
    assert "new" not in index and index.lookup("One more.") is None


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda index: index.add_many("one text"), TypeError, "list"),
        (lambda index: index.add_many(["a"], [1, 2]), UNLError, "1 texts but 2 keys"),
        (lambda index: index.add(None), TypeError, "NoneType"),
        (lambda index: index.add("a", 1.5), TypeError, "float"),
        (lambda index: index.remove("missing"), UNLError, "no key 'missing'"),
        (lambda index: index.query("a", 0), UNLError, "limit"),
        (lambda index: index.query("a" * 100_001), UNLError, "100,000"),
        (lambda index: Index(["a"]), TypeError, "add_many"),
        (lambda index: index.add("a", True), TypeError, "bool"),
        (lambda index: index.add_many({"key": "text"}), TypeError, "not dict"),
        (lambda index: index.add_many(type("Frame", (list,), {"columns": ["text"]})()), TypeError, "not its headings"),
        (lambda index: index.add_many(["a", "b"], {"x", "y"}), TypeError, "no order"),
        (lambda index: [index.add("a", 2**63 - 2), index.add("b")], UNLError, "no number left"),
        (lambda index: index.save(os.devnull), UNLError, "ordinary file"),
        (lambda index: [index.close(), index.close(), len(index)], UNLError, "is closed"),
        (lambda index: Index.load(None), TypeError, "path"),
        (lambda index: scan("a", "one text"), TypeError, "Put it in a list"),
    ],
)
def test_wrong_calls_say_what_is_wrong(index, call, error, message):
    with pytest.raises(error, match=message):
        call(index)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("UPDATE header SET version = 2", "Upgrade unlgraph"),
        ("UPDATE analyses SET packed = x'0102'", "is damaged"),
        ("UPDATE sketches SET vector = x'0102'", "is damaged"),
        ("DROP TABLE entries", "is damaged"),
        ("CREATE VIEW v AS SELECT 1", "is damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_a_clear_error(index, tmp_path, change, message):
    index.save(path := tmp_path / "index")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(change)
    for use in (lambda loaded: loaded.query("crates"), Index.duplicates):
        with pytest.raises(UNLError, match=message):
            use(Index.load(path))


def test_a_file_that_is_cut_missing_or_of_another_kind_is_a_clear_error(index, tmp_path):
    index.save(path := tmp_path / "index")
    for content in (path.read_bytes()[:-5000], b"", b"just text"):
        path.write_bytes(content)
        with pytest.raises(UNLError, match="damaged or is not an index"):
            Index.load(path)
    with pytest.raises(UNLError, match="No such file"):
        Index.load(tmp_path / "missing")


def test_threads_share_one_index(scorer):
    index, stored = Index(scorer), [first for first, _ in many_pairs(40)]

    def add_and_find(text):
        return index.add(text) == index.lookup(text).key

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(add_and_find, stored))
    assert len(index) == 40


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "records.csv"
    path.write_text("id,text\n" + "".join(f"r{number},{text}\n" for number, text in enumerate(TEXTS)))
    return path


def test_dedupe_marks_or_drops(table):
    rows = list(csv.DictReader(io.StringIO(unl("dedupe", table))))
    assert [row["text"] for row in rows] == TEXTS
    marked = {row["id"]: (row["duplicate_of"], row["kept_text"]) for row in rows if row["duplicate_of"]}
    assert marked == dict.fromkeys(["r2", "r7"], ("2", TEXTS[0]))
    kept = [line for line in table.read_text().splitlines() if not line.startswith(("r2", "r7"))]
    assert unl("dedupe", table, "--drop").splitlines() == kept


def test_search_takes_a_table_or_its_index(table, tmp_path):
    shown = unl("search", "The tenant was sued by the landlord.", table, "-n", 2).splitlines()
    assert shown[1].split()[1:3] == ["equivalent", "8"] and "role:" in shown[3]
    unl("index", table, "-o", tmp_path / "records.index")
    found = [
        json.loads(unl("search", TEXTS[1], file, "-n", 1, "--json")) for file in (table, tmp_path / "records.index")
    ]
    assert (found[0]["id"], found[0]["line"], found[1]["key"], found[1]["text"]) == ("r1", 3, 3, TEXTS[1])
