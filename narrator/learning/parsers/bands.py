"""What the results of a roll mean: “7-9: you do it, at a cost”, “heads, you fall”, “hearts are love”."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from narrator.learning.outline import Band, Consequence, Outcome, Outline
from narrator.learning.parsers.counters import changes_in
from narrator.learning.parsers.reading import has
from narrator.learning.text import Sentence

SUCCESS = (
    r"\bsucce\w+|\bhits?\b(?! points?| \d)|\bdo (?:it|that|so)\b|\bworks\b"
    r"|\bpass(?:es)?\b|\btriumph|\bmanage|pull it off"
)
FAILURE = (
    r"\bfail\w*|\bmiss(?:es)?\b|\bbotch|\bfumble|\bdisaster"
    r"|\bgo(?:es)? (?:\w+ )?(?:wrong|badly)|(?:n't|not) (?:succeed|work)"
)
PARTIAL = r"\bpartial|\bpartly|\bmixed\b|\bweak hit|\bat an? (?:\w+ )?(?:cost|price)|\bbarely\b"
_A_CATCH = r"\bbut\b|\bcomplication|\bwith an? (?:\w+ )?(?:cost|catch|twist|consequence|drawback|setback)"

_SPAN = r"(?<![\w+$.-])(?P<low>\d{1,3})(?:-(?P<high>\d{1,3})|(?P<open>\+|-(?!\w)))?s?(?![\w%]|\.\d)"
_LEADS_A_SPAN = (
    r"(?:\bon|\broll(?:s|ed|ing)?|\b(?:roll|result|total|score|sum|die)s? (?:of|is|are|was)"
    r"|\bit(?:'s| is)|\bshows?|\bshowing"
    r"|\bif|\bneeds?|\bneeding|\bcomes? (?:up|to)|\btotal(?:s|ling)?|\bbeats?|\bexceeds?|\bgets?|\bscores?|\bwith"
    r"|\blands? on|\b(?:success|failure|target(?: number)?)(?: is| =)?|\bfail(?: =)?"
    r"|\bpartial(?: =)?|\bhighest(?: die)? is):? (?:an? )?$"
)
_FOLLOWS_A_SPAN = (
    r" ?(?:$|[:=,.;)→]|- |->)| (?:is|isn't|are|works|passes|wins|means?|succeeds?|fails?|you|it"
    r"|they|the|to (?:succeed|hit|pass)|and|or"
    r"|on (?:the|a|your|any|\d*d\d+)|hits|misses|gives|counts?|earns?|success|fail"
    r"|failure|partial|in total|total|then)\b"
)
_A_FLOOR = (
    r"\b(?:needs?|needing|takes|requires|reach(?:es)?|against|vs\.?|versus|target(?: number)?(?: is)?)"
    r"(?: an?)?(?: (?:total|roll|result|difficulty|target(?: number)?|DC|TN)(?: of)?)? $"
)
_SUITS = {
    **{suit: [suit + "s"] for suit in ("heart", "diamond", "club", "spade")},
    "red": ["hearts", "diamonds"],
    "black": ["clubs", "spades"],
}
_RANKS = {"ace": (1, 1), "jack": (11, 11), "queen": (12, 12), "king": (13, 13), "face": (11, 13), "number": (2, 10)}
_SUIT = "(?:heart|diamond|club|spade)s?"
_COLOUR = r"(?:red|black)(?=$|[,:.;=)]| ?- | (?:cards?|suits?|or|and|you|means|is|it|for|succeeds|fails)\b)"
_FACES = {
    "coins": r"\b(?:heads|tails)\b",
    "card": rf"\b(?:{_SUIT}(?:(?: or| and|,| ?/) ?(?:an? )?{_SUIT})?|{_COLOUR}|aces?|jacks?|queens?|kings?"
    r"|face(?= card)|number(?=(?:ed)? card))",
}
_HITS = r" (?:success(?:es)?|hits?|heads?|dic?e succeeds?|succeeds?)\b"
_THE_REST = (
    r"\b(?:otherwise|if not|if you don't(?=,)|(?:anything|everything) "
    r"(?:else|lower|less|below|higher)|any other \w+|or else)\b"
)


@dataclass
class Clause:
    band: Band
    words: str
    sentences: list[Sentence]
    is_a_row: bool = False
    """It has a line to itself, and begins it."""


def outcome_of(words: str) -> Outcome:
    answer = r"(?:^|[\d+:=-] )(?:{})(?:[,.;!]|$| and| but)"
    good = has(SUCCESS, words) or has(answer.format("yes|is good"), words)
    bad = has(FAILURE, words) or has(answer.format("no|you don't|is bad|isn't"), words)
    if has(PARTIAL, words) and not (bad and not good):
        return "partial success"
    if bad and not (good and good.start() < bad.start()):
        return "failure"
    if good:
        return "partial success" if has(_A_CATCH, words) else "success"
    return "neither"


def consequence_of(words: str) -> Consequence | None:
    """What is plainly said to end a game, or one player's part in it."""
    alone = r"(?! (?:\d|an?|the (?!game)|your|their|all|\w+ (?:points?|tokens?))\b| the (?!game))"
    if has(rf"\b(?:wins?|won)\b{alone}|\bvictor(?:y|ious)\b(?! points?)|\bthe winner\b", words):
        return "they win"
    if has(
        r"\b(?:everyone|everybody|all(?: \w+)?|players|group|crew|party|team) (?:is |are )?(?:los[et]s?|dies?|dead)\b"
        + alone,
        words,
    ):
        return "the game is lost"
    if has(rf"\bgame is lost\b|\b(?:you|and) (?:all )?lose\b{alone}", words):
        return "the game is lost"
    if has(r"\b(?:game|story|play|session)(?: is|'s)? (?:ends|over|finishes)\b|\bends? the (?:game|story)\b", words):
        return "the game ends"
    out = (
        r"\b(?:you|they|he|she|characters?|HP|health)(?: are|'re| is)? "
        r"(?:dies?|dead|out|killed)\b(?! of (?!the (?:game|story)))"
    )
    return (
        "that player is out"
        if has(
            rf"{out}|\beliminated\b|[=:] dea(?:d|th)\b|\bout of the (?:game|story)\b"
            r"|\bleaves? the (?:game|story)|\bremove[sd] (?:the player |you |them )?from the game",
            words,
        )
        else None
    )


