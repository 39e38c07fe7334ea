"""What players are asked to say, choose and write."""

import re
from itertools import groupby
from typing import Any

from narrator.learning.outline import Action, Choice, Menu, Prompts, Slips, Turns
from narrator.learning.parsers.counters import changes_in
from narrator.learning.parsers.reading import ROUND, Reading, capitalised, first_in, has, numbers_of, series, words_of
from narrator.learning.text import Sentence

MOST_PROMPTS = 20
MOST_BEFORE_PLAY = 6
MOST_CHOICES = 5
_IN_TURN = (
    r"\btak(?:e|es|ing) (?:it in )?turns?\b|\b(?:on|during) (?:your|their|a|each) turn\b"
    r"|\bin (?:turn|order)\b|\bclockwise\b"
    r"|\b(?:go|going|moving) (?:a?round|left|right)\b|\beach turn\b|\bnext player\b|\brotate\b|\bgo(?:es)? first\b"
)
_PLAY = rf"^\W*(?:how )?(?:to )?(?:game ?)?play(?:ing)?\W*$|^to play\b|\bplay begins|\b(?:each|every) {ROUND}\b"
_THE_END = (
    r"^\W*(?:at the end|finally|afterwards?|after play|epilogue|the end|ending|finish"
    r"|when the (?:game|story) (?:ends|is over))\b"
)
_INVITES = (
    r"^(?:(?:each player|everyone|players|together|first|then|now),? )?(?:describe|introduce|name|decide|invent)s? "
    r"(?:your|their|who|what|why|where|how|yourself|themsel)"
)
_CHOOSES = r"\b(?:choose|pick|select)s?(?: from)? (?P<count>\d|an?|your|their)?"


def read_talk(reading: Reading) -> None:
    _read_slips(reading)
    _read_turns(reading)
    _read_menu(reading)
    begins = _play_begins(reading)
    _read_choices(reading, begins)
    _read_prompts(reading, begins)


def _read_turns(reading: Reading) -> None:
    outline = reading.outline
    said = [each for each, _ in reading.matching(_IN_TURN)]
    turns = outline.turns = Turns(in_order=bool(said) or not outline.seats.has_gm)
    if said:
        lead = next((each for each in said if each.find(r"\bturn") and len(each.text.split()) > 6), said[0])
        turns.guide = words_of([lead, *reading.after(lead)[:2]])[:400]
        turns.cites = [said[0].number] if len(said[0].text.split()) <= 8 else []
    elif outline.seats.most > 1:
        turns.ours.append("Everyone has one turn in each round.")
    limits = [
        *reading.matching(
            r"\b(\d{1,3})- words?\b|\b(?:only|up to|max(?:imum)?(?: of)?|just) (\d{1,3}) words?\b"
            r"|\b(\d{1,3}) words? or (?:less|fewer)"
        )
    ]
    if (
        len(limits) == 1
        and not (sentence := limits[0][0]).find(r"\btotal\b|\bwhole game|\bname|\btitle|\bwrite|\bif\b")
        and 0 < (most := int(next(filter(None, limits[0][1].groups())))) <= 500
    ):
        options = {"what every player says on each turn": True, "something else": False}
        if sentence.find(_IN_TURN) or reading.questioner.ask(
            sentence, "What has that limit?", options, otherwise=False
        ):
            turns.most_words = most
            turns.cites.append(sentence.number)


def _read_menu(reading: Reading) -> None:
    """Named actions, one of which is taken on each turn."""
    lead = (
        rf"\b(?:(?:each|every|on your|on their) turn|(?:each|every) {ROUND})\b.*?\b"
        r"(?:either|1 of|choose(?: to)?|may|can):? (?!either)(?P<list>.+)"
    )
    for sentence, found in reading.matching(lead):
        names = series(found["list"].rpartition(": ")[2])
        if not 2 <= len(names) <= 8 or not all(re.fullmatch(r"[A-Z]\w+(?: \w+)?", name) for name in names):
            continue
        together = first_in([sentence, *reading.after(sentence)[:2]], r"\bsimultaneous|\bsecret|\bat once|\bsame time")
        menu = Menu(actions=[], sealed=bool(together), cites=numbers_of(sentence, together or sentence))
        for name in names:
            said = reading.first(rf"^(?:(?:if|when) you )?{name}\b ?[,:-]")
            changes = [change for change, certain in changes_in(reading.outline, said.plain) if certain] if said else []
            menu.actions.append(Action(name=name, meaning=said.text if said else "", changes=changes))
            if said and changes:
                menu.cites.append(said.number)
                reading.outline.triggers = [each for each in reading.outline.triggers if each.cites != [said.number]]
        reading.outline.menu = menu
        return


