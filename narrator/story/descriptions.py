"""What English wording shows of people and things."""

import re
from typing import Literal

from narrator.story.phrases import any_word_of, head_of, with_an_article, without_its_owner
from narrator.story.vocabulary import any_of, is_a

_VOICELESS = re.compile(
    r"\b(?:never (?:speaks|talks|says)(?! of\b| about\b)"
    r"|(?:cannot|can['’]t|does not|doesn['’]t|will not|won['’]t) (?:speak|talk)(?! of\b| about\b)"
    r"|(?:has|hasn['’]t|has not|has never) (?:no (?:voice|tongue)|spoken|said a word)|mute|voiceless"
    r"|unconscious|in a coma|vow of silence)\b",
    re.IGNORECASE,
)
_SOMEBODY = re.compile(
    r"(?:^|(?<=[.!?] ))(?!(?:He|She|They|It|The|T?[Hh]ere|This|That|An?|No\w*|Some\w*|Every\w*|Any\w*|Only)\b)"
    r"([A-Z][\w'’-]*(?: [A-Z][\w'’-]*){0,2})"
    r"(?=, who |, the |(?:,[^,.]+,)? (?:lives|knows|saw|wants|hates|loves|fears|owes|works)\b"
    r"| [^.!?]+\. (?:He|She)\b)",
    re.MULTILINE,
)
_IN_LOWER_CASE = re.compile(
    r"(?:^|(?<=[.!?] ))(?!(?:the|an?|my|our|his|her|she|he|they|it|we|i|\w+body|\w+one|also|only|time|water|power)\b)"
    r"([a-z]+(?: (?!who |also |still |always |never )[a-z]+)?) (?:runs|owns|knows|hates|wants|owes|guards) ",
    re.MULTILINE,
)
_ONE_WHO_KNOWS = re.compile(
    r"(?:^|(?<=[.!?] ))(?:Only )?(?:the|an?|his|her|their|my) ((?:[\w'’-]+ ){0,2}?[a-z]+) (?:knows|saw)\b",
    re.MULTILINE | re.IGNORECASE,
)
_SET_OFF = re.compile(r"(?:(?<=[a-z], )|(?<=, and ))([A-Z]\w+\.?(?: [A-Z]\w+)?)(?=, [a-z])")
_BY_TRADE = re.compile(
    r"\b(?!(?:After|Under|Over|Near|Only)\b)([A-Z]\w{2,}) the (?:\w+ )?"
    r"[a-z]*(?:er|or|ist|ic|smith|man|wife|cook|cat|dog)\b"
)
_TITLED = re.compile(
    r"\b(?:M[rs]s?\.?|Dr\.?|Miss|Captain|Colonel|Major|General|Deputy|Officer|Detective|Judge|Sergeant|Inspector|Sheriff|Professor|Father|Mother|Brother|Sister"
    r"|Abbess|Abbot|Lord|Lady|Sir|Aunt|Auntie|Uncle|Granny|Grandmother|Grandma|Grandpa|Widow) [A-Z]\w+(?: [A-Z]\w+)?"
)
_SOMEONES = re.compile(
    r"\b(?:[Mm]y|[Oo]ur|[Hh]is|[Hh]er) (?:[a-z]+ ){1,2}?(?:is )?([A-Z]\w+(?: [A-Z]\w+)?) (?:is|has|\w+s)\b"
)
_NAMED = re.compile(r"\ban? [a-z ]{1,40} (?:named|called) ((?:(?:Mrs?|Ms|Dr|St)\. )?[A-Z]\w+(?: [A-Z]\w+)?)")
_ON_GUARD = re.compile(
    r"\b((?:[Tt]he|[A-Z]\w+['’]s)(?: (?!and |but |the )[\w'’-]+){1,3}?)(?:, ([A-Z]\w+),)?"
    r" (?:guards?|patrols?|prowls?|haunts?) the"
    r"|\b(?:has|have) (?:sent|posted|hired|loosed) (?:his |her |their |its |the )?(\w+s|men)\b"
)
_A_SEX = r"a (?:woman|man|girl|boy)"
_CANNOT_LEAVE = r"(?:(?:cannot|can['’]t|never) leaves?|is (?:bound|confined|chained) (?:to|in))"
_TIED = (
    "lives|asleep|locked|held|hides|hiding|trapped|confined|far away|outside|(?:on|by|over) (?:the )?radio|back home"
)
_COMES_ALONG = re.compile(r"\b(?:follow|travel|companion|accompan|sidekick|comes? (?:along|with)|go(?:es)? \w* ?with)")
_OUT_OF_REACH = "dead|died|drowned|killed|murdered|late|vanished|missing|disappeared|taken|kidnapped|stolen"
_A_WHILE = "(?:few |long )?(?:day|week|month|year|time|while)"
Bent = Literal["eager", "timid", "grasping", "reticent"]
_BENTS: dict[Bent, str] = {
    "eager": r"(?:wants|longs|is keen|is willing) to (?:fight|help|join)|eager|hates|wants revenge",
    "timid": r"coward\w*|timid|nervous|frightened|terrified|scared|afraid|jumpy",
    "grasping": r"greedy|fence|mercenary|for (?:a price|money|coin)|can be (?:bought|bribed)|takes bribes|sells \w+",
    "reticent": r"(?:will not|won['’]t|refuses to|never) (?:speaks?|talks?) (?:of|about)|secretive|evasive",
}
_SHUT_IN = rf"{_CANNOT_LEAVE}(?: \w+)?|bedridden|held|locked|imprisoned|in (?:jail|prison|hospital)"


