"""Slots for the frame of the story: its goal, its threat and its places."""

from narrator.story import beings, clauses, deeds, goals, goings, vocatives
from narrator.story.echoes import in_common, turned
from narrator.story.knowledge import is_a_weakness, open_facts
from narrator.story.phrases import head_of, is_in, mentions, names, stems, without_its_owner
from narrator.story.places import is_deserted
from narrator.story.requests import is_to_come_along
from narrator.story.slots.ground import Filler, Found, Ground, slot
from narrator.story.stage import HIDDEN_ENEMY

SURE_SIGNS = 2
"""The words that a search or a question must share with a secret."""


@slot
def hero(at: Ground) -> Found:
    return at.players[at.seat]


@slot
def party(at: Ground) -> Found:
    return "the party" if len(at.players) > 1 else at["hero"]


@slot
def deed(at: Ground) -> Found:
    return at.line or at.last_line


@slot
def feat(at: Ground) -> Found:
    return at.feat


@slot
def goal(at: Ground) -> Found:
    return at.stage.goal


@slot
def tale(at: Ground) -> Found:
    """The premise, or else the goal in the hero's mouth."""
    return at.premise or (f"I mean to {at.stage.goal.name}." if at.stage.goal else None)


@slot
def own_goal(at: Ground) -> Found:
    return None if at.has_the_games_goal else at.stage.goal


@slot
def errand(at: Ground) -> Found:
    """The game's goal, beside the players'."""
    is_another = (own := at["own_goal"]) and not names(own.name, goals.object_of(at.adventure.goal))
    return at.adventure.goal if is_another else None


@slot
def prize(at: Ground) -> Found:
    """Whoever or whatever the heroes are after, and do not have yet."""
    wanted = goals.prize_of(at.stage.goal.name) if at.stage.goal else ""
    return None if _is_at_hand(at, wanted) else wanted


@slot
def prisoner(at: Ground) -> Found:
    """The same, if it is someone."""
    found = at["prize"]
    return found if found and (at.stage.find("person", found.name) or beings.is_alive(found.name)) else None


@slot
def quarry(at: Ground) -> Found:
    """The prize, if to set eyes on it would be to win."""
    return at["prize"] if at.stage.goal and goals.is_a_search(at.stage.goal.name) else None


@slot
def recipient(at: Ground) -> Found:
    """Whoever something has to be taken to."""
    goal, found = at["goal"], at["sake"]
    is_waiting = goal and found and goals.cargo_of(goal.name) and at.stage.find("person", found.name)
    return found if found and is_waiting and found.name in (note.name for note in at.cast if not note.is_here) else None


@slot
def unconvinced(at: Ground) -> Found:
    """Whoever has to be talked round."""
    return goals.persuaded_in(at.stage.goal.name) if at.stage.goal else None


@slot
def unapproached(at: Ground) -> Found:
    """The same, while they are elsewhere."""
    found = at["unconvinced"]
    return None if found and any(names(found.name, note.name) for note in at.stage.present) else found


@slot
def cargo(at: Ground) -> Found:
    wanted = goals.cargo_of(at.stage.goal.name) if at.stage.goal else ""
    carried = [note for note in at.stage.all("thing") if note not in at.stage.convoy]
    return wanted if wanted and at.stage.find("thing", wanted) in carried else None


@slot
def addressee(at: Ground) -> Found:
    """Whoever that is for, once they are here."""
    meant = at.stage.goal.name.partition(" to ")[2] if at.stage.goal else ""
    return at.any(note for note in at.stage.present if names(meant, note.name) and note.memo.stance != "foe")


@slot
def occasion(at: Ground) -> Found:
    return at.any(at.own("occasion"))


@slot
def gathering(at: Ground) -> Found:
    """The same, if it is where the heroes are."""
    found, here = at["occasion"], at.stage.place
    return found if found and here and names(here.name, found.name) else None


@slot
def clock(at: Ground) -> Found:
    return at.stage.threat


@slot
def threat(at: Ground) -> Found:
    """The same, if it could do harm, as a deadline could not. A model takes many a thing for a threat."""
    note = at.stage.threat
    is_real = note and (note.memo.stance == "foe" or beings.is_a_force(note.name) or note.memo.by_person)
    return note if is_real or at.has_the_games_goal else None


