from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

DinersDriveInsAndDice = bundled("diners-drive-ins-and-dice")


def into_the_kitchen(show):
    star = show.game.turns.current
    scout, chef = show.game.others(star)[:2]
    show.move(star, "send_scout", scout=scout).move(scout, "report").move(scout, "cast_chef", chef=chef)
    show.move(chef, "enter").move(chef, "cook").move(star, "nod")
    return star, chef


@pytest.fixture
def show():
    return Sitting(DinersDriveInsAndDice, 3, quick=True)


@pytest.mark.parametrize(("players", "visits"), [(3, 6), (4, 8), (5, 5), (7, 7)])
def test_a_whole_season(players, visits):
    show = Sitting(DinersDriveInsAndDice, players, quick=True)
    assert list(show.game.answers.of("chef-1")) == ["name", "speciality", "fashion", "vehicle", "catchphrase"]
    for number in range(visits):
        star, chef = into_the_kitchen(show)
        assert star == f"chef-{number % players + 1}"
        show.move(chef, "serve", fixed=[number + 1]).move(star, "react")
    assert [visit["enjoyment"] for visit in show.game.visits] == list(range(1, visits + 1))
    for seat in show.game.players:
        assert show.match.due == [seat]
        show.move(seat, "name_show").move(seat, "sign_off")
    assert show.game.ending == "wrapped"
    assert show.game.visits[-1]["restaurant"] in show.events("cue")[0].text


def test_star_scout_and_head_chef_are_three_players(show):
    with pytest.raises(Refused):
        show.move("chef-1", "send_scout", scout="chef-1")
    show.move("chef-1", "send_scout", scout="chef-2").move("chef-2", "report")
    for taken in ("chef-1", "chef-2"):
        with pytest.raises(Refused):
            show.move("chef-2", "cast_chef", chef=taken)
    show.move("chef-2", "cast_chef", chef="chef-3").move("chef-3", "Cook as someone new", character="Old Meg")
    assert "Old Meg" in show.events("note")[0].text
    assert show.moves("chef-3") == ["cook"]


def test_the_star_may_butt_in_while_the_chef_has_the_floor(show):
    star, chef = into_the_kitchen(show)
    assert show.move(star, "catchphrase").events("say")[0].text == show.game.answers.of(star)["catchphrase"]
    assert (show.match.due, show.moves("chef-2")) == ([chef], [])


def test_a_d10_does_the_tasting(show):
    _, chef = into_the_kitchen(show)
    assert show.odds(chef, "serve", lambda game, _: game.visits[-1]["enjoyment"]) == dict.fromkeys(
        range(1, 11), Fraction(1, 10)
    )


def test_the_show_is_named_only_by_a_sign_off_that_contains_it(show):
    with pytest.raises(Refused, match="at least one word"):
        show.arrange(phase="closing").move("chef-1", "name_show", title="!!!")
    show.move("chef-1", "name_show", title="Café Crawl")
    assert "Crawl" not in f"{show.match.view('chef-2')} {show.match.events}"
    with pytest.raises(Refused, match="name of your show"):
        show.move("chef-1", "sign_off", line="Good night, all!")
    show.move("chef-1", "sign_off", line="That was CAFE CRAWL!")
    assert show.match.view("chef-2")[0].rows["Show"] == "Café Crawl"
