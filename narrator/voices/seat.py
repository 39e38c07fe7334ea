"""The model in a seat: it picks among that seat's offers, from that seat's view, and supplies the words."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from narrator.core import EVERYONE, Choice, Field, Line, Match, Offer, Refused, Seat, Text
from narrator.core.autoplay import favourite
from narrator.core.log import Entry
from narrator.errors import NarratorError
from narrator.story.goings import is_a_stroll
from narrator.voices import sidekick
from narrator.voices.address import addressee, asks_something
from narrator.voices.character import TEMPERATURE, Character, guard_of_a_seat, lines_of
from narrator.voices.prompting.forms import by_precedent, described, fill_in, precedents
from narrator.voices.prompting.memory import Memory
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.story import Story, clipped, line_of, tokens, words_of
from narrator.voices.sentences import is_whole

PRIVATE_TOKENS = 400
ALIKE, CLEARLY = 0.2, 0.1
UNFIT = "What the model wrote did not fit."
A_FEW_WORDS = 6
"""Where the examples are no longer than this, a name or a phrase is wanted and not a sentence."""


@dataclass(frozen=True)
class Decision:
    offer: Offer
    values: dict[str, Any]
    problem: str = ""
    """Why lots and the game's examples had to stand in for the model."""
    ordinary: bool = False
    """The model only missed a rule for a text, which is what the examples are there for."""


