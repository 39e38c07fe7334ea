"""Keeping a file's shares in the place of its old ones, and of no other file's."""

from collections.abc import Mapping
from pathlib import Path

from narrator.core import listed
from narrator.library.files import FileMistake
from narrator.retrieval.added import AddedTexts, Origin, Share, fit_name
from narrator.retrieval.chroma import digest
from narrator.retrieval.reading import read_document
from narrator.retrieval.report import AddedFile
from narrator.retrieval.sharing import Document, Portion, Sharing


class Adding:
    """One batch of files. A file is kept whole or not at all. `outdated` gathers the shares that have given way."""

    def __init__(self, texts: AddedTexts, sharing: Sharing, replace: bool) -> None:
        self._texts, self._sharing, self._replace = texts, sharing, replace
        self._given: dict[tuple[str, str], Path] = {}
        self.outdated: list[Share] = []

    def add(self, path: Path, uploaded_as: Path | None = None) -> list[AddedFile]:
        shown = uploaded_as or path
        name = Path(fit_name(shown.name))
        try:
            document = Document(name, read_document(path, name.suffix))
            portions = self._sharing.portions(document)
            origin = Origin(file=None if uploaded_as else digest(str(path.resolve())), text=digest(document.text))
            with self._texts.changing():
                return self._keep(shown, name.name, origin, portions)
        except FileMistake as mistake:
            about = mistake.path if mistake.path not in (path, name) else shown
            reason = str(FileMistake(about, mistake.line, mistake.problem, mistake.fix))
            return [AddedFile(path=shown, outcome="skipped", reason=reason)]

    def _keep(self, shown: Path, name: str, origin: Origin, portions: list[Portion]) -> list[AddedFile]:
        new = {portion.game: portion.text for portion in portions if portion.game}
        for game in new:
            if other := self._given.get((game, name.casefold())):
                raise FileMistake(shown, None, f"{game} has just been given {other}, of the same name", "rename one")
        earlier = [
            share for share in self._texts.shares_named(name) if (share.game, name.casefold()) not in self._given
        ]
        own, others = self._giving_way(earlier, origin, new)
        if others and not self._replace:
            reason = f"a different text of this name was added to {listed([share.game for share in others])}"
            return [AddedFile(path=shown, outcome="name taken", reason=f"{reason}; replace that, or rename this")]
        files = []
        for portion in portions:
            outcome = self._texts.keep(portion.game, name, portion.text, origin) if portion.game else "not placed"
            lines, reason = portion.lines, portion.remarks
            files.append(AddedFile(path=shown, outcome=outcome, game=portion.game, lines=lines, reason=reason))
        for share in [*own, *others]:
            if share.game not in new:
                self._texts.discard(share.game, share.name)
                files.append(AddedFile(path=shown, outcome="removed", game=share.game, reason="its old share is gone"))
        self._given |= {(game, name.casefold()): shown for game in new}
        self.outdated += [*own, *others]
        return files

    def _giving_way(
        self, earlier: list[Share], origin: Origin, new: Mapping[str, str]
    ) -> tuple[list[Share], list[Share]]:
        """The shares that would be lost: those of this very file or text, and those that may be another's."""
        own, others = [], []
        for share in earlier:
            same_text = share.origin.text == origin.text
            if share.text == new[share.game] if share.game in new else same_text:
                continue
            # With no path to compare and no game named, a share in any game may be of this text's earlier draft.
            in_doubt = self._sharing.game is None and bool(new) and not (origin.file and share.origin.file)
            if same_text or (origin.file and origin.file == share.origin.file):
                own.append(share)
            elif share.game in new or in_doubt:
                others.append(share)
        drafts = {share.origin.text for share in others} - {None, origin.text}
        rest = [share for share in earlier if share.game not in new and share not in (*own, *others)]
        return own, [*others, *(share for share in rest if share.origin.text in drafts)]
