"""What a passage's English wording plainly shows: who does something, and what becomes of a thing."""

import re
from collections.abc import Iterator
from itertools import filterfalse, takewhile

from narrator.story.beings import is_a_being, is_a_creature, is_a_person, is_lifeless
from narrator.story.gear import gear_in
from narrator.story.phrases import any_word_of, head_of, sentences_of

_WORD = r"(?!(?:of|in|on|at|to|by|is|are|has|have|and|with|from|like|that|who)\b)[a-z-]+"
_SOMEBODY = re.compile(
    r"(?:^|(?<=^But )|(?<= by )|(?<= has )|(?<=shape of )|(?<=, but )|(?<=, and ))"
    r"(?P<article>[Aa]n?|[Tt]he|[Tt]wo|[Tt]hree)"
    rf"(?: (?:pack|swarm|flock|group|gang) of)?(?P<words>(?: {_WORD}){{1,4}})"
)
_SPOKEN_OF = r"(?:for|of|about|from|to|at|on|with|against|that|where|if|whether|no|not)"
_BREAKS = r"(?:breaks|snaps|shatters)(?=[.,;!]| (?:in two|in half|apart|to pieces|on|against|and)\b)|is (?:lost|ruined)"
_GOES_OFF = (
    r"(?:storm|walk|run|hurrie|slip|slink|ride|flie|stalk|scuttle|stomp)s (?:off|away)(?! with| from)|flees|vanishes"
)
_GIVING = re.compile(
    r"\b(?:(?:lend|give|hand|pass|toss)(?:e?s)? you|[Yy]ou (?:can|may) (?:have|take|borrow)"
    r"|[Tt]ake(?= (?:this|these|my)\b)|Here(?:['’]s| is| are)) (?P<what>[^.!?]+[.!])"
)
_WITHHELD = re.compile(r"\b(?:not|never|if|unless|why|would|could|might)\b|n['’]t\b|\?", re.IGNORECASE)
_REPORTED = re.compile(
    r"\b(?:(?:find|say|hear|learn|remember|show)s? that|finds? out|saying|waits? (?:[\w ]+ )?for"
    r"|in case|so that|(?:before|until)(?= the | [A-Z]))\b[^.]*"
)
_A_LIKENESS = re.compile(r"\b(?:like|as|than|for) an? [a-z-]+")
_NO_NAMES = ("The", "Your", "It", "He", "She", "There", "That", "This", "Next", "Nothing", "Trouble")
_NOT_THERE = re.compile(r"\b(?:dead|stone|carved|wooden|painted|stuffed|toy|gone|nowhere|far off|distant|no longer)\b")


def at_first_hand(narration: str) -> str:
    """Without what is only reported."""
    return _REPORTED.sub("", narration)


def newcomers(narration: str) -> Iterator[str]:
    """The animals and the nameless folk that its sentences are about: "a guard dog", "two sentries"."""
    for sentence in filterfalse(_NOT_THERE.search, sentences_of(narration)):
        for found in _SOMEBODY.finditer(sentence):
            words, is_one = found["words"].split(), found["article"].lower() in ("a", "an") and " of " not in found[0]
            alive = [at for at, word in enumerate(words) if is_a_creature(word) and not (is_one and _is_a_verb(word))]
            name = " ".join(words[: next((at + 1 for at in alive if at + 1 not in alive), 0)])
            if name and _ends_there(name, sentence[found.start("words") + 1 + len(name) :]):
                yield f"{'the' if ' of ' in found[0] else found['article'].lower()} {name}"