@slot
def schemer(at: Ground) -> Found:
    """A threat with a will."""
    return note if (note := at.stage.threat) and note.memo.stance == "foe" and not at.adventure.unnoticed else None


@slot
def master(at: Ground) -> Found:
    """The same, if it has anyone to send. Not a culprit, a computer, or somebody who only has to be talked round."""
    found, stubborn = at["schemer"], at["unconvinced"]
    is_alone = found and (
        beings.is_a_loner(found.name) or found.name.isupper() or (stubborn and names(stubborn.name, found.name))
    )
    is_a_suspect = found and at["answered"] and (found.name == HIDDEN_ENEMY or at.stage.is_the_unknown(found.name))
    return None if is_alone or is_a_suspect or is_deserted(at.premise, at.setting) else found


@slot
def distant(at: Ground) -> Found:
    """The same, while it is elsewhere."""
    return None if at["facing"] else at["master"]


@slot
def facing(at: Ground) -> Found:
    """And once it is here."""
    found = at["schemer"]
    is_here = found and any(names(note.bare_name, without_its_owner(found.name)) for note in at.stage.present)
    return Filler(found.name, is_many=beings.are_many(found.name)) if found and is_here else None


@slot
def awaited(at: Ground) -> Found:
    """Or until it has been met."""
    return None if at["facing"] else at["schemer"]


@slot
def bested(at: Ground) -> Found:
    """The enemy, if the line stands up to them: to their face, or by calling them from afar."""
    if (afar := at["awaited"]) and _is_called(at.line, afar.name):
        return afar
    found, is_open = at["facing"], deeds.manner_of(at.line) != "stealth" and not at.fate
    return found if found and is_open and mentions(deeds.in_reach(at.line), without_its_owner(found.name)) else None


@slot
def outargued(at: Ground) -> Found:
    """The enemy who is here, if the last line was words. After anything else they may be in no state to speak."""
    return at["facing"] if deeds.manner_of(at.last_line) == "words" else None


@slot
def pressed(at: Ground) -> Found:
    """Whoever is argued with at the climax."""
    found = at["unconvinced"] or at["facing"]
    manner = deeds.manner_of(at.line)
    is_argued = manner == "words" or (clauses.speeches_in(at.line) and manner != "force")
    return found if found and is_argued and at.stage.find("person", found.name) in at.stage.present else None


@slot
def force(at: Ground) -> Found:
    """One with neither: a storm, or a wolf."""
    found, note = None if at["schemer"] else at["threat"], at.stage.threat
    return found if found and note and (note.memo.stance == "foe" or beings.is_a_force(found.name)) else None


@slot
def creature(at: Ground) -> Found:
    """One of those that can be met all the same."""
    found, note = at["force"], at.stage.threat
    return found if found and note and (note.memo.stance == "foe" or beings.is_a_brute(found.name)) else None


@slot
def looming(at: Ground) -> Found:
    """The same, once it is here."""
    found = at["creature"]
    return found if found and any(names(found.name, note.name) for note in at.stage.present) else None


@slot
def peril(at: Ground) -> Found:
    """One that cannot be met."""
    return None if at["creature"] else at["force"]


@slot
def whimsy(at: Ground) -> Found:
    """There is something only in a fable with no henchmen."""
    return at["goal"] if at.adventure.animals_talk and not at["master"] else None


@slot
def journeys_end(at: Ground) -> Found:
    """The place, if just to get there is to win."""
    here, goal = at.stage.place, at.stage.goal
    bound_for = goal.name.partition(" to ")[2] if goal else ""
    return here if here and is_in(head_of(bound_for), here.name) else None


@slot
def weakness(at: Ground) -> Found:
    """What the setting notes say of the threat that could be turned against it, and nobody has told yet."""
    found = at["threat"]
    facts = (each for each in open_facts(at.setting) if not any(names(each, note.name) for note in at.stage.present))
    news = (each for each in facts if is_a_weakness(each) and turned(each) == each)  # Not the hero's.
    return at.unused([each for each in news if found and mentions(each, found.name)])


@slot
def revelation(at: Ground) -> Found:
    """What the notes call a secret, unless finding it out is the goal."""
    answer = None if at.stage.goal and goals.is_to_be_proved(at.stage.goal.name) else at["solution"]
    return at.unused([each for each in map(turned, at.untold_secrets) if not (answer and answer.name == each)])


