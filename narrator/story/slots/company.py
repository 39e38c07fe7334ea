"""Slots for whoever is here, and whoever the line is about."""

import re

from narrator.story import beings, clauses, deeds, goings, handling, inquiries, knowledge, vocatives
from narrator.story.echoes import in_common, turned
from narrator.story.phrases import head_of, is_in, mentions, names, with_a_stop
from narrator.story.requests import request_in, without_the_request
from narrator.story.slots.frame import SURE_SIGNS
from narrator.story.slots.ground import Filler, Found, Ground, slot
from narrator.story.slots.things import given_up
from narrator.story.stage import Note


@slot
def knower(at: Ground) -> Found:
    return truth.knower if (truth := _truth(at)) and _is_news(at, truth) else None


@slot
def saying(at: Ground) -> Found:
    said = knowledge.in_their_own_words(truth.knower, turned(truth.sentence)) if (truth := _truth(at)) else ""
    return with_a_stop(said)


@slot
def lore(at: Ground) -> Found:
    return with_a_stop(turned(truth.sentence)) if (truth := _truth(at)) else None


@slot
def informant(at: Ground) -> Found:
    """Whoever the line puts a question to, even the enemy or the one who is sought."""
    if not (inquiries.asks(at.line) or at["expert"] or _is_put_by_name(at)):
        return None
    phoned = deeds.phoned(at.line)
    asked = next((note for note in at.speakers if mentions(phoned, note.name)), None) or at.stage.asked_in(at.line)
    return asked if (asked in at.speakers or _principal(at)) and not at.fate else None


@slot
def expert(at: Ground) -> Found:
    """The same, if the notes give them something to go on, but no answer that is still to be told."""
    return truth.knower if (truth := _truth(at)) and not _is_news(at, truth) else None


@slot
def gossip(at: Ground) -> Found:
    """The informant, if the line pries into what might be hidden."""
    return at["informant"] if knowledge.pries(at.line) else None


@slot
def concealer(at: Ground) -> Found:
    """The same, if an untold secret is about them. A model that spoke for them would deny it."""
    found = at["informant"]
    theirs = " ".join(each for each in at.untold_secrets if at.admitted(Filler(each), found))
    is_touched_on = found and in_common(at.line, f"{theirs} {at.premise}", [found.name])
    return found if theirs and is_touched_on and not at["facing"] else None


@slot
def rumour(at: Ground) -> Found:
    """A place that an untold secret points to. A model that had to hint at one would go against it."""
    untold = " ".join(at.untold_secrets)
    unseen = (note for note in at.stage.all("place") if not at.stage.has_entered(note) and note.name not in at.told)
    return at.any(note for note in unseen if is_in(head_of(note.name), untold))


@slot
def hearer(at: Ground) -> Found:
    """Whoever here is spoken to, if the line is only words, and asks nothing."""
    is_said = deeds.is_only_words(at.line) or clauses.speeches_in(at.line)
    asked = at.stage.asked_in(at.line) if is_said and "?" not in at.line and not inquiries.asks(at.line) else None
    return asked if asked in at.speakers or _principal(at) else None


@slot
def obliger(at: Ground) -> Found:
    """The same, if they are a friend."""
    return at.speaker(lambda note: note.is_friendly and at["hearer"] and note == at.stage.asked_in(at.line))


@slot
def paid(at: Ground) -> Found:
    is_met = any(is_in(note.name, at.in_the_way) for note in given_up(at))
    return at.speaker(lambda note: is_met and note.is_here and names(at.in_the_way, note.name))


@slot
def addressed(at: Ground) -> Found:
    """Someone here whose mind the line could change."""
    is_kind = deeds.manner_of(at.line) not in ("force", "stealth")
    return at.speaker(
        lambda note: is_kind and not _is_against(at, note) and not note.is_friendly and _is_dealt_with(at, note)
    )


@slot
def request(at: Ground) -> Found:
    return request_in(at.line, at.players[at.seat])


@slot
def plea(at: Ground) -> Found:
    """The line, if it wants a yes or a no."""
    is_spoken = deeds.manner_of(at.line) == "words" or clauses.speeches_in(at.line) or at["request"]
    return at.line if is_spoken or re.search(r"\bplease\b|\bif\b|\bso that\b", at.line, re.IGNORECASE) else None


@slot
def kindness(at: Ground) -> Found:
    """The line, if it does someone a good turn or is what they were waiting for."""
    is_awaited = (found := at["addressed"]) and names(at.in_the_way, found.name)
    is_an_obstacle = re.search("barred by|cut off by|in the shape of|lies past", at.in_the_way)
    is_a_chase = goings.is_on_the_move(at.line) or re.search(r"\b(?:catch|chase|after)\b", at.line)
    is_a_rescue = re.search(r"\b(?:trapped|caught|hurt)\b", at.in_the_way)
    is_what_they_wanted = is_awaited and not is_an_obstacle and (is_a_rescue or not is_a_chase)
    return at.line if is_what_they_wanted or deeds.is_a_good_turn(at.line) else None


