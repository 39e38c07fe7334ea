"""Slots for whoever could come on."""

from narrator.story import beings, deeds, descriptions, goals, goings, knowledge, places
from narrator.story.echoes import turned
from narrator.story.lists import lists
from narrator.story.phrases import head_of, is_in, mentions, names
from narrator.story.slots.ground import Filler, Found, Ground, slot
from narrator.story.stage import HIDDEN_ENEMY, REFERRAL, Note


@slot
def resident(at: Ground) -> Found:
    if (place := at.stage.place) is None:
        return None
    sought = (note for note in at.stage.all("person") if note.name in at.own("for_whom") and not note.is_here)
    could_be_met = not at["prize"] and (len(at.stage.visited) > 1 or at.adventure.unnoticed)
    waiting = (note for note in sought if could_be_met and knowledge.is_found_at(place.name, note.text))
    purpose = deeds.looked_for(goings.on_arriving(at.line, place.name))
    called_on = (note for note in at.speakers if not note.is_here and mentions(purpose, note.name))
    at_home = (note for note in at.speakers if note.is_here and f"{head_of(note.name)}'s " in place.name)
    owner = at.any(note for note in at_home if note.name not in at.just_here and not note.is_friendly)
    return at.any(called_on) or owner or _found_at(at, place.name) or at.any(waiting)


@slot
def incumbent(at: Ground) -> Found:
    """The enemy, if the players wrote that it is at this place."""
    enemy, place = at["awaited"] or at["creature"], at.stage.place
    if not (enemy and place) or beings.is_a_body(enemy.name) or beings.are_many(enemy.name):
        return None
    is_here = places.is_haunted(place.name, enemy.name, f"{at.premise} {at.setting}")
    is_here = is_here or (place == at.stage.lair and place.name.startswith(f"{enemy.name}'s ") and not at["master"])
    return enemy if is_here and not any(names(enemy.name, note.name) for note in at.stage.present) else None


@slot
def rival(at: Ground) -> Found:
    """The enemy, if it is someone who is known, and free to come and go."""
    found = at["distant"]
    is_free = found and found.name != HIDDEN_ENEMY and not (beings.are_many(found.name) or at["answered"])
    return found if is_free else None


@slot
def host(at: Ground) -> Found:
    """A resident who can speak."""
    found = at["resident"]
    return at.speaker(lambda note: found is not None and note.name == found.name)


@slot
def informed(at: Ground) -> Found:
    """A resident with something to tell."""
    found = at["resident"]
    return at.speaker(lambda note: found is not None and note.name == found.name and knowledge.knows(note.text))


@slot
def agent(at: Ground) -> Found:
    """Someone who could come on here, and whom the notes put in the enemy's service."""
    if not ((found := at["resident"] or at["unmet"]) and (master := at["schemer"])):
        return None
    return at.speaker(lambda note: note.name == found.name and descriptions.serves(note.name, master.name, note.text))


@slot
def hostile(at: Ground) -> Found:
    """The same, if they are against the heroes on their own account."""
    found = at["resident"] or at["unmet"]
    return at.speaker(lambda note: found is not None and note.name == found.name and note.memo.stance == "foe")


@slot
def eager(at: Ground) -> Found:
    return _newcomer(at, "eager")


@slot
def timid(at: Ground) -> Found:
    return _newcomer(at, "timid")


@slot
def grasping(at: Ground) -> Found:
    return _newcomer(at, "grasping")


@slot
def reticent(at: Ground) -> Found:
    return _newcomer(at, "reticent")


@slot
def guard(at: Ground) -> Found:
    """Whoever the players posted in the way."""
    name = next((each for each in at.own("guards") if not is_in(each, at.told)), None)
    known = at.stage.find("person", name) if name else None
    return known.name if known else name