@slot
def uncovered(at: Ground) -> Found:
    """The same, if the line looks in just the right place."""
    found, cast = at["revelation"], [note.name for note in at.stage.all("person", "goal")]
    return found if found and in_common(found.name, at.line, cast) >= SURE_SIGNS else None


@slot
def hint(at: Ground) -> Found:
    """Advice about the enemy that the line follows."""
    if (enemy := at["schemer"]) is None:
        return None
    tried = {stem[:4] for stem in stems(at.line) - stems(enemy.name)}
    advice = (note for note in at.stage.all("thread") if enemy.name in note.name and not note.name.startswith("follow"))
    return at.any(note for note in advice if tried & {stem[:4] for stem in stems(note.name) - stems("try make offer")})


@slot
def aim(at: Ground) -> Found:
    """The promise that the line is about, and does not only make."""
    made = (note for note in at.stage.all("promise") if note.name != deeds.promise_in(at.line))
    return at.any(note for note in made if len(stems(note.name) & stems(at.line)) > 1)


@slot
def place(at: Ground) -> Found:
    return at.stage.place


@slot
def haven(at: Ground) -> Found:
    return at.any(note for note in at.stage.visited if not note.is_here)


@slot
def elsewhere(at: Ground) -> Found:
    """Those of the setting notes come first, in their order. The premise's may only be where it all is.

    A stop that a model made up is a needless detour, unless the story is a journey or a search.
    """
    unseen = [note for note in at.stage.all("place") if not (at.stage.has_entered(note) or note.memo.stance)]
    known = (note for note in unseen if note.memo.source != "world" or is_in(note.name, at.setting))
    ahead = lair if (lair := at.stage.lair) and not at.stage.has_entered(lair) else None
    is_guided = (asked := at["request"]) and is_to_come_along(asked.name)
    if asked and is_guided and (there := goings.destination(asked.name) or ahead):
        return there  # A guide goes straight there.
    roams = _is_a_journey(at) or (at.stage.lair is None and bool(at["prize"] or at.has_the_games_goal))
    stops = [*(note.name for note in known if note.name not in at.told), *at.fresh(at.own("places") * roams)]
    return next(iter(stops), None) or ahead or (at.prop("places") if roams else None)


@slot
def difficulty(at: Ground) -> Found:
    return at.stage.trouble


@slot
def underway(at: Ground) -> Found:
    """The goal, if there is somewhere further to get to."""
    has_further_to_go = at.stage.lair and not at.stage.has_entered(at.stage.lair)
    is_on_the_move = has_further_to_go or _is_a_journey(at) or at["prize"] or at["secured"] or at.has_the_games_goal
    return at["goal"] if is_on_the_move else None


@slot
def sedentary(at: Ground) -> Found:
    """Or if it is all a piece of work, with nothing dangerous about."""
    return None if at["underway"] or at["threat"] or at["unconvinced"] else at["goal"]


@slot
def danger(at: Ground) -> Found:
    return at.prop("dangers")


@slot
def hazard(at: Ground) -> Found:
    """The same, from the game or the players' tables."""
    return at.unused(at.own("dangers"))


@slot
def twist(at: Ground) -> Found:
    return at.prop("twists")


@slot
def hook(at: Ground) -> Found:
    return at.adventure.hook if at.has_the_games_goal else None


@slot
def stock(at: Ground) -> Found:
    return at.unused(at.adventure.troubles) if at.has_the_games_goal else None


@slot
def climax(at: Ground) -> Found:
    return at.adventure.climax if at.has_the_games_goal else None


def _is_called(line: str, name: str) -> bool:
    spoken = " ".join(clauses.speeches_in(line))
    return mentions(deeds.phoned(line), name) or vocatives.calls(spoken, lambda words: mentions(words, name))


def _is_a_journey(at: Ground) -> bool:
    return at.stage.goal is not None and goals.is_a_journey(at.stage.goal.name)


def _is_at_hand(at: Ground, wanted: str) -> bool:
    companions = (note for note in at.stage.present if note.memo.stance == "companion")
    is_held = any(is_in(head_of(note.name), without_its_owner(wanted)) for note in at.stage.all("thing"))
    return is_held or any(names(without_its_owner(wanted), note.name) for note in companions)
