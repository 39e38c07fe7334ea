"""How an AI player's deed begins, beside people. It lends them a hand, and leaves the scene theirs to settle."""

from random import Random

from narrator.story import beings, phrases
from narrator.story.lists import lists
from narrator.story.stage import Note, Stage


def beginning(stage: Stage, *, lead: str, lately: str, can_be_seen: bool, random: Random) -> str:
    """`lead` is the person who is helped, and `lately` the last deeds, which it will not begin like."""
    whom = _faced(stage)
    is_hostile = whom is not None and (whom.memo.stance == "foe" or beings.is_a_brute(whom.name) or not can_be_seen)
    sort = "diversions" if is_hostile else "overtures" if whom else "precautions" if stage.trouble else "errands"
    fitting = [each.format(lead=lead, whom=whom and phrases.definite(whom.name)) for each in lists().props[sort]]
    return random.choice([each for each in fitting if each not in lately] or fitting)


def _faced(stage: Stage) -> Note | None:
    """Whoever is in the way, or else an enemy who is here."""
    others = [note for note in stage.present if not note.is_friendly]
    in_the_way = (note for note in others if stage.trouble and phrases.names(stage.trouble.name, note.name))
    return next(in_the_way, None) or next((note for note in others if note.memo.stance == "foe"), None)
