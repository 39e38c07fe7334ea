"""An adventure at a table, with loaded coins and a scripted stagehand."""

from dataclasses import replace

from narrator.core import EVERYONE
from narrator.core.chance import Seeded
from narrator.story.lists import lists
from narrator.story.stage import Stage
from narrator.table.commands.hosting import Begin, Invite
from narrator.table.commands.seats import Sit
from narrator.table.commands.talk import Talk
from narrator.table.commands.world import DescribeWorld
from support.tables import messages, press

WORLD = {
    "premise": "My friend Tomas is missing, and the Tide Guild denies it. I start on the quay.",
    "setting": "Pell never speaks.\nGulls nest on the mole.\nQuill is behind it all. Old Nan knows this.",
}
HERO = "A retired diver with a lantern. Pell follows her."
READING = {
    "hero_has": ["a lantern"],
    "companions": ["Pell"],
    "goal": "find Tomas",
    "threat": "the Tide Guild",
    "place": "the quay",
    "people": ["Old Nan"],
}

QUESTIONS = {
    "met": "on the spot",
    "got": "carry away",
    "lost": "parted with",
    "at": "moved to",
    "name": "name of",
    "sort": "",
}


def opening_with(monkeypatch, kind, fits):
    """Have the first scene take its trouble from these rows."""
    monkeypatch.setitem(lists().beats, "beginnings", tuple(filter(fits, lists().beats[kind])))


class Loaded(Seeded):
    coin: str

    def pick(self, options, name="pick"):
        return self.coin if self.coin in options else super().pick(options, name)


class Adventure:
    def __init__(
        self, lobby, scripted, players=1, described="", improvised="…", world=WORLD, ai=0, interviewed=(), **options
    ):
        def reply(question, case):
            asked = (interviewed[each] for each in interviewed if question == "interview" and each in case)
            return self._noticed(case) if question == "passage" else next(asked, self._replies.get(question, described))

        self.lobby, self.scripted, self.found, self.improvised = lobby, scripted, {}, improvised
        scripted.stagehand = reply
        self.host = self.hero = lobby.open("binary-trinity", name="Ines", seed=1, players=players + ai, **options)
        self.guests = [lobby.join(self.host.send(Invite()).text, name) for name in ["Otto"] * (players - 1)]
        for guest in self.guests:
            guest.send(Sit(seat="player-2"))
        self.host.send(DescribeWorld(**world, characters={"player-1": HERO}))
        self.host.send(Begin(quick=True))
        self.settle()

    def settle(self, *replies, **found):
        self.found = found
        self.scripted.say(*replies)
        self.lobby.settle(self.host.table, journal=False)
        return messages(self.hero, "narration")[-1]

    def talk(self, told, line="What now?", **found):
        self.hero.send(Talk(line=line))
        return self.settle(told, **found)

    def attempt(self, coin, deed="I force the door.", opposition="routine", told=None, **found):
        self.hero.table.begun = replace(self.hero.table.match, chance=Loaded(seed=1, coin=coin))
        press(self.hero, "attempt", deed=deed)
        return self.settle({"opposition": opposition}, *filter(None, [told]), **found)

    def sheet(self, viewer=None):
        return "\n".join(map(str, (viewer or self.hero).screen().widgets))

    def note(self, words):
        return next(note.id for note in self.hero.screen().journal if note.text.startswith(words))

    def _noticed(self, case):
        asked = next(name for name, words in QUESTIONS.items() if words in case.splitlines()[-1])
        return "; ".join(self.found.get(asked, ["a person" if asked == "sort" else "none"]))

    @property
    def _replies(self):
        return {"world": READING, "improviser": self.improvised, "interview": "unknown"}

    @property
    def stage(self):
        return Stage.of(self.hero.table.log, EVERYONE)
