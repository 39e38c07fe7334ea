"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from narrator.errors import NarratorError


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """An empty draft to fill. It takes the file's place once it is safely on the disk."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".narrator-{secrets.token_hex(4)}.part")
    try:
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        try:
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            if target.exists() and not private:
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        kept = " The file that was there is unchanged." if target.exists() else ""
        raise NarratorError(f"{path} cannot be written: {error.strerror}.{kept}") from error
