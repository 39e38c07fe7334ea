"""A line from the text box: working out which command it is, and what is done about a guess."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random

from narrator.core import EVERYONE, Closed, Game, Match, Offer, Text
from narrator.core.autoplay import random_play, stand_ins
from narrator.story import clauses, deeds, goings, inquiries, phrases, spelling
from narrator.story.echoes import in_common
from narrator.story.requests import request_in
from narrator.story.stage import Stage
from narrator.table.commands import play, safety, shortcuts, talk
from narrator.table.commands.command import Command, Reply, Sender
from narrator.table.state import odds, rewinding, staging, typed_lines
from narrator.table.state.pending import Fork, TypedLine
from narrator.voices import persons
from narrator.voices.referee import reading as referee
from narrator.voices.referee.reading import Reading

LINE = Text("Your message", ())
IN_THE_STORY, LATER = "story", "later"
"""Further keys of readings: the line is just what it was sent as; it is a deed for the seat's next turn."""
LABELS = {"talk": "Just say it", "rules": "Ask the rules", "ideas": "Ask for ideas"}
MOST_OTHER_MOVES = 2
MOVES_TO_FIND_A_DEED = 150


@dataclass(frozen=True)
class Understood:
    command: Command | None
    reply: Reply = field(default_factory=Reply)
    guess: TypedLine | None = None
    """The line, if the command is only a guess at what it meant."""

    def run(self, by: Sender) -> Reply:
        assert self.command
        table, match, length = by.table, by.table.begun, len(by.table.log)
        result = self.command.run(by)
        if self.guess and match:
            in_the_story = isinstance(self.command, play.MakeMove | talk.Talk)
            before = Fork(match.step, length, (self.guess.seat,)) if in_the_story else None
            typed_lines.note_as_played(table, self.guess, before, match.chance.draws)
        return result or self.reply


class SendLine(Command, may="anyone"):
    """The router never runs this, but the command that it is understood as."""

    line: str
    mode: str = "play"
    """Or say, aside, rules, or `whisper:` and a seat."""
    aim: str | None = None
    """The offer that the text box was pointed at."""
    meant: str | None = None
    """The key of the reading that its writer chose, on being asked."""
    seen: list[str] | None = None
    """The ids of the offers on their screen, so that a late line is not taken as the next turn's."""
    passage: int | None = None
    """The latest passage on their screen, for the X-card."""


class Keep(Command, may="player", by_name=False):
    line: TypedLine

    def run(self, by: Sender) -> None:
        typed_lines.keep(by.table, self.line)


class CorrectLine(Command, may="player", cost="requests to the narrator"):
    """Take back what a line was read as. With no other meaning, its words go back to their writer."""

    line: str
    meant: str | None = None

    def run(self, by: Sender) -> Reply | None:
        table = by.table
        line = next((each for each in typed_lines.of_seat(table, by.seat) if each.id == self.line), None)
        if line is None or self.meant not in (None, *line.others):
            raise Closed("The game has moved on from that line. Undo can still take it back.")
        table.pending.lines.remove(line)
        if line.before:
            rewinding.rewind(table, line.before, by.person.name, agreed=False)
        if self.meant is None:
            return Reply(text=line.text)
        for reading in _possible(_offers(by), line.text):
            if _lasting_key(reading) == self.meant:
                return _acting_on(by, replace(reading, guessed=False), line.text).run(by)
        raise Closed("That move is no longer open.")


def understand(by: Sender, sent: SendLine) -> Understood:
    line = LINE.parse(sent.line)
    if sent.meant is None and (shortcut := shortcuts.command_for(by, line, sent.mode, aimed=bool(sent.aim))):
        return Understood(shortcut)
    offers, lookups = _offers(by), by.prompter.lookups
    line = _respelt(by, line) if sent.mode == "play" else line
    aimed_at = next((offer for offer in offers if offer.id == sent.aim), None)
    if sent.meant not in (None, IN_THE_STORY):
        readings = [replace(each, guessed=False) for each in _possible(offers, line) if each.key == sent.meant]
    elif sent.mode == "play" and not sent.aim:
        readings = [_in_the_story(by, line, offers)] if sent.meant else referee.read(lookups, line, offers)
        readings = talk.minding_who_is_asked(by, line, readings) if _is_playing(by) else readings
    elif sent.meant is None and (call := referee.safety_call(lookups, line, aimed_at)):
        readings = [call]
    elif sent.mode == "play":
        readings = [replace(referee.as_move(aimed_at, line), guessed=False)] if aimed_at else []
    else:
        return Understood(talk.in_mode(sent.mode, line))
    if not readings or (sent.seen is not None and _is_late(readings[0], sent.seen, by.offers)):
        raise Closed("The game moved on before that arrived, so nothing was changed.")
    return _decide(by, sent, line, readings)