@slot
def unaware(at: Ground) -> Found:
    """One of the players' own people, who will never know that the heroes were there."""
    if at.stage.goal and goals.is_a_journey(at.stage.goal.name) and len(at.stage.visited) < 2:
        return None  # They are at the other end.
    unseen = [note for note in at.stage.all("person") if not (at.could_notice(note) or note.key in at.stage.seen)]
    unseen = [note for note in unseen if not ((waiting := at["recipient"]) and waiting.name == note.name)]
    helped = " ".join([*at.own("for_whom"), *(note.name for note in at.stage.all("goal"))])
    helped_ones = (
        note for note in unseen if names(helped, note.name) and not descriptions.is_dead(note.name, at.premise)
    )
    return at.any(helped_ones) or at.any(note for note in unseen if note in at.cast)


@slot
def contact(at: Ground) -> Found:
    """Whoever lives where the trail leads."""
    return _found_at(at, there.name) if (there := at["elsewhere"]) else None


@slot
def unmet(at: Ground) -> Found:
    """Someone of the setting notes who could be met anywhere."""
    known = [note.name for note in at.stage.all("place")]

    def is_at_large(note: Note) -> bool:
        is_tied = descriptions.is_somewhere_else(note.text) or descriptions.has_to_stay(note.text)
        is_placed = is_tied or any(knowledge.is_found_at(each, note.text) for each in known)
        is_free = is_in(note.name, at.setting) and not names(" ".join(at.own("for_whom", "guards")), note.name)
        return is_free and not (is_placed and at.adventure.open_road)

    own = (note for note in at.speakers if not (note.is_an_extra or beings.is_a_body(note.name)))
    return at.any(note for note in own if note.key not in at.stage.seen and is_at_large(note))


@slot
def referral(at: Ground) -> Found:
    """The same, for someone else to send the heroes to. Once is enough."""
    return None if any(note.name.startswith(REFERRAL) for note in at.stage.all("thread", gone=True)) else at["unmet"]


@slot
def absent(at: Ground) -> Found:
    """A face that the heroes have seen before, and parted from on good terms."""
    return at.speaker(lambda note: _was_left_behind(at, note) and _is_on_good_terms(note))


@slot
def telltale(at: Ground) -> Found:
    """The same, if there is a secret to bring, and it is not about them."""
    found, secret = at["absent"], at["revelation"]
    return found if found and secret and not mentions(secret.name, found.name) else None


@slot
def enemy(at: Ground) -> Found:
    return at.speaker(lambda note: _was_left_behind(at, note) and note.is_a_known_foe)


@slot
def faithful(at: Ground) -> Found:
    return at.speaker(lambda note: _was_left_behind(at, note) and note.is_a_known_friend)


@slot
def onlooker(at: Ground) -> Found:
    """One of the players' own people whom they have met, at a climax that everyone would come to."""
    is_public = at["gathering"] or ((body := at["unconvinced"]) and beings.is_a_body(body.name))
    met = (note for note in at.cast if note.key in at.stage.seen and not (note.is_here or note.is_an_extra))
    free = (note for note in met if not (descriptions.has_to_stay(note.text) or beings.are_many(note.name)))
    return at.any(free) if is_public else None


@slot
def informer(at: Ground) -> Found:
    return at.speaker(lambda note: note.memo.stance == "friend" and note.name in at.told)


@slot
def trusted(at: Ground) -> Found:
    return at.speaker(lambda note: _was_left_behind(at, note) and note.memo.stance == "friend" and note.is_an_extra)


@slot
def stranger(at: Ground) -> Found:
    """A name that shows the sex keeps a model from changing it."""
    if places.is_deserted(at.premise, at.setting):
        return None
    role = at.prop("roles") or at.random.choice(lists().props["roles"])
    usual = [name for sex in beings.sexes_of(role) for name in lists().props[sex]]
    taken = " ".join([*at.players.values(), at.setting, *(note.text for note in at.stage.notes.values())])
    spare = ([name for name in each if not is_in(name, taken)] for each in (at.stage.props.get("names", ()), usual))
    return Filler(name, role) if (name := at.unused(next(filter(None, spare), []))) else None


@slot
def bystander(at: Ground) -> Found:
    """The same, if the model has made one up for the first scene, and the heroes are not shut in or busy there."""
    needs_nobody = at["flight"] or at["wreck"] or at["handiwork"] or at["companion"]
    return at["stranger"] if at.own("roles") and at["unmet_goal"] and not (needs_nobody or at["secrecy"]) else None


