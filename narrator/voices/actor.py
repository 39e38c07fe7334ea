"""The actor gives one of the story's people a speech of their own, about what the hero has just said or done.

It is told nothing of the plot, since a small model that knows the plot makes up more of it. A yes or a no is begun for
it, so that it cannot go against the dice.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from narrator.core import listed
from narrator.core.log import Beat
from narrator.errors import NarratorError
from narrator.story import descriptions, heroes, knowledge, phrases, speeches
from narrator.story.stage import Stage
from narrator.voices.guard.checks import Guard, is_much_the_same
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.story import Story, clipped
from narrator.voices.sentences import said_in

MOST_TOKENS = 36
FEWEST_WORDS = 3
COOL, WARM = 0, 0.7
"""Temperatures."""


@dataclass(frozen=True, kw_only=True)
class Actor:
    prompter: Prompter
    story: Story
    stage: Stage
    guard: Guard
    seed: int
    is_a_retelling: bool = False

    def answer(self, beat: Beat) -> str:
        """Or nothing, if the model gives none that fits."""
        prompt = acting(self.prompter, self.story, self.stage, beat)
        given = " ".join([self.prompter.templates.render(prompt.user, **prompt.values), *self.story.players])
        for temperature in [WARM] if self.is_a_retelling else [COOL, WARM]:
            options = {"max_tokens": MOST_TOKENS, "temperature": temperature, "opening": beat.begins or "“"}
            try:
                reply = "".join(self.prompter.stream("beat", prompt, seed=self.seed, **options))
            except NarratorError:
                break
            words = " ".join(self._fit_to_say(said_in(reply, beat.begins), beat))
            is_sound = len(words.split()) >= FEWEST_WORDS and not phrases.new_names(words, given)
            if is_sound and not phrases.mentions(words, beat.speaker) and not self._is_refused(words):
                return f"“{words}”"
        return ""

    def _fit_to_say(self, said: list[str], beat: Beat) -> list[str]:
        said = [each for each in speeches.as_a_remark(said) if not is_much_the_same(each, beat.start)]
        return speeches.as_a_consent(said) if beat.begins else said

    def _is_refused(self, words: str) -> bool:
        return speeches.is_stale(words, self.guard.earlier) or self.guard.objection(f"“{words}”") is not None


def acting(prompter: Prompter, story: Story, stage: Stage, beat: Beat | None = None) -> Prompt:
    callings = (heroes.calling_of(story.characters.get(seat, "")) for seat in story.game.players)
    values = {
        "era": stage.era,
        "tone": story.world.tone,
        "limits": story.limits,
        "speaker": [*_about(beat.speaker, story, stage)] if beat else [],
        "heroes": listed([phrases.with_an_article(each.lower()) for each in callings if each]),
        "line": clipped(beat.line) if beat else "",
        "question": beat.ask if beat else "",
    }
    return Prompt("actor", "actor_question", values, prompter.templates.examples("actor_examples"))


def _about(name: str, story: Story, stage: Stage) -> Iterator[str]:
    """Told more of a friend than what they are, a model would bring back their old doubts."""
    if (person := stage.find("person", name)) is None:
        return
    if person.memo.stance != "friend":
        yield from knowledge.about(person, story.world.setting, story.characters.values())
    elif role := descriptions.role_in(person.name, person.text):
        yield f"{person.name} is {role}."
