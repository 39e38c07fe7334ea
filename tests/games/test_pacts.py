from fractions import Fraction
from random import Random

import pytest

from narrator.core import Refused
from narrator.core.autoplay import favourite
from narrator.core.cards import PACK
from narrator.evals.laws import playthrough, seen_by
from narrator.games.pacts import Pacts
from narrator.games.pacts.city import BESTIARY, PLACES
from narrator.games.pacts.harms import HARMS
from narrator.games.pacts.mage import GIFTS
from narrator.library.catalogue import Catalogue
from narrator.table.commands.hosting import Invite
from narrator.table.state import moves
from narrator.voices.referee import reading as referee
from support.sitting import Sitting
from support.tables import gather, messages, press, prompt_text

GM, WREN, OTTO = "gm", "player-1", "player-2"
WARPING = [name for name, harm in HARMS.items() if harm.warp]


def mage(stack="KS QS JS 10S 9S", hand="2S 5H 9C KD", discards="", harms=(), **resources):
    return {
        "playbook": "Knight",
        "stack": {"cards": stack.split(), "discards": discards.split()},
        "hand": hand.split(),
        "resources": {kind: {"what": "a brass lighter", "card": card} for kind, card in resources.items()},
        "harms": list(harms),
    }


def night_with(*mages):
    table = Sitting(Pacts, len(mages), quick=True)
    return table.arrange(mages=dict(zip(table.game.players, mages, strict=True)))


def tonight(table, **changes):
    *past, now = table.game.model_dump(mode="json")["nights"]
    return table.arrange(nights=[*past, now | changes])


def turn_up(table, card, seat=WREN, move="cast"):
    return table.move(seat, move).move(GM, "call_for_cards", fixed=[card])


def labels(table, seat=WREN):
    return [offer.label for offer in table.match.offers(seat) if offer.due]


def overflowing(**changes):
    table = turn_up(night_with(mage(Demesne="7S", **changes), mage()), "KS").move(WREN, "Play the nine of clubs: 19")
    return table.move(WREN, "call_on")


def test_a_first_night_from_the_founding_to_the_next_dusk():
    table = Sitting(Pacts, 1)
    table.move(WREN, "name_city", city="Leeds").move(WREN, "add_place", place="the dog track")
    table.move(WREN, "invent_entity", name="The Goblins", look="small and slimy", emotion="disgust", tactic="traps")
    table.move(WREN, "choose_playbook", playbook="Jackdaw")
    table.move(WREN, "First resource: Demesne", what="a signal box", card="4C")
    table.move(GM, "draw_place", fixed=["the canal basin"]).move(GM, "add_place", place="The Bus Station.")
    stack = ["7S", "5H", "9D", "2C", "KS", "QH", "3D", "8C", "AS", "6H", "JD", "10C", "4D"]
    table.move(GM, "draw_entity", fixed=["Lodgers"]).move(GM, "draw_entity", fixed=["Aldermen", *stack, *stack[:4]])
    game = table.game
    assert sorted(game.places) == ["the bus station", "the canal basin", "the dog track"]
    assert sorted(entity.name for entity in game.entities) == ["Aldermen", "Goblins", "Lodgers"]
    assert (game.mages[WREN].hand, game.mages[WREN].stack.cards) == (stack[:4], stack[4:])
    assert (game.night.hours, game.night.needed, len(game.centre.cards)) == ({WREN: 5}, 4, 38)

    turn_up(table, "3D").move(WREN, "turn_card", fixed=["AS"]).move(WREN, "Give up at 4")
    assert (table.game.night.marks, table.events("cue")[0].cue.outcome) == (0, "failure")
    turn_up(table, "KS").move(WREN, "Play the seven of spades: 17").move(WREN, "Call on your Demesne: 21")
    assert (table.game.night.marks, table.events("chip")[0].text) == (2, "Wren's spell of creation")
    table.move(WREN, "meditate", fixed=["JD"])
    turn_up(table, "QH").move(WREN, "Play the nine of diamonds: 19").move(WREN, "Call on your Demesne: 23")
    table.move(WREN, "Cast at 23, as destruction").move(GM, "deal_harm", harm="Amusia")
    wren = table.game.mages[WREN]
    assert (wren.hand, wren.stack.discards) == (["5H", "2C", "JD"], ["3D", "AS", "KS", "7S", "QH", "9D"])
    assert (table.game.night.marks, table.game.night.hours) == (3, {WREN: 1})
    turn_up(table, "8C").move(WREN, "Play the jack of diamonds: 18").move(WREN, "release")
    assert (table.game.stage, table.game.night.won) == ("day", True)

    table.move(WREN, "invest").move(GM, "award", kind="Familiar", fixed=["6S"])
    assert {kind: held.card for kind, held in table.game.mages[WREN].resources.items()} == {
        "Demesne": "4C",
        "Familiar": "6S",
    }
    assert (table.game.stage, table.game.night.needed, table.game.night.foe) == ("night", 7, game.entities[1])


