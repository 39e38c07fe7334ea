"""The tags and quests that suit any storybook, and examples of what players write."""

POSITIVE_TAGS = (
    "Adventurous", "Affectionate", "Ambitious", "Artistic", "Assertive", "Athletic", "Brave", "Calm", "Caring",
    "Charismatic", "Chivalrous", "Compassionate", "Confident", "Conscientious", "Considerate", "Courageous",
    "Courteous", "Creative", "Decisive", "Dependable", "Determined", "Diplomatic", "Disciplined", "Empathetic",
    "Energetic", "Enthusiastic", "Faithful", "Flexible", "Friendly", "Gentle", "Honest", "Honorable", "Humble",
    "Idealistic", "Imaginative", "Independent", "Industrious", "Insightful", "Intelligent", "Inventive",
    "Kind-hearted", "Knowledgeable", "Leader", "Loyal", "Meticulous", "Nurturing", "Optimistic", "Patient",
    "Perceptive", "Persistent", "Principled", "Protective", "Quick-witted", "Resilient", "Resourceful", "Respectful",
    "Selfless", "Spirited", "Supportive", "Tactful", "Valiant", "Wise", "Witty",
)  # fmt: skip
NEGATIVE_TAGS = (
    "Abrasive", "Aloof", "Angry", "Arrogant", "Burned", "Cold", "Conceited", "Devious", "Envious", "Frightened",
    "Greedy", "Guilty", "Gullible", "Hopeless", "Hurt", "Impulsive", "Insecure", "Jealous", "Moody", "Narcissistic",
    "Ouch", "Overbearing", "Paranoid", "Pessimistic", "Reckless", "Ruthless", "Sarcastic", "Scheming", "Selfish",
    "Stubborn", "Suspicious", "Temperamental", "Vindictive", "Volatile",
)  # fmt: skip

TYPICAL_DEEDS = {
    "Adventurous": ("explore the unknown path", "climb, leap or swim across"),
    "Brave": ("stand up to the danger", "charge in and fight"),
    "Charismatic": ("charm or persuade them", "talk my way past"),
    "Chivalrous": ("defend someone weaker", "challenge them to a fair duel"),
    "Courteous": ("ask politely", "bow, apologise and bargain"),
    "Cunning": ("trick or distract them", "set a trap"),
    "Cybernetic": ("force it with my metal arm", "run, jump or fight with implants"),
    "Hacker": ("hack the system", "crack the password"),
    "Imaginative": ("build or invent something", "make up a story or disguise"),
    "Loyal": ("stand by my friend", "keep my promise"),
    "Mentor": ("teach or advise them", "talk sense into the youngster"),
    "Multilingual": ("translate the strange words", "speak to them in their own language"),
    "Patient": ("wait and watch", "work slowly and carefully"),
    "Quick-witted": ("bluff or trick them", "dodge and think fast"),
    "Selfless": ("give up what is mine", "shield or rescue someone"),
    "Spirited": ("cheer everyone on", "run, dance or shout"),
    "Steadfast": ("hold the line", "push, lift or endure"),
    "Stealthy": ("sneak past unseen", "hide, follow or steal"),
    "Techie": ("repair or rewire the machine", "scan it with a gadget"),
    "Valiant": ("attack the enemy", "rush to the rescue"),
    "Wise": ("recall old lore", "study it and work out what it means"),
}
"""What the storybooks' tags are good for, so that an AI GM can tell which one a deed puts at stake."""
ANIMAL_DEEDS = ("use my nose, ears, claws or teeth", "dig, climb, swim, fly or squeeze through")

QUESTS = {
    "Identity": "find out who you really are",
    "Vengeance": "settle an old score",
    "Knowledge": "learn what was kept from you",
    "Saving Others": "bring someone home safe",
    "Love": "say what you never dared to",
    "Power": "become someone who cannot be ignored",
    "Honor": "keep a promise, whatever it costs",
    "Redemption": "put right a wrong that you did",
    "Freedom": "break what holds you",
    "Survival": "outlast what is hunting you",
}
OWN_QUESTS = ("find my missing sister", "prove that I am no coward", "pay back what I owe")
JOURNEYS = (
    "I finally tell the others what I have been running from, and it loses its hold on me.",
    "I take out the keepsake that I have carried so long, look at it once, and leave it behind.",
    "I meet the one I have dreaded meeting, and this time I do not look away.",
    "I am offered the easy way out, and I hear myself turn it down.",
    "I see that what I was chasing has been beside me all along, and I say so.",
)
FLASHBACKS = (
    "One long winter, my grandmother made me practise until I could do it asleep.",
    "I learned it the hard way, the night the bridge went down.",
    "I spent a summer with a travelling show, and picked up more than fleas.",
)
COMPLICATIONS = ("The rope frays, and will bear only one more.", "The noise wakes whatever sleeps upstairs.")
TURNABOUTS = ("At the last moment I find my footing.", "I saw this coming, and I am ready for it.")
RESCUES = ("I grab hold just in time.", "I shout a warning, and draw the danger my way.")

