"""Random commands from several people, with resends and reloads: no text goes astray, and none is lost."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from narrator.core import Refused
from narrator.table.commands.hosting import Invite
from narrator.table.commands.lines import SendLine
from narrator.table.commands.safety import Strike
from narrator.table.commands.seats import Remove, SeatLatecomer
from narrator.table.commands.story import AnswerUndo, Undo
from narrator.table.state import traces
from support.tables import exported_story, gather, lobby_on

MODES = ("play", "say", "aside", "rules", "whisper:gm", "whisper:player-1", "whisper:player-2", "whisper:player-3")
DOINGS = (*MODES, *MODES, "resend", "resend", "reload", "settle", "undo", "strike", "replace")
STEPS = st.lists(st.tuples(st.integers(0, 3), st.sampled_from(DOINGS)), min_size=8, max_size=25)


def marks(text):
    return set(re.findall(r"mark\d+", text))


class Evening:
    """Three players and a watcher, and who should be able to read each text."""

    def __init__(self, scripted, folder):
        self.scripted, self.folder, self.numbers = scripted, folder, count(1)
        self.lobby = lobby_on(scripted, folder)
        host, *players = gather(self.lobby, "binary-trinity", "Ann", "Bo", "Cy")
        self.people = [*players, self.lobby.join(host.send(Invite()).text, "Wes")]
        self.readers, self.in_the_story, self.sent = {}, {}, {}

    def do(self, who, doing):
        guest, host = self.people[who], self.people[0]
        if doing in MODES:
            mark, seat = f"mark{next(self.numbers)}", doing.partition(":")[2]
            deed = next((each.id for each in guest.screen().offers if each.risky and doing == "play"), None)
            guest.send(line := SendLine(id=mark, line=f"So {mark}", mode=doing, meant=deed or "story"))
            private = {each.person.id for each in self.people if each is guest or each.seat == seat}
            self.readers[mark], self.sent[guest.person.id] = private if seat or doing == "rules" else None, line
            if doing in ("play", "say"):
                self.in_the_story[mark] = "deed" if deed else guest.person.id
        elif doing == "resend" and guest.person.id in self.sent:
            guest.send(self.sent[guest.person.id])
        elif doing == "reload":
            self.lobby.close()
            self.lobby = lobby_on(self.scripted, self.folder)
            self.people = [self.lobby.enter(each.token) for each in self.people]
        elif doing == "settle":
            self.lobby.settle(host.table)
        elif doing == "undo":
            guest.send(Undo())
            for each in self.people:
                with suppress(Refused):
                    each.send(AnswerUndo(agree=True))
            left = marks(repr(host.screen(1000).story))
            for mark in (mark for mark, whose in self.in_the_story.items() if whose in ("deed", guest.person.id)):
                if mark not in left:
                    self.readers.pop(mark, None)
        elif doing == "strike" and (said := [each for each in guest.screen().story if each.kind == "say"]):
            guest.send(Strike(message=said[-1].id))
            self.readers |= dict.fromkeys(marks(said[-1].text), ())
        elif doing == "replace" and (seat := guest.seat):
            host.send(Remove(person=guest.person.id))
            self.people[who] = self.lobby.join(host.send(Invite()).text, f"Guest {next(self.numbers)}")
            host.send(SeatLatecomer(person=self.people[who].person.id, seat=seat))

    def check(self):
        for guest in self.people:
            screen, log = guest.screen(1000), guest.table.log
            shown = [mark for each in screen.story for mark in marks(f"{each.asked} {each.text}")]
            told = (log[each.id - 1].telling for each in screen.story)
            behind = [traces.exchanges(log, telling) for telling in told if telling]
            reached = marks(repr((screen, behind)) + exported_story(guest, "jsonl"))
            allowed = {mark for mark, readers in self.readers.items() if readers is None or guest.person.id in readers}
            assert reached <= allowed
            assert sorted(shown) == sorted(allowed)


@settings(max_examples=20, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(STEPS)
def test_every_text_reaches_its_audience_once_and_nobody_else(scripted, steps):
    with TemporaryDirectory() as folder:
        evening = Evening(scripted, Path(folder))
        try:
            for who, doing in steps:
                with suppress(Refused):
                    evening.do(who, doing)
                evening.check()
        finally:
            evening.lobby.close()
