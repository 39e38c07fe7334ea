"""What a goal is about, as far as its English wording shows."""

import re

from narrator.story.beings import is_a_being, is_a_person
from narrator.story.phrases import capitalised, definite, head_of, impersonal, is_in, with_an_article
from narrator.story.vocabulary import any_of, is_a

LONGEST = 10
"""In words."""
CONTESTS = "contest competition cookoff cook-off bake-off race match tournament election vote rally regatta marathon"
CONTESTS += " championship prix derby show final finals"

_MUST = r"(?:must|(?:ha(?:s|ve)|needs?|wants?|means?|aims?|intends?|(?:is|are|am) trying|sets? out|sworn) to)"
_MUST += r" (?:team up to |go (?:and )?(?!to\b))?((?:\b(?:Mrs?|Ms|Dr|St)\.|[^.,;!?])+)"
_TAKEN = re.compile(
    r"\b(?:stole|stolen|took|taken|locked|hid|hidden|seized) ((?:the|my|our|her|his)(?: [\w'’]+){1,3}?)"
    r"(?=[.,;]| (?:in|from|and|to|away|under|for)\b)|\b([A-Z]\w+) (?:was|got|has been) (?:stolen|taken)"
)
_WISH = re.compile(r"\bwants? ((?:(?!to )[\w'’]+ ){1,5}to [^.,;!?]+)")
_AN_ORDER = re.compile(
    r"(?i:(break|bring|catch|defeat|deliver|destroy|escape|escort|find|fix|free|get|kill|mend|protect|reach|recover"
    r"|repair|rescue|retrieve|rob|save|slay|smuggle|solve|steal|stop|survive|win))"
    r"( (?:the|an?|my|our|out|who|from|[A-Z])(?:\b(?:Mrs?|Ms|Dr|St)\.|[^.,;!?])+)"
)
_OBJECT = re.compile(
    r"(?P<verb>\S+) (?:and \w+ )?(?:back |up )?(?P<object>.+?)(?=,|$| \w{3,}ed (?:in|at|on|under) "
    r"| (?:back|home|safe\w*|alive|ashore|aboard|indoors|to|from|before|by|and"
    r"|in|into|out|off|at|for|with|across|through|that|who|so|because|while|unless|if|or"
    r"|tonight|today|tomorrow|(?:up|down|over|past|along) the)\b)"
)
_A_RIDER = re.compile(r",? (?:before|so|because|while|unless|without|and|or|by) (?!.* (?:before|so|without|and) )")
_A_ROLL_CALL = re.compile(r"(?<=[a-z]s),? (?:(?:[A-Z]\w+ ?){1,2}, ){1,6}(?:[A-Z]\w+ ){0,2}and(?: [A-Z]\w+){1,2}")
_CONVEYING = re.compile(r"(?:get|take) (?!back).+? (?:across|to|through|into|home|over|past|ashore|aboard|indoors)\b")
_CAUSING = re.compile(
    r"get (?:an? |the )?(?:\S+ )*?(?!the |an? )\S+ (?:[a-z]{3,}(?:[^e]ed|ing)|done|built|made|sold|paid)(?: again)?"
)
_ESCORTING = re.compile(
    r"(?:lead|escort|guide|walk|shepherd|accompany) |(?:drive|fly|row|sail) [\w ]+? to "
    r"|get (?:[A-Z][\w.]+ )+(?:and [\w'’ ]+? )?(?:back |down |up |over |safely )?to (?:the |[A-Z])"
    rf"|get (?:the )?(?:\w+ ){{0,2}}{any_of('dear', 'folk')}s? (?:safely )?(?:across|through|over|down)\b"
    r"|get (?:[\w.]+ ){1,3}(?:ashore|indoors)\b"
)
_DRIVING = "drive sell get take move bring lead herd deliver"
_CARRYING = "carry deliver return smuggle"
_TAKING = re.compile(r"(?:get|take|bring) (?!.* (?:back|from|out) )(?:the|an?) .+? to (?:the |[A-Z])")
_BOUND_FOR = re.compile(
    r" to (?:(?P<named>the [\w ]+? (?:at|of) [A-Z][\w ]+?)|[\w ]+? (?:on|in|at|under) (?P<near>the [\w ]+?))"
    r"(?=$|,| (?:before|by|in time|so|and)\b)"
)
_TO_BE_WON = f"{CONTESTS} off game cup fair"
_NOT_TO_BE_HELD = f"{_TO_BE_WON} war battle duel case bet trial day fight heart hand"
_FETCHING = r"bring (?:back |[A-Z][\w ]+ home\b|[\w ]+ back\b)|(?:break|bust|spring) (?!out )[\w ]+ (?:out|from)\b"
_HELPING = re.compile(r"^help (?:[\w.'’]+ ){1,4}?(?:to )?(?=(?:find|recover|rescue|get back) )")
_GETTING = "rescue free retrieve recover steal reclaim get win fetch obtain take seize regain find"