def possible_beings(narration: str) -> Iterator[str]:
    """Every word that could stand for someone: a name, a known creature, or whatever is new and does something."""
    capitals = re.findall(r"(?<=[\w,] )[A-Z][a-z]+|\b[A-Z][a-z]+(?= [a-z]+s\b)", narration)
    yield from (word for word in capitals if word not in _NO_NAMES)
    yield from filter(is_a_person, re.findall(r"[a-z-]+", _A_LIKENESS.sub("", narration)))
    yield from re.findall(r"\b(?:beside|upon|meets?|face to face with) an? (?:[a-z]+ing )?([a-z-]+)", narration)
    for found in (each for sentence in sentences_of(narration) for each in _SOMEBODY.finditer(sentence)):
        words = found["words"].split()
        noun = [*takewhile(lambda word: not _is_a_verb(word), words[1:])][-1:] or words[:1]
        is_new = found["article"].lower() != "the" or is_a_being(noun[0], "")
        yield from noun if is_new and not is_lifeless(noun[0]) else ()


def given(passage: str) -> list[str]:
    """What somebody hands the hero, or says that they will."""
    gifts = (
        found["what"]
        for each in sentences_of(passage)
        if (found := _GIVING.search(each)) and not _WITHHELD.search(each)
    )
    return [thing for each in gifts for thing in gear_in(re.split(r" (?:for|to|from|so) ", each)[0])]


def found_by(narration: str, finder: str) -> list[str]:
    """`finder` is a pattern."""
    finds = re.findall(rf"{finder} finds? ((?:an?|the) [^.;]+)", narration)
    return [thing for each in finds for thing in gear_in(each)[:1] if each.startswith(thing)]


def acts(narration: str, name: str) -> bool:
    """As the subject of a verb: "Tomas waves", but not "you look for Tomas everywhere"."""
    subjects = re.finditer(
        rf"(?:^|(\S+)\s+)(?:[Tt]he )?(?:[A-Z]\w+ )*{re.escape(head_of(name))} (?:\w+ly )?\w+s\b", narration
    )
    return any(not re.fullmatch(_SPOKEN_OF, found[1] or "") for found in subjects)


def goes_off(narration: str, name: str) -> bool:
    return (
        re.search(rf"\b{any_word_of(name)} (?:[a-z]+s(?: \w+){{0,2}},? and )?(?:{_GOES_OFF})\b", narration) is not None
    )


def is_destroyed(narration: str, thing: str) -> bool:
    head, done_to = (
        re.escape(head_of(thing)),
        r"(?:eaten|eats|devour|smash|destroy|ruin|crush)\w* (?:the|your)(?: \w+)?",
    )
    return re.search(rf"\b{head} (?:{_BREAKS})|\b{done_to} {head}\b", narration) is not None


def is_lost(narration: str, thing: str) -> bool:
    """If only for a moment."""
    head = re.escape(head_of(thing))
    gone = r"breaks|snaps|shatters|falls|tumbles|sinks|vanishes|slips (?:from|out)|\w+s away"
    gone += r"|(?:is|was|has been) (?:lost|gone|swept|stolen|taken|destroyed|missing)"
    return re.search(rf"\b(?:drop|lose)s? (?:[\w'’]+ ){{1,3}}{head}\b|\b{head} (?:{gone})\b", narration) is not None


def is_taken(narration: str, thing: str, by: str = r"\b(?:[Hh]e|[Ss]he)") -> bool:
    """`by` is a pattern."""
    taking = rf"{by} (?:takes|snatches|pockets) (?:the|your) (?:[\w-]+ ){{0,2}}{re.escape(head_of(thing))}\b"
    return re.search(taking, narration) is not None


def _is_a_verb(word: str) -> bool:
    """After a singular subject, as in "a drone patrols"."""
    return re.search(r"[^su]s$", word) is not None


def _ends_there(name: str, rest: str) -> bool:
    """The guard who "stands" is somebody, and "the guard house" is not."""
    is_plural = name.endswith(("s", "men"))
    verb = r"\w+\b" if is_plural else r"(?:\w+ly )?(?:\w+[^s\W]s|\w+ing|is|has|that|who|with|in|at|on)\b"
    return re.match(rf"[.,]| {verb}", rest) is not None and not rest.startswith((" tracks", " prints", " rails"))
