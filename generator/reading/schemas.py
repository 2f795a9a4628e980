"""The schemas in schema/, joined with what each game adds, in the forms that the reader and the validator use.

Keywords of our own guide the reader, and editors ignore them:

  x-short             the field that a bare value stands for: `Cook: 3` is `Cook: {score: 3}`
  x-spellings         other names for a field
  x-commas            one text with commas is a list
  x-prose             the text is `markdown`, or is plain but for its `links`
  x-case-sensitive    names that differ only in letter case are left for the game's audit to report
  x-keywords          names that differ only in spaces, hyphens or underscores are the same name
  x-optional-entries  an entry left empty is no entry
"""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.games import GAMES
from generator.names import keyword
from generator.problems import Data
from generator.resources import SCHEMAS

if TYPE_CHECKING:
    from jsonschema.protocols import Validator


@dataclass(frozen=True, eq=False)
class Shape:
    """One part of a schema, with what the reader asks of it worked out once."""

    schema: Data

    @cached_property
    def kind(self) -> str:
        """The type of the long form."""
        types = self.schema.get("type", "anything")
        return str(types) if isinstance(types, str) else "object" if "object" in types else "array"

    @cached_property
    def fields(self) -> dict[str, "Shape"]:
        return {name: Shape(part) for name, part in self.schema.get("properties", {}).items()}

    @cached_property
    def spellings(self) -> dict[str, str]:
        """A field's name, or a fixed value, by its `keyword`."""
        known = {keyword(value): value for value in self.schema.get("enum", ())}
        for name, shape in self.fields.items():
            known |= {keyword(other): name for other in (name, *shape.schema.get("x-spellings", ()))}
        return known | {keyword(other): value for other, value in self.schema.get("x-values", {}).items()}

    @cached_property
    def member(self) -> "Shape | None":
        """The shape of each item of a list, or of each entry of a section whose names are the user's."""
        part = self.schema.get("items") or self.schema.get("additionalProperties")
        return Shape(part) if isinstance(part, dict) else None

    @cached_property
    def defaults(self) -> Data:
        return {name: shape.schema["default"] for name, shape in self.fields.items() if "default" in shape.schema}

    @cached_property
    def validator(self) -> "Validator":
        from jsonschema import Draft7Validator  # slow to import, and not every command validates

        return Draft7Validator(_assertions(self.schema))

    def child(self, step: str | int) -> "Shape | None":
        return self.fields.get(step, self.member) if isinstance(step, str) else self.member


def _assertions(schema: Data) -> Data:
    """A schema without its annotations, which the validator would step through for every value."""
    kept = {key: part for key, part in schema.items() if key not in ("description", "examples", "default", "title")}
    kept = {key: part for key, part in kept.items() if not key.startswith(("x-", "$", "definitions"))}
    for key in ("items", "additionalProperties"):
        if isinstance(kept.get(key), dict):
            kept[key] = _assertions(kept[key])
    if "properties" in kept:
        kept["properties"] = {name: _assertions(part) for name, part in kept["properties"].items()}
    return kept


@cache
def _raw(file: Path) -> Any:
    return json.loads(file.read_text(encoding="utf-8"))


def _inline(part: Any, file: Path) -> Any:
    if not isinstance(part, dict):
        return part
    if "$ref" not in part:
        return {key: _inline(value, file) for key, value in part.items()}
    name, _, pointer = part["$ref"].partition("#")
    file = SCHEMAS / name if name else file
    target = _raw(file)
    for step in pointer.split("/")[1:]:
        target = target[step]
    return _inline(target, file) | {key: value for key, value in part.items() if key != "$ref"}


def _load(file: Path) -> Data:
    schema: Data = _inline(_raw(file), file)
    if game := schema["properties"].get("game"):
        game["enum"] = list(GAMES)
        game["x-values"] = {spelling: each.id for each in GAMES.values() for spelling in each.spellings}
    return schema


def _definition(game: str, name: str) -> Data:
    definition: Data = character(game).schema.get("definitions", {}).get(name, {"type": "object", "properties": {}})
    return definition


@cache
def character(game: str | None) -> Shape:
    if game:
        return Shape(_load(GAMES[game].schema_file))
    # With no game to judge them by, a sheet's sections are neither read nor called unknown.
    schema = _load(SCHEMAS / "character.schema.json")
    schema["properties"] |= {section: {} for each in GAMES for section in sections(each)}
    return Shape(schema)


@cache
def sections(game: str) -> tuple[str, ...]:
    """The fields that make up a game's sheet."""
    common = _raw(SCHEMAS / "character.schema.json")["properties"]
    return tuple(name for name in character(game).fields if name not in common)


@cache
def awards(game: str) -> tuple[str, ...]:
    """The keys with which a log entry makes a game's awards."""
    return tuple(_definition(game, "awards")["properties"])


@cache
def campaign() -> Shape:
    schema = _load(SCHEMAS / "campaign.schema.json")
    fields = schema["properties"]
    for game in GAMES.values():
        house_rules = _definition(game.id, "house_rules") | {"x-spellings": game.spellings}
        fields["house_rules"]["properties"][game.id] = house_rules
        earlier = _definition(game.id, "before_the_log")["properties"]
        fields["before_the_log"]["additionalProperties"]["properties"] |= earlier
    return Shape(schema)


@cache
def page(log_entry: bool) -> Shape:
    schema = _load(SCHEMAS / "page.schema.json")
    for game in GAMES:
        for kind, part in _definition(game, "awards")["properties"].items():
            # Outside the log these are keys like any other: a monster's page may well have `xp: 200`.
            schema["properties"][kind] = part if log_entry else {}
    return Shape(schema)