def stated_in(premise: str) -> str:
    """What a premise says has to be done, by its writer if by anyone."""
    found = re.search(rf"\b(?:I|[Ww]e) {_MUST}", premise) or re.search(rf"\b{_MUST}", premise)
    wish, order = _WISH.search(premise), _AN_ORDER.match(premise)
    goal = found[1] if found else f"get {wish[1]}" if wish else order[1].lower() + order[2] if order else ""
    if taken := _TAKEN.search(premise):
        goal = re.sub(r"(?<=\w )(?:it|him|her|them) (?i:back)\b", lambda _: f"{taken[1] or taken[2]} back", goal)
    return impersonal(goal)


def shortened(goal: str) -> str:
    """It is said again and again, so a long one loses its last clauses."""
    goal = _A_ROLL_CALL.sub("", goal)
    while len(goal.split()) > LONGEST and (rider := _A_RIDER.search(goal)):
        goal = goal[: rider.start()]
    return goal if len(goal.split()) <= 2 * LONGEST else ""


def as_their_own(goal: str, premise: str, whose: str) -> str:
    """A model gives "see his granddaughter" for "see my granddaughter"."""
    theirs = re.findall(r"\b(?:my|our) (\w+)", premise, re.IGNORECASE)
    owned = r"\b(?:his|her|the(?= \w+['’]s | (?:wife|husband|son|daughter|mother|father|sister|brother)\b)) (\w+)"
    return re.sub(owned, lambda found: f"{whose} {found[1]}" if found[1] in theirs else found[0], goal)


def in_the_light_of(premise: str, goal: str) -> str:
    """Whoever is lost has to be found before they are led, and whoever is being protected is at hand already."""
    head = re.escape(head_of(object_of(goal)))
    if escorted_in(goal) and re.search(rf"\bha(?:s|ve) lost [^.]{{0,20}}{head}\b|{head} is missing", premise):
        return f"find and {goal}"
    is_a_ward = re.search(rf"\b(?:protect|guard|bodyguard (?:of|to))\b[^.]{{0,30}}\b{head}\b", premise)
    return re.sub(r"^get(?= .+ (?:out|away)\b)", "lead", goal) if is_a_ward else goal


def object_of(goal: str) -> str:
    """Of "bring the bell home", the bell."""
    return found["object"] if (found := _OBJECT.match(goal)) else ""


def prize_of(goal: str) -> str:
    """Its object, if that is someone or something to be got."""
    goal = _HELPING.sub("", goal)
    found = _OBJECT.match(goal)
    is_got = found and (found["verb"] in _GETTING.split() or re.match(_FETCHING, goal))
    if (
        not (found and is_got)
        or is_a(found["object"], "culprit")
        or _CONVEYING.match(goal)
        or _CAUSING.fullmatch(found[0])
        or re.match(r"get the \w+ [a-z]{3,}ed (?:at|in|on) ", goal)
    ):
        return ""
    is_a_name = re.match(r"(?:the|an?) (?!way\b|truth\b)|[A-Z]", found["object"])
    return definite(found["object"]) if is_a_name and not is_in(head_of(found["object"]), _NOT_TO_BE_HELD) else ""


