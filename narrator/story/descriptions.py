"""What English wording shows of people, places and things."""

import re
from string import capwords

from narrator.story.phrases import head_of, names, stems

_BODY = "knee leg arm hand eye back hair beard face scar limp voice temper memory heart past grudge secret smile breath"
_PARTS_OF_A_PLACE = "top bottom edge side end back front middle corner door window wall floor ground table counter"
_CALLING = re.compile(
    r"(?:^|(?<=[ ,]))(?:[Aa]n?|[Tt]he) ((?:[\w'’-]+,? ){0,3}?[\w-]+)"
    r"(?=[.;:]|,? (?:and|who|with|from|of|in|on|at|\w+ing)\b|,|$)"
)
_VOICELESS = re.compile(
    r"\b(?:never (?:speaks|talks|says)|(?:cannot|can['’]t|does not|doesn['’]t|will not|won['’]t) (?:speak|talk)"
    r"|(?:has|hasn['’]t|has not|has never) (?:no (?:voice|tongue)|spoken|said a word)|mute|voiceless|vow of silence)\b",
    re.IGNORECASE,
)
_SOMEBODY = re.compile(
    r"(?:^|(?<=[.!?] ))(?!(?:He|She|They|It|The|This|That|An?|No\w*|Some\w*|Every\w*|Any\w*|Only)\b)"
    r"([A-Z][\w'’-]*(?: [A-Z][\w'’-]*){0,2})"
    r"(?=, who |(?:,[^,.]+,)? (?:lives|knows|saw|wants|hates|loves|fears|owes|works)\b| [^.!?]+\. (?:He|She)\b)",
    re.MULTILINE,
)
_SOMEWHERE = re.compile(
    r"\b(?:lives|works|waits|hides|is|are|hidden|held|kept|locked|buried) (?:at|in|under|beneath|inside|aboard) "
    r"(the(?: [\w'’-]+){1,3}?)(?= *(?:[,.;]|$)| and )",
    re.MULTILINE,
)
_A_BEING = re.compile(
    r"[A-Z]|[^\x00-\x7f]|(?:[eo]r|m[ae]n|ist|ian|ard|[ae]nt|ess|folk|thief|child|boy|girl|cook|figure|dog|cat|wolf)s?$"
)
_OF_A_BEING = re.compile(r"[\"“]|\b(?:he|she|his|her|they|their|who|says?|asks?|eyes)\b", re.IGNORECASE)
_EQUIPPED = re.compile(r"\b(?:with|carries|carrying) ((?:an?|some) [^.;]+)")
_COMES_ALONG = re.compile(r"\b(?:follow|travel|companion|accompan|sidekick|comes? (?:along|with)|go(?:es)? \w* ?with)")
_FIXTURES = "compartment door trapdoor passage tunnel room chamber entrance path trail track footprint stain mark sound"
_OUT_OF_REACH = re.compile(
    r"\b(?:dead|died|drowned|killed|murdered|late|vanished|missing|disappeared|taken|kidnapped|stolen)\b"
)


def is_part_of_a_place(phrase: str) -> bool:
    return head_of(phrase) in _PARTS_OF_A_PLACE.split()


def people_in(notes: str) -> list[str]:
    """Those whose name begins a sentence that could only be about a person."""
    return [*dict.fromkeys(name for name in _SOMEBODY.findall(notes) if not re.search(r"['’]s\b", name))]


def places_in(notes: str) -> list[str]:
    """Where somebody or something is said to be."""
    return [*dict.fromkeys(_SOMEWHERE.findall(notes))]


def things_in(description: str) -> list[str]:
    """What a hero is said to have: "a sailor with a knife and a lamp"."""
    listed = (each for found in _EQUIPPED.findall(description) for each in re.split(r",? and |, ", found))
    return [
        each for each in listed if re.fullmatch(r"(?:an?|some)(?: (?!for |who |called |named )[\w'’-]+){1,4}", each)
    ]


def comes_along(description: str) -> bool:
    return _COMES_ALONG.search(description) is not None


def is_a_being(name: str, passage: str) -> bool:
    """By what it is called, or how it is spoken of. A small model meets carts and doors too."""
    sentences = (each for each in re.split(r"(?<=[.!?]) ", passage) if names(each, name))
    return bool(_A_BEING.search(name)) or any(map(_OF_A_BEING.search, sentences))


def can_be_carried(thing: str) -> bool:
    """Not "a hidden door", nor "scratches on the wall"."""
    return stems(head_of(thing)).isdisjoint(stems(_FIXTURES)) and not re.search(r" (?:in|on|at|under|near) the ", thing)


def calling_of(description: str) -> str:
    """What a hero is, in a few words: "Retired Diver", from "Ines, a retired diver with a bad knee"."""
    found = _CALLING.search(description)
    return capwords(found[1]) if found else ""


def is_of_the_body(phrase: str) -> bool:
    """A hero "with a bad knee and a lantern" carries only the lantern."""
    return not stems(head_of(phrase)).isdisjoint(stems(_BODY))


def is_voiceless(description: str) -> bool:
    return _VOICELESS.search(description) is not None


def is_out_of_reach(description: str) -> bool:
    return _OUT_OF_REACH.search(description) is not None
