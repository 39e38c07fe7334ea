import pytest

from narrator.voices.guard import Guard
from narrator.voices.sentences import in_the_first_person, is_whole, sentences

GM = {"voice": "gm", "players": ["Ann"]}
WITH_A_GOLEM = GM | {"silent": ["Ann", "the golem"]}


def checks(sentence, **guard):
    return [objection.check for objection in Guard(**guard).objections(sentence)]


@pytest.mark.parametrize(
    ("sentence", "guard", "check"),
    [
        ('"Let me pass," you say.', GM, "agency"),
        ("1. The first twist.", GM, "form"),
        ("Ann whispers, “Not again.”", GM, "agency"),
        ("Ann's voice booms through the cave, “Halves!”", GM, "agency"),
        ("A tear slides down Ann's face as she whispers, “Sorry.”", GM, "agency"),
        ("Ann feels the weight of her failure.", GM, "agency"),
        ("You decide to pay the bribe.", GM, "agency"),
        ("You feel a sudden surge of relief.", GM, "agency"),
        ("You land safely on the far side.", GM | {"outcomes": ["failure"]}, "outcome"),
        ("Ann narrowly fails to hold on.", GM | {"outcomes": ["success"]}, "outcome"),
        ('A voice sighs, "No."', {"voice": "spirits", "outcomes": ["yes"]}, "outcome"),
        ("The queen of spades turns over.", {"voice": "spirits"}, "role"),
        ('I kneel and say, "Master."', {"voice": "golem", "narrating": False}, "role"),
        ("The old princess steps back.", {"voice": "golem", "narrating": False}, "role"),
        ("I lift the thimble for you.", {"voice": "oracle"}, "role"),
        ("The mossy stone taps him on the shoulder.", {"voice": "oracle"}, "role"),
        ('A voice answers, "No."', {"voice": "spirits"}, "role"),
        ("I climb the stairs, and my lamp goes out.", GM, "role"),
        ("The golem lets out a low growl.", WITH_A_GOLEM, "role"),
        ("A deep groan escapes the golem.", WITH_A_GOLEM, "role"),
        ("The golem turns away, its voice like gravel.", WITH_A_GOLEM, "role"),
        ("Ann's spell goes awry.", GM | {"outcomes": ["success"]}, "outcome"),
        (
            "A bell rings, and the air grows thick with tension.",
            GM
            | {"earlier": ["Doors slam, and the air grows thick with tension.", "The air grows thick with tension."]},
            "repetition",
        ),
        ("The cat pounces, and you die.", {"voice": "oracle"}, "role"),
        ("You roll three heads on the die.", GM, "form"),
        ("Roll a d20 to dodge.", GM, "form"),
        ("Narrate: the door opens.", GM, "form"),
        ("<b>The door opens.</b>", GM, "form"),
        ("A Spider drops from the beam.", GM | {"limits": ["no spiders or snakes"]}, "limits"),
        ("It seems the job is a trap.", GM | {"hidden": ["The job is a trap"]}, "secrets"),
        (
            "The old clock ticks backwards again.",
            GM | {"earlier": ["Oh. The old clock ticks backwards."]},
            "repetition",
        ),
        ("The moth drops, wings wet, wings wet, wings wet, wings wet.", GM, "repetition"),
        (
            "The clerk looks up from his desk and asks what you want.",
            GM | {"earlier": ["The clerk looks up from his soup.", "The clerk looks up from his ledger, frowning."]},
            "repetition",
        ),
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
        ("A barrel rolls across the deck.", GM),
        ("The guard fails to notice.", GM | {"outcomes": ["success"]}),
        ("You fail, and Bo succeeds.", GM | {"outcomes": ["failure", "success"]}),
        ("No sound comes but a knock.", {"voice": "spirits", "outcomes": ["yes"]}),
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


def test_a_definite_answer_has_to_be_given():
    guard = Guard(voice="spirits", outcomes=["no"])
    assert guard.omission("No draught stirs the flame.").check == "outcome"
    assert guard.omission('The glass cracks. "No," it sighs.') is None


def test_a_golem_that_moves_someone_else_keeps_its_own_clause():
    guard = Guard(voice="golem", narrating=False)
    assert guard.mended("The princess steps back, and the golem kneels in the sand.") == "The golem kneels in the sand."


@pytest.mark.parametrize(
    ("sentence", "told"),
    [
        ("You kneel as you lift your hand.", "I kneel as I lift my hand."),
        ("Your runes dim, and you are still as sand buries you.", "My runes dim, and I am still as sand buries me."),
        ("You draw yourself in the dust.", "I draw myself in the dust."),
        ("Your cup rests in my palm.", "Your cup rests in my palm."),
        ("The cup is yours.", "The cup is yours."),
    ],
)
def test_a_speaker_who_calls_itself_you_is_put_in_the_first_person(sentence, told):
    assert in_the_first_person(sentence) == told


@pytest.mark.parametrize("size", [1, 7, 200])
def test_a_stream_is_cut_into_the_same_sentences_however_it_arrives(size):
    text = '\n**Dr. Vane turns.** “Run! Now,” he hisses. "Why?" she asks. It costs 3.50 and'
    found = list(sentences(text[start : start + size] for start in range(0, len(text), size)))
    assert found == ["Dr. Vane turns.", "“Run! Now,” he hisses.", '"Why?" she asks.', "It costs 3.50 and"]
    assert [is_whole(sentence) for sentence in found] == [True, True, True, False]


@pytest.mark.parametrize("sentence", ["Stop.", "Then stop.", "Stop here.", "(End of scene.)", "END."])
def test_narration_does_not_announce_its_own_end(sentence):
    assert [objection.check for objection in Guard(voice="gm").objections(sentence)] == ["form"]


@pytest.mark.parametrize("sentence", ['"Stop."', "“Stop there!”", "The drums stop.", "End over end, it falls."])
def test_people_and_things_in_the_story_may_stop(sentence):
    assert not Guard(voice="gm").objections(sentence)


def test_an_order_in_the_cue_is_not_told_as_story():
    guard = Guard(given="A thief snatches the map. Stop before anyone reacts.")
    assert [each.check for each in guard.objections("Stop before anyone reacts.")] == ["form"]
    assert not guard.objections("A thief snatches the map.")


def test_a_stock_sentence_is_dropped_the_third_time():
    earlier = ["A door slams. The air grows thick with dust.", "Bats wheel. The air grows thick with wings."]
    stock, said = "The air grows thick with menace and smoke.", ["The fuse hisses."]
    assert [each.check for each in Guard(earlier=earlier).objections(stock, said)] == ["repetition"]
    assert not Guard(earlier=earlier[:1]).objections(stock, said)
