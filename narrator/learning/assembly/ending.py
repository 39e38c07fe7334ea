"""When play stops, what follows it, and who has won. Whatever the text says, there is always a way to end."""

from narrator.learning.assembly.chance import ENDINGS
from narrator.learning.assembly.draft import Draft
from narrator.learning.assembly.names import Data, literal
from narrator.learning.assembly.playing import PLAY, TURNS, counts_turns, round_number
from narrator.learning.assembly.setting_up import questions
from narrator.learning.outline import Finding, Limit, Vote

LINES = {
    "won": "The game is won.",
    "lost": "The game is lost.",
    "over": "The game is over.",
    "told": "The story is told.",
}
AI_WOULD_STOP = 8
"""The round after which an AI player proposes to stop, in a game with no end of its own."""


def end(draft: Draft) -> None:
    outline, vote = draft.outline, draft.outline.vote
    if counts_turns(draft):
        draft.put("state/turns_taken", 0, outline.length)
    stops = _stops(draft)
    _limits(draft)
    if vote and vote.when == "after every round":
        _rounds_with_votes(draft, vote, stops)
    else:
        draft.put(f"{PLAY}/until", " || ".join(stops) or False)
        if outline.length and outline.length.of == "rounds":
            draft.put(f"{PLAY}/rounds", outline.length.count)
        elif rounds := _rounds(draft):
            draft.put(f"{PLAY}/rounds", rounds)
        if outline.clock:
            draft.put(f"{PLAY}/seconds", 60 * outline.clock.minutes)
            draft.cite(PLAY, outline.clock)
        if vote:
            _vote(draft, vote, [])
    if not (stops or _rounds(draft) or outline.clock):
        _agreement(draft)
    for prompts in (each for each in outline.prompts if each.when == "after play"):
        questions(draft, prompts, "looking back")
    if outline.clock and [*draft.data["phases"]][-1] == "play" and not outline.limits:
        last = {"ask": "Time is up. What is the last thing that you do or say?", "examples": TURNS}
        draft.put("phases/time up/questions", {"kept_in": "last_words", "ask": {"last words": last}})
    _endings(draft)


def _rounds(draft: Draft) -> int:
    """How many there are, if the text says."""
    length = draft.outline.length
    given = [each for each in draft.outline.prompts if each.when == "one in each round"]
    draft.cite(PLAY, length, *given)
    return length.count * (length.of == "rounds") if length else len(given[0].asks) if given else 0


def _stops(draft: Draft) -> list[str]:
    """Each condition that ends play, apart from rounds and time."""
    outline, stops = draft.outline, dict[str, Finding]()
    if outline.length and outline.length.of == "single turns":
        stops[f"turns_taken >= {outline.length.count}"] = outline.length
    for prompts in (each for each in outline.prompts if each.when == "one on each turn" and not outline.length):
        stops[f"turns_taken >= {len(prompts.asks)}"] = prompts
    if outline.slips:
        stops["size(pile) == 0 && !(true in values(has_drawn))"] = outline.slips
    if outline.hand and any(each.source == "card in hand" for each in outline.rolls) and not outline.hand.refilled:
        stops["size(flat(values(hand))) == 0"] = outline.hand
    draft.cite(PLAY, *stops.values())
    return [*stops]


def _agreement(draft: Draft) -> None:
    patience = AI_WOULD_STOP * (4 if draft.outline.limits else 1)
    agreement = {
        "propose": "Bring the story to a close",
        "says": ["let's wrap it up", "I think that's the end"],
        "weight": f"{round_number(draft)} > {patience} ? 1.0 : 0.0",
    }
    draft.put(f"{PLAY}/agreement", agreement | ({"then": [{"end": "told"}]} if round_number(draft) != "round" else {}))


def _rounds_with_votes(draft: Draft, vote: Vote, stops: list[str]) -> None:
    draft.put("state/rounds_played", 0, vote)
    draft.put(f"{PLAY}/rounds", 1)
    if stops:
        draft.put(f"{PLAY}/until", " || ".join(stops))
    rounds, clock = _rounds(draft), draft.outline.clock
    over = [*stops, *[f"rounds_played >= {rounds}"] * bool(rounds)]
    if clock:
        draft.put("state/began_at", 0.0, clock)
        draft.extend(f"{PLAY}/begin", [{"if": "rounds_played == 0", "set": {"began_at": "now"}}], clock)
        over.append(f"now - began_at >= {60.0 * clock.minutes} || rounds_played >= {AI_WOULD_STOP * 4}")
    again: Data = {"if": f"!({' || '.join(over)})", "go": "play"} if over else {"go": "play"}
    _vote(draft, vote, [{"add": {"rounds_played": 1}}, again])
    draft.cite("phases/voting/then", draft.outline.length, clock)


