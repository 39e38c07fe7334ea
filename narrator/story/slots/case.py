"""Slots for a mystery: its answer, its suspects, and the clues by which a player can tell one from another."""

import re

from narrator.core import listed
from narrator.story import beings, clauses, deeds, descriptions, goals, inquiries, knowledge
from narrator.story.accusations import accused_in
from narrator.story.echoes import in_common, turned
from narrator.story.knowledge import open_facts, revelations, secrets_in
from narrator.story.lists import lists
from narrator.story.phrases import is_in, mentions, names, sentences_of
from narrator.story.slots.ground import Filler, Found, Ground, slot
from narrator.story.stage import HIDDEN_ENEMY, Note
from narrator.story.steps import steps_in

FEWEST_SUSPECTS, MOST_SUSPECTS = 2, 4
_THE_ANSWER = re.compile(r"\b(?:truth|answer|solution)\b[^.]{0,30}(?::| is\b)", re.IGNORECASE)
_A_DENIAL = re.compile(r"\b(?:not|cannot|never|innocent|clear)\b|n['’]t\b")
_WHAT_WAS_SEEN = re.compile(
    r"\b(?:which of|any(?:one|body|thing)|saw|seen?|heard?|noticed?|suspect"
    r"|who (?:\w+ ){0,2}(?:did|was|were|went|came|had|has|could|would|might))\b",
    re.IGNORECASE,
)
NAMING = "name the culprit"
"""What the trouble is, at the climax."""
UNEXPLAINED = "find out who "
"""How the threads that the culprit has left begin."""


@slot
def answered(at: Ground) -> Found:
    """The goal, if it is to find out something. Asked for a happy ending, a model gives a different answer."""
    return goal if (goal := at["goal"]) and goals.is_a_riddle(goal.name) else None


@slot
def riddle(at: Ground) -> Found:
    """The goal, if it is to find out something that the players left open."""
    goal, noted = at["answered"], at["solution"]
    if not goal or at["unmasked"] or secrets_in(at.setting):
        return None
    is_in_passing = noted and noted.name in open_facts(at.setting) and in_common(noted.name, goal.name) < 2
    return goal if is_in_passing or not noted else None


@slot
def whodunit(at: Ground) -> Found:
    return goal if (goal := at["unmet_goal"]) and goals.asks_who(goal.name) and not at["confessed"] else None


@slot
def answer(at: Ground) -> Found:
    """How the answer to a riddle begins. Left to itself, a model gives an old clue."""
    return goals.answer_to(goal.name) if (goal := at["goal"]) else None


@slot
def solution(at: Ground) -> Found:
    """To a mystery: whatever the setting notes say that is nearest to the goal, or else their secret, until told."""
    wanted = found.name if (found := at["goal"]) and goals.is_a_mystery(found.name) else ""
    untold = [each for each in revelations(at.setting) if in_common(each, wanted) and not is_in(turned(each), at.told)]
    secrets = [each for each in secrets_in(at.setting) if not is_in(turned(each), at.told)] if at["answered"] else []
    if secrets_in(at.setting) and found and goals.asks_who(found.name):
        untold = secrets  # An open fact is no answer to a whodunit.
    return turned(max(untold or secrets[:1], key=lambda each: in_common(each, wanted), default=""))


@slot
def solved(at: Ground) -> Found:
    """The goal, if it is to find something out, and the heroes have."""
    secrets = [turned(each) for each in knowledge.secrets_in(at.setting)]
    answers = [each for each in secrets if not (guilty := at["guilty"]) or mentions(each, guilty.name)]
    return at["answered"] if at["confessed"] or (answers and all(map(at.stage.has_learned, answers))) else None


@slot
def guilty(at: Ground) -> Found:
    """In one that they do, whoever the secret says did it."""
    if not ((goal := at["goal"]) and goals.asks_who(goal.name)):
        return None
    secret = _the_answer(at)
    found = at.first_named(secret.partition("ed by ")[2]) or at.first_named(secret)
    if found is None or beings.is_a_body(found.name):
        return None
    is_a_misdeed = knowledge.names_the_culprit(secret) or knowledge.is_a_wrong_by(found.name, secret)
    is_the_only_answer = len(secrets_in(at.setting)) == 1 and _THE_ANSWER.search(at.setting)
    return found if is_a_misdeed or is_the_only_answer or in_common(secret, goal.name) else None


