"""Finding each roll, toss, draw and table, and when it is made."""

import re
from dataclasses import dataclass
from itertools import takewhile

from narrator.learning.outline import Band, Hand, Occasion, Roll
from narrator.learning.parsers.bands import Clause, clauses_in, consequence_of, filled
from narrator.learning.parsers.dice import read_dice
from narrator.learning.parsers.reading import ROUND, Item, Reading, capitalised, first_in, has, numbers_of
from narrator.learning.parsers.targets import margins
from narrator.learning.parsers.throw import DICE, Throw
from narrator.learning.text import Sentence

MOST_ROLLS = 12
REACH = 14
"""How many sentences after a roll may still be about it, lists aside."""

_ROLLS = (
    r"(?<!\ba )(?<!\bthe )(?<!\byour )(?<!re-)(?<!dice )(?<!die )\b"
    r"(?:roll|throw|chuck|toss(?:es)?(?= \d*d\d))(?:s|ing)?\b(?! of\b)"
)
_OF_DICE = rf"{DICE}|\bdic?e\b|\broll(?:s|ing)? (?:\+|plus|under|over|equal|\d+[+-]|(?:that|the|your) \w+'s)"
_TOSSES = r"\b(?:flip|toss)(?:s|es|ping|ing)? (?P<count>an?|the|\d{1,2}) coins?\b|\bcoin (?:flip|toss)\b"
_DRAWS = (
    r"\b(?:draw|flip|reveal|turn over|turns over|pull)(?:s|ing)? (?:over |up )?"
    r"(?:an?|1|the (?:top|next)) (?:playing )?card\b"
)
_PLAYS = r"\b(?:play|plac|lay|put)(?:e?s|e|ing)?(?: down)? (?:an?|1)(?: of (?:your|their))? cards?\b"
_A_DECK = (
    r"\b(?:suits?|hearts|spades|aces?|jokers?|playing cards|52|face cards?|(?:red|black) cards?"
    r"|(?:is|it's|on|if) (?:red|black)|deck of cards|poker deck)\b"
)
_A_TABLE = r"\broll\w* (?:on|for|to)\b|\btable\b|\brandom"
_RISK = (
    r"\b(?:risk\w*|attempts?|tr(?:y|ies)|uncertain|checks?|tests?|challeng\w+|danger\w*"
    r"|difficult|doubt|conflicts?|obstacles?)\b"
)
_EACH_TURN = (
    r"\b(?:on|during) (?:your|their|a|each)(?: \w+'s)? turn\b|\b(?:each|every) turn\b|\bin turns?\b|\btakes? turns\b"
)
_EACH_ROUND = rf"\b(?:each|every)(?: new)? {ROUND}\b|\b(?:start|beginning) of (?:a|the) {ROUND}\b"
_AT_FIRST = (
    r"\b(?:to (?:start|begin)|at the (?:start|beginning)|set ?-?up|before (?:play|you)|creat\w+"
    r"|characters?|for (?:your|their))\b"
)


@dataclass
class Start:
    sentence: Sentence
    source: str
    dice: frozenset[str] = frozenset()


def read_rolls(reading: Reading) -> None:
    _read_hand(reading)
    starts = [start for each in reading.sentences if (start := _start(reading, each))]
    rolls, listed = reading.outline.rolls, set[int]()
    for start in starts:
        if start.source == "dice" and (table := _table(reading, start.sentence)):
            rolls.append(table)
            listed |= set(table.cites) - {start.sentence.number}
    starts = [each for each in starts if each.sentence.number not in reading.cited]
    group: list[Start] = []
    for at, start in enumerate(starts):
        if any(start.sentence.number in roll.cites for roll in rolls) or (group and _is_a_result(start, group[0])):
            continue
        group.append(start)
        following = next((each for each in starts[at + 1 :] if not _is_a_result(each, start)), None)
        end = following.sentence.number if following else len(reading.questioner.text.sentences)
        scope = [group[0].sentence, *(each for each in reading.after(group[0].sentence) if each.number < end)]
        scope = [*takewhile(lambda each: each.number not in listed, scope)][: REACH * len(group)]
        found = _read(reading, group, scope)
        # A roll may be told of in several sentences before its results are.
        goes_on = following and following.source == start.source and following.dice <= group[0].dice
        if not goes_on or any(each.bands for each in found):
            rolls += found
            group = []
    if not any(roll.source.startswith("card") for roll in rolls):
        rolls += _suits_alone(reading)
    for roll in rolls:
        _drop_stray_outcome(roll)
    told = {(roll.source, roll.count, roll.sides) for roll in rolls if roll.bands}
    bare = {(roll.source, roll.count, roll.sides): roll for roll in reversed(rolls) if not roll.bands}
    distinct = {repr(roll.bands): roll for roll in rolls if roll.bands and roll.source == "card"}
    kept = [each for each in rolls if each.bands and (each.source != "card" or each in distinct.values())]
    rolls[:] = kept + [roll for key, roll in bare.items() if key not in told]
    rolls[:] = sorted(rolls, key=lambda roll: (roll.occasion != "for a risky deed", roll.cites))[:MOST_ROLLS]


