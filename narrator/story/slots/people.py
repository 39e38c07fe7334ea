"""Slots for the cast."""

from collections.abc import Callable

from narrator.story import beings, deeds, descriptions, goals, knowledge
from narrator.story.echoes import turned
from narrator.story.lists import lists
from narrator.story.phrases import is_in, mentions, names
from narrator.story.slots.ground import Filler, Found, Ground, slot
from narrator.story.slots.things import given_up
from narrator.story.stage import HIDDEN_ENEMY, Note

FRIENDLY = ("friend", "companion")


# Whoever the line is about


@slot
def knower(at: Ground) -> Found:
    return found[0] if (found := _truth(at)) else None


@slot
def saying(at: Ground) -> Found:
    return knowledge.in_their_own_words(found[0], turned(found[1])) if (found := _truth(at)) else None


@slot
def paid(at: Ground) -> Found:
    is_met = any(is_in(note.name, at.in_the_way) for note in given_up(at))
    return _speaker(at, lambda note: is_met and note.is_here and names(at.in_the_way, note.name))


@slot
def addressed(at: Ground) -> Found:
    """Someone here whose mind the line could change."""
    is_kind = deeds.manner_of(at.line) not in ("force", "stealth")
    return _speaker(at, lambda note: is_kind and note.memo.stance in (None, "wary") and _is_dealt_with(at, note))


@slot
def trusting(at: Ground) -> Found:
    """The same, if they are spoken to, and have taken no offence yet."""
    found = at["addressed"] if deeds.manner_of(at.line) == "words" else None
    return _speaker(at, lambda note: found is not None and note.name == found.name and note.memo.stance is None)


@slot
def swayed(at: Ground) -> Found:
    """An enemy to whom the line is spoken."""
    is_spoken = deeds.manner_of(at.line) == "words"
    return _speaker(at, lambda note: is_spoken and note.memo.stance == "foe" and _is_dealt_with(at, note))


@slot
def overcome(at: Ground) -> Found:
    """Someone on whom the line uses force, and who lives to speak."""
    is_rough = deeds.manner_of(at.line) == "force" and not deeds.kills(at.line)
    return _speaker(at, lambda note: is_rough and note.memo.stance not in FRIENDLY and _is_dealt_with(at, note))


@slot
def estranged(at: Ground) -> Found:
    return _person(at, lambda note: at.is_open(f"make peace with {note.name}") and _is_made_up_to(at, note))


@slot
def captive(at: Ground) -> Found:
    meant = "" if deeds.abandons(at.line) else f"{at.line} {at.in_the_way}"
    return at.any(note for note in _seized(at) if names(meant, note.name))


# Whoever is here


@slot
def local(at: Ground) -> Found:
    return _speaker(at, lambda note: note.is_here and note.memo.stance in (None, "friend"))


@slot
def rogue(at: Ground) -> Found:
    return _speaker(at, lambda note: note.is_here and note.memo.stance == "foe")


@slot
def ally(at: Ground) -> Found:
    return _person(at, lambda note: note.is_here and note.memo.stance in FRIENDLY and note.is_an_extra)


@slot
def hostage(at: Ground) -> Found:
    return _person(at, lambda note: note.is_here and note.memo.stance in FRIENDLY)


# Whoever could come on


@slot
def resident(at: Ground) -> Found:
    if (place := at.stage.place) is None:
        return None
    sought = (note for note in at.stage.all("person") if note.name in at.own("for_whom") and not note.is_here)
    waiting = (note for note in sought if not at["prize"] and knowledge.is_found_at(place.name, note.text))
    return _found_at(at, place.name) or at.any(waiting)


@slot
def host(at: Ground) -> Found:
    """A resident who can speak."""
    found = at["resident"]
    return _speaker(at, lambda note: found is not None and note.name == found.name)


@slot
def informed(at: Ground) -> Found:
    """A resident with something to tell."""
    found = at["resident"]
    return _speaker(at, lambda note: found is not None and note.name == found.name and knowledge.knows(note.text))


