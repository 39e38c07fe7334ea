"""What anyone at a table can do. Every call checks the token afresh, so a revoked link stops at once."""

import secrets
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from narrator.core import Audience, Closed, Event, Line, Offer, Refused, Seat, Text
from narrator.core.events import Cue
from narrator.core.log import Channel, Telling
from narrator.store import Unreachable
from narrator.table import agenda, safety, seating, spending, worldbuilding
from narrator.table.allowance import Allowance, Kind
from narrator.table.journal import Journal
from narrator.table.ledger import NoAccess
from narrator.table.oracle import Oracle, command
from narrator.table.party import Person
from narrator.table.replies import Replies
from narrator.table.rolling import Rolling, play
from narrator.table.screen import PRESENT_SECONDS, Message, Screen, old_line, screen, see, sees
from narrator.table.table import Table
from narrator.table.undo import Undo
from narrator.voices import referee
from narrator.voices.narrator import Narration
from narrator.voices.referee import Reading
from narrator.voices.studio import Studio

TYPED = Text("Your message", ())
SPOKEN = Line("Your message", (), most=1000)
QUESTION = Line("Your question", (), most=300)
MOST_OWED_TO_ONE = 3
"""Questions and whispers that one person may have waiting for the model."""
MOST_OWED = 20
BAD_LINK = "This link does not lead to a table any more. Ask the host for a new one."


@dataclass(frozen=True, slots=True)
class Heard:
    """What came of a typed line."""

    readings: Sequence[Reading]
    """One, unless the referee was unsure: then the player picks, and the line is sent again with that one's key.

    None for a command such as `/roll 2d6`.
    """
    acted: bool
    """False also when the line named a move whose form has still to be filled in."""


def _is_late(reading: Reading, seen: Collection[str], offers: Sequence[Offer], *, guessed: bool) -> bool:
    """A line for an offer that has since closed reads as talk, which would say a sealed answer aloud."""
    if reading.offer:
        return reading.key not in seen
    return guessed and reading.kind == "talk" and not set(seen) <= {offer.id for offer in offers}


