"""The counts at which a game ends, and who has won."""

import re

from narrator.learning.outline import (
    Change,
    Consequence,
    Counter,
    LastOneIn,
    Limit,
    Trigger,
    Winner,
)
from narrator.learning.parsers.bands import consequence_of
from narrator.learning.parsers.counters import NAME, changes_in, score_named
from narrator.learning.parsers.reading import ROUND, Reading, first_in, has
from narrator.learning.text import Sentence

_WHOSE = r"(?:(?:your|their|the|of) )*"
_THRESHOLDS = (
    rf"\b{NAME} (?:ever )?(?:reach(?:es)?|hits?|(?:drops?|falls?|gets?|rises?|goes|is reduced) to"
    r"|is at|is ever|is|are|equals?) (?P<at>\d+)\b",
    r"\b(?:at|reach(?:es)?|hits?|ha(?:ve|s)|collects?|gets?|to|with|earns?|gains?|gathers?|scores?|after"
    rf"|marked|on) (?P<at>\d+)(?:\+|-| or more)? {NAME}",
    r"\b(?:out of|no(?: more)?|(?:lose|loses|lost|spend|spends) "
    rf"(?:all|(?:your|their|the) last)) {_WHOSE}{NAME}(?P<at>)",
    rf"\b(?:the last )?{NAME} (?:runs? out|(?:is|are) (?:all )?(?:gone|empty|spent|lost)|goes out)(?P<at>)",
    rf"\b{NAME} (?:is (?:full|filled)|fills)(?P<at>)(?P<full>)",
    rf"^(?P<at>\d+)\+? {NAME}(?::| =| and| means| wins| ends)",
)
_OF_ALL = r"\b(?:when|if|once|until) (?:all (?!of your|your|their)|every(?:one| \w+)|no one|nobody)"


def read_endings(reading: Reading) -> None:
    _read_tallies(reading)
    _read_limits(reading)
    _read_winner(reading)


def _read_tallies(reading: Reading) -> None:
    """“Three failures end the game” counts something that the text never sets up."""
    outline = reading.outline
    if not any(band.outcome != "neither" for roll in outline.rolls for band in roll.bands):
        return
    for sentence in reading.sentences:
        if sentence.number in reading.cited or not consequence_of(sentence.plain):
            continue
        found = sentence.find_all(r"\b(?P<at>\d{1,2})\+? (?:total )?(?P<what>success|failure)(?:es|s)\b(?! in a row)")
        found += sentence.find_all(r"\b(?P<what>succe|fail)\w* (?P<at>\d{1,2}) times\b(?! in a row)")
        for each in found:
            good = each["what"].lower().startswith("s")
            name, cites = "Successes" if good else "Failures", [sentence.number]
            races = len(found) > 1 and has(r"\bbefore\b", sentence.plain[: each.start()])
            then = "the game is lost" if races else consequence_of(_clause_of(sentence, each))
            if then and name not in outline.scores:
                own = then == "that player is out" or sentence.find(r"\bfirst (?:\w+ )?to\b|\b(?:a|any) player\b")
                outline.counters.append(Counter(name=name, shared=not own, cites=cites))
                when = "a success" if good else "a failure"
                outline.triggers.append(Trigger(change=Change(counter=name, amount=1), when=when, cites=cites))
                outline.limits.append(Limit(counter=name, at=int(each["at"]), rising=True, then=then, cites=cites))


def _clause_of(sentence: Sentence, found: re.Match[str]) -> str:
    """“Win at 5 Hope, and lose at 5 Doom” says two things."""
    joints = re.finditer(
        r";|,? (?:and|but|or) (?=(?:if|when|at|you lose|lose|you win|win)\b)|, (?=if\b)", sentence.plain
    )
    cuts = [0, *(each.end() for each in joints), len(sentence.plain)]
    start, end = max(cut for cut in cuts if cut <= found.start()), min(cut for cut in cuts if cut > found.start())
    clause = sentence.plain[start:end]
    return (
        re.sub(r"^lose\b", "you lose", clause)
        if consequence_of(clause) or clause.startswith("lose")
        else sentence.plain[start:]
    )


