"""The turns of play, and what can be done in them."""

from narrator.learning.assembly.chance import Chance
from narrator.learning.assembly.draft import Draft
from narrator.learning.assembly.names import Data, identifier, literal, quoted
from narrator.learning.outline import Change, Finding, Gift, Menu, Roll, Trigger
from narrator.learning.text import GameText

PLAY = "phases/play"
DEEDS = ["I take a closer look.", "I try to get past unseen.", "I talk my way out of it.", "I face it head on."]
TURNS = [
    "I take a breath, and say what I have been holding back.",
    "I notice something that nobody else has.",
    "I remember how all this began.",
    "I make up my mind, and act on it.",
]
LONGEST_GUIDE = 500


def play(draft: Draft, text: GameText) -> None:
    outline = draft.outline
    can_fall = any(each.then == "that player is out" for each in outline.limits)
    falls = [roll for roll in outline.rolls if any(band.ends == "that player is out" for band in roll.bands)]
    if falls:
        draft.put("state/fallen", [], *falls)
    actors = "players_still_in" if can_fall or falls else "players"
    draft.put(PLAY, {"turns" if outline.turns.in_order else "each": actors}, outline.turns)
    _each_round(draft)
    _turn(draft, text)
    moves = draft.data["phases"]["play"]["moves"]
    for move in (move for name, move in moves.items() if "begin_round" in moves and name != "begin_round"):
        move["when"] = " && ".join(filter(None, ["round_is_open", move.get("when")]))
    for number, roll in enumerate(outline.rolls, 1):
        if roll.occasion == "when asked":
            _free_roll(draft, roll, number, text)
    for gift in outline.gifts:
        _gift(draft, gift, text)
    claims: dict[tuple[int, ...], list[Trigger]] = {}
    for trigger in (each for each in outline.triggers if each.when == "the table says so"):
        claims.setdefault(tuple(trigger.cites), []).append(trigger)
    for triggers in claims.values():
        is_a_trade = (
            len({each.change.counter for each in triggers}) == len(triggers) == 2
            and sum(each.change.amount for each in triggers) == 0
        )
        for group in [triggers] if is_a_trade else [[each] for each in triggers]:
            _claim(draft, group, text)


def round_number(draft: Draft) -> str:
    """A vote between rounds is a phase, and the rulebook's own `round` starts afresh after it."""
    vote = draft.outline.vote
    return "rounds_played + 1" if vote and vote.when == "after every round" else "round"


def _each_round(draft: Draft) -> None:
    outline, number = draft.outline, round_number(draft)
    if outline.length and outline.length.of == "rounds":
        heading = f"{literal(outline.length.unit.capitalize())} {{{number}}} of {outline.length.count}"
        named = {f"{number} == {at}": literal(name) for at, name in enumerate(outline.length.names, 1)}
        draft.extend(f"{PLAY}/each_round", [{"scene": named | {"else": heading} if named else heading}])
    if outline.seats.has_gm or outline.rolls:
        opening = {
            "tell": "The story begins. Describe where the characters are, and what faces them.",
            "plain": "The story begins.",
        }
        draft.extend(f"{PLAY}/begin", [opening if number == "round" else {"if": "rounds_played == 0", **opening}])
    for trigger in (each for each in outline.triggers if each.when.endswith("round")):
        steps = draft.scores.steps(trigger.change.model_copy(update={"everyone": True}))
        draft.extend(
            f"{PLAY}/each_round",
            steps if trigger.when == "every round" else [{"if": f"{number} > 1", "then": steps}],
            trigger,
        )
    if rolls := [each for each in outline.rolls if each.occasion == "as each round begins"]:
        # A move of its own, so that the round before is told first.
        draft.put("state/round_is_open", False, *rolls)
        draft.extend(f"{PLAY}/each_round", [{"set": {"round_is_open": False}}], *rolls)
        steps = [step for roll in rolls for step in Chance(outline, roll, in_a_turn=False).steps]
        move = {"label": literal(rolls[0].title), "by": "gm" if outline.seats.has_gm else "first(players)"}
        opening_move = {"when": "!round_is_open", "ends_turn": False, "do": [{"set": {"round_is_open": True}}, *steps]}
        draft.put(f"{PLAY}/moves/begin_round", move | opening_move, *rolls)


