"""The three storybooks. Tags and locations are the author's; troubles, factions and errands are ours."""

from narrator.games.pocketmod_rpg.storybook import Errand, Faction, Storybook

PLAYFELLOWS = Storybook(
    title="Playfellows",
    premise="A fairy tale of talking animals, each in the service of a prince or princess.",
    own_moves="songs",
    positive=(
        "Adventurous", "Brave", "Chivalrous", "Courteous", "Imaginative", "Loyal", "Quick-witted", "Selfless",
        "Spirited", "Valiant", "Wise",
    ),
    negative=("Angry", "Frightened", "Cold", "Devious", "Envious", "Jealous", "Ouch", "Scheming"),
    places={
        "The Elderwood": (
            "A wall of brambles is growing across the only path.",
            "A sulking oak has caught an old tortoise in its roots, and will not let go.",
        ),
        "Timber Town": (
            "The gates are being barred, and a boar constable is arresting strangers.",
            "A runaway log cart is rolling towards the market.",
        ),
        "Glimmering Grotto": (
            "The water is rising, and the stepping stones are going under.",
            "A huge blind salamander lies dozing across the way on.",
        ),
        "Thunder Peak": (
            "The rope bridge is fraying in the gale.",
            "A storm giant's child is bowling boulders down the trail.",
        ),
    },
    factions=(
        Faction(name="The Magpie Court", goal="to hoard {prize} in their nest", threat="Magpies steal the supplies"),
        Faction(name="The Weasel Tinkers", goal="to sell {prize} over the sea", threat="The weasels spring a net trap"),
        Faction(name="The Thorn Sisters", goal="to brew {prize} into a curse", threat="A friend is turned to wood"),
        Faction(name="The Mole Wardens", goal="to bury {prize} for ever", threat="The road caves in"),
    ),
    errands=(
        Errand("The Dawn Bell is gone, and each sunrise comes later.", "the Dawn Bell", "a feast at the palace"),
        Errand("The Spring Acorn is lost, and winter will not end.", "the Spring Acorn", "a treehouse of their own"),
        Errand("The Moon's Pearl has fallen, and the tides have stopped.", "the Moon's Pearl", "one wish apiece"),
    ),
    deeds=(
        "I scramble up high to find another way round.",
        "I step forward, bow, and ask nicely for help.",
        "I make a tremendous noise to draw everyone's eyes.",
        "I follow my nose and squeeze through the smallest gap.",
        "I knot some vines into a rope and throw it across.",
        "I offer my last honey cake in trade.",
        "I plant my feet and shield the others.",
    ),
)  # fmt: skip

SOMNIUM_NEXUS = Storybook(
    title="Somnium Nexus",
    premise="A cyberpunk mystery. Detectives break into dreams for clues, and meet the dreamers' demons there.",
    own_moves="clues",
    positive=("Techie", "Charismatic", "Hacker", "Cybernetic", "Stealthy", "Multilingual"),
    negative=("Paranoia", "Addiction", "Malfunction", "Reckless", "Slow", "Short-Circuited"),
    places={
        "The Hyperion Gate": (
            "The scanners have flagged you, and the only witness is boarding a shuttle.",
            "In a sleeping customs officer's dream, a faceless queue closes in.",
        ),
        "Redline Arena": (
            "Your informant is trapped on the track as the race begins.",
            "In a crashed rider's dream, a burning machine circles closer.",
        ),
        "NeonGrid Sector 7": (
            "The power dies, and drones start searching door to door.",
            "In a noodle seller's dream, the street is folding shut like a book.",
        ),
        "CryoTek BioLabs": (
            "The vault is sealing, and the air is starting to freeze.",
            "In a frozen patient's dream, something is knocking under the ice.",
        ),
    },
    factions=(
        Faction(name="The Lucid Syndicate", goal="to auction {prize}", threat="A price is put on your heads"),
        Faction(name="The Waking Bureau", goal="to erase {prize}", threat="Your licences are revoked"),
        Faction(name="The Static Choir", goal="to broadcast {prize} to every mind", threat="A nightmare gets loose"),
        Faction(name="The Sandman Couriers", goal="to smuggle {prize} off the planet", threat="A witness vanishes"),
    ),
    errands=(
        Errand("A judge will not wake. Who stole her last memory?", "the judge's memory", "a clean record"),
        Errand("Nine strangers dream of one murder. Who did it?", "the murder dream", "a year's rent"),
        Errand("A dead coder's mind is calling for help. Who copied it?", "the coder's mind", "a new dream rig"),
    ),
    deeds=(
        "I jack into the nearest panel and take over the system.",
        "I flash a badge that expired years ago and start giving orders.",
        "I keep to the shadows and slip round the side.",
        "I overclock my legs and run for it.",
        "I rewire my deck to send out a decoy signal.",
        "I talk to them quietly in their own language.",
        "I grab hold with my steel hand and pull.",
    ),
)

ELDER_REALMS = Storybook(
    title="Elder Realms",
    premise="A fantasy of grey, creaking heroes, called out of retirement for one last adventure.",
    own_moves="scrolls",
    positive=("Mentor", "Wise", "Steadfast", "Patient", "Brave", "Cunning"),
    negative=("Stubborn", "Forgetful", "Cynical", "Arthritic", "Inflexible", "Tired"),
    places={
        "Dragon's Rest": (
            "The inn is on fire, with the only map upstairs.",
            "Something has hatched among the old bones, and it is hungry.",
        ),
        "Misty Moorlands": (
            "The causeway is sinking, and the pack mule with it.",
            "The ghosts of an old battle bar the road, and they remember you.",
        ),
        "Stormwatch Tower": (
            "Three hundred stairs lead up, and they are crumbling from below.",
            "The stone sentry wakes, and demands a password that you once knew.",
        ),
        "Sacred Grove": (
            "The guardian stag has gone wild, and lowers its antlers.",
            "A black blight is racing from tree to tree towards the spring.",
        ),
    },
    factions=(
        Faction(name="The Young Blades", goal="to win fame with {prize}", threat="The youngsters wake a monster"),
        Faction(name="The Ashen Cult", goal="to raise their dead king with {prize}", threat="The dead begin to walk"),
        Faction(name="The Crown Assessors", goal="to seize {prize} as tax", threat="You are declared outlaws"),
        Faction(name="The Hedge Witches", goal="to destroy {prize}", threat="A hex turns every road in a circle"),
    ),
    errands=(
        Errand("The Ember Crown, which you buried long ago, is dug up.", "the Ember Crown", "a proper pension"),
        Errand("A dying comrade begs you to find the Winter Horn.", "the Winter Horn", "a ballad that gets it right"),
        Errand(
            "The Last Dragon Egg has been taken from its shrine.", "the Last Dragon Egg", "a quiet house by the sea"
        ),
    ),
    deeds=(
        "I try the trick that worked forty years ago.",
        "I set my shoulder to it and ignore my back.",
        "I use the voice that once made recruits stand up straight.",
        "I wait, watch, and move at just the right moment.",
        "I play the harmless old fool until I am close enough.",
        "I draw my sword, on the second try, and wade in.",
        "I search my memory for the old lore about this.",
    ),
)

STORYBOOKS = {book.title: book for book in (PLAYFELLOWS, SOMNIUM_NEXUS, ELDER_REALMS)}
