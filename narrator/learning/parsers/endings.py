"""How a game ends, and who has won."""

import re

from narrator.learning.notation import singular
from narrator.learning.outline import Change, Clock, Consequence, Counter, Length, Limit, Trigger, Vote, Winner
from narrator.learning.parsers.bands import consequence_of
from narrator.learning.parsers.counters import NAME, changes_in, score_named
from narrator.learning.parsers.reading import ROUND, Reading, has, series, words_of
from narrator.learning.text import Sentence

_WHOSE = r"(?:(?:your|their|the|of) )*"
_THRESHOLDS = (
    rf"\b{NAME} (?:ever )?(?:reach(?:es)?|hits?|(?:drops?|falls?|gets?|rises?|goes|is reduced) to"
    r"|is at|is|are|equals?) (?P<at>\d+)\b",
    r"\b(?:at|reach(?:es)?|hits?|ha(?:ve|s)|collects?|gets?|to|with|earns?|gains?|gathers?|scores?|after"
    rf"|marked|on) (?P<at>\d+)(?:\+|-| or more)? {NAME}",
    r"\b(?:out of|no(?: more)?|(?:lose|loses|lost|spend|spends) "
    rf"(?:all|(?:your|their|the) last)) {_WHOSE}{NAME}(?P<at>)",
    rf"\b(?:the last )?{NAME} (?:runs? out|(?:is|are) (?:all )?(?:gone|empty|spent|lost)|goes out)(?P<at>)",
    rf"\b{NAME} (?:is (?:full|filled)|fills)(?P<at>)(?P<full>)",
    rf"^(?P<at>\d+)\+? {NAME}(?::| and| means| wins| ends)",
)
_ENDS = r"\b(?:ends?|over|finish(?:es|ed)?|wins?|winner|won|final|epilogue|conclu\w+)\b"
_PERIOD = rf"(?P<count>\d{{1,2}}) (?:full |complete )?(?P<unit>\w*{ROUND}|turn)s\b"
_LENGTHS = (
    rf"\b(?:game|play|story|session)\b[\w ]{{0,20}}\b(?:lasts?|is|has|takes(?: place)?|consists of|played|runs"
    rf"|spans)(?: for| in| over| of| across)? {_PERIOD}",
    r"\b(?:play|repeat|there (?:are|will be)|continue|survive|you have)s?"
    rf"(?: this| for| through| out| over)* {_PERIOD}",
    rf"\btake turns\b.* for {_PERIOD}",
    rf"\b(?:every\w*|each \w+|all \w+) (?:has|have) (?:had|taken|played) {_PERIOD}",
    r"\b(?:every\w*|each \w+) has (?:\w+ ){1,4}(?P<count>\d) (?P<unit>time)s\b",
)
_AFTER = r"\b(?:after|end of) (?:the |all )?(?P<count>\d{1,2})(?:st|nd|rd|th)? (?:full )?(?P<unit>[a-z]{3,}?)s?\b"
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NO_PERIOD = ("minute", "second", "success", "successe", "failure", "point", "player", "card", "word", "token")


def read_endings(reading: Reading) -> None:
    _read_tallies(reading)
    _read_limits(reading)
    _read_length(reading)
    _read_clock(reading)
    _read_winner(reading)
    _read_vote(reading)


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
            names = (
                outline.stats.names
                if outline.stats and any_stat
                else [*filter(None, [score_named(outline, found["name"])])]
            )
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
                    and at < 3
                )
                if known or at == start or at > 100_000 or is_a_change or (at and sentence.number in _set_up(reading)):
                    continue
                # One that ends nothing, so far as we can tell, is still offered in the form.
                then, rising = _consequence(reading, sentence, found, name, at), at > (start or 0)
                limit = Limit(counter=name, at=at, rising=rising, then=then or "the game ends", enforced=bool(then))
                limit.cites = [sentence.number]
                outline.limits.append(limit)


def _set_up(reading: Reading) -> set[int]:
    return {counter.cites[0] for counter in reading.outline.counters if counter.cites and counter.start}


