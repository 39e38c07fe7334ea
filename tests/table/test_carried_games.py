"""A save of a game of the user's own takes its rulebook along."""

import gzip
import json

import pytest

from narrator.errors import NarratorError
from narrator.evals.starter import write_game
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.table.commands.hosting import Begin
from narrator.table.saves import import_save
from support.tables import exported_save


def lobby_in(folder):
    return Lobby(Settings(model="none", data_dir=folder, games_dir=None), background=False)


@pytest.fixture
def save(tmp_path):
    write_game("Salt Road", tmp_path / "here" / "games", "blank")
    with lobby_in(tmp_path / "here") as lobby:
        host = lobby.open("salt-road", name="Ann")
        host.send(Begin(quick=True))
        return exported_save(host)


def edited(save, change):
    content = json.loads(gzip.decompress(save))
    change(content)
    return gzip.compress(json.dumps(content).encode())


def test_a_friend_gets_the_game_once(save, tmp_path):
    with lobby_in(tmp_path / "there") as lobby:
        hosts = [lobby.resume(import_save(lobby, save)) for _ in range(2)]
        assert [each.screen().offers[0].move for each in hosts] == ["attempt", "attempt"]
        assert lobby.catalogue.own_slugs == ["salt-road"]


def test_another_game_of_that_name_is_not_replaced(save, tmp_path):
    (theirs := write_game("Salt Road", tmp_path / "there" / "games", "small-spaces").files[1])
    before = theirs.read_text()
    with lobby_in(tmp_path / "there") as lobby:
        assert [lobby.resume(import_save(lobby, save)).table.page.slug for _ in range(2)] == ["salt-road-2"] * 2
    assert theirs.read_text() == before


def test_a_bad_rulebook_or_name_leaves_nothing_astray(save, tmp_path):
    with lobby_in(tmp_path / "there") as lobby:
        with pytest.raises(NarratorError, match=r"^salt-road\.yaml:\d+: "):
            import_save(lobby, edited(save, lambda file: file["game"].__setitem__(0, "roles: 3")))
        assert (lobby.saved(), lobby.settings.games_folder.exists()) == ([], False)
        import_save(lobby, edited(save, lambda file: file["rows"]["tables"][0].update(slug="../salt")))
        assert lobby.catalogue.own_slugs == ["imported-game"]
