from dataclasses import replace
from random import Random

import pytest

from narrator.core import Closed, Refused
from narrator.core.autoplay import favourite
from narrator.games.rise_of_the_necrobakers_sourdough import NecrobakersSourdough
from narrator.games.rise_of_the_necrobakers_sourdough.crisis import LEVELS, OVER
from narrator.games.rise_of_the_necrobakers_sourdough.words import PLACES
from narrator.table.commands.hosting import Invite
from narrator.table.commands.lines import SendLine
from narrator.table.state import moves
from support.sitting import Sitting
from support.tables import Wall, gather, lobby_on, messages, offer, press, prompt_text

SLUG = NecrobakersSourdough.slug
WREN, OTTO, MABEL, IDRIS = SEATS = [f"wizard-{number}" for number in range(1, 5)]
TRUMPS = dict(zip(SEATS, ["QH", "KS", "JC", "JD"], strict=True))
SHEET = {"degree": "Frost Studies", "insecurity": "geese", "passion": "the tuba", "flaw": "lateness"}
TROUBLE = "The starter wants the building."
NORMAL, MAGIC, UNHINDERED, PORTRAY = "Take a normal action", "Work magic", "Act unhindered", "Portray the Crisis"
BUY_MAGIC, BUY_NERVE, LOWER = (f"Spend Bravado: {use}" for use in ("work magic", "act unhindered", "lower the crisis"))


def hired(players, draw):
    table = Sitting(NecrobakersSourdough, players)
    for seat in table.game.players:
        table.move(seat, "hire", trump=TRUMPS[seat], fixed=draw.split() if seat == SEATS[players - 1] else (), **SHEET)
    return table


def mid_scene(state, *hands, pile="", aces="", bravado=0):
    """Wren is to play, in a scene about the last wizard. She has the Bravado."""
    seats = SEATS[: len(hands)]
    held = dict(zip(seats, map(str.split, hands), strict=True))
    return state | {
        "phase": "playing",
        "turn": WREN,
        "scene": {"number": 1, "focus": seats[-1], "place": "The cellar", "hook": "I have lost a kitten."},
        "crisis": {"trouble": TROUBLE if aces else "", "aces": aces.split()},
        "cards": {
            "hands": {seat: [card for card in hand if card != "Joker"] for seat, hand in held.items()},
            "joker": next((seat for seat in seats if "Joker" in held[seat]), None),
            "pile": pile.split(),
        },
        "wizards": {
            seat: state["wizards"][seat] | SHEET | {"trump": TRUMPS[seat], "bravado": bravado * (seat == WREN)}
            for seat in seats
        },
    }


def dealt(*hands, **rest):
    table = Sitting(NecrobakersSourdough, len(hands), quick=True)
    return table.arrange(**mid_scene(table.match.snapshot()["state"], *hands, **rest))


def deal(table, focus, *hands):
    return table.move(focus, "set_hook", fixed=" ".join(hands).split())


def act(table, seat, card, action="narrate"):
    return table.move(seat, "play_card", card=card).move(seat, action)


def vote(table, *choices, fixed=""):
    *early, last = zip(table.game.players, choices, strict=True)
    for seat, choice in early:
        table.move(seat, "vote", choice=choice)
    return table.move(last[0], "vote", choice=last[1], fixed=fixed.split())


def all_pass(table):
    for _ in table.game.players:
        table.move(table.game.turn, "pass_quickly")
    return table


def labels(table, seat):
    return [each.label for each in table.match.offers(seat)]


def bravado(table):
    return [wizard.bravado for wizard in table.game.wizards.values()]


