"""What a user chooses with flags and environment variables."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from narrator.errors import NarratorError

DEFAULT_CONTEXT = 4096
CONTEXT_BOUNDS = (4096, 131_072)
THREAD_BOUNDS = (1, 512)


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def _folder(name: str) -> Path | None:
    value = _variable(name)
    return Path(value).expanduser() if value else None


def _number(name: str, bounds: tuple[int, int]) -> int | None:
    if (value := _variable(name)) is None:
        return None
    least, most = bounds
    if not (value.isdecimal() and len(value) < 10 and least <= int(value) <= most):
        raise NarratorError(f"{name} must be a whole number from {least} to {most}.")
    return int(value)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Whatever is not given comes from the environment."""

    model: str | None = field(default_factory=lambda: _variable("NARRATOR_MODEL"))
    base_url: str | None = field(default_factory=lambda: _variable("OPENAI_BASE_URL"))
    api_key: str | None = field(default_factory=lambda: _variable("OPENAI_API_KEY"), repr=False)
    context_size: int | None = field(default_factory=lambda: _number("NARRATOR_CONTEXT_SIZE", CONTEXT_BOUNDS))
    """The tokens that a prompt and its reply may fill. Unless it is chosen, `DEFAULT_CONTEXT`."""
    threads: int | None = field(default_factory=lambda: _number("NARRATOR_THREADS", THREAD_BOUNDS))
    """For the embedded server. Unless it is chosen, one for each core that this process may use."""
    data_dir: Path = field(
        default_factory=lambda: _folder("NARRATOR_DATA_DIR") or user_data_path("narrator", appauthor=False)
    )
    database_url: str | None = field(default_factory=lambda: _variable("NARRATOR_DATABASE_URL"), repr=False)
    """Of PostgreSQL, to hold the saved games in place of the data folder."""
    chroma_url: str | None = field(default_factory=lambda: _variable("NARRATOR_CHROMA_URL"), repr=False)
    """Of a Chroma server, to hold the search index likewise."""
    passcode: str | None = field(default_factory=lambda: _variable("NARRATOR_PASSCODE"), repr=False)
    """The host's. Unless it is chosen, a new one at each start."""
    games_dir: Path | None = field(default_factory=lambda: _folder("NARRATOR_GAMES_DIR"))
    prompts_dir: Path | None = field(default_factory=lambda: _folder("NARRATOR_PROMPTS_DIR"))
    adjustable: bool = False
    """Whether the host may change the model, and what they chose before applies. Only the web table sets this."""

    @property
    def games_folder(self) -> Path:
        """Where the studio keeps a game."""
        return self.games_dir or self.data_dir / "games"

    @property
    def own_games(self) -> Path | None:
        """The folder to read them from. One that was not chosen need not exist."""
        return self.games_folder if self.games_dir or self.games_folder.is_dir() else None
