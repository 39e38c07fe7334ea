"""Telling speech from gesture. The golem may sign, write, listen and mean anything, but it utters no words."""

import re


def _any_of(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


_QUOTED = re.compile(r"""["“«][^"”»]*["”»]?|(?<!\w)['‘]\w.*?['’](?!\w)""")
_UNSPOKEN = _any_of(
    r"as (?:if|though)|meaning|(?:that|which) (?:says?|reads?|means?)|reads?|runes?|letters|marked|labell?ed"
    r"|(?:writ|scratch|carv|trac|draw|etch|spell|sign|mim|gestur|point)(?:e|es|s|ing|ed)?|wrote"
)
_DIALOGUE = re.compile(
    r"(?:hello|hi|hey|greetings|good (?:day|morning|evening|bye)|goodbye|farewell|please|thanks|thank you|sorry)\b"
    r"|(?:yes|no|maker|master|mother|father|friend|stop|wait|help)\W*(?:[,.!?]|$)"
    r"|(?:you|your|my name|(?:help|tell|show|take|let|forgive|follow|give) me|do not|don't)\b"
    r"|(?:who|what|where|why|how|when|are|is|am|do|did|can|could|will|would|have|were|was)\b"
    r"(?:.*\?| (?:you|i|we)\b(?!.*,))"
    r"|i(?: am|'m) (?:an? golem|golem|called|named|sorry|yours?|(?:looking|searching) for (?:my|the one|you))\b"
    r"|i (?:will |shall )?(?:need|love|seek|forgive|serve|know|remember|mean) you\b",
    re.IGNORECASE,
)
_UTTERING = _any_of(
    r"(?:say|speak|talk|tell|ask|answer|respond|explain|declare|announce|exclaim|shout|yell|whisper|mutter|murmur"
    r"|mumble|utter|recite|chant|sing|intone|stammer|stutter|[ei]nquire|pronounce|blurt)(?:s|d|ed|ing)?"
    r"|said|spoke|told|sang|repl(?:y|ies|ied|ying)|(?:call|cr[yi])\w* (?:out|for|to)|introduces? (?:my|it)self"
    r"|(?:call|scream|roar|bellow|boom|rumble|growl|croak|rasp)\w* (?:that|(?:the|a|her|his|their|my) (?:name|words?))"
)
_SUBJECT = _any_of(r"(?P<golem>i|golem)|she|he|they|someone|who|that|which|(?:her|him|them)(?= to\b)")
_OTHERS_DOING = re.compile(
    r"\b(?:(?:an?|the|her|his|their|no|in|for)|(?:hear|let|watch)\w* (?:him|them)"
    r"|(?:the|her|his|their) (?!golem)\w+(?: to)?|my (?!voice)\w+) $",
    re.IGNORECASE,
)
_WITHHELD = _any_of(r"not|never|cannot|\w+n't|unable|without|instead of|rather than|(?:wish|long|want|ache)\w*")
_WORDLESS = _any_of(
    r"nothing|no words?|not a word|no sound|without|silent\w*|silence|wordless\w*|mute\w*|by \w+ing"
    r"|(?:with|in|through|using) (?:\w+ ){0,3}?"
    r"(?:hands?|fingers?|eyes|head|arms?|body|runes?|gestures?|signs?|mime|nod|bow|shrug|wave|tilt|look|touch|drawings?)"
)
_ALOUD = _any_of(r"aloud|out loud|(?:in|with) (?:a|my) (?:\w+ ){0,2}voice|my voice (?:booms|rumbles|says)")
_AS_IF = re.compile(r"\bas (?:if|though)\b.*", re.IGNORECASE)


def speaks(line: str) -> bool:
    sentences = re.split(r"(?<=[.!?])\s+", _QUOTED.sub("“”", line).replace("’", "'").strip("* "))
    return any(map(_is_speech, sentences))


def _is_speech(sentence: str) -> bool:
    lead, quotation, _ = sentence.partition("“”")
    if _DIALOGUE.match(sentence) or (quotation and not _UNSPOKEN.search(lead)):
        return True
    done = _AS_IF.sub("", sentence)
    if _WORDLESS.search(done):
        return False
    verbs = [done[: found.start()] for found in _UTTERING.finditer(done)]
    leads = [lead for lead in verbs if not _OTHERS_DOING.search(lead)]
    return any(map(_is_the_golems, leads + [done[: found.start()] for found in _ALOUD.finditer(done)]))


def _is_the_golems(lead: str) -> bool:
    """Whether the words that lead up to an utterance have the golem making it."""
    subjects = list(_SUBJECT.finditer(lead))
    clause = re.split(r"[,;]|\b(?:and|but|then|so)\b", lead)[-1]
    return (not subjects or bool(subjects[-1]["golem"])) and not _WITHHELD.search(clause)
