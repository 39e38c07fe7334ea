"""How one roll is made: which dice, what is added, how they are read, and against what."""

from narrator.learning.outline import Band, Roll, Ruled
from narrator.learning.parsers.bands import SUCCESS
from narrator.learning.parsers.counters import score_named
from narrator.learning.parsers.reading import has, numbers_of
from narrator.learning.parsers.results import read_results
from narrator.learning.parsers.stats import STAT
from narrator.learning.parsers.targets import read_difficulty, read_target
from narrator.learning.parsers.throw import DICE, WHOSE, Throw
from narrator.learning.text import Sentence

_HITS = (
    r"\b(?:each|every|any|all|count(?:s|ing)?(?: the| each| every)?)(?: (?:die|dice|result|roll)s?)?"
    r"(?: (?:that|which))?(?: (?:shows?|showing|of|rolls?|rolling|comes? up|lands? on|is|are|with))? (?:an? )?"
    r"(?P<low>\d{1,2})(?:\+|-(?P<high>\d{1,2}))?s?(?![\w-])"
    r"|\b(?P<bare>\d)(?:\+|-\d)?s? (?:are|counts? as) (?:an? )?(?:succe|hit)"
)


def read_dice(throw: Throw) -> Roll | None:
    """None for dice that are used in some way that we cannot be sure to follow."""
    roll = Roll()
    if not (_read_pool(throw, roll) and _read_additions(throw, roll)):
        return None
    _read_extras(throw, roll)
    hits = _read_keeping(throw, roll)
    _read_discards(throw, roll)
    if not read_target(throw, roll):
        if throw.sentence.find(r"\b(?:against|versus|vs)\b.*d\d"):
            return None
        read_results(throw, roll, hits)
        if not roll.bands:
            read_difficulty(throw, roll)
    elif roll.keep == "hits":
        read_results(throw, roll, [])
    return roll


def _read_pool(throw: Throw, roll: Roll) -> bool:
    sentence, reading, stats = throw.sentence, throw.reading, throw.reading.outline.stats
    named = [
        each for each in sentence.find_all(DICE) if not has(r"(?:\+|extra|add|another) ?$", each.string[: each.start()])
    ]
    if len({each["sides"] for each in sentence.find_all(DICE)}) > 1 and not sentence.find(
        r"against|\bvs|versus|\bGM\b"
    ):
        return False
    if stats and stats.are_dice and not named:
        roll.count, roll.scores, roll.score_is = 1, stats.names, "the size of the die"
        return True
    cited = reading.cited
    anywhere = [found for each in reading.sentences if each.number not in cited for found in each.find_all(DICE)]
    if len({each["sides"] for each in named[:1] or anywhere}) > 1:
        return False
    roll.sides = int((named or anywhere)[0]["sides"]) if anywhere else 6
    roll.ours += ["A die has six sides."] * (not anywhere)
    roll.cites += [] if named or not anywhere else numbers_of(next(reading.matching(DICE))[0])
    pool = (
        r"\b(?:equal to|as many \w+ as|(?:per|for each|for every)"
        r"(?: (?:point|dot|rank|level) (?:of|in))?) (?:you have (?:in )?)?"
    )
    if found := sentence.find(
        rf"(?:\bdic?e|d\d+)\b(?<!extra die) {pool}|\bas many \w+ as (?:you have (?:points )?(?:in )?)?"
    ):
        roll.scores = throw.scores_in(sentence.plain[found.end() :])
    elif found := sentence.find(
        r"\bthat many\b|(?:(?<=roll )|(?<=rolls ))(?:all(?: of)?|your|their|the) (?:\w+ ){0,2}(?:dice|pool)\b|\bxd\d"
    ):
        pooled = next(filter(None, (score_named(reading.outline, word) for word in [*found[0].split(), "dice"])), None)
        roll.scores = (
            [pooled] if pooled else stats.names if stats and not has("^(?:the|your|their) dice", found[0]) else []
        )
        found = found if roll.scores or not has("^(?:the|your|their) dice", found[0]) else None
    found = None if sentence.find(r"\bfor (?:each|every) (?:action|check|attempt|task|turn|round|deed)") else found
    found = found or sentence.find(r"\bany number of (?:d\d|dice)|\bas many \w+ as you (?:like|want|wish|dare)")
    if found:
        roll.score_is = "the number of dice" if roll.scores else None
        if not roll.scores:
            roll.count, roll.extra_dice = 0, Ruled(least=1, most=6, guide=sentence.text)
            roll.ours.append("From 1 to 6 dice are rolled, as the table judges.")
    elif (
        spelt := sentence.find(r"\b(an?|the|\d{1,2}) (?:\w+ )?die\b|\b(\d{1,2}) dice\b|\ba dice\b")
        if not named
        else None
    ):
        roll.count = int(spelt[2] or 1)
    elif named or len({each[0].lower() for each in anywhere}) == 1:
        counts = [int(each["count"] or 1) for each in named or anywhere]
        roll.count = counts[0]
        if len({*counts}) > 1 and sentence.find(r"\b(?:if|when)\b") and not sentence.find(r"against|\bvs|\bGM\b"):
            roll.extra_dice = Ruled(least=min(counts) - counts[0], most=max(counts) - counts[0], guide=sentence.text)
    else:
        return False
    return 2 <= roll.sides <= 1000 and (roll.count or 0) <= 30 and (roll.count != 0 or bool(roll.extra_dice))


