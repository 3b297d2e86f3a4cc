import json
import shutil
import signal
import subprocess
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from commands import command_line, unl, unl_process
from helpers import many_pairs

FIRST, SECOND = "The tenant sued the landlord.", "The landlord sued the tenant."
HOSTILE = '<img src=x onerror="document.title=1"> "quoted" \\N & <b>bold</b>'


@pytest.fixture(scope="module")
def server():
    command = command_line("serve", "--port", "0", "--jobs", 2)
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]


@pytest.fixture(scope="module")
def address(server):
    return next(word for word in server.stdout.readline().split() if word.startswith("http://127.0.0.1:"))


def post(url, content, **headers):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json", **headers})
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return response.status, json.load(response)
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode()


def test_the_endpoints_answer_as_the_library_does(address, scorer, convert):
    assert post(address + "api/graph", {"text": FIRST})[1]["unl"] == str(convert(FIRST))
    expected = json.loads(json.dumps(scorer.compare(FIRST, SECOND).to_dict()))
    assert post(address + "api/compare", {"first": FIRST, "second": SECOND}) == (200, expected)
    results = post(address + "api/score", {"pairs": [[FIRST, SECOND], ["\ud800", FIRST]], "explain": True})[1][
        "results"
    ]
    assert results[0]["conflicts"] == expected["conflicts"] and not results[1]["equivalent"]


def test_a_large_request_runs_in_workers_and_gives_the_same_scores(server, address, scorer):
    pairs, before = many_pairs(700), server.cpu_times().children_user
    results = post(address + "api/score", {"pairs": pairs, "explain": True})[1]["results"]
    assert server.cpu_times().children_user > before
    assert [row["score"] for row in results[::35]] == scorer.score_many(pairs[::35])


def test_twenty_clients_at_once(address, scorer):
    jobs = [
        [[f"We shipped {n} crates to dock {k}.", f"{n + k % 2} crates went to dock {k}."] for k in range(5)]
        for n in range(20)
    ]
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda pairs: post(address + "api/score", {"pairs": pairs})[1], jobs))
    for pairs, answer in zip(jobs, answers, strict=True):
        assert [row["score"] for row in answer["results"]] == pytest.approx(scorer.score_many(pairs), abs=1e-6)


@pytest.mark.parametrize(
    ("content", "headers", "status", "cause"),
    [
        ({"text": "a"}, {"Host": "example.org"}, 400, "host"),
        ({"text": "a"}, {"Content-Length": "3000000"}, 413, "Large"),
        ({"text": "a " * 60_000}, {}, 422, "100,000"),
        ({"txt": "a"}, {}, 422, "body.text"),
        (b"{", {}, 422, "JSON"),
    ],
)
def test_bad_requests(address, content, headers, status, cause):
    answer = post(address + "api/graph", content, **headers)
    assert answer[0] == status and cause in answer[1]


def test_a_port_in_use_is_a_clear_error(address):
    port = address.rsplit(":", 1)[1].strip("/")
    assert unl_process("serve", "--port", port).stderr.startswith("unl: Cannot listen")


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the browser extra")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture
def page(browser, address):
    page, problems = browser.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on(
        "request", lambda request: request.url.startswith((address, "blob:", "file:")) or problems.append(request.url)
    )
    page.goto(address)
    yield page
    page.close()
    assert not problems


def lit(page):
    return sorted(page.locator("button.lit").all_inner_texts()), page.locator("g.node.lit").count()


def test_an_example_hovering_clicking_and_saving(page):
    page.get_by_role("button", name="Numbers").click()
    assert "quantity" in page.locator(".conflict").inner_text()
    page.get_by_role("button", name="boy", exact=True).hover()
    assert lit(page) == (["boy", "child"], 2)
    page.get_by_role("button", name="boy", exact=True).click()
    assert all(
        fact in page.locator(".details").inner_text() for fact in ("male_child.n.01", "male child", "person", "rule")
    )
    page.locator("g.edge text").first.click()
    assert "Made by" in page.locator(".details").inner_text()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save PNG").click()
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")


def test_by_keyboard_in_a_narrow_window(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.keyboard.type("Ana said that the dogs barked.")
    page.keyboard.press("Control+Enter")
    page.locator(".picture svg").wait_for()
    for _ in range(10):
        page.keyboard.press("Tab")
    assert lit(page) == (["Ana"], 1)
    page.keyboard.press("Enter")
    assert page.locator(".details h2:visible").inner_text().startswith("Ana")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_markup_stays_text_and_errors_are_shown(page):
    page.locator("[name=first]").fill(HOSTILE)
    page.get_by_role("button", name="Inspect").click()
    assert page.locator(".text").inner_text() == HOSTILE and not page.locator("main img, main b").count()
    page.locator("[name=first]").fill("word " * 30_000)
    page.get_by_role("button", name="Inspect").click()
    assert "the limit is" in page.locator(".failed").inner_text()


def test_the_report_works_by_itself(page, tmp_path):
    unl("compare", FIRST, SECOND, "-o", tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    page.get_by_role("button", name="tenant").first.hover()
    assert lit(page) == (["tenant", "tenant"], 2)
