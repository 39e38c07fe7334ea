"""Having the model read what the players wrote: a form, and then one question at a time.

A small model does far better with a question than on a form, and best with one that takes a yes or a no. So each of
its answers about who is on which side is put back to it.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from narrator.errors import NarratorError
from narrator.story.outset import Outset
from narrator.story.premise import Premise, Reading
from narrator.story.sides import Sides
from narrator.voices.guard.judge import weighed
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.prompting.story import clipped
from narrator.voices.questions import answer_to, filled_in, question_for

SETTING_BYTES = 900
"""Of the setting notes. People further on come onto the stage when the story names them."""
MOST_CAST = 5
"""The people of whom each question is asked, for which the opening waits."""

Asked = Literal["who", "start", "company", "along", "against", "end", "era"]


def read_world(prompter: Prompter, premise: Premise) -> Reading:
    interview = _Interview(prompter, premise)
    reading = filled_in(prompter, "world", Reading, interview.shown, most_tokens=240)
    if premise.text:
        reading.company = interview.ask("company")
        reading.along = interview.odds("along", Sides(premise, reading).might_come_along())
    reading.who = {name: interview.who_is(name) for name in Outset(premise, reading).to_ask_about()[:MOST_CAST]}
    if premise.text:
        reading.against = interview.odds("against", Sides(premise, reading).might_be_against())
    if premise.text and premise.adventure.open_road:
        reading.start, reading.era = interview.ask("start"), interview.ask("era")
        reading.last_scene = interview.ask("end", Outset(premise, reading).goal)
    return reading


@dataclass(frozen=True)
class _Interview:
    """Each question follows the same words, which stay in the server's cache. One that fails has no answer."""

    prompter: Prompter
    premise: Premise

    @cached_property
    def shown(self) -> dict[str, Any]:
        premise = self.premise
        return {
            "premise": clipped(premise.text),
            "characters": {premise.names[seat]: clipped(text) for seat, text in premise.characters.items()},
            "setting": clipped(premise.setting, SETTING_BYTES),
        }

    def ask(self, asked: Asked, name: str = "", more: str = "") -> str:
        with suppress(NarratorError):
            return answer_to(self.prompter, "interview", self._values(asked, name, more))
        return ""

    def who_is(self, name: str) -> str:
        shown = f"{self.premise.of_the_heroes} {self.shown['setting']}"
        return self.ask("who", name, " ".join(each for each in self.premise.about(name) if each not in shown))

    def odds(self, asked: Asked, names: Iterable[str]) -> dict[str, float]:
        """Of a yes, for each."""
        found = {}
        with suppress(NarratorError):
            for name in [*names][:MOST_CAST]:
                prompt = question_for(self.prompter, "interview", self._values(asked, name))
                if answer := weighed(self.prompter, "stage", prompt):
                    found[name] = answer.yes
        return found

    def _values(self, asked: Asked, name: str, more: str = "") -> dict[str, Any]:
        hero = next(iter(self.premise.names.values()))
        return self.shown | {"asked": asked, "hero": hero, "name": name, "more": clipped(more)}
