"""What the players bring to the story. All of it reaches the model, and none of it the rules."""

from typing import Literal

from pydantic import BaseModel

Length = Literal["short", "usual", "long"]
Pace = Literal["slow", "usual", "fast"]


class World(BaseModel, frozen=True):
    premise: str = ""
    note: str = ""
    """A standing note to the narrator."""
    setting: str = ""
    """Too long for every prompt, so a piece of it is recalled when it fits the moment."""
    tone: str = ""
    length: Length = "usual"
    pace: Pace = "usual"
    """How soon the director makes something happen."""
    language: str = ""
    """What the story is told in, by any name that a model would know. With none, it follows the prompts."""

    @property
    def is_in_english(self) -> bool:
        return self.language.casefold() in ("", "english")
