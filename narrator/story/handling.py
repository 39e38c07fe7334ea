"""What a player's line does with things, as far as its English wording shows: taking, using and parting with them."""

import re

from narrator.story import clauses
from narrator.story.gear import gear_in
from narrator.story.heroes import is_an_object
from narrator.story.phrases import head_of, is_in, names, stems, with_an_article
from narrator.story.places import is_a_place
from narrator.story.steps import Step, objects_in, remarks_in, steps_in, with_what_it_is
from narrator.story.vocabulary import is_a

_PARTING = re.compile(
    r"\b(?:(?:bribe|pay|buy) [^.,;]+? with|pass(?=[^.,]+ to [A-Z]| [A-Z])|(?:wire|plug|fit)(?=[^.,]+ into )"
    r"|hang(?! on)|wedge|(?:tie|bind|gag|truss) (?:up )?(?:him|her|them|the|[A-Z])[^.,;]*? with"
    r"|press(?:ing)?(?=[^.,]+ (?:into|on|onto) (?:his|her|\w+['’]s) )|let [\w. ]+? (?:keep|have)) "
    r"((?:(?!and |with |at )[\w'’-]+ ?){1,8})"
)
_USING_UP = re.compile(
    r"(?:slip|toss|flip) (?:[A-Z][\w.]* )+(?:the|my|an?) |(?:fire|set|let) off |use up |slot in "
    r"|set (?:fire|light) to |set [^,]+ (?:alight|ablaze|on fire)"
)
_STILL_HELD = re.compile(
    r"\b(?:some|(?:one(?: \w+)?|half|end|a \w+(?= of (?:the|my|our) )) of"
    r"|(?:rope|line|net) (?:to|over|across|down|round|around))\b"
)
_ON_THE_HERO = re.compile(r" (?:in|into|inside|under|up|down|to|on|over|round|through) (?:my|our) ")
_PUT_SOMEWHERE = re.compile(r" (?:in|into|inside|under|behind|on|onto|across|round|to|down|there)\b|^\S+ (?:\S+ )?my ")
_WITHIN_REACH = re.compile(r" (?:on the (?:floor|ground)|beside me|at my feet)\b")
_IN_EXCHANGE = re.compile(r"(?:in (?:exchange|return) )?\bfor (?:one of )?(.+)")
_GOT_FROM = re.compile(r" (?:from|off|out of) ")
_WRESTING = "lift|get|rip|wrench|wrest|yank|tear|pluck|prise|pry"
_MAKING_OFF = re.compile(r"(?:make|run|walk) (?:off|away) with (.+)")
_HANDED_TO_THE_HERO = re.compile(r"\b(?:gives|hands|lends|passes) (?:me|us) (.+)")
_BEARING = re.compile(
    r"\b(?:carry|drag|haul|tuck|stow|(?:carve|fashion|sketch|whittle|bake|knit)(?= an? )) "
    r"((?:the|an?)(?: [\w'’-]+){1,4}?)(?= *(?:[,.;!]|$)| (?:and|from|off|out|with|before|to|for|as|in|into|on|onto"
    r"|under|up|down|across|over|back|away|past|through|along|\w+ly)\b)"
)
_USING = re.compile(r"\b(?:use|show|hold|wave|flash|wrap|spread|lay|unfold|swipe|wear) ([^.,;]+)")
_DRESSING = re.compile(r"\b(?:(?:pull|put|slip|tie|strap) on|wear(?:ing)?|don) (?:[\w'’-]+ ?){1,4}")
_A_TOOL = re.compile(r"\b(?:with|use|using) (?:(?!and |to |then )[\w'’-]+ ?){1,5}")
_HANDLING = re.compile(
    r"\b(?:take|grab|pick|scoop|fish|pocket|steal|snatch|seize|lift|carry|drag|roll|haul|hook|pull|tug|wrap|tuck|prise|pry"
    r"|tie|push|nudge|heave|hoist|load|lug|wheel) ((?:(?!and |with |to |from |at )[\w'’-]+ ?){1,5})"
)
_BESIDE = re.compile(
    r"\b(?:at|on|onto|to|under|over|a?round|across|through|past|against|behind) (the(?: [\w'’-]+){1,2})"
)
_NO_THING = (
    "look chance shot swing step moment breath rest seat risk lead stairs path road route way turn peek wheel helm "
    "controls reins myself help silence trouble time passage information news name directions advice word offer side "
    "household suspect crowd courage wits picture photo shortcut "
    "place cover aim care charge control hold stock inside outside nap break walk sip bite pull swig gulp drink"
)
_NOBODY = re.compile(
    r"(?:it|him|her|them|me|us|you|this|that|one|\w+thing|what)$|(?:it|him|them|what) |[A-Z][\w.]*(?: |$)"
)


def parted_with(line: str) -> str:
    """The words after each verb of giving or putting down. For "it", those that went before."""
    parted = [found[1] for found in clauses.done_in(line, _PARTING)]
    parted += (_what_goes(step, line) for step in with_what_it_is(steps_in(line)) if _parts_with_something(step))
    return " ".join(each for each in parted if not _STILL_HELD.search(each))