def _respelt(by: Sender, line: str) -> str:
    is_english = by.table.party.world.is_in_english and persons.is_english(line)
    if not (is_english and staging.adventure_of(by.table)):
        return line
    game, cast = by.table.match.game, Stage.of(by.table.log, EVERYONE).all("person")
    return spelling.tidied(line, [note.name for note in cast], [game.names[seat] for seat in game.players])


def _decide(by: Sender, sent: SendLine, line: str, readings: list[Reading]) -> Understood:
    """A guess never does what cannot be undone."""
    best = readings[0]
    hush = safety.Hush() if any(each.kind in ("safety", "fade") for each in readings) else None
    if best.guessed and not sent.meant and best.values is not None:
        if best.kind in ("safety", "fade") or _is_final(by, best):
            return Understood(hush, Reply("held", readings))
        if by.table.party.disputes and len(readings) == 1 and best.offer and best.offer.risky:
            readings = [best, Reading("talk")]
    is_plain_english = clauses.begins_with_a_deed(line)  # An odd name in it can make the referee offer everything.
    rivals = [best, *(each for each in readings if not (is_plain_english and each.kind in ("rules", "safety")))]
    if staging.adventure_of(by.table) and all(map(_is_in_the_scene, rivals)):
        readings = _by_the_stage(by, sent, line, readings)
        best = readings[0]
    if len(readings) > 1 or best.values is None:
        return Understood(hush, Reply("unsure", readings))
    understood = _acting_on(by, best, line, sent.passage)
    return replace(understood, reply=Reply("kept" if isinstance(understood.command, Keep) else "done", readings))


def _by_the_stage(by: Sender, sent: SendLine, line: str, readings: list[Reading]) -> list[Reading]:
    """Between talk and a deed. The referee does not know that someone is in the way, and has to be talked round."""
    if goings.is_a_stroll(line):
        return readings[:1]  # As either, it moves the scene and takes no roll.
    risky = [offer for offer in _offers(by) if offer.risky and offer.text_field]
    if not readings[0].guessed or sent.meant or by.table.party.disputes or len(risky) != 1:
        return readings
    stage = Stage.of(by.table.log, EVERYONE)
    is_opposed = stage.trouble is not None or any(note.memo.stance in ("wary", "foe") for note in stage.present)
    is_a_deed = deeds.is_an_attempt(
        line, is_opposed=is_opposed or _bears_on_the_plot(line, stage), is_in_doubt=len(readings) > 1
    )
    return [referee.as_move(risky[0], line)] if is_a_deed or _is_a_plea(line, stage) else readings


def _bears_on_the_plot(line: str, stage: Stage) -> bool:
    """It acts on the goal, or on something that has been learned. A narrator must not be left to say if that works."""
    cast = [note.name for note in stage.all("person")]
    return not inquiries.asks(line) and any(in_common(line, note.name, cast) > 1 for note in stage.all("goal", "clue"))


def _is_a_plea(line: str, stage: Stage) -> bool:
    """To someone who is in the way or at the climax, or else for a favour from someone who is no friend."""
    in_the_way = stage.trouble.name if stage.trouble else ""
    is_a_request = deeds.asks_a_favour(line) or bool(request_in(line, "") and not inquiries.asks(line))
    if stage.is_at_the_last_chance or any(phrases.names(in_the_way, note.name) for note in stage.present):
        return deeds.is_an_appeal(line) or is_a_request
    return bool(is_a_request and (asked := stage.asked_in(line)) and not asked.is_friendly)


def _is_in_the_scene(reading: Reading) -> bool:
    return reading.offer.risky if reading.offer else reading.kind == "talk"


def _in_the_story(by: Sender, line: str, offers: Sequence[Offer]) -> Reading:
    """A game's last move may be like any before it, so that only trying it shows that it is an ending."""
    reading = referee.in_the_story(by.prompter.lookups, line, offers)
    return Reading("talk") if _is_final(by, reading) else reading