def people_in(notes: str) -> list[str]:
    """Those whose name begins a sentence that could only be about a person."""
    found = [*_SOMEBODY.findall(notes), *_BY_TRADE.findall(notes), *_SET_OFF.findall(notes)]
    found += [*titled_in(notes), *_SOMEONES.findall(notes), *_NAMED.findall(notes)]
    found += (without_its_owner(f"the {each}") for each in _ONE_WHO_KNOWS.findall(notes) if each.islower())
    found += re.findall(r"(?:^|(?<=[.!?] ))(Father|Mother|Mum|Mom|Dad|Grand[mp]a|Granny) is\b", notes)
    found += map(str.title, _IN_LOWER_CASE.findall(notes))
    return [*dict.fromkeys(name for name in found if not (re.search(r"['’]s\b", name) or is_a(name, "aside")))]


def name_of(someone: str, notes: str) -> str:
    """From "the calf is called Thump", or "my partner is chuy, a sweet boy"."""
    head = re.escape(head_of(someone))
    found = re.search(rf"\b{head}(?: is(?: an? \w+)?|,)? (?:called|named) (\w+)|\b[Mm]y {head} is (\w+), ", notes)
    found = found or re.search(rf"\b{head} is ([A-Z][a-z]+)\.", notes)
    return found[found.lastindex or 0].title() if found else ""


def titled_in(notes: str) -> list[str]:
    in_lower_case = re.findall(r"\b(?:mrs?|ms|dr)\.? [a-z]{2,}", notes)
    return [*_TITLED.findall(notes), *map(str.title, in_lower_case)]


def may_be_about_someone(sentence: str) -> bool:
    """Unlike "Gulls nest on the mole", it has a name in it."""
    return re.search(r"^(?!The |An? )[A-Z]\w+(?:['’]s|,| \w+s\b| \w+ed\b)|. [A-Z]\w", sentence) is not None


def guards_in(notes: str) -> list[str]:
    """Whoever is said to guard somewhere, or to have been sent out: "the stoats"."""
    return [with_an_article(name or on_guard or sent) for on_guard, name, sent in _ON_GUARD.findall(notes)]


def is_somewhere_else(description: str) -> bool:
    """The notes tie them to a place."""
    return _is_said_of_them(_TIED, description)


def comes_along(description: str) -> bool:
    return _COMES_ALONG.search(description) is not None


def can_be_carried(thing: str) -> bool:
    """Not "a hidden door", nor "scratches on the wall"."""
    return not (is_a(thing, "fixture") or re.search(r" (?:in|on|at|under|near) the ", thing))


def role_in(name: str, description: str) -> str:
    """What anyone could see that someone is: "a cleaning robot", with none of what they know."""
    called, role = re.escape(name), r"(?: (?!who\b|and\b)[\w'’-]+){1,4}?"
    ends = r"(?=[,.:;]| (?:who|and|at|in|has|is|owes|knows|lives)\b)"
    wordings = (
        rf"(?:{called}(?:,| is)|(?:^|[.:] ){called}) ((?:an?|the){role}){ends}",
        rf"\b((?:[Aa]n?|[Tt]he)(?: [a-z-]+){{1,2}})(?:,| is| called| named) {called}\b",
        rf"\b([Tt]he(?: [a-z-]+)? {any_of('beast', 'folk')}) {called}\b",
        rf"\b((?:[Mm]y|[Oo]ur|[Hh]is|[Hh]er) [a-z-]+)(?:,| is)? {called}\b",
    )
    found = next(filter(None, (re.search(each, description) for each in wordings)), None)
    return billing_in(name, description) or (with_an_article(found[1]) if found else "")


def billing_in(name: str, description: str) -> str:
    """The same, if their note begins by saying so and no more."""
    role = rf"(?!{_A_SEX}\.)(?:an?|the|[^.:,]+?['’]s)(?: [\w-]+){{1,4}}"
    found = re.match(rf"{re.escape(name)}: (?i:{re.escape(name)}) is ({role})\.", description)
    return found[1] if found else ""


