"""The parts of a player's line: what is said, what is done, and what is only spoken of."""

import re

from narrator.story.vocabulary import any_of

_SPEECH = re.compile(r"[\"“][^\"“”]*(?:[\"”]|$)")
_NOT_NOW = re.compile(
    r"\?|\b(?:not|never|if|should|would|could|might|tell|ask|told)\b|n['’]t\b"
    r"|(?:^|[.:,] )(?:get|take|lead|show|bring) (?:me|us)\b",
    re.IGNORECASE,
)
_A_BARE_DEED = re.compile(
    rf"(?i:{any_of('strolling', 'hurrying', 'conveying', 'doing')}) (?!(?:me|us|is|was)\b)"
    r"(?:(?!\b(?:your?|please)\b)[^.!?\"“])*(?:[.\"“]|$)"
)
_A_FRESH_START = re.compile(r"[.;!]\s|,? (?:and )?then\b|,? and (?=I\b|we\b)|(?<!\bto )\b\w+, and ")


def speeches_in(line: str) -> list[str]:
    return _SPEECH.findall(line)


def with_its_subject(line: str) -> str:
    """Some players leave it out: "Climb the wall"."""
    return f"I {line[0].lower()}{line[1:]}" if _A_BARE_DEED.match(line) else line


def acts_in(line: str) -> str:
    """Without its speeches."""
    return re.sub(r"^[. ]+|(?<=[.!?]) \.| (?=\.)", "", _SPEECH.sub(".", line)).strip()


def is_only_spoken_of(acts: str, at: int) -> bool:
    """Is what stands here asked for, supposed or denied? "I tell him to go" goes nowhere."""
    since = _A_FRESH_START.split(acts[:at])[-1]
    is_a_question = re.match(r"[^.!]*\?", acts[at:])
    return bool(is_a_question or _NOT_NOW.search(since))


def done_in(line: str, doing: re.Pattern[str]) -> list[re.Match[str]]:
    """Wherever the hero does this, here and now."""
    acts = acts_in(line)
    return [found for found in doing.finditer(acts) if not is_only_spoken_of(acts, found.start())]
