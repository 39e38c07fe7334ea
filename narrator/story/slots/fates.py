"""Slots for how the story leaves its people."""

from collections.abc import Callable

from narrator.story import beings, descriptions, goals
from narrator.story.knowledge import secrets_in
from narrator.story.phrases import names
from narrator.story.slots.ground import Found, Ground, slot
from narrator.story.stage import Note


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
def oblivious(at: Ground) -> Found:
    """The same, if the heroes are beneath their notice."""
    return at["beneficiary"] if at.adventure.unnoticed else None


@slot
def thankful(at: Ground) -> Found:
    """Or if they are there when it is settled, and could say so."""
    found = None if at["oblivious"] else at["beneficiary"]
    at_hand = " ".join(note.name for note in (*at.stage.present, at.stage.goal) if note)
    known = at.stage.find("person", found.name) if found and names(at_hand, found.name) else None
    return known if known and known.name not in at.stage.voiceless and not _cannot_speak_up(known) else None


@slot
def failed(at: Ground) -> Found:
    return goal if (goal := at.stage.goal) and goal.is_gone and not at.stage.is_won else None


@slot
def forestalled(at: Ground) -> Found:
    """The goal, if it was reached or its cargo delivered before the climax was lost."""
    cargo = goals.cargo_of(goal.name) if (goal := at["goal"]) else ""
    is_delivered = cargo and not (at["cargo"] or at["journeys_end"]) and at.stage.find("thing", cargo)
    return goal if is_delivered else at["secured"]


@slot
def mourned(at: Ground) -> Found:
    return at.any(at.stage.captives)


@slot
def loyal(at: Ground) -> Found:
    """The goal has already said what became of anyone whom it names."""
    goal = at.stage.goal.name if at.stage.goal else ""
    return _untold(
        at,
        lambda note: (
            note.memo.stance == "companion"
            and note.is_a_known_friend
            and not (names(goal, note.name) or _is_implicated(at, note))
        ),
    )


@slot
def grateful(at: Ground) -> Found:
    """A friend, or failing that anyone of the players' own whom they met."""
    blameless = [note for note in at.speakers if not (_is_implicated(at, note) or names(at.fate, note.name))]
    met = at.any(note for note in blameless if note.key in at.stage.seen and not (note.is_an_extra or note.memo.stance))
    is_told_of = isinstance(met, Note) and met.name in at.own("for_whom")
    friend = at.any(note for note in blameless if note.is_a_known_friend and note.name not in at.own("for_whom"))
    return friend or (None if is_told_of else met)


@slot
def doubter(at: Ground) -> Found:
    return _untold(at, lambda note: note.memo.stance == "wary" and not beings.are_many(note.name))


@slot
def beaten(at: Ground) -> Found:
    return _untold(at, lambda note: at.won and note.is_a_known_foe)


@slot
def victor(at: Ground) -> Found:
    return _untold(at, lambda note: not at.won and note.is_a_known_foe)


def _untold(at: Ground, fits: Callable[[Note], object]) -> Found:
    """Not anyone whose end the players have told themselves."""
    return at.person(lambda note: fits(note) and not names(at.fate, note.name))


def _is_implicated(at: Ground, note: Note) -> bool:
    """In the secret of who did it."""
    goal = at.stage.goal
    return bool(goal and goals.asks_who(goal.name)) and names(" ".join(secrets_in(at.setting)), note.bare_name)


def _cannot_speak_up(note: Note) -> bool:
    return beings.is_an_animal(note.name, note.text) or beings.are_many(note.name)
