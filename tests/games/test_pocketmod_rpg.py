from fractions import Fraction

import pytest

from narrator.core import Refused
from narrator.evals.laws import playthrough, seen_by
from narrator.games.pocketmod_rpg import PocketmodRpg
from narrator.games.pocketmod_rpg.storybooks import STORYBOOKS
from narrator.games.pocketmod_rpg.words import POSITIVE_TAGS
from narrator.retrieval import RulesIndex
from narrator.settings import Settings
from narrator.voices.referee.reading import read
from narrator.voices.referee.sorter import Sorter
from support.embedder import embedder  # noqa: F401
from support.sitting import Sitting
from support.tables import gather, lobby_on, offer, press

WREN, OTTO, GM = "player-1", "player-2", "gm"
ANIMALS, DREAMS, ELDERS = STORYBOOKS


def gathered(book=ELDERS, players=1):
    return Sitting(PocketmodRpg, players).move(WREN, "choose_storybook", title=book)


def evening(book=ELDERS, players=1):
    """Everyone is Brave, Wise and Calm, and the first scene is set."""
    table = gathered(book, players)
    for seat in table.game.players:
        table.move(seat, "make_character", first="Brave", second="Wise", third="Calm").move(seat, "choose_quest")
    return table.move(GM, "prepare").move(GM, "set_scene")


def roll(table, *fixed, seat=WREN, move="attempt", position="Risky", **ruling):
    usual = {"position": position, "tag": "Brave", "flaw": "none"}
    asked = table.move(seat, move).match.offer_of(GM, "call_roll").fields
    return complicated(table.move(GM, "call_roll", fixed=fixed, **{name: usual[name] for name in asked} | ruling))


def complicated(table):
    if "complicate" in table.moves(GM):
        table.move(GM, "complicate", complication="Something nearby breaks.")
    return table


def win(table):
    return roll(roll(table, 6), 6)


def tiers(table, seat=WREN):
    return [tag.tier for tag in table.game.characters[seat].tags]


def worn(table, *levels, seat=WREN):
    characters = table.match.snapshot()["state"]["characters"]
    for tag, tier in zip(characters[seat]["tags"], levels, strict=True):
        tag.update(tier=tier, flaw="" if tier else f"Not {tag['name']}")
    return table.arrange(characters=characters)


def told(table):
    return table.events("cue")[0].cue


def finished(table):
    for _ in range(2):
        win(table).move(WREN, "press_on").move(GM, "set_scene")
    return win(table)


def test_a_whole_evening_and_the_next():
    table = evening()
    roll(table, 3)
    assert (told(table).outcome, table.match.due, table.game.rival.clock) == ("failure", [WREN], 0)
    table.move(WREN, "resist", spend="Wise +2")
    assert (told(table).outcome, tiers(table), table.game.scene.headway) == ("success", [3, 2, 3], 1)
    assert table.game.rival.clock == 0
    roll(table, 1).move(WREN, "let_stand")
    assert (tiers(table), table.game.rival.clock) == ([2, 2, 3], 1)
    assert table.game.scene.complication == "Something nearby breaks."
    roll(roll(table, 5, position="Controlled"), 5, position="Controlled")
    assert table.game.stage == "lull"
    table.move(WREN, "short_rest", tag="Wise").move(WREN, "press_on").move(GM, "set_scene")
    assert tiers(table) == [2, 3, 3]
    assert table.game.characters[WREN].quest in told(table).facts
    win(table.move(WREN, "transform")).move(WREN, "press_on").move(GM, "set_scene")
    assert (table.game.scene.showdown, table.game.scene.rival) == (True, table.game.scenes[0].rival)
    assert win(table).moves(WREN) == ["level_up"]
    table.move(WREN, "level_up", tag="Humble").move(WREN, "play_again")
    assert (tiers(table), table.game.characters[WREN].scrolls) == ([3, 3, 3, 3], [])
    table.move(WREN, "write_quest", quest="go home").move(GM, "prepare").move(GM, "set_scene")
    assert len(set(table.game.prizes_sought)) == 2
    finished(table).move(WREN, "close_book")
    assert (table.game.ending, table.game.winners, table.game.characters[WREN].level) == ("rewarded", [WREN], 4)