@slot
def culprit(at: Ground) -> Found:
    """In a mystery that the notes do not solve, whoever the nameless enemy turns out to be: a face seen, if any."""
    threat, goal = at["schemer"], at["goal"]
    if not (threat and goal and threat.name.islower()) or at["solution"] or at["guilty"] or at["solved"]:
        return None
    if confessed := at["confessed"]:
        return confessed
    suspects = [note for note in at.speakers if is_in("suspect", note.text)]
    if not (goals.asks_who(goal.name) or (suspects and threat.name == HIDDEN_ENEMY)):
        return None
    met = (note for note in at.speakers if note.key in at.stage.seen and note.is_an_extra and note.name.istitle())
    return at.any(suspects) or at.any(note for note in met if not note.is_here) or at["stranger"]


@slot
def confessed(at: Ground) -> Found:
    """Whoever gave themselves away when they were accused."""
    learned = {note.name.casefold() for note in at.stage.all("clue")}
    return at.person(lambda note: f"{note.name} has all but confessed.".casefold() in learned)


@slot
def accused(at: Ground) -> Found:
    """Whoever here the line accuses, by name or as "him"."""
    whom = accused_in(at.line)
    found = at.stage.asked_in(at.line if deeds.is_aimed_at_someone(whom) else whom) if whom else None
    is_meant = found and (found.is_named_in(whom) or deeds.is_aimed_at_someone(whom))
    return found if is_meant and found in at.speakers else None


@slot
def unnamed(at: Ground) -> Found:
    """Whoever did it, while that is for the players to work out, and there are others who might have."""
    is_open = at["whodunit"] and not (at["solved"] or at["unmasked"]) and len(suspects(at)) >= FEWEST_SUSPECTS
    return at["guilty"] if is_open else None


@slot
def token(at: Ground) -> Found:
    """What they left behind, until it is found."""
    mark = _mark_of(at, found.name) if (found := at["unnamed"]) else ""
    return None if any(f"left {mark}" in note.name for note in at.stage.all("clue")) else mark


@slot
def suspect(at: Ground) -> Found:
    """One who has yet to be looked at. Before the climax it is whoever the line is put to, and never the culprit."""
    if (guilty := at["unnamed"]) is None:
        return None
    unseen = [note for note in suspects(at) if note.is_here and not _has_been_looked_at(at, note)]
    asked = (note for note in unseen if note == at.stage.asked_in(at.line) and note.name != guilty.name)
    return at.any(unseen if NAMING in at.in_the_way else asked)


@slot
def gathered(at: Ground) -> Found:
    return listed(note.name for note in suspects(at)) if at["unnamed"] else None


@slot
def mark(at: Ground) -> Found:
    """What is on their sleeve."""
    return _mark_of(at, found.name) if (found := at["suspect"]) else None


@slot
def liar(at: Ground) -> Found:
    """Whoever did it, if the line pries into it. A model that spoke for them would not know what to hide."""
    is_pressed = at["informant"] and at["informant"] == at["guilty"] and knowledge.pries(at.line)
    return at["guilty"] if is_pressed and not at["confessed"] else None


@slot
def eyewitness(at: Ground) -> Found:
    """Anyone else who is asked what they saw. A model that spoke for them would clear the culprit."""
    is_innocent = at["unnamed"] and at["informant"] != at["guilty"]
    return at["informant"] if is_innocent and _WHAT_WAS_SEEN.search(at.line) else None


@slot
def vouched_for(at: Ground) -> Found:
    """One whom they can clear, while that leaves a choice."""
    if not ((speaker := at["eyewitness"]) and (guilty := at["unnamed"])):
        return None
    learned = {note.name for note in at.stage.all("clue")}
    left = [note for note in suspects(at) if f"It was not {note.name}." not in learned]
    secrets = " ".join(secrets_in(at.setting))
    others = (
        note for note in left if note.name not in (speaker.name, guilty.name) and not mentions(secrets, note.name)
    )
    return at.any(others) if len(left) > FEWEST_SUSPECTS else None


@slot
def whole_story(at: Ground) -> Found:
    """The answer, from the one who did it."""
    return at.admitted(at["solution"], at["unmasked"])