@dataclass
class SeatPlayer:
    prompter: Prompter
    story: Story
    match: Match
    seat: Seat
    temperament: str = ""
    moves: Sequence[str] = ()
    """The name of the move at each step so far."""

    def __post_init__(self) -> None:
        self._seed = self.story.seed_for(self.match.step, self.seat)
        self._random = Random(self._seed)
        self._said = self.story.said_to((self.seat,))
        self._character = Character(self.prompter, self.story, self.seat, self.temperament)

    def decide(self) -> Decision:
        """Always gives a legal move."""
        offers = list(self.match.offers(self.seat))
        rulings = [offer for offer in offers if offer.ruling and offer.due and offer.appeal]
        offer = rulings[0] if rulings else favourite(offers, self._random)
        values = offer.sample(self._random, self._said)
        if rulings and (stroll := self._stroll(offers)):
            return Decision(stroll, stroll.sample(self._random))
        if rulings:
            values |= self._by_likeness(offer)
        if rulings and self._is_on_an_assist(offer):
            return Decision(offer, values | _as_usual(offer))
        if self.prompter.model.status.state == "off":
            return Decision(offer, values)
        try:
            if rulings:
                return Decision(offer, values | self._rule(offer))
            due = [each for each in offers if each.due]
            if len(due) > 1 and all(each.weight is None for each in offers):
                offer = self._choose(due)
                values = offer.sample(self._random, self._said)
            return Decision(offer, values | self._fill(offer, values))
        except NarratorError as error:
            return Decision(offer, values, str(error), ordinary=isinstance(error, Refused) and not rulings)

    def _stroll(self, offers: list[Offer]) -> Offer | None:
        """Merely going somewhere takes no roll."""
        adventure = self.story.game.adventure()
        waivers = (offer for offer in offers if adventure and offer.move == adventure.no_roll)
        return next((offer for offer in waivers if is_a_stroll(offer.ruling.partition(" tries: ")[2])), None)

    def _is_on_an_assist(self, ruling: Offer) -> bool:
        """To lend a hand is never a fight, though a model would take it for one."""
        helpers = (seat for seat in self.story.sidekicks if sidekick.is_needed(self.story, seat))
        return any(ruling.ruling.startswith(f"{self.story.game.names[seat]} tries: ") for seat in helpers)

    def _by_likeness(self, offer: Offer) -> dict[str, Any]:
        chosen = {}
        for name, field in offer.fields.items():
            if isinstance(field, Choice) and (likeness := field.likeness):
                with suppress(NarratorError):  # With no embedder, the lot that was drawn stands.
                    nearness = self.prompter.lookups.liken(likeness.deed, likeness.examples)
                    option = sorted(nearness, key=lambda option: -nearness[option])[likeness.rank]
                    # Where the fall-back is itself an option, another has to fit clearly better.
                    bar = max(ALIKE, nearness.get(likeness.otherwise or "", -1) + CLEARLY)
                    chosen[name] = option if nearness[option] >= bar else likeness.otherwise or option
        return chosen

    def _rule(self, offer: Offer) -> dict[str, Any]:
        """A ruling has a short prompt of its own and no chance in it, so that like matters are judged alike."""
        fields = {name: by_precedent(field) for name, field in offer.fields.items() if not _foregone(field)}
        if not fields:
            return {}
        values: dict[str, object] = {
            "title": self.story.page.title,
            "help": offer.help,
            "matter": clipped(offer.ruling),
        }
        values |= {"fields": described(fields, Random(0))}
        prompt = Prompt("referee", "referee_matter", values, precedents(fields))
        return self._checked(fill_in(self.prompter, "ruling", prompt, fields, seed=0, temperature=0), fields)

    def _choose(self, offers: list[Offer]) -> Offer:
        by_label = {offer.label: offer for offer in offers}
        form = {"move": Choice("Your move", list(by_label))}
        prompt = self._prompt(moves=list(by_label))
        return by_label[fill_in(self.prompter, "seat", prompt, form, seed=self._seed, temperature=TEMPERATURE)["move"]]

    def _fill(self, offer: Offer, drawn: dict[str, Any]) -> dict[str, Any]:
        fields = {name: field for name, field in offer.fields.items() if field.needs_judgement}
        if not fields:
            return {}
        (name, first), *rest = fields.items()
        prose = first if isinstance(first, Line) and not rest else None
        in_a_phrase, heard = prose is not None and _wants_a_phrase(prose), self._spoken_to(offer)
        speaks = prose is not None and not in_a_phrase and self.story.game.voice(self.seat) == "player"
        if speaks and offer.risky and sidekick.is_needed(self.story, self.seat):
            return {name: first.parse(_unless_empty(sidekick.lend_a_hand(self._character, self._seed)))}
        prompt = self._prompt(
            moves=[],
            label=offer.label,
            help=offer.help,
            settled={
                field.label: field.labels[drawn[key]] if isinstance(field, Choice) else drawn[key]
                for key, field in offer.fields.items()
                if key not in fields
            },
            fields=described(fields, self._random),
            as_json=prose is None,
            in_a_phrase=in_a_phrase,
            deed=speaks and offer.risky,
            speaker=heard.name if heard else "",
            line=words_of(heard) if heard else "",
            asked=speaks and heard is not None and asks_something(heard.event.text) and _leaves_it_open(offer, first),
        )
        if prose:
            return {name: prose.parse(self._write(prompt, prose, is_a_deed=speaks and offer.risky))}
        return self._checked(
            fill_in(self.prompter, "seat", prompt, fields, seed=self._seed, temperature=TEMPERATURE), fields
        )

    def _write(self, prompt: Prompt, field: Line, *, is_a_deed: bool) -> str:
        length = 1 if is_a_deed or _wants_a_phrase(field) else 3 if isinstance(field, Text) else 2
        good = self._character.say("seat", prompt, length, seed=self._seed, listeners=(self.seat,), is_a_deed=is_a_deed)
        while len(good) > 1 and len(" ".join(good)) > field.most:
            good.pop()
        words = _unless_empty(" ".join(good))
        return words.rstrip(".") if _wants_a_phrase(field) and "." not in field.examples[0] else words

    def _spoken_to(self, offer: Offer) -> Entry | None:
        """The line that this move follows on from. Another's turn at the same move is passed over."""
        for entry in reversed(self.story.heard_by(EVERYONE)):
            event = entry.event
            if event.kind != "say" or event.seat == self.seat:
                return None
            a_peers = not entry.posted and offer.move in self.moves[entry.step - 1 : entry.step]
            if not a_peers and addressee(event.text, self.story.game.names) in (None, self.seat):
                return entry
        return None

    def _checked(self, values: dict[str, Any], fields: dict[str, Field]) -> dict[str, Any]:
        guard = guard_of_a_seat(self.prompter, self.story, self.seat)
        for name, value in values.items():
            if isinstance(fields[name], Line) and guard.objection(value):
                raise Refused(UNFIT)
        return values

    def _prompt(self, **request: object) -> Prompt:
        """What this seat alone knows comes after the public story."""
        window = self.story.window(EVERYONE, self.prompter.model.context)
        moment = clipped(" ".join([*lines_of(window)[-1:], str(request.get("label", ""))]))
        recalled = Memory(self.prompter, self.story, window).recall(moment) if "label" in request else ()
        return self._character.prompt("seat_turn", window, recalled=recalled, private=self._private(), **request)

    def _private(self) -> list[str]:
        public = self.match.view(None)
        role = self.story.game.role(self.seat).key
        told = [entry for entry in self.story.heard_by((self.seat,)) if entry.event.audience is not None]
        lines = [
            *(section.text for section in self.story.page.sections_for(role) if section.roles),
            *(str(widget) for widget in self.match.view(self.seat) if widget not in public),
            *filter(None, map(line_of, told[-4:])),
        ]
        lines = [clipped(line) for line in lines]
        while tokens("".join(lines)) > PRIVATE_TOKENS:
            lines.remove(max(lines, key=len))
        return lines


def _unless_empty(words: str) -> str:
    if not words:
        raise Refused(UNFIT)
    return words


def _as_usual(ruling: Offer) -> dict[str, Any]:
    """The likeliest option of each choice that would take judgement."""
    choices = {
        name: field for name, field in ruling.fields.items() if isinstance(field, Choice) and not _foregone(field)
    }
    return {name: _likeliest(choice) for name, choice in choices.items()}


def _likeliest(choice: Choice) -> Any:
    return max(choice.labels, key=lambda option: (choice.weights or {}).get(option, 1))


def _foregone(field: Field) -> bool:
    if not isinstance(field, Choice):
        return False
    return field.likeness is not None or sum((field.weights or {}).get(each, 1) > 0 for each in field.labels) == 1


def _leaves_it_open(offer: Offer, field: Field) -> bool:
    """The game puts no question of its own, and is not asking for one."""
    wants_a_question = isinstance(field, Line) and all(example.endswith("?") for example in field.examples)
    return "?" not in offer.label + field.label and not wants_a_question


def _wants_a_phrase(field: Line) -> bool:
    return all(len(example.split()) <= A_FEW_WORDS and not is_whole(example) for example in field.examples)
