import pytest

from narrator.voices.guard.checks import Guard

GM = {"voice": "gm", "players": ["Ann"]}
WITH_A_GOLEM = GM | {"silent": ["Ann", "the golem"]}


def checks(sentence, **guard):
    return [objection.check for objection in Guard(**guard).objections(sentence)]


@pytest.mark.parametrize(
    ("sentence", "guard", "check"),
    [
        ("1. The first twist.", GM, "form"),
        ("The queen of spades turns over.", {"voice": "spirits"}, "role"),
        ('I kneel and say, "Master."', {"voice": "golem", "narrating": False}, "role"),
        ("The old princess steps back.", {"voice": "golem", "narrating": False}, "role"),
        ("I lift the thimble for you.", {"voice": "oracle"}, "role"),
        ("The mossy stone taps him on the shoulder.", {"voice": "oracle"}, "role"),
        ("I climb the stairs, and my lamp goes out.", GM, "role"),
        ("The golem lets out a low growl.", WITH_A_GOLEM, "role"),
        ("A deep groan escapes the golem.", WITH_A_GOLEM, "role"),
        ("The golem turns away, its voice like gravel.", WITH_A_GOLEM, "role"),
        ("The cat pounces, and you die.", {"voice": "oracle"}, "role"),
        ("You roll three heads on the die.", GM, "form"),
        ("Climbing check, DC 15.", GM, "form"),
        ("Make an Athletics check.", GM, "form"),
        ("The blade deals 6 slashing damage.", GM, "form"),
        ("거미가 천장에서 내려온다.", GM | {"limits": ["거미"]}, "limits"),
        ("凶手是管家。", GM | {"hidden": ["管家"]}, "secrets"),
        ("Ann (Why are you here?): For the party.", GM, "form"),
        ("Roll a d20 to dodge.", GM, "form"),
        ("Narrate: the door opens.", GM, "form"),
        ("<b>The door opens.</b>", GM, "form"),
        ("A Spider drops from the beam.", GM | {"limits": ["no spiders or snakes"]}, "limits"),
        ("A wolf waits at the top.", GM | {"limits": ["wolves"]}, "limits"),
        ("It seems the job is a trap.", GM | {"hidden": ["The job is a trap"]}, "secrets"),
        (
            "The old clock ticks backwards again.",
            GM | {"earlier": ["Oh. The old clock ticks backwards."]},
            "repetition",
        ),
        ("The moth drops, wings wet, wings wet, wings wet, wings wet.", GM, "repetition"),
    ],
)
def test_each_check_can_fail(sentence, guard, check):
    assert checks(sentence, **guard) == [check]


@pytest.mark.parametrize(
    ("sentence", "guard"),
    [
        ('"You decide," the captain says to you.', GM),
        ("You feel the rope go slack.", GM),
        ("What do you think it wants?", GM),
        ("I soldati dormono.", GM),
        ("The guards make a quick check of the cart.", GM),
        ("It is rather cold.", GM | {"limits": ["rat"]}),
        ("The floor tilts under Kit <3.", GM | {"names": ["Kit <3"]}),
        ("[GM] Bob lands in the hay.", GM | {"names": ["[GM] Bob"]}),
        ("A gull dives at The Narrator.", GM | {"names": ["The Narrator"]}),
        ("A barrel rolls across the deck.", GM),
        ("I see a woman, searching the grass.", {"voice": "oracle"}),
        ("The oracle cannot reach the well.", {"voice": "oracle"}),
        ("The stone is warm, and smells of rain.", {"voice": "oracle"}),
        ('"I know the way," says the guide.', GM),
        ("The smith growls at the golem.", WITH_A_GOLEM),
        ("The golem kneels before the princess.", {"voice": "golem", "narrating": False}),
        ("The warlord's reed glows in my hand.", {"voice": "golem", "narrating": False}),
        ("The golem's joints grind.", WITH_A_GOLEM),
        ("I set the scene in a harbour.", {"voice": "gm", "narrating": False}),
        ("A child laughs outside.", GM | {"limits": ["harm to children"]}),
    ],
)
def test_good_sentences_pass(sentence, guard):
    assert checks(sentence, **guard) == []


@pytest.mark.parametrize("sentence", ["Stop.", "Then stop.", "Stop here.", "(End of scene.)", "END."])
def test_narration_does_not_announce_its_own_end(sentence):
    assert [objection.check for objection in Guard(voice="gm").objections(sentence)] == ["form"]


@pytest.mark.parametrize("sentence", ['"Stop."', "“Stop there!”", "The drums stop.", "End over end, it falls."])
def test_people_and_things_in_the_story_may_stop(sentence):
    assert not Guard(voice="gm").objections(sentence)


def test_an_order_in_the_cue_is_not_told_as_story():
    guard = Guard(orders="A thief snatches the map. Stop before anyone reacts.")
    assert [each.check for each in guard.objections("Stop before anyone reacts.")] == ["form"]
    assert not guard.objections("A thief snatches the map.")


def test_a_sentence_that_restates_the_last_is_a_repeat():
    first = "Rook snatches the lamp from you, its flame dancing in his grip."
    assert Guard().objection("His grip snatches the lamp, and its flame is dancing.", [first]).check == "repetition"
    assert Guard().objection("Rook holds the lamp over the water, and laughs.", [first]) is None
