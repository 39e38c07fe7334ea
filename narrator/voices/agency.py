"""The ways in which English gives someone words, choices or feelings. Each pattern reads a marked sentence."""

import re

from narrator.voices.mentions import PLAYER, SPEECH

ADVERB = r"(?: (?:\w+ly|then|also|just|still|now|almost|too|so|only))?"
SPEAKS = (
    r"(?:say|said|ask|shout|whisper|repl(?:y|ie)|answer|mutter|murmur|call|cr(?:y|ie)|yell|exclaim|declare|tell|add"
    r"|speak|continue|respond|announce|insist|plead|beg|demand|explain|admit|scream|hiss(?:e)?|snap|growl|gasp|breathe"
    r"|stammer|mumble|retort|warn|sing|chant|sob|muse|remark|urge|command|roar|bellow)(?:s|e?d)?"
)
_NOT_BEFORE_A_SUBJECT = (
    "do", "if", "will", "what", "nobody", "someone", "something",
    "to", "at", "of", "with", "from", "behind", "beside", "near", "around", "above", "below", "beneath", "opposite",
)  # fmt: skip
DOES = "".join(rf"(?<!\b{word} )" for word in _NOT_BEFORE_A_SUBJECT) + PLAYER + ADVERB
"""A player as the subject of a statement, and not of a question or a condition."""

_OWNS = rf"{PLAYER}'s(?: [\w-]+)??"
_FEW_WORDS = r"(?: [\w'-]+,?){0,5}?"
_CLAUSE = r"(?:^|[,;:—–] ?|\b(?:and|but|as|while|yet) )"
_EMOTION = (
    r"(?P<word>(?:afraid|fear|fright|scared|dread|terror|terrified|horror|horrified|panic|joy|happ[iy]|sad|sorrow|grief"
    r"|ang(?:er|ry|uish)|rage|fury|furious|relie(?:f|ved)|pride|proud|guilt|shame|ashamed|hope|despair|desperat|excite"
    r"|thrill|determin|resolve|unease|uneasy|anxi|curio(?:us|sity)|triumph|satisf|accomplish|confiden|longing|yearning"
    r"|purpose|frustrat|awe|pang|pity|regret|remorse|worr[iy]|nervous|trepidation|apprehens|foreboding|anticipation"
    r"|eager|delight|elat|glee|gratitude|grateful|love|lonel|nostalgi|melanchol|disappoint|dismay|disgust|embarrass"
    r"|confus|bewilder|disbelief|doubt|surprise|shock|amaze|astonish|wonder|courage|defian|content(?:ed|ment)|peace"
    r"|calm|urgency|concern|helpless|envy|jealous|exhilarat|adrenaline|emotion|amuse|unsure|uncertain|reverence"
    r"|grim\b|focused|sure(?= of\b| that\b)|heartbr|overwhelmed|resign|hesita|reluctan|weary)\w*)"
)
_THINKS = (
    r"(?P<word>(?:decide|choose|resolve|vow|swear|agree|refuse|promise|intend|plan|think|wonder|ponder|muse|consider"
    r"|hope|wish(?:e)?|want|yearn|crave|fear|dread|regret|believe|suspect|doubt|trust|reali[sz]e|understand|remember"
    r"|recall|hesitate|marvel|savou?r|nod|smile|grin|smirk|laugh|chuckle|sigh|frown|shrug|weep|sob|wince|curse|mutter"
    r"|murmur|exclaim|repl(?:y|ie)|apologi[sz]e|can(?:'t|not) (?:help|shake|believe)|longs? (?:to|for)"
    r"|know|knew|thought|fidget)(?:s|e?d)?)"
)
_MUSING = r"(?P<word>feeling|knowing|hoping|wondering|wishing|fearing|reali[sz]ing|deciding|vowing|smiling|grinning)"
_BETRAYS = (
    r"(?P<word>widen|light|well|soften|brighten|pale|blaze|flush|redden|itch|hitch|clench"
    r"|catch(?=es in\b|es[,.]))"
    r"(?:s|es|ing)?"
)
_INNER = r"(?P<word>pulse|stomach|gut|mind|thoughts|intuition|instincts?|spirits|nerves|conscience|smile|grin)"
_LOOKS = r"(?:eyes?|face|gaze|voice|expression|features|brow|cheeks|chest|throat|hands?|lips|breath|body|soul)"
_SEIZES = (
    r"(?:(?:wash|surg|cours|rush|ris|swell|settl|creep|flood|sweep|well|build|burn|stir|spread|gnaw|flicker|etch|bloom)"
    r"\w*(?: up)? (?:over|through|in|inside|within|into|at|on|across)|(?:grip|fill|seiz|flood|overwhelm|consum)\w*)"
)
_PLAYER_LEADS = (
    rf"^(?:(?:but|and|then|as|yet) )?{PLAYER}(?:'s {_LOOKS})? "
    r"(?:(?!\b(?:and|but|as|while) (?:the|an?|he|she|they)\b|, (?:the|an?|his|her|their) |\bwho\b|, \w+ing with).)*?"
)
"""A sentence about a player, for as long as nobody else has a clause in it."""

