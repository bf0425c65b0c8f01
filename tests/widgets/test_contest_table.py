import plotly.graph_objects as go

from book import example
from tests.widgets.reader import Reader
from widgets import ContestTable


def contest(name):
    return Reader(ContestTable(example(name), "en"))


def test_the_chart_has_a_point_for_each_exchange_and_follows_the_approach():
    reader = contest("car-chase")
    assert "Vera82%" in reader.read("series")
    assert "Vera50%" in reader.pick("approach:vera", "clever").read("series")
    reader.roll("----/0000").press("accept")
    vera, sarti = go.Figure(reader.find("chart")[0][1]["figure"]).data
    assert (vera.y[0], len(vera.y)) == (0.5, 2)
    assert vera.y[1] < 0.5 < sarti.y[1]
    assert len(reader.find("victory")) == 2


def test_one_accept_settles_an_exchange_with_its_answers():
    reader = contest("car-chase").roll("0000/0000").press("invoke:lanes:paid")
    assert "Sarti leads by 1" in reader.read("standing")
    # The payer stays the same, so a second press can't spend the rival's point.
    assert ("no fate points left" in reader.read("desk"), reader.find("offers")) == (True, [])
    assert "Vera leads by 1" in reader.press("payer:vera", "invoke:lanes:paid").read("standing")
    assert "now has 1. On two wheels" in reader.press("accept", text="On two wheels").read("log")


def test_a_twist_goes_on_a_card():
    reader = contest("archery").roll("0000/0000/----/-000")
    assert "Isotta and Anselmo tie at the top" in reader.read("standing")
    assert "A gusting crosswind" in reader.press("accept").read("cards")


def test_advantages_are_an_option_and_failing_one_forfeits():
    reader = contest("car-chase")
    assert "advantage" not in reader.controls
    reader.press("advantages", "advantage").roll("----")
    assert "Vera forfeits" in reader.read("why-not")
    assert "Sarti rolled alone" in reader.press("settle:nothing").roll("0000").read("standing")