def _read_additions(throw: Throw, roll: Roll) -> bool:
    if fixed := throw.sentence.find(rf"{DICE} ?(?P<plus>[+-] ?\d{{1,2}})\b(?! ?(?:d\d|dic?e|if|for|per|when)\b)"):
        roll.plus = int(fixed["plus"].replace(" ", ""))
    if throw.sentence.find(
        r"\b(?:subtract|minus|multipl|divid|doubl|drop|explod)\w*"
        r"|\b(?:highest|lowest|best) \d|\d (?:highest|lowest|best)"
    ) or throw.sentence.find(rf"{DICE} ?(?:\+|and|plus) ?\d*d\d+(?! (?:if|for|per))"):
        return False
    others = [each for each in throw.reading.sentences if each.find(r"\b(?:add|appl)\w* .*\bto (?:\w+ ){1,2}rolls?\b")]
    for sentence in [*throw.near, *others] if not roll.scores else ():
        for found in sentence.find_all(
            r"(?<!\d)\+ ?|(?<=d\d)\+ ?|(?<=d\d\d)\+ ?|\b(?:plus|add(?:s|ing)?|appl(?:y|ies)) "
        ):
            rest = sentence.plain[found.end() :]
            if scores := throw.scores_in(rest):
                roll.scores, roll.score_is = [*dict.fromkeys(roll.scores + scores)], "added"
            elif has(r"^(?:\d|it\b|them|up\b|together|an? (?:\w+ )?die|the (?:dice|results?|numbers|2))", rest):
                stats = throw.reading.outline.stats
                if not (stats and has(r"^it\b", rest) and sentence.find(STAT)):
                    continue
                roll.scores, roll.score_is = stats.names, "added"
            elif has(r"^(?:roll|draw|flip)", rest):
                continue
            elif sentence is throw.sentence or has(rf"^{WHOSE}(?:{STAT}|modifier|bonus)", rest):
                roll.bonus = _bonus_range(throw, roll, sentence)
            else:
                continue
            roll.cites.append(sentence.number)
    return True


def _bonus_range(throw: Throw, roll: Roll, sentence: Sentence) -> Ruled:
    signed = [int(found[0]) for each in throw.reading.sentences for found in each.find_all(r"(?<![\w+-])[+-]\d\b")]
    least, most = min([0, *signed]), max([0, *signed]) or 5
    roll.ours.append(f"What is added to the roll is from {least} to {most}, as the table judges.")
    return Ruled(least=least, most=most, guide=sentence.text)


