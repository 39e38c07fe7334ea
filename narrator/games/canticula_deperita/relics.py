"""What keepers bring to the circle, and what they do and say there."""

TEXTS = (
    ("the soup tin", "Once opened, keep cold and use within two days"),
    ("the shampoo bottle", "Lather, rinse and repeat if desired"),
    ("the bus ticket", "Valid for one journey, retain for inspection"),
    ("the washing label", "Wash dark colours separately, do not tumble"),
    ("the lift notice", "In case of fire, use the stairs"),
    ("the seed packet", "Sow thinly when the frost has passed"),
    ("the parcel card", "We called today but you were out"),
    ("the pill box", "May cause drowsiness, avoid heavy machinery"),
    ("the shopping list", "Eggs, string, candles, something for Margaret"),
    ("the oven manual", "A slight smell on first use is normal"),
    ("the park sign", "Deep water, do not feed the geese"),
)
TRINKETS = (
    ("the brass key", "Turn it twice in the empty air"),
    ("the rubber duck", "Raise it to the east and squeeze"),
    ("the dead remote", "Point it at the sky and press three times"),
    ("the egg whisk", "Stir the darkness slowly, against the sun"),
    ("the snow globe", "Shake it once and wait for winter"),
    ("the bicycle bell", "Ring it behind you, then bow"),
    ("the single mitten", "Wear it and wave to the departed"),
    ("the tape measure", "Draw it out and let it flee home"),
    ("the bath plug", "Swing it in a circle over the heart"),
    ("the cracked spectacles", "Breathe on them and look at the floor"),
    ("the clothes peg", "Open its jaws and feed it silence"),
)
DEEDS = (
    "I force the door of the buried library.",
    "I try to wake the humming cabinet.",
    "I wade into the drowned arcade to look for scripture.",
    "I ask the scavengers to trade their fragment.",
    "I climb the leaning pylon to see what lies ahead.",
    "I try to make the well water safe to drink.",
)
OMENS = (
    "The gods have shown this before, on the day the river turned. They approve.",
    "It fell towards the door. The gods wish us to hurry.",
    "A humble result. The gods are telling us that they are listening, but tired.",
)
DOOMS = (
    "I said the words in the wrong order, and the sun took it as permission to leave.",
    "We were so busy with the rites that nobody planted anything.",
    "The rituals were instructions after all, and I finally completed them.",
    "I left one motion out, and it was the one that held the sea in place.",
    "The gods heard us at last, and came to ask for quiet.",
)