def _read_limits(reading: Reading) -> None:
    outline = reading.outline
    for sentence in reading.sentences:
        if sentence.find(
            r"\b(?:start|begin)s? (?:with|at)\b|\bby the end\b|\bat the end\b|\bafter (?:the )?(?:last|final)"
        ):
            continue
        for found in (each for pattern in _THRESHOLDS for each in sentence.find_all(pattern)):
            any_stat = (
                outline.stats
                and has(r"\b(?:any|either|a|1) $", sentence.plain[: found.start()])
                and has("^(?:stat|attribute|trait|score)", found["name"])
            )
            names = outline.stats.names if outline.stats and any_stat else _meant(reading, sentence, found["name"])
            full = [each.most for each in outline.counters if each.name in names and "full" in found.groupdict()]
            at = full[0] if full else int(found["at"] or 0)
            for name in names:
                start = next((each.start for each in outline.counters if each.name == name), None)
                known = any((each.counter, each.at) == (name, at) for each in outline.limits if each.enforced)
                is_a_change = (
                    at
                    and any(
                        abs(change.amount) == at and change.counter == name
                        for change, _ in changes_in(outline, sentence.plain)
                    )
                    and not consequence_of(sentence.plain)
                )
                if known or at == start or at > 100_000 or is_a_change or (at and sentence.number in _set_up(reading)):
                    continue
                # One that ends nothing, so far as we can tell, is still offered in the form.
                then, rising = _consequence(reading, sentence, found, name, at), at > (start or 0)
                limit = Limit(counter=name, at=at, rising=rising, then=then or "the game ends", enforced=bool(then))
                limit.cites = [sentence.number]
                limit.by_all = bool(has(_OF_ALL, sentence.plain[: found.end()])) and then != "that player is out"
                outline.limits.append(limit)


def _meant(reading: Reading, sentence: Sentence, name: str) -> list[str]:
    """“It” is the one score that has just been spoken of."""
    if name.lower() != "it":
        return [*filter(None, [score_named(reading.outline, name)])]
    near = [*reading.before(sentence), sentence]
    spoken_of = [score for score in reading.outline.scores if first_in(near, rf"\b{re.escape(score)}")]
    return spoken_of if len(spoken_of) == 1 else []


def _set_up(reading: Reading) -> set[int]:
    return {counter.cites[0] for counter in reading.outline.counters if counter.cites and counter.start}


def _consequence(reading: Reading, sentence: Sentence, found: re.Match[str], name: str, at: int) -> Consequence | None:
    shared = any(each.name == name and each.shared for each in reading.outline.counters)
    clause = _clause_of(sentence, found)
    following = [
        each.plain for each in reading.rest_of_line(sentence)[:1] if not each.find(r"\d|\b(?:if|when|whoever)\b")
    ]
    then = consequence_of(clause) or next(filter(None, map(consequence_of, following)), None)
    is_a_condition = has(r"\b(?:if|when|whenever|once|until|whoever|should)\b|^\W*(?:at|reach|with|\d)", clause)
    is_settled = any(
        each.counter == name and each.enforced and each.rising == bool(at) for each in reading.outline.limits
    )
    if (
        then is None
        and is_a_condition
        and not is_settled
        and not has(r"\breset|\bback to\b|\broll|\bmay\b|\bcan(?:not|'t)?\b|\berase|\bclear", clause)
    ):
        options: dict[str, Consequence | None] = {"play goes on": None, "the game is won": "they win"}
        options |= {"the game is lost": "the game is lost"} if shared else {"that player is out": "that player is out"}
        question = f"What follows when {name} is at {at}?"
        then = reading.questioner.ask(sentence, question, options, otherwise=None)
    if (
        then == "the game is lost"
        and not shared
        and not has(r"\b(?:every\w+|all|game|players|group|crew)\b", " ".join([clause, *following]))
    ):
        then = "that player is out"
    return "the game is lost" if shared and then == "that player is out" else then


def _read_winner(reading: Reading) -> None:
    last = r"\blast (?:1|player|person|\w+ (?:standing|alive|left|remaining))\b(?! to).*\bwin"
    if sentence := reading.first(last):
        reading.outline.last_one_in = LastOneIn(cites=[sentence.number])
    best = rf"\b(?P<rank>most|highest|fewest|least|lowest|still ha(?:s|ve)(?: any)?) {NAME}"
    for sentence, found in reading.matching(best):
        name = score_named(reading.outline, found["name"])
        if name and sentence.find(r"\bwin(?:s|ner)?\b") and not sentence.find(rf"\bwins? (?:the|that|this) {ROUND}"):
            rank = found["rank"].lower()
            winner = Winner(counter=name, has="the most", cites=[sentence.number])
            winner.has = (
                "any left" if rank.startswith("still") else "the most" if rank in ("most", "highest") else "the least"
            )
            reading.outline.winner = winner
            return
