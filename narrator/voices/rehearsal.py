"""Having the model read the prompts of the next turn before anyone is waiting for them.

The turn is played in imagination, and the real voices are asked for it, so their prompts are built in one place only.
"""

from collections.abc import Collection, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NoReturn, get_args

from narrator.core import EVERYONE, Match, Seat
from narrator.core.autoplay import favourite
from narrator.core.log import Entry
from narrator.errors import NarratorError
from narrator.llm import Model
from narrator.story.moments import Doubt, Question
from narrator.story.stage import Stage
from narrator.voices.actor import acting
from narrator.voices.character import Character
from narrator.voices.guard.judge import Judge
from narrator.voices.improviser import improvising
from narrator.voices.narrator import Narration
from narrator.voices.persons import ANYONE
from narrator.voices.prompting.prompter import Call, Prompt, Prompter, Purpose
from narrator.voices.prompting.story import Story
from narrator.voices.questions import question_for
from narrator.voices.seat import SeatPlayer
from narrator.voices.sidekick import assisting

MOVES_AHEAD = 40


def is_worthwhile(model: Model) -> bool:
    """Another server may charge for the call, and may keep no cache."""
    return model.status.embedded and model.status.state in ("fetching", "starting", "ready")


def prompts_ahead(prompter: Prompter, story: Story, match: Match, ai: Collection[Seat]) -> list[Prompt]:
    """The part of each that will not change with what is played, in the order that they will be wanted."""
    listener = _Listener(prompter.model, _NoLookups(), prompter.templates)
    narrated, is_an_adventure, judges = False, False, set(ai)
    for then, moment in _imagined(story, match):
        if not narrated and (cued := [entry for entry in then.log if _is_to_be_told(entry, ai)]):
            narrated, is_an_adventure = True, moment.game.adventure() is not None
            if is_an_adventure and not story.stage(EVERYONE).goal and (story.world.premise or story.characters):
                listener.heard += [question_for(prompter, question, {}) for question in ("world", "interview")]
            first = cued[0].model_copy(update={"beats": ()}) if is_an_adventure else cued[0]
            Narration(listener, then, [first]).tell()
            with suppress(NarratorError):
                Judge(listener).acts_for_a_player("" if len(story.players) == 1 else ANYONE)
        for seat in judges.intersection(moment.due):
            if any(offer.ruling and offer.due for offer in moment.offers(seat)):
                SeatPlayer(listener, then, moment, seat).decide()
                judges.clear()
    if any(prompt.system == "narrator" for prompt in listener.heard):
        with suppress(NarratorError):
            Judge(listener).worked("", "")
    if is_an_adventure:
        listener.heard += [asking(prompter, story, Stage()) for asking in (acting, improvising)]
        for question in get_args(Question):
            with suppress(NarratorError):
                Judge(listener).upholds(Doubt(question, ""), "")
        listener.heard.append(question_for(prompter, "passage", {}))
    prompts = [replace(prompt, user="rehearsal") for prompt in listener.heard]
    if seat := next((seat for seat in story.game.players if seat in ai), ""):
        character, window = Character(prompter, story, seat), story.window(EVERYONE, prompter.model.context)
        if is_an_adventure and seat in story.sidekicks:
            prompts.append(replace(assisting(character, Stage()), user="rehearsal"))
        prompts.append(character.prompt("seat_story", window))
    return prompts


def read(prompter: Prompter, prompt: Prompt) -> None:
    "".join(prompter.stream("rehearsal", prompt, seed=0, max_tokens=1, temperature=0))


def logged(story: Story, match: Match) -> Story:
    """With the events of the move that led to this match."""
    events = (event for event in match.events if event.kind != "hush")
    entries = [
        Entry(id=number, step=match.step, event=event, name=match.game.names.get(event.seat or "", ""))
        for number, event in enumerate(events, len(story.log) + 1)
    ]
    return replace(story, game=match.game, log=story.log.having(entries))


def _imagined(story: Story, match: Match) -> Iterator[tuple[Story, Match]]:
    """It throws the table's next dice, which is safe: nothing comes back from a prompt that is only read."""
    random = Random(story.seed)
    for _ in range(MOVES_AHEAD):
        yield story, match
        if (seat := next(iter(match.due), None)) is None:
            return
        offer = favourite([offer for offer in match.offers(seat) if offer.due], random)
        try:
            match = match.apply(seat, offer.id, offer.sample(random))
        except NarratorError:
            return
        story = logged(story, match)


def _is_to_be_told(entry: Entry, ai: Collection[Seat]) -> bool:
    return entry.owed and entry.event.cue is not None and entry.event.audience is None and entry.event.seat in ai


@dataclass
class _Listener(Prompter):
    """Notes what a voice would send, and stops it there."""

    heard: list[Prompt] = field(default_factory=list)

    def stream(self, purpose: Purpose, prompt: Prompt, **options: Any) -> Generator[str]:
        self._note(prompt)

    def weigh(self, purpose: Purpose, prompt: Prompt, **options: Any) -> Call:
        self._note(prompt)

    def _note(self, prompt: Prompt) -> NoReturn:
        self.heard.append(prompt)
        raise NarratorError("This is only a rehearsal.")


class _NoLookups:
    """What is looked up comes last in a prompt, and an imagined turn must leave nothing in an index."""

    def __getattr__(self, name: str) -> Any:
        raise NarratorError("Nothing is looked up for a rehearsal.")
