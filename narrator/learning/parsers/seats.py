"""Who plays, whether one of them runs the game, and whether one is not what they seem."""

import re

from narrator.learning.outline import MOST_PLAYERS, Seats, SecretRole
from narrator.learning.parsers.reading import Reading, capitalised, first_in, numbers_of
from narrator.learning.text import Sentence

OPEN_ENDED = 8
_GM = r"(?-i:GM|DM|MC)|game ?-?master|dungeon master|referee|narrator|storyteller|facilitator"
_NO_GM = rf"\b(?:no|without an?) (?:{_GM})\b|\b(?:{_GM})-?(?:less|free)\b"
_PASSES_ROUND = (
    r"for (?:this|the|that|each) (?:scene|round|turn)|rotat|takes? turns? (?:being|as)|(?:next|new|becomes the) "
)
_ONE_PLAYER = (
    r"\b(?:1|another) (?:player|person|of you)(?: (?:secretly|randomly))? "
    r"(?:is|plays|will be|will play|acts as|becomes|takes the role of|as|to be)(?: secretly| as)? (?:the|an?) "
    r"(?P<name>(?-i:[A-Z][a-z]+(?: [A-Z][a-z]+)?|[a-z]+(?=[.,;:!]|$| and\b| who\b| \()))"
)
_RUNS_IT = (
    r"describes|narrates|portrays|sets (?:the|a|each) scene|frames|runs|adjudicates|plays (?:every|all|the)"
    r"|presents|controls|tells the (?:story|players)"
)
_COUNT = r"(?<![\w+-])(?<!every )(?<!per )(?P<fewest>\d{1,2})(?:-(?P<most>\d{1,2})|(?P<open>\+| plus))?"
_COUNTS = (
    rf"{_COUNT}[ -](?:players|people|friends|participants|player(?:[\w -]{{0,40}} (?:game|rpg)| and))\b"
    r"(?! (?:may|can|must|tie|have))",
    rf"\bplayers: {_COUNT}",
    rf"^{_COUNT} [a-z]+s,? (?:and|plus) (?:an?|1) (?:{_GM})",
    rf"(?:\b(?:game|rpg|larp) |^)for {_COUNT}\b(?![ -](?:minutes|hours|rounds|turns|points))",
)
_A_GROUP = r"\b(?:other players?|each other|another player|everyone|each player|players|your (?:left|right)|vote)\b"


def read_seats(reading: Reading) -> None:
    seats = reading.outline.seats = Seats()
    _read_secret_role(reading)
    among_the_players = _read_gm(reading, seats)
    counts = [pair for pattern in _COUNTS for pair in reading.matching(pattern)]
    # A count deep in the rules is more often “two players duel” than the size of the table.
    counts = [(each, found) for each, found in counts if found["most"] or found["open"] or _is_early(reading, each)]
    if counts:
        sentence, found = min(counts, key=lambda pair: (pair[0].number, not pair[1]["most"]))
        gm = among_the_players and not sentence.find(rf"\b(?:and|plus|with|,|\+) ?(?:1|an?|the) (?:{_GM}|{seats.gm})")
        is_open = found["open"] or sentence.find(rf"\bmin(?:imum)?\.?(?: of)?:? {found['fewest']}|\bminimum\b")
        fewest = int(found["fewest"])
        most = int(found["most"] or (max(fewest, OPEN_ENDED) if is_open else fewest))
        seats.fewest, seats.most = (min(max(count - gm, 1), MOST_PLAYERS) for count in sorted((fewest, most)))
        seats.cites.append(sentence.number)
        if is_open or most - gm > MOST_PLAYERS:
            seats.ours.append(f"At most {seats.most} can play.")
    elif (second := reading.first(r"^player 2\b")) and not reading.first(r"\bplayer 3\b"):
        seats.fewest = seats.most = 2 - seats.has_gm
        seats.cites.append(second.number)
    elif solo := reading.first(r"\b(?:solo|solitaire|single-player|1-player)\b|\bplay(?:ed)? alone\b|\bfor 1 player"):
        seats.fewest = seats.most = 1
        seats.cites.append(solo.number)
    else:
        group = not seats.has_gm and reading.first(_A_GROUP)
        seats.fewest, seats.most = (3, 6) if reading.outline.secret_role else (2, 6) if group else (1, 5)
        seats.ours.append(f"From {seats.fewest} to {seats.most} can play.")


def _is_early(reading: Reading, sentence: Sentence) -> bool:
    return sentence in reading.sentences[:6] or sentence.find(r"\b(?:for|needs?|requires?|gather) \d") is not None


def _read_gm(reading: Reading, seats: Seats) -> bool:
    """True if the text counts the GM among its players."""
    if any(each.secret for each in reading.questioner.text.sentences):
        seats.has_gm = True
    if denial := reading.first(_NO_GM):
        seats.cites.append(denial.number)
        return False
    appointed = [(each, found) for each, found in reading.matching(_ONE_PLAYER) if each.number not in reading.cited]
    named = [*reading.matching(rf"\b(?P<name>{_GM})\b")]
    if named and not any(
        each.find(rf"(?:{_PASSES_ROUND})(?:{_GM})|(?:{_GM}) (?:{_PASSES_ROUND})") for each, _ in named
    ):
        sentence, found = named[0]
        seats.has_gm, seats.gm = True, capitalised(found["name"])
        seats.cites += numbers_of(sentence) if len(sentence.text) < 60 else []
        return bool(appointed)
    beside = [*reading.matching(r"\d\+? players,? (?:and|plus|\+) (?:an?|1) (?P<name>(?-i:[A-Z][a-z]+))")]
    for sentence, found in (beside or appointed)[:1]:
        name = capitalised(found["name"])
        if sentence.find(r"\b(?:each|every) (?:round|turn|scene)") or reading.first(rf"(?:{_PASSES_ROUND}){name}"):
            return False
        runs_it = reading.first(rf"\b{re.escape(name)}(?:,? (?:who|and))? (?:{_RUNS_IT})\b") is not None
        options = {"runs the game for the others": True, "plays one character, like the others": False}
        if beside or runs_it or reading.questioner.ask(sentence, f"What does the {name} do?", options, otherwise=False):
            seats.has_gm, seats.gm = True, name
            seats.cites.append(sentence.number)
            return not beside
    return False


def _read_secret_role(reading: Reading) -> None:
    drawn = (
        r"\b(?:whoever|the player who) (?:draws|picks|gets|is dealt|holds|has) the [\w ]{3,20} is (?:secretly )?the "
    )
    for pattern in (_ONE_PLAYER, drawn + r"(?P<name>[a-z]+)"):
        for sentence, found in reading.matching(pattern):
            near = [*reading.before(sentence), sentence, *reading.after(sentence)[:1]]
            is_hidden = first_in(near, r"\bsecret(?:ly)?\b|\bhidden role|\bface[ -]down|without showing")
            is_dealt = pattern != _ONE_PLAYER or sentence.find("secret|random")
            if is_hidden and is_dealt and not re.fullmatch(_GM, found["name"], re.IGNORECASE):
                reading.outline.secret_role = SecretRole(name=capitalised(found["name"]), cites=[sentence.number])
                return
