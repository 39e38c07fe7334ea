"""What sort of creature a name stands for, by its English wording."""

import re

from narrator.story.phrases import head_of, is_in, names, sentences_of, without_its_owner
from narrator.story.vocabulary import any_of, is_a

_A_BEING = re.compile(
    r"[A-Z]|[^\x00-\x7f]|(?:[eo]r|m[ae]n|ist|ian|ard|[ae]nt|ess|folk|thief|child|boy|girl|cook|figure|smith|hand|wife|maid|monk|nun|clerk|guide|priest|nurse|lad|ic|dog|cat|wolf)s?$"
)
_OF_A_BEING = re.compile(r"[\"“]|\b(?:he|she|his|her|they|their|who|says?|asks?|eyes)\b", re.IGNORECASE)
_ELEMENTS = re.compile(
    r"^(?:Hurricane|Typhoon|Cyclone)|\b[a-z]*(?:fire|storm|quake|slide|wind|snow|wave|flood)s?$"
    r"|\b(?:rain|ice|blizzard|avalanche|volcano|lava|hurricane|tornado|monsoon|heat|smoke|radiation)s?$"
    r"|\b(?:zombie|undead|dead)s?$"
    r"|\b(?:(?:gas|ice|red) giant|black hole|sun|star|planet|comet|asteroid|supernova)$"
)
_A_BODY = re.compile(
    r"^(?:guild|company|inc|ltd|industries|labs|systems|holdings|group|bank|council|order|syndicate|bureau|ministry"
    r"|empire|army|cult|church|regime|gang|customs|police|government|bio\w+|\w*tech|\w*corp\w*|\w+dyne)\.?$",
    re.IGNORECASE,
)
_WHOSE = r"(?:an?|the|his|her|my)"
_WOMAN = re.compile(
    r"(?:wom[ae]n|girl|wife|maid|lady|nun|widow|witch|crone|sister|mother|daughter"
    r"|(?:steward|princ|duch|count|baron|govern|empr|actr|waitr|mistr|abb|host|godd|priest|sorcer|seamstr|heir)ess)$"
)
_MAN = re.compile(r"(?:m[ae]n|boy|lad|lord|monk|priest|brother|father|(?:\b|grand|step|god)son|husband|master)$")


def is_a_being(name: str, passage: str) -> bool:
    """By what it is called, or how it is spoken of. A small model meets carts and doors too."""
    sentences = (each for each in sentences_of(passage) if names(each, name))
    return bool(_A_BEING.search(name)) or is_a_creature(name) or any(map(_OF_A_BEING.search, sentences))


def is_a_creature(name: str) -> bool:
    """Beyond doubt, and by a common noun."""
    head = head_of(name)
    return head != "mouse" and (is_a_beast(head) or is_a(head, "folk"))


def is_lifeless(name: str) -> bool:
    """Beyond doubt, and by a common noun."""
    kinds = (
        "stood_on",
        "stood_at",
        "stood_in",
        "part_of_a_place",
        "nook",
        "gear",
        "fixture",
        "vehicle",
        "trait",
        "force",
    )
    return head_of(name).islower() and is_a(name, *kinds) and not is_a_creature(name)


def could_be_anyone(name: str) -> bool:
    return is_in(head_of(name), "man men woman women boy girl child stranger thug creature beast monster")


def is_a_person(name: str) -> bool:
    return is_alive(name) or is_a_creature(name) or is_a(name, "schemer")


def is_alive(name: str) -> bool:
    """By its name alone: Tomas and the kitten are, and the ledger is not."""
    name = without_its_owner(name)
    is_styled = re.search(rf"\b{any_of('folk', 'schemer')} [A-Z]\w+$", name) is not None
    return name[:1].isupper() or is_styled or is_a_beast(name) or len(sexes_of(name)) == 1 or is_a(name, "dear")


def is_a_role(phrase: str) -> bool:
    """For a stranger. One with a name is someone already known, and a model would have a bear make speeches."""
    return phrase.islower() and not is_a_beast(phrase) and " with " not in phrase


def is_a_first_name(word: str) -> bool:
    return (
        re.fullmatch(r"(?!(?:Mrs?|Ms|Dr|Old|The|Miss|Sir|Lord|Lady|Captain|Aunt|Uncle)$)[^\W\d]{2,12}", word)
        is not None
        and word.istitle()
    )


def is_an_animal(name: str, description: str) -> bool:
    """By what it is called, or by "Biscuit, her mule", "her mule Biscuit" or "the mule is called Biscuit"."""
    called = re.escape(name)
    before, after = rf"(\w+),? (?:is )?(?:called |named )?{called}", rf"{called}(?:,| is)? {_WHOSE} (?:\w+ )?(\w+)"
    beside = re.findall(f"{before}|{after}", description)
    return any(map(is_a_beast, filter(None, (name, *(word for pair in beside for word in pair)))))


def is_a_beast(name: str) -> bool:
    """Robin is not."""
    return head_of(name).rpartition("-")[2].islower() and is_a(name, "beast")


def is_a_brute(name: str) -> bool:
    """It can be met, and not reasoned with: a wolf, or a drone."""
    return is_a_beast(name) or (head_of(name).islower() and is_a_machine(name))


def is_a_force(threat: str) -> bool:
    """Could it be run into, as a debt or a deadline could not?"""
    if re.fullmatch(r"(?!The |Hurricane |Typhoon |Cyclone )[A-Z]\w+\.? [A-Z]\w+", threat):  # Ellen Frost.
        return False
    is_a_swarm = threat.islower() and are_many(threat) and not (is_a_person(threat) or _A_BEING.search(head_of(threat)))
    is_a_swarm = is_a_swarm and not (is_lifeless(threat) or is_a(threat, "burden"))
    return is_a(threat, "force") or is_a_brute(threat) or is_a_swarm or _ELEMENTS.search(threat) is not None


def is_a_machine(name: str) -> bool:
    """With a mind of its own."""
    return is_a(name, "machine")


def is_a_spirit(role: str) -> bool:
    return is_a(role, "spirit")


def is_a_loner(name: str) -> bool:
    return any(is_a(word, "loner") for word in name.split()) and not is_in(head_of(name), "king queen lord chief")


def is_a_body(name: str) -> bool:
    """Of people, with no face of its own."""
    return _A_BODY.search(head_of(name)) is not None


def has_a_will(threat: str) -> bool:
    """Could it hire people and make speeches? Asked, a small model says that a wildfire could."""
    head = head_of(threat)
    is_a_thing = head.islower() and is_a(head, "stood_on", "stood_at", "stood_in", "nook", "gear")
    if is_a_thing or is_a_force(threat) or re.fullmatch(r"[a-z]{3,}(?<!ngl)ing", head):  # The judging is no judge.
        return False
    return (
        bool(_A_BEING.search(head) or not threat.islower() or is_a(head, "schemer", "folk")) or len(sexes_of(head)) == 1
    )


def sexes_of(role: str) -> tuple[str, ...]:
    head = head_of(role)
    return ("women",) if _WOMAN.search(head) else ("men",) if _MAN.search(head) else ("women", "men")


def are_many(name: str) -> bool:
    name = re.sub(r" of (?:the )?[A-Z].*", "", without_its_owner(name))
    return re.fullmatch(r"(?:[Tt]he|some|two|three|four) .*(?:[^su]s|\bmen|folk|people|children)", name) is not None