def is_a_search(goal: str) -> bool:
    return _HELPING.sub("", goal).startswith("find ")


def stolen_in(goal: str) -> str:
    """Of "find out who stole the scarab", the scarab."""
    return object_of(found[0]) if (found := re.search(r"(?<=\bwho )(?:stole|took|kidnapped) .+", goal)) else ""


def saved_in(goal: str) -> str:
    """Its object, if that is in trouble."""
    return object_of(goal) if re.match(r"(?:let|free|release|rescue|save|protect|help) ", goal) else ""


def mended_in(goal: str) -> str:
    """Its object, if that is broken."""
    return object_of(goal) if re.match(r"(?:fix|repair|mend|restart|relight|rebuild) (?:the|an?) ", goal) else ""


def made_in(goal: str) -> str:
    """Its object, if that is a piece of work."""
    making = r"(?:bake|build|brew|cook|finish|forge|knit|paint|sew|weave) (?:the|an?) "
    return object_of(goal) if re.match(making, goal) and not is_in(head_of(object_of(goal)), _TO_BE_WON) else ""


def contest_in(goal: str) -> str:
    """Its object, if that is something with a winner."""
    winning = re.match(r"(?:help .+? )?(win .+)", goal)
    found = object_of(winning[1]) if winning else ""
    return definite(found) if is_in(head_of(found), _TO_BE_WON) else ""


def cargo_of(goal: str) -> str:
    """Its object, if that is something which the heroes set out with."""
    is_taken = _TAKING.match(goal) and not is_a_person(object_of(goal))
    return definite(object_of(goal)) if is_taken or goal.partition(" ")[0] in _CARRYING.split() else ""


def destination_of(goal: str) -> str:
    """Of "carry the bell to the hermit on the mountain", the mountain. Of "fetch a part from the dam", the dam."""
    found = _BOUND_FOR.search(goal) if cargo_of(goal) or _CONVEYING.match(goal) else None
    source = re.search(r" from (the [\w ]+?)(?=$| (?:before|by|and|to)\b)", goal) if prize_of(goal) else None
    held = re.search(r" (?:off|out of) (the [\w ]+?)(?=$| (?:before|by|and|to)\b)", goal) if prize_of(goal) else None
    if found:
        return found["named"] or found["near"]
    return held[1] if held else source[1] if source and not is_a_being(head_of(source[1]), "") else ""


def brought_to(premise: str) -> str:
    """Of "get the bell and bring it to the chapel", the chapel."""
    found = re.search(
        r"\b(?:bring|take|carry|get|return) (?:it|him|her|them) (?:\w+ ){0,2}to ((?:[\w'’]+ ?){1,4})", premise
    )
    return found[1] if found else ""


def persuaded_in(goal: str) -> str:
    """Of "talk Winter into leaving", Winter."""
    found = re.match(r"(?:talk|persuade|convince|beg|coax) ((?:the )?[\w.'’ ]+?) (?:into|out of|to|not to|that) ", goal)
    return re.sub(r"^[a-z]+(?<!the) (?=[A-Z]\w+ [A-Z])", "", found[1]) if found else ""


def opposed_in(goal: str) -> str:
    """Of "make the mayor confess", the mayor."""
    found = re.match(r"(?:make|force|get) ([\w.'’ ]+?) (?:to )?(?:admit|confess|pay|apologi[sz]e|give back)\b", goal)
    return with_an_article(found[1]) if found and found[1] not in ("him", "her", "them") else ""


