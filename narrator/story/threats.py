"""Who or what a premise sets against its heroes."""

import re
from collections.abc import Iterator, Sequence

from narrator.story import beings, descriptions, goals, phrases
from narrator.story.sides import Sides
from narrator.story.stage import HIDDEN_ENEMY, TIME
from narrator.story.vocabulary import is_a

_HENCHMEN = re.compile(
    r"((?:the )?(?:(?:M[rs]s?\.|Dr\.|[A-Z]\w+) )*[A-Z]\w+|(?:the|his|her) \w+(?=['’]s (?:\w+ )?(?:men|gang|soldiers)))"
    r"['’]s (?:\w+ )??(?:\w+[^s\W]s|men|gang|crew|army)\b"
)
_RIVAL = r" but {0} |{0}[^.]* (?:wants (?!me|us|to help)|is after|is hunting|means to|will stop|has been paid)"
_TWO_ADJECTIVES = re.compile(r"(?:[Tt]he|[Aa]n?) [a-z-]+, (?!the |an? )[a-z]")
_WHAT_IT_DOES = re.compile(r"(?<!\b[Tt]he)(?<!\b[Aa]) (?:[a-z]{2,}ing (?:the|my|our|an?) |that |who |which ).*")
_FAILING = re.compile(r"^the ([a-z]+) (dying|failing|rising|sinking|spreading|leaking)$")
_AN_EXECUTIVE = re.compile(r"\b((?:Director|CEO|Chairman|President|Boss) [A-Z]\w+) (?:runs|heads|owns|leads)\b")
_UNNAMED = re.compile(r"\b(?:[Ss]ome(?:one|body)|[Ww]hoever)\b[^.]*")


def chosen(read: str, premise: str, whole: str, named: Sequence[str], goal: str, sides: Sides) -> str:
    """`read` and `goal` are the model's answers, and `named` the people who may be on either side."""
    threat = re.sub(r"^.* (?:called|named) ", "", phrases.without_their_people(_one_of(read)))
    threat = _FAILING.sub(r"the \2 \1", _WHAT_IT_DOES.sub("", threat))
    threat = found[1] if (found := _henchmen(threat, premise)) else threat
    if (opposed := goals.opposed_in(goal)) and not beings.has_a_will(threat):
        threat = opposed
    threat = _leader_of(threat, whole) or threat
    if _only_names_a_place(threat, whole):
        return TIME
    is_a_suspect = goals.asks_who(goal) and not phrases.names(premise, threat)  # The sheet would give them away.
    if (sides.is_harmless(threat) and beings.has_a_will(threat)) or (threat.istitle() and is_a_suspect):
        threat, named = "", [name for name in named if name != threat]
    named = [name for name in named if not sides.is_harmless(name)]
    if threat.islower() or not threat:
        rivals = (name for name in named if _is_a_rival(name, premise, sides))
        is_only_their_doing = phrases.is_in(phrases.head_of(threat), " ".join(_UNNAMED.findall(premise)))
        is_the_victim = phrases.is_in(phrases.head_of(threat), goals.saved_in(goal))
        is_none = is_only_their_doing or is_the_victim or _is_harmless(threat, premise)
        threat = next(rivals, "" if is_none else threat)
    if own := phrases.found_in(whole, [*_readings_of(threat)]):
        return _by_name(phrases.definite(own[0]), whole, named)
    if re.search(r"(?:^|[.!?] )Something (?!is wrong|has gone|went)", premise):
        return "the thing"
    if not (premise and goal) or _UNNAMED.search(premise) or goals.asks_who(goal):
        return HIDDEN_ENEMY
    is_somebody = read and not re.search(r"['’]s [a-z]|\b(?:time|deadline)\b", read)  # Not "Tom's retirement".
    return next((name for name in named if is_somebody and phrases.is_in(name, premise)), TIME)


def henchmen_in(read: str, premise: str) -> list[str]:
    """A model may give "Rook's raiders" or "the raiders" for the threat, which is Rook."""
    return [found[0]] if (found := _henchmen(read, premise)) else []