def _acting_on(by: Sender, reading: Reading, line: str, passage: int | None = None) -> Understood:
    if reading.kind in ("safety", "fade"):
        return Understood(safety.FadeToBlack() if reading.kind == "fade" else safety.XCard(passage=passage, line=line))
    if reading.key == LATER:
        passing = typed_lines.implied_among(by.offers)
        return Understood(Keep(line=_typed(by, reading, line).model_copy(update={"passing": passing})))
    guess = _typed(by, reading, line) if reading.guessed and _is_playing(by) else None
    if reading.offer and guess and by.grace and _tells_at_once(by, reading):
        return Understood(Keep(line=guess.model_copy(update={"offer_id": reading.key})))
    if reading.offer:
        return Understood(play.MakeMove(offer=reading.key, values=reading.values or {}), guess=guess)
    if reading.kind == "ideas":
        return Understood(talk.AskForIdeas(), guess=guess)
    mode = "aside" if reading.kind == "talk" and not _is_playing(by) else reading.kind
    return Understood(talk.in_mode(mode, line), guess=guess)


def _typed(by: Sender, reading: Reading, line: str) -> TypedLine:
    worded = [offer for offer in _offers(by) if offer.text_field and offer.id != reading.key and not offer.final]
    likeliest = sorted(worded, key=lambda offer: (not offer.risky, not offer.due))[:MOST_OTHER_MOVES]
    others = [Reading(kind) for kind in ("talk", "rules") if kind != reading.kind]
    others += [referee.as_move(offer, line) for offer in likeliest]
    return TypedLine(
        seat=by.playing_seat,
        text=line,
        others={_lasting_key(each): each.offer.label if each.offer else LABELS[each.kind] for each in others},
        not_before=by.table.wall() + by.grace if reading.offer and reading.guessed and by.grace else 0,
    )


def _lasting_key(reading: Reading) -> str:
    """Going back gives every offer a new id."""
    return f"move:{reading.offer.label}" if reading.offer else reading.kind


def _possible(offers: Sequence[Offer], line: str) -> list[Reading]:
    return [*(referee.as_move(offer, line) for offer in offers), *map(Reading, referee.BESIDE_MOVES)]


def _is_playing(by: Sender) -> bool:
    return by.table.is_played_by_a_person(by.seat) and not by.table.match.over


def _offers(by: Sender) -> Sequence[Offer]:
    """Those that are open and, while it is not the moment for a deed, the one that a deed would wait for."""
    with by.table.lock:
        offers = () if by.table.held else by.offers
        if not by.seat or not _is_playing(by) or any(o.risky or o.setup or (o.due and o.text_field) for o in offers):
            return offers
        deed = _deed_in(by.table.rules, by.table.rules.role(by.seat).key)
    return [*offers, deed] if deed else offers


@cache
def _deed_in(rules: type[Game], role: str) -> Offer | None:
    """The move that this role's deeds are, found by playing the game a little at random."""
    for step in random_play(
        Match.begin(rules, stand_ins(rules, rules.player_counts()[0]), 0), Random(0), MOVES_TO_FIND_A_DEED
    ):
        offers = (
            offer
            for seat, offers in step.before.open_offers.items()
            if rules.role(seat).key == role
            for offer in offers
        )
        if deed := next((offer for offer in offers if offer.risky and offer.text_field), None):
            return replace(deed, id=LATER, due=False)
    return None


def _is_late(reading: Reading, seen: Sequence[str], offers: Sequence[Offer]) -> bool:
    """A line for an offer that has since closed may read as talk, which would say a sealed answer aloud."""
    if reading.offer and reading.key != LATER:
        return reading.key not in seen
    return reading.guessed and reading.kind in ("talk", "move") and not set(seen) <= {offer.id for offer in offers}


def _tried(by: Sender, reading: Reading) -> tuple[Match, bool, bool]:
    """What would come of a move, whether that takes chance, and whether it turns on something hidden."""
    with by.table.lock:
        match = by.table.match
        after = match.apply(by.playing_seat, reading.key, reading.values or {}, now=by.table.now)
    hidden = odds.hides_from(match, by.seat) and not rewinding.awaits_a_ruling(after, after.events)
    return after, after.chance.draws != match.chance.draws, hidden


def _is_final(by: Sender, reading: Reading) -> bool:
    if reading.offer is None or reading.key == LATER:
        return False
    after, *unforeseen = _tried(by, reading)
    return reading.offer.final or (after.over and not any(unforeseen))


def _tells_at_once(by: Sender, reading: Reading) -> bool:
    """Would it be too late to correct this move once it was made? No line is made to wait against the clock."""
    _, draws, hidden = _tried(by, reading)
    return (draws or hidden) and by.table.match.deadline is None
