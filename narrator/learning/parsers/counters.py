"""Things that are counted, and the words that change them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from narrator.learning.notation import singular
from narrator.learning.outline import Change, Counter, Outline
from narrator.learning.parsers.reading import NEGATION, ROUND, Reading, capitalised, has
from narrator.learning.text import Sentence

MOST_COUNTERS = 8
_UNIT = (
    r"(?:points?|tokens?|counters?|chips?|markers?|marks?|dice|die|coins?|boxes|box|track"
    r"|clock|meter|pool|level|stat|score)"
)
NAME = (
    r"(?:(?:points?|units?|tokens?) of )?(?P<name>(?!(?:your|their|the|each|if|when|once|all|any|at) )"
    rf"(?-i:[A-Z][a-z]+ [A-Z][a-z]+)|[a-z]{{2,20}}(?: {_UNIT})?)\b"
)
_WHOSE = r"(?:(?:your|their|the|his|her|its)(?: \w+'s)? )?"
_SOME = r"(?P<amount>\+?\d{1,5}|an?|another) (?:(?:more|extra|new|additional|of (?:your|their)(?: \d+)?) )?"
_NOT_COUNTED = re.compile(
    rf"(?:{ROUND}|card|minute|second|player|word|question|turn|time|roll|stat|attribute|skill|trait|people|person|other"
    r"|character|name|to|of|or|and|for|if|in|on|per|the|each|from|with|at|more|result"
    r"|total|success|failure|bonus|penalty"
    r"|number|modifier|action|break|moment|note|look|step|slip|piece|sheet|thing|vote|you|your|it|they|game|play|all"
    r"|story|chance|different|new|random|detail|sentence|is|are|that|this|everyone|when|but|as|by|then|timer|choice)s?",
    re.IGNORECASE,
)
_GAIN = r"gain|get|earn|take|mark|add|receive|recover|regain|heal|score|collect|win|award|restore|find|tick|suffer|fill"
_LOSS = (
    r"lose|los(?=ing)|spend|pay|remove|discard|subtract|erase|burn|cross off|cost|use|deduct"
    r"|sacrifice|give up|clear|eat|blow out"
)
_CHANGES: tuple[tuple[str, int], ...] = (
    (rf"\b(?:{_LOSS})(?:e?s|ing)? (?:you |them )?-?{_SOME}(?:from {_WHOSE})?{NAME}", -1),
    (rf"\b(?:add|give)(?:s|ing)? (?P<amount>\+?\d+) (?:points? )?to {_WHOSE}{NAME}", 1),
    (rf"\b(?:{_GAIN})(?:s|ing)? (?:you |them )?{_SOME}{NAME}", 1),
    (rf"\b(?:increase|raise|advance)s? {_WHOSE}{NAME} by (?P<amount>\d+)", 1),
    (rf"\b(?:decrease|reduce|lower)s? {_WHOSE}{NAME} by (?P<amount>\d+)", -1),
    (rf"\b{NAME} (?:goes up|go up|rises?|increases?|grows?|advances?|climbs?) (?:by )?(?P<amount>\d+)", 1),
    (rf"\b{NAME} (?:goes down|go down|drops?|falls?|decreases?|sinks?) (?:by )?(?P<amount>\d+)", -1),
    (rf"(?<![\w+])\+(?P<amount>\d+) (?:to )?{NAME}", 1),
    (rf"(?<![\w-])-(?P<amount>\d+) (?:to )?{NAME}", -1),
)
_STARTS = (
    rf"\b(?:start|begin)(?:s|ing)?(?: [\w']+){{0,3}}? (?:with|at):? (?:an? \w+ of )?(?P<start>\d+) {NAME}",
    rf"\b{NAME},? (?:which |that )?(?:start|begin)(?:s|ing)? (?:at|on|with(?= \d+(?:[.,]|$| points))) (?P<start>\d+)\b",
    rf"\b(?:set|start|with|has|have)s? (?:an? |{_WHOSE}){NAME} (?:to|at|of) (?P<start>\d+)\b"
    r"(?! (?!and|points|each|at|for)[a-z])",
)
_HOLDINGS = (
    rf"\b(?:has|have|holds?|shares?|carry|carries|needs?|(?:pool|pile|supply|stack|bowl) of) (?P<start>\d+) {NAME}",
    r"\b(?:(?:each (?:\w+ )?|everyone |players |you )(?:gets?|takes?|receives?)|give (?:each|every) ?\w+"
    rf"|put|place|light) (?P<start>\d+) {NAME}",
    rf"\b(?:of (?:your|their)|grabs?) (?P<start>\d+) {NAME}",
    rf"^{NAME} ?[:=] (?P<start>\d+)\.?$",
)
GIVES = (
    r"\b(?:give|pass|hand)s? (?:(?:them|each other|(?:another|that|any|a) player|someone) (?:(?P<some>\d|an?) )?"
    rf"|(?P<amount>\d|an?) (?=[\w ]{{3,30}} to (?:them|another|someone|whoever"
    rf"|(?:the|that|an?y?) (?:player|person))))(?:of (?:your|their) )?{NAME}"
)
_ALSO = rf"(?:,| and|, and) (?P<start>\d+) {NAME}"
_OWN = r"\b(?:each|every|everyone|players?|characters?|your own)\b"
_SHARED = (
    r"\b(?:shar\w+|together|communal|common|middle|cent(?:re|er)|(?:group|party|crew|team|table)(?:'s)?|between you)\b"
)
_HEALTH = ("hp", "health", "hit", "life", "heart")
_OTHERS = r"(?:opponent|enemy|target|other player|another player|loser|winner|defender|victim|ally|monster|GM|who)s?"


@dataclass(frozen=True)
class Mention:
    """Words that change a number."""

    name: str
    amount: int
    start: int
    end: int


def key_of(name: str) -> str:
    """“Hope points” and “hope” are one thing."""
    words = name.split()
    return " ".join(
        map(singular, words[:-1] if len(words) > 1 and re.fullmatch(_UNIT, words[-1], re.IGNORECASE) else words)
    )


def score_named(outline: Outline, name: str) -> str | None:
    """The counter or stat that is meant, perhaps by its last word alone."""
    key = key_of(name)
    if "Clock" in outline.scores and (key in ("segment", "slice", "box", "tick") or has(r"\b(?:clock|track)$", name)):
        return "Clock"
    for fits in (
        lambda score: key_of(score) == key,
        lambda score: singular(score.split()[-1]) == key,
        lambda score: key_of(score) == key.split()[-1] or key_of(score) == key.split()[0],
    ):
        if len(found := [*filter(fits, outline.scores)]) == 1:
            return found[0]
    return None


def mentions(text: str) -> list[Mention]:
    found: list[Mention] = []
    text = re.sub(r"\b(\d)d\d+\b", lambda dice: f"{dice[1]} die"[: len(dice[0])].ljust(len(dice[0])), text)
    for pattern, sign in _CHANGES:
        for each in re.finditer(pattern, text, re.IGNORECASE):
            if not any(each.start() < other.end and other.start < each.end() for other in found):
                amount = int(each["amount"]) if each["amount"][-1].isdigit() else 1
                found.append(Mention(each["name"], sign * amount, each.start(), each.end()))
                if also := re.match(rf",? and (?P<amount>\d+) {NAME}", text[each.end() :], re.IGNORECASE):
                    found.append(Mention(also["name"], sign * int(also["amount"]), each.end(), each.end() + also.end()))
    return sorted(found, key=lambda each: each.start)


def changes_in(outline: Outline, text: str) -> Iterator[tuple[Change, bool]]:
    """Each change to a known score, and whether it is certain: not a choice, a rate, or somebody else's."""
    for each in mentions(text):
        name, amount = score_named(outline, each.name), each.amount
        if name is None and key_of(each.name) in ("damage", "harm", "wound"):
            name, amount = next((score for score in outline.scores if key_of(score) in _HEALTH), None), -amount
        before, after = re.split(r"[;:.]", text[: each.start])[-1], text[each.end :]
        if name is None or not amount or has(rf"(?:{NEGATION}) (?:\w+ )?$", before):
            continue
        if has(r"\b(?:first(?: \w+)? to|(?:if|when|whenever|once|after|time)(?: \w+){1,2}|whoever) $", before):
            continue  # It is a condition, and no change.
        shared = any(counter.name == name and counter.shared for counter in outline.counters)
        if has(r"^ (?:to|on) (?:\w+ ){0,2}rolls?\b", after) or (
            key_of(name) == "die" and has(r"^ (?:if|for|when)", after)
        ):
            continue
        if shared and has(r"^ (?:out of|from)\b", after):
            amount = -abs(amount)
        doubtful = (
            has(r"\b(?:may|can|either|choose|could)\b|\bor $", before)
            or has(r"^,? (?:or|per|for (?:each|every)|unless|if you|to \w+)\b(?<!to the)(?<!to your)", after)
            or (not shared and has(rf"\b{_OTHERS} $", before))
        )
        everyone = not shared and has(r"\b(?:everyone|everybody|all(?: \w+)?|(?:each|every) \w+) $", before)
        yield Change(counter=name, amount=amount, everyone=bool(everyone)), not doubtful


