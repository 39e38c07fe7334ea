"""Character cards V1, V2 and V3, as JSON, PNG and CHARX."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from io import BytesIO
from lzma import LZMAError
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import AliasChoices, AliasPath, BeforeValidator, Field, field_validator

from narrator.core.fields import tidy
from narrator.errors import NarratorError
from narrator.shelf import pictures
from narrator.shelf.formats import lorebooks
from narrator.shelf.formats.common import LARGEST_JSON, Loose, Source, licence_name, or_the_default, parsed
from narrator.shelf.pack import LONGEST_NAME, Character, Pack

FORMS = ("png", "json", "charx")
LARGEST_MEMBER = LARGEST_JSON

_CARD, _ICON = "card.json", "assets/icon/images/main.png"
_IN_THE_ARCHIVE = ("embeded", "embedded", "__asset")  # The first is the specification's own spelling.

_Texts = Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class _Asset(Loose):
    type: str = ""
    name: str = ""
    uri: str = ""


class _Ours(Loose):
    """What a card has no field for. Other programs are told it in the description, so this has that bare."""

    description: str = ""
    carries: list[str] = []
    conditions: list[str] = []
    past: list[str] = []


class _Card(Loose):
    name: str = Field(validation_alias=AliasChoices("name", "char_name"))
    nickname: str = ""
    description: str = Field("", validation_alias=AliasChoices("description", "char_persona"))
    personality: str = ""
    scenario: str = Field("", validation_alias=AliasChoices("scenario", "world_scenario"))
    first_mes: str = Field("", validation_alias=AliasChoices("first_mes", "char_greeting"))
    alternate_greetings: _Texts = []
    examples: str = Field("", validation_alias=AliasChoices("mes_example", "example_dialogue"))
    notes: str = Field("", validation_alias=AliasChoices("creator_notes", "creatorcomment"))
    tags: _Texts = []
    creator: str = ""
    source: _Texts = []
    licence: str | None = Field(
        None,
        validation_alias=AliasChoices(
            "license", AliasPath("extensions", "license"), AliasPath("extensions", "risuai", "license")
        ),
    )
    system_prompt: str = ""
    post_history_instructions: str = ""
    character_book: dict[str, Any] = {}
    assets: list[_Asset] = []
    ours: _Ours = Field(_Ours(), validation_alias=AliasPath("extensions", "narrator"))

    _lenient = field_validator("tags", "source", "licence", "assets", "ours", mode="wrap")(or_the_default)


def is_one(data: dict[str, Any]) -> bool:
    v1 = "name" in data and not {"personality", "first_mes", "mes_example", "scenario"}.isdisjoint(data)
    return v1 or "char_name" in data or str(data.get("spec")).startswith("chara_card")


def read(data: Any, source: Source, picture: bytes = b"", member: Callable[[str], bytes] = lambda path: b"") -> Pack:
    inner = data.get("data") if isinstance(data, dict) else None
    card = _Card.model_validate(inner if isinstance(inner, dict) else data)
    if card.system_prompt or card.post_history_instructions:
        source.notes.append("its system prompt was left out")
    try:
        picture = picture or _icon(card, source, member)
        portrait = pictures.portrait_and_face(picture) if picture else {}
    except NarratorError as problem:
        portrait = {}
        source.notes.append(f"it has no portrait, as {problem}")
    credit = {"author": card.creator, "licence": licence_name(card.licence or ""), "source": " ".join(card.source[:1])}
    unedited = card.description == _with_their_story(card.ours)
    character = Character(
        **card.model_dump(include={"nickname", "personality", "scenario", "examples", "notes", "tags"}),
        **card.ours.model_dump(exclude={"description"}),
        **portrait,
        name=tidy(card.name)[:LONGEST_NAME],
        description=card.ours.description if unedited else card.description,
        greetings=filter(None, [card.first_mes, *card.alternate_greetings]),
    )
    lore = lorebooks.read(card.character_book, source).lore
    pack = Pack(name=character.name, character=character, lore=lore)
    return pack.credited(**{part: tidy(text)[:300] for part, text in credit.items()})


def read_png(png: bytes, source: Source) -> Pack:
    texts = pictures.texts_in(png)
    if not (encoded := texts.get("ccv3") or texts.get("chara")):
        raise NarratorError("this picture has no card in it. Sites that shrink pictures strip it: get the original")
    text = encoded if encoded.startswith("{") else _decoded(encoded, "the card in it").decode(errors="replace")
    return read(parsed(text.removeprefix("\ufeff")), source, png)


def read_charx(data: bytes, source: Source) -> Pack:
    """Two members at most are read, into memory. Nothing is unpacked."""

    def member(path: str) -> bytes:
        if path not in archive.namelist():
            raise NarratorError(f"the archive has no {path[:100]}")
        if archive.getinfo(path).compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others unpack without a bound.
            raise NarratorError("the archive is packed in an unusual way. Zip it again with Deflate")
        with archive.open(path) as file:
            if len(content := file.read(LARGEST_MEMBER + 1)) > LARGEST_MEMBER:
                raise NarratorError(f"{path[:100]} unpacks to more than {LARGEST_MEMBER // 10**6} MB")
            return content

    try:
        with ZipFile(BytesIO(data)) as archive:
            card = member(_CARD)
            return read(parsed(card), source, member=member)
    except (BadZipFile, zlib.error, LZMAError, EOFError, OSError, RuntimeError, UnicodeError) as error:
        raise NarratorError("the archive is damaged, or has a password") from error


def write(pack: Pack, form: str) -> bytes:
    """A V3 card. A PNG holds it as V2 too, for older programs."""
    if (character := pack.character) is None:
        raise NarratorError(f"{pack.name} is not a character, so it makes no card.")
    fields = _fields(pack, character)
    if form == "png":
        cards = {"chara": _card(2, fields), "ccv3": _card(3, fields)}
        return pictures.as_png(character.portrait, {name: b64encode(card).decode() for name, card in cards.items()})
    icon = {"type": "icon", "name": "main"}
    if form == "json":
        asset = icon | {"uri": f"data:image/webp;base64,{character.portrait}", "ext": "webp"}
        return _card(3, fields | ({"assets": [asset]} if character.portrait else {}))
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        if character.portrait:
            archive.writestr(_ICON, pictures.as_png(character.portrait, {}))
            fields["assets"] = [icon | {"uri": f"embeded://{_ICON}", "ext": "png"}]
        archive.writestr(_CARD, _card(3, fields))
    return file.getvalue()


def _icon(card: _Card, source: Source, member: Callable[[str], bytes]) -> bytes:
    icons = sorted((each for each in card.assets if each.type == "icon"), key=lambda each: each.name != "main")
    if len(card.assets) > len(icons[:1]):
        source.notes.append("of its pictures and other assets, only the portrait is kept")
    scheme, _, rest = icons[0].uri.partition(":") if icons else ("ccdefault", "", "")
    if scheme in _IN_THE_ARCHIVE:
        return member(rest.removeprefix("//"))
    if scheme == "data":
        return _decoded(rest.partition(",")[2], "its picture")
    if scheme != "ccdefault":
        raise NarratorError("its picture is kept elsewhere, and nothing is fetched")
    return b""


def _decoded(text: str, what: str) -> bytes:
    try:
        return b64decode(f"{text}==")
    except ValueError as error:
        raise NarratorError(f"{what} is damaged") from error


def _with_their_story(ours: _Ours) -> str:
    lists = {"Carries": ours.carries, "Conditions": ours.conditions}
    lines = [ours.description, *(f"{name}: {', '.join(each)}." for name, each in lists.items() if each), *ours.past]
    return "\n".join(filter(None, lines))


def _fields(pack: Pack, character: Character) -> dict[str, Any]:
    ours, credit = _Ours(**character.model_dump(include={*_Ours.model_fields})), character.credit
    first, *others = character.greetings or [""]
    return {
        **character.model_dump(include={"name", "personality", "scenario", "tags"}),
        **({"nickname": character.nickname} if character.nickname else {}),
        **({"character_book": lorebooks.written(pack)} if pack.lore else {}),
        **({"source": [credit.source]} if credit.source else {}),
        "description": _with_their_story(ours),
        "first_mes": first,
        "alternate_greetings": others,
        "group_only_greetings": [],
        "mes_example": character.examples,
        "creator": credit.author,
        "creator_notes": character.notes,
        "character_version": "",
        "system_prompt": "",
        "post_history_instructions": "",
        "extensions": {"narrator": ours.model_dump(), "license": credit.licence},
    }


def _card(version: int, fields: dict[str, Any]) -> bytes:
    card = {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": fields}
    return json.dumps(card, ensure_ascii=False, indent=1).encode()
