"""What a player's description of their hero shows, by its English wording."""

import re
from string import capwords

from narrator.story.phrases import is_in
from narrator.story.vocabulary import is_a

_CARRIED = re.compile(r"\b[Cc]arries ((?:(?!an?\b|the\b|some\b|his\b|her\b|and\b)[\w-]+ ?){1,3})(?: and |, )?([^.;]*)")
_EQUIPPED = re.compile(
    r"\b(?:with|w/|[Cc]arries|carrying|[Hh]as|[Bb]rings|[Gg]ot|[Oo]wns|[Rr]ides) ((?:an?|one|some|the|his|her) [^.;]+)"
)
_A_THING = re.compile(
    r"(?:an?|one|some|the|his|her)((?: (?!(?:for|who|that|the \w+ (?:will|would|can)"
    r"|called|named|full|which|and|\w+where)\b)[\w'’-]+){1,7})"
)
_A_BARE_THING = re.compile(r"(?:(?!no |an? |and |the |has |\w+s )[\w-]+ )?\w+")
_COMMA_IN_A_CALLING = re.compile(
    r"(?<=\b[Aa] )([\w-]+), (?=(?:(?!and |not |on |of |at |in |who |with )[\w-]+ ){1,4}[\w-]+(?:[.;,]|$| with | who ))"
)
_CALLING = re.compile(
    r"(?:^|^\w+ly |, |\b[Ii]['’]?m |\bI am |\b[Yy]ou['’]re )(?:[Aa]n?|[Tt]he|His|Her) ((?:[\w'’-]+ ){0,4}?[\w-]+)"
    r"(?=$|,| (?:and|from|for|of|in|on|at)\b| \w+ing (?:an?|the|for|to|his|her|\w+s)\b)"
)
_KNACK = re.compile(r"\b(?:who|and) ((?:knows|can|never|always|loves|hates|reads|speaks)(?: [\w'’-]+){1,3})(?=[.,;]|$)")
_OF_SOMEONE = re.compile(r"\b(?:he|she|you|I|they|an?)\b")
_TRAIT = re.compile(
    r"(?!(?:an?|the|some|but|not|is|has|I|[A-Za-z]+ty(?:-\w+)|\w*[^s\W]s|\w+ing)\b)[^\W\d][\w'’-]+(?: [\w'’-]+){0,3}"
)


def calling_of(description: str) -> str:
    """What a hero is, in a few words: "Retired Diver", from "Ines, a retired diver with a bad knee"."""
    found = _CALLING.search(gist_of(description))
    return capwords(found[1]) if found else ""


def traits_of(description: str) -> list[str]:
    """What a hero could rely on: their calling, and then how they are described. What they carry may be lost."""
    calling, parts = calling_of(description), re.split(r",? and |, ", gist_of(description))
    described = filter(_TRAIT.fullmatch, parts[bool(calling) :])
    plain = (
        each
        for each in [*described, *_KNACK.findall(description)]
        if not (_OF_SOMEONE.search(each) or is_a(each, "gear"))
    )
    others = (each for each in map(capwords, plain) if not (is_in(each, calling) or fear_in(each.lower())))
    traits = [*dict.fromkeys(filter(None, [calling, *sorted(others, key=is_a_flaw)]))]
    return [] if all(map(is_a_flaw, traits)) else traits  # The first is the strongest.


def pronoun_of(description: str) -> str:
    """Only if sentences begin with it, and none with the other. Elsewhere it may be anyone's."""
    found = set(re.findall(r"(?:^|[.!?] )(He|She)\b", description))
    return found.pop().lower() if len(found) == 1 else ""


def fear_in(description: str) -> str:
    found = re.search(
        r"(?<!not )(?<!never )\b(?:(?:[Ss]cared|[Aa]fraid|[Tt]errified|[Ff]rightened|fear) of) "
        r"(?!no|any|very|little)((?:the |deep |open |small |tight )?[a-z]+)(?= *(?:[.,;]|$)| and | but )",
        description,
    )
    return found[1] if found and not found[1].endswith("ing") else ""


def things_in(description: str) -> list[str]:
    """What a hero is said to have: "a sailor with a knife and a lamp"."""
    description = _CARRIED.sub(lambda found: f"has the {found[1].strip()}, {found[2]}", description)
    listed = (
        each for found in _EQUIPPED.findall(description) for each in re.split(r",? (?:and(?: rides)?|plus) |, ", found)
    )
    bare = (
        each
        for each in re.split(r"[.,;] |\.$", description)[1:]
        if _A_BARE_THING.fullmatch(each) and is_a(each, "gear")
    )
    return [*dict.fromkeys([*(thing[0] for each in listed if (thing := _A_THING.match(each))), *bare])]


def is_an_object(phrase: str) -> bool:
    """A hero "with a bad knee and a lantern" carries only the lantern. A rabbit's foot is not their own."""
    is_a_beasts = (owner := re.search(r"(\w+)['’]s ", phrase)) and is_a(owner[1], "beast")
    return bool(is_a_beasts) or not is_a(re.split(r" for | than ", phrase)[0], "trait")


def is_a_flaw(trait: str) -> bool:
    return (
        re.search(r"\b(?:Bad|Worse|Terrible|Hopeless|Scared|Afraid|Clumsy|Slow|Lame|Deaf|Frail)\b", trait) is not None
    )


def gist_of(description: str) -> str:
    """What they are, before anything that they have or do."""
    description = re.sub(
        r"^(\w+)\. |(?<=\w{3})/(?=\w{3})(?<!they/)", r"\1, ", description
    )  # "Pilot. Bold" is a list too.
    return re.split(
        r"[.;:]|,? (?:(?<![Gg]ood )(?<![Hh]andy )(?<![Oo]k )with|w/|who|carrying|carries|has|got|owns|brings"
        r"|and (?:his|her)) ",
        _COMMA_IN_A_CALLING.sub(r"\1 ", description),
    )[0]
