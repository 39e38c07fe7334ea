"""What each voice may never do. These are matters of wording, which patterns find at no cost."""

import re
from collections.abc import Sequence

from narrator.core.seats import Voice
from narrator.story.phrases import names
from narrator.voices.persons import is_english, naming
from narrator.voices.sentences import SPEECH, unquoted

_ADVERB = r"(?: (?:\w+ly|then|also|just|still|now))?"
_SPEAKS = r"(?:say|said|speak|ask|repl(?:y|ie)|answer|mutter|call|cr(?:y|ie)|yell|exclaim|declare|tell|sing|chant)"
_CRIES = r"(?:growl|roar|groan|moan|grunt|bellow|howl|scream|shout|whisper|murmur|snarl|wail|sob|laugh)"
_PERSON = (
    r"(?:\w*(?:man|men|girl|boy|child|smith|wife|lord|lady|maid|guard|keeper|master|maker)|figure|stranger|king|queen"
    r"|prince(?:ss)?|priest(?:ess)?|witch|wizard|captain|merchant|monk|nun|knight|crone|hermit|shepherd|\w{3,}(?:ist|ian))"
)
_PERCEIVES = r"(?:see|sense|perceive|hear|foresee|smell|tell|whisper|reveal|watch|know|say|speak|listen|wait|remain)"
_STAYS_STILL = rf"(?:(?:can |only )?{_PERCEIVES}|cannot|can't|(?:can|do|does|will) not|never|ha(?:s|ve) no|(?:is|am)\b)"
_LENDS_A_HAND = r"(?:tap|lift|carr(?:y|ie)|wind|reach(?:e)?|pull|push(?:e)?|grab|fetch(?:e)?|hand|haul|help|hesitate)s"
_IN_THE_FIRST_PERSON = (r"(?:^|[,;] |\b(?:as|and|but|when|while) )(?-i:I|[Mm]y)\b", "the narrator is not in the story")
_NEVER: dict[Voice, list[tuple[str, str]]] = {
    "gm": [_IN_THE_FIRST_PERSON],
    "host": [_IN_THE_FIRST_PERSON],
    "golem": [
        (rf"{SPEECH}|\b(?:I|golem){_ADVERB} (?:{_SPEAKS}|{_CRIES})s?\b|\bmy voice\b", "the golem never speaks"),
        (rf"^the (?!golem)(?:[\w-]+ ){{0,2}}{_PERSON} \w+s\b(?! of\b)", "the golem moves nobody but itself"),
    ],
    "oracle": [
        (rf"(?:^I|\bthe oracle) (?!{_STAYS_STILL})\w+", "the oracle never acts"),
        # Asked for a hand, a small model lends the oracle the body of the nearest thing.
        (rf"\bstone(?:{_ADVERB} {_LENDS_A_HAND}|'s (?:hands?|arms?|legs|eyes))\b", "the oracle never acts"),
        (r"\byou (?:die|perish|are (?:dead|killed))\b", "nobody dies"),
    ],
    "spirits": [(r"\b(?:of (?:hearts|diamonds|clubs|spades)|the card)\b", "the card is never shown")],
}


def out_of_role(sentence: str, voice: Voice, *, narrating: bool) -> str | None:
    """Someone who runs the game may still speak for themselves in a move. In Italian, "I" is "the"."""
    if voice != "golem" and not is_english(sentence):
        return None
    rules = [rule for rule in _NEVER.get(voice, []) if narrating or rule != _IN_THE_FIRST_PERSON]
    return next((why for pattern, why in rules if re.search(pattern, unquoted(sentence), re.IGNORECASE)), None)


def speaker_of(sentence: str, before: Sequence[str], cast: Sequence[str]) -> str | None:
    """Which of the cast a sentence has speak: the first that it names, or else the last one named before it."""
    told = unquoted(sentence)
    speaks = re.search(rf"{SPEECH}|\b(?:{_SPEAKS}|whisper|murmur|shout|warn|explain)s\b|\b(?:his|her) voice\b", told)
    if not speaks or (SPEECH not in told and re.search(r"\b(?:not|never|nothing|no)\b", told)):
        return None
    clause = next(each for each in re.split(r", (?:but|while|and|as) |; ", told) if speaks[0] in each)
    has_own_subject = re.search(rf"\b(?:[Aa]n?|[Tt]he) (?:\w+ ){{1,2}}(?:{_SPEAKS}|{_CRIES})s\b", clause)
    for text in (clause, *(() if has_own_subject else (told, *map(unquoted, reversed(before))))):
        for word in text.split():
            if named := next((name for name in cast if names(word, name)), None):
                return named
    return None


def gives_a_voice(sentence: str, silent: Sequence[str]) -> bool:
    who = naming([*silent, "you"])
    voiced = (
        rf"(?<!\bat )(?<!\bto ){who}{_ADVERB} "
        rf"(?:(?:{_SPEAKS}|{_CRIES})s?|(?:lets? out|gives?|emits?|utters?)(?: \S+){{1,3}} {_CRIES})\b"
        rf"|(?:{who}'s|\byour)(?: \S+){{0,2}} (?:voice|words|{_CRIES}s?)\b"
        rf"|\b{_CRIES}s?(?: \w+){{0,2}} (?:from|escapes|escaping)(?: \w+){{0,2}} (?:{who}|its (?:throat|chest))"
        rf"|^{who}[^.]*(?:\bits (?:\S+ )?voice|(?:\band|,) {_CRIES}(?:s|ing)|\bwith an?(?: \S+){{0,2}} {_CRIES})\b"
    )
    return re.search(voiced, unquoted(sentence), re.IGNORECASE) is not None