def _turn(draft: Draft, text: GameText) -> None:
    """One move for each kind of risky deed, and one for a turn that needs no roll."""
    outline = draft.outline
    risky = [each for each in outline.rolls if each.occasion == "for a risky deed"]
    always = [each for each in outline.rolls if each.occasion == "on every turn"]
    leading = [
        each
        for each in always
        if not Chance(outline, each, True).fields and each.source != "card in hand" and not _has_outcomes(each)
    ]
    following = [each for each in always if each not in leading][:1]
    _lead_in(draft, leading)
    if outline.menu and not risky and not following:
        return _menu(draft, outline.menu)
    for number, roll in enumerate(risky):
        move = _move(draft, "Try something", DEEDS, [*following, roll], risky=not number)
        move["label"] = literal(roll.label) if roll.label else move["label"] + f" ({number + 1})" * bool(number)
        move["help"] = _guide(text, roll.cites[:3])
        key = f"{PLAY}/moves/attempt" + f"_{number + 1}" * bool(number)
        draft.put(key, move, _word_limit(draft), roll, *following, *_automatic(draft, [roll]))
    if not any(each.compulsory for each in risky):
        examples = DEEDS if outline.seats.has_gm and not risky else TURNS
        move = _move(draft, "Go on without a roll" if risky else "Take your turn", examples, following, risky=not risky)
        move |= {"weight": 0.2} if risky else {}
        if not risky and not following and outline.seats.has_gm:
            _ruled(move, text)
            draft.ours[f"{PLAY}/moves/take_turn"].append(f"The {outline.seats.gm} says whether each deed works.")
        elif not any(roll.bands for roll in following):
            told = {
                "tell": "{names[seat]} says: {deed} Tell what comes of it.",
                "plain": "The story goes on.",
                "topic": "{deed}",
                "sentences": 2,
            }
            move["do"].append(told if outline.seats.has_gm else {"if": "size(players) == 1", **told})
        sources = [
            outline.turns if not risky else _word_limit(draft),
            *following,
            *_automatic(draft, following),
            outline.hand if following else None,
        ]
        draft.put(f"{PLAY}/moves/take_turn", move, *sources)
    return None


def _menu(draft: Draft, menu: Menu) -> None:
    move = _move(draft, "Take your turn", TURNS, [], risky=False)
    choice = {"choice": "Your action", "options": [each.name for each in menu.actions], "weights": {}}
    move["help"] = literal(" ".join(each.meaning for each in menu.actions).strip()[:LONGEST_GUIDE])
    seat, chosen = ("one", "declared[one]") if menu.sealed else ("seat", "action")
    steps: list[Data] = [{"note": f"{{names[{seat}]}}: {{{chosen}}}."}]
    for action in (each for each in menu.actions if each.changes):
        changes = [step for change in action.changes for step in draft.scores.steps(change, seat)]
        steps.append({"if": f"{chosen} == {quoted(action.name)}", "then": changes})
    if menu.sealed:
        actors = draft.data["phases"]["play"].pop("turns", None) or draft.data["phases"]["play"]["each"]
        draft.put(f"{PLAY}/each", actors, menu)
        draft.put("state/declared", {"start": "", "per": "player", "seen_by": "owner", "guarded": False}, menu)
        reveal = [{"for_each": {"one": actors}, "then": steps}, {"clear": "declared"}]
        move |= {"sealed": True, "says": [], "asks": {}, "do": move["do"][1:]}
        steps = [
            {"set": {"declared[seat]": "action"}},
            {"if": f"{actors}.all(one, declared[one] != '')", "then": reveal},
        ]
    move["asks"]["action"] = choice
    move["do"] += steps
    draft.put(f"{PLAY}/moves/take_turn", move, menu, *_automatic(draft, []))


def _word_limit(draft: Draft) -> Finding | None:
    return draft.outline.turns if draft.outline.turns.most_words else None


def _has_outcomes(roll: Roll) -> bool:
    return any(band.outcome != "neither" for band in roll.bands)


def _automatic(draft: Draft, rolls: list[Roll]) -> list[Finding]:
    whens = ["every turn", *(["a success", "a partial success", "a failure", "every roll"] if rolls else [])]
    return [each for each in draft.outline.triggers if each.when in whens]