@pytest.mark.parametrize(
    ("position", "results", "brave"),
    [
        ("Controlled", [2, 3, 4, 5, 6, 6], [1, 1, 1, 1, 1, 1]),
        ("Risky", [1, 2, 3, 4, 5, 6], [0, 1, 1, 1, 1, 2]),
        ("Desperate", [1, 2, 3, 4, 5, 6], [0, 0, 0, 1, 1, 3]),
    ],
)
def test_each_position_by_the_die(position, results, brave):
    tables = [roll(worn(evening(), 1, 3, 3), die, position=position) for die in range(1, 7)]
    assert [table.game.roll.result if table.game.roll else 6 for table in tables] == results
    assert [tiers(table)[0] for table in tables] == brave
    assert tables[-1].game.scene.headway == (2 if position == "Controlled" else 3)


@pytest.mark.parametrize(("position", "chance"), [("Controlled", "2/3"), ("Risky", "1/2"), ("Desperate", "1/2")])
def test_the_odds_of_success(position, chance):
    table = evening(ANIMALS).move(WREN, "attempt")
    odds = table.odds(GM, "call_roll", lambda game, events: events[0].chip.good, position=position)
    assert odds[True] == Fraction(chance)


@pytest.mark.parametrize(
    ("die", "cost", "headway", "complication", "clock"),
    [
        (5, "", 1, False, 0),
        (4, "", 2, True, 0),
        (3, "", 0, False, 1),
        (2, "a clock", 0, False, 1),
        (2, "a complication", 0, True, 0),
        (1, "", 0, True, 1),
    ],
)
def test_the_destiny_table(die, cost, headway, complication, clock):
    table = roll(evening(), die)
    if cost:
        assert (table.match.due, table.events("cue")) == ([GM], [])
        complicated(table.move(GM, "choose_cost", cost=cost))
    game = table.move(WREN, "let_stand").game
    assert (game.scene.headway, bool(game.scene.complication), game.rival.clock) == (headway, complication, clock)


@pytest.mark.parametrize(("die", "spend"), [(1, "Brave +2"), (1, "Wise +3"), (1, "Calm +1"), (5, "Wise +2")])
def test_a_resist_is_bounded_by_the_tier_and_the_table(die, spend):
    table = roll(worn(evening(), 2, 2, 0), die)
    with pytest.raises(Refused, match="choose from"):
        table.move(WREN, "resist", spend=spend)


def test_the_die_as_rolled_costs_a_tier_even_when_resisted():
    table = roll(evening(), 3, position="Desperate").move(WREN, "resist", spend="Wise +3")
    assert (tiers(table), table.game.scene.headway) == ([2, 2, 3], 2)


def test_with_nothing_to_spend_there_is_no_pause():
    table = roll(worn(evening(), 0, 0, 0), 3)
    assert (table.game.roll, table.game.rival.clock) == (None, 1)


def test_a_friend_adds_to_a_resist_that_fell_short():
    table = roll(evening(players=2), 1).move(WREN, "resist", spend="Brave +2")
    assert (table.match.due, "resist" in table.moves(WREN)) == ([WREN], False)
    assert table.move(WREN, "ask_for_help").match.due == [OTTO]
    table.move(OTTO, "help_out", spend="Calm +3")
    assert (tiers(table), tiers(table, OTTO), table.game.scene.headway) == ([1, 3, 3], [3, 3, 2], 2)
    assert (told(table).outcome, told(table).topic) == ("success", "Helping others")


def test_a_success_is_helped_only_when_asked_and_a_friend_may_decline():
    table = roll(evening(players=2), 4)
    assert "help_out" not in table.moves(OTTO)
    assert "help_out" in table.move(WREN, "ask_for_help").moves(OTTO)
    assert table.move(OTTO, "stay_out").match.due == [WREN]
    assert "ask_for_help" not in table.moves(WREN)


def test_a_second_deed_waits_for_the_pause():
    table = roll(evening(players=2), 3).move(OTTO, "attempt")
    assert table.match.due == [WREN]
    assert GM in table.move(WREN, "let_stand").match.due


def test_linked_tags_fall_together_and_leave_one_negative_tag_until_a_rest():
    table = worn(evening(), 2, 3, 3).move(WREN, "remember_when", tag="Sailor", link="Brave")
    roll(table, 3).move(WREN, "resist", spend="Sailor +2")
    assert table.game.characters[WREN].positive == {"Brave": 1, "Sailor": 1, "Wise": 3, "Calm": 3}
    roll(table, 1, "Tired").move(WREN, "let_stand")
    assert table.game.characters[WREN].names == ["Brave", "Wise", "Calm"]
    assert [tag.flaw for tag in table.game.characters[WREN].tags] == ["Tired", "", ""]
    assert roll(table, 6, tag="Wise", flaw="Tired").game.roll.result == 5
    table.move(WREN, "let_stand").move(GM, "pass_danger").move(WREN, "short_rest", tag="Brave")
    assert (tiers(table), table.game.characters[WREN].tags[0].flaw) == ([1, 3, 3], "")