@slot
def trusting(at: Ground) -> Found:
    """The same, if they are spoken to, and have taken no offence yet. Whoever it is all for takes none."""
    found = at["addressed"] if deeds.manner_of(at.line) == "words" and at["addressed"] != at["sake"] else None
    return at.speaker(lambda note: found is not None and note.name == found.name and note.memo.stance is None)


@slot
def refuser(at: Ground) -> Found:
    """Whoever the line only speaks to, be they friend, enemy or the one who is sought."""
    is_spoken = deeds.manner_of(at.line) == "words" and not at.fate
    return (at.speaker(lambda note: _is_dealt_with(at, note)) or _principal(at)) if is_spoken else None


@slot
def entreated(at: Ground) -> Found:
    """The one who is sought, if the line speaks to them before they are free."""
    found = _principal(at) if at["request"] or deeds.manner_of(at.line) == "words" else None
    return found if found and (sought := at["prisoner"]) and names(sought.name, found.name) else None


@slot
def courted(at: Ground) -> Found:
    """Whoever has to be talked round, if the line works on them."""
    found, stubborn = _principal(at), None if at["secured"] else at["unconvinced"]
    is_meant = found and (found.is_named_in(at.line) or deeds.is_aimed_at_someone(at.line) or at["plea"])
    return found if found and stubborn and is_meant and names(stubborn.name, found.name) else None


@slot
def swayed(at: Ground) -> Found:
    """An enemy to whom the line is spoken."""
    is_spoken = deeds.manner_of(at.line) == "words"
    return at.speaker(lambda note: is_spoken and _is_against(at, note) and _is_dealt_with(at, note))


@slot
def overcome(at: Ground) -> Found:
    """Someone on whom the line uses force, and who lives to speak."""
    is_rough = deeds.manner_of(at.line) == "force" and not deeds.kills(at.line)
    return at.speaker(lambda note: is_rough and not note.is_friendly and _is_dealt_with(at, note))


@slot
def assailed(at: Ground) -> Found:
    """The same, if they were no enemy before."""
    return _wronged(at) if deeds.manner_of(at.line) == "force" else None


@slot
def alerted(at: Ground) -> Found:
    """Someone whom the line tries to slip past, or to rob."""
    return _wronged(at) if deeds.manner_of(at.line) == "stealth" else None


@slot
def holder(at: Ground) -> Found:
    """One of the players' people whom the last line pressed for the prize, where there is no other enemy to face."""
    line, prize = at.line or at.last_line, None if at["schemer"] else at["prize"]
    if not (prize and names(line, prize.name) and deeds.manner_of(line) == "words"):
        return None
    return at.speaker(
        lambda note: note.is_here and not (note.is_an_extra or note.is_friendly) and note.is_named_in(line)
    )


@slot
def helper(at: Ground) -> Found:
    """Someone whom the line has brought round, or who needed no persuading."""
    is_open = deeds.manner_of(at.line) != "stealth" and not deeds.kills(at.line)
    return at.speaker(lambda note: is_open and note.memo.stance not in (None, "foe") and _is_dealt_with(at, note))


@slot
def estranged(at: Ground) -> Found:
    return at.speaker(lambda note: at.is_open(f"make peace with {note.name}") and _is_made_up_to(at, note))


@slot
def captive(at: Ground) -> Found:
    meant = "" if deeds.abandons(at.line) or at.turns_aside else at.taken_on
    return at.any(note for note in at.stage.captives if names(meant, note.name))


@slot
def companion(at: Ground) -> Found:
    """Someone who has been with the heroes from the start, and can speak."""
    return at.any(note for note in _company(at) if _has_a_voice(at, note))


@slot
def supporter(at: Ground) -> Found:
    """Anyone who is here, and on their side."""
    guilty = found.name if (found := at["guilty"]) else ""
    return at["companion"] or at.speaker(lambda note: note.is_here and note.is_a_known_friend and note.name != guilty)


@slot
def follower(at: Ground) -> Found:
    """One who has been there from the start, and has yet to be told of."""
    return at.any(note for note in _company(at) if note.name not in at.told)


@slot
def confessor(at: Ground) -> Found:
    """Whoever is pressed about a secret that they are in, or near to."""
    return at.stage.asked_in(at.line) if at["confession"] else None


@slot
def confession(at: Ground) -> Found:
    """Their own is not to be had in the first scene. Another's is, for just the right question."""
    if (asked := at.stage.asked_in(at.line)) is None or asked not in at.speakers:
        return None
    guilty, secret = found.name if (found := at["unnamed"]) else "", at["revelation"]
    if secret and inquiries.asks(at.line) and _could_tell(at, asked, secret.name) and not mentions(secret.name, guilty):
        return secret
    if not (knowledge.pries(at.line) and (guilty or len(at.stage.visited) > 1)):
        return None
    theirs = (turned(each) for each in at.untold_secrets if names(each, asked.name))
    return at.unused([each for each in theirs if not mentions(each, guilty)])


@slot
def owned_up(at: Ground) -> Found:
    return at.admitted(at["confession"], at["confessor"])