def read_counters(reading: Reading) -> None:
    outline = reading.outline
    sentences = [
        each for each in reading.sentences if each.number not in reading.cited or each.find(r"\bstart|\bbegin")
    ]
    changed = [(sentence, each) for sentence in sentences for each in mentions(sentence.plain)]
    _read_progress_clock(reading)
    for patterns in (_STARTS, _HOLDINGS):
        for sentence, name, start in _openings(sentences, patterns):
            keys = {key_of(name), singular(name.split()[-1])}
            moves = any(
                key_of(each.name) in keys for other, each in changed if other is not sentence or each.amount < 0
            )
            moves = moves or any(key_of(found["name"]) in keys for _, found in reading.matching(GIVES))
            if key_of(name) == "die":
                is_kept = reading.first(r"\b(?:remove|discard|lose).* dic?e") is not None
            else:
                is_kept = patterns is _STARTS or key_of(name) in _HEALTH
            if moves or is_kept:
                _add(reading, Counter(name=capitalised(name), start=start, cites=[sentence.number]), sentence)
    for sentence, each in changed:
        is_a_term = each.name[0].isupper() or has(rf"\b{_UNIT}$", each.name) or _has_a_limit(reading, each.name)
        is_a_bonus = key_of(each.name) in ("die", "damage") or has(r"^ (?:to|on) .*\broll", sentence.plain[each.end :])
        is_a_colour = has(r"^ (?:d\d|dic?e)", sentence.plain[each.end :])
        if each.amount > 0 and is_a_term and not is_a_bonus and not is_a_colour:
            name = capitalised(each.name) + "s" * bool(has(r"\b(?:point|token|coin|chip)$", each.name))
            zero = reading.first(r"\b(?:all|both|each) (?:start|begin)s? at 0")
            counter = (
                Counter(name=name, cites=[zero.number]) if zero else Counter(name=name, ours=[f"{name} starts at 0."])
            )
            _add(reading, counter, sentence)
    for sentence, found in reading.matching(
        rf"\b(?:if|when|once) \w+ (?:hit|reach|gain|get to)(?:e?s)? (?:[3-9]|\d\d) {NAME}"
    ):
        if (name := found["name"])[0].isupper():
            _add(reading, Counter(name=name, cites=[sentence.number], ours=[f"{name} starts at 0."]), sentence)
    for counter in outline.counters:
        _read_most(reading, counter)


