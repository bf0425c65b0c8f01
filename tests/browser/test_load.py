"""Many readers, many pages, and stopping."""

import json
import re
import signal
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from book.chapters import route
from tests.browser.player import Player, turn_pages, visit, wake
from tests.servers import DIRECT, like_binder, rulebook, wait_until

pytestmark = pytest.mark.slow
COVER = route("en", "index")


def test_eight_readers_each_have_their_own_scene_and_a_ninth_is_asked_to_wait(browser, page, tmp_path):
    with rulebook(tmp_path, "--max-pages", "8") as server, ExitStack() as contexts:
        readers = [contexts.enter_context(browser.new_context()).new_page() for _ in range(8)]
        for reader in readers:
            reader.set_default_timeout(180_000)
            reader.goto(server.url + route("en", "05-lornan-actions"), wait_until="commit")
        for face, reader in enumerate(readers, 1):
            reader.locator("#action-table .rb").focus()
            Player(reader, "#action-table").tick(f"face:{face}")
        for face, reader in enumerate(readers, 1):
            log = reader.locator("#action-table .log")
            expect(log).to_contain_text("shows")
            assert re.findall(r"shows (\d+)", log.inner_text()) == [str(face)]

        assert page.goto(server.url + COVER).status == 503
        expect(page.locator("h1")).to_contain_text("Every seat is taken")
        assert len(server.kernels()) == 8
        # As when a browser is killed, or a phone leaves the network.
        readers[0].evaluate("() => { navigator.sendBeacon = () => true }")
        readers[0].goto("about:blank")
        page.get_by_role("link", name="Try again").click()
        wake(page)
        assert len(server.kernels()) == 8


@pytest.mark.parametrize(("serve", "folder"), [(rulebook, ""), (like_binder, "book/")])
def test_pages_left_at_any_moment_of_loading_leave_no_kernel(page, tmp_path, serve, folder):
    with serve(tmp_path) as server:
        turn_pages(page, f"{server.url}{route('en', 'index', folder)}?token=test", 6)
        wait_until(lambda: len(server.kernels()) == 1, 30)
        assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize(("serve", "folder"), [(rulebook, ""), (like_binder, "book/")])
@pytest.mark.parametrize("way_out", ["address", "closing", "unannounced"])
def test_a_page_left_after_its_tail_has_come_but_before_it_has_run_leaves_no_kernel(
    page, tmp_path, serve, folder, way_out
):
    # No script that follows a style sheet runs until the sheet has come, and this one never does.
    page.context.new_cdp_session(page).send("Fetch.enable", {"patterns": [{"urlPattern": "*/theme.css"}]})
    if way_out == "unannounced":  # as on a phone, which only hides the page
        page.add_init_script("addEventListener('beforeunload', (event) => event.stopImmediatePropagation())")
    with serve(tmp_path) as server:
        with page.expect_request_finished(lambda one: ("/tail/" if folder else ".ipynb") in one.url):
            page.goto(f"{server.url}{route('en', 'index', folder)}?token=test", wait_until="commit")
        assert len(server.kernels()) == 1
        expect(page.locator("body.executed")).to_have_count(0)
        if way_out == "closing":
            with page.expect_event("close"):
                page.close(run_before_unload=True)
        else:
            page.goto("about:blank")
        wait_until(lambda: not server.kernels(), 30)
        assert "Traceback" not in server.log.read_text()


def test_a_browser_cannot_run_code_in_its_kernel(page, book, tmp_path):
    visit(page, book.url + COVER)
    proof = tmp_path / "ran"
    requests = [
        ("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False}),
        ("kernel_info_request", {}),
    ]
    # The kernel answers in order, so its answer to the second means that the first never reached it.
    answered = page.evaluate(
        """(requests) => new Promise((done) => {
          const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
          const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernelId}/channels?session_id=t`);
          const seen = [];
          socket.onopen = () => requests.forEach(([msg_type, content]) => {
            const header = { msg_id: msg_type, msg_type, session: "t", username: "", version: "5.3" };
            const message = { header, content, parent_header: {}, metadata: {}, channel: "shell" };
            socket.send(JSON.stringify(message));
          });
          socket.onmessage = ({ data }) => {
            const { channel, parent_header } = JSON.parse(data);
            if (channel === "shell") seen.push(parent_header.msg_id);
            if (seen.includes("kernel_info_request")) done(seen);
          };
        })""",
        requests,
    )
    assert (answered, proof.exists()) == (["kernel_info_request"], False)


@pytest.fixture
def _as_from_a_terminal():
    """Tests that run in the background ignore these two signals, and a server would inherit that."""
    before = {one: signal.signal(one, signal.default_int_handler) for one in (signal.SIGINT, signal.SIGHUP)}
    yield
    for one, handler in before.items():
        signal.signal(one, handler)


@pytest.mark.usefixtures("_as_from_a_terminal")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_however_it_is_stopped_no_process_is_left(tmp_path, name):
    with rulebook(tmp_path) as server:
        DIRECT.open(server.url + COVER).read()
        family = psutil.Process(server.process.pid).children(recursive=True)
        assert family
        server.process.send_signal(getattr(signal, name))
        server.process.wait(30)
        wait_until(lambda: not any(map(is_alive, family)), 20)
        assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize("has_room", [True, False])
def test_a_kernel_uses_socket_files_where_their_names_fit(tmp_path, has_room):
    (deep := tmp_path / ("x" * 60)).mkdir()
    with rulebook(tmp_path, TMPDIR="/tmp" if has_room else str(deep)) as server:
        assert b"widget-view" in DIRECT.open(server.url + COVER).read()
        (kernel,) = server.kernels()
        address = json.loads(Path(kernel.cmdline()[-1]).read_bytes())["ip"]
        assert address.startswith("/tmp/voila_" if has_room else "127.0.0.1")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_it_listens_on_loopback_alone_and_needs_no_utf8_locale(page, tmp_path):
    ascii_only = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with rulebook(tmp_path, "--lang", "it", **ascii_only) as server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {one.laddr.ip for one in sockets if one.status == "LISTEN"} == {"127.0.0.1"}
        for name, words in (("08-reference", "Difficoltà"), ("07-gm-table", "L’inseguimento")):
            visit(page, server.url + route("it", name))
            expect(page.locator(".slot", has_text=words).first).to_be_visible()