def a_whole_day():
    table = hired(2, "4C 9D")
    game = table.move(OTTO, "choose_place", place="The ovens").game
    assert (game.scene.focus, game.cards.hands) == (OTTO, {})
    deal(table, OTTO, "3H QH 2C 4S 5S", "7D AS 2H 3C Joker")
    assert table.game.cards.hands == {WREN: ["2C", "3H", "4S", "5S", "QH"], OTTO: ["2H", "3C", "7D", "AS"]}
    assert (table.match.due, table.game.cards.joker) == ([WREN], OTTO)

    act(table, WREN, "3H", NORMAL)
    act(table, OTTO, "7D", MAGIC)
    act(table, WREN, "QH", UNHINDERED)
    table.move(OTTO, "play_card", card="AS").move(OTTO, "devise", trouble=TROUBLE).move(OTTO, "Advance the Crisis")
    assert (bravado(table), table.game.crisis.aces) == ([1, 0], ["AS"])
    all_pass(table).move(OTTO, "last_action")
    vote(table, "yes", "yes", fixed="KD 2D")
    assert (bravado(table), table.game.scene.number, table.game.scene.focus) == ([1, 1], 2, WREN)

    deal(table.move(WREN, "choose_place"), WREN, "2C 3C 4C 5C 6C", "2S 3S 4S 5S 10S")
    assert table.game.crisis.aces == ["AS"]
    vote(act(table, OTTO, "10S", LOWER), "yes", "yes")
    assert (bravado(table), table.game.crisis.over, table.match.due) == ([1, 0], True, [WREN])
    vote(all_pass(table).move(WREN, "call_vote"), "yes", "no")
    assert (bravado(table), table.game.phase) == ([1, 0], "closing")

    asked = []
    for seat in (WREN, OTTO, WREN, OTTO):
        assert table.match.due == [seat]
        asked.append(table.match.offer_of(seat, "answer").key)
        table.move(seat, "answer")
    assert asked == ["farewell", "farewell", "evening", "evening"]
    return table


def test_a_whole_day_ends_at_home():
    assert vote(a_whole_day(), "no", "either").game.ending == "home"


def test_the_same_wizards_can_return_with_no_bravado_and_no_crisis():
    table = vote(a_whole_day(), "yes", "either", fixed="AS 2C")
    assert (table.game.day, table.game.scene.number, table.game.wizards[WREN].trump) == (2, 1, "QH")
    assert (bravado(table), table.game.crisis.trouble, table.game.crisis.over) == ([0, 0], "", False)


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        ({"trump": "QH"}, "nobody else may have"),
        ({"trump": "AS"}, "nobody else may have"),
        ({"degree": "Very Advanced Frost Studies"}, "this has 4"),
        ({"name": "wren"}, "already called"),
    ],
)
def test_a_wizard_is_refused(wrong, said):
    table = Sitting(NecrobakersSourdough, 2).move(WREN, "hire", trump="QH")
    with pytest.raises(Refused, match=said):
        table.move(OTTO, "hire", **wrong)


@pytest.mark.parametrize(("draw", "focus"), [("KS AH 2C", OTTO), ("JS 10H KC 3D 4D", MABEL)])
def test_the_high_card_takes_the_focus_and_only_those_who_tie_draw_again(draw, focus):
    table = hired(3, draw)
    assert (table.match.due, table.game.crisis.level) == ([focus], 0)


@pytest.mark.parametrize(
    ("card", "trait"),
    [("2D", "Degree (Frost Studies)"), ("2H", "Passion (the tuba)"), ("2C", "Flaw (lateness)"), ("2S", "Insecurity")],
)
def test_the_first_suit_alone_brings_in_a_trait_of_the_focus_wizard(card, trait):
    table = dealt(card, "5H").move(WREN, "play_card", card=card)
    assert f"Bring in Otto's {trait}" in table.match.offer_of(WREN, "narrate").help
    table.move(WREN, "narrate").move(OTTO, "play_card", card="5H")
    assert "Bring in" not in table.match.offer_of(OTTO, "narrate").help


@pytest.mark.parametrize(
    ("top", "legal"), [("7C", {"7H", "JS", "AD"}), ("8C", {"JS", "AD"}), ("KC", {"JS", "AD"}), ("AC", {"AD"})]
)
def test_a_card_must_equal_or_beat_the_pile_and_whoever_can_must_play(top, legal):
    table = dealt("6H 7H JS AD", "2C", pile=top)
    assert set(table.match.offer_of(WREN, "play_card").fields["card"].labels) == legal
    assert (table.moves(WREN), table.moves(OTTO)) == (["play_card"], [])
    for card in ("6H", "KH"):
        with pytest.raises(Refused):
            table.move(WREN, "play_card", card=card)