def _read_progress_clock(reading: Reading) -> None:
    """A circle that is filled in, segment by segment."""
    drawn = (
        r"\b(?P<most>\d{1,2})[ -](?:segment|slice|part|box)\w* (?:\w+ )?(?:clock|track)"
        r"|\b(?:clock|track) (?:with|of) (?P<parts>\d{1,2}) \w"
    )
    if len(found := [*reading.matching(drawn)]) == 1:
        sentence, size = found[0]
        counter = Counter(name="Clock", most=int(size["most"] or size["parts"]), cites=[sentence.number])
        counter.shared = not sentence.find(_OWN)
        reading.outline.counters.append(counter)


def _openings(sentences: list[Sentence], patterns: tuple[str, ...]) -> Iterator[tuple[Sentence, str, int]]:
    for sentence in (
        each
        for each in sentences
        if not each.find(
            r"^\W*(?:if|when|once|whoever|on an?)\b|\b(?:if|when|once|until|first \w+ to) (?:\w+ ){1,2}(?:has|have)\b"
        )
    ):
        plain = re.sub(r"\b(\d+)d\d+\b", r"\1 dice", sentence.plain)
        for found in (each for pattern in patterns for each in re.finditer(pattern, plain, re.IGNORECASE)):
            yield sentence, found["name"], int(found["start"])
            for also in re.finditer(_ALSO, plain[found.end() :], re.IGNORECASE):
                yield sentence, also["name"], int(also["start"])


