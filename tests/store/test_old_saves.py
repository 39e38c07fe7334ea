"""What a release saved opens in every later one. The dump is never rewritten."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from narrator.core.autoplay import random_play
from support.tables import Wall, lobby_on

DUMPS = sorted(Path(__file__).parent.glob("format_*.sql.gz"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.name)
def test_every_half_played_game_opens_whole_and_plays_to_its_end(dump, scripted, tmp_path):
    with closing(sqlite3.connect(tmp_path / "saves.sqlite")) as database:
        database.executescript(gzip.decompress(dump.read_bytes()).decode())
        logged = dict(database.execute("SELECT table_id, count(*) FROM entries GROUP BY table_id"))
    with lobby_on(scripted, tmp_path, wall=Wall()) as lobby:
        assert len(lobby.saved()) == len(logged) > 40
        for saved in lobby.saved():
            host = lobby.resume(saved.id)
            assert len(host.table.log) == logged[saved.id]
            assert host.screen().story
            assert len(host.screen().brought) == len(host.table.party.packs)
            *_, last = random_play(host.table.match, Random(1))
            assert last.after.over, saved.slug
