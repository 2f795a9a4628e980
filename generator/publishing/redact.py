"""Cuts the secrets from one character or page, and renders what is left. Nothing after this sees a secret."""

from dataclasses import dataclass
from typing import Any

from generator.model import Character, Document, Page
from generator.problems import Data
from generator.publishing.markup import Renderer
from generator.publishing.rendered import Rendered
from generator.reading import schemas
from generator.reading.schemas import Shape

_STORY = ("appearance", "backstory", "gm_notes")


@dataclass(frozen=True, slots=True)
class Draft:
    data: Data  # each text that may hold links is `Rendered`
    has_sheet: bool = False
    secret_entries: int = 0
    secret_relationships: int = 0


def draft(job: tuple[Document, bool, frozenset[str]]) -> Draft:
    """`job` is the document, whether it is for the GM, and the names of its relationships with secret characters."""
    document, gm, secret_names = job
    if isinstance(document, Page):
        return Draft(document.data | {"body": Renderer(gm, 2).markdown(document.body, document.title)})
    assert isinstance(document, Character)
    data, shape = dict(document.data), schemas.character(document.game)
    sections = schemas.sections(document.game) if document.game else ()
    # `check` stops a relationship that does not say, but a preview goes on after an error.
    relationships = {
        name: {"secret": name in secret_names} | each for name, each in data.get("relationships", {}).items()
    }
    data["relationships"] = relationships
    has_sheet = bool(sections) and (gm or not data.get("secret_sheet"))
    entries = sum(_secrets(data.get(section)) for section in sections)
    if not gm:
        withheld = ("gm_notes", *(() if has_sheet else sections))
        data = _without_secrets({name: value for name, value in data.items() if name not in withheld})
    renderer = Renderer(gm, 3)
    # The story goes first, so that its headings get the plain ids.
    order = sorted(data, key=lambda name: _STORY.index(name) if name in _STORY else len(_STORY))
    rendered = {name: _render(data[name], shape.child(name), renderer) for name in order}
    return Draft(rendered, has_sheet, entries, _secrets(relationships))


def _is_secret(value: Any) -> bool:
    return isinstance(value, dict) and value.get("secret") is True


def _secrets(section: Any) -> int:
    return 1 if _is_secret(section) else sum(map(_is_secret, section.values())) if isinstance(section, dict) else 0


def _without_secrets(data: Data) -> Data:
    kept = ((name, value) for name, value in data.items() if not _is_secret(value))
    return {name: _without_secrets(value) if isinstance(value, dict) else value for name, value in kept}


def _render(value: Any, shape: Shape | None, renderer: Renderer) -> Any:
    if shape and isinstance(value, dict):
        fields = ((name, _render(item, shape.child(name), renderer)) for name, item in value.items())
        # A text that was all secret must look like one that was never written.
        return {name: item for name, item in fields if not isinstance(item, Rendered) or item.html.strip()}
    prose = shape.schema.get("x-prose") if shape else None
    return renderer.markdown(value) if prose == "markdown" else renderer.words(value) if prose else value
