"""Asking the model for the close of a beat, as the actor and the improviser both do."""

from dataclasses import dataclass

from narrator.errors import NarratorError
from narrator.story import phrases
from narrator.story.stage import Stage
from narrator.voices.guard.checks import Guard
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.story import Story


@dataclass(frozen=True, kw_only=True)
class Asking:
    prompter: Prompter
    story: Story
    stage: Stage
    guard: Guard
    seed: int
    is_a_retelling: bool = False

    def reply(self, prompt: Prompt, *, opening: str, max_tokens: int, temperature: float) -> str | None:
        """None if the model fails, as the director's words will do."""
        options = {"opening": opening, "max_tokens": max_tokens, "temperature": temperature}
        try:
            return "".join(self.prompter.stream("beat", prompt, seed=self.seed, **options))
        except NarratorError:
            return None

    def makes_up_a_name(self, words: str, prompt: Prompt) -> bool:
        given = [self.prompter.templates.render(prompt.user, **prompt.values), *self.story.players]
        return bool(phrases.new_names(words, " ".join(given)))