@slot
def traitor(at: Ground) -> Found:
    """Whoever the players' secret gives away."""
    secret = found.name if (found := at["revelation"]) else ""
    named = at.first_named(secret)
    return named if named and (knowledge.unmasks(secret) or names(" ".join(at.own("traitors")), named.name)) else None


@slot
def treachery(at: Ground) -> Found:
    return at.admitted(at["revelation"], at["traitor"])


@slot
def confided(at: Ground) -> Found:
    """Whoever the secret is about, if they are on good terms with the heroes, and could say it themselves."""
    found = at.first_named(secret.name) if (secret := at["revelation"]) and not at["traitor"] else None
    is_willing = found and found.key in at.stage.seen and _is_on_good_terms(found)
    return found if found and is_willing and (found.is_here or _was_left_behind(at, found)) else None


@slot
def confidence(at: Ground) -> Found:
    return at.admitted(at["revelation"], at["confided"])


@slot
def boast(at: Ground) -> Found:
    """The enemy's own secret, in their words."""
    return at.admitted(at["revelation"], at["facing"] or at["rival"])


@slot
def unseen_rival(at: Ground) -> Found:
    """The enemy, if the heroes have yet to set eyes on them."""
    return _if_never_seen(at, at["rival"])


@slot
def prowler(at: Ground) -> Found:
    """The same, if it is a beast or a monster."""
    found = at["creature"] or (None if at["master"] or at["answered"] else at["awaited"])
    is_a_monster = found and (at["creature"] or beings.is_a_loner(found.name)) and not beings.are_many(found.name)
    return _if_never_seen(at, found) if is_a_monster else None


@slot
def wrongdoer(at: Ground) -> Found:
    """Whoever a secret that has come out puts in the wrong, where there is no other enemy to face."""
    out = [] if at["schemer"] else [*filter(at.stage.has_learned, map(turned, knowledge.secrets_in(at.setting)))]
    return at.speaker(
        lambda note: not note.is_friendly and any(knowledge.is_a_wrong_by(note.name, each) for each in out)
    )


@slot
def manner(at: Ground) -> Found:
    return at.unused(manners := lists().props["manners"]) or at.random.choice(manners)


@slot
def favour(at: Ground) -> Found:
    return at.prop("favours")


def _newcomer(at: Ground, bent: descriptions.Bent) -> Found:
    """Whoever is about to come on, if the players wrote them so."""
    found = at["host"] or at["unmet"]
    coming = (note for note in at.speakers if found and note.name == found.name)
    return at.any(
        note
        for note in coming
        if descriptions.has_a_bent(knowledge.without_secrets(note.text, at.setting), note.name, bent)
    )


def _found_at(at: Ground, place: str) -> Found:
    """By the setting notes. A premise names people and places in one breath, wherever they are."""
    noted = (note for note in at.cast if not (note.is_an_extra or note.is_here) and names(at.setting, note.name))
    return at.any(note for note in noted if knowledge.is_found_at(place, _as_far_as_it_places(at, note)))


def _as_far_as_it_places(at: Ground, note: Note) -> str:
    """Whoever poisoned the well does not wait beside it."""
    is_guilty = (found := at["guilty"]) and found.name == note.name
    return knowledge.without_secrets(note.text, at.setting) if is_guilty else note.text


def _if_never_seen(at: Ground, enemy: Filler | None) -> Found:
    """Nor is one who never leaves home to be met anywhere else."""
    if enemy is None or descriptions.confines_of(enemy.name, f"{at.premise} {at.setting}"):
        return None
    met = (note for note in at.stage.notes.values() if note.memo.kind == "person" and note.key in at.stage.seen)
    return None if any(names(enemy.name, note.name) for note in met) else enemy


def _is_on_good_terms(note: Note) -> bool:
    """A nameless one who was only in the way is not."""
    return note.is_a_known_friend or (note.memo.stance is None and not note.is_nameless)


def _was_left_behind(at: Ground, note: Note) -> bool:
    is_free = not descriptions.has_to_stay(note.text)
    return is_free and note.key in at.stage.seen and not note.is_here and note.name not in at.just_here
