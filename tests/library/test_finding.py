import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.library.catalogue import Catalogue
from narrator.library.finding import LONGEST_WISH, Wanted, find
from narrator.library.finding.wishes import read_wish

CATALOGUE = Catalogue()
READINGS = {
    "sad, for one, ten minutes": ["Sad", "For 1 player", "Up to 10 minutes"],
    "Not scary, for 2": ["No horror", "For 2 players"],
    "funny, for 3–4 players, under half an hour": ["Funny", "For 3 to 4 players", "Under 30 minutes"],
    "me and my wife, 45 mins, no gore or death": [
        "For 2 players",
        "Up to 45 minutes",
        "No violence",
        "No death or grief",
    ],
    "with three friends, an hour and a half": ["For 4 players", "Up to 90 minutes"],
    "a twenty-five-minute solo game": ["Up to 25 minutes", "For 1 player"],
    "5+ players, 1h30": ["For 5 or more players", "Up to 90 minutes"],
    "up to 4 people, 2 hours or more": ["For 4 or fewer players", "At least 120 minutes"],
    "no more than 30 minutes": ["Up to 30 minutes"],
    "between 30 minutes and an hour": ["At least 30 minutes", "Up to 60 minutes"],
    "for 4 and 30 minutes": ["For 4 players", "Up to 30 minutes"],
    "the four of us, no dice": ["For 4 players", "No dice"],
    "non-violent and cosy": ["No violence", "Gentle"],
    "I don’t want horror": ["No horror"],
    "no vampires, zombies or robots": ["No “vampires”", "No “zombies”", "No “robots”"],
    "no violence, funny": ["No violence", "Funny"],
    "no violence and death": ["No violence", "No death or grief"],
    "spooky but not gory": ["Scary", "No violence"],
    "funny or scary": ["Funny or scary"],
    "quick, where nobody dies": ["Up to 20 minutes", "No death or grief"],
    "not too long": ["Up to 45 minutes"],
    "for my 5 year old": ["Mild enough for children"],
    "a golem who does not speak": [],
    "long lost love": [],
    "three kobolds, for one evening": [],
    "wizards in the 70s": [],
}


@pytest.fixture(scope="module")
def pages():
    return CATALOGUE.playable()[0]


def slugs(pages, wish, closeness=0.4, **wanted):
    found = find(CATALOGUE, pages, Wanted(wish=wish, **wanted), lambda _: {page.slug: closeness for page in pages})
    return {page.slug for page in found.pages}, found.verdict


@pytest.mark.parametrize(("wish", "labels"), READINGS.items())
def test_limits_are_read(wish, labels):
    assert sorted(limit.label for limit in read_wish(wish).limits) == sorted(labels)


@pytest.mark.parametrize(
    ("wish", "about"),
    [("a heist without killing, for 3", "a heist"), ("not scary mystery", "mystery"), ("I want a sad game for 2", "")],
)
def test_only_the_rest_is_matched_by_meaning(wish, about):
    assert read_wish(wish).about == about


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*" ".join(READINGS).split(), *"0.,-+/٣("]), max_size=40))
def test_any_jumble_can_be_read(pages, jumble):
    assert slugs(pages[:3], " ".join(jumble)[:LONGEST_WISH])[1]


def test_a_long_list_with_no_end_is_read_without_backtracking_for_ever():
    assert len(read_wish("no " + "abcdefgh ijkl, " * 13).limits) == 2


def test_games_keep_to_the_limits(pages):
    assert slugs(pages, "sad, for one, 25 minutes")[0] == {"are-you-my-maker", "everything-i-gave-i-gave-for-you"}
    found, _ = slugs(pages, "a story of goblins or ghosts, not scary, for 2")
    assert "rendezvous" in found
    assert not found & {"speak-with-dead", "night-shift", "binary-trinity", "goblin-voltron", "are-you-my-maker"}
    found, _ = slugs(pages, "no violence")
    assert "come-home" in found
    assert not found & {"final-girls", "the-seed", "three-wishes", "pocketmod-rpg", "all-systems-critical"}
    assert {page.slug for page in pages} - slugs(pages, "no werewolf")[0] == {"moonsick-family"}
    found, _ = slugs(pages, "GM-less")
    assert "rendezvous" in found
    assert not found & {"night-shift", "binary-trinity"}


def test_when_nothing_fits_it_says_which_limit_to_lift(pages):
    found, verdict = slugs(pages, "sad, for one, ten minutes")
    assert not found
    assert verdict.startswith("No game fits all of that. Without “Up to 10 minutes”")
    assert "are-you-my-maker" in slugs(pages, "sad, for one, ten minutes", lifted=["Up to 10 minutes"])[0]


@pytest.mark.parametrize("wish", ["asdfgh qwerty", "???", "12345", "the zxcvb"])
def test_nonsense_finds_nothing(pages, wish):
    found, verdict = slugs(pages, wish)
    assert not found
    assert "means nothing" in verdict


def test_a_slip_or_a_name_is_not_nonsense_and_a_far_wish_is_called_far(pages):
    assert slugs(pages, "vampyres")[0]
    assert slugs(pages, "gundam", closeness=0.6)[0]
    assert slugs(pages, "tax return", closeness=0.2)[1].startswith("No game is much like that")


def test_every_game_is_found_by_its_title(pages):
    assert [page.title for page in pages if page.slug not in slugs(pages, page.title)[0]] == []
    assert slugs(pages, "no honor")[0] == {"no-honor-among-thieves"}
