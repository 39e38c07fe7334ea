"""The actor gives one of the story's people a speech of their own, about what the hero has just said or done.

It is told nothing of the plot, since a small model that knows the plot makes up more of it. A yes or a no is begun for
it, so that it cannot go against the dice.
"""

from collections.abc import Iterator

from narrator.core.log import Beat
from narrator.story import descriptions, knowledge, phrases, speeches, vocatives
from narrator.story.stage import Stage
from narrator.voices.asking import Asking
from narrator.voices.guard.checks import Guard, is_much_the_same
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.story import Story, clipped
from narrator.voices.sentences import said_in

MOST_TOKENS = 30
FEWEST_WORDS = 3
COOL, WARM = 0, 0.7
"""Temperatures."""


def remark(asking: Asking, beat: Beat) -> str:
    """Or nothing, if the model gives none that fits."""
    prompt = acting(asking.prompter, asking.story, asking.stage, beat)
    for temperature in [WARM] if asking.is_a_retelling else [COOL, WARM]:
        reply = asking.reply(prompt, opening=beat.begins or "“", max_tokens=MOST_TOKENS, temperature=temperature)
        if reply is None:
            break
        words = " ".join(_fit_to_say(said_in(reply, beat.begins), beat))
        is_amiss = asking.makes_up_a_name(words, prompt) or _names_another(words, beat, asking.stage)
        is_amiss = is_amiss or (not beat.begins and speeches.begins_as_before(words, asking.guard.earlier))
        if len(words.split()) >= FEWEST_WORDS and not is_amiss and not _is_refused(words, asking.guard):
            return f"“{words}”"
    return ""


def acting(prompter: Prompter, story: Story, stage: Stage, beat: Beat | None = None) -> Prompt:
    values = {
        "era": stage.era,
        "tone": story.world.tone,
        "limits": story.limits,
        "speaker": [*_about(beat.speaker, story, stage)] if beat else [],
        "line": clipped(beat.line) if beat else "",
        "question": beat.ask if beat else "",
    }
    return Prompt("actor", "actor_question", values, prompter.templates.examples("actor_examples"))


def _fit_to_say(said: list[str], beat: Beat) -> list[str]:
    said = [each for each in speeches.as_a_remark(said) if not is_much_the_same(each, beat.start)]
    return speeches.in_brief(speeches.as_a_consent(said) if beat.begins else said)


def _names_another(words: str, beat: Beat, stage: Stage) -> bool:
    """Or themselves. Whatever is said of someone whom the hero did not speak of is made up."""
    unspoken = (note.name for note in stage.all("person", "threat") if not note.is_named_in(beat.line))
    others = (name for name in unspoken if not name.islower())
    is_said_to_another = any(vocatives.calls(words, note.is_named_in) for note in stage.all("person"))
    return is_said_to_another or any(phrases.mentions(words, name) for name in (beat.speaker, *others))


def _is_refused(words: str, guard: Guard) -> bool:
    return speeches.is_stale(words, guard.earlier) or guard.objection(f"“{words}”") is not None


def _about(name: str, story: Story, stage: Stage) -> Iterator[str]:
    """Told more of a friend than what they are, a model would bring back their old doubts."""
    if (person := stage.find("person", name)) is None:
        return
    if person.memo.stance != "friend":
        yield from knowledge.about(person, story.world.setting, story.characters.values())
    elif role := descriptions.role_in(person.name, person.text):
        yield f"{person.name} is {role}."
