"""A character's scores, and how they are arrived at."""

import re

from narrator.learning.outline import Stats
from narrator.learning.parsers.reading import Reading, capitalised, has, numbers_of, series, words_of
from narrator.learning.text import Sentence

STAT = (
    r"(?:stat(?:istic)?s?|attributes?|traits?|skills?|abilit(?:y|ies)|approach(?:es)?|scores?|qualit(?:y|ies)|ratings?)"
)
MOST_STATS = 8
_ASSIGN = (
    r"\b(?:assign|distribute|divide|split|allocate|spread|share|spend|put|place|rate|rank|arrange|give|set|make)s?\b"
)
_LEADS = (
    rf"\b{STAT}(?: \w+){{0,6}}? ?(?::| - |\() ?(?P<list>.+)",
    rf"\b{STAT}(?: are|,| of| called)? (?P<list>.+)",
    rf"{_ASSIGN}.*? (?:among(?:st)?|between|across|to|into|over|in):? (?:your |their |the )?(?P<list>.+)",
    r"\b(?:rate|rank)s? (?:your |their )?(?P<list>.+)",
    r"\brolls? \d*d\d+ (?:each )?for (?:each of )?(?:your |their )?(?P<list>.+)",
    r"\b(?:has|have) (?P<list>(?-i:[A-Z]).+)",
)
_NAME = re.compile(r"([^\W\d_]{2,20}(?: [A-Z][a-z]{1,15})?)(?: ?\((?P<hint>[^)]*)\))?(?P<rest>.*)")
_NOT_A_NAME = re.compile(
    r"(?:an?|the|your|their|each|you|and|to|with|for|then|it|them|roll|in|of|from|at|is|no)", re.IGNORECASE
)
_SCORE = r"[+-]?\d+(?!\w)|\b1?d\d+"


def read_stats(reading: Reading) -> None:
    for sentence in reading.sentences:
        hints, listing = _names(reading, sentence)
        if not 2 <= len(hints) <= MOST_STATS:
            continue
        earlier = [each for each in reading.sentences if each.number < sentence.number][-2:]
        near = [sentence, *[each for each in reading.after(sentence) if each not in listing][:4], *earlier]
        if stats := next(filter(None, (_method(each, [*hints]) for each in near)), None):
            stats.hints, stats.cites = hints, sorted({*stats.cites, *numbers_of(sentence, *listing)})
            if stats.method == "shared":
                _read_bounds(stats, near)
            reading.outline.stats = stats
            return
    for sentence, found in reading.matching(r"\b(?:choose|pick)s? (?:a|your|1) (number),? (?:from |of )?(\d+)-(\d+)"):
        if reading.first(r"\broll.*\b(?:your|their) number"):
            least, most = int(found[2]), int(found[3])
            reading.outline.stats = Stats(
                names=["Number"], method="chosen", least=least, most=most, cites=[sentence.number]
            )


def _names(reading: Reading, sentence: Sentence) -> tuple[dict[str, str], list[Sentence]]:
    """Each stat with what it covers, and the lines of their list if they have one."""
    for lead in _LEADS:
        if (found := sentence.find(lead)) and len(names := _named_in(found["list"])) > 1:
            return names, []
    if sentence.find(rf"\b{STAT}|{_ASSIGN}.*\d") and (items := reading.list_after(sentence)):
        parts = [re.split(r" ?[:(] ?| [-–—] |, | is | for ", words_of(item), maxsplit=1) for item in items]
        if all(re.fullmatch(r"[^\W\d_]+(?: [^\W\d_]+)?\.?", name) for name, *_ in parts):
            hints = {capitalised(name.rstrip(".")): "".join(hint).rstrip(").") for name, *hint in parts}
            return hints, [each for item in items for each in item]
    return {}, []


def _named_in(text: str) -> dict[str, str]:
    names: dict[str, str] = {}
    for part in series(text):
        found = _NAME.fullmatch(part)
        if not found or _NOT_A_NAME.fullmatch(found[1]) or re.fullmatch(STAT, found[1]):
            break
        if names and (found[1][0].isupper() != text[0].isupper() or (found["rest"] and found[1].islower())):
            break
        names[capitalised(found[1])] = found["hint"] or found["rest"].partition(" for ")[2]
        if found["rest"] and not found["rest"].startswith(" for "):
            break
    return names


