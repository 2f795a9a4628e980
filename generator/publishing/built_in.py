"""The built-in templates. Compiling them is a third of a small build, so a worker can do it during the check."""

import marshal
from functools import cache
from types import CodeType

from generator.resources import TEMPLATES
from generator.workers import Workers

_compiled: dict[str, bytes] = {}


@cache
def names() -> frozenset[str]:
    return frozenset(file.relative_to(TEMPLATES).as_posix() for file in TEMPLATES.rglob("[!.]*") if file.is_file())


def source(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def compile_ahead(workers: Workers) -> None:
    workers.ahead(_compile, sorted(name for name in names() if name.endswith(".html")), _compiled)


def compiled(name: str) -> CodeType | None:
    """A template's code for use outside the sandbox, if a worker has made it yet."""
    return marshal.loads(_compiled[name]) if name in _compiled else None


def _compile(name: str) -> bytes:
    from generator.publishing.environment import environment  # The main process starts the worker before it loads this.

    return marshal.dumps(environment(()).compile(source(name), name, str(TEMPLATES / name)))
