"""The gathering, its guests and the things that people say."""

from narrator.core import Question

MISSION = Question("mission", "What gathering are you both going to?", (
    "A housewarming in a flat that is too small for it.",
    "The opening night of a cousin's pottery exhibition.",
    "A retirement do in the room above a pub.",
    "The ambassador's garden party, moved indoors for rain.",
))  # fmt: skip
OVERHEARD = (
    "the goose was never the problem", "nobody needs that many ladders", "it only works on Tuesdays",
    "you can't freeze a trifle", "the second dentist was right", "it's mostly gravel anyway",
    "we left the tuba in Belgium", "you let the soup win", "the moths know what they did",
    "that's how you lose a canoe", "it was a different Susan", "the small one is load-bearing",
    "never trust a warm doorknob", "there's always another cupboard", "the horse had a receipt",
    "it comes down to the lid", "purple is a big commitment", "you can't rush a tortoise",
    "the lighthouse was extra", "half of it is just waving", "the cheese stays in the car",
)  # fmt: skip
BROUGHT = ("my sister has the other one", "not with that many stairs")
GUESTS = {
    "Aunt Philippa": ("a retired headmistress who misses nothing", "her allotment"),
    "Dev": ("a cheerful man guarding the crisps", "marathon training"),
    "Dr Okafor": ("a tired vet", "difficult pets"),
    "Marguerite": ("a painter in an enormous scarf", "holidays abroad"),
    "Colin": ("a very literal accountant", "the parking"),
    "Yuki": ("a new neighbour, eager to please", "moving house"),
    "Big Len": ("a plumber with a story for everything", "kitchen repairs"),
    "Father Tom": ("a priest on his second sherry", "weddings"),
    "Saskia": ("a journalist who is never off duty", "local politics"),
    "Mr Pell": ("a quiet man whom nobody remembers inviting", "the weather"),
    "Bea": ("a student with strong opinions", "cooking on a budget"),
}
REMARKS = (
    "Funny you should mention {topic}. As my grandmother used to say, {code}.",
    "I had a long talk about {topic} last week, and in the end we agreed that {code}.",
    "Don't get me started on {topic}. If I have learnt one thing, it is that {code}.",
)
EXCUSES = (
    "You must forgive my friend, who has been up since four. Have you tried the little pastries?",
    "It's a line from a play we're in. Do come, there are plenty of seats left.",
    "Oh, that's a family joke, and far too long to explain. Now, where did you get those shoes?",
)