def _method(sentence: Sentence, names: list[str]) -> Stats | None:
    stats = Stats(names=names, method="chosen", cites=[sentence.number])
    in_each = re.findall(
        r"([+-]?\d+) (?:in|to|for) (?:1|another|the (?:other|second|third|last|rest))\b", sentence.plain
    )
    scores = (
        in_each
        if len(in_each) > 1
        else re.findall(
            _SCORE, re.sub(rf"\d+ {STAT}|\b1 (?:of|to|at|is|gets|each)\b|\b(?:another|other) 1", "", sentence.plain)
        )
    )
    if sum(each[0] in "+-" for each in scores) > 1:  # Then a bare number only counts the stats.
        scores = [each for each in scores if each[0] in "+-0"]
    of_stats = sentence.find(rf"\b(?:{STAT}|each|them|{'|'.join(names)})\b")
    if (
        (
            found := sentence.find(r"\b(\d{1,3}) (?:\w+ )?(?:points|dice|dots)\b")
            or sentence.find(
                r"\b(?:add up to|total(?:l?ing)?|sum(?:ming)? to|divide|split|distribute) (\d{1,3})\b(?!,)"
            )
        )
        and sentence.find(rf"{_ASSIGN}|add up|total|sum")
        and int(found[1])
    ):
        stats.method, stats.points = "shared", int(found[1])
        return stats
    if (found := sentence.find(r"\brolls? (\d?d\d{1,2}) (?:\w+ )?(?:for|per)\b")) and of_stats:
        stats.method, stats.dice = "rolled", found[1].lower()
        return stats
    assigns = sentence.find(rf"{_ASSIGN}|\b1 (?:is|at|gets)\b|\banother\b")
    if assigns and not sentence.find(r"\broll|\d-\d") and len(scores) > 1:
        if len(scores) < len(names) and sentence.find(r"\b(?:rest|others|remaining)\b"):
            scores += scores[-1:] * (len(names) - len(scores))
        if len(scores) == len(names) and len({"d" in each for each in scores}) == 1:
            stats.method, stats.are_dice = "assigned", "d" in scores[0]
            stats.scores = [int(each.rpartition("d")[2]) for each in scores]
            return stats
    if (
        found := sentence.find(
            r"\b(?:starts?|begins?|starting) (?:at|with|on) (?:an? )?(?:value |level |rank )?(?:of )?(\d{1,2})\b"
        )
    ) and of_stats:
        stats.least = stats.most = int(found[1])
        return stats
    if (found := sentence.find(r"\b(\d{1,2})-(\d{1,2})\b")) and has(r"\brat|\brank|\brang|\bfrom\b", sentence.plain):
        stats.least, stats.most = int(found[1]), int(found[2])
        return stats if of_stats and not sentence.find(r"\broll") else None
    return None


def _read_bounds(stats: Stats, near: list[Sentence]) -> None:
    stats.least = 0
    for sentence in (each for each in near if not each.find(r"\broll|\bplayers\b|succe|fail")):
        span = sentence.find(r"\b(\d)-(\d{1,2})\b")
        low = sentence.find(r"\bmin(?:imum)?\.?:? (?:of |is )?(\d+)|\b(\d)\+ (?:point |in |each|per)|\b(\d)\+[).,]")
        high = sentence.find(r"\bmax(?:imum)?\.?:? (?:of |is )?(\d+)|\b(\d+)-(?!\w)")
        if denied := sentence.find(r"\b(?:no|none|not|cannot|neither)\b[^,;]*?\b(\d+)([+-])"):
            low, high = (low, None) if denied[2] == "-" else (None if low and not low[1] else low, high)
            stats.least, stats.most = (int(denied[1]) + 1, stats.most) if denied[2] == "-" else (0, int(denied[1]) - 1)
        if span:
            stats.least, stats.most = int(span[1]), int(span[2])
        if low:
            stats.least = int(low[1] or low[2] or low[3])
        if high:
            stats.most = int(high[1] or high[2])
        if span or low or high or denied:
            stats.cites = sorted({*stats.cites, sentence.number})
