"""What a game must be, or must not be, to be offered at all."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from narrator.core import Game
from narrator.core.seats import counted
from narrator.library.pages import RulesPage


@dataclass(frozen=True)
class Limit:
    label: str
    allows: Callable[[RulesPage], bool] = field(default=lambda _: True, compare=False)
    allows_rules: Callable[[type[Game]], bool] = field(default=lambda _: True, compare=False)


@dataclass(frozen=True)
class Topic:
    """`said` is how a person names it, and `signs` how a page shows it. Both match the beginnings of words."""

    said: str
    signs: str

    def is_in(self, page: RulesPage) -> bool:
        tags = [*page.tone, *page.content_notes]
        return shows(self.signs, tags) or shows(self.said, [page.title, page.pitch, *tags])


MOODS = {
    "Funny": "comedy|comic|farce|satire|absurd|slapstick|party|playful|whimsical",
    "Gentle": "gentle|cosy|tender|children|nature|hopeful|nostalgic|intimate",
    "Adventurous": "adventure|action|fantasy|heist|caper|mecha|spies|sport|on the run|time travel|mythic",
    "Dark or eerie": "horror|eerie|ghost|gothic|slasher|bleak|dark|apocalyptic|tense|anxious",
    "Moving": "grief|melancholy|bittersweet|wistful|sombre|solemn|emotional|romance|drama|reflective",
    "Scheming": "intrigue|politic|competitive|betrayal|spiteful|heist|caper",
    "Wordy or puzzling": "wordplay|puzzling|mystery|written|writing|worldbuilding",
}
"""By the words of a page's `tone` that show them."""

THEMES = {
    "Death and grief": Topic(
        r"death|dead\b|dying|die[sd]?\b|grie[fv]|mourn|funeral|bereave",
        "death|dead|murder|suicide|execution|grief|mourning|funeral|bereave|loss|human remains|eaten",
    ),
    "Violence": Topic(
        r"violen|fight|combat|battle|kill|murder|gor[ey]\b|blood|brutal|weapon",
        r"violen|murder|execution|battle|war\b|blood|injury|hunting|robbery|branding|cruel|eaten|body horror|flesh"
        r"|(?<!mild )peril",
    ),
    "Horror": Topic(
        "horr[oi]|scar[ye]|spook|creep|frighten|terrif|eerie|nightmar",
        "horror|haunt|madness|demon|vampire|werewol|zombie|undead|flesh|eaten|blood|murder|gothic",
    ),
    "Illness and disaster": Topic(
        r"ill(ness(es)?)?\b|sick|disease|medical|disaster", "illness|surgery|hospital|disaster|end of the world"
    ),
    "Children and parents": Topic(r"child|kids?\b|parent", "child|parent|mother|young people|tweens"),
    "Cruelty and oppression": Topic(
        "cruel|abus|oppress|tortur|slave",
        "abuse|cruel|servitude|captivity|persecution|controlling|intimidation|occupation|exile|branding",
    ),
    "Heavy feelings": Topic(
        r"heavy|sad(der|ness)?\b|depress|bleak|grim\b|upsetting|emotional|tragic|tearjerk|downer|melanchol|miserable"
        r"|serious|dark\b",
        "emotional|despair|abandon|lonel|isolation|heartache|anxiety|guilt|grief|bittersweet|wistful|sombre|tragedy"
        "|funeral|bereave|dead child",
    ),
    "Religion and politics": Topic("religio|politic", "religio|politic"),
    "Players at odds": Topic(
        "pvp|competiti|betray|backstab|traitor", "against player|antagonistic|betrayal|competitive|hidden roles"
    ),
}
"""What can be left out."""

TONES = {
    "Funny": Topic("funny|comed[yi]|silly|hilarious|humou?r|laughs?|goofy", MOODS["Funny"]),
    "Gentle": Topic(r"gentle|co[sz]y|calm\b|relaxing|wholesome|peaceful", "gentle|cosy|tender|hopeful"),
    "Scary": Topic(r"scary|spooky|creepy|frightening|eerie|horror\b", "horror|eerie|ghost|gothic|slasher|occult"),
    "Sad": Topic(
        r"sad\b|melanchol|tragic|depressing|tearjerk|heartbreaking",
        "grief|melancholy|bittersweet|wistful|sombre|tragedy|bleak|emotional",
    ),
    "Romantic": Topic("romanc|romantic", "romance|intimate"),
}
"""What a wish can ask for by name."""