def test_a_scene_ends_only_when_all_pass_in_a_row():
    table = dealt("2H", "9C 10C", pile="8C")
    for card in ("9C", "10C"):
        assert table.moves(WREN) == ["pass_turn", "pass_quickly"]
        act(table.move(WREN, "pass_turn"), OTTO, card)
    assert all_pass(table).moves(OTTO) == ["last_action", "call_vote"]


@pytest.mark.parametrize(
    ("card", "aces", "points", "allowed"),
    [
        ("5H", "", 0, [NORMAL]),
        ("5D", "", 0, [MAGIC]),
        ("KS", "", 0, [NORMAL]),
        ("QH", "", 0, [UNHINDERED, MAGIC]),
        ("5H", "", 1, [NORMAL, BUY_MAGIC, BUY_NERVE]),
        ("5H", "AS", 0, [NORMAL, PORTRAY]),
        ("5D", "AS", 1, [MAGIC, PORTRAY, BUY_NERVE, LOWER]),
        ("QH", "AS", 0, [UNHINDERED, MAGIC, PORTRAY, LOWER]),
        ("AD", "AS", 1, ["Advance the Crisis"]),
    ],
)
def test_what_each_card_allows(card, aces, points, allowed):
    table = dealt(card, "2C", aces=aces, bravado=points).move(WREN, "play_card", card=card)
    assert labels(table, WREN) == allowed
    assert bravado(table) == [points + (card == "QH"), 0]


@pytest.mark.parametrize(
    ("action", "left", "level"), [(BUY_MAGIC, 1, 2), (BUY_NERVE, 1, 2), (LOWER, 1, 1), (PORTRAY, 2, 2)]
)
def test_what_bravado_buys(action, left, level):
    table = act(dealt("5H", "2C", aces="AS AC", bravado=2), WREN, "5H", action)
    assert (bravado(table)[0], table.game.crisis.level) == (left, level)


def test_a_tied_vote_leaves_the_crisis_and_returns_one_ace_to_the_deck():
    table = vote(act(dealt("5H", "2C", aces="AS AC", bravado=1), WREN, "5H", LOWER), "yes", "no")
    assert (table.game.crisis.over, table.game.crisis.aces) == (False, ["AS"])
    all_pass(table).move(OTTO, "call_vote")
    vote(table, "no", "no", fixed="AC 2C").move(WREN, "choose_place")
    hook = table.match.offer_of(WREN, "set_hook")
    hands = [
        replace(table.match, chance=table.match.chance.model_copy(update={"seed": seed}))
        .apply(WREN, hook.id, {"hook": "A hook."})
        .game.cards.hands
        for seed in range(40)
    ]
    assert {card for hand in hands for card in hand[WREN] + hand[OTTO] if card.rank == 1} == {"AC", "AD", "AH"}


def test_a_crisis_can_linger_at_level_0_and_is_not_devised_again():
    table = vote(act(dealt("5H AH", "6C", aces="AS", bravado=2), WREN, "5H", LOWER), "no", "no")
    assert labels(table.move(OTTO, "play_card", card="6C"), OTTO) == [NORMAL]
    table.move(OTTO, NORMAL).move(WREN, "play_card", card="AH")
    assert (table.game.crisis.level, labels(table, WREN)) == (1, ["Advance the Crisis"])


def test_a_crisis_can_end_above_level_0_and_no_ace_revives_it():
    table = vote(act(dealt("5H", "AH", aces="AS AC AD", bravado=1), WREN, "5H", LOWER), "yes", "yes")
    act(table, OTTO, "AH", "Show an aftershock")
    assert vote(all_pass(table).move(OTTO, "call_vote"), "no", "no").game.phase == "closing"


