"""The author's four scenarios. Their hooks, trials and climaxes are ours."""

from narrator.games.binary_trinity.dicta import INVESTIGATORS, RAIDERS, SMUGGLERS, TEENAGERS
from narrator.games.binary_trinity.scenario import Scenario, Table

# fmt: off
BRASHLY_RAIDERY = Scenario(
    title="Brashly Raidery",
    premise="Treasure hunters race villains to a lost artefact.",
    special_rules=("lucky-shot",),
    characters=(
        ("Absent-Minded Professor", "Anti-Hero", "Flirt Magnet"),
        ("Ace Pilot", "Cynical Mentor", "Revolvers Are Cool"),
        ("Playful Hacker", "Badass Bookworm", "Omniglot"),
        ("Adventurer Archaeologist", "Genius Bruiser", "Whip It Good"),
    ),
    good_for=RAIDERS,
    tables=(
        Table(title="Artefact", entries=(
            "an illuminated manuscript", "an inscribed stone", "a holy relic", "an ancient idol")),
        Table(title="Place", entries=("a lost city", "an abandoned convent", "a ruined castle", "a desert oasis")),
        Table(title="Rival", entries=(
            "an unscrupulous entrepreneur", "an evil dictator", "a competing museum", "a mad scientist")),
        Table(title="Twist", entries=(
            "The artefact lies somewhere else entirely.",
            "A third party has been on your trail all along.",
            "The rival expedition is led by your old flame.",
            "Your own employer is the villain.")),
    ),
    goal="take {1} from {2}",
    threat="{3}",
    hook="In a crowded bazaar, a thief hired by {3} snatches the only map to {2}, where {1} lies.",
    trials=(
        "A rotten rope bridge sways over a gorge, and it is the only way on.",
        "Armed guards paid by {3} are camped across the path.",
        "A stone door bears a riddle in a dead language, and a picture of {1}.",
        "A flagstone clicks, and the walls begin to grind inwards.",
        "An old guide knows a hidden way through {2}, but trusts no outsider.",
        "The floor ahead is moving: it is covered in snakes.",
        "A huge henchman of {3} blocks the way, cracking his knuckles.",
        "Someone has lit a fuse, and it is hissing towards a crate of dynamite.",
    ),
    climax="There it is at last: {1}. The roof is caving in, and the champion of {3} is reaching for it.",
)

SPACEY_SMUGGLY = Scenario(
    title="Spacey Smuggly",
    premise="Space smugglers take on a job for a patron.",
    special_rules=("ships",),
    characters=(
        ("Venturous Smuggler", "Reckless Pilot", "Flirt Magnet"),
        ("Bold Explorer", "Clever Mechanic", "Young Gun"),
        ("Mind Manipulator", "Disinherited Noble", "Intrepid Merchant"),
        ("Dispirited Android", "Philosophy Enthusiast", "Inexperienced Medic"),
    ),
    good_for=SMUGGLERS,
    tables=(
        Table(title="Patron", entries=(
            "an alien academic", "a charming corporate agent", "a crime lord", "a shady diplomat")),
        Table(title="Job", entries=(
            "rescue someone", "recover an ancient artefact", "salvage a derelict", "carry contraband")),
        Table(title="Place", entries=(
            "a pirate base", "a nearby colony", "a government facility", "a drifter fleet")),
        Table(title="Twist", entries=(
            "What you came for is not here.",
            "The whole job was set up to trap you.",
            "The deadline has jumped: only minutes remain.",
            "Your own ship is breaking down.")),
    ),
    goal="{2} at {3}",
    threat="the customs fleet",
    hook="{1} pays you to {2}. You are bound for {3}, but a dock officer has clamped your ship for unpaid fines.",
    trials=(
        "A customs cutter hails the ship and demands to board.",
        "A field of tumbling wreckage lies across the course.",
        "The traffic controller of {3} wants a clearance code that you do not have.",
        "Two raider fighters drop out of the dark, guns warming.",
        "A bounty hunter with a grudge against {1} has tracked you down.",
        "A seal blows, and the air starts screaming out.",
        "An informer has the plans of {3}, and names an outrageous price.",
        "A security robot unfolds in the hatchway and begins to count down.",
    ),
    climax="This is the last chance to {2} and get clear of {3}, and a gunship is closing off the way out.",
)

