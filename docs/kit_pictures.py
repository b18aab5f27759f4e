"""The docs' pictures of printed parts: the library's maps, a playtest's chart, a fold-up, and a whole kit."""

import io
from collections.abc import Iterator

import pypdfium2
from PIL import Image, ImageFilter

from babord.bots.match import DEFAULT_GAMES, Match
from babord.drawing.page import BoundPage, Page
from babord.drawing.pdf import write_pdf
from babord.drawing.pdf_content import PageContents
from babord.drawing.shapes import Box
from babord.jobs.playtest import chart
from babord.model.scenario import Scenario
from babord.printing.contents import part_named
from babord.printing.parts.card import SIZE as CARD_SIZE
from babord.printing.parts.card import card
from babord.printing.parts.fold_up.steps import step_pictures
from babord.printing.parts.kit import Kit
from babord.printing.parts.roster import roster
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.small_map import small_map

TABLE = (1880, 960)
OVERSAMPLING = 2  # sheets are turned at this many times the final size, to keep their edges smooth


def picture(page: Page, pixels_per_mm: float) -> Image.Image:
    file = io.BytesIO()
    write_pdf(file, [BoundPage(page)], "", "en", PageContents())
    return pypdfium2.PdfDocument(file.getvalue())[0].render(scale=pixels_per_mm * 25.4 / 72).to_pil()


def library_maps(scenarios: dict[str, Scenario]) -> Iterator[tuple[str, Image.Image]]:
    for name, scenario in scenarios.items():
        block = small_map(scenario, 130, 100, PrintSettings("en"))
        yield f"{name}.png", picture(Page((130, block.height + 1), block.shapes), 4)


def battle_plan(scenario: Scenario) -> Image.Image:
    match = Match(scenario)
    match.play_until(DEFAULT_GAMES)
    return pypdfium2.PdfDocument(chart(match, "en"))[0].render(scale=1.5).to_pil()


def fold_up_steps(scenario: Scenario) -> Image.Image:
    settings, boxes = (
        PrintSettings("en"),
        [Box(x, 2, width, 42) for x, width in ((2, 44), (52, 36), (94, 58), (158, 42))],
    )
    return picture(Page((202, 46), step_pictures(roster(scenario, settings)[0], boxes, settings.ink)), 6)


def kit_on_a_table(scenario: Scenario) -> Image.Image:
    settings = PrintSettings("fr")
    kit, entries = Kit(scenario, settings), roster(scenario, settings)
    first = {part: part_named(part).pages(kit, False)[0] for part in ("map", "briefing", "rules", "counters")}
    cards = [Page(CARD_SIZE, card(entry, scenario, settings)) for entry in (entries[0], entries[-1])]
    table = Image.new("RGB", (TABLE[0] * OVERSAMPLING, TABLE[1] * OVERSAMPLING), "#22324a")
    for page, width, centre, degrees in (
        (first["map"], 900, (490, 480), 0),
        (first["counters"], 350, (1650, 300), -5),
        (first["briefing"], 350, (1410, 280), -1),
        (first["rules"], 350, (1150, 295), 3),
        (cards[1], 420, (1620, 755), -3),
        (cards[0], 420, (1180, 760), 2),
    ):
        sheet = picture(page, OVERSAMPLING * width / page.size[0]).convert("RGBA")
        sheet = sheet.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
        x, y = (OVERSAMPLING * middle - side // 2 for middle, side in zip(centre, sheet.size, strict=True))
        shadow = Image.new("L", table.size)
        shadow.paste(140, (x, y + 10), sheet)
        table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(16)))
        table.paste(sheet, (x, y), sheet)
    return table.reduce(OVERSAMPLING)
