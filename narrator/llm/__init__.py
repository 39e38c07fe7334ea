"""Reaching a language model: any OpenAI-compatible server, or one that Narrator runs itself.

Importing this package is quick. LangChain, the OpenAI client and llama.cpp load when they are first needed.
"""

from narrator.llm.catalogue import DEFAULT_MODEL
from narrator.llm.client.hangup import Hangup
from narrator.llm.factory import open_model, replay_model
from narrator.llm.model import Model
from narrator.llm.status import GaveWay, Headway, HungUp, ModelError, Status, TookBack

__all__ = [
    "DEFAULT_MODEL",
    "GaveWay",
    "Hangup",
    "Headway",
    "HungUp",
    "Model",
    "ModelError",
    "Status",
    "TookBack",
    "open_model",
    "replay_model",
]