_PROPS = {
    "dice": r"dice|\d*d\d+|(a|one|the|sided) die|roll(s|ing)?",
    "cards": "cards?|deck",
    "coins": "coins?",
    "timers": "timers?|clock|countdown",
}
"""Things that only a game's rules may mention."""
_NOT_FOR_CHILDREN = ("Death and grief", "Violence", "Horror", "Cruelty and oppression", "Religion and politics")
_UNKIND = "bleak|despair|dark|emotional|antagonistic|knives|anxi|danger"


def players(fewest: int | None, most: int | None) -> Limit:
    """Given both, the game must take every number between them."""
    if fewest is None or most is None:
        label = f"For {fewest} or more players" if most is None else f"For {most} or fewer players"
        return Limit(label, lambda page: page.most >= (fewest or 0) and (most is None or page.fewest <= most))
    label = f"For {counted(most, 'player')}" if fewest == most else f"For {fewest} to {most} players"
    return Limit(label, lambda page: page.fewest <= fewest and most <= page.most)


def no_longer_than(minutes: int) -> Limit:
    return Limit(f"Up to {counted(minutes, 'minute')}", lambda page: page.minutes <= minutes)


def shorter_than(minutes: int) -> Limit:
    return Limit(f"Under {counted(minutes, 'minute')}", lambda page: page.minutes < minutes)


def no_shorter_than(minutes: int) -> Limit:
    return Limit(f"At least {counted(minutes, 'minute')}", lambda page: page.minutes >= minutes)


def toned(label: str, signs: str) -> Limit:
    return Limit(label, lambda page: shows(signs, page.tone))


def without_theme(name: str) -> Limit:
    return Limit(f"No {name.lower().replace(' and ', ' or ')}", lambda page: not THEMES[name].is_in(page))


def without_known(word: str) -> Limit | None:
    """If the word names a theme, a tone, a prop or the GM."""
    if word in ("gm", "dm", "gamemaster", "master"):
        return Limit("No GM", allows_rules=lambda rules: all(role.voice != "gm" for role in rules.roles))
    if theme := next((name for name, topic in THEMES.items() if re.match(topic.said, word)), None):
        return without_theme(theme)
    if tone := next((name for name, topic in TONES.items() if re.match(topic.said, word)), None):
        return Limit(f"Not {tone.lower()}", lambda page: not shows(TONES[tone].signs, page.tone))
    if prop := next((name for name, said in _PROPS.items() if re.fullmatch(said, word)), None):
        used = rf"(?<!\bno )({_PROPS[prop]})\b"
        return Limit(f"No {prop}", lambda page: not shows(used, (each.text for each in page.sections_for(None))))
    return None


def without_word(word: str) -> Limit:
    stem = re.sub(r"(?<=\w{3})(ies|ie|y|ves|f|es|e|s|ing|ed|al)$", "", word)
    forms = rf"{re.escape(stem)}(ies|ie|y|ves|f|es|e|s|ing|ed|al|ian|ians)?\b"

    def allows(page: RulesPage) -> bool:
        return not shows(forms, [page.title, page.pitch, page.brief, *page.tone, *page.content_notes])

    return Limit(f"No “{word}”", allows)


def for_children() -> Limit:
    def allows(page: RulesPage) -> bool:
        harsh = shows(_UNKIND, [*page.tone, *page.content_notes])
        return not harsh and not any(THEMES[name].is_in(page) for name in _NOT_FOR_CHILDREN)

    return Limit("Mild enough for children", allows)


def shows(signs: str, phrases: Iterable[str]) -> bool:
    return re.search(rf"\b({signs})", ", ".join(phrases), re.IGNORECASE) is not None
