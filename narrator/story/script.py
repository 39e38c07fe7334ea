"""The beats of one moment as they are picked, and what they leave on the stage."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace

from narrator.core import Outcome
from narrator.core.log import Beat
from narrator.story import phrases
from narrator.story.beats import signs_of
from narrator.story.lists import Effect, Pattern, lists
from narrator.story.slots import Filler, Ground
from narrator.story.stage import Note, Stage

REPEATED = 0.002
"""How much of its weight a beat keeps, each time that its words are used."""
FROM_THE_PREMISE = ("goal", "own_goal", "unmet_goal", "unspoken", "deadline", "purpose", "penalty")


@dataclass(kw_only=True)
class Script:
    ground: Ground
    earlier: Sequence[Beat] = ()
    in_english: bool = True
    is_allowed: Callable[[str], bool] = lambda text: True
    worded: Callable[[str], str] = str
    """Puts a beat as its readers are addressed."""
    just_told: Outcome | None = None
    """Of the deed before this moment in the same passage. No fresh obstacle may undo a success."""
    beats: list[Beat] = field(default_factory=list)
    changes: list[Note] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._stand_on(self.ground.stage)

    @property
    def stage(self) -> Stage:
        return self.ground.stage

    def copy(self) -> "Script":
        ground = replace(self.ground, random=copy(self.ground.random))
        return replace(self, ground=ground, beats=[*self.beats], changes=[*self.changes])

    def count(self, kind: str) -> int:
        """How many from this list the story has had."""
        return sum(beat.kind == kind for beat in (*self.earlier, *self.beats))

    def pick(self, kind: str, among: Sequence[Pattern] = ()) -> bool:
        """Add one beat from this list, if the stage has what any of them needs."""
        patterns, used = lists().beats[kind], self._wordings_used()
        fresh = (each for each in among or patterns if not each.is_spent(used))
        filled = ((each, self.ground.fill(each.slots)) for each in fresh)
        fitting = ((each, found) for each, found in filled if found is not None)
        possible = [(each, found) for each, found in fitting if self.is_allowed(each.text.format(**found))]
        if not possible:
            return False
        weights = [each.weight * REPEATED ** sum(used[words] for words in each.wordings) for each, _ in possible]
        pattern, found = self.ground.random.choices(possible, [max(weight, 1e-30) for weight in weights])[0]
        self.beats.append(beat := self._beat(kind, patterns.index(pattern), pattern, found))
        self.change(*(self._left_by(effect, found).having(mentions=beat.mentions) for effect in pattern.leaves))
        return True

    def pick_any(self, *kinds: str) -> bool:
        """From the first of these lists that has one."""
        return any(map(self.pick, kinds))

    def change(self, *changes: Note) -> None:
        if any(note.memo.kind == "trouble" and not note.is_gone for note in changes):
            changes = (*(note.changed(standing="gone") for note in self.stage.all("trouble")), *changes)
        made = [note.having(source="director") for note in changes]
        self.changes += made
        self._stand_on(self.stage.after(made))

    def _wordings_used(self) -> Counter[str]:
        rows = (lists().beats.get(beat.kind, ())[beat.row : beat.row + 1] for beat in (*self.earlier, *self.beats))
        return Counter(words for row in rows for pattern in row for words in pattern.wordings)

    def _beat(self, kind: str, row: int, pattern: Pattern, found: Mapping[str, Filler]) -> Beat:
        if not (self.ground.premise or self.ground.adventure.open_road):  # A model would have nothing to go on.
            pattern = pattern.model_copy(update={"ask": "", "upshot": "", "rewords": None})
        if pattern.goes_on and self.in_english and self.beats and self.beats[-1].speech:
            pattern = pattern.model_copy(update={"tell": ""})
        shown = {slot: self.ground.shown(filler) for slot, filler in found.items()}
        start, close, upshot = (
            phrases.sentence_cased(self.worded(each.format(**shown)))
            for each in (pattern.tell, pattern.close, pattern.upshot)
        )
        text = f"{start} {close}".strip()
        sign = pattern.with_the_deed.format(**found) or (pattern.ask and start) or text
        return Beat(
            kind=kind,
            row=row,
            text=text,
            close=close,
            ask=phrases.sentence_cased(pattern.ask.format(**shown)),
            begins=self.worded(pattern.begins.format(**shown)),
            speaker=found[pattern.speaker].name if pattern.speaker else "",
            rewords=pattern.rewords,
            how=pattern.how.format(**found),
            upshot=upshot,
            may_speak=pattern.may_speak,
            signs=signs_of(sign) if self.in_english else (),
            mentions=tuple(filler.name for slot, filler in found.items() if slot != "hero"),
            line=self._line_for(pattern, found),
            quotes=tuple(shown[slot].name for slot in FROM_THE_PREMISE if slot in shown),
            with_the_deed=bool(pattern.with_the_deed),
        )

    def _line_for(self, pattern: Pattern, found: Mapping[str, Filler]) -> str:
        if pattern.about:
            return pattern.about.format(**found)
        if pattern.rewords == "clue":
            return self.ground.line or self.ground.last_line
        if pattern.rewords == "trouble" and self.just_told == "success":
            return self.ground.line or self.ground.last_line
        is_about_it = pattern.rewords == "trouble" or self.ground["request"] in found.values()
        return self.ground.line if is_about_it else ""

    def _stand_on(self, stage: Stage) -> None:
        told = " ".join(beat.text for beat in (*self.earlier, *self.beats))
        self.ground = replace(self.ground, stage=stage, told=told)

    def _left_by(self, effect: Effect, found: Mapping[str, Filler]) -> Note:
        name, clock = effect.name.format(**found), self.stage.threat.memo.clock if self.stage.threat else 0
        if effect.kind == "person" and not name.islower() and (same := self.stage.called("person", name)):
            name = same.name  # Or Rashid and Rashid the Hawk would be two.
        known = self.stage.find(effect.kind, name) if effect.kind == "thing" else None
        holder = known.memo.holder if known and known.name == name else self.ground.seat
        return Note.of(
            effect.kind,
            phrases.capitalised(name) if effect.kind in ("trouble", "clue") else name,
            effect.text.format(**found),
            standing=effect.standing or ("here" if effect.kind in ("trouble", "clue") else None),
            stance=effect.stance,
            holder=holder if effect.kind in ("thing", "condition") else None,
            clock=max(0, (clock or 0) + effect.clock) if effect.clock else None,
        )
