"""The dialog in which the host chooses the model. A key comes in from its form, and never goes back out."""

import json
from typing import Literal

from pydantic import BaseModel, Field

from narrator.errors import NarratorError
from narrator.llm.adjustable import EMBEDDED_MODELS, AdjustableModel
from narrator.llm.preferences import Preferences
from narrator.ui.actions import Reply, action
from narrator.ui.markup import render
from narrator.ui.visit import Visit


class Form(BaseModel):
    """As it was typed."""

    source: Literal["embedded", "server"] = "embedded"
    embedded: str = ""
    base_url: str = ""
    model: str = ""
    key: str = Field(default="", repr=False)
    forget_key: bool = False
    temperature: str = ""
    context_size: str = ""
    extra_fields: str = ""

    @property
    def address(self) -> str:
        if not self.base_url.strip():
            raise NarratorError("Give the server's address, such as http://localhost:11434/v1.")
        return self.base_url

    @property
    def given_key(self) -> str | None:
        return self.key.strip() or ("" if self.forget_key else None)

    @property
    def preferences(self) -> Preferences:
        model, base_url = (self.model, self.address) if self.source == "server" else (self.embedded, "")
        tuning = self.model_dump(include={"temperature", "context_size", "extra_fields"})
        return Preferences.from_form(model=model, base_url=base_url, **tuning)


def on_offer(visit: Visit) -> bool:
    return visit.is_host and isinstance(visit.site.lobby.model, AdjustableModel)


def offers_openai(visit: Visit) -> bool:
    return on_offer(visit) and _model(visit).offers_openai


def dialog(visit: Visit) -> str:
    if visit.where.panel != "settings" or not on_offer(visit):
        return ""
    model = _model(visit)
    chosen = model.preferences
    return render(
        "settings",
        chosen=chosen,
        embedded=EMBEDDED_MODELS,
        extra_fields=json.dumps(chosen.extra_fields, ensure_ascii=False) if chosen.extra_fields else "",
        has_key=model.has_key,
        overridden=model.overridden,
    )


@action
def list_models(visit: Visit, values: Form) -> Reply:
    return {"report": render("model_list", models=_model(visit).models_at(values.address, values.given_key))}


@action
def try_model(visit: Visit, values: Form) -> Reply:
    return {"report": render("trial", trial=_model(visit).test(values.preferences, values.given_key))}


@action
def choose_model(visit: Visit, values: Form) -> None:
    _model(visit).choose(values.preferences, values.given_key)


@action
def answer_openai(visit: Visit, accepted: bool) -> None:
    _model(visit).answer_offer(accepted=accepted)


def _model(visit: Visit) -> AdjustableModel:
    model = visit.lobby.model
    if not isinstance(model, AdjustableModel):
        raise NarratorError("This Narrator was started with a model that cannot be changed.")
    return model