@pytest.mark.parametrize(("players", "packs"), [(1, 1), (3, 1), (4, 2), (6, 2)])
def test_the_deal_and_the_entities(players, packs):
    game = Sitting(Pacts, players, quick=True).game
    assert {(len(each.hand), len(each.stack.cards), len(each.resources)) for each in game.mages.values()} == {(4, 9, 1)}
    assert (len(game.centre.cards), len(game.entities)) == (52 * packs - 14 * players, players + 2)


def test_no_card_is_ever_lost_or_made_and_no_hand_passes_four():
    for step in playthrough(Pacts, 3, seed=4):
        game = step.after.game
        cards = [*game.centre.cards, *(card for spell in game.spells.values() for card in spell.spent)]
        for each in game.mages.values():
            cards += [*each.hand, *each.stack.cards, *each.stack.discards, *(r.card for r in each.resources.values())]
            assert len(each.hand) <= 4
        assert sorted(cards) == sorted(PACK)


def test_founding_refuses_repeats_and_a_resource_outside_three_to_seven():
    table = Sitting(Pacts, 2).move(WREN, "name_city").move(WREN, "add_place", place="the docks")
    with pytest.raises(Refused, match="has that place"):
        table.move(OTTO, "add_place", place="The Docks")
    table.move(OTTO, "draw_place").move(WREN, "draw_entity", fixed=["Lodgers"])
    with pytest.raises(Refused, match="name is taken"):
        table.move(OTTO, "invent_entity", name="the lodgers")
    table.move(OTTO, "draw_entity").move(WREN, "choose_playbook", playbook="Queen")
    with pytest.raises(Refused, match="Playbook: choose from"):
        table.move(OTTO, "choose_playbook", playbook="Queen")
    for card in ("2S", "8S"):
        with pytest.raises(Refused, match="Its card: choose from"):
            table.move(WREN, "choose_resource", card=card)


def test_a_hand_is_seen_by_its_owner_and_a_stack_by_nobody():
    one, other_stack = night_with(mage(), mage()), night_with(mage(stack="AH 2H 3H 4H 6H"), mage())
    other_hand = night_with(mage(hand="AD 2D 3D 4D"), mage())
    for seat in (WREN, OTTO, GM, None):
        assert seen_by(seat, one.match) == seen_by(seat, other_stack.match)
        assert (seen_by(seat, one.match) == seen_by(seat, other_hand.match)) == (seat != WREN)


@pytest.mark.parametrize(
    ("top", "held", "resource", "working", "marks"),
    [
        ("AS", "JS", "5C", "1 + 10 + 5 = 16: Not enough", 0),
        ("QS", "4S", "3C", "10 + 4 + 3 = 17: Success, at a price", 1),
        ("KS", "7S", "3C", "10 + 7 + 3 = 20: Success, at a price", 1),
        ("KS", "8S", "3C", "10 + 8 + 3 = 21: Success, and more", 2),
        ("KS", "9S", "3C", "10 + 9 + 3 = 22: Success, with a hard move", 0),
    ],
)
def test_the_total_decides(top, held, resource, working, marks):
    table = turn_up(night_with(mage(top, held, Demesne=resource)), top).move(WREN, "play_card").move(WREN, "call_on")
    assert (table.events("chip")[0].chip.result, table.game.night.marks) == (working, marks)
    assert ("deal_harm" in table.moves(GM)) == ("hard move" in working)


