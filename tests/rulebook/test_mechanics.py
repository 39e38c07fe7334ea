from collections import Counter
from fractions import Fraction

import pytest

from narrator.core import Match, Refused
from narrator.evals.laws import check_laws, seen_by
from support.rulebooks import rules_of, sit

SHIFT = """
    state:
      stats: {start: {}, per: p}
      strikes: {start: 0, per: p, most: 2}
    phases:
      clocking in:
        each: p
        moves:
          share:
            asks: {points: {share: Points, among: [wit, grit], points: 7, least: 1, keep: "stats[seat]"}}
      night:
        turns: p.filter(one, strikes[one] < 2)
        rounds: 3
        moves:
          cope:
            asks: {deed: {line: Deed, examples: [I mop.]}}
            do: {say: deed}
            judged:
              label: Which stat?
              matter: "{names[seat]} tries: {deed}"
              asks: {stat: {choice: Stat, options: [wit, grit]}}
              do:
                roll: 1d6
                plus: stats[seat][stat]
                results:
                  7+: {outcome: success, tell: It works.}
                  else: {outcome: failure, do: {add: {"strikes[seat]": 5}}}
      dawn:
        vote: {ask: "Who is fired?", options: p, ties: lot}
    endings:
      fired: "{names[winner]} is fired."
"""


@pytest.fixture
def night():
    shift = sit(SHIFT).move("p-2", "share", points={"wit": 5})
    assert shift.match.due == ["p-1"]
    return shift.move("p-1", "share", points={"wit": 2, "grit": 3})


def test_shares_get_their_least_on_top(night):
    assert night.game.stats == {"p-1": {"wit": 3, "grit": 4}, "p-2": {"wit": 6, "grit": 1}}


def test_a_ruling_holds_up_the_turn_and_rolls_for_the_mover(night):
    night.move("p-1", "cope", deed="I hide.")
    assert (night.match.due, night.match.offers("gm")[0].ruling) == (["gm"], "Wren tries: I hide.")
    odds = night.odds("gm", "judge_cope", lambda game, _: game.strikes["p-1"], stat="grit")
    assert odds == {0: Fraction(2, 3), 2: Fraction(1, 3)}
    (chip,) = night.move("gm", "judge_cope", stat="wit", fixed=[4]).events("chip")
    assert (chip.text, chip.chip.result, chip.chip.good) == ("Wren rolls", "4 + 3 = 7: success", True)
    assert (night.events("cue")[0].cue.outcome, night.match.due) == ("success", ["p-2"])
    assert chip.chip.rule in [rule.key for rule in night.game.stated() if "on 7 or more: success" in rule.text]


def test_a_seat_that_drops_out_loses_its_turns_and_the_last_phase_ends_the_game(night):
    night.move("p-1", "cope").move("gm", "judge_cope", stat="wit", fixed=[1])
    for _ in range(3):
        night.move("p-2", "cope").move("gm", "judge_cope", stat="wit")
    night.move("p-1", "vote", choice="Otto").move("p-2", "vote", choice="Wren", fixed=["p-2"])
    assert night.events("chip")[0].chip.result == "Otto, by lot"
    assert [event.text for event in night.events("ending")] == ["Otto is fired."]


@pytest.mark.parametrize("players", [1, 4])
def test_it_obeys_every_law(players):
    assert check_laws(rules_of(SHIFT), players, 0)[-1].after.over


@pytest.mark.parametrize(
    ("roll", "chance"),
    [
        ("roll: 2d6, results: {10+: WIN, else: {}}", Fraction(1, 6)),
        ("roll: 2d6, results: {else: {}, 7-9: WIN}", Fraction(15, 36)),
        ("roll: 3d6, keep: highest, results: {3-: {}, 4+: WIN}", Fraction(7, 8)),
        ("roll: 2d6, keep: lowest, needs: 5, results: {0+: WIN, else: {}}", Fraction(1, 9)),
        ("roll: '{size(players)}d6', hits: 5, results: {2: WIN, 0-1: {}}", Fraction(1, 9)),
        ("roll: d10, against: d6, results: {0+: WIN, -5--1: {}}", Fraction(3, 4)),
    ],
)
def test_the_odds_of_each_kind_of_roll(roll, chance):
    table = sit("moves: {try: {do: {" + roll.replace("WIN", "{do: {end: over}}") + "}}}")
    assert table.odds("p-1", "try", lambda game, _: game.ending)["over"] == chance


def test_a_table_of_bands_is_rolled_with_the_die_that_covers_it():
    table = sit("tables: {sky: {1-3: rain, 4: sun}}\nstate: {day: ''}\nmoves: {look: {do: {roll_on: sky, keep: day}}}")
    assert table.odds("p-1", "look", lambda game, _: game.day) == {"rain": Fraction(3, 4), "sun": Fraction(1, 4)}


def test_slips_are_dealt_evenly_and_never_to_their_writer():
    text = "state: {got: {}}\nmoves: {deal: {do: {deal: 'paired(players, players)', keep: got}}}"
    deals = sit(text, 4).odds("p-1", "deal", lambda game, _: tuple(game.got.items()))
    assert Counter(deals.values()) == {Fraction(1, 9): 9}
    assert not any(seat == slip for deal in deals for seat, slip in deal)


