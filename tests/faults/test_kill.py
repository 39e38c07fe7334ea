"""`kill -9` at a hundred random moments of play."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.scripted import ScriptedServer
from support.tables import lobby_on

LIVES = 100

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="Each life is forked.")


@pytest.fixture(scope="module")
def aftermath(tmp_path_factory):
    """What was on the screen in each life, by table and message, and the same tables as they were left."""
    folder = tmp_path_factory.mktemp("killed")
    with ScriptedServer(delay=0.003) as server:
        with lobby_on(server, folder) as lobby:
            lobby.open("binary-trinity", players=1, seed=1)
        command = [sys.executable, "-m", "support.victim", folder, server.url, str(LIVES)]
        ran = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True, timeout=600)
        assert ran.returncode == 0, ran.stderr
        seen = defaultdict(list)
        for life, table, story in map(json.loads, ran.stdout.splitlines()):
            for message, state, text, chip in story:
                seen[table, message].append(SimpleNamespace(life=life, state=state, text=text, chip=chip))
        with lobby_on(server, folder) as lobby:
            guests = [lobby.resume(saved.id) for saved in lobby.saved()]
            kept = {(g.table.id, message.id): message for g in guests for message in g.screen(most=10_000).story}
            yield SimpleNamespace(seen=seen, kept=kept, tables=[guest.table for guest in guests])


def test_all_that_a_player_saw_is_still_there(aftermath):
    assert len(aftermath.seen) > LIVES / 10  # A busy machine plays less in each life.
    for place, sightings in aftermath.seen.items():
        kept = aftermath.kept[place]
        for seen in sightings:
            assert kept.text == seen.text if seen.state == "told" else kept.text.startswith(seen.text), (
                seen.text,
                kept.text,
            )


def test_no_roll_is_made_twice(aftermath):
    rolls = {
        place: {seen.chip for seen in sightings} for place, sightings in aftermath.seen.items() if sightings[0].chip
    }
    assert len(rolls) > 5
    assert rolls == {place: {aftermath.kept[place].chip.model_dump_json()} for place in rolls}
    for table in aftermath.tables:
        turns = [move.name for move in table.moves if move.name in ("attempt", "rule", "wave_through")]
        assert set(turns[::2]) <= {"attempt"}
        assert "attempt" not in turns[1::2]


def test_half_told_narration_is_finished_from_where_it_stopped(aftermath):
    def was_cut_off(sightings):
        begun = [seen.life for seen in sightings if seen.state == "streaming" and seen.text]
        return begun and not any(seen.state == "told" and seen.life == begun[0] for seen in sightings)

    half_told = [aftermath.kept[place] for place, sightings in aftermath.seen.items() if was_cut_off(sightings)]
    assert len(half_told) > 3
    assert {message.state for message in half_told} == {"told"}
    assert not [entry for table in aftermath.tables for entry in table.owed]
