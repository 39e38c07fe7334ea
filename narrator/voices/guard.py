"""The checks on each sentence before a player sees it. They are patterns, not judgement: quick, and never certain."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from narrator.core import Outcome
from narrator.core.seats import Voice
from narrator.voices.agency import ADVERB, DOES, SPEAKS, invention
from narrator.voices.mentions import PERSON, PLAYER, SPEECH, Mentions, unquoted
from narrator.voices.sentences import shortenings

Check = Literal["form", "secrets", "limits", "role", "outcome", "agency", "repetition"]

_SUCCEEDS = r"(?:succeeds?|successfully|pulls? it off|makes? it (?:across|through|safely)|lands? safely)"
_FAILS = r"(?:fails?|(?:is|are) unable|cannot manage|falls? short)"
_TRY = r"(?:attempt|efforts?|plan|spell|trick|gamble)"
_CONTRADICTS = {
    "success": rf"{DOES} {_FAILS}\b|{PLAYER}'s {_TRY} (?:fails|fizzles|backfires|goes (?:awry|wrong))",
    "failure": rf"{DOES} {_SUCCEEDS}\b|{PLAYER}'s {_TRY} (?:succeeds|works|pays off)",
}
_PERCEIVES = r"(?:see|sense|perceive|hear|foresee|smell|tell|whisper|reveal|watch|know|say|speak|listen|wait|remain)"
_STAYS_STILL = rf"(?:(?:can |only )?{_PERCEIVES}|cannot|can't|(?:can|do|does|will) not|never|ha(?:s|ve) no|(?:is|am)\b)"
_LENDS_A_HAND = r"(?:tap|lift|carr(?:y|ie)|wind|reach(?:e)?|pull|push(?:e)?|grab|fetch(?:e)?|hand|haul|help|hesitate)s"
_CRIES = r"(?:growl|roar|groan|moan|grunt|bellow|howl|scream|shout|whisper|murmur|snarl|wail|sob|laugh)"
_FORMS = re.compile(
    r"^(?:narrat(?:e|or|ion)|background|scene|outcome|note|gm|game master|system|user|assistant)\s*:|[{}<>]|\]\(|https?://"
    r"|\b(?:as an ai|language model|at most \d+ words)\b|^\(?\[|^\d+[.)](?: |$)",
    re.IGNORECASE,
)
_ORDER = re.compile(
    r"(?:then )?(?:stop|describe|tell|begin|end|bring in|set|show|give|close|reveal)\b \w+ \w", re.IGNORECASE
)
_SIGN_OFF = re.compile(
    r"\W*(?:(?:and|then|now),? )*(?:stop|end)(?: (?:here|there|now|(?:of )?(?:the )?(?:scene|turn|narration)))?\W*",
    re.IGNORECASE,
)
"""Told where to stop, a small model says so when it gets there."""
_MECHANICS = re.compile(
    r"\b(?:\d*d(?:4|6|8|10|12|20|100)|roll(?:s|ed)? (?:(?:a|an|the|for|\w+) )?"
    r"(?:dice|die|nat|natural|\d+|initiative|heads)"
    r"|saving throw"
    r"|the narrator|the player|skill check|hit points|critical (?:success|failure)"
    r"|(?:two|three|no) heads (?:come|show|land))\b",
    re.IGNORECASE,
)
_IN_THE_FIRST_PERSON = (r"(?:^|[,;] |\b(?:as|and|but|when|while) )(?:I|my)\b", "the narrator is not in the story")
_ROLE_LIMITS: dict[Voice, list[tuple[str, str]]] = {
    "gm": [_IN_THE_FIRST_PERSON],
    "host": [_IN_THE_FIRST_PERSON],
    "golem": [
        (rf"[\"“”{SPEECH}]|\b(?:I|golem){ADVERB} (?:{SPEAKS}|{_CRIES}s?)\b|\bmy voice\b", "the golem never speaks"),
        (rf"^the (?!golem)(?:[\w-]+ ){{0,2}}{PERSON} \w+s\b(?! of\b)", "the golem moves nobody but itself"),
    ],
    "oracle": [
        (rf"(?:^I|\bthe oracle) (?!{_STAYS_STILL})\w+", "the oracle never acts"),
        # Asked for a hand, a small model lends the oracle the body of the nearest thing.
        (rf"\bstone(?:{ADVERB} {_LENDS_A_HAND}|'s (?:hands?|arms?|legs|eyes))\b", "the oracle never acts"),
        (r"\byou (?:die|perish|are (?:dead|killed))\b", "nobody dies"),
    ],
    "spirits": [(r"\b(?:of (?:hearts|diamonds|clubs|spades)|the card)\b", "the card is never shown")],
}
_GIVEN_A_VOICE = re.compile(
    rf"{DOES} (?:(?:say|speak|ask|repl(?:y|ie)|{_CRIES})s?"
    rf"|(?:lets? out|gives?|emits?|utters?)(?: \S+){{1,3}} {_CRIES})\b"
    rf"|{PLAYER}'s(?: \S+){{0,2}} (?:voice|words|{_CRIES}s?)\b"
    rf"|\b{_CRIES}s?(?: \w+){{0,2}} (?:from|escapes|escaping)(?: \w+){{0,2}} (?:{PLAYER}|its (?:throat|chest))"
    rf"|^{PLAYER}[^.]*(?:\bits (?:\S+ )?voice|(?:\band|,) {_CRIES}(?:s|ing)|\bwith an?(?: \S+){{0,2}} {_CRIES})\b",
    re.IGNORECASE,
)
_STUTTER = re.compile(r"\b(\w+(?: \w+){0,2})(?:,? \1\b){3}", re.IGNORECASE)
_TRIPLET = re.compile(r"\b(\w+(?: \w+){1,2})(?:, \1\b){2}", re.IGNORECASE)
"""One word may be said three times for effect. A phrase said three times is a slip, and the rest of it is sound."""
_OPPOSITE = {"yes": "no", "no": "yes"}
_FILLER = frozenset("a an the of to any all no not more about with on in being please".split())  # noqa: SIM905


@dataclass(frozen=True, slots=True)
class Objection:
    check: Check
    reason: str


@dataclass(frozen=True, kw_only=True)
class Guard:
    voice: Voice = "player"
    players: Sequence[str] = ()
    """Those whose words, choices and feelings are not this speaker's to invent."""
    silent: Sequence[str] = ()
    """Those of them who have no voice."""
    given: str = ""
    """What the players and the rules have just said, which may be told back to them."""
    outcomes: Sequence[Outcome] = ()
    hidden: Sequence[str] = ()
    limits: Sequence[str] = ()
    earlier: Sequence[str] = ()
    narrating: bool = True

    def objections(self, sentence: str, said: Sequence[str] = ()) -> list[Objection]:
        """What is wrong with a sentence, given those `said` before it in the same reply."""
        sentence = sentence.replace("’", "'")
        marked = Mentions(self.players, as_you=self.narrating).marked(sentence, said)
        reasons: dict[Check, str | None] = {
            "secrets": self._leak(sentence),
            "limits": self._crossed_limit(sentence),
            "form": self._bad_form(sentence),
            "role": self._out_of_role(sentence) or self._broken_silence(sentence),
            "outcome": self._contradiction(sentence, marked),
            "agency": invention(marked, self.given) if self.players else None,
            "repetition": self._repeat(sentence, said),
        }
        return [Objection(check, reason) for check, reason in reasons.items() if reason]

    def mended(self, sentence: str, said: Sequence[str] = ()) -> str:
        """A refused sentence without the clause at fault, or nothing if the rest would not stand alone."""
        subject = " ".join(sentence.split()[:3])  # A pronoun that is left may point back to what was cut.
        rests = [_TRIPLET.sub(r"\1", sentence), *shortenings(sentence)]
        sound = (rest for rest in rests if not self.objections(rest, said))
        return next((rest for rest in sound if not self.objections(rest, [*said, subject])), "")

    def omission(self, reply: str) -> Objection | None:
        """What a finished reply has left out."""
        if not reply:
            return Objection("form", "there is no whole sentence")
        for outcome in self.outcomes:
            if outcome in _OPPOSITE and not _answers(reply, outcome):
                return Objection("outcome", f"the answer is a definite {outcome}, and this does not give it")
        return None

    def _leak(self, sentence: str) -> str | None:
        leaked = any(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", sentence, re.IGNORECASE) for words in self.hidden)
        return "it tells something hidden" if leaked else None

    def _crossed_limit(self, sentence: str) -> str | None:
        stems = set(_stems(sentence))
        subjects = [part for limit in self.limits for part in re.split(r"[,;/]| or | and ", limit)]
        crossed = any((wanted := set(_stems(subject)) - _FILLER) and wanted <= stems for subject in subjects)
        return "it crosses one of the table's limits" if crossed else None

    def _bad_form(self, sentence: str) -> str | None:
        if found := _FORMS.search(sentence):
            return f"“{found[0]}” is not story"
        if self.narrating and _ORDER.match(sentence) and sentence.rstrip(".") in self.given:
            return "it repeats its instruction"
        if self.narrating and _SIGN_OFF.fullmatch(sentence) and unquoted(sentence) == sentence:
            return "it announces its own end"
        if self.narrating and (found := _MECHANICS.search(sentence)):
            return f"“{found[0]}” is the rules' business"
        return None

    def _out_of_role(self, sentence: str) -> str | None:
        unasked = self.voice == "spirits" and self.narrating and not self.outcomes
        if unasked and re.search(r"[\"“](?:yes|no)\W*[\"”]|^(?:yes|no)[.!]", sentence, re.IGNORECASE):
            return "the card gives no yes or no"
        limits = _ROLE_LIMITS.get(self.voice, [])
        if not self.narrating:  # Someone who runs the game may still speak for themselves in a move.
            limits = [limit for limit in limits if limit != _IN_THE_FIRST_PERSON]
        return next((why for limit, why in limits if re.search(limit, unquoted(sentence), re.IGNORECASE)), None)

    def _broken_silence(self, sentence: str) -> str | None:
        voiced = self.silent and _GIVEN_A_VOICE.search(Mentions(self.silent).marked(sentence))
        return "the golem has no voice" if voiced else None

    def _contradiction(self, sentence: str, marked: str) -> str | None:
        if len(set(self.outcomes)) != 1:  # Told together, one may succeed where another fails.
            return None
        outcome = self.outcomes[0]
        if outcome in _OPPOSITE:
            return f"the answer is {outcome}" if _answers(sentence, _OPPOSITE[outcome]) else None
        found = re.search(_CONTRADICTS[outcome], marked, re.IGNORECASE)
        return f"“{found[0].split(maxsplit=1)[1]}”, but the outcome is {outcome}" if found else None

    def _repeat(self, sentence: str, said: Sequence[str]) -> str | None:
        if found := _STUTTER.search(sentence) or _TRIPLET.search(unquoted(sentence)):
            return f"it is stuck on “{found[1]}”"
        runs = _runs(sentence)
        repeated = len(runs) >= 3 and any(len(runs & _runs(text)) >= 0.6 * len(runs) for text in [*self.earlier, *said])
        if repeated:
            return "it has been said before"
        for clause in re.split(r"[,;.!?]", unquoted(sentence).casefold()) if self.narrating else ():
            phrase = clause.strip().removeprefix("and ").removeprefix("but ")
            if len(phrase.split()) >= 5 and sum(phrase in text.casefold() for text in self.earlier) >= 2:
                return f"“{phrase}” has been said twice before"
        start = " ".join(sentence.casefold().split()[:4])
        is_padding = self.narrating and said and len(runs) > 1 and unquoted(sentence) == sentence
        if is_padding and sum(start in text.casefold() for text in self.earlier) >= 2:
            return f"“{start}” has been said twice before"
        alike = sum(_opening(text) == _opening(sentence) for text in self.earlier)
        return "it opens as two replies have before" if self.narrating and runs and not said and alike >= 2 else None


def _answers(text: str, word: str) -> bool:
    """Is this word given as an answer, and not as in "no sound comes"?"""
    return re.search(rf"\b{word}\b(?! [a-z])|\bword {word}\b", text, re.IGNORECASE) is not None


def _stems(text: str) -> list[str]:
    words = re.findall(r"\w+", text.casefold())
    return [word if word in _FILLER else re.sub(r"(?<=\w{3})(?:ren|ing|ed|es|e|s)$", "", word) for word in words]


def _opening(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())[:6]


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return set(zip(words, words[1:], words[2:], words[3:], strict=False))
