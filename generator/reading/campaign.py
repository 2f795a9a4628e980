"""Reads every file of a campaign."""

from collections.abc import Callable
from pathlib import Path

from generator.model import Asset, Campaign
from generator.problems import Problem
from generator.reading.characters import read_character
from generator.reading.discover import Listing
from generator.reading.pages import read_page
from generator.reading.settings import read_settings
from generator.reading.text import File, decode
from generator.resources import TEMPLATES
from generator.workers import Workers

_TEMPLATE_SUFFIXES = (".html", ".css", ".js", ".svg", ".txt", ".jinja")


def from_disk(file: Asset) -> File:
    return File.read(file.path, file.name, file.secret)


def read_campaign(
    root: Path, listing: Listing, workers: Workers, load: Callable[[Asset], File] = from_disk
) -> Campaign:
    settings, problems = read_settings(root, load(listing.settings) if listing.settings else None)
    game = settings.data.get("game")
    characters = workers.map(read_character, [(load(file), game) for file in listing.characters], "Reading characters")
    pages = workers.map(read_page, [load(file) for file in listing.pages], "Reading pages")

    def text(file: Asset) -> str:
        source = decode(load(file))
        if isinstance(source, Problem):
            problems.append(source)
            return ""
        return source.text

    theme = text(listing.theme) if listing.theme else None
    overrides = [file for file in listing.templates if file.name.lower().endswith(_TEMPLATE_SUFFIXES)]
    if overrides and TEMPLATES.resolve() == (root / "templates").resolve():
        overrides = []  # the example campaign shares its folder with the built-in templates
    templates = {file.name.partition("/")[2]: text(file) for file in overrides}
    faults = (*listing.problems, *problems)
    return Campaign(root, settings, tuple(characters), tuple(pages), tuple(listing.assets), theme, templates, faults)
