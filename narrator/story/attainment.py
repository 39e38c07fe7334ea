"""Whether a player's line does the very thing that the story is about."""

import re

from narrator.story import clauses, goals, handling, phrases

_ALIKE = (
    "fix repair mend patch restart restore relight rekindle reignite start light",
    "finish complete",
    "rescue free release untie unchain unlock",
    "defeat destroy kill slay banish",
    "stop disable deactivate",
    "persuade convince",
)
"""Verbs that come to the same."""


def attains(line: str, goal: str) -> bool:
    """If it works. A riddle is left out, as an answer is nothing that a line can declare."""
    if goals.is_a_riddle(goal) or not (wanted := goals.persuaded_in(goal) or goals.object_of(goal)):
        return False
    wanted = phrases.without_its_owner(wanted)
    if goals.cargo_of(goal):
        parted, addressee = handling.parted_with(line), goal.partition(" to ")[2]
        return phrases.names(parted, wanted) and phrases.names(parted, addressee)
    if goals.prize_of(goal):
        return _is_the_object_of(handling.handled(line), wanted) or _does(line, "free", wanted)
    return not goals.is_a_journey(goal) and _does(line, goal.partition(" ")[0], wanted)


def _does(line: str, verb: str, wanted: str) -> bool:
    """And does not only prepare to: "I look for a fuse, to restart the reactor"."""
    verbs = next((each for each in _ALIKE if verb in each.split()), re.escape(verb)).replace(" ", "|")
    doing = re.compile(rf"(?:^I|^We|\band|\bthen|,|\btry to)(?: \w+ly)? (?:{verbs}) ((?:[\w.'’-]+ ?){{1,5}})")
    return any(_is_the_object_of(found[1], wanted) for found in clauses.done_in(clauses.as_a_deed(line), doing))


def _is_the_object_of(words: str, wanted: str) -> bool:
    """The reactor's door is not the reactor, nor is the bell rope the bell."""
    first = re.split(r",| (?:and|with|before|while|out|off|up|down|away|back|by|into|so|as|again)\b", words)[0]
    head = phrases.head_of(first.strip(" ."))
    return bool(head) and phrases.names(head, wanted)
