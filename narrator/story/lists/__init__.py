"""The director's lists, read from the YAML files beside this one.

Players read `tell` and `says` as they stand, and between them whatever the narrator adds when asked by `how`. Where
there is an `ask`, the model's answer is read in place of `says` or `otherwise`. The slots are in `slots/`.

- An `ask` is for one thing only, and nothing that the plot depends on, unless the answer is kept as a clue. One for a
  speech names the speaker first.
- Asked for someone's reasons or for the enemy's next move, a small model makes up facts. Asked what someone makes of
  the player's own line (`about`), it is lively and safe. With no line to go on, it talks nonsense.
- Asked how a place looks, it is apt to get it wrong or repeat itself, so most places get a sound or a smell.
- `tell` and `says` may each list several wordings. A speech is made once in a story, and no two rows share a phrase.
- A beat says nothing of where someone has been or what they were told, unless a slot vouches for it.
- A beat gives no pronoun for anyone, and no verb that must agree with the threat or the prize, which may be many.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import product
from string import Formatter
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, BeforeValidator

from narrator.core.log import MemoKind, Stance, Standing

FILES = ("scenes", "talk", "meetings", "troubles", "plots", "case", "gains", "costs", "endings")


class Effect(BaseModel, frozen=True, extra="forbid"):
    """What a beat leaves on the stage."""

    kind: MemoKind
    name: str
    text: str = ""
    standing: Standing | None = None
    stance: Stance | None = None
    clock: int = 0
    """Added to the threat's."""


class Pattern(BaseModel, frozen=True, extra="forbid"):
    """A beat with slots. It can be picked when the stage has something for each."""

    tell: str = ""
    says: str = ""
    ask: str = ""
    """A question for the model. The answer takes the place of what is said, or of `otherwise`."""
    begins: str = ""
    """The answer, where a model would otherwise say what is not so."""
    about: str = ""
    """The player's line that a speech remarks on."""
    otherwise: str = ""
    rewords: MemoKind | None = None
    """The trouble or the threat, which the answer then describes on the stage, or else a new clue."""
    goes_on: bool = False
    """After a speech it is the same speaker's, and needs no `tell`."""
    upshot: str = ""
    """What the telling of the deed before it must lead up to."""
    how: str = ""
    """What the narrator adds, before any speech. It gets one sentence, as a second often goes against the story."""
    may_speak: bool = False
    """Whoever it is about may say something of their own."""
    with_the_deed: str = ""
    """For one that the narrator works into the deed: words, any of which shows that it has."""
    needs: tuple[str, ...] = ()
    """Slots that must find something, though the beat does not name it."""
    leaves: tuple[Effect, ...] = ()
    weight: float = 1
    once: bool = False
    """In a story, however long."""

    @property
    def close(self) -> str:
        return f"“{self.says}”" if self.says else self.otherwise

    @property
    def text(self) -> str:
        return f"{self.tell} {self.close}".strip()

    @property
    def wordings(self) -> list[str]:
        """What a reader would know again."""
        return [
            each
            for each in (self.tell, self.says, self.begins if self.tell else self.begins or self.ask)
            if each not in ("", "{saying}")
        ]

    @property
    def speaker(self) -> str:
        """The slot of whoever the model speaks for."""
        return _slots_in(self.ask)[0] if self.says and self.ask else ""

    @property
    def may_recur(self) -> bool:
        """A speech is made once in a story, unless it answers a question."""
        return not self.says or self.says == "{saying}" or self.rewords == "clue"

    def is_spent(self, used: Counter[str]) -> bool:
        """Given how often each wording has been."""
        return bool((self.once and used[self.tell]) or (not self.may_recur and used[self.says]))

    @property
    def slots(self) -> list[str]:
        texts = (
            self.text,
            self.how,
            self.ask,
            self.begins,
            self.about,
            self.upshot,
            *(f"{each.name} {each.text}" for each in self.leaves),
        )
        return list(dict.fromkeys([*_slots_in(" ".join(texts)), *self.needs]))


def _in_each_wording(rows: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """A row may list several of `tell`, `says` and `begins`, which share its weight."""
    for row in rows:
        given = {key: row[key] for key in ("tell", "says", "begins") if isinstance(row.get(key), list)}
        wordings = [dict(zip(given, each, strict=True)) for each in product(*given.values())]
        yield from (row | each | {"weight": row.get("weight", 1) / len(wordings)} for each in wordings)


class Lists(BaseModel, frozen=True, extra="forbid"):
    beats: dict[str, Annotated[tuple[Pattern, ...], BeforeValidator(_in_each_wording)]]
    props: dict[str, tuple[str, ...]]


def _slots_in(text: str) -> list[str]:
    return [field.partition(".")[0] for _, field, _, _ in Formatter().parse(text) if field]


@cache
def lists() -> Lists:
    read = {name: yaml.safe_load((files(__name__) / f"{name}.yaml").read_text("utf-8")) for name in (*FILES, "props")}
    return Lists(props=read.pop("props"), beats={kind: rows for each in read.values() for kind, rows in each.items()})