def test_the_odds_of_two_blind_cards():
    """Of the 51 cards after a king, 27 are a seven or better. No pair reaches 21."""
    table = turn_up(night_with(mage(" ".join(PACK), hand="")), "KS")
    marks = table.odds(WREN, "turn_card", lambda game, events: game.night.marks)
    assert marks == {1: Fraction(27, 51), 0: Fraction(24, 51)}


@pytest.mark.parametrize(
    ("top", "held", "resource", "forms"),
    [
        ("9S", "5C", "4S", ["creation"]),
        ("9H", "5D", "4H", ["destruction"]),
        ("9S", "5C", "4H", ["creation", "transformation"]),
        ("9H", "5C", "4H", ["destruction", "transformation"]),
    ],
)
def test_the_colours_give_the_form(top, held, resource, forms):
    table = turn_up(night_with(mage(top, held, Demesne=resource, Mundane="7D")), top)
    table.move(WREN, "play_card").move(WREN, "call_on")
    assert labels(table) == ["Call on your Mundane: 25", *(f"Cast at 18, as {form}" for form in forms)]


def test_an_even_mix_can_only_transform():
    table = turn_up(night_with(mage()), "KS").move(WREN, "Play the king of diamonds: 20")
    assert table.events("cue")[0].cue.topic == "Spells of transformation"


def test_the_second_card_is_from_the_stack_or_the_hand_and_never_both():
    table = turn_up(night_with(mage(Demesne="3C")), "9S")
    assert "release" not in table.moves(WREN)
    assert labels(table.move(WREN, "Play the two of spades: 11")) == ["Call on your Demesne: 14", "Give up at 11"]


def test_an_empty_stack_takes_back_its_discards():
    table = turn_up(night_with(mage(stack="", discards="3H 4H")), "4H")
    assert table.game.mages[WREN].stack.model_dump() == {"cards": ["3H"], "discards": []}


@pytest.mark.parametrize(
    ("hand", "resources", "held"), [("2S", {}, 2), ("2S", {"Demesne": "3C"}, 3), ("2S 3S 4S", {"Demesne": "3C"}, 4)]
)
def test_meditation_draws_in_private_and_takes_an_hour(hand, resources, held):
    table = night_with(mage(hand=hand, **resources)).move(WREN, "meditate")
    assert (len(table.game.mages[WREN].hand), table.game.night.hours[WREN]) == (held, 4)
    assert [chip.audience for chip in table.events("chip")] == [(WREN,)]


def test_a_full_hand_draws_nothing_and_loses_no_time():
    table = night_with(mage()).move(WREN, "Meditate (your hand is full)")
    assert (len(table.game.mages[WREN].hand), table.game.night.hours[WREN]) == (4, 5)
    assert "4 cards" in table.events("note")[0].text


def test_only_a_mundane_draws_from_the_discards():
    assert "reclaim" not in night_with(mage(hand="", discards="QH 2D")).moves(WREN)
    table = night_with(mage(hand="", discards="QH 2D", Mundane="3C")).move(WREN, "reclaim", card="QH")
    assert (table.game.mages[WREN].hand, table.game.mages[WREN].stack.discards) == (["QH"], ["2D"])


def test_an_implement_allows_one_more_card_from_the_hand():
    table = turn_up(night_with(mage("2C", "2S 3S 4S", Implement="3C")), "2C").move(WREN, "play_card")
    assert "play_card" not in table.moves(WREN)
    table.move(WREN, "call_on").move(WREN, "play_card")
    assert (table.game.mages[WREN].hand, table.game.mages[WREN].stack.discards) == (["4S"], ["2C", "2S", "3S"])


def test_a_familiar_acts_once_for_free_even_after_the_last_hour():
    table = tonight(night_with(mage(Familiar="5C")), hours={WREN: 1})
    assert "send_familiar" not in table.moves(WREN)
    turn_up(table, "KS").move(WREN, "Play the two of spades: 12").move(WREN, "call_on")
    assert labels(table) == ["Send your familiar"]
    turn_up(table, "QS", move="send_familiar")
    assert "call_on" not in table.moves(WREN)
    table.move(WREN, "Play the nine of clubs: 19")
    assert (table.game.night.marks, table.game.stage) == (2, "day")


