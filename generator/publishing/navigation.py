"""Ways round the site: the wiki's folders, and tags."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from generator.names import slug, unaccented
from generator.publishing.edition import Article, Dossier, Edition, Ref

_MOST_IN_A_MENU = 30
_NUMBERS = re.compile("[0-9]+")


@dataclass(slots=True)
class Folder:
    name: str
    id: str  # of its heading in wiki.html
    folders: dict[str, "Folder"] = field(default_factory=dict)
    articles: list[Article] = field(default_factory=list)
    places: dict[str, int] = field(default_factory=dict)  # in `articles`, by address


@dataclass(frozen=True, slots=True)
class Menu:
    """One folder on the way down to a page, cut to a length that does not grow with the wiki."""

    folder: Folder
    folders: list[Folder]
    articles: list[Article]
    left_out: int


@dataclass(slots=True)
class Tag:
    ref: Ref
    dossiers: list[Dossier] = field(default_factory=list)
    articles: list[Article] = field(default_factory=list)


def wiki_tree(articles: Iterable[Article]) -> Folder:
    top = Folder("Wiki", "_wiki")
    for article in sorted(articles, key=_reading_order):
        folder = top
        for name in article.folders:
            key = slug(name)
            if key not in folder.folders:
                folder.folders[key] = Folder(name, f"{folder.id}_{key}")
            folder = folder.folders[key]
        folder.places[article.ref.address] = len(folder.articles)
        folder.articles.append(article)
    return top


def _reading_order(article: Article) -> tuple[list[str], bool, int, str]:
    folders = [_natural(name) for name in article.folders]
    return folders, article.session is not None, article.session or 0, _natural(article.ref.title)


def _natural(name: str) -> str:
    """Sorts Room 2 before Room 10."""
    return _NUMBERS.sub(lambda number: number[0].zfill(9), unaccented(name))


def branch(top: Folder, article: Article) -> list[Menu]:
    """A menu for each folder from the top of the wiki to the article's own."""
    path = [top]
    for name in article.folders:
        path.append(path[-1].folders[slug(name)])
    menus = []
    for folder, below in zip(path, [*path[1:], None], strict=True):
        folders = list(islice(folder.folders.values(), _MOST_IN_A_MENU))
        if below and all(each is not below for each in folders):
            folders.append(below)
        centered = folder.places.get(article.ref.address, 0) - _MOST_IN_A_MENU // 2
        start = max(0, min(centered, len(folder.articles) - _MOST_IN_A_MENU))
        articles = folder.articles[start : start + _MOST_IN_A_MENU]
        left_out = len(folder.folders) - len(folders) + len(folder.articles) - len(articles)
        menus.append(Menu(folder, folders, articles, left_out))
    return menus


def tagged(edition: Edition) -> list[Tag]:
    tags: dict[str, Tag] = {}

    def tags_of(refs: Iterable[Ref]) -> Iterable[Tag]:
        return (tags.get(ref.address) or tags.setdefault(ref.address, Tag(ref)) for ref in refs)

    for dossier in edition.dossiers:
        for tag in tags_of(dossier.tags):
            tag.dossiers.append(dossier)
    for article in (*edition.articles, *filter(None, [edition.home])):
        for tag in tags_of(article.tags):
            tag.articles.append(article)
    return sorted(tags.values(), key=lambda tag: _natural(tag.ref.title))