def _lead_in(draft: Draft, rolls: list[Roll]) -> None:
    """What a player draws or rolls first, and then speaks of."""
    outline = draft.outline
    steps = [step for roll in rolls for step in Chance(outline, roll, in_a_turn=False).steps]
    if outline.slips:
        drawn = [
            {"pick": "pile", "keep": "slip"},
            {"take": {"pile": "slip"}},
            {"note": "{names[seat]} draws “{slip}”."},
        ]
        steps.append({"if": "size(pile) > 0", "then": drawn})
    if steps:
        draft.put("state/has_drawn", {"start": False, "per": "player"}, *rolls, outline.slips)
        label = literal(rolls[0].title) if rolls else "Draw a slip"
        label = {"Card": "Draw a card", "Toss": "Toss a coin"}.get(label, label)
        move = {
            "label": label,
            "when": "!has_drawn[seat]",
            "ends_turn": False,
            "do": [{"set": {"has_drawn[seat]": True}}, *steps],
        }
        draft.put(f"{PLAY}/moves/begin_turn", move, *rolls, outline.slips)


def _move(draft: Draft, label: str, examples: list[str], rolls: list[Roll], *, risky: bool) -> Data:
    outline = draft.outline
    chances = [Chance(outline, roll, in_a_turn=True) for roll in rolls]
    deed: Data = {"line": "What you do or say", "examples": examples}
    deed |= {"most_words": outline.turns.most_words} if outline.turns.most_words else {}
    move: Data = {"label": label, "help": literal(outline.turns.guide), "says": examples, "risky": risky}
    move |= {"asks": {"deed": deed}, "do": [{"say": "deed"}]}
    if "has_drawn" in draft.data["state"]:
        move["when"] = "has_drawn[seat]"
        move["do"].append({"set": {"has_drawn[seat]": False}})
        move |= {"help": "Your slip says “{slip}”."} if outline.slips else {}
    for prompts in (each for each in outline.prompts if each.when.startswith("one ")):
        place = f"{round_number(draft)} - 1" if prompts.when == "one in each round" else "turns_taken"
        draft.put("tables/prompts", prompts.asks)
        draft.put("terms/prompt", f"prompts[({place}) % size(prompts)]", prompts)
        deed["line"] = move["do"][0]["asked"] = "{prompt}"
    if any(roll.source == "card in hand" for roll in rolls):
        played = {
            "choice": "Your card",
            "options": "distinct(hand[seat])",
            "labels": "{card_name(option)}",
            "weights": {},
        }
        move["asks"]["played"] = played
    if counts_turns(draft):
        move["do"].append({"add": {"turns_taken": 1}})
    fields = {name: field for each in chances for name, field in each.fields.items()}
    steps = [step for each in chances for step in each.steps]
    steps += [
        step for each in outline.triggers if each.when == "every turn" for step in draft.scores.steps(each.change)
    ]
    if fields and outline.seats.has_gm:
        guide = " ".join(each.guide for each in chances).strip() or "Pick what the deed calls on."
        move["judged"] = {
            "label": "Rule on the attempt",
            "matter": "{names[seat]} tries: {deed}",
            "help": guide,
            "asks": fields,
            "do": steps,
        }
    else:
        move["asks"] |= fields
        move["do"] += steps
    return move


def counts_turns(draft: Draft) -> bool:
    length = draft.outline.length
    return bool(length and length.of == "single turns") or any(
        each.when == "one on each turn" for each in draft.outline.prompts
    )


def _ruled(move: Data, text: GameText) -> None:
    """With no dice to ask, the GM says whether a deed works, going by the text."""
    bears = [
        each.number for each in text.rules if each.find(r"\bsucce|\bfail|\bresolv|\bmust\b|\bcan(?:not|'t)\b|\bif\b")
    ]
    options = {"success": "It works", "failure": "It goes wrong"}
    told = {
        "tell": "{names[seat]} tries this: {deed}",
        "plain": {"verdict == 'success'": "It works.", "else": "It goes wrong."},
    }
    move["judged"] = {
        "label": "Rule on it",
        "matter": "{names[seat]} tries: {deed}",
        "help": f"Say whether it works. {_guide(text, bears)}".strip(),
        "asks": {"verdict": {"choice": "What comes of it", "options": options}},
        "do": [told | {"outcome": "{verdict}", "topic": "{deed}", "sentences": 2}],
    }


