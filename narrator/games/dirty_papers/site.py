"""The site, and examples of what is found and said there."""

from narrator.core import Question

SITE = (
    Question("landscape", "Describe something about the landscape.", (
        "A dry riverbed loops three times around the hill.", "The wind drops at noon, and the flies arrive.",
        "Salt has turned the whole valley floor white.", "Wild fig trees grow in suspiciously straight rows.",
        "The mountains look an hour away, and are four days off.", "Goats watch us from the ridge.",
    )),
    Question("ruins", "Describe something about the ruins.", (
        "Every doorway faces away from the sunrise.", "A broad stair goes down to a blank wall.",
        "The walls still hold traces of blue paint.", "One tower stands, and swifts nest in it.",
        "The thresholds are worn as hollow as spoons.", "There is a great cistern, with a perfect echo.",
    )),
    Question("camp", "Describe something about the camp.", (
        "Only the Professor's tent has a floor.", "We are down to tinned peaches and gin.",
        "The generator runs for one hour a night.", "The local diggers eat apart, and nobody asks their opinion.",
        "Our notes are drying on the washing line.", "Somebody has been moving the survey pegs.",
    )),
)  # fmt: skip
SIGHTS = (
    "Dust has got into the bread again.", "At dusk the walls give back the day's heat.",
    "A lizard has moved into the finds tray.", "The post has come, with nothing from the funders.",
    "Rain in the night has shown up the line of an old road.", "One trench has begun to slump.",
    "A shepherd stops to watch us, and seems amused.", "The big tent has split along its seam.",
)  # fmt: skip
FINDS = (
    "A clay cup with two handles, both on the same side.", "Forty tiny bronze bells, with the clappers removed.",
    "A dog's skeleton, laid on a cushion of shells.", "A stone tablet with one sign scratched over and over.",
    "A child's sandal, mended five times.", "A sealed jar that holds a smaller sealed jar.",
    "A polished black mirror, buried face down.", "A bone flute with no mouthpiece.",
    "A painted hand with six fingers.", "A ring of nine stools, one much lower than the rest.",
    "An iron key as long as an arm.", "A loaf, burnt black, with a thumbprint in it.",
    "A die with the same mark on every face.", "A comb with a single red hair in it.",
)  # fmt: skip
READINGS = (
    "Ritual, obviously.", "A toy. People had children, you know.", "A token of rank, kept to be seen.",
    "An apprentice's mistake, hidden from the master.", "A gift from a foreign trader.", "Part of a funeral.",
    "A way of counting debts.", "A charm against the dry season.", "Rubbish. This was the rubbish heap.",
    "A love token, never delivered.",
)  # fmt: skip
JUDGEMENTS = tuple(f"They {habit}." for habit in (
    "feared their own dead", "loved their children to excess", "were hopeless at trade", "thought silence was holy",
    "were ruled by their grandmothers", "never threw anything away", "were vain", "knew that the end was coming",
    "counted in nines", "distrusted the sea", "had a cruel sense of humour", "were generous to strangers",
    "worshipped something underground", "gambled", "held long grudges", "rose late", "married for music",
    "were ashamed of eating", "named their houses", "envied their neighbours",
))  # fmt: skip
