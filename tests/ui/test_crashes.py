"""A game that crashes says where at the table, loses nothing, and tells guests no secret."""

import pytest

from narrator.errors import NarratorError
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.table.commands.talk import AskForIdeas
from narrator.voices.prompting.prompter import Prompter
from support.scripted import ScriptedServer
from support.tables import NoLookups, eventually, gather, offer, press

SECRET = "marmalade"
PAGE = """---
{title: Pantry, author: Narrator, licence: MIT, pitch: Knock., players: 1-2, minutes: 1, brief: A pantry.}
---
## Knocking
Knock three times.
"""
PYTHON = """
from narrator.core import Game, Offer, Role, Sheet, move

class Pantry(Game):
    slug = "pantry"
    roles = (Role("player", "Player", 1, 2),)
    endings = {"done": "It opens."}
    word: str = "marmalade"
    knocks: int = 0

    def begin(self, play):
        play.note("A door.")

    def offers(self, seat):
        if seat in self.players and self.knocks < OFFERS:
            yield Offer(self.knock, "Knock")

    @move
    def knock(self, play):
        self.knocks += MOVE

    def view(self, seat):
        yield Sheet("Door", {"Knocks": self.knocks + VIEW})
"""
RULEBOOK = """
roles: {player: {seats: 1-2}}
state:
  word: {start: marmalade, seen_by: nobody}
  knocks: 0
tables: {jars: {jam: 1}}
moves:
  knock:
    label: Knock
    when: knocks < OFFERS
    do:
      - add:
          knocks: MOVE
sheet:
  - track: Knocks
    value: knocks + VIEW
    most: 9
endings: {done: {line: It opens., when: knocks == 9}}
"""
GAMES = {"pantry.py": PYTHON, "pantry.yaml": RULEBOOK}
SOUND = {"OFFERS": "9", "MOVE": "1", "VIEW": "0"}


def write(folder, file, broken=None):
    """The broken part fails once there has been a knock. Gives its place."""
    text = GAMES[file]
    line = text[: text.index(broken)].count("\n") + 1 if broken else 0
    fails = "({}[self.word] if self.knocks else %s)" if file.endswith("py") else "(knocks > 0 ?jars['marmalade'] :%s)"
    for part, value in SOUND.items():
        text = text.replace(part, fails % value if part == broken else value)
    (folder / "pantry.md").write_text(PAGE)
    (folder / file).write_text(text)
    return f"{file}:{line}"


@pytest.fixture
def games(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games"


@pytest.fixture
def settings(tmp_path, games):
    return Settings(model="none", data_dir=tmp_path / "data", games_dir=games, prompts_dir=None)


@pytest.mark.parametrize("part", SOUND)
@pytest.mark.parametrize("file", GAMES)
def test_a_crash_says_where_and_only_the_host_is_told_why(site, caller, lobby, games, file, part):
    place = write(games, file, part)
    lobby.reread("pantry")
    host, _, guest = gather(lobby, "pantry", "Ann", "Bo")
    page, as_guest = caller(site.sharing.local_url), {"token": guest.token}
    if part == "MOVE":
        press(guest, "knock")
    before = host.table.match.game.knocks

    reply = page.act("make_move", as_guest, offer=offer(guest, "knock").id)
    assert reply == ({} if part == "VIEW" else {"refusal": f"The game crashed at {place}. Nothing is lost."})
    assert host.table.match.game.knocks == before + (part == "VIEW")
    guests, hosts = page.html(**as_guest), page.html(token=host.token)
    assert f"<code>{place}</code>" in guests
    assert 'data-move="knock"' in guests
    assert SECRET not in guests
    assert str(games) not in guests
    assert f"<code>{place}</code>" in hosts
    assert SECRET in hosts.partition("may give a secret away</summary>")[2]


def test_an_ai_seats_crash_is_told_and_play_goes_on_once_the_rules_are_mended(settings, games):
    place = write(games, "pantry.yaml", "MOVE")
    with Lobby(settings) as lobby:
        host, _ = gather(lobby, "pantry", "Ann", ai=1)
        press(host, "knock")
        eventually(lambda: host.screen().crashes)
        assert [crash.place for crash in host.screen().crashes] == [place]
        assert not host.screen().trouble
        write(games, "pantry.yaml")
        lobby.reread("pantry")
        eventually(lambda: host.table.match.game.knocks == 2)
        assert not host.screen().crashes


@pytest.mark.parametrize("file", GAMES)
def test_a_save_whose_offers_now_crash_says_where_and_opens_once_they_are_mended(settings, games, file):
    write(games, file)
    with Lobby(settings, background=False) as lobby:
        host, _ = gather(lobby, "pantry", "Ann")
        press(host, "knock")
    place = write(games, file, "OFFERS")
    with Lobby(settings, background=False) as lobby:
        with pytest.raises(NarratorError, match=place) as refusal:
            lobby.enter(host.token)
        assert SECRET not in str(refusal.value)
        write(games, file)
        lobby.reread("pantry")
        assert lobby.enter(host.token).table.match.game.knocks == 1


def test_a_crash_in_the_opening_is_shown_where_the_table_gathers(site, caller, lobby, games):
    write(games, "pantry.py")
    file = games / "pantry.py"
    file.write_text(file.read_text().replace('play.note("A door.")', "1 / 0"))
    lobby.reread("pantry")
    page = caller(site.sharing.local_url)
    shown = page.html(token=page.act("open_table", slug="pantry", quick=True)["enter"])
    assert "<code>pantry.py:12</code>" in shown
    assert "ZeroDivisionError" in shown


SPOKEN = """
roles: {gm: {voice: gm}, player: {seats: 1-2}}
state: {word: {start: marmalade, seen_by: nobody}}
tables: {jars: {jam: 1}}
moves:
  knock:
    asks: {words: {line: What you call, examples: [Open up.]}}
    do: {tell: The door shakes., plain: It holds.}
secrets: [{words: "jars[word]", known_to: nobody}]
endings: {done: It opens.}
"""


@pytest.mark.parametrize(
    ("ask", "stand_in"),
    [
        (lambda host: press(host, "knock", words="Hello."), "It holds."),
        (lambda host: host.send(AskForIdeas()), "Open up."),
    ],
    ids=["narration", "ideas"],
)
def test_a_crash_while_the_model_is_prompted_says_where_and_not_why(settings, games, ask, stand_in):
    (games / "pantry.md").write_text(PAGE)
    (games / "pantry.yaml").write_text(SPOKEN)
    with ScriptedServer() as server, Lobby(settings, Prompter(server.model(), NoLookups()), background=False) as lobby:
        host, _ = gather(lobby, "pantry", "Ann")
        ask(host)
        lobby.settle(host.table)
        told = host.screen().story[-1]
    assert told.problem == "The game crashed at pantry.yaml:9. Nothing is lost."
    assert stand_in in repr(told)
    assert SECRET not in repr(told)
