"""How long a click can be kept waiting by work, on a clock that only the work moves."""

import gc

import pytest

from widgets.hosts.worker import Widget
from widgets.parts.controls import button
from widgets.runtime.jobs import TURN_SECONDS
from widgets.runtime.view import View

STEP = 0.001


class Counting(View):
    def __init__(self, context, work):
        super().__init__(context, None)
        self.work = work

    def draw(self):
        return button("press", str(self.context.jobs.ask(self.work).result), lambda: None)


class Page:
    def __init__(self, steps):
        self.now, self.sent = 0, []

        def work():
            for done in range(steps):
                self.now += STEP
                yield done / steps
            return "finished"

        self.widget = Widget(lambda context: Counting(context, work), "en")
        self.widget.send = self.sent.append

    def seconds_for(self, act, *arguments):
        start = self.now
        act(*arguments)
        return self.now - start

    def ask_for_more(self):
        self.widget.receive({"type": "work", "ticket": self.sent[-1]["work"]})


@pytest.fixture
def opened(monkeypatch):
    def open_page(steps):
        page = Page(steps)
        monkeypatch.setattr("widgets.runtime.jobs.monotonic", lambda: page.now)
        page.widget.receive({"type": "open"})
        return page

    return open_page


def test_quick_work_is_in_the_first_drawing(opened):
    [drawing] = opened(40).sent
    assert "work" not in drawing
    assert "finished" in str(drawing["tree"])


def test_a_click_never_waits_long_behind_work_that_is_going_on(opened):
    page = opened(1000)
    assert 0 < page.seconds_for(page.widget.work_on) < TURN_SECONDS / 2
    assert page.seconds_for(page.ask_for_more) == 0
    while page.widget.work_on():
        pass
    assert "finished" in str(page.sent[-1]["tree"])


def test_without_a_host_that_works_the_drawings_do_it(opened):
    page = opened(1000)
    page.widget.work_on()
    page.ask_for_more()
    assert page.seconds_for(page.ask_for_more) == pytest.approx(TURN_SECONDS, abs=2 * STEP)


def test_turns_grow_once_the_reader_has_stopped_clicking(opened):
    page = opened(1000)
    while page.sent[-1]["pause"] < 1000:
        page.ask_for_more()
    assert page.seconds_for(page.widget.work_on) == pytest.approx(TURN_SECONDS, abs=2 * STEP)


def test_work_leaves_the_collector_on(opened):
    opened(1000).widget.work_on()
    assert gc.isenabled()
