"""What a player's line does with things, as far as its English wording shows: taking, using and parting with them."""

import re

from narrator.story import clauses
from narrator.story.gear import gear_in
from narrator.story.heroes import is_an_object
from narrator.story.phrases import is_in, names, stems, with_an_article

_PARTING = re.compile(
    r"\b(?:(?:bribe|pay|buy) [^.,;]+? with|hand|give|offer|drop|pay|trade|sell|throw|toss|hurl|fling|leave|lend|dump"
    r"|pass(?=[^.,]+ to [A-Z]| [A-Z])"
    r"|eat|drink|burn|spend|feed|pour|bury|sacrifice|(?:wire|plug|fit)(?=[^.,]+ into )"
    r"|hang(?! on)|wedge|(?:tie|bind|gag|truss) (?:up )?(?:him|her|them|the|[A-Z])[^.,;]*? with"
    r"|(?:press|put|slip|slide|set|lay|place|pin)(?=[^.,]+ (?:into|on|onto|across|round) (?:his|her|\w+['’]s) )) "
    r"((?:(?!and |with |at )[\w'’-]+ ?){1,8})"
)
_STILL_HELD = re.compile(
    r"\b(?:some|(?:one(?: \w+)?|half|end|a \w+) of|(?:rope|line|net) (?:to|over|across|down|round|around))\b"
)
_TAKING = re.compile(
    r"\b(?:take|grab|pick up|scoop up|fish out|retrieve|pocket|steal|snatch|seize|swipe|nick|palm|borrow|buy"
    r"|lift(?=.* from ))(?: back)? "
    r"((?:the|an?|his|her|their|some|[A-Z]\w+['’]s)(?: [\w'’-]+){1,3}?)"
    r"(?= *(?:[,.;!]|$)| (?:and|from|off|out|with|before|while|to|for|as|by|in)\b)"
)
_BEARING = re.compile(
    r"\b(?:carry|drag|haul|tuck|stow|(?:carve|fashion|sketch|whittle|bake|knit)(?= an? )) "
    r"((?:the|an?)(?: [\w'’-]+){1,4}?)(?= *(?:[,.;!]|$)| (?:and|from|off|out|with|before|to|for|as|in|into|on|onto"
    r"|under|up|down|across|over|back|away|past|through|along|\w+ly)\b)"
)
_BUYING = re.compile(
    r"\b(?:pay|trade|swap|exchange) [^.,;]+? for ((?:the|an?|his|her|their|some)(?: [\w'’-]+){1,3}?)"
    r"(?= *(?:[,.;!]|$)| (?:and|from|with|before|to|in)\b)"
)
_USING = re.compile(r"\b(?:use|show|hold|wave|flash|wrap|spread|lay|unfold|swipe|wear) ([^.,;]+)")
_DRESSING = re.compile(r"\b(?:(?:pull|put|slip|tie|strap) on|wear(?:ing)?|don) (?:[\w'’-]+ ?){1,4}")
_HANDLING = re.compile(
    r"\b(?:take|grab|pick|scoop|fish|pocket|steal|snatch|seize|lift|carry|drag|roll|haul|hook|pull|tug|wrap|tuck|prise|pry"
    r"|tie|push|nudge) ((?:(?!and |with |to |from |at )[\w'’-]+ ?){1,5})"
)
_NO_THING = (
    "look chance shot swing step moment breath rest seat risk lead stairs path road route way turn peek wheel helm "
    "controls reins myself help silence trouble time passage information news name directions advice word offer side "
    "place cover"
)


def parted_with(line: str) -> str:
    """The words after each verb of giving or putting down. For "it", those that went before."""
    parted = (_with_what_it_is(found) for found in clauses.done_in(line, _PARTING))
    return " ".join(each for each in parted if not _STILL_HELD.search(each))


def taken(line: str) -> str:
    return next(filter(is_an_object, _objects_of(line, _TAKING)), "")


def borne(line: str) -> str:
    """What it makes, pays for or takes along, which may be no thing at all."""
    return next(iter([*_objects_of(line, _BUYING), *_objects_of(line, _BEARING)]), "")


def own_things(line: str, description: str) -> list[str]:
    """What it calls "my", and the hero was described as having."""
    had = re.findall(r"\b(?:his|her|my) ((?:[\w-]+ ){0,2}[\w-]+)(?=[.,;]|$| and )", description)
    kept = re.findall(r"\bmy (?:[\w-]+ ?){1,3}", _PARTING.sub("", line))
    return [f"the {each}" for each in had if is_in(each, " ".join(kept))]


def gear_used(line: str) -> list[str]:
    """What it takes for granted that the hero has, and does not part with."""
    wielded = " and ".join(
        re.split(r" (?:to|at|before|on|under) ", each[1])[0] for each in clauses.done_in(line, _USING)
    )
    used = [*gear_in(clauses.acts_in(line), "my", "our"), *gear_in(wielded, "the")]
    return [each for each in dict.fromkeys(used) if not names(parted_with(line), each)]


def without_dressing(line: str) -> str:
    """To put a thing on is not to risk it."""
    return _DRESSING.sub("", line)


def handled(line: str) -> str:
    """The words after each verb of picking up or moving."""
    return " ".join(found[1] for found in clauses.done_in(line, _HANDLING))


def _with_what_it_is(parting: re.Match[str]) -> str:
    """Of "I draw my knife and throw it", the knife."""
    before = re.search(
        r"\b(?:my|our|the) (?:(?!with |and |to |from |out )[\w'’-]+ ?){1,3}", parting.string[: parting.start()]
    )
    stands_for_it = re.match(
        r"(?:hand|give|pass|toss|throw|hurl|drop|dump|sell) (?:it|them(?! (?:an?|the|my) ))\b", parting[0]
    )
    return f"{before[0].strip()} {parting[1]}" if before and stands_for_it else parting[1]


def _objects_of(line: str, doing: re.Pattern[str]) -> list[str]:
    named = (found[1] for found in clauses.done_in(line, doing))
    return [with_an_article(each) for each in named if not stems(each) & stems(_NO_THING)]