ELDRITCHY_INSANITY = Scenario(
    title="Eldritchy Insanity",
    premise="Ordinary people take a case that leads beyond this world.",
    special_rules=("insanity",),
    characters=(
        ("Badass Normal", "Amateur Sleuth", "Bad Habits"),
        ("Absent-Minded Professor", "Nice Guy", "Born Detective"),
        ("Hardboiled Detective", "Jerkass", "Practical"),
        ("Magician Detective", "Reliable", "Farm Boy"),
    ),
    good_for=INVESTIGATORS,
    tables=(
        Table(title="Subject", entries=(
            "an eccentric painter", "a scientific expedition", "a university professor", "a solitary antiquarian")),
        Table(title="Event", entries=(
            "has vanished", "has been shut in an asylum", "has been savagely murdered", "has begged for your help")),
        Table(title="Trail", entries=(
            "a doomsday cult", "a town with a dark secret", "an uncharted island", "a lost city")),
        Table(title="Twist", entries=(
            "Scientists from another world are behind it all.",
            "The people you have met are only half human.",
            "The Outer Gods are on their way.",
            "Nothing can prevent the end of the world.")),
    ),
    goal="learn the truth about {1}",
    threat="the thing behind {3}",
    hook="{1} {2}. On a wet night, papers about {3} lie in a locked study, and something inside is turning the pages.",
    trials=(
        "A trembling witness has seen {3}, and will not unchain the door.",
        "The notebook of {1} is in cipher, and the ink is still crawling.",
        "Silent figures in oilskins are closing in through the fog.",
        "A constable with unblinking eyes orders you to turn back.",
        "Steps lead down into black water, where something large is breathing.",
        "The corridor bends at an impossible angle, and the way back has gone.",
        "The lamp dies, and a wet hand closes on an ankle.",
        "A voice behind the wall is chanting your name.",
    ),
    climax="At the heart of {3}, a rite is nearly complete, and something vast is pushing through.",
)

TIMEY_WINEY = Scenario(
    title="Timey Winey",
    premise="Teenagers must mend time before paradox tears it apart.",
    special_rules=("time",),
    characters=(
        ("Science Nerd", "New Transfer Student", "Cool Loser"),
        ("Lovable Jock", "Child Prodigy", "Book Dumb"),
        ("Book Smart", "Goth Eccentric", "Bully Hunter"),
        ("Class Clown", "Teen Genius", "Emo Teen"),
    ),
    good_for=TEENAGERS,
    tables=(
        Table(title="Culprit", entries=(
            "a ruthless physics professor", "a fissure in spacetime", "a reckless time traveller",
            "a mysterious artefact")),
        Table(title="Incident", entries=(
            "a time loop", "a convergence of spacetime", "an accidental trip through time", "a freeze in time")),
        Table(title="Task", entries=(
            "travel into the past", "uncover a government conspiracy", "help the Time Police", "restart time")),
        Table(title="Twist", entries=(
            "You have slipped into an alternative reality.",
            "Someone else is meddling, for ends of their own.",
            "The real cause of it all is one of you.",
            "An invasion from the future has begun.")),
    ),
    goal="{3} and end {2}",
    threat="{1}",
    hook="At school, {1} causes {2}. You must {3}, but the laboratory door is ageing to rust with you shut inside.",
    trials=(
        "Yesterday's you is coming round the corner, and must not see you.",
        "The head teacher bars the way, thirty years younger and twice as strict.",
        "A sabre-toothed cat pads out of the canteen.",
        "Agents in grey suits are asking everyone about {1}.",
        "A note in your own handwriting gives a warning, but it is fading fast.",
        "The stairs keep rewinding, three seconds at a time.",
        "Your parents are about to miss their first meeting.",
        "The school bully has pocketed the one gadget that can track {2}.",
    ),
    climax="In the clock tower, {1} is tearing the sky open. There is one minute left to {3}.",
)
# fmt: on

SCENARIOS = (BRASHLY_RAIDERY, SPACEY_SMUGGLY, ELDRITCHY_INSANITY, TIMEY_WINEY)
