"""Three things to do, for a player who asks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from narrator.core import Line, Offer, Refused, Seat
from narrator.core.log import Telling
from narrator.errors import NarratorError
from narrator.library.blame import crash_in
from narrator.voices.character import guard_of_a_seat
from narrator.voices.prompting.forms import fill_in
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.story import Story, line_of, tokens

IDEAS = ("first", "second", "third")
SCENE_TOKENS = 260
NOT_YOUR_TURN = "It is not your move just now. You can still talk, or ask about the rules."


def suggest(prompter: Prompter, story: Story, seat: Seat, offers: Sequence[Offer]) -> Telling:
    """One idea to a line. Where no move takes words, the ideas are the moves, and no model is called."""
    offers = sorted(offers, key=lambda offer: not offer.due)
    offer = next((offer for offer in offers if offer.text_field and offer.due == offers[0].due), None)
    field = offer.fields[offer.text_field] if offer and offer.text_field else None
    if offer is None or not isinstance(field, Line):
        return Telling(text="\n".join(each.label for each in offers[: len(IDEAS)]) or NOT_YOUR_TURN)
    ideas, problem = [], ""
    if prompter.model.status.state != "off":
        try:
            ideas = _imagined(prompter, story, seat, offer, field)
        except NarratorError as error:
            problem = str(crash_in(type(story.game), error) or error)
    examples = Random(len(story.log)).sample(list(field.examples), len(field.examples))
    return Telling(text="\n".join(list(dict.fromkeys([*ideas, *examples]))[: len(IDEAS)]), problem=problem)


def _imagined(prompter: Prompter, story: Story, seat: Seat, offer: Offer, field: Line) -> list[str]:
    scene = [line for entry in story.heard_by((seat,))[-12:] if not entry.event.chip and (line := line_of(entry))]
    while len(scene) > 1 and tokens("".join(scene)) > SCENE_TOKENS:
        del scene[0]
    values = {"story": scene, "name": story.game.names[seat], "label": offer.label, "deed": offer.risky}
    values |= {"language": story.world.language}
    form = {name: Line(name, (), most=field.most) for name in IDEAS}
    prompt = Prompt("adviser", "adviser_question", values)
    written = fill_in(prompter, "ideas", prompt, form, seed=story.seed_for(len(story.log), "ideas"), temperature=0.8)
    guard = replace(guard_of_a_seat(prompter, story, seat), voice="player", hidden=story.hidden_from((seat,)))
    ideas = []
    for idea in written.values():
        with suppress(Refused):  # An idea that the game would turn down is no help.
            ideas += [] if guard.objection(idea) else [field.parse(idea)]
    return ideas
