"""What English wording shows of places."""

import re

from narrator.story.occasions import OCCASIONS
from narrator.story.phrases import any_word_of, called, head_of, is_in, sentences_of
from narrator.story.vocabulary import is_a

_START = re.compile(
    r"\b(?:(?:starts?|begins?|opens?|sets? out)\b[^.,!?]*? (?:at|in|on|from|outside|aboard)"
    r"|^(?:(?!\b(?:to|must|will|can|before|if|until|unless|when)\b)[^.])*\b(?:reach|arrives? at)) "
    r"((?:the|an?|my|our|his|her|their)(?: [\w'’-]+){1,4}?)"
    r"(?= *(?:[,.;!]|$)| (?:on|at|in|as|when|with|after|and|just)\b)",
    re.IGNORECASE,
)
_ITS_NUMBER = re.compile(r" (?:[A-Z]|\d+|One|Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten)$")
_TIMES = "morning evening night day eve dawn middle end start hour moment"
_SOMEWHERE = re.compile(
    r"\b(?:(?:lives?|works|waits|hides|is|are|hidden|held|kept|hiding|locked|buried) (?:up |down |out )?"
    r"(?:at|in|on|under|above|beneath|inside|aboard)|works|runs|tends) "
    r"((?:the|(?<=hiding above )an?|(?<=hiding in )an?)(?: [\w'’-]+){1,3}?)"
    r"(?= *(?:[,.;]|$)| (?:and|now|past|near|these)\b)",
    re.MULTILINE,
)
_ROUTE = re.compile(r"\b(?:way|route|road|path|trail) (?:goes|leads|runs|lies)( [^.]+)")
_ON_A_ROUTE = re.compile(
    r" (?:from|past|through|over|across|along|up|to) ((?:the |an? |(?=[A-Z]))[\w'’ -]+?)"
    r"(?=,|$| (?:and|past|through|over|across|to|where)\b)"
)
_END_OF_A_ROUTE = re.compile(
    r"\bfrom [^.]{1,80} (?:through|over|across|past|via|by) [^.]{1,160}? to ([^.]+)|[>→][^.]{1,160}[>→] ([^.]+)"
)
_A_STATEMENT = re.compile(
    r"\b(?:is|are|was|were|has|have|will|can|who)\b|\b\w+s (?:the|an?|in|at|on|from|to|[A-Z])|[:>→]"
    r"|[A-Z]\w+ [a-z]+s [a-z]+ (?:in|at|on) |, [a-z]+ [a-z]+, [a-z]+"
)
_STAYS = r"(?:(?:sit|liv|lurk|sleep|wait|squat|nest|dwell|lair)\w* (?:at|in|on|under|by)|haunts|guards|blocks|is in)"
_KEPT = re.compile(r"\b(?:keeps|owns|manages) (the(?: [\w'’-]+){1,3}?)(?= *(?:[,.;]|$)| (?:and|on|in|at|by)\b)")
_DIRECTIONS = re.compile(
    r"(?:(?:\bis|\bare|['’]s|['’]re|\b(?:keeps|find) \w+)(?: \w+(?:ing|ed|en))?(?: (?:up|down|out|over))? (?:at|in|on)"
    r"|\b(?:[Gg]o|went|gone|head\w*|taken|took \w+) (?:\w+ )?to|\b[Tt]ry)"
    r" (the(?: [\w'’-]+){1,4}?)(?=[.,;!”]| (?:and|but|near|by|with|at|in|on|to|where)\b)"
)
_DESERTED = re.compile(
    r"\b(?:alone|only (?:ones?|person|survivors?) (?:awake|alive|left|aboard|on)|last survivors?|nobody else"
    r"|no one else|marooned|stranded|shipwrecked|deserted|uninhabited|derelict|wreck|adrift|crash-landed)\b"
)


def being_at(place: str) -> str:
    """With the preposition that suits it: "in the forest", "on the quay", "at the gate"."""
    if place in ("home", "the home"):
        return "at home"
    head = head_of(re.sub(r" (?:behind|under|near|by) .*| \d+$", "", place))
    return f"{'on' if is_a(head, 'stood_on') else 'at' if is_a_landmark(head) else 'in'} {place}"


def is_a_landmark(phrase: str) -> bool:
    return is_a(phrase, "stood_on", "stood_at") or is_in(head_of(phrase), OCCASIONS)


def is_a_place(phrase: str) -> bool:
    """Beyond doubt, and by a common noun."""
    phrase = _ITS_NUMBER.sub("", phrase)
    return (is_a_landmark(phrase) or is_a(phrase, "stood_in")) and is_somewhere(phrase)