@slot
def agent(at: Ground) -> Found:
    """Someone who could come on here, and whom the notes put in the enemy's service."""
    if not ((found := at["resident"] or at["unmet"]) and (master := at["schemer"])):
        return None
    return _speaker(at, lambda note: note.name == found.name and descriptions.serves(note.name, master.name, note.text))


@slot
def guard(at: Ground) -> Found:
    """Whoever the players posted in the way."""
    name = next((each for each in at.own("guards") if not is_in(each, at.told)), None)
    known = at.stage.find("person", name) if name else None
    return known.name if known else name


@slot
def unaware(at: Ground) -> Found:
    found = at["sake"] if at.adventure.unnoticed else None
    return at.any(note for note in at.stage.all("person") if found and note.name == found.name and not note.is_here)


@slot
def contact(at: Ground) -> Found:
    """Whoever lives where the trail leads."""
    return _found_at(at, there.name) if (there := at["elsewhere"]) else None


@slot
def unmet(at: Ground) -> Found:
    """Someone of the setting notes who could be met anywhere."""
    places = [note.name for note in at.stage.all("place")]

    def is_at_large(note: Note) -> bool:
        is_placed = descriptions.is_somewhere_else(note.text) or any(
            knowledge.is_found_at(each, note.text) for each in places
        )
        is_free = is_in(note.name, at.setting) and not names(" ".join(at.own("for_whom", "guards")), note.name)
        return is_free and not (is_placed and at.adventure.open_road)

    return _speaker(at, lambda note: not note.is_an_extra and note.key not in at.stage.seen and is_at_large(note))


@slot
def witness(at: Ground) -> Found:
    return _speaker(at, lambda note: note.is_here)


@slot
def absent(at: Ground) -> Found:
    """A face that the heroes have seen before, and parted from on good terms."""
    return _speaker(at, lambda note: _was_left_behind(at, note) and note.memo.stance in (None, "friend"))


@slot
def enemy(at: Ground) -> Found:
    return _speaker(at, lambda note: _was_left_behind(at, note) and _is_a_known_foe(note))


@slot
def faithful(at: Ground) -> Found:
    return _speaker(at, lambda note: _was_left_behind(at, note) and note.memo.stance == "friend")


@slot
def informer(at: Ground) -> Found:
    return _speaker(
        at, lambda note: note.memo.stance in FRIENDLY and note.key in at.stage.seen and note.name in at.told
    )


@slot
def trusted(at: Ground) -> Found:
    return _speaker(at, lambda note: _was_left_behind(at, note) and note.memo.stance == "friend" and note.is_an_extra)


@slot
def stranger(at: Ground) -> Found:
    """A name that shows the sex keeps a model from changing it."""
    if descriptions.is_deserted(at.premise):
        return None
    role = at.prop("roles") or at.random.choice(lists().props["roles"])
    usual = [name for sex in beings.sexes_of(role) for name in lists().props[sex]]
    taken = " ".join([*at.players.values(), at.setting, *(note.text for note in at.stage.notes.values())])
    spare = ([name for name in each if not is_in(name, taken)] for each in (at.stage.props.get("names", ()), usual))
    return Filler(name, role) if (name := at.unused(next(filter(None, spare), []))) else None


@slot
def culprit(at: Ground) -> Found:
    """In a mystery that the notes do not solve, whoever the nameless enemy turns out to be: a face seen, if any."""
    threat, goal = at["schemer"], at["goal"]
    if not (threat and goal and threat.name.islower()) or at["solution"]:
        return None
    suspects = [note for note in at.speakers if is_in("suspect", note.text)]
    if not (goals.asks_who(goal.name) or (suspects and threat.name == HIDDEN_ENEMY)):
        return None
    met = (note for note in at.speakers if note.key in at.stage.seen and note.is_an_extra and note.name.istitle())
    return at.any(suspects) or at.any(note for note in met if not note.is_here) or at["stranger"]