def _is_a_rival(name: str, premise: str, sides: Sides) -> bool:
    is_plainly_one = re.search(_RIVAL.format(re.escape(name)), premise) is not None
    return is_plainly_one or (sides.is_against(name) and phrases.mentions(premise, name) and name[0].isupper())


def _one_of(read: str) -> str:
    """A model may give a list, in which "Voss's voice" is less of an enemy than Kessler."""
    listed = [read] if _TWO_ADJECTIVES.match(read) else read.split(", ")
    return min(listed, key=lambda each: re.search(r"['’]s\b", each) is not None)


def _by_name(threat: str, whole: str, named: Sequence[str]) -> str:
    """Or "the manager" and Vogt would be two people."""
    roles = ((name, descriptions.role_in(name, whole)) for name in named if threat.islower())
    if beings.is_a_loner(threat) and threat.islower() and (name := descriptions.name_of(threat, whole)):
        return f"{threat} {name}"
    return next((name for name, role in roles if phrases.is_in(threat, f"{role} {name}")), threat)


def _leader_of(threat: str, whole: str) -> str:
    """Or Hatch and "the head of the gang" would be two people."""
    led = rf"\b{re.escape(phrases.head_of(threat))}\b[^.]*? (?:led|headed|run) by (?:an? \w+ (?:named|called) )?"
    found = re.search(rf"{led}([A-Z]\w+(?: [A-Z]\w+)?)", whole) if beings.is_a_body(threat) else None
    found = found or (_AN_EXECUTIVE.search(whole) if beings.is_a_body(threat) else None)
    return found[1] if found else ""


def _only_names_a_place(threat: str, whole: str) -> bool:
    """Yuma, of "Yuma jail", makes no speeches."""
    next_words = re.findall(rf"\b{re.escape(threat)}\b ?(\w*)", whole) if threat.istitle() else []
    return bool(next_words) and all(is_a(word, "stood_in") and not word.endswith("s") for word in next_words)


def _is_harmless(threat: str, premise: str) -> bool:
    """With no enemy to find, a model gives the visitors who set the deadline, or "the radio" that a tune is on."""
    head = re.escape(phrases.head_of(threat))
    is_scenery = re.search(rf"\b(?:on|in|at) (?:the|an?) {head}\b", premise) and not beings.is_a_force(threat)
    is_a_deadline = re.search(
        rf"\b(?:before|until) [^.,]*{head} (?:meet|sit|gather|begin|start|open|vote)s?[.,!]", premise
    ) or is_a(threat, "caller")
    is_scenery = is_scenery or (is_a(threat, "stood_on") and not beings.is_a_force(threat))
    is_a_child = re.search(r"(?:child|kid)\w*$", threat)
    is_a_mishap = re.match(r"(?:the )?(?:being|getting|not) ", threat)  # "Being seen" is nothing that could be met.
    return bool((is_scenery and not beings.has_a_will(threat)) or is_a_deadline or is_a_child or is_a_mishap)


def _readings_of(threat: str) -> Iterator[str]:
    """A model may give two threats as one, "the greed of the Baron" for the Baron, or "the rogue AI" for the AI."""
    for each in re.split(r" and (?=the |[A-Z])", threat):
        yield from (each, re.sub(r"^the \w+ of (?:(?:their|his|her|my|our)(?: own)? )?", "", each))
    if (found := re.fullmatch(r"the [a-z-]+ (\w+)", threat)) and any(
        fits(found[1]) for fits in (beings.is_a_machine, beings.is_a_force, beings.is_a_creature)
    ):
        yield f"the {found[1]}"


def _henchmen(read: str, premise: str) -> re.Match[str] | None:
    written = (found for found in _HENCHMEN.finditer(premise) if phrases.is_in(read, found[0]) and read.islower())
    return _HENCHMEN.fullmatch(read) or next(written, None)
