import pytest

from narrator.core import Refused
from narrator.evals.laws import seen_by
from narrator.games.license_to_eavesdrop import LicenseToEavesdrop
from support.sitting import Sitting

WREN, OTTO, PARTY = "spy-1", "spy-2", "party"
GOOSE, LID = "the goose is loose", "mind the lid"


@pytest.fixture
def street():
    return Sitting(LicenseToEavesdrop).move(WREN, "answer").move(PARTY, "pass_by", phrase=GOOSE)


@pytest.fixture
def party(street):
    street.move(WREN, "pick", phrase=GOOSE).move(OTTO, "confirm")
    return street.move(PARTY, "pass_by", phrase=LID).move(OTTO, "pick", phrase=LID).move(WREN, "confirm")


def contact(party, spy, **guest):
    return (
        party.move(spy, "approach", **guest)
        .move(spy, "give_sign")
        .move(PARTY, "react", reaction="normal")
        .move(spy, "smile")
    )


def test_the_most_contacts_wins_if_both_keep_cover(party):
    first, second, *_ = party.game.guests
    contact(contact(party, WREN, guest=first), OTTO, guest=first)
    with pytest.raises(Refused, match="choose from"):
        party.move(WREN, "approach", guest=first)
    contact(party.move(WREN, "lie_low"), OTTO, guest=second).move(OTTO, "lie_low")
    assert [spy.contacts for spy in party.game.spies.values()] == [[first], [first, second]]
    assert (party.game.ending, party.game.winners) == ("won", [OTTO])


def test_spies_who_both_reach_every_guest_finish_level(party):
    for spy in (WREN, OTTO) * 7:
        contact(party, spy)
    assert (party.game.ending, party.game.winners) == ("level", [])


def test_one_blown_cover_loses_it_for_both(party):
    contact(party, WREN).move(OTTO, "approach").move(OTTO, "give_sign").move(PARTY, "react", reaction="odd")
    assert party.match.due == [WREN]
    with pytest.raises(Refused, match="answers only to"):
        party.move(WREN, "cover").move(OTTO, "whisper", call="Help!")
    party.move(OTTO, "whisper", call="cover blown - extraction requested")
    assert (party.game.ending, party.game.winners) == ("blown", [])


def test_the_party_supplies_phrases_for_as_long_as_a_spy_listens(street):
    street.move(WREN, "listen")
    with pytest.raises(Refused, match="at least 3 words"):
        street.move(PARTY, "pass_by", phrase="hello there")
    assert street.move(PARTY, "pass_by", phrase=LID).game.scraps == [GOOSE, LID]
    assert GOOSE not in seen_by(PARTY, street.move(WREN, "pick", phrase=GOOSE).match)


def test_a_partners_code_words_cannot_be_taken_even_if_overheard_again(street):
    street.move(WREN, "pick").move(OTTO, "confirm").move(PARTY, "pass_by", phrase=GOOSE.upper())
    assert [offer.label for offer in street.match.offers(OTTO) if offer.due] == ["Keep listening"]


def test_the_partner_may_send_a_spy_back_to_listen(street):
    street.move(WREN, "pick").move(OTTO, "reject").move(PARTY, "pass_by", phrase=LID)
    assert (street.game.spies[WREN].code, street.match.due, street.game.scraps) == ("", [WREN], [LID])


def test_an_ai_spy_who_has_won_takes_no_more_risks(party):
    contact(party.move(WREN, "lie_low"), OTTO)
    assert [offer.move for offer in party.match.offers(OTTO) if offer.appeal] == ["lie_low"]


@pytest.mark.parametrize(("phrase", "why"), [("hello there", "at least 3 words"), ("The GOOSE is loose!", "your own")])
def test_code_words_are_a_phrase_of_ones_own(street, phrase, why):
    street.move(WREN, "pick").move(OTTO, "confirm").move(PARTY, "pass_by")
    with pytest.raises(Refused, match=why):
        street.move(OTTO, "Bring a phrase from real life", phrase=phrase)


@pytest.mark.parametrize(
    ("remark", "why"),
    [("I hear the goose is very loose.", "in order"), (f"Do {LID}.", "in order"), ("The goose is loose!", "around")],
)
def test_the_code_words_are_worked_into_the_line(party, remark, why):
    with pytest.raises(Refused, match=why):
        party.move(WREN, "approach").move(WREN, "give_sign", remark=remark)


def test_the_guest_hears_the_line_and_is_told_nothing_more(party):
    remark = f"Gardens? Mine is ruined, {GOOSE} again."
    assert GOOSE not in seen_by(PARTY, party.move(WREN, "approach").match)
    seen = seen_by(PARTY, party.move(WREN, "give_sign", remark=remark).match)
    assert remark in party.match.offer_of(PARTY, "react").ruling
    assert not [told for told in (GOOSE, LID, "code") if told in seen.replace(remark, "").casefold()]
