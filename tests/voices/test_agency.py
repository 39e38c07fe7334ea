"""Words, choices and feelings are the player's own. Everyone else in the story may have them."""

import pytest

from narrator.voices.guard import Guard
from narrator.voices.sentences import sentences

GUARD = Guard(voice="gm", players=["Ann", "Hope"])


def faults(text, guard=GUARD):
    *said, last = sentences([text])
    return [objection.check for objection in guard.objections(last, said)]


@pytest.mark.parametrize(
    "text",
    [
        'Ann steps forward. "Stand aside," she says.',
        'Ann steps forward. "Stand aside," she continues, very low.',
        '"Stand aside," says Ann.',
        'Ann leans in and whispers, "Run."',
        'Ann turns to the door, shouting, "Run!"',
        'Ann steps forward. "Stand aside, all of you."',
        "Ann mutters a prayer.",
        "Ann knew that it was over.",
        "Your breath catches in your throat.",
        "Ann's eyes widen.",
        "You feel alone.",
        "Ann stares at the wreck, and her heart sinks.",
        "Ann kneels by the grave, heart aching.",
        "The rope parts. Ann falls. Her stomach lurches.",
        "Your pulse quickens.",
        "Ann's mind races.",
        "Ann's resolve hardens.",
        "Ann's eyes widen in horror.",
        "Ann's face is a mask of grief.",
        "Ann looks up, her eyes bright with hope.",
        "A wave of relief washes over you.",
        "Panic grips Ann.",
        "The song fills you with longing.",
        "The lock holds, leaving Ann frustrated.",
        "A shiver runs down your spine.",
        "A tear rolls down Ann's cheek.",
        "You are overcome with guilt.",
        "Ann is terrified.",
        "You realise that the map is false.",
        "Ann wants to go home.",
        "Ann climbs on, determined to reach the top.",
        "You shut the door, knowing that it will not hold.",
        "Ann watches in awe.",
        "Ann studies the wall with a sense of wonder.",
        "Undaunted and eager, the pack runs on, and you feel a strange calm.",
        "With renewed determination, Ann climbs.",
        "Frustrated, Ann kicks the door.",
        "To your surprise, it opens.",
        "Hope smiles.",
        "Ann, heart aching, bows her head.",
        "It is a sound that Ann has grown to recognise and dread.",
        "The hounds close in, sensing your fear.",
        "Ann's face flushes red.",
        "Ann's face turns grim.",
        "Your fists clench.",
        "The path forks, but Ann's sure of the way.",
        "The rock cuts Ann, but she's too focused to care.",
        "The crowd roars, the pressure of the game bearing down on Ann.",
        "Ann stands in the doorway, the sting of shame still fresh.",
    ],
)
def test_what_is_made_up_for_a_player_is_refused(text):
    assert faults(text) == ["agency"]


@pytest.mark.parametrize(
    "text",
    [
        'The old woman looks at Ann. "Sit," she says.',
        'Marta blocks the door. "Not tonight," she says, her voice shaking.',
        'Ann knocks, and a porter opens. "Yes?" he asks.',
        "The captain's eyes narrow as Ann's shot goes wide. \"Missed,\" he says.",
        '"I know you fear me," the ghost tells Ann.',
        "The miller turns to Ann, his eyes wide with worry.",
        "Ann hands over the ring, and the widow weeps with joy.",
        "You lift the latch. Her heart sinks when she sees you.",
        "The girl's heart sinks.",
        'A voice behind you whispers, "Run."',
        "The man beside Ann laughs.",
        'The porter steps forward. "Stand aside, all of you."',
        "Your fingers catch the ledge.",
        "Ann finds the guard, trembling with fear, in the cellar.",
        "Ann reaches the heart of the maze.",
        "A voice echoes in Ann's mind.",
        "The last hope flickers in the town.",
        "Your hands slip on the wet rope.",
        "You feel the cold through your boots.",
        "If you want the key, it is on the hook.",
        "The guard tells you to wait.",
        "Nobody you know is here.",
        "You begin to slide.",
        "Ann's sure hands find the rope.",
        "The hounds close in, smelling your blood.",
    ],
)
def test_other_people_and_plain_sensations_are_left_alone(text):
    assert faults(text) == []


def test_what_the_player_said_of_themselves_may_be_told_back():
    guard = Guard(voice="gm", players=["Ann"], given="I smile at the guard.")
    assert (faults("Ann smiles at the guard.", guard), faults("Ann sighs.", guard)) == ([], ["agency"])


@pytest.mark.parametrize(
    ("sentence", "mended"),
    [
        ("Ann hauls on the rope, her heart pounding.", "Ann hauls on the rope."),
        ("Ann leaps the gap, her heart pounding, but falls short.", "Ann leaps the gap, but falls short."),
        ("Ann, her heart pounding, opens the chest.", "Ann opens the chest."),
        ("Your heart sinks as the bridge gives way.", "The bridge gives way."),
        ("The lamp goes out, and you feel a rush of panic.", "The lamp goes out."),
        ("The pedlar shuffles, lamp gone, lamp gone, lamp gone.", "The pedlar shuffles, lamp gone."),
        ("The pedlar is lost, is lost, is lost, is lost, is lost, is lost, is lost.", ""),
        ("Ann's heart pounds; she knows that it is too late.", ""),
        ("As the door swings open, you feel a rush of panic.", ""),
        ("The hall gives off a cold, creeping dread that fills you.", ""),
        ('"Wait, come back here, all of you," Ann says.', ""),
    ],
)
def test_a_sentence_is_mended_only_if_the_rest_stands_alone(sentence, mended):
    assert GUARD.mended(sentence) == mended
