"""Words that are no move: to the table, to one seat, to the narrator, or about the rules."""

from narrator.core import EVERYONE, Audience, Closed, Event, Line, Refused, Seat
from narrator.core.events import Cue
from narrator.story.stage import Stage
from narrator.table.commands.command import Command, Sender
from narrator.table.state import agenda, posting
from narrator.voices import address
from narrator.voices.prompting.story import is_heard
from narrator.voices.referee.reading import Reading

SPOKEN = Line("Your message", (), most=1000)
QUESTION = Line("Your question", (), most=300)
MOST_OWED_TO_ONE = 3
"""Questions and whispers that one person may have waiting for the model."""
MOST_OWED = 20


class Say(Command, may="player", by_name=False):
    """In character, to the other players: it enters the story, and only an AI player who is spoken to answers."""

    line: str

    def run(self, by: Sender) -> None:
        posting.post(by.table, [_in_character(by, self.line), *_answer(by, self.line)])


class Talk(Command, may="player", cost="requests to the narrator", by_name=False):
    """In character, for an AI player who is spoken to, or else the narrator if it is the kind that answers."""

    line: str

    def run(self, by: Sender) -> None:
        posting.post(by.table, [_in_character(by, self.line), *(_answer(by, self.line) or _reply(by, "talk", None))])


class Aside(Command, may="anyone", by_name=False):
    """Out of character, to everyone, watchers included. No model ever reads it."""

    line: str

    def run(self, by: Sender) -> None:
        posting.post(by.table, [_saying(by, self.line, None)], "aside", by.person.name)


class Whisper(Command, may="player", cost="requests to the narrator", by_name=False):
    to: Seat
    line: str

    def run(self, by: Sender) -> None:
        table, audience = by.table, (by.playing_seat, self.to)
        if self.to == by.seat or self.to not in (*table.match.game.names, table.rules.narrator()):
            raise Refused("Choose someone else at the table to whisper to.")
        to_the_narrator = self.to == table.rules.narrator()
        reply = _reply(by, "whisper", audience) if to_the_narrator else _answer_from(by, self.to, audience)
        posting.post(table, [_saying(by, self.line, audience), *reply], "whisper")


class AskRules(Command, may="anyone", cost="requests to the narrator", by_name=False):
    """The answer is for the asker alone, since it may draw on rules that only their seat can read."""

    line: str

    def run(self, by: Sender) -> None:
        seat = by.seat if by.table.begun else None
        require_room(by, audience := (seat or by.person.id,))
        question = Event(kind="say", text=QUESTION.parse(self.line), seat=seat, audience=audience)
        posting.post(by.table, [question], "rules", by.person.name)


class AskForIdeas(Command, may="player", cost="requests to the narrator"):
    """Three things that this seat could do, shown to nobody else."""

    def run(self, by: Sender) -> None:
        require_room(by, audience := (by.playing_seat,))
        posting.post(by.table, [_saying(by, "What can I do?", audience)], "ideas")


class ContinueStory(Command, may="player", cost="requests to the narrator"):
    """Ask the narrator for more, without acting."""

    def run(self, by: Sender) -> None:
        by.table.require_running()
        if not agenda.can_continue(by.table):
            raise Closed("The narrator has nothing to add just now.")
        cue = Cue(facts=by.prompter.templates.render("cues/continue"), turn="lull")
        posting.post(by.table, [Event(kind="cue", text="A moment passes.", seat=by.table.rules.narrator(), cue=cue)])


def in_mode(mode: str, line: str) -> Command:
    match mode.split(":", 1):
        case ["whisper", seat]:
            return Whisper(to=seat, line=line)
        case [name] if name in _BY_MODE:
            return _BY_MODE[name](line=line)
    raise Refused("Choose who that line is for.")


_BY_MODE: dict[str, type[Say | Talk | Aside | AskRules]] = {"say": Say, "talk": Talk, "aside": Aside, "rules": AskRules}


def require_room(by: Sender, audience: Audience, most: int = MOST_OWED) -> None:
    if sum(entry.event.audience == audience for entry in by.table.owed) >= (MOST_OWED_TO_ONE if audience else most):
        raise Refused("The narrator is still answering. Give it a moment, then send that again.")


def require_a_voice(by: Sender) -> None:
    by.table.require_running()
    if reason := by.table.match.game.silenced(by.playing_seat):
        raise Refused(reason)


def _saying(by: Sender, line: str, audience: Audience) -> Event:
    return Event(kind="say", text=SPOKEN.parse(line), seat=by.seat, audience=audience)


def _in_character(by: Sender, line: str) -> Event:
    require_a_voice(by)
    return _saying(by, line, None)


def minding_who_is_asked(by: Sender, line: str, readings: list[Reading]) -> list[Reading]:
    """A question by name to an AI player or one of the cast is talk. Without the name it might be a deed."""
    best = readings[0]
    if not best.guessed or any(each.grave for each in readings) or not address.asks_something(line):
        return readings
    if best.offer and not (best.offer.risky and line.rstrip().endswith("?")):
        return readings
    named = address.addressee(line, by.table.match.game.names)
    cast = {note.name: note.name for note in Stage.of(by.table.log, EVERYONE).present}
    is_answered = _can_answer(by, named) if named else address.addressee(line, cast)
    return [Reading("talk")] if is_answered else readings


def _spoken_to(by: Sender, line: str) -> Seat | None:
    """The AI player who should answer: one who is named, or the quietest if all are asked, or who has just spoken."""
    table, game = by.table, by.table.match.game
    able = [seat for seat in game.others(by.playing_seat) if _can_answer(by, seat)]
    if named := address.addressee(line, game.names):
        return named if named in able else None
    if not able or not address.asks_something(line):
        return None
    spoken = [entry for entry in table.log.where(is_heard, EVERYONE) if entry.event.kind in ("say", "cue")]
    if address.is_to_all(line):
        last_spoke = {entry.event.seat: entry.id for entry in spoken}
        return min(able, key=lambda seat: last_spoke.get(seat, 0))
    just_spoke = spoken[-1].event.seat if spoken else None
    return just_spoke if just_spoke in able and address.is_to_you(line) else None


def _can_answer(by: Sender, seat: Seat) -> bool:
    game = by.table.match.game
    plays = seat in game.players and by.table.party.is_ai(seat)
    return plays and game.voice(seat) == "player" and not game.silenced(seat)


def _answer(by: Sender, line: str) -> list[Event]:
    return _answer_from(by, seat, EVERYONE) if (seat := _spoken_to(by, line)) else []


def _answer_from(by: Sender, seat: Seat, audience: Audience) -> list[Event]:
    if not _can_answer(by, seat):
        return []
    require_room(by, audience)
    cue, plain = Cue(facts=f"Answer {by.table.name_of(by.seat)}."), f"{by.table.name_of(seat)} gives no answer."
    return [Event(kind="cue", text=plain, seat=seat, audience=audience, cue=cue)]


def _reply(by: Sender, cue: str, audience: Audience) -> list[Event]:
    table, narrator = by.table, by.table.rules.narrator()
    if not any(role.converses for role in table.rules.roles) or not table.party.is_ai(narrator):
        return []
    require_room(by, audience)
    facts = by.prompter.templates.render(f"cues/{cue}", name=table.name_of(by.seat))
    plain = "Nothing comes of that just yet."
    return [Event(kind="cue", text=plain, seat=narrator, audience=audience, cue=Cue(facts=facts))]
