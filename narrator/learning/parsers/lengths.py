"""How long a game lasts, in rounds or in minutes."""

import re

from narrator.learning.notation import singular
from narrator.learning.outline import (
    Clock,
    Length,
)
from narrator.learning.parsers.bands import consequence_of
from narrator.learning.parsers.counters import score_named
from narrator.learning.parsers.reading import ROUND, Reading, has, series, words_of

_ENDS = r"\b(?:ends?|over|finish(?:es|ed)?|wins?|winner|won|you lose|final|epilogue|conclu\w+)\b"
_PERIOD = rf"(?P<count>\d{{1,2}}) (?:full |complete )?(?P<unit>\w*{ROUND}|turn)s\b"
_LENGTHS = (
    rf"\b(?:game|play|story|session)\b[\w ]{{0,20}}\b(?:lasts?|is|has|takes(?: place)?|consists of|played|runs"
    rf"|spans)(?: for| in| over| of| across)? {_PERIOD}",
    r"\b(?:play|repeat|there (?:are|will be)|continue|survive|you have)s?"
    rf"(?: this| for| through| out| over)* {_PERIOD}",
    r"\b(?:ends|over)\b.*\b(?:every\w*(?: player)?|each player) has \w+ (?P<count>\d) "
    r"(?P<unit>stories|tales|scenes|memories)",
    rf"\btake turns\b.* for {_PERIOD}",
    rf"\b(?:every\w*|each \w+|all \w+) (?:has|have) (?:had|taken|played) {_PERIOD}",
    r"\b(?:every\w*|each \w+) has (?:\w+ ){1,4}(?P<count>\d) (?P<unit>time)s\b",
)
_AFTER = r"\b(?:after|end of) (?:the |all )?(?P<count>\d{1,2})(?:st|nd|rd|th)? (?:full )?(?P<unit>[a-z]{3,}?)s?\b"
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NO_PERIOD = ("minute", "second", "success", "successe", "failure", "point", "player", "card", "word", "token")


def read_length(reading: Reading) -> None:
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
        each_has = (unit == "turn" and reading.first(r"\beach player\b")) or has(
            r"\b(?:each|every|all) (?!one)|\beveryone|s each\b|\bper player", plain
        )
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


def read_clock(reading: Reading) -> None:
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
