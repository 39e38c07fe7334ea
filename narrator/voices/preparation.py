"""Preparing an adventure: having the model read what the players wrote, and make up what else it needs."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from narrator.core.fields import tidy
from narrator.errors import NarratorError
from narrator.story import beings, descriptions, phrases, places
from narrator.story.outset import Outset
from narrator.story.premise import Premise, Reading
from narrator.story.stage import Stage
from narrator.voices.guard.checks import Guard
from narrator.voices.guard.judge import Judge
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.prompting.story import Story, clipped
from narrator.voices.questions import answer_to, filled_in

SETTING_BYTES = 900
"""Of the setting notes. People further on come onto the stage when the story names them."""
MOST_CAST = 5
"""The people who are asked about one by one, for which the opening waits."""


class _Props(BaseModel):
    stops: list[str]
    roles: list[str]
    names: list[str]
    finds: list[str]


@dataclass(frozen=True)
class Preparation:
    prompter: Prompter
    story: Story

    def read_world(self, premise: Premise) -> Reading:
        values = {
            "premise": clipped(premise.text),
            "characters": {premise.names[seat]: clipped(text) for seat, text in premise.characters.items()},
            "setting": clipped(premise.setting, SETTING_BYTES),
        }
        reading = filled_in(self.prompter, "world", Reading, values, most_tokens=240)
        outset, shown, who = Outset(premise, reading), f"{premise.of_the_heroes} {values['setting']}", {}
        for name in outset.to_ask_about()[:MOST_CAST]:
            more = " ".join(each for each in premise.about(name) if each not in shown)
            who[name] = self._interview(values, someone=name, more=clipped(more))
        if not (premise.text and premise.adventure.open_road):
            return reading.model_copy(update={"who": who})
        last_scene, era = self._interview(values, goal=outset.goal), self._interview(values)
        return reading.model_copy(update={"who": who, "last_scene": last_scene, "era": era})

    def make_props(self, premise: Premise, stage: Stage) -> dict[str, list[str]]:
        """Shown the setting notes too, a small model only gives back the places that they name."""
        about = clipped(premise.text or f"{self.story.page.brief} {premise.setting}", SETTING_BYTES)
        goal = stage.goal.name if stage.goal else ""
        values = {"about": f"{about} {stage.era}".strip(), "goal": goal, "language": self.story.world.language}
        made = filled_in(self.prompter, "props", _Props, values, most_tokens=240).model_dump()
        made["roles"] = [*filter(beings.is_a_role, made["roles"])]
        made["names"] = [*filter(beings.is_a_first_name, made["names"])]
        made["finds"] = [*filter(descriptions.can_be_carried, made["finds"])]
        made["places"] = [*filter(places.is_somewhere, made.pop("stops"))]
        guard = Guard(judge=Judge(self.prompter, "stage"), limits=self.story.limits, narrating=False)
        props = {
            sort: [*map(phrases.with_an_article, filter(phrases.is_a_name, map(tidy, each)))]
            for sort, each in made.items()
        }
        return {sort: each for sort, each in props.items() if each and not guard.objection(", ".join(each))}

    def _interview(self, shown: dict[str, Any], *, someone: str = "", more: str = "", goal: str = "") -> str:
        """Who someone is, where a goal is settled, or else the era. A small model does far better so than on a form."""
        try:
            return answer_to(self.prompter, "interview", shown | {"someone": someone, "more": more, "goal": goal})
        except NarratorError:
            return ""