def _guide(text: GameText, numbers: list[int]) -> str:
    guide = ""
    for number in numbers:
        guide += f" {text.sentences[number].text}" * (len(guide) + len(text.sentences[number].text) < LONGEST_GUIDE)
    return literal(guide.strip())


def _free_roll(draft: Draft, roll: Roll, number: int, text: GameText) -> None:
    chance = Chance(draft.outline, roll, in_a_turn=False)
    plain = {"dice": f"Roll {roll.count or ''}d{roll.sides or ''}", "coins": "Toss a coin"}.get(
        roll.source, "Draw a card"
    )
    is_personal = roll.scores or any(band.changes or band.ends for band in roll.bands)
    move = {"label": _unlike_the_others(draft, literal(roll.label) or plain), "help": _guide(text, roll.cites[:1])}
    by = "players" if is_personal or not draft.outline.seats.has_gm else "players + [gm]"
    extra = {"by": by, "due": False, "ends_turn": False, "asks": chance.fields, "do": chance.steps}
    draft.put(f"{PLAY}/moves/roll_{number}", move | extra, roll)
    draft.ours[f"{PLAY}/moves/roll_{number}"].append("It is for the table to say when a roll or a draw is called for.")


def _claim(draft: Draft, triggers: list[Trigger], text: GameText) -> None:
    """The amount is the rule's. Whether it applies is for the table: a gain needs someone else's word."""
    first, seats = triggers[0], draft.outline.seats
    amount, name = first.change.amount, first.change.counter
    verb = "Gain" if amount > 0 else "Spend" if first.is_a_price else "Lose"
    label = f"{verb} {abs(amount)} {name}" if len(triggers) == 1 else f"{name} to {triggers[1].change.counter}"
    guide, steps = _guide(text, first.cites), [step for each in triggers for step in draft.scores.steps(each.change)]
    move: Data = {
        "label": _unlike_the_others(draft, literal(label)),
        "help": guide,
        "by": "players",
        "due": False,
        "ends_turn": False,
    }
    if amount < 0:
        move["when"] = f"{draft.scores.place(name)} >= {-amount if first.is_a_price else 1}"
    is_harm = any(each.counter == name and each.rising and each.then != "they win" for each in draft.outline.limits)
    if (amount > 0) != is_harm and not first.is_a_price and (seats.has_gm or seats.most > 1):
        move |= {
            "asks": {"reason": {"line": "Why", "examples": ["I have done what the rule asks."]}},
            "do": [{"say": "reason"}],
        }
        move["judged"] = {
            "label": "Rule on the claim",
            "matter": f"{{names[seat]}} asks to {verb.lower()} {abs(amount)} {literal(name)}: {{reason}}",
            "help": f"Allow it only if this rule applies. {guide}",
            "asks": {"applies": {"choice": "The rule applies", "options": ["yes", "no"]}},
            "do": [{"if": "applies == 'yes'", "then": steps, "else": [{"note": "The rule does not apply."}]}],
        }
    else:
        move["do"] = steps
    key = f"{PLAY}/moves/{identifier(label)}"
    key += "_again" * (key in draft.sources)
    draft.put(key, move, *triggers)
    draft.ours[key] += ["Whoever claims a gain needs another seat to allow it."] * ("judged" in move)


def _gift(draft: Draft, gift: Gift, text: GameText) -> None:
    given, taken = (Change(counter=gift.counter, amount=sign * gift.amount) for sign in (1, -1))
    move = {
        "label": literal(f"Give {gift.amount} {gift.counter}"),
        "help": _guide(text, gift.cites),
        "by": "players",
        "when": f"size(players) > 1 && {draft.scores.place(gift.counter)} >= {gift.amount}",
        "due": False,
        "ends_turn": False,
        "asks": {"receiver": {"choice": "To", "options": "others(seat)", "weights": {}}},
        "do": [*draft.scores.steps(taken), *draft.scores.steps(given, "receiver")],
    }
    draft.put(f"{PLAY}/moves/give_{identifier(gift.counter)}", move, gift)


def _unlike_the_others(draft: Draft, label: str) -> str:
    taken = [move["label"] for move in draft.data["phases"]["play"].get("moves", {}).values()]
    return f"{label} ({len(taken) + 1})" if label in taken else label
