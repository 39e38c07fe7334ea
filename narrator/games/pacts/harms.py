"""What too much magic does to a mind."""

from typing import NamedTuple


class Harm(NamedTuple):
    symptom: str
    """Told to its bearer alone."""
    warp: str = ""
    """How it changes what the GM tells them. A harm with none changes how they react, which is theirs to play."""


HARMS = {
    "Synaesthesia": Harm(
        "Sounds reach you as colours, and every light has a taste.",
        "Tell one sound here as a colour, and one light as a taste.",
    ),
    "Hallucinations": Harm(
        "Things that cannot be there keep flickering at the edge of sight.",
        "Tell of one impossible thing crawling through the scene, as plain fact.",
    ),
    "Coherent hallucinations": Harm(
        "A woman in a green raincoat is here again, making perfect sense.",
        "Tell what a woman in a green raincoat does here, and the sensible advice that she gives.",
    ),
    "Amusia": Harm(
        "Every tune has turned to clatter.",
        "Tell of a radio nearby whose song comes out as tuneless clatter.",
    ),
    "Colour blindness": Harm(
        "The colour has drained out of everything.",
        "Tell how this place looks in nothing but greys, like an old newsreel.",
    ),
    "Loss of language": Harm(
        "People open their mouths, and only noise comes out.",
        "Tell of someone here speaking urgently, and every word coming out as noise.",
    ),
    "Body language blindness": Harm(
        "People's limbs move, and it means nothing to you.",
        "Tell a bystander's gesture as bare movement of joints, like a machine's.",
    ),
    "Face blindness": Harm(
        "Every face is a stranger's, and all of them are alike.",
        "Tell the people here by their coats and shoes, each with the same blank face.",
    ),
    "Life blindness": Harm(
        "You cannot pick out the living from the furniture.",
        "Tell the people and creatures here as objects, like furniture that shifts about.",
    ),
    "Loss of reading": Harm(
        "Letters have become scratches.",
        "Tell of an important sign here whose letters are meaningless scratches.",
    ),
    "Loss of number": Harm(
        "There is one of a thing, or there are many, and no more can be said.",
        "Tell of a clock and a crowd here that slide away from all counting.",
    ),
    "Short-term memory loss": Harm(
        "The last few minutes are missing again.",
        "Tell the aftermath as a puzzle just walked in on, with its cause missing.",
    ),
    "Long-term memory loss": Harm(
        "Your past has gaps that whole years fall through.",
        "Tell of a stranger here who waves like a lifelong friend, in streets that look brand new.",
    ),
    "Friend and foe blindness": Harm(
        "Anyone here could be on your side, or none of them.",
        "Tell of a harmless bystander as a menace, and of the enemy as kindly.",
    ),
    "Fight, flight or freeze": Harm("Any shock makes you lash out, bolt or lock rigid. Play it as you see fit."),
    "Shape dysmorphia": Harm("Your body seems the wrong size and shape to you. Play it as you see fit."),
    "Gender dysphoria": Harm("Your body and your gender no longer sit together. Play it as you see fit."),
    "Obsession": Harm("One idea circles in your head and will not leave. Choose it, and play it as you see fit."),
    "Addiction": Harm("There is something that you now cannot go without. Choose it, and play it as you see fit."),
}
