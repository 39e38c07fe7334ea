"""Whose work a thing is, and on what terms."""

from pydantic import BaseModel


class Credit(BaseModel, frozen=True, str_max_length=300):
    author: str = ""
    licence: str = ""
    source: str = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.author and f"by {self.author}", self.licence, self.source]))