def sex_in(name: str, description: str) -> str:
    """Not told it, a model has someone change sex from one passage to the next."""
    found = re.search(rf"{re.escape(name)} is ({_A_SEX})\.", description, re.IGNORECASE)
    return found[1] if found else ""


def serves(name: str, master: str, description: str) -> bool:
    called, head = re.escape(name), re.escape(head_of(master))
    duty = r"works for|serves|answers to|collects|guards|commands|leads|(?:captain|chief|head) of|is"
    wordings = rf"\b(?:works for|serves|answers to) (?:\w+ ){{0,2}}{head}\b", rf"{head}['’]s(?: \w+){{1,3}}, {called}"
    is_on_duty = re.search(
        rf"{called}(?:,|(?:, who)? (?:is )?(?:{duty})) (?:the )?(?:[A-Z]\w+ )*{head}['’]s", description
    )
    is_against = re.search(rf"{head}['’]s (?:\w+ )?(?:enemy|rival|prisoner|victim|ex)\b", description)
    return bool(is_on_duty or any(re.search(each, description) for each in wordings)) and not is_against


def confines_of(name: str, notes: str) -> str:
    """Where someone has to stay: "Mr. Ames's room"."""
    found = re.search(
        rf"{re.escape(head_of(name))} {_CANNOT_LEAVE} (his|her|its|their|the) ((?:\w+ )??\w+)(?=[.,;]| un| wi|$)", notes
    )
    return (f"the {found[2]}" if found[1] == "the" else f"{name}'s {found[2]}") if found else ""


def has_to_stay(description: str) -> bool:
    return _is_said_of_them(_SHUT_IN, description)


def has_a_bent(description: str, name: str, bent: Bent) -> bool:
    """By what follows their own name, up to anyone else's."""
    theirs = rf"\b{re.escape(head_of(name))}\b(?!['’]s)(?:(?![A-Z]|\bnot (?!speak|talk))[^.:])*?\b(?:{_BENTS[bent]})\b"
    return re.search(theirs, description) is not None


def particulars_of(name: str, description: str) -> list[str]:
    """What a narrator must not get wrong when describing someone."""
    role, pronoun = role_in(name, description), re.search(r"[.!?] (He|She)\b", description)
    sex = f"a {pronoun[1].lower()}" if pronoun else sex_in(name, description)
    age = re.search(rf"{re.escape(name)}(?: \(|, )(?:aged? )?(\d\d?)[),]", description)
    found = role and f"is {role}", age and f"is {age[1]} years old", sex and f"is {sex}"
    return [f"{name} {each}." for each in found if each]


def is_dead(name: str, notes: str) -> bool:
    head = re.escape(head_of(name))
    done_to, said_of = (
        r"dead|late|shot|killed|murdered|hanged|drowned|avenge",
        r"died|(?:is|was|has been) (?:found )?(?:dead|killed|murdered)",
    )
    remains = r"['’]s (?:bones|ashes|corpse|grave|funeral)"
    last_work = rf"\bthe last (?:\w+ ){{1,3}}{head} (?:ever )?(?:\w+ed|made|wrote|built)\b"
    wordings = rf"\b(?:{done_to}) (?:\w+,? ){{0,2}}{head}\b", rf"\b{head}(?: (?:{said_of})|{remains})\b", last_work
    return any(re.search(each, notes) for each in wordings)


def is_voiceless(description: str) -> bool:
    return _VOICELESS.search(description) is not None


def is_out_of_reach(description: str) -> bool:
    return _is_said_of_them(_OUT_OF_REACH, description)


def _is_said_of_them(states: str, description: str) -> bool:
    """Of whoever the note is headed by. Calum is not locked up because he locked Angus up, or saw a locked door."""
    who = any_word_of(description.partition(":")[0])
    of_nobody_else = r"(?:(?!\b(?:(?<=[a-z] )(?<!the )(?<!of )(?<!in )(?<!at )[A-Z]|that |about ))[^.:]){0,120}?"
    as_the_subject = (
        rf"\b(?:(?i:{who})(?: [A-Z]\w+)*|He|She)\b(?!['’]s){of_nobody_else}(?<!the)(?<!\ba)(?<!his)(?<!her)"
        rf" (?:{states})\b(?! (?:the|an?|his|her|their|[A-Z]\w+)\b(?! {_A_WHILE}))"
    )
    as_the_object = rf"\b(?:{states}) (?:[a-z]+,? ){{0,3}}{who}\b(?!['’]s)"
    return re.search(f"{as_the_subject}|{as_the_object}", description) is not None
