"""Whether a player's line does the very thing that the story is about."""

import re

from narrator.core import dictionary
from narrator.story import beings, clauses, deeds, goals, goings, handling, phrases
from narrator.story.steps import Step, steps_in, with_what_it_is
from narrator.story.vocabulary import any_of

_ALIKE = (
    f"{any_of('mending')}|start|light",
    "finish|complete",
    "rescue|free|release|untie|unchain|unlock",
    any_of("wrecking"),
    "stop|disable|deactivate",
)
"""Verbs that come to the same."""
_WORKING = r"(?:is |are )?(?:working|running|going|fixed|mended|repaired|lit)\b"
_LETTING_GO = re.compile(r"(?:let|set|get|cut|break|bust|pull|haul|carry) (.+?) (?:out|free|loose|away|clear)\b")
_WINNING_OVER = re.compile(
    r"(?:persuade|convince) (.+?)(?: to | that |$)|(?:talk|win|bring) (.+?) (?:into|a?round|over)\b"
)
_GETTING_AWAY = re.compile(
    r"\b(?:out of|clear of|free of|away from|off|escape(?: from)?|flee|leave) ((?:[\w'’-]+ ?){1,3})"
)
_AT_LIBERTY = re.compile(r"\b(?:to|into) freedom\b|\ba free (?:wo)?man\b|\bfree at last\b")
_WINNING = re.compile(r"(?:^|\bto )(?:win (?:the|it)|(?:win|take) first)\b|^(?:finish|come|cross .*) first")
_BEING_CROWNED = re.compile(r"\b(?:am|are) (?:crowned|declared|named) (?:the )?(?:champion|winner)")
_AGREEING = re.compile(r"\b(?:until|that) ((?:[\w.]+ ){1,3})(?:agrees|says yes|gives in|relents)\b")
_ALONE = re.compile(r"\b(?:alone|by myself|on my own|leave [A-Z])")


def attains(line: str, goal: str, premise: str = "") -> bool:
    """If it works. A riddle is left out, as an answer is nothing that a line can declare."""
    line = _by_name(line, goals.object_of(goal), premise)
    steps, wanted = tuple(with_what_it_is(steps_in(line))), phrases.without_its_owner(goals.object_of(goal))
    if goals.is_a_riddle(goal) or not wanted:
        return False
    if persuaded := goals.persuaded_in(goal):
        return _wins_over(steps, persuaded, line)
    if goals.contest_in(goal):
        return any(_WINNING.search(str(each)) for each in steps) or bool(clauses.done_in(line, _BEING_CROWNED))
    if goals.cargo_of(goal):
        return _delivers(line, wanted, goal.partition(" to ")[2])
    if left := re.match(r"(?:escape|flee|get (?:out|away|off))(?: from| of)? (.+)", goal):
        ways = (found[1] for found in clauses.done_in(line, _GETTING_AWAY))
        is_out = clauses.done_in(line, _AT_LIBERTY) or any(_is_the_object_of(each, left[1]) for each in ways)
        return bool(is_out) and goings.is_on_the_move(line)
    if goals.prize_of(goal):
        return _gets(line, wanted) or _does(steps, "free", wanted)
    if goals.is_a_journey(goal):
        end = goal.partition(" to ")[2] or (wanted if goal.startswith("reach ") else "")
        is_alone = goals.escorted_in(goal) and _ALONE.search(line)
        return bool(end) and not is_alone and bool(goings.goes_to(line, end) or goings.among([end], line))
    is_working = goals.mended_in(goal) and re.search(rf"\b{re.escape(phrases.head_of(wanted))} {_WORKING}", line)
    return bool(is_working and "?" not in line) or _does(steps, goal.partition(" ")[0], wanted)


def _by_name(line: str, sought: str, premise: str) -> str:
    """With the name of whoever is sought for "my sister", and for a "him" that follows it."""
    if not sought.istitle():
        return line
    for kin in re.findall(rf"\b(?:[Mm]y|[Oo]ur) (?:\w+ )?(\w+),? {re.escape(sought)}\b", premise):
        line = re.sub(rf"\b(?:my|our) (?:\w+ )?{kin}\b(?!,? [A-Z])", sought, line)
    return re.sub(
        rf"(\b{re.escape(sought)}\b[^A-Z]*? )(?:him|her)(?= (?:free|out|loose|clear)\b)", rf"\1{sought}", line
    )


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
    whom = [found[1] or found[2] for step in steps if (found := _WINNING_OVER.match(str(step)))]
    whom += _AGREEING.findall(clauses.acts_in(line))
    is_meant = phrases.names(clauses.acts_in(line), person)
    return any(phrases.names(each, person) or (is_meant and deeds.is_aimed_at_someone(each)) for each in whom)


def _is_the_object_of(words: str, wanted: str) -> bool:
    """The reactor's door is not the reactor, nor is the bell rope the bell."""
    first = re.split(
        r",| (?:and|with|before|while|out|off|up|down|away|back|by|into|onto|so|as|again|forever|shut)\b", words
    )[0]
    head = phrases.head_of(first.strip(" ."))
    is_another = head.islower() and head == phrases.head_of(wanted) and _is_another_sort(first, wanted)
    return bool(head) and phrases.names(head, wanted) and not is_another


def _is_another_sort(words: str, wanted: str) -> bool:
    """The coffee machine is not the weather machine. The wretched machine is."""
    is_a_sort = any([*dictionary.senses(each)] == ["noun"] for each in words.split()[-2:-1])
    return is_a_sort and not phrases.speaks_of(words, wanted)
