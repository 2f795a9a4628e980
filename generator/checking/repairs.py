"""Finds the smallest changes that bring an overspent sheet within its budget. Each is audited before it is offered."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, islice

from generator.games.interface import Saving
from generator.problems import Change, Data, Repair
from generator.words import capitalized, listed

_OFFERED = 3
_MOST_COMBINED = 3
_MOST_CONSIDERED = 60
_MOST_AUDITS = 200


def applied(sheet: Data, changes: Iterable[Change]) -> Data:
    """A copy of a sheet with changes made. A change to an entry that is not there is passed over."""
    for change in changes:
        sheet = _changed(sheet, change.path, change.value)
    return sheet


def _changed(data: Data, path: tuple[str | int, ...], value: object) -> Data:
    step = str(path[0])
    if len(path) > 1:
        return data | {step: _changed(data[step], path[1:], value)} if step in data else data
    return {name: item for name, item in data.items() if name != step} if value is None else data | {step: value}


def find_repairs(
    sheet: Data, savings: Iterable[Saving], over: int, passes: Callable[[Data], bool]
) -> tuple[Repair, ...]:
    repairs: list[Repair] = []
    used: list[set[object]] = []
    audits = 0
    for choice in _choices(list(savings), over):
        subjects: set[object] = {saving.subject for saving in choice}
        if any(earlier <= subjects for earlier in used):
            continue  # the same repair again, only harsher
        changes = tuple(change for saving in choice for change in saving.changes)
        if passes(applied(sheet, changes)):
            used.append(subjects)
            repairs.append(
                Repair(capitalized(listed(each.text[0].lower() + each.text[1:] for each in choice)), changes)
            )
        audits += 1
        if len(repairs) == _OFFERED or audits == _MOST_AUDITS:
            break
    return tuple(repairs)


def _choices(savings: list[Saving], over: int) -> Iterator[tuple[Saving, ...]]:
    """Sets of savings that free enough: those with the fewest changes first, then those that give up the least."""
    enough = [(saving,) for saving in savings if saving.amount >= over]
    partial = list(islice((saving for saving in savings if saving.amount < over), _MOST_CONSIDERED))
    sets: Iterable[tuple[Saving, ...]] = enough
    for size in range(1, _MOST_COMBINED + 1):
        if size > 1:
            sets = (each for each in combinations(partial, size) if len({saving.subject for saving in each}) == size)
        yield from sorted((each for each in sets if _total(each) >= over), key=_effort)


def _total(savings: tuple[Saving, ...]) -> int:
    return sum(saving.amount for saving in savings)


def _effort(savings: tuple[Saving, ...]) -> tuple[int, int]:
    return sum(len(saving.changes) for saving in savings), _total(savings)
