"""Games in play. The page, the evals and the command line all come in by this door."""

from narrator.table.guest import Guest, Heard
from narrator.table.host import Host
from narrator.table.ledger import NoAccess
from narrator.table.lobby import Lobby, SavedTable
from narrator.table.party import Limit
from narrator.table.screen import Message, Screen

__all__ = ["Guest", "Heard", "Host", "Limit", "Lobby", "Message", "NoAccess", "SavedTable", "Screen"]
