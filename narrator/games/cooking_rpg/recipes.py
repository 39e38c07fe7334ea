"""Reading a pasted recipe as steps, each with its skill."""

import re
from typing import Literal

from pydantic import BaseModel

from narrator.core import Refused

Skill = Literal["Baking", "Cutting", "Frying", "Plating", "Mixing", "Other"]
Result = Literal["perfect", "passed", "messed up", "ruined"]
MOST_STEPS = 60

VERBS: dict[Skill, str] = {
    "Baking": "bake|roast|toast|grill|broil",
    "Cutting": "cut|chop|slice|dice|mince|peel|grate|shred|trim|halve|carve|core",
    "Frying": "fry|saut[eé]|sear|flip|brown(?= the)",
    "Plating": "plate|serve|garnish|arrange|decorate",
    "Mixing": "mix|stir|whisk|beat|fold|combine|blend|knead|toss|mash|whip|rub",
}
SKILL_VERB = re.compile("|".join(rf"\b(?P<{skill}>{verbs})\b" for skill, verbs in VERBS.items()), re.IGNORECASE)
METHOD = re.compile(r"\W*(method|directions|instructions|steps|preparation)\W*", re.IGNORECASE)
INGREDIENTS = re.compile(r"\W*ingredients\W*", re.IGNORECASE)
NUMBERED = re.compile(r"^(?:step \d+[.):]?|\d+[.)])(?:\s+|$)", re.IGNORECASE | re.MULTILINE)


class Step(BaseModel):
    text: str
    skill: Skill
    result: Result | None = None
    mess: str = ""


def read_recipe(recipe: str) -> tuple[str, list[Step]]:
    """A dish and its steps: the numbered ones if there are any, or else one to a sentence."""
    dish, *lines = [line for line in recipe.splitlines() if line]
    if NUMBERED.match(dish):
        dish, lines = "Tonight's dish", [dish, *lines]
    heading = next((at for at, line in enumerate(lines) if METHOD.fullmatch(line)), -1)
    lines = lines[heading + 1 :]
    method = "\n".join(lines)
    texts = NUMBERED.split(method)[1:]
    if not texts and any(map(INGREDIENTS.fullmatch, lines)):
        raise Refused("Number the steps, or put a line that says “Method” between the ingredients and the steps.")
    texts = texts or re.split(r"\n|(?<=[.!])\s+(?=[A-Z])", method)
    steps = [Step(text=text, skill=skill_for(text)) for raw in texts if (text := " ".join(raw.split()).lstrip("-*• "))]
    if not steps:
        raise Refused("Put the dish's name on the first line, and its steps on the lines below.")
    if len(steps) > MOST_STEPS:
        raise Refused(f"That recipe has {len(steps)} steps, and at most {MOST_STEPS} fit.")
    if all(step.skill != "Plating" for step in steps):
        steps.append(Step(text="Plate it up.", skill="Plating"))
    return dish.strip("# "), steps


def skill_for(step: str) -> Skill:
    verb = SKILL_VERB.search(step)
    return next((skill for skill in VERBS if verb and verb[skill]), "Other")