def test_each_rest_comes_once_and_only_out_of_danger():
    table = worn(evening(), 0, 1, 2)
    assert "short_rest" not in table.moves(WREN)
    table.move(GM, "pass_danger").move(WREN, "short_rest", tag="Wise")
    assert "short_rest" not in table.moves(WREN)
    table.move(WREN, "propose")
    assert (tiers(table), table.game.rival.clock) == ([1, 3, 3], 1)
    assert not any("Long Rest" in offer.label for offer in table.match.offers(WREN))


def test_a_full_clock_brings_its_threat_and_loses_the_scene():
    table = evening()
    for _ in range(4):
        assert table.game.stage == "scene"
        roll(table, 3).move(WREN, "let_stand")
    assert (table.game.stage, table.game.rival.clock) == ("lull", 0)
    assert table.game.rival.threat in table.events("fact")[0].text


@pytest.mark.parametrize("book", STORYBOOKS)
def test_factions_clash_over_one_prize_and_are_secret_until_they_enter(book):
    table = evening(book)
    first, second, friend = table.game.factions

    def known(seat):
        return [each.name in seen_by(seat, table.match) for each in (first, second, friend)]

    assert all(table.game.prize in each.goal for each in (first, second, friend))
    assert (known(WREN), known(GM)) == ([True, False, False], [True, True, True])
    win(table)
    assert known(None) == [True, False, True]
    table.move(WREN, "press_on").move(GM, "set_scene")
    assert f"{second.name} are quarrelling with {first.name}" in table.events("fact")[-1].text
    assert second.goal in told(table).facts


def test_a_person_can_run_their_own_faction_and_scene():
    table = win(evening()).move(GM, "add_faction", name="The Gulls", goal="to eat it", side="rival")
    assert "Gulls" not in seen_by(WREN, table.match)
    with pytest.raises(Refused, match="already a faction"):
        table.move(GM, "add_faction", name="the gulls")
    table.move(WREN, "press_on").move(GM, "write_scene", place="The pier", trouble="It sways.", rival="The Gulls")
    assert told(table).facts.startswith("The pier: It sways. The Gulls are here, and want to eat it.")


def test_the_song_is_desperate_and_sung_once():
    table = roll(evening(ANIMALS), 3, move="sing")
    assert tiers(table) == [2, 3, 3]
    assert table.game.characters[WREN].patron in told(table).facts
    assert "sing" not in table.move(WREN, "let_stand").moves(WREN)


def test_each_storybook_has_only_its_own_moves():
    own = {"sing", "debug", "unpack", "seek_scroll"}
    found = [own & set(evening(book).moves(WREN)) for book in STORYBOOKS]
    assert found == [{"sing"}, {"debug"}, {"unpack", "seek_scroll"}]


def test_a_theory_needs_five_clues_and_a_wrong_one_loses_a_clue():
    table = evening(DREAMS).arrange(clues=["fire", "box", "law", "sun"])
    assert "theorise" not in table.moves(WREN)
    roll(table, 3, 44, move="debug").move(WREN, "let_stand")
    assert table.odds(WREN, "theorise", lambda game, events: game.rewarded) == {True: 0.5, False: 0.5}
    table.move(WREN, "theorise", fixed=[3, 2])
    assert (table.game.clues, "theorise" in table.moves(WREN)) == (["fire", "law", "sun", "moon"], False)
    table.arrange(clues=list("abcdefg")).move(WREN, "theorise", fixed=[1, 1])
    assert table.game.clues == list("acdefg")
    assert table.move(WREN, "theorise", fixed=[4]).move(WREN, "close_book").game.ending == "rewarded"


def test_a_mystery_outlasts_three_scenes_and_can_end_in_madness():
    table = finished(evening(DREAMS)).move(WREN, "press_on").move(GM, "set_scene")
    roll(worn(table, 1, 0, 0), 1)
    assert table.move(WREN, "close_book").game.ending == "unfinished"