@pytest.mark.parametrize("told", [False, True])
def test_the_joker_cancels_a_card_and_its_player_gains_bravado_and_goes_again(told):
    table = dealt("4H QH", "2C", "Joker 3C", pile="4C").move(WREN, "play_card", card="QH")
    if told:
        table.move(WREN, MAGIC)
    table.move(MABEL, "play_joker")
    assert (table.match.due, table.match.deadline, bravado(table)) == ([MABEL], None, [0, 0, 0])
    assert "(geese) or Flaw (lateness)" in table.match.offer_of(MABEL, "bungle").help
    table.move(MABEL, "bungle")
    assert (table.match.due, bravado(table), table.game.cards.pile) == ([WREN], [1, 0, 0], ["4C"])
    act(table, WREN, "4H")
    assert (table.match.due, table.moves(MABEL), table.game.cards.hands[WREN]) == ([OTTO], [], [])


@pytest.mark.parametrize("voted", [False, True])
def test_the_joker_undoes_a_lowering_and_refunds_its_bravado(voted):
    table = act(dealt("5H", "Joker", aces="AS AC", bravado=1), WREN, "5H", LOWER)
    if voted:
        vote(table, "yes", "yes")
    table.move(OTTO, "play_joker").move(OTTO, "bungle")
    assert (bravado(table), table.game.crisis.aces, table.game.crisis.over) == ([2, 0], ["AS", "AC"], False)
    assert table.moves(WREN) == ["pass_turn", "pass_quickly"]


def test_the_joker_cannot_touch_an_ace_a_pass_or_its_holder():
    ace = dealt("AH", "2C", "Joker", aces="AS").move(WREN, "play_card", card="AH")
    assert ace.moves(MABEL) == ace.move(WREN, "narrate").moves(MABEL) == []
    passed = act(dealt("9H", "2C", "3C", "Joker"), WREN, "9H").expire()
    assert passed.moves(IDRIS) == ["play_joker"]
    assert passed.move(OTTO, "pass_quickly").moves(IDRIS) == []
    assert act(dealt("9H Joker", "2C"), WREN, "9H").moves(WREN) == []


def test_a_late_joker_does_not_fall_on_the_next_card():
    table = act(dealt("5H", "6C", "Joker"), WREN, "5H").expire()
    late = table.match.offer_of(MABEL, "play_joker")
    with pytest.raises(Closed):
        table.move(OTTO, "play_card", card="6C").match.apply(MABEL, late.id, {})


@pytest.mark.parametrize(("words", "seconds"), [(4, 6), (40, 15), (200, 20)])
def test_the_pause_lasts_as_long_as_the_action_takes_to_read(words, seconds):
    table = dealt("5H", "6C", "2C").move(WREN, "play_card", card="5H")
    assert table.move(WREN, NORMAL, words="a " * words, now=100).match.deadline == 100 + seconds


def test_the_pause_ends_once_all_let_it_stand_and_skips_an_empty_hand():
    table = act(dealt("5H", "6C", "2C", "3C"), WREN, "5H")
    table.move(MABEL, "let_it_stand").move(MABEL, "think_again").move(IDRIS, "let_it_stand")
    assert table.match.due == [MABEL, IDRIS]
    assert table.move(MABEL, "let_it_stand").match.due == [OTTO]
    assert act(table, OTTO, "6C").match.due == [IDRIS]


def test_ai_wizards_play_low_and_save_bravado_for_a_crisis_that_shows():
    table, random = dealt("3H 9C AD", "2C", aces="AS AC", bravado=1), Random(0)
    cards = [table.match.offer_of(WREN, "play_card").sample(random)["card"] for _ in range(200)]
    assert cards.count("3H") > 150 > 10 > cards.count("AD")
    table.move(WREN, "play_card", card="3H")
    chosen = [favourite(list(table.match.offers(WREN)), random).label for _ in range(200)]
    assert chosen.count(LOWER) > 130 > 10 > chosen.count(BUY_MAGIC) + chosen.count(BUY_NERVE)


# Through the table


@pytest.fixture
def wall():
    return Wall()


@pytest.fixture
def lobby(scripted, tmp_path, wall):
    with lobby_on(scripted, tmp_path, wall=wall) as lobby:
        yield lobby


