"""What became of each part of the files that were added."""

from pathlib import Path
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict

from narrator.retrieval.added import Kept


class AddedFile(BaseModel):
    """What became of a file, or of those `lines` of it (first and last, from 1) that went one way."""

    model_config = ConfigDict(frozen=True)

    path: Path
    outcome: Kept | Literal["removed", "not placed", "name taken", "skipped"]
    game: str | None = None
    lines: tuple[tuple[int, int], ...] = ()
    reason: str = ""

    def __str__(self) -> str:
        if self.outcome == "skipped":
            return f"Skipped: {self.reason}"
        lines = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in self.lines)
        place = f"{self.path}:{lines}" if lines else str(self.path)
        game = f" ({self.game})" if self.game else ""
        return f"{self.outcome.capitalize()}: {place}{game}" + (f": {self.reason}" if self.reason else "")


class AddReport(BaseModel):
    """Prints as one line for each game in each file, then one for each part that was left out."""

    model_config = ConfigDict(frozen=True)

    files: tuple[AddedFile, ...]

    @property
    def placed(self) -> list[AddedFile]:
        return [file for file in self.files if file.outcome in get_args(Kept)]

    @property
    def left_out(self) -> list[AddedFile]:
        return [file for file in self.files if file.game is None]

    @property
    def refused(self) -> list[Path]:
        """The files of which no part was placed."""
        placed = {file.path for file in self.placed}
        return [*dict.fromkeys(file.path for file in self.files if file.path not in placed)]

    @property
    def names_taken(self) -> bool:
        """Whether adding with `replace` would do more."""
        return any(file.outcome == "name taken" for file in self.files)

    @property
    def lines(self) -> list[str]:
        return [str(file) for file in sorted(self.files, key=lambda file: file.game is None)]

    def __str__(self) -> str:
        return "\n".join(self.lines)
