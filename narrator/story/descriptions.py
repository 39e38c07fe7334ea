"""What English wording shows of people, places and things."""

import re
from string import capwords

from narrator.story.phrases import head_of, is_in, names, sentences_of, stems

_BODY = "knee leg arm hand eye back hair beard face scar limp voice temper memory heart past grudge secret smile breath"
_PARTS_OF_A_PLACE = "top bottom edge side end back front middle corner door window wall floor ground table counter"
_NOOKS = "compartment drawer box chest crate panel safe entrance exit spot place hideout"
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
_BEASTS = stems(
    "wolf wolves bear boar lion tiger leopard shark squid kraken serpent snake crocodile spider rat cat dog hound fox "
    "crow raven jackdaw magpie hawk eagle owl swarm beast monster creature thing"
)
_YOUNG = "child children baby kitten puppy lamb foal calf cub duckling friend crew prisoner hostage"
_FORCES = (
    "fever winter summer water river weather glacier current meteor disaster hunger cancer reactor timer plant "
    "darkness sickness illness madness wilderness storm flood tide fire frost blight rot plague curse drought fog mist "
    "dark cold void sea desert"
)
_SCHEMERS = (
    "enemy foe rival king queen prince duke count baron sheriff chief captain general judge boss uncle aunt cousin "
    "thief thieves spy bandit pirate outlaw crew gang mob cult guild army company corporation council police court "
    "church empire regime clan family demon devil vampire goblin giant troll dragon fairy ghost"
)
_COMMA_IN_A_CALLING = re.compile(
    r"(?<=\b[Aa] )([\w-]+), (?=(?:(?!and |on |of |at |in |who |with )[\w-]+ ){1,3}[\w-]+(?:[.;,]|$| with | who ))"
)
_WOMAN = re.compile(r"(?:wom[ae]n|girl|wife|maid|ess|lady|nun|widow|witch|crone|sister|mother|daughter)$")
_MAN = re.compile(r"(?:m[ae]n|boy|lad|lord|monk|priest|brother|father|son|husband|master)$")
_TRAIT = re.compile(r"(?!(?:an?|the|some|with|who|but|carr\w+|is|has|\w+s)\b)[a-z][\w'’-]+(?: [\w'’-]+){0,3}")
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
    return [*dict.fromkeys(name for name in _SOMEBODY.findall(notes) if not re.search(r"['’]s\b", name))]


def may_be_about_someone(sentence: str) -> bool:
    """Unlike "Gulls nest on the mole", it has a name in it."""
    return re.search(r"^(?!The |An? )[A-Z]\w+(?:['’]s|,| \w+s\b| \w+ed\b)|. [A-Z]\w", sentence) is not None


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
    sentences = (each for each in sentences_of(passage) if names(each, name))
    return bool(_A_BEING.search(name)) or any(map(_OF_A_BEING.search, sentences))


def can_be_carried(thing: str) -> bool:
    """Not "a hidden door", nor "scratches on the wall"."""
    return stems(head_of(thing)).isdisjoint(stems(_FIXTURES)) and not re.search(r" (?:in|on|at|under|near) the ", thing)


def calling_of(description: str) -> str:
    """What a hero is, in a few words: "Retired Diver", from "Ines, a retired diver with a bad knee"."""
    found = _CALLING.search(description)
    return capwords(found[1]) if found else ""


def traits_of(description: str) -> list[str]:
    """What a hero could rely on: their calling, then how they are described, then what they carry."""
    description = _COMMA_IN_A_CALLING.sub(r"\1 ", description)
    parts = re.split(r",? and |, ", re.split(r"[.;]|,? with |,? who ", description)[0])[1:]
    things = (thing.partition(" ")[2] for thing in things_in(description) if not is_of_the_body(thing))
    found = [calling := calling_of(description), *map(capwords, [*filter(_TRAIT.fullmatch, parts), *things])]
    return [*dict.fromkeys(each for each in found if each == calling or not is_in(each, calling))] if calling else []


def role_in(name: str, description: str) -> str:
    """What anyone could see that someone is: "a cleaning robot", with none of what they know."""
    found = re.search(
        rf"{re.escape(name)}(?:,| is) ((?:an?|the)(?: [\w'’-]+){{1,4}}?)(?=[,.:;]| (?:who|and|at|in)\b)", description
    )
    return found[1] if found else ""


def are_many(name: str) -> bool:
    return re.fullmatch(r"(?:[Tt]he|some|two|three|four) .*(?:[^su]s|\bmen|folk|people|children)", name) is not None


def sexes_of(role: str) -> tuple[str, ...]:
    head = head_of(role)
    return ("women",) if _WOMAN.search(head) else ("men",) if _MAN.search(head) else ("women", "men")


def is_alive(name: str) -> bool:
    """By its name alone: Tomas and the kitten are, and the ledger is not."""
    return name[:1].isupper() or is_a_beast(name) or len(sexes_of(name)) == 1 or is_in(head_of(name), _YOUNG)


def has_a_will(threat: str) -> bool:
    """Could it hire people and make speeches? Asked, a small model says that a wildfire could."""
    head = head_of(threat)
    if is_in(head, _FORCES) or is_a_beast(threat) or re.match("Hurricane|Typhoon|Cyclone", threat):
        return False
    return bool(_A_BEING.search(head) or is_in(head, _SCHEMERS)) or len(sexes_of(head)) == 1


def is_a_beast(name: str) -> bool:
    return head_of(name).islower() and not stems(head_of(name)).isdisjoint(_BEASTS)


def is_of_the_body(phrase: str) -> bool:
    """A hero "with a bad knee and a lantern" carries only the lantern."""
    return not stems(head_of(phrase)).isdisjoint(stems(_BODY))


def is_voiceless(description: str) -> bool:
    return _VOICELESS.search(description) is not None


def is_out_of_reach(description: str) -> bool:
    return _OUT_OF_REACH.search(description) is not None
