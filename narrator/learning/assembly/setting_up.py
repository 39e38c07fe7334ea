"""All that comes before play: seats, counters, characters, cards and slips."""

from narrator.learning.assembly.chance import Chance
from narrator.learning.assembly.draft import Draft
from narrator.learning.assembly.names import Data, identifier, literal
from narrator.learning.outline import Choice, Hand, Prompts, SecretRole, Slips, Stats

PASSES = ["That is a story for later.", "I would rather let that come out in play.", "I am not sure yet."]
"""Stand-ins for an answer, when there is no model to write one."""
SLIPS = ["a stranger", "an old debt", "a locked door", "bad weather", "a promise", "a letter", "a mistake", "home"]


def set_up(draft: Draft) -> None:
    outline, seats = draft.outline, draft.outline.seats
    if seats.has_gm:
        draft.put("roles/gm", {"title": seats.gm[:40], "voice": "gm"})
    draft.put("roles/player", {"seats": f"{seats.fewest}-{seats.most}" if seats.most > seats.fewest else seats.most})
    draft.cite("roles", seats)
    _counters(draft)
    if outline.hand or any(roll.source == "card" for roll in outline.rolls):
        packs = 1 + (outline.hand.cards * seats.most + 2) // 53 if outline.hand else 1
        drawn = [roll for roll in outline.rolls if roll.source == "card"]
        draft.put("state/deck", {"is": "deck", "packs": packs}, outline.hand, *drawn)
        draft.ours["state/deck"].append("The deck has no jokers, and its discards go back in when it is empty.")
    if outline.secret_role:
        _secret_role(draft, outline.secret_role)
    _opening_rolls(draft)
    for number, choice in enumerate(outline.choices, 1):
        _choice(draft, choice, number)
    if outline.stats:
        _stats(draft, outline.stats)
    if outline.hand:
        _hand(draft, outline.hand)
    for prompts in outline.prompts:
        if prompts.when == "before play":
            questions(draft, prompts, "introductions", setup=bool(outline.rolls))
    if outline.slips:
        _slips(draft, outline.slips)


def questions(draft: Draft, prompts: Prompts, phase: str, *, setup: bool = False) -> None:
    while phase in draft.data["phases"]:
        phase = f"more {phase}"
    asks = {
        f"question {number}": {"ask": literal(ask), "examples": PASSES} for number, ask in enumerate(prompts.asks, 1)
    }
    asked = {"together": True, "setup": setup, "kept_in": identifier(phase), "ask": asks}
    draft.put(f"phases/{phase}/questions", asked, prompts)
    draft.ours[f"phases/{phase}/questions"] += ["Every player answers each question."] * (draft.outline.seats.most > 1)


def _counters(draft: Draft) -> None:
    for counter in draft.outline.counters:
        kept: Data = {"start": counter.start, "least": 0} | ({"most": counter.most} if counter.most else {})
        draft.put(f"state/{identifier(counter.name)}", kept | ({} if counter.shared else {"per": "player"}), counter)
        if not any(each.counter == counter.name and not each.rising for each in draft.outline.limits):
            draft.ours[f"state/{identifier(counter.name)}"].append(f"{counter.name} never goes below 0.")
        place, name = draft.scores.place(counter.name, "one"), literal(counter.name)
        ends = [each.at for each in draft.outline.limits if each.counter == counter.name and each.rising]
        if not counter.shared:
            draft.rows[name] = f"{{{place}}}"
        elif most := min(ends, default=counter.most):
            draft.data["sheet"].append({"track": name, "value": f"min({place}, {most})", "most": most})
        else:
            draft.data["sheet"].append({"sheet": name, "rows": {"Now": f"{{{place}}}"}})


def _secret_role(draft: Draft, role: SecretRole) -> None:
    name = literal(role.name)
    draft.put("state/secret_role", {"start": False, "per": "player", "seen_by": "owner"}, role)
    deal: list[Data] = [
        {"pick": "players"},
        {"set": {"secret_role[picked]": True}},
        {"note": f"You are the {name}. Nobody else knows.", "to": "picked"},
        {"note": f"You are not the {name}.", "to": "others(picked)"},
    ]
    draft.extend("begin", deal, role)
    draft.ours["begin"].append(f"The {role.name} is picked by lot, and named when the game ends.")
    draft.data["sheet"].append(
        {"sheet": "Your secret", "if": "get(secret_role, seat, false)", "rows": {"You are": f"the {name}"}}
    )


def _opening_rolls(draft: Draft) -> None:
    for number, roll in enumerate(draft.outline.rolls, 1):
        if roll.occasion.startswith("once"):
            chance, phase = Chance(draft.outline, roll, in_a_turn=False), f"phases/opening {number}"
            draft.put(
                phase, {"each": "players" if roll.occasion == "once for each player" else "[first(players)]"}, roll
            )
            move = {"label": literal(roll.title), "setup": True, "asks": chance.fields, "do": chance.steps}
            draft.put(f"{phase}/moves/opening_roll_{number}", move, roll)


