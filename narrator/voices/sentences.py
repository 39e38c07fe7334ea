"""Cutting a model's stream into whole sentences, so that each can be checked before it is shown."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain

from unicode_segmentation_rs import unicode_sentences

from narrator.core.fields import tidy

LONGEST_SENTENCE = 1000
"""In characters. More is cut where it stands, so that no text is searched again and again for its end."""
WORDS_TO_TELL = 4
MOST_SPOKEN = 2
"""Sentences."""
SPEECH = "¶"
"""Stands for anything in quotation marks."""

_CLOSERS = {'"': '"”', "“": '”“"', "”": "”", "„": '“”"', "«": "»", "»": "«»", "「": "」", "『": "』"}
_QUOTATION = re.compile(
    r"(?!(?<=\d)[\"”])(?:"  # After a number, it means inches.
    + "|".join(f"{opener}[^{closers}]*(?:[{closers}]|$)" for opener, closers in _CLOSERS.items())
    + r"|(?<!\w)['‘]\w[^'‘’]*(?:(?<=\w)['’]\w[^'‘’]*)*(?<=[,.!?])['’](?!\w))"
)
_AWAITS_ITS_SPEAKER = re.compile(rf"^{SPEECH} $|{SPEECH}$")
_WRITTEN = re.compile(
    rf"\b(?:(?:sign|banner|note|label|plaque)\b[^{SPEECH}]{{0,40}}|(?:reads|marked|words?|name),? ){SPEECH}"
)
_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|St|Prof|Capt|Sgt|Lt|Mme|Sra?|Hr|Fr|[A-HJ-Z])\. $")
_ENDS_WITH_NO_STOP = re.compile(r"(?:…|[—–][\"”“»]|[」』»\u0e00-\u0eff།])[\"”“’')]*$")
"""Thai and Lao have no full stop, and Unicode does not count Tibetan's."""
_STOCK_ASIDE = re.compile(
    r",(?: and)? (?:his|her|their|its) "
    r"(?:voice|tone|expression|gaze|(?:eyes|face)(?= (?:\w+ing|wide|a mask|set|filled)\b))"
    r"(?! \w+s\b)(?: [\w'’-]+){1,9}(?:, \w+ \w+(?=\.))?(?=[.,:])"
    r"|,? and a voice (?:like|that|as) [^.]+(?=\.)"
    r"|, and the (?:air|sky|sun) [^.“”\"]+(?=\.)"
)
_DECORATION = r"\x1b\[[\d;]*[A-Za-z]|[*`]+|^[#>\s]+|(?<!\w)_+|(?<!_)_+(?!\w)"


def sentences(chunks: Iterable[str], names: Collection[str] = ()) -> Iterator[str]:
    """Quoted speech stays with the sentence around it. The last piece may be unfinished.

    Markdown and control characters are removed, but nothing that is part of one of the `names`.
    """
    decoration = re.compile(f"({'|'.join(map(re.escape, filter(None, names))) or '(?!)'})|{_DECORATION}")
    return filter(None, (tidy(decoration.sub(r"\1", piece)) for piece in _pieces(chunks)))


def out_of_quotes(chunks: Iterable[str], narration: str) -> Iterator[str]:
    """A small model may put a whole reply in quotes, where no check would see it. `narration` is how those begin."""
    chunks, head = iter(chunks), ""
    for chunk in chunks:
        head += chunk
        if head.strip() and (head.lstrip()[0] not in '"“' or len(head.split()) > WORDS_TO_TELL):
            break
    if re.match(rf'\s*["“](?:{narration})', head) is None:
        yield from chain([head], chunks)
    else:
        yield from (re.sub('["“”]', "", each) for each in chain([head], chunks))


def is_whole(sentence: str) -> bool:
    ending = sentence[-8:].replace(" ", "")
    return unicode_sentences(f"a{ending} A")[-1] == "A" or _ENDS_WITH_NO_STOP.search(ending) is not None


def unquoted(sentence: str) -> str:
    return _QUOTATION.sub(SPEECH, sentence)


def has_a_speech(sentence: str) -> bool:
    """What is written on something is not one."""
    return SPEECH in _WRITTEN.sub("", unquoted(sentence))


def said_in(reply: str, begins: str = "") -> list[str]:
    """The first sentences of a speech that was begun for a model, unless it has begun afresh."""
    reply = reply.strip()
    whole = reply if reply.startswith(('"', "“")) else re.sub(r" +(?=[,.])", "", f"{begins or '“'} {reply}")
    quoted = re.match(r"[\"“] ?([^\"“”]+)", whole) if re.search(r"\w", reply) else None
    return [each for each in sentences([quoted[1]] if quoted else []) if is_whole(each)][:MOST_SPOKEN]


def as_one_speech(first: str, more: Sequence[str]) -> str:
    return f"“{' '.join(each.strip('“”') for each in (first, *more))}”" if first and more else first


def without_stock_asides(sentence: str) -> str:
    """A small model ends every other sentence with "his voice low and urgent", "a voice like a saw", or the air."""
    return _STOCK_ASIDE.sub("", sentence)


def is_about_the_weather(sentence: str) -> bool:
    """A small model says the same of the air everywhere, and makes it noon or snow whatever the players wrote."""
    return re.match(r"(?:The )?(?i:air|sky|sun\w*|moon\w*|snow\w*|rain\w*) \w+s?\b", sentence) is not None


def _pieces(chunks: Iterable[str]) -> Iterator[str]:
    pending = ""
    for raw in chunks:
        chunk = raw.encode(errors="ignore").decode()  # JSON can carry half a character, which the segmenter refuses.
        for start in range(0, len(chunk), LONGEST_SENTENCE):
            pending = re.sub(r"\s+", " ", pending + chunk[start : start + LONGEST_SENTENCE])
            while cut := _first_end(pending[:LONGEST_SENTENCE]) or _overlong(pending):
                yield pending[:cut]
                pending = pending[cut:]
    yield pending


def _first_end(text: str) -> int:
    """The first of Unicode's boundaries that falls neither in a speech, nor before its speaker, nor after a title."""
    end = 0
    for number, piece in enumerate(unicode_sentences(text)):
        start = text.index(piece, end)
        end = start + len(piece)
        if not number:
            continue
        speech = next((found for found in _QUOTATION.finditer(text) if found.start() < start < found.end()), None)
        if speech and speech.start() < start - 1:
            continue
        cut = speech.start() if speech else start  # Where no space comes between, Unicode leaves the mark behind.
        head = text[:cut].lstrip()
        exclaimed = "." not in head[-3:] and "。" not in head[-3:] and _AWAITS_ITS_SPEAKER.search(unquoted(head))
        if not (text[cut].islower() or exclaimed or _TITLE.search(head)):
            return cut
    return 0


def _overlong(text: str) -> int:
    return (text.rfind(" ", 0, LONGEST_SENTENCE) + 1 or LONGEST_SENTENCE) if len(text) > LONGEST_SENTENCE else 0
