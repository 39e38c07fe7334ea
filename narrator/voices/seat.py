"""The model in a seat: it picks among that seat's offers, from that seat's view, and supplies the words."""

from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any

from narrator.core import EVERYONE, Choice, Field, Line, Match, Offer, Refused, Seat, Text
from narrator.core.autoplay import favourite
from narrator.errors import NarratorError
from narrator.voices.guard.checks import Guard
from narrator.voices.guard.judge import Judge
from narrator.voices.persons import in_the_first_person
from narrator.voices.prompting.forms import by_precedent, described, fill_in, precedents
from narrator.voices.prompting.memory import Memory
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.story import Story, clipped, line_of, tokens
from narrator.voices.sentences import is_whole, sentences

TEMPERATURE = 0.8
PRIVATE_TOKENS = 400
ALIKE = 0.2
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

    def __post_init__(self) -> None:
        self._seed = self.story.seed_for(self.match.step, self.seat)
        self._random = Random(self._seed)
        self._said = self.story.said_to((self.seat,))

    def decide(self) -> Decision:
        """Always gives a legal move."""
        offers = list(self.match.offers(self.seat))
        rulings = [offer for offer in offers if offer.ruling and offer.due and offer.appeal]
        offer = rulings[0] if rulings else favourite(offers, self._random)
        values = offer.sample(self._random, self._said)
        if rulings:
            values |= self._by_likeness(offer)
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

    def _by_likeness(self, offer: Offer) -> dict[str, Any]:
        chosen = {}
        for name, field in offer.fields.items():
            if isinstance(field, Choice) and (likeness := field.likeness):
                with suppress(NarratorError):  # With no embedder, the lot that was drawn stands.
                    nearness = self.prompter.lookups.liken(likeness.deed, likeness.examples)
                    option = sorted(nearness, key=lambda option: -nearness[option])[likeness.rank]
                    chosen[name] = option if nearness[option] >= ALIKE else likeness.otherwise or option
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
            in_a_phrase=prose is not None and _wants_a_phrase(prose),
        )
        if prose:
            return {name: prose.parse(self._write(prompt, prose))}
        return self._checked(
            fill_in(self.prompter, "seat", prompt, fields, seed=self._seed, temperature=TEMPERATURE), fields
        )

    def _write(self, prompt: Prompt, field: Line) -> str:
        length = 1 if _wants_a_phrase(field) else 3 if isinstance(field, Text) else 2
        stream = self.prompter.stream("seat", prompt, seed=self._seed, max_tokens=45 * length, temperature=TEMPERATURE)
        guard = replace(guard_of_a_seat(self.prompter, self.story, self.seat), earlier=self._said[-20:])
        with closing(stream):
            written = (self._unwrapped(sentence) for sentence in islice(sentences(stream, guard.names), length))
            good = [sentence for sentence in written if not guard.objection(sentence)]
        while len(good) > 1 and (not is_whole(good[-1]) or len(" ".join(good)) > field.most):
            good.pop()
        if not good:
            raise Refused(UNFIT)
        return " ".join(good).rstrip(".") if _wants_a_phrase(field) and "." not in field.examples[0] else " ".join(good)

    def _unwrapped(self, sentence: str) -> str:
        """Small models like to begin with their name, and to put a whole line in quotes."""
        sentence = sentence.removeprefix(f"{self.story.game.names[self.seat]}:").strip()
        if self.story.game.voice(self.seat) == "golem":  # Its quotes are speech, and its "you" can only be itself.
            return in_the_first_person(sentence)
        quoted = sentence[:1] in '"“' and sentence[-1:] in '"”' and not set(sentence[1:-1]) & set('"“”')
        return sentence[1:-1] if quoted else sentence

    def _checked(self, values: dict[str, Any], fields: dict[str, Field]) -> dict[str, Any]:
        guard = guard_of_a_seat(self.prompter, self.story, self.seat)
        for name, value in values.items():
            if isinstance(fields[name], Line) and guard.objection(value):
                raise Refused(UNFIT)
        return values

    def _prompt(self, **request: object) -> Prompt:
        """All AI players share the public story as a prefix. What this one alone knows comes after it."""
        game = self.story.game
        window = self.story.window(EVERYONE, self.prompter.model.context)
        lines = [line for entry in window.kept if (line := line_of(entry))]
        moment = clipped(" ".join([*lines[-1:], str(request.get("label", ""))]))
        turn = {
            "story": lines,
            "recalled": Memory(self.prompter, self.story, window).recall(moment) if "label" in request else (),
            "name": game.names[self.seat],
            "temperament": self.temperament,
            "private": self._private(),
        }
        return Prompt("seat", "seat_turn", {**self.story.setting(game.voice(self.seat), window), **turn, **request})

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


def guard_of_a_seat(prompter: Prompter, story: Story, seat: Seat) -> Guard:
    """For words in this seat's mouth, which may not speak for any other."""
    game = story.game
    return Guard(
        judge=Judge(prompter),
        voice=game.voice(seat),
        names=story.players,
        players=[game.names[other] for other in game.players if other != seat],
        limits=story.limits,
        narrating=False,
    )


def _foregone(field: Field) -> bool:
    return isinstance(field, Choice) and (len(field.options) == 1 or field.likeness is not None)


def _wants_a_phrase(field: Line) -> bool:
    return all(len(example.split()) <= A_FEW_WORDS and not is_whole(example) for example in field.examples)