def seated(lobby, people, *hands, seed=1, **rest):
    """These people take the first seats and the AI the others, with `turn` to play."""
    host, *guests = gather(lobby, SLUG, *people, ai=len(hands) - len(people), seed=seed)
    turn = rest.pop("turn", WREN)
    moves.arrange(host.table, mid_scene(host.table.match.snapshot()["state"], *hands, **rest) | {"turn": turn})
    return host, *guests


def test_a_person_among_ai_wizards_gets_time_to_interrupt(lobby, wall):
    host, wren = seated(lobby, ["Wren"], "Joker 2H", "5C", "6C", "7C", turn=OTTO)
    table = host.table
    lobby.settle(table)
    assert (table.match.game.cards.pile, wren.screen().waiting_for) == (["5C"], ["Wren"])
    wall.seconds += 5
    lobby.settle(table)
    press(wren, "play_joker")
    wall.seconds += 600
    lobby.settle(table)
    press(wren, "bungle", words="I trip over a goose.")
    game = table.match.game
    assert (game.turn, game.wizards[OTTO].bravado, game.cards.pile) == (OTTO, 1, [])


def test_a_person_gets_the_chance_after_every_ai_action_and_play_goes_on_without_them(lobby, wall):
    host, wren = seated(lobby, ["Wren"], "Joker 2H", "5C", "6C", "7C", turn=OTTO)
    for card in ("5C", "6C", "7C"):
        lobby.settle(host.table)
        assert offer(wren, "play_joker").key == card
        wall.seconds += 20
    lobby.settle(host.table)
    assert [each.move for each in wren.screen().offers] == ["pass_turn", "pass_quickly", "play_joker"]


def test_a_person_can_ask_always_to_be_waited_for(lobby, wall):
    host, wren = seated(lobby, ["Wren"], "2H", "5C", "6C", "7C", turn=OTTO)
    lobby.settle(host.table)
    press(wren, "change_pace")
    for pile in (["5C"], ["5C", "6C"]):
        wall.seconds += 600
        lobby.settle(host.table)
        assert host.table.match.game.cards.pile == pile
        press(wren, "let_it_stand")


def outward(guest):
    """A screen, less the ids that differ from table to table."""
    screen = guest.screen()
    seats = [(seat.name, seat.due, seat.thinking) for seat in screen.seats]
    offers = [(each.id, each.label, each.help) for each in screen.offers]
    clock = screen.on_the_clock, screen.now, screen.resting
    return seats, screen.waiting_for, screen.widgets, offers, screen.story, clock, screen.trouble


def test_no_screen_shows_where_the_joker_is_at_any_moment_of_the_pause(lobby, scripted, wall):
    def watch(holder):
        hands = {WREN: "5H 2H", OTTO: "6C 2C", MABEL: "3C 3S", IDRIS: "4C 4S"}
        if holder:
            hands[holder] = hands[holder][:3] + "Joker"
        # With this seed, an AI wizard that holds the Joker chooses to keep it.
        host, wren, otto = seated(lobby, ["Wren", "Otto"], *hands.values(), turn=OTTO, seed=2)
        onlookers = {WREN: wren, OTTO: otto, None: lobby.join(host.send(Invite()).text, "Watcher")}
        seen = {seat: [] for seat in onlookers if seat is None or seat != holder}
        stop = host.table.listen(lambda: [frames.append(outward(onlookers[seat])) for seat, frames in seen.items()])
        press(otto, "play_card", card="6C")
        press(otto, "narrate", words="I look behind the sacks.")
        lobby.settle(host.table)
        stop()
        assert wren.screen().waiting_for == ["Wren"]
        return seen

    undealt = watch(None)
    assert any(thinking for seats, *_ in undealt[None] for _, _, thinking in seats)
    for holder in SEATS:
        for seat, frames in watch(holder).items():
            assert frames == undealt[seat], f"{seat} can tell that {holder} holds it"
    assert not scripted.requests