@dataclass(frozen=True)
class Guest:
    table: Table
    studio: Studio
    secret: str
    chosen_seat: Seat | None = None
    """Which of their seats someone with several is using."""
    allowance: Allowance | None = None

    @property
    def token(self) -> str:
        return f"{self.table.id}.{self.secret}"

    @property
    def person(self) -> Person:
        for person in () if self.table.gone else self.table.party.people:
            if secrets.compare_digest(person.secret.encode(), self.secret.encode(errors="replace")):
                return person
        raise NoAccess(BAD_LINK)

    @property
    def seat(self) -> Seat | None:
        held = [chair.seat for chair in self.table.party.chairs_of(self.person.id)]
        return held[0] if len(held) == 1 else self.chosen_seat if self.chosen_seat in held else None

    # Looking

    def screen(self, most: int = 60) -> Screen:
        with self.table.lock:
            return screen(self.table, self.person, self.seat, most, self.studio.model.place_in_queue(self.table.id))

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Call `listener`, from any thread, whenever the screen may have changed. Returns the way to stop."""
        return self.table.listen(listener)

    def touch(self) -> None:
        """Say that this person is still here."""
        seen_at, person, now = self.table.passing.seen_at, self.person, time.monotonic()
        if now - seen_at.get(person.id, -PRESENT_SECONDS) >= PRESENT_SECONDS / 6:
            see(self.table, person.id)
            with suppress(Unreachable):
                self.table.announce(person.id)

    # Playing

    def move(self, offer_id: str, values: Mapping[str, object] | None = None) -> None:
        self._spend("moves")
        with self.table.changing():
            play(self.table, self._playing_seat(), offer_id, values or {})

    def type(self, line: str, *, reading: str | None = None, seen: Collection[str] | None = None) -> Heard:
        """Have the referee read a line, and act on it if it is sure.

        `reading` is the key of the reading that the player chose. `seen` has the ids of the offers that were on their
        screen, so that a line sent late or twice is not taken as the next turn's.
        """
        line = TYPED.parse(line)
        if command(self.oracle, line):
            return Heard((), acted=True)
        offers = self.screen(most=1).offers
        if reading is None:
            readings = referee.read(self.studio.lookups, line, offers)
        else:
            known = [*(Reading(kind) for kind in referee.BESIDE_MOVES), *(referee.as_move(o, line) for o in offers)]
            readings = [each for each in known if each.key == reading]
        if not readings or (seen is not None and _is_late(readings[0], seen, offers, guessed=reading is None)):
            raise Closed("The game moved on before that arrived, so nothing was changed.")
        offer = readings[0].offer
        if self.table.party.disputes and reading is None and len(readings) == 1 and offer and offer.risky:
            readings = [*readings, Reading("talk")]
        if len(readings) > 1 or readings[0].values is None:
            return Heard(readings, acted=False)
        self._act_on(readings[0], line)
        return Heard(readings, acted=True)

    def keep_draft(self, text: str) -> None:
        """What is typed but not sent, for a deadline to submit."""
        draft = TYPED.parse(text[: TYPED.most]) if text.strip() else ""
        with self.table.changing():
            self.table.pending.drafts[self._playing_seat()] = draft

    def carry_on(self) -> None:
        """Let AI seats that have been playing among themselves go on."""
        with self.table.changing():
            _ = self.person
            self.table.pending.carried_on_at = self.table.match.step

    def continue_story(self) -> None:
        """Ask the narrator for more, without acting."""
        with self.table.changing():
            table = self.table
            self._playing_seat()
            table.require_running()
            if not agenda.can_continue(table):
                raise Closed("The narrator has nothing to add just now.")
            self._spend()
            cue = Cue(facts=self.studio.templates.render("cues/continue"))
            self._post([Event(kind="cue", text="A moment passes.", seat=table.rules.narrator(), cue=cue)], "story")

    def ask_for_ideas(self) -> None:
        """Three things that this seat could do, shown to nobody else."""
        with self.table.changing():
            seat = self._playing_seat()
            self._require_room((seat,))
            self._post([self._saying("What can I do?", seat, (seat,))], "ideas")

    @property
    def oracle(self) -> Oracle:
        return Oracle(self.table, self.seat, self.person.name, self._spend)

    @property
    def rolling(self) -> Rolling:
        return Rolling(self.table, self.seat, self.person.host)

    # Changing the story

    @property
    def replies(self) -> Replies:
        person, seat = self.person, self.seat
        return Replies(
            self.table, person.name, lambda entry: sees(entry, person.id, seat), self._require_a_say, self._spend
        )

    @property
    def undo(self) -> Undo:
        self._require_a_say()
        return Undo(self.table, self.person)

    def old_line(self, message_id: int) -> list[Message]:
        """What this person could see of the line that a branch's mark holds."""
        with self.table.lock:
            return old_line(self.table, self.table.entry(message_id), self.person, self.seat)

    # Remembering

    @property
    def journal(self) -> Journal:
        self._require_a_say()
        return Journal(self.table)

    def describe_world(
        self,
        *,
        premise: str | None = None,
        note: str | None = None,
        setting: str | None = None,
        tone: str | None = None,
        length: str | None = None,
    ) -> None:
        self._require_a_say()
        worldbuilding.describe_world(self.table, premise=premise, note=note, setting=setting, tone=tone, length=length)

    def describe_character(self, seat: Seat, text: str) -> None:
        worldbuilding.describe_character(self.table, self._own(seat), text)

    # Talking

    def say(self, line: str) -> None:
        """In character, to the other players: it enters the story, and calls no model."""
        with self.table.changing():
            self._post([self._in_character(line)], "story")

    def aside(self, line: str) -> None:
        """Out of character, to everyone, watchers included. No model ever reads it."""
        self._post([self._saying(line, self.seat)], "aside")

    def whisper(self, to: Seat, line: str) -> None:
        with self.table.changing():
            seat = self._playing_seat()
            if to == seat or to not in (*self.table.match.game.names, self.table.rules.narrator()):
                raise Refused("Choose someone else at the table to whisper to.")
            reply = self._reply("whisper", seat, (seat, to)) if to == self.table.rules.narrator() else []
            self._post([self._saying(line, seat, (seat, to)), *reply], "whisper")

    def ask_rules(self, question: str) -> None:
        """The answer is for the asker alone, since it may draw on rules that only their seat can read."""
        with self.table.changing():
            seat = self.seat if self.table.begun else None
            self._require_room(audience := (seat or self.person.id,))
            self._post([Event(kind="say", text=QUESTION.parse(question), seat=seat, audience=audience)], "rules")

    # Narrating, for a person in the speaking seat

    def tell(self, prompting_id: int, text: str) -> None:
        """Answer the cues on screen. With no text, the rules' plain sentence is shown."""
        with self.table.changing():
            cued = [entry for entry in agenda.cues_for(self.table, self._playing_seat()) if entry.id <= prompting_id]
            if not cued or cued[-1].id != prompting_id:
                raise Closed("That has been told already.")
            plain = Telling(stand_in=" ".join(entry.event.text for entry in cued))
            self.table.pending.carried_on_at = self.table.match.step  # The AI seats are not playing alone.
            self.table.tell(cued, Telling(text=TYPED.parse(text), by_person=True) if text.strip() else plain)

    def draft(self) -> str:
        """The model's suggestion for the cues on screen. This waits for it, and shows it to nobody else."""
        with self.table.lock:
            cued = agenda.cues_for(self.table, self._playing_seat())
            if not cued:
                raise Refused("There is nothing to tell just now.")
            self._spend()
            narration = Narration(spending.metered(self.studio, self.table), self.table.story(), cued)
        return narration.tell().shown

    # Safety

    def x_card(self, message_id: int | None = None) -> None:
        seat = self.seat
        safety.strike(self.table, (seat,) if seat else None, message_id)
        self.studio.lookups.forget(self.table.id)

    def safety_call(self, line: str, aimed_at: str | None = None) -> Reading | None:
        """Whether a line that is about to go out under this person's name reads as one, which should carry none."""
        offers = self.table.begun.offers(self.seat) if self.table.begun and self.seat else ()
        offer = next((each for each in offers if each.id == aimed_at), None)
        return referee.safety_call(self.studio.lookups, TYPED.parse(line), offer)

    def fade_to_black(self) -> None:
        _ = self.person
        safety.fade_to_black(self.table, self.studio.templates.render("cues/fade"))

    def set_limit(self, kind: Literal["line", "veil"], subject: str) -> None:
        _ = self.person
        safety.set_limit(self.table, kind, subject)

    # Seats

    def rename(self, name: str) -> None:
        """Before the game, go by another name."""
        with self.table.rearranging() as party:
            if self.table.begun:
                raise Refused("The game has begun, and the story knows you by this name.")
            person = party.person(self.person.id)
            own = next((chair for chair in party.chairs_of(person.id) if chair.name == person.name), None)
            person.name = party.new_name(name, owner=person, chair=own)
            if own:
                own.name = person.name

    def sit(self, seat: Seat, name: str = "") -> None:
        """Before the game, take a free seat. With a `name` it is a further seat, for someone who shares this device."""
        seating.sit(self.table, self.person.id, seat, name)

    def stand(self, seat: Seat) -> None:
        """Before the game, leave a seat."""
        seating.vacate(self.table, self._own(seat))

    def lend(self, seat: Seat, *, lent: bool = True) -> None:
        """Let the AI play a seat, or take it back."""
        seating.lend(self.table, self._own(seat), lent=lent)

    def _own(self, seat: Seat) -> Seat:
        if not self.person.host and self.table.party.chair(seat).person != self.person.id:
            raise Refused("That is not your seat.")
        return seat

    def _require_a_say(self) -> None:
        if not self.person.host and not self.table.party.chairs_of(self.person.id):
            raise Refused("Only the host, or someone in a seat, can change that.")

    def _playing_seat(self) -> Seat:
        if (seat := self.seat) is None:
            raise Refused("Only someone in a seat can do that. You can still talk out of character.")
        if self.table.party.is_ai(seat):
            raise Refused("The AI is playing your seat. Take it back first.")
        _ = self.table.match
        return seat

    def _act_on(self, reading: Reading, line: str) -> None:
        match reading.kind:
            case "move":
                self.move(reading.key, reading.values)
            case "rules":
                self.ask_rules(line)
            case "ideas":
                self.ask_for_ideas()
            case "fade":
                self.fade_to_black()
            case "safety":
                self.x_card()
                if subject := safety.unwanted_subject(line):
                    with suppress(Refused):
                        self.set_limit("line", subject)
            case "talk":
                self._talk(line)

    def _talk(self, line: str) -> None:
        with self.table.changing():
            table, seat = self.table, self.seat
            if seat is None or table.begun is None or table.match.over or table.party.paused or table.party.is_ai(seat):
                self.aside(line)
            else:
                self._post([self._in_character(line), *self._reply("talk", seat, None)], "story")

    def _reply(self, cue: str, seat: Seat, audience: Audience) -> list[Event]:
        """A cue to answer talk, if the AI is the kind of narrator that does."""
        table, narrator = self.table, self.table.rules.narrator()
        if not any(role.converses for role in table.rules.roles) or not table.party.is_ai(narrator):
            return []
        self._require_room(audience)
        facts = self.studio.templates.render(f"cues/{cue}", name=table.match.game.names[seat])
        plain = "Nothing comes of that just yet."
        return [Event(kind="cue", text=plain, seat=narrator, audience=audience, cue=Cue(facts=facts))]

    def _require_room(self, audience: Audience) -> None:
        waiting = sum(entry.event.audience == audience for entry in self.table.owed)
        if waiting >= (MOST_OWED if audience is None else MOST_OWED_TO_ONE):
            raise Refused("The narrator is still answering. Give it a moment, then send that again.")
        self._spend()

    def _spend(self, kind: Kind = "requests to the narrator") -> None:
        if self.allowance:
            self.allowance.spend(self.person.id, kind)

    def _saying(self, line: str, seat: Seat | None, audience: Audience = None) -> Event:
        return Event(kind="say", text=SPOKEN.parse(line), seat=seat, audience=audience)

    def _in_character(self, line: str) -> Event:
        seat = self._playing_seat()
        self.table.require_running()
        if reason := self.table.match.game.silenced(seat):
            raise Refused(reason)
        return self._saying(line, seat)

    def _post(self, events: list[Event], channel: Channel) -> None:
        with self.table.changing():
            if channel == "story":
                self.table.passing.played_at = self.table.wall()
            self.table.commit(logged=self.table.entries(events, channel, self.person.name))
