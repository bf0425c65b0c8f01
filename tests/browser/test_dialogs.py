"""The rule finder and the rules' cards, which open over a page and leave it as it was."""

import re

import pytest
from playwright.sync_api import expect

from book import example
from rpgcore.files import links
from tests.browser.editions import only_in
from tests.browser.player import Player, turn_by, visit
from tests.browser.test_access import fits_a_phone, violations
from tests.static_host import hosting

pytestmark = pytest.mark.slow


def ask(page, question):
    page.locator("button.ask").click()
    expect(page.locator("#rule-finder textarea")).to_be_focused()
    page.keyboard.type(question)


def first_answer(page):
    return page.locator("#rule-finder .found li").first


def place(page):
    return page.url, page.evaluate("scrollY")


def test_a_question_and_a_rule_in_the_middle_of_a_game_on_a_phone(page, edition):
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, edition.address("it", "02-challenges"))
    expect(page.locator("dialog :is(.rb, .slot, .primary)")).to_have_count(0)
    (storm := Player(page)).roll("+ + 0 0", "Tira per")
    link = storm['a.rule[href$="#outcome.shifts"]'].first
    link.scroll_into_view_if_needed()
    before = place(page)

    ask(page, "quante caselle per colpo?")
    expect(first_answer(page)).to_contain_text("tre caselle di stress")
    assert violations(page, "#rule-finder") == []
    fits_a_phone(page)
    first_answer(page).locator("a").click()
    expect(page.locator("#rule-card h2")).to_have_text("Lo stress")
    page.keyboard.press("Escape")
    expect(first_answer(page).locator("a")).to_be_focused()
    page.locator("#rule-finder textarea").fill("ricetta della carbonara")
    expect(page.locator("#rule-finder .answer")).to_contain_text("Nessuna regola")
    page.locator("#rule-finder .close").click()
    expect(page.locator("button.ask")).to_be_focused()
    assert place(page) == before

    link.click()
    card = page.locator("#rule-card")
    expect(card).to_contain_text("Ogni punto in più è un livello di successo")
    expect(card.locator(".origin")).to_have_text("dal resto del regolamento di Fate")
    assert violations(page, "#rule-card") == []
    card.locator(".before").click()
    expect(card.locator("h2")).not_to_have_text("Livelli di successo")
    page.mouse.click(180, 10)
    expect(card).to_be_hidden()
    expect(link).to_be_focused()
    assert place(page) == before


def test_a_card_opens_from_a_term_and_the_prose_and_leads_on_to_its_chapter(page, edition):
    visit(page, edition.address("en", "02-challenges") + "?kept")
    card, term = page.locator("#rule-card"), page.locator(".term:visible", has_text="aspect").first
    term.click()
    page.locator(".meaning:visible a").click()
    expect(card.locator("h2")).to_have_text("Aspects")
    page.keyboard.press("Escape")
    expect(term).to_be_focused()

    ask(page, "how does a challenge end?")
    expect(first_answer(page)).to_contain_text("by counting successes")
    first_answer(page).locator("a").click()
    expect(card.locator(".why")).to_contain_text("ask for any number of successes")
    card.locator(".onward").click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"\?kept#challenge.ending$"))
    expect(page.locator("p:has(> :target)")).to_be_in_viewport()

    visit(page, edition.address("en", "09-characters"))
    link = page.locator('.prose a[href*="#"]:visible').filter(has_not=page.locator("*"))
    link = next(one for one in link.all() if re.search(r"#\w+\.\w+$", one.get_attribute("href")))
    with page.context.expect_page() as opened:
        link.click(modifiers=["ControlOrMeta"])
    expect(opened.value).to_have_url(link.evaluate("link => link.href"))
    expect(card).to_be_hidden()
    link.click()
    expect(card).to_be_visible()


def test_the_players_of_a_link_can_ask_and_a_lornan_page_answers_for_lornan(page, edition):
    scene = f"#{links.pack(example('storm-ship'))}{links.FOR_PLAYERS}"
    visit(page, edition.address("en", "07-gm-table") + scene)
    ask(page, "what is a consequence?")
    expect(first_answer(page)).to_have_attribute("data-key", "found:harm.consequence")
    visit(page, edition.address("en", "06-lornan-conflicts"))
    ask(page, "what is a consequence?")
    expect(first_answer(page)).to_have_attribute("data-key", "found:lornan.consequences")


@only_in("web")
def test_the_question_follows_the_reader_to_another_page_and_language(page, edition):
    visit(page, edition.address("en", "02-challenges"))
    ask(page, "tie in a chase")
    for link, answer in (("[rel=next]", "nobody scores"), (".other-edition", "nessuno segna")):
        page.keyboard.press("Escape")
        turn_by(page, page.locator(link))
        ask(page, "")
        expect(first_answer(page)).to_contain_text(answer)
    page.keyboard.type("mob")
    expect(page.locator("#rule-finder textarea")).to_have_value("mob")
    expect(first_answer(page)).to_contain_text("comparse")


def test_before_python_is_ready_a_card_opens_and_a_question_is_kept(page, built_site):
    with hosting(built_site) as host:
        host.python_may_go.clear()
        page.goto(host.address("en", "02-challenges"))
        page.locator("#storm-table a.rule").first.click()
        expect(page.locator("#rule-card .onward")).to_be_visible()
        page.keyboard.press("Escape")
        ask(page, "can I give up?")
        expect(page.get_by_text("The finder is getting ready")).to_be_visible()
        host.python_may_go.set()
        expect(first_answer(page)).to_contain_text("You can concede")
        expect(page.get_by_text("The finder is getting ready")).to_be_hidden()
        expect(page.locator("#rule-finder textarea")).to_be_focused()


def test_a_move_never_waits_for_the_finders_files(page, built_site):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    with hosting(built_site) as host:
        visit(page, host.address("en", "02-challenges"))
        Player(page).press_the_main_button()
        assert not [name for name, _ in host.sent if re.search("finder.pack|cards-", name)]
        host.python_may_go.clear()
        ask(page, "mob")
        page.keyboard.press("Escape")
        Player(page).press_the_main_button()
        host.python_may_go.set()
        ask(page, "")
        expect(first_answer(page)).to_contain_text("mook")


def test_both_work_offline(page, built_site):
    with hosting(built_site) as host:
        page.goto(host.url)
        expect(page.locator("[data-offline]")).to_be_visible()
        host.is_down = True
    page.goto(host.address("it", "03-contests"))
    ask(page, "posso arrendermi?")
    expect(first_answer(page)).to_contain_text("voce in capitolo")
    first_answer(page).locator("a").click()
    expect(page.locator("#rule-card h2")).to_have_text("Arrendersi")
