"""The tribe's numbers and tables, and examples of what its tellers say."""

CENTAURS_EACH = 3
DAYS_HARMED = 2
PROPHECIES_FOR_A_DUTY = 3
DAYS_IN_A_LONG_TALE = 10
SUPPLIES = ("Beast", "Plant", "Stone")
PUNISHMENTS = ("Warned", "Branded", "Exiled")
DUTIES = {
    "Weatherwatcher": ("Backwoods", "Elements"),
    "Perilwarner": ("Outsiders", "Beasts"),
    "Elderthinker": ("Tribe-life", "Wisdom"),
}
PROTECTING = {
    1: "the protectors are harmed, and what they guarded is not saved",
    2: "the protectors escape, harmed, and what they guarded is not saved",
    3: "the protectors escape unhurt, but what they guarded is not saved",
    4: "the protectors are harmed, but what they guarded is safe",
    5: "the protectors are unhurt, and what they guarded is safe",
}
HARMFUL, SAFE_AT, BEST = (1, 2, 4), 4, 5
HELPING = {
    "supplies": "Each hunter spends the day, and brings one Supply.",
    "omen": "The hunters spend the day, and find one Omen between them.",
    "protect": "The sum is {}. At 3 the protectors escape harm, at 4 they save what they guard, and at 5 both.",
}
CHOSEN = "Which centaur will be Chosen?"
IMPLICATIONS = {
    "chosen": CHOSEN,
    "provides": "Will Backwoods provide?",
    "harassed": "Will Outsiders harass Tribe?",
    "moves": "Will Tribe move?",
}

THREATS = {
    "Backwoods": ("Grey rot creeps through the oldest oaks.", "The spring runs thinner each moon."),
    "Elements": ("Dry lightning walks the ridge.", "Snow comes before the acorns fall."),
    "Outsiders": ("Men with axes mark trees at the ford.", "A ringmaster wants a foal for his show."),
    "Beasts": ("A white bear has lost its fear.", "Wolves follow the slowest of us."),
    "Tribe-life": ("No foal has been born in three summers.", "Two herds quarrel over one meadow."),
    "Wisdom": ("The last star-reader is going blind.", "The young have stopped learning the songs."),
}
NAMES = (
    "Ashmane", "Brackenhoof", "Cloudflank", "Dunstar", "Elmshadow", "Fernleap", "Greywithers", "Hazelbow", "Ivytail",
    "Juniper", "Kestrel-eye", "Longstride", "Mossback", "Nightcanter", "Oakheart",
)  # fmt: skip
SIGNS = ("It has come closer in the night.", "The birds have noticed, and are gone.", "Today it is quiet. Too quiet.")
DOINGS = (
    "Teaches the foals to string a bow.",
    "Stands all day at the ford, watching.",
    "Leaves bread for a lost Outsider.",
)
GUARDED = ("the foals", "the winter stores", "the singing grove", "the old ones")
OMENS = (
    "A stag with one black antler",
    "A red star under the moon",
    "The river running backwards",
    "Bees in a skull",
    "Frost at midsummer",
    "An owl hunting at noon",
    "A foal with two shadows",
    "A ring of dead grass",
    "Thunder from under the hill",
)
PROPHECIES = (
    "When this sign comes again, the least of us will lead.",
    "What was lost at the ford will walk home by itself.",
    "The oldest tree will fall, and show us a road.",
)
FULFILMENTS = ("It comes at dusk, just as was said, and Tribe kneels.", "It comes true, but not as anyone had thought.")
OFFENCES = ("Helped an Outsider.", "Abandoned Tribe.", "Disturbed Order.")
NEW_DUTIES = (
    ("Dreamkeeper", "Dreams", "One nightmare passes from sleeper to sleeper."),
    ("Pathfinder", "Trails", "The old trails no longer lead where they did."),
    ("Bonesinger", "Ancestors", "The dead gallop at night, and call for company."),
)