def test_a_veteran_has_the_object_and_a_scroll_works_once():
    table = worn(evening(), 3, 2, 3).move(WREN, "unpack", thing="Rope", link="Wise")
    assert table.game.characters[WREN].positive["Rope"] == 2
    assert roll(table, 3, move="seek_scroll").move(WREN, "let_stand").game.characters[WREN].scrolls == []
    roll(table, 5, move="seek_scroll").move(WREN, "let_stand", fixed=[96, 24])
    roll(table, 3, move="Wild Magic: fire")
    assert "“fire”" in told(table).facts
    assert "cast" not in table.move(WREN, "let_stand").moves(WREN)


def test_the_authors_vision():
    table = evening().move(WREN, "seek_vision", question="Oracle, what is it?", fixed=[4, 58, 72, 44, 21])
    assert table.events("chip")[0].chip.result == "writing, rock, moon, family"
    assert table.events("say")[0].text == "Oracle, tell me: what is it?"
    assert (told(table).topic, told(table).place) == ("The Vision Oracle", table.game.scene.place)


def test_anyone_may_leave_a_scene_at_no_cost():
    table = roll(evening(ANIMALS, 2), 3, move="sing").move(OTTO, "leave_scene")
    assert (table.game.stage, table.game.roll, table.game.rival.clock) == ("lull", None, 0)
    assert not table.game.characters[WREN].has_sung
    assert "Otto" not in repr(table.match.events)


def test_an_evening_ended_early_still_gives_its_level():
    table = evening(players=2).move(WREN, "transform").move(WREN, "End the evening").move(OTTO, "agree")
    assert table.match.due == [WREN]
    with pytest.raises(Refused, match="already have"):
        table.move(WREN, "level_up", tag="brave")
    assert table.move(WREN, "level_up", tag="Kind").move(WREN, "close_book").game.ending is None
    assert table.move(OTTO, "close_book").game.ending == "unfinished"


@pytest.mark.parametrize("pasted", [str, str.upper, lambda sheet: "• " + sheet.replace("; ", "\r\n• ")])
def test_the_printed_sheet_carries_a_character_to_a_new_table(pasted):
    old = finished(evening(ANIMALS).move(WREN, "transform")).move(WREN, "level_up", tag="Quick-witted")
    new = gathered(ANIMALS).move(WREN, "bring_character", sheet=pasted(old.events("note")[-1].text))
    character = new.game.characters[WREN]
    assert ([name.capitalize() for name in character.names], tiers(new)) == (
        ["Brave", "Wise", "Calm", "Quick-witted"],
        [3, 3, 3, 3],
    )
    assert character.patron.lower() == old.game.characters[WREN].patron.lower()


