"""A seeded cast, written out as a Dossier campaign and as the same pages for MkDocs and Hugo."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, product
from pathlib import Path
from typing import Any

import yaml

_PARTY = 6
_SOUNDS = [consonant + vowel for consonant, vowel in product("dlmnrst", ("a", "e", "or", "in"))]
_VOCABULARY = ["".join(parts) for length in (1, 2, 3) for parts in product(_SOUNDS, repeat=length)]
# As in any language, a word's frequency falls with its rank. This matters to a search index.
_FREQUENCIES = list(accumulate(1 / rank for rank in range(1, len(_VOCABULARY) + 1)))
_TRAITS = ("Pilot", "Smuggler", "Cook", "Fiddler", "Poacher", "Scribe", "Duelist", "Herbalist", "Diver", "Tinker")

_MKDOCS = "site_name: Benchmark\ntheme: {name: null, custom_dir: theme}\nplugins: []\nuse_directory_urls: false\n"
_HUGO = 'title = "Benchmark"\nuglyURLs = true\ndisableKinds = ["taxonomy", "term", "RSS", "sitemap"]\n'


@dataclass(frozen=True)
class Person:
    name: str
    sheet: dict[str, Any]
    paragraphs: tuple[str, ...]  # each has a {} where its link goes
    friends: tuple[str, ...]

    @property
    def stem(self) -> str:
        return _stem(self.name)

    def backstory(self, link: Callable[[str], str]) -> str:
        linked = zip(self.paragraphs, self.friends, strict=True)
        return "\n\n".join(paragraph.format(link(friend)) for paragraph, friend in linked) + "\n"

    @property
    def last_words(self) -> str:
        """What a page must hold to show that it was made in full."""
        return " ".join(self.paragraphs[-1].split()[-4:])


def cast(size: int, seed: int = 1) -> list[Person]:
    chance = random.Random(seed)
    surnames = chance.sample(sorted(set(_VOCABULARY)), size)
    names = [f"{_words(chance, 1).title()} {surname.title()}" for surname in surnames]
    people = []
    for number, name in enumerate(names):
        # Everyone knows one of the party, whose lists of backlinks therefore grow with the cast.
        friends = (chance.choice(names[:_PARTY]), *chance.sample(names, 2))
        people.append(Person(name, _sheet(chance, number), tuple(_paragraph(chance) for _ in friends), friends))
    return people


def _stem(name: str) -> str:
    return name.lower().replace(" ", "-")


def _words(chance: random.Random, number: int) -> str:
    return " ".join(chance.choices(_VOCABULARY, cum_weights=_FREQUENCIES, k=number))


def _paragraph(chance: random.Random) -> str:
    """A hundred words, with a link and some emphasis, so that no tool can skip its Markdown parser."""
    sentences = [f"{_words(chance, 6).capitalize()}, {_words(chance, 7)}." for _ in range(6)]
    sentences.insert(1, f"{_words(chance, 5).capitalize()} {{}} {_words(chance, 5)}.")
    sentences.insert(3, f"{_words(chance, 4).capitalize()} *{_words(chance, 2)}* {_words(chance, 5)}.")
    return " ".join(sentences)


def _sheet(chance: random.Random, number: int) -> dict[str, Any]:
    """A legal sheet, of each game in turn."""

    def traits(*scores: int) -> dict[str, Any]:
        names = chance.sample(_TRAITS, len(scores))
        return {
            name: {"score": score, "description": f"{_words(chance, 13).capitalize()}."}
            for name, score in zip(names, scores, strict=True)
        }

    role = "pc" if number < _PARTY else "npc"
    if number % 2:
        return {"game": "five-by-five", "role": role, "traits": traits(6, 5, 4, 3, 2), "trouble": _words(chance, 4)}
    return {
        "game": "make-three",
        "role": role,
        "traits": traits(2, 1, 1),
        "features": {"size": -1, "perception": 2, "agility": 1},
        "attributes": dict(zip(("effort", "focus", "power"), chance.sample((9, 12, 9), 3), strict=True)),
    }


def _save(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def write_dossier(folder: Path, people: Sequence[Person]) -> None:
    _save(folder, {"campaign.yaml": "title: Benchmark\nid: benchmark\n"})
    for person in people:
        fields = yaml.dump({"name": person.name, **person.sheet}, Dumper=yaml.CSafeDumper, sort_keys=False, width=200)
        story = "".join(f"  {line}".rstrip() + "\n" for line in person.backstory("[[{}]]".format).splitlines())
        _save(folder, {f"characters/{person.stem}.yaml": f"{fields}backstory: |\n{story}"})


def _markdown(person: Person, link: Callable[[str], str]) -> Iterator[str]:
    yield f"---\ntitle: {person.name}\n---\n"
    for section, entries in person.sheet.items():
        if isinstance(entries, str):
            yield f"{section.title()}: {entries}\n"
            continue
        yield f"## {section.title()}\n"
        for name, entry in entries.items():
            yield (
                f"- {name} {entry}" if isinstance(entry, int) else f"- {name} {entry['score']}: {entry['description']}"
            )
        yield ""
    yield f"## Backstory\n\n{person.backstory(link)}"


def _pages(folder: str, people: Sequence[Person], suffix: str) -> dict[str, str]:
    def link(name: str) -> str:
        return f"[{name}]({_stem(name)}{suffix})"

    return {f"{folder}/characters/{person.stem}.md": "\n".join(_markdown(person, link)) for person in people}


def _frame(title: str, content: str) -> str:
    return f'<!doctype html><meta charset="utf-8"><title>{title}</title><h1>{title}</h1>{content}\n'


def write_mkdocs(folder: Path, people: Sequence[Person]) -> None:
    theme = _frame("{{ page.title }}", "{{ page.content }}")
    _save(folder, {"mkdocs.yml": _MKDOCS, "theme/main.html": theme, **_pages("docs", people, ".md")})


def write_hugo(folder: Path, people: Sequence[Person]) -> None:
    links = '{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}'
    layouts = {
        "layouts/_default/single.html": _frame("{{ .Title }}", "{{ .Content }}"),
        "layouts/_default/list.html": _frame("{{ .Title }}", links),
    }
    _save(folder, {"config.toml": _HUGO, **layouts, **_pages("content", people, ".html")})
