"""What a user chooses with flags and environment variables."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def _folder(name: str) -> Path | None:
    value = _variable(name)
    return Path(value).expanduser() if value else None


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Whatever is not given comes from the environment."""

    model: str | None = field(default_factory=lambda: _variable("NARRATOR_MODEL"))
    base_url: str | None = field(default_factory=lambda: _variable("OPENAI_BASE_URL"))
    api_key: str | None = field(default_factory=lambda: _variable("OPENAI_API_KEY"), repr=False)
    data_dir: Path = field(
        default_factory=lambda: _folder("NARRATOR_DATA_DIR") or user_data_path("narrator", appauthor=False)
    )
    games_dir: Path | None = field(default_factory=lambda: _folder("NARRATOR_GAMES_DIR"))
    prompts_dir: Path | None = field(default_factory=lambda: _folder("NARRATOR_PROMPTS_DIR"))