def taken(line: str) -> list[str]:
    """Whatever it picks up, puts in a pocket, or gets in exchange."""
    gifts = (Step("take", found[1]) for each in remarks_in(line) if (found := _HANDED_TO_THE_HERO.search(each)))
    named = (each for step in with_what_it_is((*gifts, *steps_in(line))) for each in _got_by(step))
    things = (each for each in named if not stems(each) & stems(_NO_THING) and not _NOBODY.match(each))
    return [*dict.fromkeys(filter(is_an_object, map(with_an_article, things)))]


def borne(line: str) -> str:
    """What it makes or takes along, which may be no thing at all."""
    named = (found[1] for found in clauses.done_in(line, _BEARING))
    return next((with_an_article(each) for each in named if not stems(each) & stems(_NO_THING)), "")


def made(line: str) -> list[str]:
    """What it turns something into, which may only be where it puts it."""
    results = (each for step in steps_in(line) for each in objects_in(step.rest.partition(" into ")[2])[:1])
    return [each for each in results if each.startswith(("a ", "an "))]


def own_things(line: str, description: str) -> list[str]:
    """What it calls "my", and the hero was described as having."""
    had = re.findall(r"\b(?:his|her|my) ((?:[\w-]+ ){0,2}[\w-]+)(?=[.,;]|$| and )", description)
    kept = re.findall(r"\bmy (?:[\w-]+ ?){1,3}", line)
    return [f"the {each}" for each in had if is_in(each, " ".join(kept)) and not names(parted_with(line), each)]


def gear_used(line: str) -> list[str]:
    """What it takes for granted that the hero has, and does not part with."""
    wielded = " and ".join(
        re.split(r" (?:to|at|before|on|under|ask|tell|wh\w+) ", each[1])[0] for each in clauses.done_in(line, _USING)
    )
    used = [*gear_in(clauses.acts_in(line), "my", "our"), *gear_in(wielded, "the")]
    return [each for each in dict.fromkeys(used) if not names(parted_with(line), each)]


def is_only_near(line: str, thing: str) -> bool:
    """The line does something at, round or through it, and nothing to it: "I tie my rope round the trunk"."""
    return names(" ".join(_BESIDE.findall(line)), thing) and not names(" ".join(taken(line)), thing)


def without_dressing(line: str) -> str:
    """To put a thing on is not to risk it."""
    return _DRESSING.sub("", line)


def without_its_tools(line: str) -> str:
    return _A_TOOL.sub("", line)


def handled(line: str) -> str:
    """The words after each verb of picking up or moving."""
    return " ".join(found[1] for found in clauses.done_in(line, _HANDLING))


def _parts_with_something(step: Step) -> bool:
    if step.is_one_of("parting") or _USING_UP.match(str(step)):
        return True
    is_put_away = _PUT_SOMEWHERE.search(step.rest) and not _WITHIN_REACH.search(step.rest)
    is_put_down = step.is_one_of("stowing") and (step.verb == "drop" or is_put_away)
    is_worn = step.rest.startswith("on ") or step.rest.endswith(" on")
    return bool(is_put_down and not is_worn and not _ON_THE_HERO.search(step.rest))


def _what_goes(step: Step, line: str) -> str:
    """Not what it is given for. "It" may be what a remark has spoken of: "This map is useless, throw it away"."""
    words = re.split(r" (?:with|at|for|from) ", step.rest)[0]
    spoken_of = re.search(r"\b(?i:my|our|the|this) (?:(?!with |and |to |is )[\w'’-]+ ?){1,3}", line)
    return f"{spoken_of[0]} {words}" if spoken_of and re.match(r"it\b", words) else words


def _got_by(step: Step) -> list[str]:
    if step.verb == "spend" and " on " in step.rest:
        return objects_in(step.rest.partition(" on ")[2])
    if loot := _MAKING_OFF.match(str(step)):
        return objects_in(loot[1])
    if step.verb in ("pay", "trade", "swap", "exchange", "barter", "give", "spend"):
        got = _IN_EXCHANGE.search(step.rest) if step.verb != "give" or " in exchange " in step.rest else None
        return objects_in(got[1]) if got else []
    is_picked_up = step.is_one_of("taking") or re.match(r"(?:pick up|fish out|help myself to|keep) ", str(step))
    is_pocketed = step.is_one_of("stowing") and _ON_THE_HERO.search(step.rest)
    is_got_from = (
        re.fullmatch(_WRESTING, step.verb) and _GOT_FROM.search(step.rest) and not re.match("off |out ", step.rest)
    )
    is_an_idiom = step.verb == "keep" and not any(is_a(each, "gear") for each in step.objects)
    is_an_idiom = is_an_idiom or (step.verb == "take" and any(map(_is_a_way_to_go, step.objects)))
    found = step.objects if (is_picked_up and not is_an_idiom) or is_pocketed or is_got_from else []
    return [each for each in found if not each.startswith(("my ", "our "))]


def _is_a_way_to_go(words: str) -> bool:
    return is_a_place(words) or is_in(head_of(words), "cab taxi tram bus train subway metro ferry lift elevator")
