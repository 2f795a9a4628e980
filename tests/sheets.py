"""Character files made from figures."""

import json
from copy import deepcopy

FEATURES = ["size", "agility", "endurance", "nerve", "perception", "intelligence", "psychic sensitivity"]


def make_three(traits=(2, 1, 1), features=(3,), effort=9, focus=9, power=9, color=(), **more):
    """With no arguments, 12 of 12 points."""
    attributes = {"effort": effort, "focus": focus, "power": power}
    return {
        "name": "Mara",
        "game": "make-three",
        "traits": {f"Trait {n}": {"score": score} for n, score in enumerate(traits)},
        "features": {name: {"score": score} for name, score in zip(FEATURES, features, strict=False)},
        "attributes": {name: each if isinstance(each, dict) else {"score": each} for name, each in attributes.items()},
        "color_traits": {f"Hobby {n}": {"score": score} for n, score in enumerate(color)},
        **more,
    }


def five_by_five(traits=(6, 5, 4, 3, 2), **more):
    scores = {f"Trait {n}": {"score": score} for n, score in enumerate(traits)}
    return {"name": "Osric", "game": "five-by-five", "traits": scores, "trouble": "Debts", **more}


def as_file(sheet):
    return json.dumps(sheet, indent=2)


def audit(campaign, sheet, settings=""):
    """The character's row of the JSON report, and the problems."""
    report = campaign.write({"characters/it.yaml": as_file(sheet), "campaign.yaml": settings}).check()
    return report["characters"][0], report["problems"]


def rules(problems):
    return [problem["rule"] for problem in problems]


def repaired(sheet, repair):
    sheet = deepcopy(sheet)
    for change in repair["changes"]:
        *above, last = change["path"]
        holder = sheet
        for step in above:
            holder = holder[step]
        assert last in holder
        if change["value"] is None:
            del holder[last]
        else:
            holder[last] = change["value"]
    return sheet
