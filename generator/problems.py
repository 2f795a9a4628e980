"""A user's mistake, as every stage reports it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

Severity = Literal["error", "warning"]
Data = dict[str, Any]
DataPath = tuple[str | int, ...]


class Fault(Exception):
    """Stops the reading of one text. It is caught there, and becomes a `Problem`."""

    def __init__(self, rule: "Rule", offset: int, message: str, help: str) -> None:
        super().__init__(message)
        self.rule, self.offset, self.message, self.help = rule, offset, message, help


class Refusal(Exception):
    """A command cannot do what it was asked: a wrong call, nothing to check, or a failure to write. Exit status 2."""

    def __init__(self, message: str, help: str = "") -> None:
        super().__init__(message)
        self.help = help


@dataclass(frozen=True, slots=True)
class Location:
    file: Path
    line: int = 1
    column: int = 1
    excerpt: str = ""  # the source line, or the part of a long one that matters
    caret: int = 0  # where in the excerpt the column falls


@dataclass(frozen=True, slots=True)
class Change:
    path: DataPath
    value: float | str | None  # None removes the entry


@dataclass(frozen=True, slots=True)
class Repair:
    text: str
    changes: tuple[Change, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    rule: str
    severity: Severity
    location: Location
    message: str
    help: str
    note: str = ""
    repairs: tuple[Repair, ...] = ()

    @property
    def is_error(self) -> bool:
        return self.severity == "error"


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    severity: Severity = "error"

    def at(self, location: Location, message: str, help: str) -> Problem:
        return Problem(self.name, self.severity, location, message, help)
