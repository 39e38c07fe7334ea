"""Finding what a game has lost to damage, and filling the gaps so that the rest can be read and played."""

from typing import Any

from pydantic import BaseModel, ValidationError

from narrator.core import Event, counted
from narrator.core.log import Entry, Telling
from narrator.shelf.pack import Pack
from narrator.store.rows import Rows, fits
from narrator.store.schema import tables
from narrator.store.store import Json, Move

GAP = "A part of the story was lost here, when the save was damaged."
LONGEST_GAP = 100_000
"""A number that would leave a longer one is itself damaged."""

_SNAPSHOT = {"version", "state", "chance", "step", "now", "tickets"}


def mend(rows: Rows) -> list[str]:
    """Changes the rows only if something is lost, and says what is."""
    losses = [*_mend_heading(rows), *_mend_moves(rows), *_mend_entries(rows), *_mend_tellings(rows), *_mend_packs(rows)]
    if losses:
        rows["tables"][0]["pending"] = None
    return losses


def _mend_heading(rows: Rows) -> list[str]:
    """With no party a game cannot be played, but it is listed, and its story can be exported."""
    found = next(iter(rows["tables"]), {})
    sound = {name: value for name, value in found.items() if fits(tables.c[name], value)}
    blank: Json = {"slug": "", "revision": 0, "updated": 0.0, "head": len(rows["moves"]) or None}
    rows["tables"] = [heading := blank | sound]
    if not isinstance(heading.get("party"), dict):
        heading["party"] = {}
        return ["its players and settings"]
    return [] if sound == found and isinstance(heading["pending"], dict | None) else ["a part of its heading"]


def _mend_moves(rows: Rows) -> list[str]:
    """The game goes back to its latest sound snapshot. No undo passes a move by the table, so none reaches a gap."""
    heading, found = rows["tables"][0], _numbered(rows["moves"], "step")
    last = heading["head"] or 0
    moves = {step: row["move"] for step, row in found.items() if _is_a(Move, row["move"])}
    snapshots = {step: row["snapshot"] for step, row in found.items() if step <= last and _is_a_snapshot(row)}
    lost = last - len(moves.keys() & snapshots.keys())
    if not lost and len(rows["moves"]) == last:
        return []
    head, rows["moves"] = max(snapshots, default=0), []
    snapshot = snapshots[min(snapshots)] if snapshots else {}
    for step in range(1, head + 1):
        move = moves.get(step) or Move(step=step, by="table").model_dump(mode="json")
        barrier = {"by": "table"} if step > 1 and step - 1 not in snapshots else {}
        snapshot = snapshots.get(step, snapshot) | {"step": step}
        rows["moves"].append({"step": step, "parent": step - 1 or None, "move": move | barrier, "snapshot": snapshot})
    if head != last:
        heading.update(head=head or None, ending=None)
        for row in rows["entries"]:
            if _is_a(Entry, row["entry"]):
                row["entry"]["step"] = min(row["entry"]["step"], head)
    return [f"the record of {counted(lost or 1, 'move')}" + (f", so it is back at move {head}" if head != last else "")]


def _mend_entries(rows: Rows) -> list[str]:
    found = _numbered(rows["entries"], "id")
    sound = {at: row for at, row in found.items() if _is_a(Entry, row["entry"]) and row["entry"]["id"] == at}
    last = max([*found, *_numbered(rows["tellings"], "entry_id")], default=0)
    if len(sound) == last == len(rows["entries"]):
        return []
    told = {row["entry_id"]: row["telling"] for row in rows["tellings"]}
    mended, step = [], 0
    for at in range(1, last + 1):
        if at in sound:
            step = sound[at]["entry"]["step"]
        else:
            told.pop(at, None)  # Who may read it is no longer known.
        mended.append(sound.get(at) or _gap(at, step))
    rows["entries"], rows["tellings"] = mended, [row for row in rows["tellings"] if row["entry_id"] in told]
    return [f"{counted(last - len(sound) or 1, 'line')} of its story"]


def _mend_tellings(rows: Rows) -> list[str]:
    lost = [row for row in rows["tellings"] if not _is_a(Telling, row["telling"])]
    for row in lost:
        row["telling"] = Telling(stand_in=GAP).model_dump(mode="json")
    return [f"{counted(len(lost), 'passage')} of narration"] if lost else []


def _mend_packs(rows: Rows) -> list[str]:
    party, found = rows["tables"][0]["party"], rows["packs"]
    sound = [row for row in found if _is_a(Pack, row["pack"])]
    listed = party["packs"] if isinstance(party.get("packs"), list) else []
    kept = [key for key in listed if any(row["key"] == key for row in sound)]
    if not (lost := max(len(listed) - len(kept), len(found) - len(sound))):
        return []
    rows["packs"], party["packs"] = sound, kept
    return [f"{counted(lost, 'thing')} that it had from the shelf"]


def _gap(entry_id: int, step: int) -> Json:
    entry = Entry(id=entry_id, step=step, event=Event(kind="note", text=GAP), posted=True)
    return {"id": entry_id, "entry": entry.model_dump(mode="json", exclude={"telling"})}


def _numbered(rows: list[Json], key: str) -> dict[int, Json]:
    return {row[key]: row for row in rows if isinstance(row[key], int) and 0 < row[key] <= len(rows) + LONGEST_GAP}


def _is_a_snapshot(row: Json) -> bool:
    snapshot = row["snapshot"]
    return isinstance(snapshot, dict) and snapshot.keys() >= _SNAPSHOT and snapshot["step"] == row["step"]


def _is_a(kind: type[BaseModel], data: Any) -> bool:
    try:
        kind.model_validate(data)
    except ValidationError:
        return False
    return True