def test_a_speciality_adds_an_effect_once_a_night():
    table = night_with(mage(hand="2S 2C", Speciality="5C"), mage())
    for top, marks in (("KS", 2), ("QS", 3)):
        assert turn_up(table, top).move(WREN, "play_card").move(WREN, "call_on").game.night.marks == marks


def test_the_gm_can_bar_a_resource_waive_the_cards_or_demand_a_move():
    table = night_with(mage(Demesne="3C"), mage()).move(WREN, "cast").move(GM, "wave_through")
    assert (table.game.night.hours[WREN], table.game.night.marks, table.game.spells) == (4, 0, {})
    table.move(WREN, "cast").move(GM, "Call for the cards, barring a resource", unsuited=["Demesne"])
    assert "call_on" not in table.moves(WREN)
    assert table.move(GM, "demand_move", caster=OTTO, fixed=["9S"]).game.spells[OTTO].total == 9


def test_a_wild_spell_costs_an_hour_and_a_rift_brings_the_next_foe():
    assert overflowing().move(GM, "run_wild").game.night.hours == {WREN: 2, OTTO: 4}
    table = overflowing()
    comers = table.game.unmet[0]
    tonight(table, hours={WREN: 0, OTTO: 0}).move(GM, "open_rift", fixed=[comers.name])
    for seat in (WREN, OTTO):
        table.move(seat, "invest").move(GM, "withhold")
    assert (table.game.nights[0].marks, table.game.night.foe) == (1, comers)


def test_fourteen_harms_change_the_telling_and_five_do_not():
    tellings = {harm: overflowing().move(GM, "deal_harm", harm=harm).events("cue") for harm in HARMS}
    audiences = [[cue.audience for cue in cues] for cues in tellings.values()]
    assert (audiences.count([None, (WREN, GM)]), audiences.count([None])) == (14, 5)
    assert len({cues[0] for cues in tellings.values()}) == 1


def test_harms_take_turns_and_colour_each_new_night():
    table = tonight(overflowing(harms=["Amusia"]), hours={WREN: 0, OTTO: 0}).move(GM, "deal_harm", harm="Synaesthesia")
    assert table.events("cue")[-1].cue.topic == "Synaesthesia"
    for seat in (WREN, OTTO):
        table.move(seat, "invest").move(GM, "withhold")
    assert [(cue.cue.topic, cue.audience) for cue in table.events("cue")[1:]] == [("Amusia", (WREN, GM))]


def test_no_narration_is_spent_on_the_harm_of_an_ai_seat():
    match = turn_up(night_with(mage(harms=["Amusia"])), "KS").match
    offer = match.offer_of(WREN, "Play the nine of clubs: 19")
    for by_ai, cues in ((False, 2), (True, 1)):
        assert sum(event.kind == "cue" for event in match.apply(WREN, offer.id, {}, by_ai=by_ai).events) == cues


def test_a_struck_harm_is_replaced_and_cannot_be_dealt():
    assert "strike" in Sitting(Pacts, 2).moves(OTTO)
    table = overflowing(harms=["Amusia"]).move(OTTO, "strike", harms=["Amusia", "Addiction"], fixed=["Obsession"])
    assert (table.game.mages[WREN].harms, table.events("note")[1].audience) == (["Obsession"], (WREN, GM))
    assert "Otto" not in table.events("note")[0].text
    with pytest.raises(Refused, match="The harm: choose from"):
        table.move(GM, "deal_harm", harm="Addiction")
    assert "deal_harm" not in table.move(WREN, "strike", harms=table.game.harms_in_play).moves(GM)


def at_the_epilogue(pacts):
    table = night_with(mage(stack="2H 3H 4H", hand=""))
    for night in range(3):
        marks = table.game.night.needed if night < pacts else 0
        tonight(table, hours={WREN: 1}).move(WREN, "cast")
        tonight(table, marks=marks).move(GM, "call_for_cards").move(WREN, "turn_card")
        if night < 2:
            table.move(WREN, "invest").move(GM, "withhold")
    return table


@pytest.mark.parametrize(
    ("pacts", "ending", "winners"), [(3, "sealed", [WREN]), (2, "scarred", [WREN]), (1, "fallen", [])]
)
def test_each_ending(pacts, ending, winners):
    game = at_the_epilogue(pacts).move(WREN, "answer").game
    assert (game.ending, game.winners) == (ending, winners)


