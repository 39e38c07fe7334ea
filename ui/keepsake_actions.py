"""Files to take away. They go back in the reply to the seat that asked, so there is no address to fetch them from."""

from base64 import b64encode

from narrator.table import keepsakes
from narrator.ui.actions import Reply, action
from narrator.ui.visit import Visit


@action
def export_story(visit: Visit, form: str) -> Reply:
    return _download(keepsakes.export_story(visit.guest, form))


@action
def export_save(visit: Visit) -> Reply:
    return _download(keepsakes.export_save(visit.site.lobby, visit.host))


def _download(keepsake: keepsakes.Keepsake) -> Reply:
    return {"filename": keepsake.filename, "type": keepsake.media_type, "file": b64encode(keepsake.data).decode()}