def _has_a_limit(reading: Reading, name: str) -> bool:
    stem = re.escape(singular(name))
    return bool(
        reading.first(rf"\b(?:at|reach(?:es)?|to|with|has|have) \d+\+? {stem}|\bmost {stem}|{stem}\w* (?:reach|hit)")
    )


def _add(reading: Reading, counter: Counter, sentence: Sentence) -> None:
    outline, name = reading.outline, counter.name
    if (
        any(map(_NOT_COUNTED.fullmatch, name.split()[-1:] if name.istitle() else name.split()))
        or score_named(outline, name)
        or counter.start > 100_000
        or name == "Hits"
    ):
        return
    if len(outline.counters) < MOST_COUNTERS:
        counter.shared = _is_shared(reading, counter, sentence)
        outline.counters.append(counter)


def _is_shared(reading: Reading, counter: Counter, sentence: Sentence) -> bool:
    stem = re.escape(key_of(counter.name))
    is_health = key_of(counter.name) in _HEALTH and not sentence.find(r"^the \w+ has|\bshar")
    if is_health or reading.outline.seats.most == 1 or reading.first(rf"d\d+ ?(?:\+|plus) ?(?:your )?{stem}"):
        return False
    if sentence.find(_SHARED) and not sentence.find(r"\beach (?!round|day|turn|night)"):
        return True
    if sentence.find(_OWN) or reading.first(rf"\b(?:your|their|most|fewest|first (?:\w+ )?to (?:\w+ )?\d+) {stem}"):
        return False
    if sentence.find(r"\b(?:you|they)\b|^(?:start|begin|gain|take|mark)|^\w+s (?:start|begin|have)\b(?! at)"):
        return False
    likely = sentence.find(
        rf"\bthe (?:\w+ )?(?:{stem}|has|starts|begins|holds|gains)|{stem}\w*(?: \w+)? (?:starts|begins|goes|rises)"
    )
    if likely:
        return True
    options = {"each player has their own": False, "there is one for the whole group": True}
    return reading.questioner.ask(sentence, f"Whose is {counter.name}?", options, otherwise=False)


def _read_most(reading: Reading, counter: Counter) -> None:
    stem = re.escape(singular(counter.name.split()[-1]))
    most = (
        r"\bmax(?:imum)?\.?:? (?:of |is )?(\d+)|\b(\d+) (?:\w+ ){0,2}max(?:imum)?\b"
        r"|(?:never|cannot|can't) (?:\w+ ){1,2}(\d+)\+"
    )
    for sentence, found in reading.matching(most):
        limit = int(found[1] or found[2] or int(found[3]) - 1)
        others = [each for each in reading.outline.scores if each != counter.name and sentence.find(re.escape(each))]
        if sentence.find(rf"\b{stem}") and not others and counter.start <= limit <= 100_000:
            counter.most = limit
            counter.cites.append(sentence.number)
            return