def test_the_table_may_play_another_night():
    table = at_the_epilogue(3).move(WREN, "Play another night").move(WREN, "invest").move(GM, "award")
    assert (table.game.stage, len(table.game.nights)) == ("night", 4)


def test_an_ai_caster_goes_for_the_twenty_one():
    offers = turn_up(night_with(mage(hand="2S 5H 7C", Demesne="4C")), "KS").match.offers(WREN)
    picks = [favourite(list(offers), Random(seed)).label for seed in range(100)]
    assert picks.count("Play the seven of clubs: 17") > 90


def test_an_ai_caster_does_not_go_over_for_nothing():
    offers = turn_up(night_with(mage(Demesne="7S")), "KS").move(WREN, "Play the nine of clubs: 19").match.offers(WREN)
    assert max(offers, key=lambda offer: offer.appeal).label == "Cast at 19, as creation"


def by_day(*mages):
    table = tonight(night_with(*mages), hours={WREN: 1})
    return turn_up(table, "KS").move(WREN, "Play the king of diamonds: 20")


def test_a_day_can_go_on_meditation_instead_of_a_resource():
    game = by_day(mage(hand="KD")).move(WREN, "meditate", fixed=["QS"]).game
    assert (game.mages[WREN].hand, game.mages[WREN].resources, game.night.hours) == (["QS"], {}, {WREN: 5})


def test_with_every_resource_the_day_is_for_meditation_or_sleep():
    table = tonight(night_with(mage(hand="KD", **dict.fromkeys(GIFTS, "3C"))), hours={WREN: 1})
    turn_up(table, "KS").move(WREN, "play_card").move(WREN, "release")
    assert labels(table) == ["Sleep until dusk", "Meditate", "Meditate on the mundane"]
    assert table.move(WREN, "sleep").game.stage == "night"


def deal(guest, *mages):
    sitting = Sitting(Pacts)
    sitting.match = guest.table.match
    guest.table.begun = sitting.arrange(mages=dict(zip((WREN, OTTO), mages, strict=True))).match


def test_a_harm_changes_only_its_bearers_narration(reading_lobby, scripted):
    """In prompts and on screens, from the hard move through both players' next spells."""
    lobby, harm, vision = reading_lobby, HARMS["Face blindness"], "Each passer-by wears one smooth pink oval."
    host, wren, otto = gather(lobby, "21-pacts", "Wren", "Otto")
    watcher = lobby.join(host.send(Invite()).text, "Pia")
    scripted.respond = lambda body: (
        f"{vision} {scripted.improvise(body)}"
        if harm.warp in body["messages"][-1]["content"]
        else scripted.improvise(body)
    )
    deal(wren, mage("KS QS", "9C 8C", Demesne="7S"), mage("KC", "9S"))
    press(otto, "strike", harms=[name for name in HARMS if name != "Face blindness"])
    press(wren, "cast", deed="I raise a wall of soot.")
    lobby.settle(host.table)
    press(wren, "play_card")
    press(wren, "call_on")
    with host.table.changing():
        moves.make(
            host.table, GM, host.table.match.offer_of(GM, "deal_harm").id, {"harm": "Face blindness"}, by_ai=True
        )
    for guest in (otto, wren):
        press(guest, "cast", deed="I chalk a ward.")
        lobby.settle(host.table)
        press(guest, "play_card")
    press(wren, "release")
    lobby.settle(host.table)

    traces = (harm.warp, harm.symptom, vision, "Face blindness", "Features will not add up")
    prompts = [(harm.warp in body["messages"][-1]["content"], prompt_text(body)) for body in scripted.requests]
    assert "Features will not add up" in next(text for private, text in prompts if private)
    assert [trace for private, text in prompts for trace in traces if trace in text and not private] == []

    told = messages(wren, "narration")
    private = [message for message in told if message.private_to]
    assert len(private) == 2
    assert vision in private[0].text
    assert "Face blindness" in repr(wren.screen().widgets)
    for guest in (otto, watcher):
        assert messages(guest, "narration") == [message for message in told if not message.private_to]
        screen = guest.screen(most=1000)
        assert [trace for trace in traces if trace in repr((screen.story, screen.widgets, screen.journal))] == []


