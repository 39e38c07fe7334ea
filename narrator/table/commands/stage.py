"""Asking the stage, and setting the story's pace."""

from narrator.core import EVERYONE, Closed, Event, Refused
from narrator.core.events import Cue
from narrator.story import answers
from narrator.story.stage import Stage
from narrator.table.commands.command import Command, Sender
from narrator.table.commands.talk import require_room
from narrator.table.state import posting, staging


class AskTheStage(Command, may="player", by_name=False):
    """The answer is for the asker alone, and takes no model."""

    question: str

    def run(self, by: Sender) -> None:
        game, seat = by.table.match.game, by.playing_seat
        others = [game.names[other] for other in game.others(seat)]
        text = answers.answer(self.question, Stage.of(by.table.log, (seat,)), seat, others)
        posting.post(by.table, [Event(kind="note", text=text, audience=(seat,))], "notice")


class MoveOn(Command, may="player", cost="requests to the narrator"):
    """Have the director cut to the next scene or, where the rules set the scenes, make something happen."""

    def run(self, by: Sender) -> None:
        table = by.table
        _require_an_adventure(by)
        require_room(by, EVERYONE)
        cue = Cue(facts=by.prompter.templates.render("cues/onward"), sentences=0, turn="onward")
        said = Event(kind="say", text="Let's move on.", seat=by.seat)
        posting.post(table, [said, Event(kind="cue", text="Time passes.", seat=table.rules.narrator(), cue=cue)])


class StayHere(Command, may="player"):
    """Until the players leave, the director opens no new way and the threat waits."""

    def run(self, by: Sender) -> None:
        table = by.table
        _require_an_adventure(by)
        if (place := Stage.of(table.log, EVERYONE).place) is None:
            raise Refused("The story has not named this place yet.")
        posting.notice(table, f"The story lingers at {place.name}, until you move on.")
        covers = (len(table.log), len(table.log))
        table.commit(logged=staging.entries(table, [place.changed(standing="staying")], covers=covers))


def _require_an_adventure(by: Sender) -> None:
    by.table.require_running()
    if staging.adventure_of(by.table) is None or by.table.match.over:
        raise Closed("No adventure is under way.")