def clauses_in(scope: list[Sentence], source: str, *, counting: bool = False) -> list[Clause]:
    """With `counting`, results are numbers of hits."""
    clauses: list[Clause] = []
    for at, sentence in enumerate(scope):
        text, begins_line = sentence.plain, not at or scope[at - 1].line != sentence.line
        marks = [*_marks(text, source, counting, begins_line)]
        if (clauses and (rest := has(_THE_REST, text)) and (marks or clauses[-1].sentences[-1] is scope[at - 1])) or (
            marks and (rest := has(_THE_REST, text)) and rest.start() > marks[0][2]
        ):
            marks.append((Band(), rest.start(), rest.end()))
        marks.sort(key=lambda mark: mark[1])
        if not marks and clauses and not begins_line and _goes_on(clauses[-1], scope[at - 1], sentence):
            clauses[-1].words += f" {text}"
            clauses[-1].sentences.append(sentence)
        cuts = [0, *(_cut(text, one[2], other[1]) for one, other in pairwise(marks)), len(text)]
        for (band, start, _), (left, right) in zip(marks, pairwise(cuts), strict=False):
            if not left and (rolling := [*re.finditer(r"\d*d\d+|\bdice\b|\bcoin\b", text[:start])]):
                left = max(rolling[-1].end(), *(each.end() for each in re.finditer(r"^|[,:] | and ", text[:start])))
                left = rolling[-1].end() if outcome_of(text[rolling[-1].end() : left]) != "neither" else left
            is_a_row = begins_line and len(marks) == 1 and start < 12
            if source == "dice" or not re.fullmatch(r"[\w ]+ ?[-:=] ?\d+\.?", text):  # That is only a card's value.
                clauses.append(Clause(band, text[left:right].strip(" ,;"), [sentence], is_a_row))
    return clauses


def _goes_on(clause: Clause, last: Sentence, sentence: Sentence) -> bool:
    if clause.sentences[-1] is not last or sentence.find(
        r"^\W*(?:if|when|whenever|after|at|each|every|on|once|the game|first)\b|\bdic?e\b|\broll"
    ):
        return False
    return clause.is_a_row or bool(
        sentence.find(r"^(?:then |also |you )?(?:lose|gain|take|mark|add|remove|describe)\b")
    )


def _cut(text: str, start: int, end: int) -> int:
    """Where one result's words give way to the next one's."""
    for joint in (r";", r",(?! ?$)|, $", r" (?:and|but|while|or) "):
        if found := [*re.finditer(joint, text[start:end])]:
            return start + found[-1].start()
    return end


