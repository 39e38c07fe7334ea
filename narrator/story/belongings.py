"""What the heroes set out with."""

import re
from collections.abc import Iterator, Mapping, Sequence

from narrator.core import Seat
from narrator.story import beings, descriptions, goals, heroes, phrases, places
from narrator.story.stage import Note
from narrator.story.vocabulary import any_of, is_a

_NO_LONGER_THEIRS = r"\b(?:(?<!I )(?<![Ww]e )(?:took|stole)|sold|lost|crashed|wrecked|sank)"
_GETTING_AT = "(?:to|reach|unlock|release|board|catch|hijack)"
_A_LIKENESS = re.compile(r"\b(?:toy|stuffed|plush|wooden|carved|china|stone|tin|rubber|paper|dead|dried|computer)\b")
_ABOUT_IT = re.compile(r" (?:that |which )?(?:s?he|they|I|we) .*")
_HERD = re.compile(r"\b(?:cattle|herd|flock|sheep|goats|camels|reindeer|horses|geese)\b")


def at_the_start(
    read: Sequence[str], characters: Mapping[Seat, str], whole: str, goal: str, leader: Seat
) -> Iterator[Note]:
    """`read` is a model's list, and `whole` all that the players wrote of their heroes."""
    if cargo := _cargo(goal, characters):
        yield Note.of("thing", cargo, standing="here", holder=leader)
    plain = (each.lower() if is_a(each, "gear") and " " not in each else each for each in _things(read, characters))
    for thing in phrases.found_in(whole, plain):
        owner = next((seat for seat, text in characters.items() if phrases.is_in(thing, text)), None)
        is_the_cargo = any(phrases.is_in(each, thing) for each in (phrases.head_of(cargo), cargo.rpartition(" in ")[2]))
        is_a_thing = heroes.is_an_object(thing) and not _living(thing)
        if is_a_thing and not is_the_cargo and (owner or not phrases.names(goal, thing)):
            yield Note.of("thing", _ABOUT_IT.sub("", thing), standing="here", holder=owner or leader)


def living_among(read: Sequence[str], characters: Mapping[Seat, str]) -> Iterator[str]:
    """Those that are company, and not luggage: "a mule named Senator", "a stray dog"."""
    return filter(None, map(_living, _things(read, characters)))


def convoy(vehicle: str, premise: str, described: str, goal: str) -> Iterator[Note]:
    """What they ride, unless it has yet to be got, and any herd that they drive. `vehicle` is a model's answer."""
    written = f"{premise} {described}"
    herds = (f"the {found}" for found in _HERD.findall(goals.object_of(goal)) if goals.is_driven(goal))
    rides = [vehicle] * (is_a(vehicle, "vehicle") or _is_ridden(vehicle, described))
    for name in phrases.found_in(written, dict.fromkeys([*rides, *herds])):
        is_gone = re.search(rf"{_NO_LONGER_THEIRS} (?:\w+ ){{1,3}}{re.escape(phrases.head_of(name))}\b", written)
        is_ahead = phrases.names(goals.prize_of(goal), name) or re.search(rf"\b{_GETTING_AT} {re.escape(name)}", goal)
        if not (is_gone or is_ahead or _is_anothers(name, premise, described)):
            yield Note.of("thing", name, standing="here", stance="companion")


def garaged(setting: str) -> Iterator[Note]:
    """What the setting notes call "my truck", with any name that they give it."""
    for sort in re.findall(rf"\b(?:[Mm]y|[Oo]ur) ({any_of('vehicle')})\b(?! (?:was|has been|got)\b)", setting)[:1]:
        name = f"the {sort} {descriptions.name_of(sort, setting)}".strip()
        yield Note.of("thing", name, standing="here", stance="companion")


def could_be_picked_up(thing: str) -> bool:
    is_big = places.is_a_landmark(thing) or places.is_part_of_a_place(thing) or is_a(thing, "vehicle", "force")
    return (
        descriptions.can_be_carried(thing) and heroes.is_an_object(thing) and not (is_big or beings.is_a_person(thing))
    )


def _is_ridden(vehicle: str, described: str) -> bool:
    """A mount is company."""
    is_theirs = re.search(
        rf"\b(?:driv|rid|fli|pilot|sail)\w* [^.,;]*{re.escape(phrases.head_of(vehicle))}\b", described
    )
    return bool(vehicle and is_theirs) and not beings.is_alive(vehicle)


def _is_anothers(vehicle: str, premise: str, described: str) -> bool:
    """In a premise that says "I", "his shuttle" is not the hero's."""
    theirs = re.search(rf"\b(?:his|her|their) (?:\w+ )?{re.escape(phrases.head_of(vehicle))}\b", premise)
    return bool(theirs and re.search(r"\b(?:I|[Ww]e)\b", premise)) and not phrases.names(described, vehicle)


def _living(thing: str) -> str:
    named = re.fullmatch(r"(.+?)(?: named | called |(?<!the)(?<!\ba),? (?=[A-Z]\w+$))(.+)", thing)
    sort, name = named.groups() if named else (thing, "")
    is_an_animal = beings.is_a_beast(sort) and not _A_LIKENESS.search(sort)
    return (name or phrases.definite(sort)) if is_an_animal or (name and beings.is_a_machine(sort)) else ""


def _cargo(goal: str, characters: Mapping[Seat, str]) -> str:
    """What has to be taken somewhere, with whatever the hero keeps it in."""
    cargo = goals.cargo_of(goal)
    if not cargo or beings.is_alive(head := phrases.head_of(cargo)) or is_a(cargo, "vehicle") or _HERD.search(cargo):
        return ""
    packed = re.search(rf"{re.escape(head)}( in an?(?: \w+){{1,2}})", " ".join(characters.values()))
    return cargo + (packed[1] if packed else "")


def _things(read: Sequence[str], characters: Mapping[Seat, str]) -> list[str]:
    """The model may overlook a hero altogether, or take what they are for what they have."""
    described = " ".join(trait for text in characters.values() for trait in heroes.traits_of(text))
    written = " ".join(characters.values())
    plain = (thing if phrases.is_in(thing, written) else thing.partition(" with ")[0] for thing in read)
    kept = [thing for thing in plain if not phrases.is_in(thing, described)]
    parsed = (thing for text in characters.values() for thing in heroes.things_in(text))
    overlooked = (thing for thing in parsed if not phrases.names(" ".join(kept), thing))
    return [*kept, *(thing for thing in overlooked if not any(phrases.is_in(each, thing) for each in kept))]