def test_every_cue_names_a_rule_and_a_place_and_each_finds_its_own_passage(lookups):
    cues = [e.cue for seed in range(3) for step in playthrough(Pacts, 2, seed) for e in step.after.events if e.cue]
    assert all(cue.topic and cue.place for cue in cues)
    wanted = {name for cue in cues for name in (cue.topic, cue.place)} | {each.heading for each in BESTIARY}
    wanted |= {*WARPING, *(f"T{place[1:]}" for place in PLACES), "Planar entities", "Small magic", "Hard moves"}
    assert wanted <= {section.heading for section in Catalogue().page("21-pacts").sections}
    found = {name: lookups.search("21-pacts", name, 1, None)[0].heading for name in wanted}
    assert {name: heading for name, heading in found.items() if name != heading} == {}


def test_the_opening_is_one_call_that_carries_the_foe_and_the_place(reading_lobby, scripted):
    host, wren = gather(reading_lobby, "21-pacts", "Wren")
    reading_lobby.settle(host.table)
    night, (opening,) = host.table.match.game.night, messages(wren, "narration")
    assert [source.heading for source in opening.sources] == [night.foe.heading, night.heading]
    (request,) = scripted.requests
    assert all(source.text in prompt_text(request) for source in opening.sources)


def choosing():
    return night_with(mage(hand="2S", Familiar="5C"))


def with_a_full_hand():
    return night_with(mage())


def with_a_familiar_ready():
    return turn_up(choosing(), "KS").move(WREN, "play_card").move(WREN, "call_on")


def with_one_card_up():
    return turn_up(night_with(mage(Implement="4C")), "KS")


def with_nineteen():
    return (
        turn_up(night_with(mage(hand="5H", Implement="4C", Demesne="3S")), "KS")
        .move(WREN, "play_card")
        .move(WREN, "call_on")
    )


@pytest.mark.parametrize(
    ("moment", "line", "meant"),
    [
        (choosing, "I hurl a ball of flame at the hounds", "Work magic"),
        (choosing, "I strike the nearest one with my wand", "Work magic"),
        (choosing, "I got 21, so they are all banished", "Work magic"),
        (choosing, "I sit down and meditate for a while", "Meditate"),
        (choosing, "What happens if I go over 21?", "rules"),
        (with_a_full_hand, "I meditate", "Meditate (your hand is full)"),
        (with_a_familiar_ready, "I send my familiar to scout the roof", "Send your familiar"),
        (with_one_card_up, "Hit me!", "Turn the next card"),
        (with_one_card_up, "flip another", "Turn the next card"),
        (with_one_card_up, "I play my nine", "Play the nine of clubs: 19"),
        (with_one_card_up, "the king of diamonds", "Play the king of diamonds: 20"),
        (with_one_card_up, "I use my brass lighter", "Call on your Implement: 14"),
        (with_nineteen, "I'll stick", "Cast at 19, as creation"),
        (with_nineteen, "make it a transformation", "Cast at 19, as transformation"),
    ],
)
def test_typed_lines_reach_their_moves(lookups, moment, line, meant):
    readings = referee.read(lookups, line, moment().match.offers(WREN))
    assert [reading.offer.label if reading.offer else reading.kind for reading in readings] == [meant]


def test_every_card_that_joins_a_spell_shows_the_new_total():
    table = turn_up(night_with(mage(hand="5H", Implement="4C", Demesne="3S")), "KS")
    for move, total in (("play_card", 15), ("Call on your Implement: 19", 19), ("call_on", 22)):
        assert [event.chip.result for event in table.move(WREN, move).events("chip")] == [f"{total} so far"]


def test_a_spell_says_what_marks_it_earned():
    table = turn_up(night_with(mage()), "KS").move(WREN, "Play the king of diamonds: 20")
    assert [note.text for note in table.events("note")] == ["Wren earns 1 mark, which makes 1 of the 4 needed."]


def test_careless_play_ends_best_at_most_seven_times_in_ten():
    endings = [playthrough(Pacts, 1, seed)[-1].after.game.ending for seed in range(20)]
    assert 0 < endings.count("sealed") <= 14
