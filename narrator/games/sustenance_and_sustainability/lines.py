"""The either-or details, the stakes, and examples of conflicts and deeds."""

from dataclasses import dataclass

from narrator.core import Question

DETAILS: tuple[tuple[str, dict[str, tuple[str, ...]]], ...] = (
    ("political opponent is", {
        "influential": ("The only doctor.", "The preacher, who holds the mornings.", "The keeper of the seed store."),
        "relentless": ("A widow who whittles stakes.", "My own maker.", "A clerk who counts everyone's pints."),
    }),
    ("flaws are", {
        "within you": ("I cannot stop at a sip.", "I still think of them as cattle.", "I long to see a sunrise."),
        "around you": ("My servants steal.", "My fledgling is a fool.", "Crops wilt where I walk."),
    }),
    ("flaws are", {
        "haunting you": ("I drained the last town dry.", "I shut the gate on my own kin.", "I hear everyone I took."),
        "dooming you": ("I need more every month.", "I have tasted a bitten man.", "I wake later every night."),
    }),
    ("powers are", {
        "dangerous": ("Strength that I cannot measure out.", "I call rats, and they stay.", "My rage starts fires."),
        "hidden": ("I hear lies in a heartbeat.", "I walk in their dreams.", "The zombies cannot see me."),
    }),
    ("powers are", {
        "costly": ("Each use burns a week of blood.", "Each use takes a memory.", "I sleep three days afterwards."),
        "terrifying": ("My jaw unhinges.", "My shadow does the work.", "Every heart nearby misses a beat."),
    }),
    ("motivations are", {
        "progressive": ("I want a school.", "I want them to have a vote.", "I want every drop freely given."),
        "personal": ("My last descendant lives here.", "I love the night watchman.", "This was my village once."),
    }),
    ("motivations are", {
        "sustainable": ("One pint a season from each.", "More births than burials.", "Orchards, for a century on."),
        "obsessive": ("Nobody leaves, ever.", "The wall must be higher.", "I will breed the perfect vintage."),
    }),
)  # fmt: skip
CONFLICTS = (
    "The east wall is sagging, and a horde will reach it before dawn.",
    "The donors are on strike until they get a seat on the council.",
    "Someone in the blood rota has been hiding a bite.",
    "Forty starving strangers are at the gate, and there is food for ten.",
    "A sharpened stake has been left on a coffin lid.",
    "The foragers are trapped in a glass-roofed mall, two hours from sunrise.",
    "Fever is spreading, and nobody is well enough to give blood.",
    "A neighbouring town offers medicine, in return for one vampire's head.",
)
DEEDS = (
    "I go over the wall alone, to deal with it before dawn.",
    "I stand up in front of them all and promise that nobody else will die.",
    "I offer my opponent a bargain, in private.",
    "I ask a volunteer for a vein, because I will need the strength.",
    "I show them what I really am, and give the order again.",
)
LEGACY = Question("legacy", "Years on, what has become of you, and of the community?", (
    "They have a harvest festival now. They leave a cup out for me.",
    "They stopped needing us, and were kind enough not to say so.",
    "The wall held. I am a story that they tell to keep children indoors.",
    "There are twelve of them left, and I know each heartbeat by name.",
    "They built a town on my grave, and got the drains right.",
    "They went south one morning, and did not wake me.",
))  # fmt: skip


@dataclass(frozen=True)
class Stakes:
    option: str
    likelihood: float
    warning: str = ""


STAKES = {
    "certain": Stakes("certain: easy and safe, so it simply happens", 1),
    "uncertain": Stakes("uncertain: it could go well or badly", 8),
    "feeding": Stakes("feeding: the vampire drinks human blood", 1, "An opportunity will strengthen you."),
    "tainted": Stakes("tainted: the vampire may swallow zombie blood", 0.5, "A setback will make you a zombie."),
    "deadly": Stakes("deadly: the vampire faces sunlight, a stake or beheading", 0.5, "A setback will kill you."),
}
TYPICAL_DEEDS = {
    "certain": ("I look around", "I sit down and listen", "I wait and say nothing"),
    "uncertain": (
        "I fight the zombies", "I hold the wall against the horde", "I persuade the crowd", "I threaten my opponent",
        "I offer a bargain", "I search for food and medicine", "I sneak out to rescue them", "I use my powers",
        "I find out who did it", "I repair the gate", "I give the order", "I promise to protect them",
        "I tend the sick", "I hunt down the traitor", "I let the strangers in", "I deal with it before dawn",
        "I question them about it", "I hypnotise him", "I check who has been bitten",
    ),
    "feeding": (
        "I drink human blood", "I feed on a volunteer", "I sink my fangs into him", "I ask for a vein",
        "I bite her neck", "I sip from a villager's arm", "I drink from him as he sleeps",
    ),
    "tainted": ("I feed on a zombie", "I drain a walking corpse", "I drink infected blood", "I bite the undead"),
    "deadly": (
        "I run out into the sunlight", "I stay outside after sunrise", "I face the man with the wooden stake",
        "I offer my neck to the axe", "I cross open ground in broad daylight",
    ),
}  # fmt: skip
"""An AI Storyteller names the stakes of the deed that is most like the one tried."""