def is_part_of_a_place(phrase: str) -> bool:
    return head_of(phrase).islower() and is_a(phrase, "part_of_a_place") and not is_a(phrase, "stood_in")


def without_the_time(phrase: str) -> str:
    return re.sub(r" (?:at (?:dawn|dusk|sun\w+|\w*night|noon)|on \w+day)\b.*", "", phrase)


def is_somewhere(phrase: str) -> bool:
    """A scene could be set there, as it could not in "a hidden compartment"."""
    return not (is_part_of_a_place(phrase) or is_a(phrase, "nook"))


def whereabouts_of(name: str, notes: str) -> str:
    """The last place in a sentence that says where this is: "Biscuit is in a cage on deck 9"."""
    head, within = called(name), r"\b(?:at|in|on|under|aboard) "
    said = rf"\b{head} (?:is|are|lies) (?:\w+ )?(?={within})[^.,;]*?"
    kept = rf"\b(?:hid(?:es|ing|den)?|hold(?:s|ing)|keep(?:s|ing)|locked) (?:\w+ ){{0,2}}{head} "
    place = r"((?:(?!at |in |on )[\w'’-]+ ?){1,5})(?=[.,;]|$)"
    owned = r"((?:the|an?|his|her|their)(?: (?!(?:at|in|on|until|and|so|after|because|to)\b)[\w'’-]+){1,4})"
    found = re.search(f"{said}{within}{place}", notes) or re.search(f"{kept}{within}{owned}", notes)
    return found[1] if name and found else ""


def is_haunted(place: str, name: str, notes: str) -> bool:
    """Do the notes say that this is where someone is: "a troll is sitting on the spring"?"""
    where = re.findall(rf"\b{any_word_of(name)}\b[^.]{{0,30}}? {_STAYS} ((?:[\w'’-]+ ?){{1,4}})", notes)
    return any(is_in(head_of(place), each) for each in where)


def places_in(notes: str) -> list[str]:
    """Where the way is said to go, and where somebody or something is said to be."""
    numbered = re.findall(
        r"\b(?:in|on|at) ((?:room|deck|floor|level|cell|cabin|bay|pod|ward) \d+)\b", notes, re.IGNORECASE
    )
    set_off = re.findall(r"[A-Z]\w+, (?:at|in|under|beneath) (the(?: [\w'’-]+){1,3}),", notes)
    on_the_way = (each for route in _ROUTE.findall(notes) for each in _ON_A_ROUTE.findall(route))
    kept = (each for each in _KEPT.findall(notes) if is_a_place(each) or head_of(each).istitle())
    return [*dict.fromkeys([*on_the_way, *_SOMEWHERE.findall(notes), *kept, *set_off, *numbered])]


def directions_in(answer: str) -> list[str]:
    """Where it says that someone or something is now, or is to be looked for."""
    asserted = (each for each in sentences_of(answer) if not re.search(r"\b(?:not|never)\b|n['’]t\b", each))
    told_of = (name for each in asserted for name in _DIRECTIONS.findall(each))
    return [name for name in told_of if is_a_place(name) or head_of(name)[0].isupper()]


def end_of_the_route(notes: str) -> str:
    """Of "from the ford through the forest to the fair", or of "ford > forest > fair", the fair."""
    found = _END_OF_A_ROUTE.search(notes)
    return (found[1] or found[2]) if found else ""


def start_in(premise: str) -> str:
    """Where its writer says that the story starts."""
    found = (re.sub(r"^(?:his|her|their)(?: own)?", "the", each) for each in _START.findall(premise))
    return next((each for each in found if not is_in(head_of(each), _TIMES)), "")


def backdrop_of(notes: str) -> str:
    """The words that notes begin with, if those only say where it all is: "Stromness, Orkney, 1823"."""
    first = re.split(r",? (?:where|with|that|which)\b", sentences_of(notes.partition("\n")[0])[0])[0]
    return "" if _A_STATEMENT.search(first) else first.rstrip(".")


def weather_in(premise: str) -> str:
    """Not told of the storm, a model makes the sea flat."""
    found = re.search(
        r"\b(?:in|through|during|into) (?:an?|the) ((?:\w+ )?(?:\w*storm|blizzard|gale|fog|drought))\b", premise
    )
    return f"The weather: {found[1]}." if found else ""


def is_a_setting(name: str, notes: str) -> bool:
    """As in "Nether Stowell, 1953", which a model takes for a person."""
    return re.search(rf"{re.escape(name)},? \d{{4}}\b", notes) is not None


def is_deserted(premise: str, setting: str = "") -> bool:
    """Nobody new could turn up."""
    return bool(_DESERTED.search(premise) or re.search(r"\bonly other (?:survivor|person|human)", premise + setting))