def _consequence(reading: Reading, sentence: Sentence, found: re.Match[str], name: str, at: int) -> Consequence | None:
    shared = any(each.name == name and each.shared for each in reading.outline.counters)
    clause = _clause_of(sentence, found)
    following = [
        each.plain for each in reading.rest_of_line(sentence)[:1] if not each.find(r"\d|\b(?:if|when|whoever)\b")
    ]
    then = consequence_of(clause) or next(filter(None, map(consequence_of, following)), None)
    if then is None and not has(r"\breset|\bback to\b|\broll|\bmay\b|\bcan(?:not|'t)?\b|\berase|\bclear", clause):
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


def _read_length(reading: Reading) -> None:
    for sentence in reading.sentences:
        plain = sentence.plain
        for number, word in enumerate(_ORDINALS, 2):
            plain = re.sub(rf"\b{word}\b", f"{number}th", plain, flags=re.IGNORECASE)
        plain = re.sub(rf"\b({ROUND}) (\d+)\b", r"\2 \1", plain, flags=re.IGNORECASE)
        near = " ".join(each.plain for each in [sentence, *reading.rest_of_line(sentence)[:1]])
        after = (
            has(_AFTER, plain)
            if has(_ENDS, re.sub(r"\bend of\b", "", near)) or has(r"\bmust end|\bvote", near)
            else None
        )
        found = next(filter(None, (has(pattern, plain) for pattern in _LENGTHS)), after)
        if (
            not found
            or not 1 <= int(found["count"]) <= 60
            or has(r"^(?:each|every) (?!player)|^if\b(?!.*surviv)", plain)
        ):
            continue
        unit = singular(found["unit"])
        in_real_time = unit == "hour" and not reading.first(r"\b(?:each|every) hour")
        if unit in _NO_PERIOD or in_real_time or score_named(reading.outline, unit):
            continue
        each_has = has(r"\b(?:each|every|all) (?!one)|\beveryone|s each\b|\bper player", plain)
        single = not reading.outline.seats.has_gm and not each_has and not has(ROUND.replace("scene|", ""), unit)
        length = Length(count=int(found["count"]), of="single turns" if single else "rounds", cites=[sentence.number])
        length.unit = "round" if unit in ("time", "turn") else unit
        length.won = bool(has(r"\bsurviv", near) and consequence_of(near) == "they win")
        if unit == "turn" and not each_has and reading.outline.seats.most > 1:
            length.ours.append(
                "Turns are counted for the whole table." if single else "Turns are counted for each player."
            )
        elif unit not in ("round", "turn", "time"):
            length.ours.append(
                f"Each {unit} is one turn" + "." if single else f"In each {unit}, every player has one turn."
            )
        listed = [words_of(item) for item in reading.list_after(sentence)] or series(sentence.text.partition(":")[2])
        if len(listed) == length.count > 1:
            length.names, length.of = [each[:200] for each in listed], "rounds"
            length.ours = [f"In each {length.unit}, every player has one turn."]
        reading.outline.length = length
        return
    ends = reading.first(
        r"\b(?:ends|over|until)\b.*\bdeck (?:runs out|is (?:empty|exhausted|gone))"
        r"|\bdeck (?:runs out|is empty).*\b(?:ends|over)\b"
    )
    draws = [each for each in reading.outline.rolls if each.source == "card"]
    if ends and [each.occasion for each in draws] == ["on every turn"] and not reading.outline.hand:
        ours = ["The deck has 52 cards, and each turn takes one."]
        reading.outline.length = Length(count=52, of="single turns", cites=[ends.number], ours=ours)


