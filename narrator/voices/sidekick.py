"""An AI player's deed in a person's adventure. The director begins it, and the model gives it a particular.

Left to itself, a model leads the party off, wins over whoever it meets, and leaves the person nothing to do.
"""

import re
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from itertools import accumulate
from random import Random

from narrator.core import EVERYONE, Seat
from narrator.story import assists, phrases, places
from narrator.story.continuity import Continuity
from narrator.story.stage import Stage
from narrator.voices.character import Character, guard_of_a_seat
from narrator.voices.prompting.prompter import Prompt
from narrator.voices.prompting.story import Story, clipped

MOST_TOKENS = 24
TEMPERATURE = 0.6
TRIES = 3
RECENT_DEEDS = 12

_ITS_END = re.compile(
    r"(?<![MDS][rst])(?<!Mrs)[.!?;:\n]|, (?=\w+ing |and |then |but |so |which |while |as )| (?:and I|while) "
)


def is_needed(story: Story, seat: Seat) -> bool:
    adventure = story.game.adventure()
    return bool(adventure and adventure.open_road) and seat in story.sidekicks and story.world.is_in_english


def lend_a_hand(character: Character, seed: int) -> str:
    """Or nothing, if the model gives none that fits."""
    prompter, story = character.prompter, character.story
    stage, adventure = story.stage(EVERYONE), story.game.adventure()
    said = [entry for entry in story.heard_by(EVERYONE) if entry.event.kind == "say"][-RECENT_DEEDS:]
    people = [story.game.names[seat] for seat in story.game.players if seat not in story.sidekicks]
    continuity = Continuity(
        stage=stage,
        line=" ".join(note.name for note in stage.notes.values() if not note.is_gone),
        heroes=" ".join(story.players),
        premise=story.world.premise,
        foreign=prompter.templates.render("adventure/names").splitlines(),
        keeps_to_the_line=True,
    )
    guard = replace(guard_of_a_seat(prompter, story, character.seat), continuity=continuity)
    prompt, random = assisting(character, stage), Random(seed)
    for attempt in range(TRIES):
        begun = assists.beginning(
            stage,
            lead=next((entry.name for entry in reversed(said) if entry.name in people), people[0]),
            lately=" ".join(entry.event.text for entry in said),
            can_be_seen=not (adventure and adventure.unnoticed),
            random=random,
        )
        options = {"opening": begun, "max_tokens": MOST_TOKENS, "temperature": TEMPERATURE}
        with closing(prompter.stream("seat", prompt, seed=seed + attempt, **options)) as stream:
            rest = _first_clause(stream)
        is_a_fresh_start = re.match(r"\W*I\b", rest)  # Not every server makes a model go on from its beginning.
        if rest and not (
            is_a_fresh_start or phrases.new_names(f"{begun} {rest}", continuity.known) or guard.objection(f"{rest}.")
        ):
            return f"{begun} {rest}."
    return ""


def assisting(character: Character, stage: Stage) -> Prompt:
    story = character.story
    name = story.game.names[character.seat]
    facts = (entry.event.text for entry in story.heard_by(EVERYONE) if entry.event.kind == "fact")
    traits = next((each.removeprefix(f"{name}: ") for each in facts if each.startswith(f"{name}: ")), "")
    values = {
        "tone": story.world.tone,
        "limits": story.limits,
        "era": stage.era,
        "goal": stage.goal.name if stage.goal else "",
        "place": places.being_at(stage.place.name) if stage.place else "",
        "trouble": clipped(stage.trouble.text) if stage.trouble else "",
        "name": name,
        "traits": clipped(story.characters.get(character.seat) or traits).rstrip("."),
        "temperament": character.temperament,
    }
    return Prompt("sidekick", "sidekick_question", values, character.prompter.templates.examples("sidekick_examples"))


def _first_clause(chunks: Iterable[str]) -> str:
    """A small model goes on to what comes of it. Nothing, if it breaks off."""
    ends = (_ITS_END.search(text) for text in accumulate(chunks))
    return next((end.string[: end.start()].strip() for end in ends if end), "")