def _drop_stray_outcome(roll: Roll) -> None:
    """In one row of a table, “someone you miss” is no failure."""
    judged = [band for band in roll.bands if band.outcome != "neither"]
    if len(roll.bands) > 2 and len(judged) == 1 and not has(r"\bsucce|\bfail", judged[0].meaning):
        judged[0].outcome = "neither"


def _start(reading: Reading, sentence: Sentence) -> Start | None:
    dice = frozenset(found[0].lower().removeprefix("1d").removeprefix("d") for found in sentence.find_all(DICE))
    if sentence.find(r"(?:\bnot|\bnever|n't|\bno one|\bnobody)(?: ever)? (?:roll|flip|toss|draw)"):
        return None
    if dice and sentence.find(
        r"\b(?:resolv\w+|checks?|tests?|succeeds? on)\b.*d\d|(?:^\W*|: )\d*d\d+ ?(?:\+|:.*(?:succe|fail))"
    ):
        return Start(sentence, "dice", dice)
    if sentence.number in reading.cited and reading.outline.stats and sentence.number in reading.outline.stats.cites:
        return None
    if sentence.find(
        r"\b(?:extra|additional|another|bonus|more|re-?roll)\b.{0,12}(?:d\d|dic?e)|\+\d ?d"
    ) and not sentence.find(rf"\brolls? (?:{DICE}|an? die|\d+ dice)[,. ]"):
        return None
    if (sentence.find(_ROLLS) and sentence.find(_OF_DICE)) or (
        dice and len(sentence.text) < 50 and _rows(reading, sentence)
    ):
        return Start(sentence, "dice", dice)
    is_a_caption = len(sentence.text.split()) <= 3 and not sentence.find(r"\d|[.!?]$") and not sentence.row
    if (sentence.find(_A_TABLE) or (is_a_caption and reading.first(r"\broll(?: on the tables?)? below"))) and _rows(
        reading, sentence
    ):
        return Start(sentence, "dice")
    if sentence.find(_TOSSES):
        return Start(sentence, "coins")
    if reading.outline.hand and sentence.find(_PLAYS):
        return Start(sentence, "card in hand")
    if (
        sentence.find(rf"{_DRAWS}|\bdraws? 1(?=[.,]| and)")
        and reading.first(_A_DECK)
        and not (reading.outline.hand and reading.outline.hand.played)
    ):
        return Start(sentence, "card")
    return None


def _is_a_result(later: Start, start: Start) -> bool:
    """“If you roll 7+” belongs to the roll before it."""
    return (
        later.source == start.source and not later.dice and bool(later.sentence.find(r"^\W*(?:if|on|when you roll)\b"))
    )


def _rows(reading: Reading, lead: Sentence) -> list[tuple[int, int, Item]]:
    """The lines after this one that are numbered from the lowest result on, with none missed."""
    lines: dict[int, Item] = {}
    for each in reading.after(lead):
        lines.setdefault(each.line, []).append(each)
    lines.pop(lead.line, None)
    rows: list[tuple[int, int, Item]] = []
    for at, line in enumerate(lines.values()):
        found = line[0].find(r"^(\d{1,3})(?:-(\d{1,3}))?(?:[:=]| |-(?!\d))")
        low = line[0].row or (int(found[1]) if found else None)
        if low is None and not at and line[0].find(r"^(?:\d?d\d+|roll|die|result)\b.{0,30}$"):
            continue
        if low is None or (low != rows[-1][1] + 1 if rows else low > 3 or lead.row == low - 1):
            break
        rows.append((low, int(found[2]) or 100 if found and found[2] and not line[0].row else low, line))
    if not rows and lead.find(r"\btable below\b|\brandom(?:ly)?\b.*:$|\broll.*:$") and lines:
        items = reading.list_after(lead) or _short_block([*lines.values()])
        if not any(item[0].find(r"^\W*(?:if|on)\b|\d") for item in items):
            rows = [(number, number, item) for number, item in enumerate(items, 1)]
    return rows if len(rows) > 1 else []


def _short_block(lines: list[Item]) -> list[Item]:
    block = [line for line in lines if line[0].block == lines[0][0].block]
    return block if all(len(line) == 1 and len(line[0].text) < 60 for line in block) else []


