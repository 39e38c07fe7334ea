"""A rules question asked away from any table."""

from contextlib import suppress

from narrator.core import Refused, listed
from narrator.core.log import Telling
from narrator.library.catalogue import Catalogue
from narrator.llm import ModelError
from narrator.settings import Settings
from narrator.table.guest import QUESTION
from narrator.voices import guide
from narrator.voices.studio import Studio


def ask_rules(settings: Settings, slug: str, question: str, role: str | None = None) -> Telling:
    catalogue = Catalogue(settings.games_dir)
    page, question = catalogue.page(slug), QUESTION.parse(question)
    roles = [each.key for each in catalogue.rules(slug).roles]
    if role is not None and role not in roles:
        raise Refused(f"{page.title} has no role called “{role}”; it has {listed(roles)}.")
    studio = Studio.from_settings(settings)
    with studio.model as model:
        model.start()
        with suppress(ModelError):  # The guide meets the same error, and lets the passages stand in.
            model.wait()
        return guide.answer(studio, page, question, role)