_WORDS = re.compile(
    rf"^{PLAYER}:|{DOES} {SPEAKS}\b(?=.*{SPEECH})|{SPEECH},? {DOES} {SPEAKS}\b|{SPEECH},? {SPEAKS} {PLAYER}(?!')"
    rf"|{_CLAUSE}{_OWNS} (?:voice|words)\b(?=.*{SPEECH})|{SPEECH}.*{_CLAUSE}{_OWNS} (?:voice|words)\b"
    rf"|{_PLAYER_LEADS}(?:\band {SPEAKS}|, (?:say|whisper|shout|mutter|murmur|call|ask)ing)\b[\w ]*[,:] {SPEECH}",
    re.IGNORECASE,
)
_INNER_LIFE = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{DOES} {_THINKS}\b",
        rf"{DOES}(?: has| have)? (?:grown|come|learn(?:t|ed)|begun|begins?|starts?) to(?: \w+ and)? {_THINKS}\b",
        rf"{DOES} (?:feels?|felt|senses? a){_FEW_WORDS} {_EMOTION}",
        rf"{DOES} (?:feels?|felt){_FEW_WORDS} (?P<word>weight|sting|sense|surge|rush|urge|connection|ache) (?:of|to)\b",
        rf"{DOES} (?:is|are|looks?|seems?|grows?|becomes?|stands?){ADVERB}(?: left| \w+ (?:with|by))? {_EMOTION}",
        rf"{_CLAUSE}{PLAYER}'s{ADVERB} {_EMOTION} (?:of|that|to)\b",  # "'s" is "is" here.
        rf"\b(?P<word>pressure|burden) of{_FEW_WORDS} (?:bear|press|weigh|settl)\w+ (?:down )?(?:up)?on {PLAYER}",
        rf"{DOES} (?:feels?|felt){ADVERB} (?P<word>alive|alone|lost|small|drawn|compelled|ready|safe|free|at home)\b",
        rf"{_CLAUSE}{_OWNS} {_INNER}\b",
        rf"{_OWNS} (?P<word>heart)\b",
        rf"{_OWNS} (?:eyes|face|breath|jaw|throat|chest|fingers|hands|fists|teeth) {_BETRAYS}\b",
        rf"{_CLAUSE}{PLAYER}'s {_EMOTION} \w+(?:s|ing)\b",
        rf"{_OWNS} {_LOOKS}{_FEW_WORDS} (?:with|of|in)(?: [\w-]+){{0,3}}? {_EMOTION}",
        rf"{_OWNS} {_LOOKS}(?: is| are| turns?| grows?)?(?: \w+ and)? {_EMOTION}",
        rf"\b{_EMOTION}{_FEW_WORDS} {_SEIZES} {PLAYER}",
        rf"\b(?:fill|leav|mak)\w+ {PLAYER}(?:'s \w+)?(?: with(?: [\w-]+){{0,3}}?| feel\w*(?: \w+)?)? {_EMOTION}",
        rf"\b(?P<word>chill|shiver|thrill)s?{_FEW_WORDS} (?:down|up) {_OWNS} spine",
        rf"\b(?P<word>tear|smile|grin)s?{_FEW_WORDS} {_OWNS} (?:face|cheeks?|eyes|lips)",
        rf"\b(?:to|sens(?:es?|ing)|smell(?:s|ing)?|betray(?:s|ing)?) {_OWNS} {_EMOTION}",
        rf"{_PLAYER_LEADS}(?:, |\band ){_MUSING}\b(?! (?:the|for)\b)",
        rf"(?:^{PLAYER}|{_PLAYER_LEADS}), (?P<word>heart \w+ing|determined|eager|unsure|desperate|afraid)\b",
        rf"{_PLAYER_LEADS}(?:,|\bwith) (?:an?|the) (?:\w+ )?(?:sense|mix|mixture|look|surge|pang|sting) of {_EMOTION}",
        rf"{_PLAYER_LEADS}\b(?:with|in) (?:\w+ )?{_EMOTION}(?:[,.]| as\b| and\b)",
        rf"^(?:with (?:an? )?(?:\w+ ){{0,2}}?)?{_EMOTION}(?: to [\w ]+)?, {PLAYER} ",
    )
]


def invention(marked: str, given: str = "") -> str | None:
    """What a sentence makes up for a player. A word that is `given`, by the player or the rules, is not made up."""
    if _WORDS.search(marked):
        return "it puts words in a player's mouth"
    for pattern in _INNER_LIFE:
        for found in pattern.finditer(marked):
            word = found["word"]
            if not re.search(rf"\b{re.escape(word.removesuffix('s'))}", given, re.IGNORECASE):
                return f"“{word}” is for the player to say"
    return None