def test_the_highest_level_is_kept():
    table = gathered().move(WREN, "bring_character", sheet=f"Level: 12; Tags: {', '.join(POSITIVE_TAGS[:12])}")
    table.move(WREN, "choose_quest").move(GM, "prepare").move(GM, "set_scene").move(WREN, "transform")
    assert table.move(WREN, "End the evening").moves(WREN) == ["play_again", "close_book"]


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ("a brave fox", "gives no level"),
        ("Level: 3", "gives no tags"),
        ("Level: 99; Tags: A, B, C", "from 3 to 12"),
        ("Level: 4; Tags: A, B, C", "has 3 tags"),
        ("Level: 3; Tags: A, B, a", "must be different"),
        (f"Level: 3; Tags: A, B, {'c' * 31}", "at most 30"),
        ("Level: 3; Tags: A, B, C\nLevel: 3; Tags: D, E, F", "more than one sheet"),
        ("Level: 3; Tags: A, B, C", "Patron"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(sheet, why):
    with pytest.raises(Refused, match=why):
        gathered(ANIMALS).move(WREN, "bring_character", sheet=sheet)


@pytest.mark.parametrize("given", [{"first": "Fox, Hen"}, {"first": "Owl", "second": "owl"}, {"patron": "Level: 9"}])
def test_a_character_must_fit_on_a_sheet(given):
    with pytest.raises(Refused):
        gathered(ANIMALS).move(WREN, "make_character", **given)


def test_a_latecomer_joins_the_scene():
    table = evening()
    table.match = table.match.admit("Otto")
    assert "attempt" in table.move(OTTO, "deal_character").move(OTTO, "choose_quest").moves(OTTO)


def test_every_cue_finds_its_own_rule_and_place(tmp_path, embedder):  # noqa: F811
    steps = [step for seed in range(12) for step in playthrough(PocketmodRpg, 2, seed)]
    cues = [event.cue for step in steps for event in step.after.events if event.cue]
    assert all(cue.topic and cue.place for cue in cues)
    named = {name for book in STORYBOOKS.values() for name in (*book.places, *(each.name for each in book.factions))}
    wanted = named | {cue.topic for cue in cues if cue.topic and not cue.topic.endswith("Company")}
    index = RulesIndex(Settings(data_dir=tmp_path), embedder)
    found = {topic: index.search("pocketmod-rpg", topic, 1)[0].heading for topic in wanted}
    assert {topic: heading for topic, heading in found.items() if not heading.endswith(topic)} == {}


TYPED = {
    "scene": (
        lambda: evening(ANIMALS),
        {
            "I leap over the brambles": "attempt",
            "I sing for Princess Rime to freeze the river": "sing",
            "Remember when I worked on a ferry?": "remember_when",
            "Oracle, where is the bell hidden?": "seek_vision",
            "How do clocks work?": "rules",
            "Fade to black": "fade",
        },
    ),
    "pause": (
        lambda: roll(evening(players=2), 3),
        {"That's not what I heard": "resist", "I resist with Brave": "resist", "I accept that": "let_stand"},
    ),
    "lull": (lambda: win(worn(evening(), 1, 1, 1)), {"Let's move on.": "press_on", "I take a rest": "short_rest"}),
    "mystery": (
        lambda: evening(DREAMS).arrange(clues=list("abcde")),
        {"I search the desk for clues": "debug", "My theory is that the judge faked it": "theorise"},
    ),
    "veterans": (evening, {"I check the shelves for a scroll": "seek_scroll", "I charge at the ghost": "attempt"}),
}


@pytest.mark.parametrize("moment", TYPED)
def test_typed_lines_reach_their_moves(moment, embedder):  # noqa: F811
    arrive, lines = TYPED[moment]
    offers, sorter = arrive().match.offers(WREN), Sorter(embedder)
    readings = {line: read(sorter, line, offers)[0] for line in lines}
    assert {line: each.offer.move if each.offer else each.kind for line, each in readings.items()} == lines


def test_the_ai_gm_tells_a_failure_waits_and_tells_it_again(scripted, tmp_path):
    with lobby_on(scripted, tmp_path) as lobby:
        host, wren = gather(lobby, "pocketmod-rpg", "Wren")
        table = host.table
        lobby.settle(table)
        press(wren, "attempt", deed="I climb over.", fixed=[1])
        lobby.settle(table)
        assert (table.match.due, len(table.owed)) == ([WREN], 0)
        press(wren, "resist", spend=next(iter(offer(wren, "resist").fields["spend"].labels)))
        lobby.settle(table)
    tellings = [entry.event.cue.outcome for entry in table.log if entry.event.cue and entry.telling]
    assert tellings == [None, "failure", "success"]


def test_one_roll_never_wins_a_scene_and_the_winning_deed_is_what_is_told():
    table = roll(evening(), 6)
    assert table.game.stage == "scene"
    table.move(WREN, "attempt", deed="I vault the gate.").move(GM, "call_roll", position="Risky", fixed=[6])
    (cue,) = table.events("cue")
    assert cue.cue.facts.startswith("Wren succeeds brilliantly: “I vault the gate.”")
    assert (table.game.stage, "The danger has passed." in table.events("note")[-1].text) == ("lull", True)


def test_a_cue_keeps_to_three_facts():
    table = roll(evening(ANIMALS), 1, move="sing")
    assert ("gain ground" in told(table).facts, "gain ground" in table.events("cue")[0].text) == (False, True)
    table.move(WREN, "let_stand")
    for _ in range(2):
        win(table).move(WREN, "press_on").move(GM, "set_scene")
    assert [word in told(table).facts for word in ("within reach", "quest:", "quarrelling")] == [True, False, False]


@pytest.mark.parametrize("die", [1, 4])
def test_the_gm_picks_the_complication_before_it_is_told(die):
    table = evening().move(WREN, "attempt").move(GM, "call_roll", position="Risky", fixed=[die])
    assert (table.match.due, table.events("cue")) == ([GM], [])
    table.move(GM, "Write your own complication", complication="The bridge burns.")
    assert "The bridge burns." in told(table).facts
    assert table.move(WREN, "let_stand").game.scene.complication == "The bridge burns."
