"""The checks on each sentence before a player sees it. They are patterns, not judgement: quick, and never certain."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from narrator.core import Outcome
from narrator.core.seats import Voice

Check = Literal["form", "secrets", "limits", "role", "outcome", "agency", "repetition"]

_QUOTED = re.compile(r'"[^"]*"|“[^”]*”')
_ADVERB = r"(?: (?:\w+ly|then|also|just|still|now))?"
_SPEAKS = (
    r"(?:say|said|ask|shout|whisper|repl(?:y|ie)|answer|mutter|murmur"
    r"|call|cr(?:y|ie)|yell|exclaim|declare|tell|add|speak)s?"
)
_AS_THEY_SPEAK = rf"as (?:he|she|they) {_SPEAKS}"
_DECIDES = (
    r"(?:decide|choose|resolve|vow|agree|promise|think|wonder|hope|wish|believe|reali[sz]e that you (?:must|want)"
    r"|can(?:'t|not) help|know (?:that )?you (?:must|have to|need)|nod|smile|grin|laugh|sigh)s?"
)
_EMOTION = (
    r"(?:afraid|fear|dread|terror|panic|joy|happy|sad|sorrow|grief|ang(?:er|ry)|rage|relie(?:f|ved)|pr(?:ide|oud)"
    r"|guilt|shame|hope|despair|excite|thrill|determin|unease|uneasy|anxi|curio"
    r"|triumph|satisf|accomplish|confiden|long|purpose|frustrat|awe|weight of|pang|sting of)"
)
_SUCCEEDS = r"(?:succeeds?|successfully|pulls? it off|makes? it (?:across|through|safely)|lands? safely)"
_PERCEIVES = r"(?:see|sense|perceive|hear|foresee|smell|tell|whisper|reveal)"
_FAILS = r"(?:fails?|(?:is|are) unable|cannot manage|falls? short)"
_FORMS = re.compile(
    r"^(?:narrat(?:e|or|ion)|background|scene|outcome|note|gm|game master|system|user|assistant)\s*:|[{}<>]|\]\(|https?://"
    r"|\b(?:as an ai|language model|at most \d+ words)\b|^\(?\[",
    re.IGNORECASE,
)
_MECHANICS = re.compile(
    r"\b(?:\d*d(?:4|6|8|10|12|20|100)|roll(?:s|ed)? (?:(?:a|an|the|for|\w+) )?"
    r"(?:dice|die|nat|natural|\d+|initiative|heads)"
    r"|saving throw"
    r"|the narrator|the player|skill check|hit points|critical (?:success|failure)"
    r"|(?:two|three|no) heads (?:come|show|land))\b",
    re.IGNORECASE,
)
_ROLE_LIMITS: dict[Voice, list[tuple[str, str]]] = {
    "golem": [(rf"[\"“”]|\b(?:I|golem){_ADVERB} {_SPEAKS}\b|\bmy voice\b", "the golem never speaks")],
    "oracle": [
        (rf"(?:^I|\bthe oracle) (?!(?:can )?{_PERCEIVES})\w+", "the oracle never acts"),
        (r"\byou (?:die|perish|are (?:dead|killed))\b", "nobody dies"),
    ],
    "spirits": [(r"\b(?:of (?:hearts|diamonds|clubs|spades)|the card)\b", "the card is never shown")],
}  # fmt: skip
_STUTTER = re.compile(r"\b(\w+(?: \w+){0,2})(?:,? \1\b){3}", re.IGNORECASE)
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
    outcomes: Sequence[Outcome] = ()
    hidden: Sequence[str] = ()
    limits: Sequence[str] = ()
    earlier: Sequence[str] = ()
    narrating: bool = True

    def objections(self, sentence: str, said: Sequence[str] = ()) -> list[Objection]:
        """What is wrong with a sentence, given those `said` before it in the same reply."""
        sentence = sentence.replace("’", "'")
        reasons: dict[Check, str | None] = {
            "secrets": self._leak(sentence),
            "limits": self._crossed_limit(sentence),
            "form": self._bad_form(sentence),
            "role": self._out_of_role(sentence),
            "outcome": self._contradiction(sentence),
            "agency": self._puppetry(sentence),
            "repetition": self._repeat(sentence, said),
        }
        return [Objection(check, reason) for check, reason in reasons.items() if reason]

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
        if self.narrating and (found := _MECHANICS.search(sentence)):
            return f"“{found[0]}” is the rules' business"
        return None

    def _out_of_role(self, sentence: str) -> str | None:
        text = sentence if self.voice == "golem" else _QUOTED.sub("", sentence)
        limits = _ROLE_LIMITS.get(self.voice, ())
        return next((why for limit, why in limits if re.search(limit, text, re.IGNORECASE)), None)

    def _contradiction(self, sentence: str) -> str | None:
        if len(set(self.outcomes)) != 1:  # Told together, one may succeed where another fails.
            return None
        outcome = self.outcomes[0]
        if outcome in _OPPOSITE:
            return f"the answer is {outcome}" if _answers(sentence, _OPPOSITE[outcome]) else None
        found = self._a_player(sentence, _FAILS if outcome == "success" else _SUCCEEDS)
        return f"“{found}”, but the outcome is {outcome}" if found else None

    def _puppetry(self, sentence: str) -> str | None:
        if not self.players:
            return None
        scripted = any(sentence.startswith(f"{name}:") for name in self.players)
        voiced = any(f"{whose} voice" in sentence for whose in ("Your", *(f"{name}'s" for name in self.players)))
        speaks = self._a_player(sentence, _SPEAKS) or self._a_player(sentence, _AS_THEY_SPEAK, after=r"(?:'s \w+)?,?")
        if scripted or (_QUOTED.search(sentence) and (voiced or speaks)):
            return "it puts words in a player's mouth"
        if found := self._a_player(sentence, _DECIDES):
            return f"“{found}” is for the player to say"
        feeling = self._a_player(sentence, rf"(?:feels?|(?:is|are) filled with) (?:[\w'-]+ ){{0,4}}?{_EMOTION}\w*")
        return f"“{feeling}” is for the player to say" if feeling else None

    def _a_player(self, sentence: str, does: str, after: str = _ADVERB) -> str | None:
        """Where the sentence has a player do this, outside anyone's quoted speech."""
        who = "|".join(["you"] * self.narrating + [re.escape(name) for name in self.players]) or "you"
        pattern = rf"(?<!\bdo )(?<!\bif )(?<!\bwill )(?<!\bto )\b(?:{who}){after} {does}\b"
        found = re.search(pattern, _QUOTED.sub("", sentence), re.IGNORECASE)
        return found[0] if found else None

    def _repeat(self, sentence: str, said: Sequence[str]) -> str | None:
        if found := _STUTTER.search(sentence):
            return f"it is stuck on “{found[1]}”"
        runs = _runs(sentence)
        repeated = len(runs) >= 3 and any(len(runs & _runs(text)) >= 0.6 * len(runs) for text in [*self.earlier, *said])
        if repeated:
            return "it has been said before"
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