def _choice(draft: Draft, choice: Choice, number: int) -> None:
    kept, table, ask = f"choice_{number}", f"options_{number}", literal(choice.ask)
    draft.put(f"tables/{table}", choice.options)
    draft.put(f"state/{kept}", {"start": "" if choice.count == 1 else [], "per": "player"}, choice)
    options = f"unused({table}, values({kept}))" if choice.unique and choice.count == 1 else table
    field: Data = {"choice": ask, "options": options, "weights": {}}
    if choice.count > 1:
        field = {"choices": ask, "options": options, "fewest": choice.count, "most": choice.count, "by_lot": True}
    move = {
        "label": "Choose",
        "setup": True,
        "asks": {"chosen": field | {"keep": f"{kept}[seat]"}},
        "do": [{"fact": "{names[seat]} chooses: {chosen}."}],
    }
    draft.put(f"phases/choosing {number}", {"turns" if choice.unique else "each": "players"}, choice)
    draft.put(f"phases/choosing {number}/moves/choose_{number}", move, choice)
    draft.rows["Chose" if number == 1 else f"Chose ({number})"] = f"{{{kept}[one]}}"


def _stats(draft: Draft, stats: Stats) -> None:
    draft.put("state/stats", {"start": {}, "per": "player"}, stats)
    shown = "d{stats[one][stat]}" if stats.are_dice else "{stats[one][stat]}"
    draft.rows["{stat}"] = {"for_each": {"stat": "stats[one]"}, "is": shown}
    phase, least, most = "phases/making characters", stats.least or 0, stats.most
    if stats.method == "chosen" and least == most:
        start = {"for_each": {"one": "players"}, "set": {"stats[one]": dict.fromkeys(stats.names, least)}}
        return draft.extend("begin", [start], stats)
    draft.put(phase, {"each": "players"}, stats)
    move: Data = {"label": "Set your scores", "setup": True}
    if stats.method == "shared" and most is None:
        share = {"share": "Points to share", "among": stats.names, "points": stats.points, "least": least}
        move |= {"help": f"Each has {least} already."} if least else {}
        move["asks"] = {"points": share | {"keep": "stats[seat]"}}
    elif stats.method == "rolled":
        rolls = [{"roll": stats.dice, "label": "{names[seat]}: {stat}"}, {"set": {"stats[seat][stat]": "total"}}]
        move |= {"label": "Roll your scores", "do": [{"for_each": {"stat": "stat_names"}, "then": rolls}]}
        draft.put("tables/stat_names", stats.names)
    else:
        draft.put("tables/stat_names", stats.names)
        draft.put("terms/next_stat", "stat_names[round - 1]", stats)
        draft.put(f"{phase}/rounds", len(stats.names))
        move |= {"label": "Set your {next_stat}", **_one_score(draft, stats)}
    return draft.put(f"{phase}/moves/set_scores", move, stats)


def _one_score(draft: Draft, stats: Stats) -> Data:
    """Scores are set one at a time, each within what the others leave."""
    keep = {"set": {"stats[seat][next_stat]": "int(score)"}}
    if stats.method == "assigned":
        draft.put("state/scores_left", {"start": [], "per": "player"}, stats)
        draft.put("terms/scores_to_assign", stats.scores, stats)
        fill = {
            "for_each": {"one": "players"},
            "set": {"scores_left[one]": "scores_to_assign.map(score, string(score))"},
        }
        draft.extend("begin", [fill], stats)
        field: Data = {"choice": "{next_stat}", "options": "distinct(scores_left[seat])", "weights": {}}
        field |= {"labels": "d{option}"} if stats.are_dice else {}
        return {"asks": {"score": field}, "do": [keep, {"take": {"scores_left[seat]": "score"}}]}
    least: object = stats.least or 0
    most: object = stats.most
    if stats.method == "shared":
        draft.put("terms/points_left", f"{stats.points} - sum(stats[seat])", stats)
        draft.put("terms/stats_to_come", "size(stat_names) - round", stats)
        least, most = (
            f"max({least}, points_left - {most} * stats_to_come)",
            f"min({most}, points_left - {least} * stats_to_come)",
        )
    field = {"number": "{next_stat}", "least": least, "most": most, "likely": f"range({least}, {most} + 1)"}
    return {"asks": {"score": field}, "do": [keep]}


def _hand(draft: Draft, hand: Hand) -> None:
    draft.put("state/hand", {"start": [], "per": "player", "seen_by": "owner", "guarded": False}, hand)
    draft.extend(
        "begin", [{"for_each": {"one": "players"}, "draw": "deck", "count": hand.cards, "keep": "hand[one]"}], hand
    )
    draft.data["sheet"].append({"hand": "Your hand", "if": "seat in hand", "cards": "hand[seat]"})
    if hand.discards:
        field = {"choices": "Your discards", "options": "distinct(hand[seat])", "labels": "{card_name(option)}"}
        move = {
            "label": "Discard",
            "setup": True,
            "asks": {"unwanted": field | {"fewest": hand.discards, "most": hand.discards, "by_lot": True}},
            "do": [{"for_each": {"one": "unwanted"}, "take": {"hand[seat]": "one"}}, {"discard": {"deck": "unwanted"}}],
        }
        draft.put("phases/discarding", {"each": "players"}, hand)
        draft.put("phases/discarding/moves/discard", move, hand)


def _slips(draft: Draft, slips: Slips) -> None:
    draft.put("state/pile", {"start": [], "seen_by": "nobody", "guarded": False}, slips)
    draft.put("state/slip", "", slips)
    move = {
        "label": "Write a slip",
        "help": literal(slips.ask),
        "setup": True,
        "asks": {"written": {"line": "Your slip", "examples": SLIPS, "most": 200}},
        "do": [{"add": {"pile": "written"}}],
    }
    draft.put("phases/writing", {"each": "players", "rounds": slips.each}, slips)
    draft.put("phases/writing/moves/write_slip", move, slips)
