from random import Random

import pytest

from narrator.evals.capture import scenario_of_steps, scenario_of_table
from narrator.evals.laws import playthrough
from narrator.evals.stage import Wall
from narrator.library.catalogue import Catalogue
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.table.commands.hosting import Begin, Invite, SkipWait
from narrator.table.commands.play import KeepDraft, MakeMove
from narrator.table.commands.safety import Strike
from narrator.table.commands.seats import SeatLatecomer

CATALOGUE = Catalogue()
TIMED = [slug for slug in CATALOGUE.slugs if CATALOGUE.rules(slug).timed]


@pytest.fixture
def replay(offline, tmp_path):
    def replay(scenario):
        scenario.save(tmp_path / "saved.yaml")
        result = offline.run_file(tmp_path / "saved.yaml")
        assert result.model == "none"
        return list(result.complaints())

    return replay


@pytest.fixture
def wall():
    return Wall(1000)


@pytest.fixture
def lobby(tmp_path, wall):
    with Lobby(Settings(model="none", data_dir=tmp_path / "data"), background=False, wall=wall) as lobby:
        yield lobby


@pytest.mark.parametrize("slug", CATALOGUE.slugs)
def test_a_random_game_replays(replay, slug):
    rules = CATALOGUE.rules(slug)
    steps = playthrough(rules, rules.player_counts()[0], seed=2)[:40]
    assert replay(scenario_of_steps(steps[0].before, steps)) == []


def test_a_saved_game_notices_when_it_goes_otherwise(replay):
    steps = playthrough(CATALOGUE.rules("binary-trinity"), 1, seed=1)
    scenario = scenario_of_steps(steps[0].before, steps)
    assert ": state: " in replay(scenario.model_copy(update={"seed": 2}))[0]


def test_a_move_that_never_finished_comes_last():
    *steps, last = playthrough(CATALOGUE.rules("speak-with-dead"), 1, seed=1)[:4]
    scenario = scenario_of_steps(steps[0].before, steps, then=(last.seat, last.offer, last.values))
    assert (len(scenario.steps), scenario.steps[-1].values) == (4, last.values)


def test_a_table_with_ai_seats_a_latecomer_and_a_struck_line_replays(lobby, replay):
    host = lobby.open("binary-trinity", name="Zoë", players=2, seed=7)
    host.send(Begin(quick=True))
    for deed in ("I juggle the burning torches.", "I climb the wall: “up!”"):
        lobby.settle(host.table)
        host.send(MakeMove(offer=host.table.match.offer_of("player-1", "attempt").id, values={"deed": deed}))
    host.send(Strike(message=next(entry.id for entry in host.table.log if "juggle" in entry.event.text)))
    host.send(SeatLatecomer(person=lobby.join(host.send(Invite()).text, "Bram").person.id))
    scenario = scenario_of_table(host.table, lobby.store)
    assert replay(scenario) == []
    assert {step.action for step in scenario.steps} == {"move", "admit"}
    assert any(step.as_ai for step in scenario.steps)
    assert "juggle" not in str(scenario)


@pytest.mark.parametrize("slug", TIMED)
def test_a_table_on_the_clock_replays(lobby, wall, replay, slug):
    host = lobby.open(slug, seed=3)
    host.send(Begin(quick=True))
    table, guest = host.table, host
    for turn in range(12):
        lobby.settle(table)
        if turn % 3 == 2 and table.match.deadline is not None:
            guest.send(KeepDraft(text="Half a thought, never sent."))
            host.send(SkipWait())
        elif offers := [offer for offer in table.match.offers(guest.seat) if offer.due]:
            guest.send(MakeMove(offer=offers[0].id, values=offers[0].sample(Random(turn))))
        wall.now += 1.7
    assert replay(scenario_of_table(table, lobby.store)) == []
