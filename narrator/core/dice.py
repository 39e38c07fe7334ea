"""Dice as players write them: 2d6+1, d%, d66, 4d6kh3, 4dF, 3d6!, and then what the roll is for."""

import re
from dataclasses import dataclass
from typing import Literal, Self

from narrator.core import pieces
from narrator.core.chance import Chance
from narrator.core.errors import Refused
from narrator.core.events import Chip
from narrator.core.fields import tidy
from narrator.core.pieces import Piece

MOST_CHARACTERS = 60
MOST_COMMENT = 200
MOST_DICE = 20
MOST_EXPLOSIONS = 100
MOST_SIDES = 1000
MOST_MODIFIER = 1000

READ_AS_DIGITS = (66, 666)
FATE_FACES = {-1: "−", 0: "0", 1: "+"}

_TERM = re.compile(
    r"""[ ]?(?P<sign>[-+−–])[ ]?
    (?: (?P<count>[0-9]*) [ ]?d[ ]? (?P<sides>[0-9]+|%|f) (?P<explodes>!)?
        (?: (?P<choice>[ ]?(?:k[hl]?|d[hl])|d(?=[0-9])) (?P<chosen>[0-9]*) )?
      | (?P<number>[0-9]+) )
    (?=[-+−–\#,:;\ ]|$)""",
    re.IGNORECASE | re.VERBOSE,
)
_COMMENT = re.compile(r"[ ]?#[ ]?(?P<marked>.*)|[,:;]?[ ](?P<bare>[^-+−–*/×<>=!%^.)\d].*)|")
_MORE_NOTATION = re.compile(
    r"""\+[ ]?\d | (?<!\w)[-−–*×x][ ]?\d | \b\d*d(?:\d|%|f\b)
    | ^(?:k[hl]?|d[hl]?|r[or]?|i?e|c[sf]|[tf]|min?|max?|keep|drop|reroll|plus|minus|times)[ ]?[<>=]*\d
    | ^(?:with[ ])?(?:adv|dis|disadv|(?:dis)?advantage|(?:keep|drop)[ ](?:the[ ])?(?:high|low)(?:est)?)\b""",
    re.IGNORECASE | re.VERBOSE,
)
"""Words that were meant to change the roll. Taken as a comment, they would stand beside a wrong total."""
_HOW = "Write dice like 2d6+1, d%, d66, 4d6kh3, 2d20kl1, 4dF or 3d6!, and any comment after a #."
_TOO_LONG = f"A roll is written in at most {MOST_CHARACTERS} characters, and its comment in {MOST_COMMENT}."


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice of one kind, added to the total or taken from it."""

    sign: int
    count: int
    sides: int | Literal["F"]
    explodes: bool = False
    """Each die that shows its highest face adds another to the pool."""
    choice: str = ""
    """kh, kl, dh or dl: to keep or drop the highest or lowest."""
    chosen: int = 0

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MOST_DICE:
            raise Refused(f"Roll from 1 to {MOST_DICE} dice at a time.")
        if self.sides != "F" and not 2 <= self.sides <= MOST_SIDES:
            raise Refused(f"A die has from 2 to {MOST_SIDES:,} sides.")
        if self.explodes and self.sides in ("F", *READ_AS_DIGITS):
            raise Refused(f"A d{self.sides} cannot explode.")
        if self.choice and not 1 <= self.chosen <= self.count - self.choice.startswith("d"):
            verb = "keep" if self.choice.startswith("k") else "drop"
            raise Refused(f"You cannot {verb} {self.chosen} of {self.count}d{self.sides}.")

    def roll(self, chance: Chance) -> tuple[int, list[Piece]]:
        """What it adds to the total, and its dice in the order that they fell."""
        values: list[int] = []
        owed = self.count
        while len(values) < min(owed, self.count + MOST_EXPLOSIONS):
            values.append(self._throw(chance))
            owed += self.explodes and values[-1] == self.sides
        dropped = self._dropped(values)
        shown = [
            piece.model_copy(update={"dropped": place in dropped})
            for place, value in enumerate(values)
            for piece in self._pieces(value)
        ]
        return self.sign * sum(value for place, value in enumerate(values) if place not in dropped), shown

    def _throw(self, chance: Chance) -> int:
        if self.sides == "F":
            return chance.pick(tuple(FATE_FACES), "dF")
        if self.sides in READ_AS_DIGITS:
            return int("".join(map(str, chance.dice(len(str(self.sides))))))
        return chance.roll(self.sides)

    def _pieces(self, value: int) -> list[Piece]:
        if self.sides == "F":
            return [Piece(kind="die", face=FATE_FACES[value])]
        return pieces.dice(map(int, str(value))) if self.sides in READ_AS_DIGITS else pieces.dice([value], self.sides)

    def _dropped(self, values: list[int]) -> list[int]:
        ranked = sorted(range(len(values)), key=values.__getitem__, reverse=self.choice.endswith("h"))
        return ranked[self.chosen :] if self.choice.startswith("k") else ranked[: self.chosen]

    def __str__(self) -> str:
        return f"{self.sign * self.count:+}d{self.sides}{'!' * self.explodes}{self.choice}{self.chosen or ''}"


@dataclass(frozen=True, slots=True)
class Dice:
    pools: tuple[Pool, ...]
    modifier: int = 0
    comment: str = ""

    def __post_init__(self) -> None:
        if not self.pools:
            raise Refused(f"There is no die in that. {_HOW}")
        if sum(pool.count for pool in self.pools) > MOST_DICE:
            raise Refused(f"Roll from 1 to {MOST_DICE} dice at a time.")
        if abs(self.modifier) > MOST_MODIFIER:
            raise Refused(f"Add or take away at most {MOST_MODIFIER:,}.")

    @classmethod
    def parse(cls, notation: str) -> Self:
        terms, comment = _split(notation)
        pools = tuple(_pool(term) for term in terms if term["sides"])
        return cls(pools, sum(_sign(term) * int(term["number"] or 0) for term in terms), comment)

    def roll(self, chance: Chance) -> Chip:
        """Every die as it fell, and the total."""
        fallen = [pool.roll(chance) for pool in self.pools]
        total = sum(part for part, _ in fallen) + self.modifier
        return Chip(pieces=tuple(piece for _, shown in fallen for piece in shown), result=str(total))

    def __str__(self) -> str:
        roll = "".join(map(str, self.pools)).removeprefix("+") + (f"{self.modifier:+}" if self.modifier else "")
        return f"{roll} # {self.comment}" if self.comment else roll


def _split(notation: str) -> tuple[list[re.Match[str]], str]:
    """The terms of the sum, and the comment."""
    if not (typed := tidy(notation)):
        raise Refused(f"Say what to roll. {_HOW}")
    if len(typed) > MOST_CHARACTERS + len(" # ") + MOST_COMMENT:
        raise Refused(_TOO_LONG)
    signed = typed if typed[0] in "-+−–" else f"+{typed}"
    terms, end = [], 0
    while term := _TERM.match(signed, end):
        terms.append(term)
        end = term.end()
    rest = _COMMENT.fullmatch(signed, end)
    if not terms or not rest or _MORE_NOTATION.search(rest["bare"] or ""):
        raise Refused(f"That is not a roll that Narrator can read. {_HOW}")
    comment = rest["marked"] or rest["bare"] or ""
    if len(typed) - len(rest[0]) > MOST_CHARACTERS or len(comment) > MOST_COMMENT:
        raise Refused(_TOO_LONG)
    return terms, comment


def _sign(term: re.Match[str]) -> int:
    return 1 if term["sign"] == "+" else -1


def _pool(term: re.Match[str]) -> Pool:
    sides, choice = term["sides"].upper().replace("%", "100"), (term["choice"] or "").strip().lower()
    return Pool(
        _sign(term),
        int(term["count"] or 1),
        "F" if sides == "F" else int(sides),
        explodes=bool(term["explodes"]),
        choice={"k": "kh", "d": "dl"}.get(choice, choice),
        chosen=int(term["chosen"] or 1) if choice else 0,
    )
