"""Examples of what players write."""

from narrator.core import Card
from narrator.games.pacts.spell import Form, Kind

CITIES = ("Sheffield", "Detroit", "Glasgow", "Marseille", "Baltimore", "Newport", "Rotterdam")
OWN_PLACES = ("the all-night launderette", "the flooded tube station", "the dog track", "the telephone exchange")
ENTITY_NAMES = ("Meter Readers", "Gutter Saints", "Paper Boys")
ENTITY_LOOKS = ("tall, damp and very polite", "all elbows and wire", "shadows in flared trousers")

DEEDS = (
    "I chalk a ward across the ground to hold them back.",
    "I pull the current out of the nearest lamp and hurl it at them.",
    "I whisper to the bricks, and ask them to shelter the bystanders.",
    "I spill a ring of salt, and demand their true name.",
    "I breathe on a window, and look through it for their weak spot.",
    "I knot a length of cassette tape to bind the nearest one.",
    "I throw a handful of coins down, and call up the spirit of the street.",
    "I step into my own shadow, to come out behind them.",
    "I offer them terms, and put all my power behind the words.",
    "I light a match, and blow the flame into a wall between them and their prey.",
    "I hum the note that holds their magic together, then bend it.",
    "I fold a bus ticket into a bird, and send it to lead people out.",
)
CASTING = ("I cast a spell", "I blast it with fire", "I banish the creature", "I turn it into a frog", *DEEDS[:4])
ERRANDS = (
    "My familiar slips round the back to spoil their work.",
    "My familiar draws some of them off down a side street.",
    "My familiar hunts out the crack that they came through.",
)
RITUALS = (
    "I sit on the kerb and breathe in time with the traffic.",
    "I tune a pocket radio between stations, and listen.",
    "I light a candle stub and watch it burn down.",
    "I press my palm to the pavement until I feel the trains.",
)
MEDITATING = ("I meditate", "I rest and gather my power", "I channel energy", "I perform my ritual to recharge")
TURNING = ("hit me", "twist", "another card", "turn the next card", "draw from my stack", "I flip the top card")
STANDING = ("stand", "stick", "I stop there", "cast it", "that will do", "no more cards", "I give up")
SHAPING: dict[Form, tuple[str, ...]] = {
    "creation": ("creation", "cast it as creation", "I create something"),
    "destruction": ("destruction", "cast it as destruction", "I destroy it"),
    "transformation": ("transformation", "cast it as transformation", "I transform it"),
}
DANGERS = ("Something drops from above, straight at you.", "The floor gives way beneath you.")
AFTERWARDS = (
    "I keep my head down, and cross the road to avoid mirrors.",
    "I take on an apprentice, and tell her about half of it.",
    "I write it all up as a game. The newspapers call it satanic.",
    "I walk the same streets every night, checking the chalk marks.",
    "I catch the first coach out. The city turns up in my dreams.",
    "I open a record shop, with a back room that is not on the plans.",
)


def playing(card: Card) -> tuple[str, ...]:
    rank = card.name.split()[0]
    return card.name, f"I play the {card.name}", f"play the {rank}", f"I add my {rank}", f"use the {card[:-1]}"


def calling(kind: Kind, what: str) -> tuple[str, ...]:
    return f"I use my {kind.lower()}", f"add my {kind.lower()}", f"I call on my {kind.lower()}", f"I use {what}"