def _read_clock(reading: Reading) -> None:
    spans = [(each, found) for each, found in reading.matching(r"(?<![\d-])\b(\d{1,3}|an)[ -](minute|min|hour)s?\b")]
    for sentence, found in spans:
        if sentence.find(r"\b(?:each|every|per|turn|about|roughly|around|approximately)\b"):
            continue
        minutes = (1 if found[1].lower() == "an" else int(found[1])) * (60 if found[2].lower() == "hour" else 1)
        whole = sentence.find(r"\b(?:game|play|story|session) (?:lasts|ends|is over)")
        rings = reading.first(
            r"\b(?:timer|time|alarm|clock|when it)(?: is|'s)? "
            r"(?:up|ends|rings|runs out|goes off|sounds|expires)|^at time\b"
        )
        timed = sentence.find(r"\btimer\b|\byou have\b") and len(spans) == 1
        if not 1 <= minutes <= 600 or not (whole or timed):
            continue
        options = {"the whole game": True, "one turn or one part of the game": False}
        said = whole or (
            rings
            and (rings.find(_ENDS + r"|\blose|\bdie\b|\bvote") and not rings.find(rf"\b(?:next|new|{ROUND}|turn)\b"))
        )
        said = said or (
            rings
            and len([*reading.matching(r"\b(?:set|start)s? .*timer")]) == 1
            and not reading.first(r"\b(?:rounds?|scenes?|turns?|next|again|repeat)\b")
        )
        if said or reading.questioner.ask(sentence, "What lasts that long?", options, otherwise=False):
            reading.outline.clock = Clock(minutes=minutes, cites=[sentence.number])
            return


def _read_winner(reading: Reading) -> None:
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


def _read_vote(reading: Reading) -> None:
    votes = [
        each for each, _ in reading.matching(r"\bvot(?:e|es|ing)\b") if not each.find(r"^(?:if|when)\b.*\bvot\w+[^,]*,")
    ]
    if not votes or reading.outline.seats.most < 2:
        return
    sentence = votes[0]
    whom = (
        r"\bvot\w+ (?:\w+ ){0,3}?(?:who|whom|whose|(?:for |on )?(?:the |which |a |1 )"
        r"(?:best|player|person|winner|favou?rite|most))"
    )
    for_a_player = any(
        each.find(whom) or each.find(r"\b(?:player|person|whoever|one)\b.*\bmost votes") for each in votes
    )
    options = {"one of the players, or what one of them offered": True, "yes or no": False, "something else": False}
    if not for_a_player and not reading.questioner.ask(
        sentence, "What does each vote choose?", options, otherwise=False
    ):
        return
    near = [*reading.before(sentence), sentence, *reading.after(sentence)[:3]]
    vote = Vote(ask=sentence.text, cites=[sentence.number])
    for each in near:
        prize = next(
            (change for change, _ in changes_in(reading.outline, each.plain) if each.find(r"\bwinner|\bmost\b")), None
        )
        if prize and not vote.prize:
            vote.prize = prize
            vote.cites.append(each.number)
            reading.outline.triggers = [one for one in reading.outline.triggers if one.cites != [each.number]]
        if each.find(
            r"(?:n't|not|never|no one (?:may|can)) (?:vote )?for (?:your|them)sel|other than (?:your|them)sel"
        ):
            vote.for_others = True
            vote.cites.append(each.number)
    at_the_end = any(
        each.find(rf"\bend of the game|\bat the end,|\bfinally|\bafter (?:the last|\d+) {ROUND}") for each in near[:2]
    )
    repeats = vote.prize or any(each.find(rf"\b(?:each|every|next|new) {ROUND}") for each in near)
    vote.when = "after every round" if repeats and not at_the_end else "at the end"
    crowned = next(
        (
            each
            for each in near
            if each.find(r"\bmost\b.*\bvotes\b.*\bwins\b(?! (?:an?|\d|the round))|\bvote.*\bthe winner")
        ),
        None,
    )
    if crowned and vote.when == "at the end":
        vote.wins = True
        vote.cites.append(crowned.number)
    if not repeats and not at_the_end:
        vote.ours.append("The vote is held once, when the turns are over.")
    if not any(each.find(r"\bsecret|\bsimultaneous|\bconceal|\bat once") for each in near):
        vote.ours.append("Votes are cast unseen.")
    reading.outline.vote = vote