def is_a_defence(goal: str) -> bool:
    """Is the enemy coming to the heroes?"""
    holding = r"(?:defend|repel|(?:drive|fight|hold|see|fend) (?:off|away|back)|drive .+ (?:off|away)\b|hold the)"
    return re.match(rf"{holding}|(?:protect|save|guard) the {any_of('stood_in', 'stood_at')}\b", goal) is not None


def hunted_in(goal: str) -> str:
    """Its object, if that is on the loose."""
    return (
        object_of(goal.replace(" down ", " ", 1))
        if re.match(r"(?:catch|capture|hunt|track|arrest|slay) ", goal)
        else ""
    )


def overcome_in(goal: str) -> str:
    """Its object, if that is to be beaten, driven off or caught."""
    beating = re.match(rf"(?:{any_of('wrecking')}|stop|repel|(?:drive|fight|see|fend)(?: off| away| out)?) (.+)", goal)
    return object_of(f"beat {beating[1]}") if beating else hunted_in(goal)


def is_a_flight(goal: str) -> bool:
    return re.match(r"(?:escape|flee|(?:get|break) out)\b", goal) is not None


def escorted_in(goal: str) -> str:
    """Its object, if that is someone who goes along."""
    return definite(object_of(goal)) if _ESCORTING.match(goal) else ""


def is_driven(goal: str) -> bool:
    """Could its object be a herd that the heroes set out with?"""
    is_persuaded = re.match(r"get .+? to (?!the |an? |market|safety|water|town)[a-z]", goal)
    return goal.partition(" ")[0] in _DRIVING.split() and not (
        is_persuaded or re.search(r"\b(?:stolen|lost|missing|back(?! to))\b", goal)
    )


def is_fetched(goal: str) -> bool:
    """Is its object to be got, or taken somewhere?"""
    return goal.partition(" ")[0] in f"{_GETTING} bring return deliver save".split()


def is_a_journey(goal: str) -> bool:
    """Is the way there the whole difficulty?"""
    is_going = re.match(
        r"(?:reach|cross|travel|escape|go|get (?:to|home|back to|out|across)|find (?:the|a) way)\b", goal
    )
    return bool(is_going or cargo_of(goal) or escorted_in(goal) or _CONVEYING.match(goal))


def is_a_mystery(goal: str) -> bool:
    return asks_who(goal) or bool(
        re.search(r"\b(?:who|why|what|how|truth|solve|discover|uncover|prove|expose)\b", goal)
    )


def is_a_riddle(goal: str) -> bool:
    """Is it won by learning something?"""
    return (
        asks_who(goal)
        or re.match(r"(?:(?:find|work|figure|puzzle|suss) out|learn|solve|discover|uncover)\b|find .*\bone\b", goal)
        is not None
    )


def answer_to(goal: str) -> str:
    """Of "learn what the ghost wants", "What the ghost wants is"."""
    found = re.search(r"\b(what|why) ((?:(?! and | before ).)+)", goal)
    if not found or (found[1] == "what" and not re.search(r"\b(?:wants?|needs?|is after)$", found[2])):
        return ""
    return f"What {found[2]} is" if found[1] == "what" else f"{capitalised(found[2])} because"


def is_to_be_proved(goal: str) -> bool:
    return re.match(r"(?:prove|expose|clear) ", goal) is not None


def asks_who(goal: str) -> bool:
    """Not "rescue the girl who fell"."""
    who = r"(?:^\w+|\bout|\b(?:and|to) \w+|^(?:find|catch|expose) the (?:one|person|thief|\w*man))(?: exactly)? who"
    who += r"(?! I am| we are)"
    unknown = rf"^(?:name|catch|find|expose|discover) the (?:\w+ )?{any_of('culprit')}(?! [A-Z])"
    which = r"^(?:\w+ out|learn|discover|prove) which (?:one|of)"
    return (
        re.search(rf"(?:{who}|{unknown}|{which}|\b(?:unmask|identify|culprit|killer|murderer|saboteur))\b", goal)
        is not None
    )
