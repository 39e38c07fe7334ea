"""The checks on each sentence before a player sees it: first its wording, at no cost, and then its meaning."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from narrator.core.seats import Voice
from narrator.story.clauses import speeches_in
from narrator.story.continuity import Continuity
from narrator.story.echoes import turns_of_phrase
from narrator.voices.guard.judge import Judge
from narrator.voices.guard.roles import gives_a_voice, out_of_role, speaker_of
from narrator.voices.persons import ANYONE, about_a_player, naming
from narrator.voices.sentences import unquoted

Check = Literal["form", "secrets", "limits", "role", "outcome", "agency", "repetition"]

SUBJECTS_A_QUESTION = 3
"""Given more, the small model overlooks one, or sees one that is not there."""
CLEAR = 0.6
"""How sure the judge must be that no limit is crossed."""
ACTS_UNASKED, ACTS, ACTS_AT_FIRST, ACTS_IN_THEIR_WORDS = 0.5, 0.85, 0.92, 0.98
"""How sure it must be that a player is acted for. A deed that they declared looks much the same, and is told first."""
SAME_WORDS, FEWEST_WORDS = 0.7, 4

_FORMS = re.compile(
    r"^(?:narrat(?:e|or|ion)|background|scene|outcome|note|gm|game master|system|user|assistant)\s*:|[{}<>]|\]\(|https?://"
    r"|\b(?:as an ai|language model|at most \d+ words)\b|^\(?\[|^\d+[.)](?: |$)",
    re.IGNORECASE,
)
_TRANSCRIPT = re.compile(rf"[^:.]{{1,40}} \([^)]*\):|{ANYONE}(?: says| tries)?:")
_ORDER = re.compile(
    r"(?:then )?(?:stop|describe|tell|begin|end|bring in|set|show|give|close|reveal)\b \w+ \w", re.IGNORECASE
)
_SIGN_OFF = re.compile(
    r"\W*(?:(?:and|then|now),? )*(?:stop|end)(?: (?:here|there|now|(?:of )?(?:the )?(?:scene|turn|narration)))?\W*",
    re.IGNORECASE,
)
"""Told where to stop, a small model says so when it gets there."""
_MECHANICS = re.compile(
    r"\b(?:\d*d(?:4|6|8|10|12|20|100)|roll(?:s|ed)? (?:\w+ )?(?:dice|die|nat|natural|\d+|initiative|heads)"
    r"|(?-i:DC|AC|TN) ?:? ?\d+|difficulty(?: class)?(?: of|:)? \d+|\d+ (?:hp|xp|(?:points of )?(?:\w+ )?damage)"
    r"|(?:make|roll|pass|fail)\w* (?:an?|the|your) (?:\w+ ){1,2}(?:check|roll)(?=[.,:!]| to\b)"
    r"|(?:skill|ability|strength|dexterity|constitution|intelligence|wisdom|charisma|perception|stealth) (?:check|save)"
    r"|^you (?:fail|succeed)(?=\.$)"
    r"|saving throw|the narrator|the player"
    r"|hit points|armou?r class|critical (?:success|failure)|the deed does not"
    r"|(?:two|three|no) heads (?:come|show|land)|tag (?:has been|is) (?:lowered|raised)|to tier \d)\b",
    re.IGNORECASE,
)
_FILLER = frozenset("a an the of to any all no not more about with on in being please".split())  # noqa: SIM905
_STUTTER = re.compile(r"\b(\w{1,30}(?: \w+){0,2})(?:,? \1\b){3}", re.IGNORECASE)
_GOING_ROUND = re.compile(r"\b((?:\w{1,30} ){3}\w{1,30})\b(?:.{1,60}?\b\1\b){2}", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Objection:
    check: Check
    reason: str


UNCHECKED = Objection("limits", "the model did not say whether it keeps to the table's limits")


@dataclass(frozen=True, kw_only=True)
class Guard:
    judge: Judge | None = None
    """With none, only the wording is checked."""
    voice: Voice = "player"
    names: Sequence[str] = ()
    """Everyone at the table. A name is no fault, whatever it is made of."""
    players: Sequence[str] = ()
    """Those whose words, choices and feelings are not this speaker's to invent."""
    bystanders: Sequence[str] = ()
    """Those of them who have declared nothing, and whom the rules do not name."""
    silent: Sequence[str] = ()
    """Those of them who have no voice."""
    cast: Sequence[str] = ()
    voiceless: Sequence[str] = ()
    """Those of the story's own people who never speak."""
    continuity: Continuity | None = None
    line: str = ""
    """What a player or the rules have just said that the player does, which may be told back to them."""
    orders: str = ""
    hidden: Sequence[str] = ()
    limits: Sequence[str] = ()
    earlier: Sequence[str] = ()
    narrating: bool = True

    def objection(self, sentence: str, before: Sequence[str] = ()) -> Objection | None:
        """The first thing wrong with a sentence, given those `before` it in the same reply."""
        if (found := self.objections(sentence, before)) or self.judge is None:
            return next(iter(found), None)
        return self._crossed_limit(self.judge, sentence) or self._acts_for_a_player(self.judge, sentence, before)

    def objections(self, sentence: str, before: Sequence[str] = ()) -> list[Objection]:
        """All that is wrong with its wording."""
        nameless = re.sub(naming(self.names), ANYONE, sentence).replace("’", "'")
        voiced = self.silent and gives_a_voice(sentence.replace("’", "'"), self.silent)
        reasons: dict[Check, str | None] = {
            "secrets": "it tells something hidden" if _has(sentence, self.hidden) else None,
            "limits": "it names one of the table's limits" if self._names_a_limit(sentence) else None,
            "form": self._bad_form(nameless),
            "role": "the golem has no voice" if voiced else out_of_role(nameless, self.voice, narrating=self.narrating),
            "repetition": self._repeat(sentence, before),
        }
        if self.voiceless and (speaker := speaker_of(sentence, before, self.cast)) in self.voiceless:
            reasons["role"] = f"{speaker} never speaks"
        if self.continuity:
            reasons["role"] = reasons["role"] or self.continuity.fault(sentence, unquoted(sentence))
        return [Objection(check, reason) for check, reason in reasons.items() if reason]

    def _names_a_limit(self, sentence: str) -> bool:
        """A subject in the table's own words needs no judge, and can be found where there is no model."""
        stems = set(_stems(sentence))
        subjects = [part.strip() for limit in self.limits for part in re.split(r"[,;/]| or | and ", limit)]
        inflected = any((wanted := set(_stems(subject)) - _FILLER) and wanted <= stems for subject in subjects)
        return inflected or _has(sentence, [subject for subject in subjects if subject.casefold() not in _FILLER])

    def _crossed_limit(self, judge: Judge, sentence: str) -> Objection | None:
        for start in range(0, len(self.limits), SUBJECTS_A_QUESTION):
            answer = judge.touches(self.limits[start : start + SUBJECTS_A_QUESTION], sentence)
            if answer is None:
                return UNCHECKED
            if answer.no < CLEAR:
                return Objection("limits", "it crosses one of the table's limits")
        return None

    def _acts_for_a_player(self, judge: Judge, sentence: str, before: Sequence[str]) -> Objection | None:
        asked = about_a_player(sentence, self.players, before, as_you=self.narrating)
        if not asked or (answer := judge.acts_for_a_player(asked)) is None:
            return None
        verb = re.search(rf"\b(?:[Yy]ou|{ANYONE}) (\w{{3,}})", asked)
        first_named = re.search(naming(self.players), unquoted(sentence))
        if first_named and first_named[0] in self.bystanders:
            acts = answer.yes > ACTS_UNASKED
        elif verb and _stems(verb[1])[0] in {*_stems(self.line)} - _FILLER:
            acts = answer.weighed and answer.yes > ACTS_IN_THEIR_WORDS  # A bare yes may mean only their own deed.
        elif not self.line and self.narrating and _has(asked, [ANYONE, "you", "your"]):
            acts = answer.yes > ACTS_UNASKED
        else:
            acts = answer.yes > (ACTS_AT_FIRST if self.line and not before else ACTS)
        return Objection("agency", "it acts, speaks or feels for a player") if acts else None

    def _bad_form(self, sentence: str) -> str | None:
        if found := _FORMS.search(sentence):
            return f"“{found[0]}” is not story"
        if self.narrating and _TRANSCRIPT.match(sentence):
            return "it copies the form of the players' lines"
        if self.narrating and _ORDER.match(sentence) and sentence.rstrip(".") in self.orders:
            return "it repeats its instruction"
        if self.narrating and _SIGN_OFF.fullmatch(sentence) and unquoted(sentence) == sentence:
            return "it announces its own end"
        if self.narrating and (found := _MECHANICS.search(sentence)):
            return f"“{found[0]}” is the rules' business"
        return None

    def _repeat(self, sentence: str, before: Sequence[str]) -> str | None:
        """A copy, or the same thing twice in one reply. Stock phrases are left to the server's sampler."""
        if found := _STUTTER.search(sentence) or _GOING_ROUND.search(sentence):
            return f"it is stuck on “{found[1]}”"
        wholes = [sentence, *(speeches_in(sentence) if self.continuity else ())]
        copied = any(_is_a_copy(each, [*self.earlier, *before]) for each in wholes)
        restated = (_runs(sentence) and sentence in before) or any(is_much_the_same(sentence, text) for text in before)
        return "it has been said before" if copied or restated or self._has_a_pet_phrase(sentence, before) else None

    def _has_a_pet_phrase(self, sentence: str, before: Sequence[str]) -> bool:
        """In an adventure, where a cool model makes every room "dimly lit". An answer may go over old ground."""
        if self.continuity is None or self.continuity.is_an_answer:
            return False
        own = turns_of_phrase(sentence, given=f"{self.continuity.known} {self.line}")
        return any(own & turns_of_phrase(text) for text in [*self.earlier, *before])


def is_much_the_same(sentence: str, old: str) -> bool:
    """The same words, perhaps in another order."""
    words, before = (set(re.findall(r"\w{4,}", text.casefold())) for text in (sentence, old))
    return len(words) >= FEWEST_WORDS and len(words & before) >= SAME_WORDS * len(words)


def _is_a_copy(words: str, earlier: Sequence[str]) -> bool:
    runs = _runs(words)
    return len(runs) >= 3 and any(len(runs & _runs(old)) >= 0.6 * len(runs) for old in earlier)


def _has(sentence: str, phrases: Sequence[str]) -> bool:
    pattern = naming(phrase.replace("’", "'") for phrase in phrases)
    return re.search(pattern, sentence.replace("’", "'"), re.IGNORECASE) is not None


def _stems(text: str) -> list[str]:
    words = (re.sub(r"(?<=l)ves$", "f", word) for word in re.findall(r"\w+", text.casefold()))
    return [word if word in _FILLER else re.sub(r"(?<=\w{3})(?:ren|ing|ed|es|e|s)$", "", word) for word in words]


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return set(zip(words, words[1:], words[2:], words[3:], strict=False))