def test_no_screen_shows_which_person_is_hesitating(lobby):
    host, wren, otto, mabel, idris = seated(lobby, ["Wren", "Otto", "Mabel", "Idris"], "5H", "6C", "2C", "Joker")
    press(wren, "play_card", card="5H")
    press(wren, "narrate", words="I look behind the sacks.")
    before = [outward(guest) for guest in (wren, otto, idris)]
    press(mabel, "let_it_stand")
    assert [outward(guest) for guest in (wren, otto, idris)] == before
    assert host.screen().waiting_for == ["Mabel", "Idris"]


def test_an_ai_wizard_sometimes_plays_the_joker_on_a_person(lobby):
    def interrupted(seed):
        host, wren = seated(lobby, ["Wren"], "5H 6H", "2C", "Joker", seed=seed)
        press(wren, "play_card", card="5H")
        press(wren, "narrate", words="I look behind the sacks.")
        lobby.settle(host.table)
        return host.table.match.game.wizards[WREN].bravado == 1

    assert {interrupted(seed) for seed in range(1, 9)} == {True, False}


@pytest.mark.parametrize("blurted", ["I wave my Joker about.", "I tuck the two of clubs in my apron."])
def test_an_ai_wizard_cannot_read_its_hand_aloud(lobby, scripted, blurted):
    scripted.respond = lambda body: blurted
    host, wren = seated(lobby, ["Wren"], "2H", "9S 2C Joker", pile="8C", turn=OTTO)
    lobby.settle(host.table)
    (said,) = messages(wren, "say")
    assert scripted.requests
    assert said.text != blurted


@pytest.mark.parametrize(
    ("card", "aces", "bounds"),
    [
        ("5D", "", ["Degree in Frost Studies", "Bring in", "Degree (Frost Studies)"]),
        ("5H", "", ["no magic", "Insecurity (geese)", "Flaw (lateness)", "Passion (the tuba)"]),
        ("5S", "AS", [LEVELS[1].limit]),
        ("AH", "AS AC", [TROUBLE, LEVELS[3].limit]),
    ],
)
def test_an_ai_wizard_is_told_the_suit_the_degree_and_the_level(lobby, scripted, card, aces, bounds):
    host, _ = seated(lobby, ["Wren"], "2H", card, aces=aces, turn=OTTO)
    lobby.settle(host.table)
    prompt = prompt_text(scripted.requests[0])
    assert [words for words in bounds if words not in prompt] == []
    assert "two of hearts" not in prompt


def test_the_rule_in_hand_and_the_place_reach_the_narrator(reading_lobby, scripted):
    host, wren = seated(reading_lobby, ["Wren"], "AH", "2C", aces="AS")
    press(wren, "play_card", card="AH")
    press(wren, "narrate", words="Dough oozes up the steps.")
    reading_lobby.settle(host.table)
    (told,) = messages(wren, "narration")
    assert [source.heading for source in told.sources] == ["Trouble in plain sight", "The cellar"]
    assert all(source.text in prompt_text(scripted.requests[0]) for source in told.sources)


def test_every_cue_finds_its_own_passages(lookups):
    topics = ["An everyday hook", "A comic mishap", "Closing time", *(level.heading for level in (*LEVELS, OVER))]
    headings = [*topics, *PLACES]
    assert [lookups.search(SLUG, heading, 1, None)[0].heading for heading in headings] == headings


@pytest.mark.parametrize("line", ["I crawl behind the sacks with a saucer of cream.", "I bravely hold the door shut."])
def test_a_typed_deed_spends_no_bravado(reading_lobby, line):
    host, wren = seated(reading_lobby, ["Wren"], "5H", "2C", aces="AS AC", bravado=1)
    press(wren, "play_card", card="5H")
    assert wren.send(SendLine(line=line)).readings[0].offer.label == NORMAL
    assert host.table.match.game.wizards[WREN].bravado == 1


def test_a_scene_can_be_set_anywhere():
    table = Sitting(NecrobakersSourdough, 2, quick=True)
    focus = table.game.scene.focus
    table.move(focus, "Somewhere else", place="the lighthouse").move(focus, "set_hook")
    assert table.events("cue")[0].cue.facts.startswith("The bakers are at the lighthouse.")
