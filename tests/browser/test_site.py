"""Every page but the roller, as a reader meets it."""

import re
from urllib.parse import quote, unquote, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.helpers import MAKE_THREE
from tests.showcase import HOSTILE, KINDS_OF_PAGE, SENTENCE

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
LINKS = "[...document.querySelectorAll('a[href]')].map(a => new URL(a.getAttribute('href'), location).href)"
OPEN_EVERYTHING = "for (const each of document.querySelectorAll('details')) each.open = true"
VIOLATIONS = """async () => (await axe.run({preload: false, resultTypes: ["violations"]}))
    .violations.map(each => [each.id, each.nodes[0].html, each.nodes[0].failureSummary])"""
AUTHORS = ("windoffthehilltop.com", "dreamsdragons.com")


@pytest.mark.parametrize(("edition", "hosted"), [("gm", False), ("player", True)])
def test_no_link_is_dead_and_nothing_comes_from_another_host(page, host, editions, edition, hosted):
    folder = editions[edition]
    root = host(folder).url if hosted else folder.as_uri() + "/"
    requests, links, ids = [], set(), {}
    page.on("request", lambda request: requests.append(request.url))
    for file in sorted(folder.rglob("*.html")):
        address = file.relative_to(folder).as_posix()
        if not re.search(r"extra-\d\d?\.", address) or "extra-0" in address:
            page.goto(root + quote(address))
            links.update(page.evaluate(LINKS))
            ids[address] = page.evaluate("[...document.querySelectorAll('[id]')].map(each => each.id)")
            assert len(ids[address]) == len(set(ids[address])), address

    assert [url for url in requests if not url.startswith((root, "data:"))] == []
    assert {urlsplit(link).hostname for link in links if not link.startswith(root)} == set(AUTHORS)
    for link in (urlsplit(link.removeprefix(root)) for link in links if link.startswith(root)):
        assert (folder / unquote(link.path)).is_file(), link
        assert not link.fragment or unquote(link.fragment) in ids[unquote(link.path)], link


@pytest.mark.parametrize("address", KINDS_OF_PAGE)
def test_a_page_is_accessible_and_fits_a_phone(page, editions, address):
    page.add_init_script(Axe().axe_script)
    for edition, first, second in (("player", "light", "dark"), ("gm", "dark", "light")):
        page.set_viewport_size(PHONE)
        page.emulate_media(color_scheme=first)
        page.goto(f"{editions[edition].as_uri()}/{address}")
        if "?q=" in address:
            expect(page.get_by_role("status")).to_contain_text("found")
        page.evaluate(OPEN_EVERYTHING)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], edition
        assert page.evaluate(VIOLATIONS) == [], (edition, first)
        page.set_viewport_size(DESKTOP)
        page.emulate_media(color_scheme=second)
        assert page.evaluate(VIOLATIONS) == [], (edition, second)


def test_the_first_screen_of_a_phone_has_the_name_and_every_trait(page, campaign):
    described = "{score: +1, sign: Muddy boots, description: " + "A long tale. " * 40 + "}"
    traits = "".join(f"  {name}: {described}\n" for name in ("Fiddler", "Poacher", "Cook", "Liar"))
    sheet = MAKE_THREE.replace("  Fiddler: +1\n  Poacher: +1\n", traits).replace("effort: 15", "effort: 9")
    site = campaign.write({"characters/rene.yaml": sheet + "title: Farrier to the gentry\n"}).build()
    page.set_viewport_size(PHONE)
    page.goto((site / "characters/rene.html").as_uri())

    expect(page.get_by_role("heading", name="René Oakes")).to_be_in_viewport(ratio=1)
    for trait in ("Farrier", "Fiddler", "Poacher", "Cook", "Liar"):
        expect(page.get_by_role("link", name=trait)).to_be_in_viewport(ratio=1)
    tale = page.get_by_text("A long tale.").first
    expect(tale).to_be_hidden()
    page.locator("summary", has_text="About Fiddler").click()
    expect(tale).to_be_visible()


def test_a_wide_screen_has_the_sheet_beside_the_story_with_descriptions_open(page, editions):
    page.goto((editions["player"] / "characters/eowyn.html").as_uri())
    sheet, story = page.locator(".sheet").bounding_box(), page.locator(".story").bounding_box()
    assert sheet["y"] == story["y"]
    assert sheet["x"] + sheet["width"] < story["x"]
    assert "Endtrait0" in page.locator(".sheet").inner_text()


def test_pages_read_without_javascript(browser, editions):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((editions["player"] / "index.html").as_uri())
        page.get_by_role("link", name="Cast", exact=True).click()
        expect(page.get_by_label("Role")).to_be_hidden()
        page.get_by_role("link", name="Éowyn Marsh").click()
        expect(page.get_by_role("link", name=SENTENCE)).to_be_visible()
        expect(page.get_by_role("row", name="Focus 12")).to_be_hidden()
        page.get_by_text("By the book").click()
        expect(page.get_by_role("row", name="Focus 12")).to_have_text(re.compile("4$"))
        page.locator(".diagram").get_by_role("link", name="Osric Vane").locator("circle").click(force=True)
        expect(page.get_by_role("heading", level=1)).to_have_text("Osric Vane")
        page.get_by_role("link", name="Search").click()
        assert "needs JavaScript" in page.locator("main").inner_text()


@pytest.mark.parametrize(
    "address", ["characters/灯-1.html", "characters/tam.html", "cast.html", "tags.html", "search.html?q=onerror"]
)
def test_a_hostile_name_stays_text(page, editions, address):
    page.goto(f"{editions['player'].as_uri()}/{address}")
    expect(page.locator("main")).to_contain_text(HOSTILE)
    assert page.locator("[onerror]").count() == 0


def test_a_theme_outweighs_the_built_in_styles(page, campaign):
    theme = ":root { --paper: rgb(1, 2, 3) } .sheet { border-top-width: 9px }"
    site = campaign.write({"characters/rene.yaml": MAKE_THREE, "theme.css": theme}).build()
    page.goto((site / "characters/rene.html").as_uri())
    expect(page.locator("body")).to_have_css("background-color", "rgb(1, 2, 3)")
    expect(page.locator(".sheet")).to_have_css("border-top-width", "9px")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
