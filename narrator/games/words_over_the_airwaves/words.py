"""The six emergencies, and examples of what a scientist says."""

from narrator.core import Question

FEATURES = ("The Glass Dunes", "Ammonia Sea", "The Singing Rift", "Sulphur Flats", "Mount Regret", "The Black Ice")
CLIMATES = (
    "The wind never drops, and it carries grit that strips paint in a day.",
    "Night lasts three weeks, and the air itself starts to settle as frost.",
    "The ground shivers every time the larger moon passes over.",
    "What falls as rain here would dissolve a boot.",
    "The sun flares without warning, and the whole sky turns green.",
)
BASES = (
    "A drilling rig on stilts above the slush, with a machine shop and one good lamp.",
    "A greenhouse dome in a crater, with a gene sequencer and too many beans.",
    "A weather mast on a bare ridge, with balloons, a drone and a bunk.",
    "A sealed lava tube full of seismographs, spare cable and dripping noises.",
    "A crashed supply lander on a salt pan, refitted as a clinic and chemistry lab.",
)
EMERGENCIES = (
    ("failing equipment", "Anyone awake? My air recycler has just stopped, and the spare will not start."),
    ("approaching danger", "The slope above me has moved two metres since breakfast. It is still moving."),
    ("an infestation", "Something is living in my wall insulation, and it has started on the wiring."),
    ("something unexplained", "My airlock log shows three cycles last night. I was asleep. Please advise."),
    ("a grave illness", "I have a fever of forty and I cannot feel my left hand. I need you calm and clever."),
    ("a natural disaster", "Quake here, a big one. The floor has split and I can hear air leaving."),
)
MESSAGES = (
    "Reading you. Tell me exactly what you can see.",
    "I am going through the manuals now. Keep talking to me.",
    "How long have we got, honestly?",
    "Radio check. Somebody say something, please.",
    "When this is over I am opening the good coffee.",
)
TASKS = (
    "I will reroute the reserve power and seal off the inner module.",
    "I am going outside in the suit to get a proper look.",
    "I will run the readings through the analyser and find the cause.",
    "I am going to rig something from the rover's spare parts.",
    "I will try to turn the satellite and get a better scan.",
)
ASSISTS = (
    "I will mock it up on my bench and find the snags first.",
    "I will check the figures and send a step-by-step list.",
    "I will dig through the last expedition's logs for anything similar.",
)
REPORTS = {
    True: ("It worked. I do not quite believe it, but it worked.", "Done. My hands are shaking, but it is done."),
    False: ("No good. I think I may have made it worse.", "That failed. Give me a moment. Any other ideas?"),
}
SIGN_OFF = Question("sign_off", "What is your last message of the day?", (
    "Logging it all now, while I still remember. Same time tomorrow.",
    "I am leaving the channel open tonight. No need to talk.",
    "For the record, nobody could have done more. Out.",
), final=True)  # fmt: skip