def _marks(text: str, source: str, counting: bool, begins_line: bool) -> Iterator[tuple[Band, int, int]]:
    if counting:
        for found in re.finditer(rf"\b(?:no|0){_HITS}|\bnone\b", text, re.IGNORECASE):
            yield Band(low=0, high=0), *found.span()
    elif source == "dice":
        for found in re.finditer(
            r"\b(?:odds?|evens?)\b(?=[,:]| ?[-=]| (?:numbers?|rolls?|results?|is|are|means?|you)\b)",
            text,
            re.IGNORECASE,
        ):
            yield Band(suits=[found[0].lower().removesuffix("s")]), *found.span()
    else:
        for found in re.finditer(_FACES[source], text, re.IGNORECASE):
            if not has(r"(?:\d|\bof|\bthe|\byour|\bremove) $", text[: found.start()]):
                yield _face(found[0].casefold()), *found.span()
    for found in re.finditer(_SPAN, text) if counting or source != "coins" else ():
        before, after = text[: found.start()], text[found.end() :]
        opens = has(r"(?:^|[,;:.]| and| but| while) ?(?:an? )?$", before)
        if counting and has(f"^{_HITS}", after):
            fits = found[0] != "0" and not has(r"\b(?:after|at|to|reach(?:es)?|collects?|as|before|is) $", before)
        elif found["open"] and has(r"d\d+ ?(?:\+ ?\w+ ?)?$", before) and not after.strip(". "):
            fits = True  # “d20 + stat >= 12”.
        elif not counting and has(_A_FLOOR, before) and not has(r"reach(?:es)? $|takes $", before):
            fits = bool(has(f"^(?:{_FOLLOWS_A_SPAN})", after))
        elif (
            (found["open"] or found["high"]) and has(f"^(?:{_FOLLOWS_A_SPAN})", after) and outcome_of(text) != "neither"
        ):
            fits = not has(r"\b(?:at|ha(?:s|ve)|gains?|loses?|reach(?:es)?) $", before)
        elif has(_LEADS_A_SPAN, before) and not counting:
            fits = bool(
                has(f"^(?:{_FOLLOWS_A_SPAN})", after) or (has(r"\bon (?:an? )?$", before) and found[0][-1] != "s")
            )
            fits = (fits and not has(r"\b(?:gets?|with|scores?|start\w* on) $", before)) or bool(
                fits and (found["open"] or found["high"])
            )
        else:
            starts_a_row = begins_line and not before and has(r"^ [A-Z]", after) and after[1].isupper()
            fits = bool(opens and (starts_a_row or has(f"^(?:{_FOLLOWS_A_SPAN})", after)) and after.strip(".) "))
        if fits and not has(r"\b(?:natural|max\w*|min\w*) $", before):
            low = int(found["low"]) if found["low"] != "00" else 100
            high = int(found["high"]) or 100 if found["high"] else low
            at_least = found["open"] == "+" or (not found["high"] and not found["open"] and has(_A_FLOOR, before))
            if low <= min(high, 1000):
                yield (
                    Band(low=None if found["open"] == "-" else low, high=None if at_least else high),
                    *found.span(),
                )


def _face(word: str) -> Band:
    if word in ("heads", "tails"):
        return Band(low=word == "heads", high=word == "heads")
    if suits := [suit for name, suits in _SUITS.items() if name in word for suit in suits]:
        return Band(suits=suits)
    low, high = _RANKS[word.removesuffix("s")]
    return Band(low=low, high=high)


def filled(clause: Clause, outline: Outline) -> Band:
    """The band, with all that its words say."""
    words = clause.words
    whole = " ".join(each.text for each in clause.sentences)
    meaning = (
        re.sub(r"^(?:[\d\s,+–-]+|[^:=]{1,20})[:=] *|^[♥♦♣♠]\W*|^[\d,+–-]+ +(?:[-–—] )?(?=[A-Z])", "", whole)
        if clause.is_a_row
        else words
    )
    conditional = len(re.findall(r"\b(?:if|unless|when)\b", words, re.IGNORECASE)) > bool(
        has(r"^\W*(?:and |but )?(?:if|when)\b", words)
    )
    changes = [change for change, certain in changes_in(outline, words) if certain and not conditional]
    ends = None if conditional else consequence_of(words)
    ends = ends if ends in ("that player is out", "the game ends") or has(r"\bthe game\b", words) else None
    update = {"outcome": outcome_of(words), "meaning": meaning[:300], "changes": changes, "ends": ends}
    return clause.band.model_copy(update=update)


def of_hits(band: Band) -> Band:
    """In “with no successes, you are seen”, the word is only what is counted."""
    outcome = outcome_of(re.sub(rf"\w+\+?{_HITS}|none of \w+ dice succeed", "", band.meaning, flags=re.IGNORECASE))
    if not band.is_the_rest and (band.high == 0 or outcome == "neither"):
        outcome = "failure" if band.high == 0 else "success"
    return band.model_copy(update={"outcome": outcome})
