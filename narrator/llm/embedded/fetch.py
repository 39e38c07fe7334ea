"""Getting a model onto this machine, once."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

import httpx2
from filelock import FileLock, Timeout
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled

from narrator.llm.catalogue import Release
from narrator.llm.embedded.hub import HubFile
from narrator.llm.status import ModelError

Report = Callable[[str, float | None], None]

REFUSALS = (401, 403, 404)
CONVERTED_SHARE = 0.55  # A converted model is at most this much of the size of its 16-bit weights.


def fetch(release: Release, target: Path, report: Report) -> None:
    """Put the model at `target`, whole or not at all. `report` hears of progress, and may raise to give up."""
    workshop = target.with_suffix(".partial")
    progress = _Progress(report)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _take_turn(FileLock(target.with_suffix(".lock")), release, progress):
            if not target.exists():
                workshop.mkdir(exist_ok=True)
                finished = _published(release, workshop, progress) or _converted(release, workshop, progress)
                with finished.open("rb+") as file:
                    os.fsync(file.fileno())
                finished.replace(target)
            shutil.rmtree(workshop, ignore_errors=True)
    except (httpx2.HTTPError, OfflineModeIsEnabled) as error:
        response = getattr(error, "response", None)
        cause = "cannot be reached" if response is None else f"answered with error {response.status_code}"
        raise ModelError(
            f"{release.name} could not be downloaded: the model hub {cause}. "
            "Check the connection and try again; what has arrived is kept."
        ) from error
    except OSError as error:
        raise ModelError(f"{release.name} could not be saved in {target.parent}: {error.strerror or error}.") from error


class _Progress:
    """Keeps the page up to date, and prints a line in the terminal for each tenth of a step."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._tenth = 0

    def begin(self, sentence: str) -> None:
        self._tenth = 0
        self._report(sentence, None)
        print(sentence, file=sys.stderr)

    def advance(self, sentence: str, share: float | None) -> None:
        self._report(sentence, share)
        if share and int(share * 10) > self._tenth:
            self._tenth = int(share * 10)
            print(sentence, file=sys.stderr)


def _take_turn(lock: FileLock, release: Release, progress: _Progress) -> AbstractContextManager[object]:
    while True:
        try:
            return lock.acquire(timeout=0.2)
        except Timeout:
            progress.advance(f"Another copy of Narrator is downloading {release.name}.", None)


def _published(release: Release, workshop: Path, progress: _Progress) -> Path | None:
    """The ready-made GGUF file, unless there is none or the hub refuses it."""
    if release.gguf_repo is None:
        return None
    try:
        file = HubFile.find(release.gguf_repo, release.gguf_file, workshop)
        _download(release, [file], progress)
    except (HfHubHTTPError, httpx2.HTTPStatusError) as error:
        if error.response.status_code in REFUSALS:
            return None
        raise
    return file.path


def _converted(release: Release, workshop: Path, progress: _Progress) -> Path:
    from narrator.llm.embedded.convert import convert

    converted = workshop / "converted.gguf"
    converted.unlink(missing_ok=True)
    files = [HubFile.find(release.weights_repo, name, workshop) for name in release.weights_files]
    _download(release, files, progress, spare=CONVERTED_SHARE)
    progress.begin(f"Converting {release.name} to a smaller form; the download is then deleted.")
    convert(
        release, workshop, converted, lambda share: progress.advance(f"Converting {release.name}: {share:.0%}.", share)
    )
    return converted


def _download(release: Release, files: list[HubFile], progress: _Progress, *, spare: float = 0) -> None:
    total, folder = sum(file.size for file in files), files[0].path.parent.parent

    def arrived() -> int:
        return sum(file.bytes_here for file in files)

    def show() -> None:
        done = arrived()
        progress.advance(f"Downloading {release.name}: {done / 1e9:.{places}f} of {_size(total)}.", done / total)

    places = 1 if total >= 1e9 else 2
    needed, free = total * (1 + spare) - arrived(), shutil.disk_usage(folder).free
    if needed > free:
        raise ModelError(
            f"{release.name} needs {_size(needed)} of disk space, and {folder} has {_size(free)}. "
            "Free some, or choose another folder with --data-dir."
        )
    progress.begin(f"Downloading {release.name}, {_size(total)}. This happens only once.")
    for file in files:
        file.download(show)


def _size(size: float) -> str:
    return f"{size / 1e9:.{1 if size >= 1e9 else 2}f} GB"
