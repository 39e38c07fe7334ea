"""What English wording shows of people, places and things."""

import re

from narrator.story.phrases import head_of, stems

_PARTS_OF_A_PLACE = "top bottom edge side end back front middle corner door window wall floor ground table counter"
_NOOKS = (
    "compartment drawer box chest crate panel safe entrance exit spot place hideout bookcase bookshelf shelf cupboard "
    "cabinet wardrobe desk bed locker"
)
_VOICELESS = re.compile(
    r"\b(?:never (?:speaks|talks|says)|(?:cannot|can['’]t|does not|doesn['’]t|will not|won['’]t) (?:speak|talk)"
    r"|(?:has|hasn['’]t|has not|has never) (?:no (?:voice|tongue)|spoken|said a word)|mute|voiceless|vow of silence)\b",
    re.IGNORECASE,
)
_SOMEBODY = re.compile(
    r"(?:^|(?<=[.!?] ))(?!(?:He|She|They|It|The|This|That|An?|No\w*|Some\w*|Every\w*|Any\w*|Only)\b)"
    r"([A-Z][\w'’-]*(?: [A-Z][\w'’-]*){0,2})"
    r"(?=, who |, the |(?:,[^,.]+,)? (?:lives|knows|saw|wants|hates|loves|fears|owes|works)\b"
    r"| [^.!?]+\. (?:He|She)\b)",
    re.MULTILINE,
)
_SET_OFF = re.compile(r"(?<=[a-z], )([A-Z]\w+\.?(?: [A-Z]\w+)?)(?=, [a-z])")
_BY_TRADE = re.compile(
    r"\b(?!(?:After|Under|Over|Near|Only)\b)([A-Z]\w{2,}) the (?:\w+ )?\w*(?:er|or|ist|ic|smith|man|wife|cook)\b"
)
_SOMEWHERE = re.compile(
    r"\b(?:lives|works|waits|hides|is|are|hidden|held|kept|locked|buried) (?:up |down |out )?"
    r"(?:at|in|on|under|beneath|inside|aboard) "
    r"(the(?: [\w'’-]+){1,3}?)(?= *(?:[,.;]|$)| and )",
    re.MULTILINE,
)
_DESERTED = re.compile(
    r"\b(?:alone|only (?:ones?|person|survivors?) (?:awake|alive|left|aboard|on)|last survivors?|nobody else"
    r"|no one else|marooned|stranded|shipwrecked|deserted|uninhabited|derelict)\b"
)
_COMES_ALONG = re.compile(r"\b(?:follow|travel|companion|accompan|sidekick|comes? (?:along|with)|go(?:es)? \w* ?with)")
_FIXTURES = (
    "compartment door trapdoor passage tunnel room chamber entrance path trail track footprint stain mark sound shelf "
    "bookcase window wall smell"
)
_OUT_OF_REACH = re.compile(
    r"\b(?:dead|died|drowned|killed|murdered|late|vanished|missing|disappeared|taken|kidnapped|stolen)\b"
)


def is_part_of_a_place(phrase: str) -> bool:
    return head_of(phrase) in _PARTS_OF_A_PLACE.split()


def is_somewhere(phrase: str) -> bool:
    """A scene could be set there, as it could not in "a hidden compartment"."""
    return not is_part_of_a_place(phrase) and stems(head_of(phrase)).isdisjoint(stems(_NOOKS))


def people_in(notes: str) -> list[str]:
    """Those whose name begins a sentence that could only be about a person."""
    found = [*_SOMEBODY.findall(notes), *_BY_TRADE.findall(notes), *_SET_OFF.findall(notes)]
    return [*dict.fromkeys(name for name in found if not re.search(r"['’]s\b", name))]


def may_be_about_someone(sentence: str) -> bool:
    """Unlike "Gulls nest on the mole", it has a name in it."""
    return re.search(r"^(?!The |An? )[A-Z]\w+(?:['’]s|,| \w+s\b| \w+ed\b)|. [A-Z]\w", sentence) is not None


def whereabouts_of(name: str, notes: str) -> str:
    """The last place in a sentence that says where this is: "Biscuit is in a cage on deck 9"."""
    said = rf"\b{re.escape(head_of(name))} (?:is|are|lies) (?:\w+ )?(?=at |in |on |under |aboard )[^.,;]*?"
    found = re.search(rf"{said}\b(?:at|in|on|under|aboard) ((?:(?!at |in |on )[\w'’-]+ ?){{1,5}})(?=[.,;]|$)", notes)
    return found[1] if name and found else ""


def places_in(notes: str) -> list[str]:
    """Where somebody or something is said to be."""
    numbered = re.findall(
        r"\b(?:in|on|at) ((?:room|deck|floor|level|cell|cabin|bay|pod|ward) \d+)\b", notes, re.IGNORECASE
    )
    return [*dict.fromkeys([*_SOMEWHERE.findall(notes), *numbered])]


def is_deserted(premise: str) -> bool:
    """Nobody new could turn up."""
    return _DESERTED.search(premise) is not None


def is_somewhere_else(description: str) -> bool:
    """The notes tie them to a place."""
    return re.search(r"\b(?:lives|asleep|locked|held|hides|hiding|trapped|far away)\b", description) is not None


def comes_along(description: str) -> bool:
    return _COMES_ALONG.search(description) is not None


def can_be_carried(thing: str) -> bool:
    """Not "a hidden door", nor "scratches on the wall"."""
    return stems(head_of(thing)).isdisjoint(stems(_FIXTURES)) and not re.search(r" (?:in|on|at|under|near) the ", thing)


def role_in(name: str, description: str) -> str:
    """What anyone could see that someone is: "a cleaning robot", with none of what they know."""
    found = re.search(
        rf"{re.escape(name)}(?:,| is) ((?:an?|the)(?: [\w'’-]+){{1,4}}?)(?=[,.:;]| (?:who|and|at|in)\b)", description
    )
    return found[1] if found else ""


def is_voiceless(description: str) -> bool:
    return _VOICELESS.search(description) is not None


def is_out_of_reach(description: str) -> bool:
    return _OUT_OF_REACH.search(description) is not None
