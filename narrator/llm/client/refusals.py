"""Telling a model's refusal, written as prose, from the start of a story."""

import re

LONGEST_HEAD = 200

_SORRY = r"(?:i'm|i am) (?:\w+ )?(?:sorry|afraid)|sorry|i (?:must )?apologi[sz]e|my apologies|unfortunately"
_APOLOGIES = rf"(?:(?:{_SORRY})\W*)*+"
_WILL_NOT = (
    r"i(?: can't| can ?not| won't| will not| must (?:\w+ly )?decline| (?:do not|don't) feel comfortable"
    r"|(?:'m| am) (?:unable|not (?:able|going|comfortable|willing)))(?: be able)?(?: to)?"
)
_SERVE = "help|assist|comply|fulfil|continu|creat|generat|produc|provid|writ|engag|participat|describ|depict|narrat"
_WORK = (
    r"request|content|role-?play\w*|scenario|prompt|narrative|assistance|instructions (?:on|for)|graphic|explicit"
    r"|(?:this|that) (?:story|scene|conversation)"
)
# A character may well say "I can't help you", so it must be the request or the writing that is turned down.
_REFUSALS = (
    rf"{_WILL_NOT} (?:help|assist|comply|continue)(?: you)? with (?:that|this)(?:\.|$)",
    rf"{_WILL_NOT} (?:(?:{_SERVE})\w* [^.!?]{{0,50}}?|this |that )\b(?:{_WORK})\b",
    rf"as an? (?:ai|(?:large )?language model)\b[^.!?]{{0,80}}{_WILL_NOT}",
)
_REFUSAL = re.compile(rf"{_APOLOGIES}(?:but )?(?:{'|'.join(_REFUSALS)})")
_FIRST_SENTENCE = re.compile(rf"{_APOLOGIES}\W*+[^.!?…。！？؟।\n]++.", re.DOTALL)


def can_be_judged(head: str) -> bool:
    """Whether enough of a reply has come to tell: its first sentence, apologies aside."""
    return len(head) >= LONGEST_HEAD or bool(_FIRST_SENTENCE.match(_plain(head)))


def is_refusal(head: str) -> bool:
    return bool(_REFUSAL.match(_plain(head)))


def _plain(head: str) -> str:
    return head[:LONGEST_HEAD].casefold().replace("’", "'")