@slot
def caught(at: Ground) -> Found:
    """The same, if it accuses them."""
    return at["guilty"] if at["guilty"] == _named_by(at) else None


@slot
def scapegoat(at: Ground) -> Found:
    """Or anyone else whom it does."""
    return _named_by(at) if at["guilty"] and not at["caught"] else None


@slot
def cornered(at: Ground) -> Found:
    """Whoever has given themselves away, and is still here."""
    return at.person(lambda note: note.is_here and (found := at["confessed"]) and found.name == note.name)


@slot
def unmasked(at: Ground) -> Found:
    """Whoever has turned out to be the nameless enemy."""
    return next((note for note in at.stage.present if f"prove it against {note.name}" in at.in_the_way), None)


@slot
def missing(at: Ground) -> Found:
    """What the secret says was taken, until it turns up."""
    taken = knowledge.taken_in(_the_answer(at)) if at["guilty"] else ""
    return None if not taken or beings.is_alive(taken) or at.stage.find("thing", taken) else taken


@slot
def unearthed(at: Ground) -> Found:
    """The same, if the line searches or handles what it is hidden in."""
    if not at["missing"] or inquiries.asks(at.line):
        return None
    handled = " ".join(each for step in steps_in(at.line) for each in step.objects)
    reached = clauses.acts_in(at.line) if inquiries.looks(at.line) else handled
    return at["missing"] if names(reached, knowledge.cache_in(_the_answer(at))) else None


@slot
def loose_end(at: Ground) -> Found:
    """What else they did."""
    left = (note.name for note in at.stage.threads if note.name.startswith(UNEXPLAINED))
    return at.any(name.removeprefix(UNEXPLAINED) for name in left)


def suspects(at: Ground) -> list[Note]:
    """The players' own people first, as they wrote them. Whoever did it is always among them."""
    guilty = found.name if (found := at["guilty"]) else ""
    everyone = [note for note in at.speakers if _could_have_done_it(at, note, guilty)]
    innocent = [note for note in everyone if note.name != guilty]
    return [note for note in everyone if note not in innocent[MOST_SUSPECTS - 1 :]] if innocent != everyone else []


def _could_have_done_it(at: Ground, note: Note, guilty: str) -> bool:
    is_cleared = note.memo.stance == "companion" or names(" ".join(at.own("for_whom")), note.name)
    is_free = not (descriptions.has_to_stay(note.text) or descriptions.is_dead(note.name, f"{at.premise} {note.text}"))
    is_one_person = not (beings.are_many(note.name) or beings.is_a_body(note.name))
    has_sleeves = is_one_person and not beings.is_an_animal(note.name, note.text)
    is_known = not note.name.islower() and (note.key in at.stage.seen or mentions(at.setting, note.name))
    return has_sleeves and (note.name == guilty or (is_known and is_free and not is_cleared))


def _mark_of(at: Ground, name: str) -> str:
    """The culprit's is nobody else's, and stays the same whoever comes or goes."""
    marks, guilty = [*lists().props["marks"]], at["guilty"]
    theirs = marks.pop(len(at.premise) % len(marks))
    people = [note.name for note in at.stage.notes.values() if note.memo.kind == "person"]
    return theirs if guilty and guilty.name == name else marks[people.index(name) % len(marks)]


def _has_been_looked_at(at: Ground, note: Note) -> bool:
    seen = f"{note.name} has {_mark_of(at, note.name)}".casefold()
    return any(clue.name.casefold().startswith(seen) for clue in at.stage.all("clue"))


def _the_answer(at: Ground) -> str:
    goal = at.stage.goal.name if at.stage.goal else ""
    return max(secrets_in(at.setting), key=lambda each: in_common(each, goal), default="")


def _named_by(at: Ground) -> Filler | None:
    """At the climax, to speak of one suspect and no other is to accuse them."""
    asserted = " ".join(each for each in sentences_of(at.line) if not _A_DENIAL.search(each))
    named = [note.name for note in suspects(at) if note.is_named_in(asserted)]
    is_asked_for = NAMING in at.in_the_way and len(named) == 1 and not inquiries.asks(at.line)
    is_outright = accused_in(at.line) and not deeds.is_aimed_at_someone(accused_in(at.line))
    return Filler(named[0]) if is_asked_for and not is_outright else at["accused"]
