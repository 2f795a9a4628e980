"""A user's mistake, as every stage reports it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

Severity = Literal["error", "warning"]
Data = dict[str, Any]
DataPath = tuple[str | int, ...]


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
    excerpt: str = ""  # the source line


@dataclass(frozen=True, slots=True)
class Change:
    path: DataPath
    value: int | str | None  # None removes the entry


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