def _read_extras(throw: Throw, roll: Roll) -> None:
    """Dice or points that depend on the story, such as “+1d if you are prepared”."""
    dice = (
        r"(?:\+|\b(?:add|plus|roll|gain|get|take)(?:s|ing)? \+?)(?:(?P<amount>\d|an?|another) ?)?"
        r"(?:extra |additional |bonus |more )?(?:d\d*|dic?e)\b"
    )
    points = (
        r"(?:(?<![\w+-])(?P<sign>[+-])|\b(?:add|plus|(?P<less>subtract))(?:s|ing)? \+?)(?P<amount>\d)"
        r"(?: to (?:\w+ ){1,2}?(?:roll|total|result))?"
    )
    reason = r",? (?:if|for|per|when)\b"
    for sentence in throw.near:
        for pattern, name in ((dice, "extra_dice"), (points, "bonus")):
            for found in sentence.find_all(pattern):
                before, after = sentence.plain[: found.start()], sentence.plain[found.end() :]
                is_plain_roll = has("^roll", found[0]) and not has(r"\+|extra|additional|bonus|more|another", found[0])
                has_reason = has(f"^{reason}", after) or (
                    has(r"^(?:if|when|for each)\b", before) and has(r"^ ?(?:[.,;]|$|to .*roll)", after)
                )
                if is_plain_roll or not has_reason or has(r"\bspend", sentence.plain):
                    continue
                amount = int(found["amount"]) if (found["amount"] or "").isdecimal() else 1
                amount *= -1 if found.groupdict().get("sign") == "-" or found.groupdict().get("less") else 1
                ruled = getattr(roll, name) or Ruled(least=0, most=0)
                if has(r"^,? (?:for (?:each|every)|per)\b", after) or has("^for each", before):
                    amount *= 3
                    roll.ours.append("A bonus that is given for each of several things counts at most three times.")
                ruled.least, ruled.most = ruled.least + min(amount, 0), ruled.most + max(amount, 0)
                ruled.guide = ruled.guide if sentence.text in ruled.guide else f"{ruled.guide} {sentence.text}".strip()
                setattr(roll, name, ruled)


def _read_keeping(throw: Throw, roll: Roll) -> list[Sentence]:
    """Gives the sentence that says what a hit is, if one does."""
    if roll.count == 1 and not roll.extra_dice:
        return []
    roll.keep = "sum"
    for sentence in throw.near:
        kept = (
            r"\b(?:keep|take|use|read|look at|check|count)(?:s|ing)? (?:only )?(?:the|your) (?:1 )?"
            r"(highest|best|lowest|worst)\b(?! \d)"
        )
        found = sentence.find(kept) or sentence.find(r"\b(highest|lowest|best) (?:1 )?(?:die|result)\b")
        if found and not sentence.find(r"^(?:if|when) you (?:have|are)|advantage"):
            roll.keep = "highest" if found[1].lower() in ("highest", "best") else "lowest"
            roll.cites.append(sentence.number)
            return []
        found = sentence.find(_HITS) or sentence.find(
            r"\b1\+ (?:die |dice |of them )?(?:shows? |is )?(?:an? )?(?P<low>\d{1,2})(?:\+|-(?P<high>\d+))?(?P<bare>)"
        )
        low = int(found["low"] or found["bare"]) if found and sentence.find(SUCCESS + r"|\bcount") else 0
        if found and low > 1 and (low == roll.sides or has("[+-]", found[0])):
            roll.keep, roll.hits_from = "hits", low
            roll.cites.append(sentence.number)
            return [sentence]
    return []


def _read_discards(throw: Throw, roll: Roll) -> None:
    counters = [each.name for each in throw.reading.outline.counters]
    if roll.score_is != "the number of dice" or roll.scores[0] not in counters:
        return
    for sentence in (each for each in throw.near if each.find(r"\b(?:remov|discard|los[et]|set aside)")):
        if found := sentence.find(r"\b(?:any|all|each|every)\b[^.,;\d]{0,30}\b(\d)(?:-(\d))?s?\b(?!\+)"):
            roll.discards = Band(low=int(found[1]), high=int(found[2] or found[1]))
            roll.cites.append(sentence.number)
            return
