"""Finding where a sentence means a player, by name, as "you", or as a "he" or "she" that points back to one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

PLAYER = "§"
"""Stands for any player in a marked sentence, so that one pattern serves every way of naming them."""
SPEECH = "¶"
"""Stands for anything in quotation marks."""

_QUOTED = re.compile(r"\"[^\"]*\"|“[^”]*”|(?<!\w)['‘]\w.*?[,.!?]'(?!\w)")
PERSON = (
    r"(?:\w*(?:man|men|girl|boy|child|smith|wife|lord|lady|maid|guard|keeper|master)|figure|thief|guide|king|queen"
    r"|prince(?:ss)?|priest(?:ess)?|witch|wizard|ghost|spirit|captain|merchant|clerk|cook|chef|nurse|monk|nun|knight"
    r"|friend|rival|foe|enemy|opponent|companion|servant|agent|student|host|judge|pilot|spy|villain|kid|baby|son|aunt"
    r"|uncle|cousin|widow|bride|crone|hermit|sheriff|sergeant|constable|chief|boss|giant|demon|god(?:dess)?|shepherd"
    r"|pedlar|beggar|cat|dog|wolf|beast|creature|\w{3,}(?:er|or|ist|ian))"
)
_THING_LIKE_A_PERSON = re.compile(
    r"(?:water|river|floor|corner|paper|letter|laughter|whisper|answer|power|tower|ladder|chamber|mirror|corridor"
    r"|thunder|weather|winter|summer|finger|shoulder|dagger|hammer|lever|order|danger|anger|wonder|hunger|matter"
    r"|colou?r|horror|terror|tremor|shiver|shimmer|flicker|glimmer|chatter|clatter|center|counter|boulder|other"
    r"|leather|feather|silver|copper|bitter|flower|number|timber|cover|wrist|twist|door|motor|armor|\w*(?:ever|ther))"
)
_KIN = frozenset({"mother", "father", "brother", "grandmother", "grandfather"})
_NOT_A_NAME = (
    r"(?:The|A|An|As|But|And|Then|Yet|With|In|On|At|It|Its|They|Their|This|That|There|When|While|For|From|Now|Still"
    r"|He|She|His|Her|You|Your|Just|After|Before|Despite|\w+ly|\w+ing)\b"
)
_CLAUSE_START = re.compile(r"(?:^|[,;:—–¶]|\b(?:and|but|then|yet|(?P<lesser>as|while|when|until)))\s*$", re.IGNORECASE)
_AFTER_AN_OBJECT = re.compile(r"\s*(?:$|[^\w\s]|(?:to|with|in|on|a|an|the|and|as|like|from|of|up|down|away)\b)")


def unquoted(sentence: str) -> str:
    return _QUOTED.sub(SPEECH, sentence)


@dataclass(frozen=True, slots=True)
class Mentions:
    names: Sequence[str]
    as_you: bool = True

    def marked(self, sentence: str, before: Sequence[str] = ()) -> str:
        """The sentence with `PLAYER` for each mention of one, and `SPEECH` for each quotation."""
        # A pronoun is taken for whoever was last the subject of a clause, which is right far more often than not.
        subject_is_player = False
        for text in [*before[-3:], sentence]:
            text, subject_is_player = self._mark(unquoted(text.replace("’", "'")), subject_is_player)
        unattributed = text == SPEECH and len(sentence.split()) > 2
        return f"{PLAYER}: {SPEECH}" if unattributed and subject_is_player else text

    def _mark(self, text: str, subject_is_player: bool) -> tuple[str, bool]:
        anyone_yet = False

        def replace(found: re.Match[str]) -> str:
            nonlocal subject_is_player, anyone_yet
            word, kind = found[0].lower(), found.lastgroup
            opener = _CLAUSE_START.search(text[: found.start()])
            in_passing = opener and opener["lesser"] and text.startswith("'s", found.end())
            leads = not anyone_yet or bool(opener and not in_passing)
            if kind == "you":
                subject_is_player &= not leads  # Whoever is "you" is not also "she".
                return {"your": f"{PLAYER}'s", "you're": f"{PLAYER} are"}.get(word, PLAYER)
            if kind == "pronoun":
                anyone_yet = True
                owns = word == "his" or (word == "her" and not _AFTER_AN_OBJECT.match(text, found.end()))
                return found[0] if not subject_is_player else f"{PLAYER}'s" if owns else PLAYER
            noun = word.split()[-1]
            if kind == "other" and noun not in _KIN and _THING_LIKE_A_PERSON.fullmatch(noun):
                return found[0]
            if leads:
                subject_is_player = kind == "player"
            anyone_yet = True
            return PLAYER if kind == "player" else found[0]

        return self._anyone().sub(replace, text), subject_is_player

    def _anyone(self) -> re.Pattern[str]:
        # A name keeps its capital, so that Hope and Will are not found in "hope" and "will".
        spellings = {each for name in self.names for each in (name, name[:1].upper() + name[1:])}
        names = "|".join(
            f"(?i:{re.escape(name)})" if name.lower().startswith("the ") else re.escape(name)
            for name in sorted(spellings, key=len, reverse=True)
        )
        kinds = {
            "player": names,
            "you": r"[Yy]ou(?:'re|r)?" if self.as_you else "",
            "pronoun": r"(?i:he|she|him|his|her)",
            "other": rf"(?i:the|an?) (?:[a-z-]+,? ){{0,2}}?{PERSON}|(?!{_NOT_A_NAME})[A-Z][a-z]+",
        }
        either = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items() if pattern)
        return re.compile(rf"(?<!\w)(?:{either})(?!\w)")