def _table(reading: Reading, lead: Sentence) -> Roll | None:
    if not (rows := _rows(reading, lead)) or any(map(_starts_a_table, reading.rest_of_line(lead))):
        return None
    clauses = [
        Clause(Band(low=low, high=high), " ".join(each.plain for each in item), item, True) for low, high, item in rows
    ]
    bands = [filled(each, reading.outline) for each in clauses]
    if {"success", "failure"} <= {band.outcome for band in bands} and rows[0][2][0].row is None:
        return None  # A check, whose modifiers have yet to be read.
    count, top = rows[0][0], rows[-1][1]
    named = lead.find(DICE)
    if not count or top % count or (named and (int(named["count"] or 1), int(named["sides"])) != (count, top // count)):
        return None
    if lead.find(r"\+|\bplus\b|\badd") or not 2 <= top // count <= 1000:
        return None
    roll = Roll(count=count, sides=top // count, bands=bands)
    roll.cites = numbers_of(lead, *(each for *_, item in rows for each in item))
    roll.ours = [] if named or lead.find(r"\bdie\b") else [f"The table is rolled on with {count}d{roll.sides}."]
    roll.label = _label(lead, is_a_table=True) if not lead.find(r"\b(?:any|every) ") else ""
    mention = reading.first(rf"\broll.*\b{re.escape(roll.label)}") if roll.label else None
    roll.occasion = _occasion(reading, roll, [*reading.before(lead), lead, *filter(None, [mention])])
    roll.label = roll.label or "Roll on the table" * (roll.occasion != "for a risky deed")
    return roll


def _starts_a_table(sentence: Sentence) -> bool:
    return bool(sentence.find(_ROLLS) and sentence.find(_OF_DICE))


def _read(reading: Reading, group: list[Start], scope: list[Sentence]) -> list[Roll]:
    start = next((each for each in reversed(group) if each.dice), group[0])
    sentence = start.sentence
    about = [*reading.before(group[0].sentence), *(each.sentence for each in group if each is not start), sentence]
    if start.source == "dice":
        throw = Throw(reading, sentence, scope)
        if not (roll := read_dice(throw)):
            kinds = {(int(each["count"] or 1), int(each["sides"])) for each in sentence.find_all(DICE)}
            return [
                Roll(label=f"Roll {count}d{sides}", count=count, sides=sides, cites=[sentence.number])
                for count, sides in sorted(kinds)
                if 1 <= count <= 30 and 2 <= sides <= 1000
            ]
    else:
        roll = _toss(reading, sentence, scope) if start.source == "coins" else _draw(reading, start, scope)
    roll.cites = sorted({*roll.cites, sentence.number})
    roll.label = _label(sentence, is_a_table=False) if sum(bool(each.dice) for each in group) < 2 else ""
    roll.occasion = "on every turn" if roll.source == "card in hand" else _occasion(reading, roll, about)
    roll.compulsory = any(each.find(_EACH_TURN) for each in about) and not sentence.find(r"^\W*(?:if|when)|\bmay\b")
    return [roll]


def _toss(reading: Reading, sentence: Sentence, scope: list[Sentence]) -> Roll:
    found = sentence.find(_TOSSES)
    count = min(int(found["count"]), 30) if found and (found["count"] or "").isdecimal() else 1
    clauses = clauses_in(scope, "coins", counting=count > 1)
    return _with_bands(Roll(source="coins", count=count), clauses, reading)


def _draw(reading: Reading, start: Start, scope: list[Sentence]) -> Roll:
    roll = Roll(source="card" if start.source == "card" else "card in hand")
    contest = first_in(scope, r"\b(?:higher|beats?|greater)\b.*(?:succe|\bwins?\b)|succe.*\b(?:higher|beats?)\b")
    if contest and (drawn := first_in(scope[1:], _DRAWS)):
        roll.opposed_by, roll.test, roll.cites = "card", "more than", numbers_of(contest, drawn)
        roll.bands = margins(reading.first(r"\bties?\b"))
        roll.ours.append("Aces are low.")
        return roll
    clauses = clauses_in(scope, "card")
    if len(clauses) < 2:  # What the suits mean is often listed first.
        clauses = [
            each for each in clauses_in(reading.sentences, "card") if each.is_a_row and each.band.suits
        ] or clauses
    suited = [each for each in clauses if each.band.suits or each.band.is_the_rest]
    ranked = [each for each in clauses if not each.band.suits]
    return _with_bands(roll, suited if len(suited) >= len(ranked) else ranked, reading)


def _suits_alone(reading: Reading) -> list[Roll]:
    """A meaning for each suit calls for a card, whatever the words in which it is drawn."""
    rows = [each for each in clauses_in(reading.sentences, "card") if each.is_a_row and each.band.suits]
    rows = [each for each in rows if each.sentences[0].number not in reading.cited]
    return [_with_bands(Roll(source="card"), rows, reading)] if len(rows) > 2 else []


def _named_result(clauses: list[Clause], sentence: Sentence) -> None:
    """“Halting removes a player” goes on from the one result that speaks of halting."""
    stem = sentence.find(r"^([a-z]{4})[a-z]*ing\b")
    named = [each for each in clauses if stem and has(rf"\b{stem[1]}", each.words)]
    if len(named) == 1 and consequence_of(sentence.plain):
        named[0].words += f" {sentence.plain}"
        named[0].sentences.append(sentence)


def _with_bands(roll: Roll, clauses: list[Clause], reading: Reading) -> Roll:
    for sentence in reading.after(clauses[-1].sentences[-1])[:1] if clauses else ():
        _named_result(clauses, sentence)
    for clause in clauses:
        band = filled(clause, reading.outline)
        if all((band.low, band.high, band.suits) != (each.low, each.high, each.suits) for each in roll.bands):
            roll.bands.append(band)
            roll.cites += numbers_of(*clause.sentences)
    return roll


def _label(lead: Sentence, *, is_a_table: bool) -> str:
    if is_a_table:
        found = has(
            r"\b(?:for|determine|see|learn|find out|discover|decide|on) ([^.:,()]{3,45})(?:[.:,]| \(|$)", lead.text
        )
        found = found or has(r"^\d*d\d+: (.{3,45})", lead.text)
        words = found[1] if found else lead.text if len(lead.text) < 40 and not lead.find(r"^roll\b") else lead.heading
        words = re.sub(
            r"\(?(?:roll )?\b\d*d\d+\)?|^(?:the|this) |\b(?:the )?table(?: below)?\b|:.*",
            "",
            words,
            flags=re.IGNORECASE,
        )
        return capitalised(words.strip(" -–—.#,"))[:45]
    found = has(r"^(?:to|when(?:ever)? you(?: try to)?) ([\w' -]{3,30}), (?:you )?(?:roll|flip|toss|draw)", lead.text)
    return capitalised(found[1]) if found and not has(r"\b(?:do|does|something|anything|act|are)\b", found[1]) else ""


def _occasion(reading: Reading, roll: Roll, about: list[Sentence]) -> Occasion:
    words = " ".join(each.plain for each in about)
    outcomes = {band.outcome for band in roll.bands} - {"neither"}
    is_a_table = len(roll.bands) > 3 and len(outcomes) < 2
    if about[-1].find(r"^\W*(?:after|at the end|finally|once (?!per))") and not has(_EACH_TURN, words):
        return "when asked"
    if roll.bands and has(r"\b(?:any|every|each|all) (?:contest|check|test|action|conflict)", words):
        return "for a risky deed"
    if (outcomes and not is_a_table) or (roll.bands and not is_a_table and has(_RISK, words)):
        return "for a risky deed"
    if has(r"\b(?:if|may|can|whenever)\b", about[-1].plain.partition("oll")[0].partition("raw")[0]) and not roll.bands:
        return "when asked"
    if has(_EACH_TURN, words) or (has(_EACH_ROUND, words) and has(r"\b(?:each|every) player\b|\beveryone\b", words)):
        return "on every turn"
    if has(_EACH_ROUND, words):
        return "as each round begins" if not roll.scores else "on every turn"
    if not roll.bands:
        return "when asked"
    if has(_AT_FIRST, f"{words} {about[-1].heading}") and not roll.scores:
        return "once for each player" if has(r"\b(?:each|every)|\byour\b|\btheir\b", words) else "once for all"
    if len(words.split()) < 5:
        return "when asked"
    options: dict[str, Occasion] = {
        "when a character tries something": "for a risky deed",
        "on every turn": "on every turn",
        "once, before play begins": "once for each player" if has(r"\byour?\b|\beach\b", words) else "once for all",
        "at some other time": "when asked",
    }
    return reading.questioner.ask(about[-1], "When is this done?", options, otherwise="when asked")


def _read_hand(reading: Reading) -> None:
    dealt = (
        r"\b(?:deal|draw|hand of|(?:is|are) dealt|take|get|start with|starts with)s? (?:(?:each|every) ?\w+ )?"
        r"(?:a hand of )?([2-9]|1\d) (?:playing )?cards\b"
    )
    for sentence, found in reading.matching(dealt):
        if (
            sentence.find(r"\b(?:each|every\w*|hand)\b")
            and not sentence.find(rf"{_EACH_TURN}|cards \(|\bsuit")
            and reading.first(_A_DECK)
        ):
            hand = reading.outline.hand = Hand(cards=int(found[1]), cites=[sentence.number])
            if (discards := sentence.find(r"\bdiscards? (\d)\b")) and int(discards[1]) < hand.cards:
                hand.discards = int(discards[1])
            hand.played = reading.first(_PLAYS) is not None
            refill = reading.first(r"\bdraws? (?:back )?up to\b|\bdraws? (?:a new|another|a replacement)\b|\brefill")
            if hand.played and refill:
                hand.refilled = True
                hand.cites.append(refill.number)
            return