@slot
def local(at: Ground) -> Found:
    return at.speaker(lambda note: note.is_here and note.memo.stance in (None, "friend"))


@slot
def rogue(at: Ground) -> Found:
    return at.speaker(lambda note: note.is_here and note.memo.stance == "foe")


@slot
def opponent(at: Ground) -> Found:
    """The same, or any other enemy here, if the line names them."""
    return at.any(note for note in at.stage.present if note.memo.stance == "foe" and note.is_named_in(at.line))


@slot
def listener(at: Ground) -> Found:
    """Someone who is waiting to be won over."""
    waiting = (note for note in at.speakers if note.is_here and names(at.in_the_way, note.name))
    return at.any(note for note in waiting if note.memo.stance in (None, "wary"))


@slot
def ally(at: Ground) -> Found:
    """A friend whom the line puts at risk."""
    return at.person(lambda note: note.is_here and note.is_friendly and note.is_an_extra and note.is_named_in(at.line))


@slot
def hostage(at: Ground) -> Found:
    return at.person(lambda note: note.is_here and note.is_friendly)


@slot
def witness(at: Ground) -> Found:
    return at.speaker(lambda note: note.is_here)


def _wronged(at: Ground) -> Found:
    meant = at.stage.asked_in(at.line) if deeds.is_aimed_at_someone(at.line) else None
    neutral = (note for note in at.speakers if note.is_here and note.memo.stance in (None, "wary"))
    return at.any(note for note in neutral if note.is_named_in(deeds.in_reach(at.line)) or note == meant)


def _could_tell(at: Ground, asked: Note, secret: str) -> bool:
    known = knowledge.without_secrets(asked.text, at.setting)
    others = [note.name for note in at.stage.all("person", "threat") if not names(asked.name, note.name)]
    is_close = any(mentions(known, name) and mentions(secret, name) for name in others)
    is_to_the_point = not asked.is_an_extra and in_common(secret, at.line) >= SURE_SIGNS
    is_within_reach = is_to_the_point or (is_close and in_common(secret, at.line, others) > 0)
    return is_within_reach and not mentions(secret, asked.name)


def _is_against(at: Ground, note: Note) -> bool:
    return note.memo.stance == "foe" or ((found := at["wrongdoer"]) is not None and found.name == note.name)


def _principal(at: Ground) -> Note | None:
    """The enemy, or the one who is sought or has to be talked round, if that is who the line is put to."""
    asked, parts = at.stage.asked_in(at.line), (at["facing"], at["prisoner"], at["unconvinced"])
    principals = (each.name for each in parts if each and not beings.is_a_brute(each.name))
    return asked if asked and names(" ".join(principals), asked.name) and asked.name not in at.stage.voiceless else None


def _is_put_by_name(at: Ground) -> bool:
    return any(vocatives.asks(at.line, note.is_named_in) for note in at.stage.present)


def _company(at: Ground) -> list[Note]:
    return [note for note in at.stage.present if note.memo.stance == "companion" and not note.is_an_extra]


def _has_a_voice(at: Ground, note: Note) -> bool:
    is_an_animal = beings.is_an_animal(note.name, note.text) and not at.adventure.animals_talk
    return not (is_an_animal or note.name in at.stage.voiceless)


def _is_news(at: Ground, truth: knowledge.Truth) -> bool:
    said = at["saying"] or at["lore"]
    return truth.is_the_answer and not (said and any(said.name in note.name for note in at.stage.all("clue")))


def _truth(at: Ground) -> knowledge.Truth | None:
    asked = None if at["request"] and not inquiries.asks(at.line) else at.stage.asked_in(at.line)
    return knowledge.truth_for(at.line, at.setting, asked.name) if asked and asked in at.speakers else None


def _is_dealt_with(at: Ground, note: Note) -> bool:
    """By name, or as whoever is in the way."""
    line = without_the_request(at.line)
    line = line if deeds.manner_of(line) in ("words", "force") else deeds.without_those_passed(line)
    named = [each for each in at.stage.present if each.is_named_in(line)]
    is_said_to_another = named and deeds.is_only_words(at.line) and not deeds.is_aimed_at_someone(at.line)
    is_them = not named and re.search(r"\b(?:him|her)\b", line) and note == at.stage.asked_in(line)
    if is_them and not beings.are_many(note.name) and (deeds.manner_of(line) == "words" or handling.parted_with(line)):
        named = [note]
    is_meant = note in named or (names(at.in_the_way, note.name) and not (is_said_to_another or _goes_by(at)))
    return note.is_here and is_meant and not at.fate


def _goes_by(at: Ground) -> bool:
    manner = deeds.manner_of(at.line)
    is_in_need = re.search(r"\b(?:help|hurt|trapped|caught|lost|proof|won over)\b", at.in_the_way)
    is_a_service = is_in_need and manner != "stealth" and not goings.is_on_the_move(at.line)
    return not (manner == "words" or is_a_service or deeds.is_aimed_at_someone(at.line))


def _is_made_up_to(at: Ground, note: Note) -> bool:
    return names(at.line, note.name) and deeds.manner_of(at.line) not in ("force", "stealth")
