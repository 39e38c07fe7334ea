"""Having the model make up the places, people and things that an adventure may need."""

from pydantic import BaseModel

from narrator.core.fields import tidy
from narrator.story import beings, descriptions, phrases, places
from narrator.story.premise import Premise
from narrator.story.stage import Stage
from narrator.voices.guard.checks import Guard
from narrator.voices.guard.judge import Judge
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.prompting.story import Story, clipped
from narrator.voices.questions import filled_in

ABOUT_BYTES = 900


class _Props(BaseModel):
    stops: list[str]
    roles: list[str]
    names: list[str]
    finds: list[str]


def make_props(prompter: Prompter, story: Story, premise: Premise, stage: Stage) -> dict[str, list[str]]:
    """Shown the setting notes too, a small model only gives back the places that they name."""
    about = clipped(premise.text or f"{story.page.brief} {premise.setting}", ABOUT_BYTES)
    goal = stage.goal.name if stage.goal else ""
    values = {"about": f"{about} {stage.era}".strip(), "goal": goal, "language": story.world.language}
    made = filled_in(prompter, "props", _Props, values, most_tokens=240).model_dump()
    made["roles"] = [*filter(beings.is_a_role, made["roles"])]
    made["names"] = [*filter(beings.is_a_first_name, made["names"])]
    made["finds"] = [*filter(descriptions.can_be_carried, made["finds"])]
    made["places"] = [*filter(places.is_somewhere, made.pop("stops"))]
    guard = Guard(judge=Judge(prompter, "stage"), limits=story.limits, narrating=False)
    props = {
        sort: [*map(phrases.with_an_article, filter(phrases.is_a_name, map(tidy, each)))] for sort, each in made.items()
    }
    return {sort: each for sort, each in props.items() if each and not guard.objection(", ".join(each))}