@slot
def traitor(at: Ground) -> Found:
    """Whoever the players' secret gives away."""
    secret = found.name if (found := at["revelation"]) and knowledge.unmasks(found.name) else ""
    named = sorted(
        (note for note in at.speakers if mentions(secret, note.name)), key=lambda note: secret.find(note.name)
    )
    return next(iter(named), None)


@slot
def manner(at: Ground) -> Found:
    return at.unused(manners := lists().props["manners"]) or at.random.choice(manners)


@slot
def favour(at: Ground) -> Found:
    return at.prop("favours")


# How the story leaves them


@slot
def sake(at: Ground) -> Found:
    """Whoever it is all for."""
    return at.any(at.own("for_whom"))


@slot
def beneficiary(at: Ground) -> Found:
    """The same, if they could hear how it went."""
    found = at["sake"]
    return found if found and beings.is_alive(found.name) and not descriptions.is_dead(found.name, at.premise) else None


@slot
def mourned(at: Ground) -> Found:
    return at.any(_seized(at))


@slot
def loyal(at: Ground) -> Found:
    return _person(at, lambda note: note.memo.stance == "companion")


@slot
def grateful(at: Ground) -> Found:
    """A friend, or failing that anyone of the players' own whom they met."""
    met = _speaker(at, lambda note: note.key in at.stage.seen and not note.is_an_extra and not note.memo.stance)
    is_told_of = isinstance(met, Note) and met.name in at.own("for_whom")
    return _speaker(at, lambda note: note.memo.stance == "friend") or (None if is_told_of else met)


@slot
def doubter(at: Ground) -> Found:
    return _person(at, lambda note: note.memo.stance == "wary" and not beings.are_many(note.name))


@slot
def beaten(at: Ground) -> Found:
    return _person(at, lambda note: at.won and _is_a_known_foe(note))


@slot
def victor(at: Ground) -> Found:
    return _person(at, lambda note: not at.won and _is_a_known_foe(note))


def _person(at: Ground, fits: Callable[[Note], bool]) -> Found:
    return at.any(note for note in at.cast if fits(note))


def _speaker(at: Ground, fits: Callable[[Note], bool]) -> Found:
    return at.any(note for note in at.speakers if fits(note))


def _found_at(at: Ground, place: str) -> Found:
    return _person(
        at, lambda note: not note.is_an_extra and not note.is_here and knowledge.is_found_at(place, note.text)
    )


def _truth(at: Ground) -> tuple[str, str] | None:
    asked = at.stage.asked_in(at.line)
    truth = knowledge.truth_for(at.line, at.setting, asked.name) if asked in at.speakers and asked else ""
    return (asked.name, truth) if asked and truth else None


def _seized(at: Ground) -> list[Note]:
    return [note for note in at.stage.all("person", gone=True) if at.is_open(f"free {note.name}")]


def _is_dealt_with(at: Ground, note: Note) -> bool:
    """By name, or as whoever is in the way."""
    is_meant = note.is_named_in(at.line) or (names(at.in_the_way, note.name) and not _goes_by(at))
    return note.is_here and is_meant and not at.fate


def _goes_by(at: Ground) -> bool:
    manner = deeds.manner_of(at.line)
    is_a_service = manner != "stealth" and not deeds.is_on_the_move(at.line)
    return not (manner == "words" or is_a_service or deeds.is_aimed_at_someone(at.line))


def _is_made_up_to(at: Ground, note: Note) -> bool:
    return names(at.line, note.name) and deeds.manner_of(at.line) not in ("force", "stealth")


def _is_a_known_foe(note: Note) -> bool:
    """Nobody remembers one of the guards."""
    return note.memo.stance == "foe" and not (beings.are_many(note.name) or beings.is_an_animal(note.name, note.text))


def _was_left_behind(at: Ground, note: Note) -> bool:
    is_free = not descriptions.has_to_stay(note.text)
    return is_free and note.key in at.stage.seen and not note.is_here and note.name not in at.just_here
