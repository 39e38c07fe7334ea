"""Games in play. Data flows one way: command, router, state, view."""

from narrator.table.client import Client
from narrator.table.lobby import Lobby, SavedTable
from narrator.table.state.party import NoAccess
from narrator.table.views.messages import Message
from narrator.table.views.screen import Screen

__all__ = ["Client", "Lobby", "Message", "NoAccess", "SavedTable", "Screen"]
