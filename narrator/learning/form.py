"""Correcting what was understood, by changing a number or a choice."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, ValidationError

from narrator.errors import NarratorError
from narrator.learning.learned import Learned
from narrator.learning.outline import Band, Clock, Finding, Length, Outline, Roll, Ruled, Stats, Vote
from narrator.learning.trial import Unsound, tried

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Setting:
    path: Path
    label: str
    value: int | str | bool
    options: tuple[str, ...] = ()
    group: str = ""
    """The result of a roll that it belongs to."""

    @property
    def name(self) -> str:
        return ".".join(map(str, self.path))


@dataclass(frozen=True)
class Section:
    finding: Finding
    switch: str
    """The name of the setting that has it enforced, unless it always is."""
    settings: list[Setting]


def add_spares(outline: Outline) -> None:
    """Mechanics that were not found, switched off, for a person who sees that the text has one."""
    if not any(roll.bands and roll.occasion in ("for a risky deed", "on every turn") for roll in outline.rolls):
        check = Roll(occasion="for a risky deed", count=2, sides=6, keep="sum", enforced=False)
        check.bands = [Band(low=7, outcome="success"), Band(outcome="failure")]
        outline.rolls.append(check)
    outline.length = outline.length or Length(count=5, enforced=False)
    outline.clock = outline.clock or Clock(minutes=15, enforced=False)
    outline.vote = outline.vote or Vote(ask="Whom do you choose?", enforced=False)


def sections(outline: Outline) -> Iterator[Section]:
    for key, held in outline:
        for path, finding in (
            [((key, at), each) for at, each in enumerate(held)] if isinstance(held, list) else [((key,), held)]
        ):
            if finding:
                switch = ".".join(map(str, (*path, "enforced"))) * (key not in ("seats", "turns"))
                yield Section(finding, switch, [*_settings(finding, path, finding)])


def corrected(learned: Learned, values: Mapping[str, int | str | bool]) -> Learned:
    """With these settings, by name. Whatever would not play is refused, with the reason."""
    data = learned.outline.model_dump()
    for section in sections(learned.outline):
        switch = [Setting(tuple(section.switch.split(".")), "", section.finding.enforced)] * bool(section.switch)
        for setting in (*switch, *section.settings):
            if str(value := values.get(setting.name, setting.value)) != str(setting.value):
                path = [int(key) if str(key).isdecimal() else key for key in setting.path]
                _at(data, path[:-1])[path[-1]] = value
                _at(data, path[: 1 + isinstance(path[1], int)])["corrected"] = True
    try:
        outline = Outline.model_validate(data)
    except ValidationError as error:
        mistake = error.errors()[0]
        labels = {
            each.path: f"{part.finding.title}, {each.label.lower()}"
            for part in sections(learned.outline)
            for each in part.settings
        }
        raise NarratorError(f"{labels.get(mistake['loc'], 'A setting')}: {mistake['msg'].lower()}.") from error
    for before, roll in zip(learned.outline.rolls, outline.rolls, strict=True):
        if roll.test != before.test and roll.by_margin:
            roll.bands[0] = roll.bands[0].model_copy(update=roll.margin_to_pass)
    if outline == learned.outline:
        return learned
    for problem in _problems(learned.outline, outline):
        raise NarratorError(problem)
    try:
        return replace(learned, outline=outline, trial=tried(outline, learned.text), repairs=[])
    except Unsound as fault:
        raise NarratorError(f"The game would not play like that: {fault}.") from fault


def _at(data: Any, path: list[str | int]) -> Any:
    for key in path:
        data = data[key]
    return data


def _settings(model: BaseModel, path: Path, finding: Finding, group: str = "") -> Iterator[Setting]:
    for name, field in type(model).model_fields.items():
        value = getattr(model, name)
        if value is None or _is_fixed(model, name, finding):
            continue
        for inner, each in (
            [((name, at), one) for at, one in enumerate(value)] if isinstance(value, list) else [((name,), value)]
        ):
            if isinstance(each, BaseModel):
                yield from _settings(each, (*path, *inner), finding, _caption(each) or group)
            elif field.title:
                kinds = (field.annotation, *get_args(field.annotation))
                options = next((get_args(kind) for kind in kinds if get_origin(kind) is Literal), ())
                yield Setting((*path, *inner), field.title.format_map(vars(model)), each, options, group)


def _is_fixed(model: BaseModel, name: str, finding: Finding) -> bool:
    """What follows from another setting, or would bury the form in a long table's rows."""
    if not isinstance(finding, Roll):
        return False
    if isinstance(model, Band):
        is_a_table = all(each.outcome == "neither" for each in finding.bands) and len(finding.bands) > 3
        return (is_a_table and name != "changes") or (finding.by_margin and name in ("low", "high"))
    if isinstance(model, Ruled):
        return bool(model.named)
    return name == "discards" or (name == "test" and bool(finding.opposed_by or finding.ways))


def _caption(part: BaseModel) -> str:
    if isinstance(part, Band):
        return shorten(part.meaning, 70, placeholder="…") or ("Otherwise" if part.is_the_rest else "A result")
    return shorten(part.guide, 70, placeholder="…") if isinstance(part, Ruled) else ""


def _problems(before: Outline, outline: Outline) -> Iterator[str]:
    if outline.seats.fewest > outline.seats.most:
        yield "The fewest players is more than the most."
    for counter in outline.counters:
        if counter.most and counter.start > counter.most:
            yield f"{counter.name} would start above its limit."
    if (stats := outline.stats) and stats.enforced and not _can_be_met(stats):
        yield "No scores fit those points and bounds."
    for old, roll in zip(before.rolls, outline.rolls, strict=True):
        if roll.keep == "hits" and roll.hits_from is None and roll.test is None:
            yield f"{roll.title}: the text gives no number at which a die is a hit."
        yield from (f"{roll.title}: {fault}." for fault in _band_faults(roll) if fault not in _band_faults(old))


def _can_be_met(stats: Stats) -> bool:
    least, count = stats.least or 0, len(stats.names)
    most = least + (stats.points or 0) if stats.most is None else stats.most
    return least <= most and (stats.points is None or least * count <= stats.points <= most * count)


def _band_faults(roll: Roll) -> list[str]:
    bands = [each for each in roll.bands if not each.is_the_rest and not each.suits]
    bounds = [bound for band in bands for bound in (band.low, band.high) if bound is not None]
    if roll.by_margin or not bounds:
        return []
    faults = [
        f"a result runs from {each.low} down to {each.high}" for each in bands if each.low and not each.covers(each.low)
    ]
    has_a_rest = any(each.is_the_rest for each in roll.bands)
    for total in range(min(bounds), max(bounds) + 1):
        covering = sum(band.covers(total) for band in bands)
        faults += [f"two results cover {total}"] * (covering > 1) + [f"no result covers {total}"] * (
            not covering and not has_a_rest
        )
    if roll.count and roll.sides and not (roll.score_is or roll.bonus or roll.extra_dice):
        top = {"hits": roll.count, "sum": roll.count * roll.sides}.get(roll.keep or "", roll.sides) + (roll.plus or 0)
        faults += [f"the dice cannot reach {each.low}" for each in bands if (each.low or 0) > top]
    return faults
