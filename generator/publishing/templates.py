"""The built-in templates, and a campaign's own, which replace them by name and run in a sandbox."""

import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache, partial
from pathlib import PurePath
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.games.interface import Game
from generator.names import url
from generator.publishing.edition import Edition
from generator.resources import TEMPLATES
from generator.words import capitalized, count, listed, signed

BUILT_IN = "built-in/"  # before a name, reaches the template that a campaign's own has replaced
_OWN = "campaign:"  # marks the frames of a campaign's templates in a traceback
_MONTHS = "January February March April May June July August September October November December"


class TemplateFault(Exception):
    """A mistake in a campaign's own template. `name` is its path below the campaign's templates/ folder."""

    def __init__(self, name: str, line: int, message: str) -> None:
        super().__init__(name, line, message)
        self.name, self.line, self.message = name, line, message


class Templates:
    def __init__(self, edition: Edition) -> None:
        # What was withheld depends on the secrets, and assets read the disk. No template needs either.
        self._edition = replace(edition, withheld="", assets={})
        self._own = {name: text for name, text in edition.templates.items() if not name.startswith("static/")}
        self._environment = _environment(tuple(self._own.items()))

    def render(self, name: str, address: str, /, **fields: Any) -> bytes:
        """The file at `address`, made from the template `name`."""
        place = {"address": address, "root": "../" * address.count("/"), "url": partial(url, origin=address)}
        try:
            return self._environment.get_template(name).render(edition=self._edition, **place, **fields).encode()
        except Exception as error:
            if not self._own:
                raise
            raise self._fault(error) from error

    def source(self, name: str) -> str:
        """A file's text as it stands, such as `static/site.css`."""
        own = self._edition.templates
        return own[name] if name in own else _built_in_source(name)

    def names(self, prefix: str) -> list[str]:
        return sorted(name for name in {*_built_in_names(), *self._edition.templates} if name.startswith(prefix))

    def _fault(self, error: Exception) -> TemplateFault:
        if isinstance(error, TemplateSyntaxError) and error.name in self._own:
            return TemplateFault(error.name, error.lineno, error.message or "this is not a template")
        if isinstance(error, TemplateNotFound):
            message = f"there is no template named {error.name}"
        elif isinstance(error, RecursionError):
            message = (
                f"a template uses itself without end; to extend the one it replaces, put {BUILT_IN} before the name"
            )
        else:
            message = str(error) or type(error).__name__
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if frame.f_code.co_filename.startswith(_OWN):
                return TemplateFault(frame.f_code.co_filename.removeprefix(_OWN), line, message)
        # A built-in template missed something, such as a macro, that a replacement no longer gives it.
        return TemplateFault(next((name for name in self._own if name in message), min(self._own)), 1, message)


class _Sandbox(ImmutableSandboxedEnvironment):
    """Keeps a template from the disk."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, Game):
            return attr in ("id", "title", "unit", "amount")
        return not isinstance(value, PurePath) and super().is_safe_attribute(obj, attr, value)


@lru_cache(maxsize=2)  # a preview makes an edition at every save, and compiling costs more than rendering
def _environment(own: tuple[tuple[str, str], ...]) -> Environment:
    environment = (_Sandbox if own else Environment)(
        loader=FunctionLoader(partial(_load, dict(own))),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,  # folding constants slows compiling, and gains these templates nothing
    )
    # The same sources must give the same bytes.
    del environment.globals["lipsum"], environment.filters["random"]
    environment.filters.update(
        capitalized=capitalized, counted=count, initials=_initials, listed=listed, long_date=_long_date, score=_score
    )
    return environment


def _load(own: Mapping[str, str], name: str) -> tuple[str, str, Callable[[], bool] | None] | None:
    if name in own:
        return own[name], _OWN + name, None
    name = name.removeprefix(BUILT_IN)
    return (_built_in_source(name), str(TEMPLATES / name), None) if name in _built_in_names() else None


@cache
def _built_in_names() -> frozenset[str]:
    return frozenset(file.relative_to(TEMPLATES).as_posix() for file in TEMPLATES.rglob("[!.]*") if file.is_file())


def _built_in_source(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def _initials(name: str) -> str:
    letters = [letter for word in name.split() if (letter := next(filter(str.isalnum, word), ""))]
    return "".join(letters[:1] + letters[1:][-1:]).upper() or name[:1]


def _score(number: int) -> str:
    return signed(number).replace("-", "−")


def _long_date(text: str) -> str:
    """2026-03-14 in words. A date of the campaign's own calendar stays as it was typed."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return text
    return f"{day.day} {_MONTHS.split()[day.month - 1]} {day.year}" if text == day.isoformat() else text
