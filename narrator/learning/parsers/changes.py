"""When a counter changes, other than by one result of one roll."""

import re
from typing import Any

from narrator.learning.outline import Change, Gift, Trigger
from narrator.learning.parsers.bands import FAILURE, PARTIAL, SUCCESS
from narrator.learning.parsers.counters import GIVES, changes_in, score_named
from narrator.learning.parsers.reading import ROUND, Reading, has

MOST_TRIGGERS = 12
_IF = (
    r"\b(?:if|when(?:ever)?|on|each|every|for each|for every|after)(?: time)?"
    r"(?: (?:you|they|a player|a character|anyone|someone|an?|the roll|a roll))?"
)
_WHENS = (
    (rf"(?:{_IF}|^)\s?(?:{PARTIAL})\w*(?: success)?", "a partial success"),
    (rf"(?:{_IF}|^(?:an? )?)\s?(?:{FAILURE})(?: (?:a |the )?rolls?)?", "a failure"),
    (rf"(?:{_IF}|^(?:an? )?)\s?(?:{SUCCESS})(?: (?:a |the )?rolls?)?", "a success"),
    (rf"{_IF} rolls?(?! an? \d| \d| doubles)", "every roll"),
    (r"\b(?:each|every|on your|on their) turn|\b(?:start|end|beginning) of (?:your|their) turn", "every turn"),
    (rf"\b(?:(?:each|every|of an?) new|(?:end of|after) (?:each|every|a|the)) \w*{ROUND}\b", "every new round"),
    (rf"\b(?:each|every|(?:start|end|beginning) of (?:a|the))(?: new)? \w*{ROUND}\b", "every round"),
)


def read_triggers(reading: Reading) -> None:
    outline = reading.outline
    in_bands = {number for roll in outline.rolls if any(band.changes for band in roll.bands) for number in roll.cites}
    opening = {counter.cites[0] for counter in outline.counters if counter.cites and counter.start}
    for sentence in reading.sentences:
        for clause in re.split(r";|,? (?:and|but) (?=(?:if|when|on an?)\b)|, (?=(?:if|on an?)\b)", sentence.plain):
            for change, certain in _changes(reading, clause.strip()):
                if (sentence.number in opening and change.amount > 0) or (certain and sentence.number in in_bands):
                    continue
                when = _when(reading, clause.strip()) if certain else "the table says so"
                trigger = Trigger(change=change, when=when, cites=[sentence.number])
                trigger.is_a_price = change.amount < 0 and bool(has(r"\b(?:spend|pay|costs?|burn|use)", clause))
                alike = [each for each in outline.triggers if (each.change, each.when) == (change, when)]
                if alike:
                    alike[0].cites.append(sentence.number)
                elif len(outline.triggers) < MOST_TRIGGERS:
                    outline.triggers.append(trigger)


def supply_changes(reading: Reading) -> None:
    """A counter that nothing was seen to move can still be kept by hand."""
    outline = reading.outline
    moved = [each.change for each in outline.triggers] + [
        change for roll in outline.rolls for band in roll.bands for change in band.changes
    ]
    moved += [change for each in (outline.menu.actions if outline.menu else ()) for change in each.changes]
    moved += [outline.vote.prize] if outline.vote and outline.vote.prize else []
    pools = [roll.scores[0] for roll in outline.rolls if roll.discards]
    added = [name for roll in outline.rolls if roll.score_is == "added" for name in roll.scores]
    for counter in (each for each in outline.counters if each.name not in pools + added):
        amount = (
            1
            if any(each.counter == counter.name and each.rising for each in outline.limits) or not counter.start
            else -1
        )
        if not any(each.counter == counter.name and each.amount * amount > 0 for each in moved):
            ours = [f"{counter.name} {'rises' if amount > 0 else 'falls'} by one at a time, when the table says so."]
            change = Change(counter=counter.name, amount=amount)
            outline.triggers.append(Trigger(change=change, when="the table says so", ours=ours))


def read_gifts(reading: Reading) -> None:
    outline = reading.outline
    for sentence, found in reading.matching(GIVES):
        name, amount = score_named(outline, found["name"]), found["some"] or found["amount"] or ""
        by_the_gm = sentence.find(rf"\b{re.escape(outline.seats.gm)}\b")
        if name and amount != "0" and not by_the_gm and all(each.counter != name for each in outline.gifts):
            outline.gifts.append(
                Gift(counter=name, amount=int(amount) if amount.isdecimal() else 1, cites=[sentence.number])
            )


def _changes(reading: Reading, clause: str) -> list[tuple[Change, bool]]:
    moved = has(r"\b(?:move|shift)s? (?:an?|1) point from (\w+) (?:in)?to (\w+)", clause)
    names = [score_named(reading.outline, name) for name in moved.groups()] if moved else []
    if names and all(names):
        return [
            (Change(counter=name, amount=amount), True) for name, amount in zip(names, (-1, 1), strict=True) if name
        ]
    return [*changes_in(reading.outline, clause)]


def _when(reading: Reading, clause: str) -> Any:
    outcomes = {f"a {band.outcome}" for roll in reading.outline.rolls for band in roll.bands}
    outcomes |= {"a success", "a failure", "every roll"} if outcomes - {"a neither"} else set()
    for pattern, when in _WHENS:
        if found := has(pattern, clause):
            rest = clause[: found.start()] + clause[found.end() :]
            # “When you fail to keep a promise” and “each day that you rest” hang on the story too.
            further = has(r"\b(?:if|when|unless|who|whoever|winner|loser)\b", rest) or has(
                r"^ (?:to|at|in|by|with|that|you|\w+ing)\b(?! (?:lose|gain|take|mark|get|add))", clause[found.end() :]
            )
            return (
                when
                if not further and (when in outcomes or when in ("every turn", "every round", "every new round"))
                else "the table says so"
            )
    return "the table says so"