def _play_begins(reading: Reading) -> int:
    """The number of the first sentence that is about play, and not about getting ready."""
    marks = [
        each.number
        for each in reading.sentences
        if each.find(_PLAY) or (each.find(_IN_TURN) and not each.find("introduce"))
    ]
    marks += [min(roll.cites) for roll in reading.outline.rolls if not roll.occasion.startswith("once") and roll.bands]
    return min(marks, default=reading.sentences[len(reading.sentences) // 2].number)


def _read_choices(reading: Reading, begins: int) -> None:
    for sentence, found in reading.matching(_CHOOSES):
        if (
            sentence.number in reading.cited
            or sentence.number > begins
            or sentence.find(rf"^(?:if|when)\b|\b{re.escape(reading.outline.seats.gm)}\b")
        ):
            continue
        ask, _, inline = sentence.text.partition(":")
        items = [] if inline.strip() else reading.list_after(sentence)
        options = [words_of(item) for item in items] or series(inline)
        if not options and (following := reading.after(sentence)[:1]) and sentence.find(r"(?:\d\)|:)$"):
            items, options = [following], series(following[0].text)
        options = [*dict.fromkeys(capitalised(each.rstrip(".")) for each in options)]
        count = int(found["count"]) if (found["count"] or "").isdecimal() else 1
        is_a_list = items or all(len(each.split()) <= 5 for each in options)
        if (
            is_a_list
            and 0 < count < len(options) <= 20
            and max(map(len, options)) <= 160
            and not has(r"\?", "".join(options))
            and (items or ":" not in inline)
        ):
            choice = Choice(ask=ask[:120], options=options, count=count)
            choice.unique = (
                count == 1
                and len(options) >= reading.outline.seats.most
                and bool(sentence.find(r"\bunique|\bdifferent"))
            )
            if reading.outline.seats.most > 1 and not sentence.find(r"\b(?:each|every\w*|your?|their)\b"):
                choice.ours.append("Each player makes this choice for themselves.")
            choice.cites = numbers_of(sentence, *(each for item in items for each in item))
            if (
                not sentence.find(r"\btogether\b|\bas a group|^the \w+ is")
                and len(reading.outline.choices) < MOST_CHOICES
            ):
                reading.outline.choices.append(choice)


def _read_prompts(reading: Reading, begins: int) -> None:
    ends = next(
        (each.number for each, _ in reading.matching(_THE_END) if each.number > begins),
        len(reading.questioner.text.sentences),
    )
    cited, found = reading.cited, dict[Any, list[tuple[str, list[Sentence]]]]()
    for sentence in reading.sentences:
        if sentence.number in cited or sentence.find(rf"\b{re.escape(reading.outline.seats.gm)}\b"):
            continue
        stage = "before play" if sentence.number < begins else "after play" if sentence.number >= ends else ""
        asks = _listed_prompts(reading, sentence)
        if asks and not stage and len(asks) > 1 and not reading.outline.rolls:
            stage = (
                "one on each turn"
                if sentence.find(r"\b(?:1|a|the next) (?:of th\w+ )?(?:question|prompt)\b|\b1 of\b")
                else "one in each round"
            )
            stage = "" if stage in found or sentence.find(r"\b(?:choose|pick|any|may|can)\b") else stage
        elif (
            not asks
            and ((_is_a_question(sentence) and sentence.find(r"\b(?:your?|we|our)\b")) or sentence.find(_INVITES))
            and not sentence.text.endswith(":")
        ):
            asks = [(re.sub(r"^Answer: ", "", sentence.text), [sentence])]
        if stage and asks:
            found.setdefault(stage, []).extend(asks)
            cited |= {each.number for _, sentences in asks for each in sentences}
    for stage, asks in found.items():
        asks = _joined(asks)[: MOST_BEFORE_PLAY if stage.endswith("play") and reading.outline.rolls else MOST_PROMPTS]
        cites = numbers_of(*(each for _, sentences in asks for each in sentences))
        reading.outline.prompts.append(
            Prompts(asks=[*dict.fromkeys(ask[:300] for ask, _ in asks)], when=stage, cites=cites)
        )


def _is_a_question(sentence: Sentence) -> bool:
    """One that is put to a player, and is not the pitch's “Will you survive?”."""
    return sentence.text.endswith("?") and not sentence.find(
        r"^(?:will|can) (?:you|they)\b|^(?:but|and|so)\b|\bwhat if\b|\bsucce|^why not|^\(|^(?:want|need|ready)\b"
    )


def _listed_prompts(reading: Reading, lead: Sentence) -> list[tuple[str, list[Sentence]]]:
    items = reading.list_after(lead)
    if not items or any(each.number in reading.cited for item in items for each in item):
        return []
    if sum(any(map(_is_a_question, item)) for item in items) * 2 > len(items):
        return [(words_of(item), item) for item in items]
    if lead.find(r"\b(?:\d|some|any) of (?:the )?(?:following|these)\b"):
        return []
    if lead.text.endswith(":") and lead.find(r"\b(?:describe|tell|answer|share|narrate|recount)s?\b|\banswers to\b"):
        stem = f"{lead.text} " if len(lead.text) < 40 else ""
        return [(stem + words_of(item), [lead, *item]) for item in items]
    return []


def _joined(asks: list[tuple[str, list[Sentence]]]) -> list[tuple[str, list[Sentence]]]:
    """“Who are you? Why?” on one line is one prompt."""
    lines = ([*line] for _, line in groupby(asks, lambda ask: ask[1][-1].line))
    return [(" ".join(ask for ask, _ in line), [each for _, said in line for each in said]) for line in lines]


def _read_slips(reading: Reading) -> None:
    paper = r"(?:slips?|scraps?|(?:index |note ?)cards?|pieces? of paper)"
    drawn = reading.first(rf"\b(?:draw|pull|pick|take)\w* (?:an?|1) (?:random )?(?:{paper}|card|from)")
    for sentence, _ in reading.matching(rf"\bwrit\w+.*\b{paper}|{paper}.*\bwrit"):
        counts = [int(found[1]) for found in sentence.find_all(r"\b(\d) (?!on\b)")]
        pooled = reading.first(r"\b(?:hat|bowl|pile|middle|cent(?:re|er)|shuffle|mix|box|bag)\b")
        if drawn and pooled and drawn.number > sentence.number and sentence.find(r"\b(?:each|every\w*|all)\b"):
            slips = Slips(each=max([1, *counts]), ask=sentence.text, cites=numbers_of(sentence, drawn))
            slips.ours.append("One slip is drawn for each turn, and play ends with the last.")
            reading.outline.slips = slips
            return