HIDDEN = """
    state:
      parts: {start: {}, seen_by: "[owner, gm]", until: owner in shown}
      twist: {start: "", seen_by: gm}
      shown: []
    begin:
      - {deal: ["'a vicar'", "'a forger'"], keep: parts}
      - set: {twist: {text: It was the cat}}
    moves:
      confess: {label: "Confess {values(parts)} {twist}", do: {add: {shown: seat}}}
"""


@pytest.mark.parametrize("sheet", ["", "    sheet: [{sheet: All, rows: {All: '{values(parts)} {twist}'}}]"])
def test_what_a_seat_may_not_see_is_absent_from_its_sheet_and_its_offers(sheet):
    table = sit(HIDDEN + sheet, fixed=["a vicar", "a forger"])

    def knowing(words):
        return [seat for seat in (None, *table.game.names) if words in seen_by(seat, table.match)]

    assert (knowing("a vicar"), knowing("the cat")) == (["gm", "p-1"], ["gm"])
    secrets = {secret.words: secret.known_to for secret in table.game.secrets()}
    assert secrets == {"a vicar": ["p-1", "gm"], "a forger": ["p-2", "gm"], "It was the cat": ["gm"]}
    table.move("p-1", "confess")
    assert (knowing("a vicar"), knowing("a forger")) == ([None, "gm", "p-1", "p-2"], ["gm", "p-2"])


def test_a_timed_phase_ends_on_the_clock():
    table = sit("phases: {party: {seconds: 90, moves: {talk: {}}}}").move("p-1", "talk", now=30)
    assert (table.game.timed, table.match.deadline, table.match.view(None)[0].until) == (True, 90, 90)
    assert table.expire().game.ending == "over"


def test_a_text_is_held_to_its_limits():
    table = sit("""
        state: {wishes: []}
        moves:
          wish:
            asks:
              words:
                line: Wish
                examples: [I wish for a great deal of gold]
                most_words: 4
                unlike: wishes
                must: {"has_phrase(text, 'I wish')": Say “I wish”.}
            do: {add: {wishes: words}}
    """).move("p-1", "wish", words="I wish {1 + 1}")
    assert table.game.wishes == ["I wish {1 + 1}"]
    for words, refusal in [("I wish for a pony", "at most 4 words"), ("Gold", "Say “I"), ("i wish 1 1", "used")]:
        with pytest.raises(Refused, match=refusal):
            table.move("p-2", "wish", words=words)


def test_maps_keep_their_order_through_expressions():
    keys = list("qwertyuiop")
    text = f"tables: {{m: {{{', '.join(f'{key}: 1' for key in keys)}}}}}\n"
    text += "begin: {note: '{join(m.map(k, k))}|{join(leaders(m))}|{join(keys(true ? m : m))}'}"
    assert sit(text).events("note")[0].text.split("|") == [", ".join(keys)] * 3


def test_what_is_kept_shares_nothing_with_the_tables():
    rules = rules_of(
        "tables: {kit: [rope]}\nstate: {bag: []}\n"
        "begin: [{set: {bag: kit}}, {add: {bag: '1'}}, {take: {bag: 'kit[0]'}}]"
    )
    assert (Match.begin(rules, {"gm": "G", "p-1": "W"}, 0).game.bag, rules.book.tables) == ([1], {"kit": ["rope"]})


def test_one_tables_names_never_reach_anothers_offers():
    rules = rules_of("moves: {pick: {label: \"For {name('p-1')}\"}, point: {asks: {at: {choice: At, options: [p-1]}}}}")
    for name in ("Ann", "Bo"):
        pick, point = Match.begin(rules, {"gm": "G", "p-1": name}, 0).offers("p-1")
        assert (pick.label, point.fields["at"].options) == (f"For {name}", {"p-1": name})


def test_a_latecomer_gets_their_own_state_and_a_turn():
    table = sit("state: {luck: {start: 3, per: player}, turns: {is: turns}}\nlatecomers: []\nmoves: {wait: {}}", 1)
    game = table.match.admit("Late").game
    assert (game.luck, game.turns.order) == ({"p-1": 3, "p-2": 3}, ["p-1", "p-2"])


def test_an_old_save_is_upgraded():
    old = sit("state: {hurt: 2}\nmoves: {wait: {}}").match.snapshot()
    new = rules_of("state: {health: 5}\nmoves: {wait: {}}\nupgrades: [{set: {health: 5 - old.hurt}, drop: [hurt]}]")
    assert Match.restore(new, old).game.health == 3


@pytest.mark.parametrize(("typed", "told"), [("Bow", "Bow. Go"), ("Bow.", "Bow. Go"), ("Bow!", "Bow! Go")])
def test_a_slot_that_ends_a_sentence_takes_no_second_stop(typed, told):
    table = sit("moves: {try: {asks: {card: {line: Card, examples: [a]}}, do: {note: '{card}. Go {card}...'}}}")
    assert table.move("p-1", "try", card=typed).events("note")[0].text == f"{told} {typed}..."


def test_a_vote_can_be_final():
    votes = [sit(f"phases: {{last: {{vote: {{ask: Stay, options: [a, b]{more}}}}}}}") for more in ("", ", final: true")]
    assert [table.match.offer_of("p-1", "vote").final for table in votes] == [False, True]
