"""Downloads from the model hub that resume where they stopped, even in a later run.

`huggingface_hub.hf_hub_download` cannot do this: it throws away a file that it does not finish.
"""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import sleep

import httpx2
from huggingface_hub import constants, get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from narrator.llm.status import ModelError

MOST_STALLS = 3  # Attempts in a row that bring nothing new.


@dataclass(frozen=True)
class HubFile:
    """One version of a published file, on its way to `path`."""

    url: str
    size: int
    etag: str
    path: Path

    @classmethod
    def find(cls, repo: str, name: str, folder: Path) -> "HubFile":
        url = hf_hub_url(repo, name)
        found = get_hf_file_metadata(url)
        if not found.size or not found.etag:
            raise ModelError(f"The model hub did not say what {name} is. A proxy may be in the way.")
        return cls(url, found.size, found.etag, folder / name)

    @property
    def part(self) -> Path:
        """Named for the version, so that a file which changed on the hub is never joined to its older self."""
        return self.path.with_name(f"{hashlib.sha256(self.etag.encode()).hexdigest()[:16]}.part")

    @property
    def bytes_here(self) -> int:
        return next((file.stat().st_size for file in (self.path, self.part) if file.exists()), 0)

    def download(self, on_progress: Callable[[], None]) -> None:
        if self.path.exists():
            return
        stalls = 0
        while (before := self.bytes_here) < self.size:
            try:
                self._append(on_progress)
            except httpx2.TransportError:
                sleep(stalls)
            stalls = 0 if self.bytes_here > before else stalls + 1
            if stalls == MOST_STALLS:
                raise httpx2.ReadError("the connection keeps dropping")
        if not self._is_intact():
            self.part.unlink()
            raise ModelError(f"{self.path.name} was damaged on its way here. Try again to download it afresh.")
        self.part.replace(self.path)

    def _append(self, on_progress: Callable[[], None]) -> None:
        headers = build_hf_headers() | {"Accept-Encoding": "identity"}
        if self.bytes_here:
            headers["Range"] = f"bytes={self.bytes_here}-"
        with get_session().stream(
            "GET", self.url, headers=headers, follow_redirects=True, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT
        ) as response:
            response.raise_for_status()
            resumed = response.status_code == httpx2.codes.PARTIAL_CONTENT
            with self.part.open("ab" if resumed else "wb") as file:
                for block in response.iter_bytes():
                    file.write(block)
                    on_progress()

    def _is_intact(self) -> bool:
        if not re.fullmatch("[0-9a-f]{64}", self.etag):  # Only a large file's tag is its checksum.
            return self.bytes_here == self.size
        with self.part.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.etag
