"""How each roll of a game falls in random play."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from pydantic import BaseModel

from narrator.core import Game, Match, counted
from narrator.core.dice import FATE_FACES
from narrator.core.events import Chip
from narrator.library.files import FileMistake
from narrator.rulebook import RulebookGame

_BAND = "/results/"
_WORTH = {"heads": 1} | {face: worth for worth, face in FATE_FACES.items()}
_VERDICTS = {True: "goes well", False: "goes badly", None: "neither"}


class Roll(BaseModel):
    """Its results are a rulebook's bands, or else how the rules judged it. With neither, its totals are counted."""

    move: str
    name: str
    results: dict[str, int] = {}
    totals: dict[int, int] = {}


class RollCount:
    def __init__(self, rules: type[Game]) -> None:
        self._rules = rules
        self._bands: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._thrown: defaultdict[tuple[str, str], Counter[tuple[bool | None, int]]] = defaultdict(Counter)

    def add(self, move: str, after: Match) -> None:
        for key in after.reached:
            roll, is_a_band, band = key.rpartition(_BAND)
            if is_a_band and "/" not in band and not key.startswith("tables/"):
                self._bands[move, roll][band] += 1
        for chip in filter(None, (event.chip for event in after.events)):
            if name := _name(chip):
                self._thrown[move, name][chip.good, _total(chip)] += 1

    def rolls(self) -> Iterator[Roll]:
        unbanded: Counter[str] = Counter()
        for (move, _), falls in self._thrown.items():
            unbanded[move] += falls.total()
        for (move, roll), reached in sorted(self._bands.items()):
            unbanded[move] -= reached.total()
            keys = (key.rpartition(_BAND) for key in self._rules.landmarks())
            bands = {band: 0 for of, _, band in keys if of == roll} | reached
            yield Roll(move=move, name=self._place(roll), results=bands)
        for (move, name), falls in sorted(self._thrown.items()):
            if unbanded[move] > 0:
                yield _by_chips(move, name, falls)

    def _place(self, roll: str) -> str:
        found = self._rules.blame_for(roll, "", "") if issubclass(self._rules, RulebookGame) else None
        return f"the roll on line {found.line}" if isinstance(found, FileMistake) else roll


def _by_chips(move: str, name: str, falls: Counter[tuple[bool | None, int]]) -> Roll:
    verdicts: Counter[bool | None] = Counter()
    totals: Counter[int] = Counter()
    for (good, total), count in falls.items():
        verdicts[good] += count
        totals[total] += count
    if set(verdicts) == {None}:
        return Roll(move=move, name=name, totals=dict(sorted(totals.items())))
    results = {words: verdicts[good] for good, words in _VERDICTS.items() if good is not None or verdicts[good]}
    return Roll(move=move, name=name, results=results)


def _name(chip: Chip) -> str:
    """As in “2d6 and 3 coins”. Cards and tokens are no roll."""
    dice = Counter(piece.sides for piece in chip.pieces if piece.kind == "die")
    coins = sum(piece.kind == "coin" for piece in chip.pieces)
    names = [f"{count}d{sides or 'F'}" for sides, count in dice.items()]
    return " and ".join(names + [counted(coins, "coin")] * bool(coins))


def _total(chip: Chip) -> int:
    """Pips and heads."""
    faces = [piece.face for piece in chip.pieces if piece.kind in ("die", "coin") and not piece.dropped]
    return sum(int(face) if face.isdecimal() else _WORTH.get(face, 0) for face in faces)