ANIMALS = ("Fox", "Badger", "Otter", "Owl", "Hare", "Hedgehog", "Mouse", "Frog")
PASSERS_BY = (
    "a stoat", "a jackdaw", "an old toad", "a water vole", "a ferret", "a young badger", "a heron", "a red squirrel",
    "a shrew", "a billy goat",
)  # fmt: skip
SCRAPES = ("limping", "dizzy", "caked in mud", "bruised all over", "full of thorns")
STORYBOOK_SIGNS = {
    "Playfellows": (
        *ANIMALS, "once upon a time", "fairy tale", "animals", "burrow", "nest", "squirrel", "rabbit", "mole", "toad",
        "cat", "dog", "crow", "wren", "rat", "tortoise", "duck", "goose", "bear", "beaver", "deer", "pig", "goat",
        "robin", "sparrow", "snail", "beetle", "bee", "weasel", "stoat", "vole", "shrew", "dormouse", "newt", "wolf",
    ),
    "Somnium Nexus": ("dream", "dreams", "cyberpunk", "detective", "hacker", "neon", "android", "corporation"),
    "Elder Realms": (
        "retired", "knight", "wizard", "dragon", "kingdom", "sword", "veteran", "barbarian", "curse", "witch", "troll",
        "giant", "castle", "duke", "baron", "bandits", "temple", "tavern",
    ),
}  # fmt: skip
PATRONS = (
    "Princess Rime, who commands frost and snow",
    "Prince Sorrel, who makes green things grow",
    "Princess Marin, whom rivers and rain obey",
    "Prince Somnel, who brings sleep and sweet dreams",
    "Princess Aurel, who carries the morning light",
)
SONGS = (
    "I sing the lullaby that my patron taught me, and ask for a way through.",
    "I climb on a stump and sing at the top of my voice for my patron to shield us.",
    "I hum my patron's tune, softly at first, until the air begins to shimmer.",
)
SEARCHES = (
    "I go through the room for anything out of place.",
    "I slip into the witness's dream and look for what they will not say.",
    "I comb the last hour of camera footage.",
    "I study the marks on the floor.",
)
THEORIES = (
    "The client staged the whole thing, to bury a memory of their own.",
    "There is no thief: the dream has learned to walk from head to head.",
    "The only witness is the culprit, and has had the memory cut out.",
)
OBJECTS = (
    "Coil of rope", "Old broadsword", "Lockpicks", "Storm lantern", "Dented shield", "Flask of tea", "Grappling hook",
)  # fmt: skip
RUMMAGES = (
    "I rummage about for a scroll.",
    "I search the place for a magic scroll.",
    "I look for a spell that someone has left behind.",
)
CASTINGS = (
    "I read the scroll aloud at arm's length, and point it at the trouble.",
    "I break the seal, shout the word, and duck.",
)

# Lines that someone might type to mean each move.
ATTEMPTS = (
    "I attack the guard", "I climb the wall", "I try to talk my way past", "I pick the lock", "I run for it",
    "I charge the monster", "I rush at them",
)  # fmt: skip
MEMORIES = (
    "Remember when we were young, and I learned to do this?", "remember when I spent a year as a sailor?",
    "Remember when I was apprenticed to a locksmith?", "Remember when I lived in the mountains?",
    "Remember when we ran away with the circus?", "Do you remember the time I won that race?",
    "Remember when I used to be a cook?", "flashback!", "I have a flashback to my training",
    "Years ago, my father taught me how",
)  # fmt: skip
TRIUMPHS = ("I complete my quest", "I finally overcome my quest", "this is my journey of transformation")
QUESTIONS = ("Oracle, what waits ahead?", "Oracle, who is behind this?", "I ask the oracle why they came")
PACKED = (
    "Luckily I packed a rope", "I am always prepared", "I have just the tool in my bag", "good thing I brought one",
)  # fmt: skip
RESISTS = ("that's not what I heard", "I resist", "no, that is not how it goes", "I spend a tag to change the result")
RESISTS_BY_TAG = ("I use {} to resist", "spend my {} tag", "but I am {}!")
ACCEPTS = ("I accept it", "so be it", "fine, go on", "ok", "I'll take the result", "keep it", "I don't resist")
PLEAS = ("help me!", "can anyone help?", "somebody give me a hand", "I need help here")
HELPS = ("I help", "I rush over to help them", "I lend a hand", "I catch my friend", "I spend a tag to help")
SINGING = ("I sing a song", "I call on my patron's power", "I sing to the princess for aid", *SONGS)
SOLVING = (
    "I have a theory", "My theory is that the doctor did it", "I know who is behind it", "I think the widow did it",
    "It must have been his boss", *THEORIES,
)  # fmt: skip
RESTING = (
    "I take a short rest", "I rest", "I take a break", "I catch my breath", "I sit down for a moment",
    "I patch myself up",
)  # fmt: skip