def _vote(draft: Draft, vote: Vote, then: list[Data]) -> None:
    options = "size(players) > 1 ? others(seat) : players" if vote.for_others else "players"
    draft.put("phases/voting/vote", {"ask": literal(vote.ask), "options": options, "weights": {}}, vote)
    draft.ours["phases/voting/vote"].append("Each player votes for one player, and a tie has no winner.")
    draft.put("state/chosen_player", "", vote)
    prize = [{"if": "winner", "then": draft.scores.steps(vote.prize, "winner")}] if vote.prize else []
    draft.extend("phases/voting/then", [{"set": {"chosen_player": "winner"}}, *prize, *then], vote)


def _reached(draft: Draft, limit: Limit) -> str:
    return f"{draft.scores.place(limit.counter, 'one')} {'>=' if limit.rising else '<='} {limit.at}"


def _limits(draft: Draft) -> None:
    outline, scores = draft.outline, draft.scores
    ready = "phase == 'play' && " * bool(
        outline.stats and any(each.counter in outline.stats.names for each in outline.limits)
    )
    outs = [each for each in outline.limits if each.then == "that player is out"]
    tests = [_reached(draft, each) for each in outs] + ["one in fallen"] * ("fallen" in draft.data["state"])
    if tests:
        sources = [*outs, *draft.sources["state/fallen"]]
        draft.put("terms/players_still_in", f"players.filter(one, !({' || '.join(tests)}))", *sources)
        draft.put(
            "endings/all out", {"line": "Nobody is left.", "when": f"{ready}size(players_still_in) == 0"}, *sources
        )
        if outline.last_one_in:
            alone = f"{ready}size(players) > 1 && size(players_still_in) == 1"
            last = {"line": "One is left.", "when": alone, "winners": "players_still_in"}
            draft.put("endings/last one in", last, outline.last_one_in)
        draft.rows["Out"] = {"if": f"{ready}!(one in players_still_in)", "is": "yes"}
    for limit in (each for each in outline.limits if each not in outs):
        test, name = _reached(draft, limit), ENDINGS[limit.then]
        shared = scores.is_shared(limit.counter)
        line = f"{literal(limit.counter)} has {'reached' if limit.rising else 'fallen to'} {limit.at}. {LINES[name]}"
        ending = {
            "line": line,
            "when": ready + (test if shared else f"players.{'all' if limit.by_all else 'exists'}(one, {test})"),
        }
        if limit.then == "they win":
            ending["winners"] = "players" if shared else f"players.filter(one, {test})"
        elif limit.then == "the game ends" and (winners := _winners(draft)):
            ending["winners"] = winners
        while name in draft.data["endings"]:
            name += " too"
        draft.put(f"endings/{name}", ending, limit, outline.winner if "winners" in ending else None)


def _winners(draft: Draft) -> str:
    outline = draft.outline
    if winner := outline.winner:
        own, every = draft.scores.place(winner.counter, "one"), draft.scores.place(winner.counter).partition("[")[0]
        test = {"the most": f"== max({every})", "the least": f"== min({every})", "any left": "> 0"}[winner.has]
        return f"players.filter(one, {own} {test})"
    if outline.vote and outline.vote.wins and "chosen_player" in draft.data["state"]:
        return "players.filter(one, one == chosen_player)"
    survivors = "players_still_in" if "players_still_in" in draft.data["terms"] else "players"
    return survivors if outline.length and outline.length.won else ""


def _endings(draft: Draft) -> None:
    outline, endings = draft.outline, draft.data["endings"]
    told: Data = {"line": LINES["told"]} | ({"winners": winners} if (winners := _winners(draft)) else {})
    # The last phase leads to the first ending that has no condition.
    draft.put(
        "endings/told",
        told,
        outline.winner,
        outline.length,
        outline.clock,
        outline.vote if told.get("winners") else None,
    )
    for roll in outline.rolls:
        for name in (ENDINGS[band.ends] for band in roll.bands if band.ends in ENDINGS):
            draft.put(f"endings/{name}", endings.get(name, {"line": LINES[name]}), roll)
    for ending in endings.values():
        ending["do"] = []
        if role := outline.secret_role:
            ending["do"].append(
                {"note": f"The {literal(role.name)} was {{name(players.filter(one, secret_role[one]))}}."}
            )
        if outline.seats.has_gm or outline.rolls:
            ending["do"].append(
                {
                    "tell": f"{ending['line']} Describe how the story closes.",
                    "plain": "The story closes.",
                    "sentences": 2,
                }
            )
