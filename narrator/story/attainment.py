"""Whether a player's line does the very thing that the story is about."""

import re

from narrator.story import beings, clauses, deeds, goals, goings, handling, phrases
from narrator.story.steps import Step, steps_in
from narrator.story.vocabulary import any_of

_ALIKE = (
    f"{any_of('mending')}|start|light",
    "finish|complete",
    "rescue|free|release|untie|unchain|unlock",
    "defeat|destroy|kill|slay|banish|behead|beat",
    "stop|disable|deactivate",
)
"""Verbs that come to the same."""
_WORKING = r"(?:is |are )?(?:working|running|going|fixed|mended|repaired|lit)\b"
_LETTING_GO = re.compile(r"(?:let|set|get|cut|break|bust|pull|haul|carry) (.+?) (?:out|free|loose|away|clear)\b")
_WINNING_OVER = re.compile(
    r"(?:persuade|convince) (.+?)(?: to | that |$)|(?:talk|win|bring) (.+?) (?:into|a?round|over)\b"
)
_GETTING_AWAY = re.compile(r"\b(?:out of|clear of|away from|off|escape(?: from)?|flee|leave) ((?:[\w'’-]+ ?){1,3})")


def attains(line: str, goal: str) -> bool:
    """If it works. A riddle is left out, as an answer is nothing that a line can declare."""
    steps, wanted = steps_in(line), phrases.without_its_owner(goals.object_of(goal))
    if goals.is_a_riddle(goal) or not wanted:
        return False
    if persuaded := goals.persuaded_in(goal):
        return _wins_over(steps, persuaded, line)
    if goals.contest_in(goal):
        return any(
            re.search(r"(?:^|\bto )win (?:the|it)\b|^(?:finish|come|cross .*) first", str(each)) for each in steps
        )
    if goals.cargo_of(goal):
        return _delivers(line, wanted, goal.partition(" to ")[2])
    if left := re.match(r"(?:escape|flee|get (?:out|away|off))(?: from| of)? (.+)", goal):
        ways = (found[1] for step in steps for found in _GETTING_AWAY.finditer(str(step)))
        return goings.is_on_the_move(line) and any(_is_the_object_of(each, left[1]) for each in ways)
    if goals.prize_of(goal):
        return _gets(line, wanted) or _does(steps, "free", wanted)
    if goals.is_a_journey(goal):
        end = goal.partition(" to ")[2] or (wanted if goal.startswith("reach ") else "")
        return bool(end) and bool(goings.goes_to(line, end) or goings.among([end], line))
    is_working = goals.mended_in(goal) and re.search(rf"\b{re.escape(phrases.head_of(wanted))} {_WORKING}", line)
    return bool(is_working and "?" not in line) or _does(steps, goal.partition(" ")[0], wanted)


def _does(steps: tuple[Step, ...], verb: str, wanted: str) -> bool:
    """And does not only prepare to: "I look for a fuse, to restart the reactor"."""
    verbs = next((each for each in _ALIKE if re.fullmatch(each, verb)), re.escape(verb))
    return any(re.fullmatch(verbs, step.verb) and _is_the_object_of(step.rest, wanted) for step in steps)


def _gets(line: str, prize: str) -> bool:
    """A jar is not the jar, but may be a decoy for it."""
    let_go = (found[1] for step in steps_in(line) if (found := _LETTING_GO.match(str(step))))
    along = [goings.in_company(line)] if beings.is_alive(prize) and goings.destination(line) else []
    got = (*handling.taken(line), handling.handled(line), *let_go, *along)
    return any(_is_the_object_of(each, prize) for each in got if not re.match("an? ", each))


def _delivers(line: str, cargo: str, addressee: str) -> bool:
    parted = handling.parted_with(line)
    is_handed_over = phrases.names(parted, cargo) or phrases.stems(cargo) & phrases.stems(parted)
    return bool(is_handed_over) and phrases.names(deeds.dealt_with(line), addressee)


def _wins_over(steps: tuple[Step, ...], person: str, line: str) -> bool:
    whom = (found[1] or found[2] for step in steps if (found := _WINNING_OVER.match(str(step))))
    is_meant = phrases.names(clauses.acts_in(line), person)
    return any(phrases.names(each, person) or (is_meant and deeds.is_aimed_at_someone(each)) for each in whom)


def _is_the_object_of(words: str, wanted: str) -> bool:
    """The reactor's door is not the reactor, nor is the bell rope the bell."""
    first = re.split(r",| (?:and|with|before|while|out|off|up|down|away|back|by|into|so|as|again)\b", words)[0]
    head = phrases.head_of(first.strip(" ."))
    return bool(head) and phrases.names(head, wanted)
