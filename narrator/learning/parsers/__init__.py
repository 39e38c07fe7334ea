"""From sentences to an outline. Each parser knows one family of rules, and keeps quiet when it is not sure."""

from narrator.errors import NarratorError
from narrator.learning.outline import Outline
from narrator.learning.parsers.changes import read_gifts, read_triggers, supply_changes
from narrator.learning.parsers.counters import read_counters
from narrator.learning.parsers.endings import read_endings
from narrator.learning.parsers.lengths import read_clock, read_length
from narrator.learning.parsers.reading import Reading
from narrator.learning.parsers.rolls import read_rolls
from narrator.learning.parsers.seats import read_seats
from narrator.learning.parsers.stats import read_stats
from narrator.learning.parsers.talk import read_talk
from narrator.learning.parsers.votes import read_vote
from narrator.learning.questions import Questioner

FEWEST_WORDS = 12
_PARSERS = (
    read_seats,
    read_stats,
    read_counters,
    read_rolls,
    read_triggers,
    read_gifts,
    read_endings,
    read_length,
    read_clock,
    read_vote,
    read_talk,
    supply_changes,
)
"""In this order, since each reads the names that those before it found."""

_SURE_SIGNS = (
    r"\b\d+d(?:4|6|8|10|12|20|100)\b|\broll\b.{0,30}\b\d*d\d|(?-i:\b(?:GM|RPG|LARP|NPC)s?\b)|\bgame ?master"
    r"|\brole-?play|\b(?:each|other|another|next|1) player\b"
    r"|\b\d[\d+-]*[ -]players?\b(?! (?:were|had))|\bplayers:"
    r"|\broll(?:s|ing)? (?:an?|the|\d+) dic?e\b|\byour (?:character|turn)\b"
    r"|\b(?:flip|toss) a coin|\bdraw a card|\bthe game (?:ends|is over)|\bto play\b[:,]|\bthis game\b"
)
_SIGNS = (
    r"\byou(?: are|'re| play| all| have been)\b",
    r"\b(?:describe|narrate|imagine|pretend|tell)\b",
    r"\b(?:play|playing|game|players?)\b",
    r"\b(?:story|stories|scenes?|characters?)\b",
    r"\btak(?:e|ing) turns|\beveryone\b|\beach other\b|\bin a circle",
    r"\b(?:choose|decide|pick|write|answer|ask)s?\b",
    r"\b\d[\d+-]* (?:people|friends)\b|\b1 (?:of you )?is the\b",
    r"\b(?:wins?|lose|tokens?|points?|vote)\b",
)


def understood(questioner: Questioner) -> Outline:
    reading = Reading(questioner.text.rules, questioner)
    _require_a_game(reading)
    for parser in _PARSERS:
        parser(reading)
    return reading.outline


def _require_a_game(reading: Reading) -> None:
    if sum(len(each.text.split()) for each in reading.sentences) < FEWEST_WORDS:
        raise NarratorError(
            "There are no rules here to learn. Give the text of a game: a picture of one cannot be read."
        )
    signs = sum(reading.first(sign) is not None for sign in _SIGNS)
    speaks_to_you = reading.first(r"\byour?\b") is not None
    sets_scenes = speaks_to_you and reading.first(_SIGNS[1]) and reading.first(r"\b(?:scenes?|in character)\b")
    if sets_scenes or reading.first(_SURE_SIGNS) or (speaks_to_you and signs >= 4 - bool(reading.first(_SIGNS[0]))):
        return
    options = {"the rules of a game that people play": True, "something else": False}
    likely = speaks_to_you and (signs >= 3 or len([*reading.matching(r"\?$")]) >= 3)
    if signs < 2 or not reading.questioner.ask(reading.sentences[0], "What is the whole text?", options, likely):
        raise NarratorError(
            "This does not read like the rules of a game in English, so nothing was learned. "
            "If it is a game, add a line that says who plays, such as “2-4 players”."
        )
