"""An event's checklist: what to print, how to sort it, and what to bring."""

from collections.abc import Sequence
from typing import NamedTuple

from babord.drawing.flow import Block, break_columns, hanging, paragraph, stacked, table
from babord.drawing.fonts import Font
from babord.drawing.ink import Ink
from babord.drawing.page import Page
from babord.drawing.shapes import Box, pen, rectangle
from babord.drawing.typeset import Type, escape
from babord.model.event import Event, Table
from babord.printing.parts.prose_page import ProsePage
from babord.printing.parts.settings import PrintSettings
from babord.printing.parts.supplies import Supplies, supplies
from babord.wording.prose import passages

_TICK = 6.0  # the width of the column of boxes
_FIGURES = (19, 22, 11, 11, 13, 21)  # the widths of a table's columns of figures, on a page wide enough
_USUAL_WIDTH = 188

Row = list[str | Block]


class StockFile(NamedTuple):
    file: str
    stock: str
    parts: Sequence[str]
    sheets: int


class LargeMap(NamedTuple):
    file: str
    size: tuple[float, float]
    tables: list[int]


class TablePages(NamedTuple):
    table: Table
    language: str
    paper: range
    card_stock: range


class Giveaway(NamedTuple):
    title: str  # its key in print.*.yaml
    language: str
    copies: int
    file: str
    pages: range


class Checklist(NamedTuple):
    """What the checklist lists."""

    files: Sequence[StockFile]
    maps: Sequence[LargeMap]
    tables: Sequence[TablePages]
    giveaways: Sequence[Giveaway]
    double_sided: bool
    print_shop: bool  # the maps are printed whole, and have no sheets
    language_notes: Sequence[tuple[str, str, list[int]]]  # what prints in a language unasked, which, and where


def checklist_pages(event: Event, job: Checklist, settings: PrintSettings) -> list[Page]:
    sheet, ink, words = ProsePage(settings), settings.ink, settings.words
    width, style = sheet.body.width, Type(Font.SANS, 9.5 if sheet.body.width > 150 else 8, ink.line)
    needs = [supplies(one.table.scenario) for one in job.tables]
    text = passages(
        "checklist",
        settings.language,
        job=job,
        needs=needs,
        languages=[(what, language, table_numbers(tables, settings)) for what, language, tables in job.language_notes],
        own_mats=[one.table.number for one in job.tables if not one.table.needs_map],
        tables=lambda numbers: table_numbers(numbers, settings),
        runs=number_runs,
        say=settings.say,
    )

    def heading(name: str, number: int) -> Block:
        return sheet.heading(words(f"stand.{name}"), width, before=5, number=number)

    def prose(name: str) -> list[Block]:
        return [block for part in text[name] for block in paragraph(part, width, style, 2)]

    def ticked(name: str) -> list[Block]:
        items = (hanging(_tick(ink), _TICK, paragraph(part, width - _TICK, style, 1.8)) for part in text[name])
        return [block for item in items for block in item]

    figures = [one * min(1, width / _USUAL_WIDTH) ** 0.5 for one in _FIGURES]
    columns = (_TICK, 11, width - _TICK - 11 - sum(figures), *figures)
    by_table = table(_table_rows(job, needs, settings), columns, style, ink.rule, 3, 0.9)
    summary = paragraph(text["summary"][0], width, Type(Font.ITALIC, 11.5, ink.accent), anchor="middle")
    blocks = [
        sheet.masthead(settings.say("checklist"), event.name[settings.language], summary),
        heading("to-print", 1),
        *prose("printing"),
        Block(1, [], clings=True),
        *table(_file_rows(job, settings), (_TICK, width * 0.33, width * 0.67 - 22, 16), style, ink.rule, 3, 0.9),
        *prose("languages"),
        heading("to-sort", 2),
        *by_table,
        *ticked("giveaways"),
        heading("to-bring", 3),
        *ticked("bringing"),
    ]
    pages, height = [], sheet.body.height
    for column in break_columns(blocks, [height, height - by_table[0].height]):
        runs_on = any(column[0] is row for row in by_table[1:])
        pages.append(sheet.filled([stacked([*by_table[:runs_on], *column])], Block(0, [])))
    return pages


def _tick(ink: Ink) -> Block:
    return Block(4, [rectangle(Box(0.3, 0.3, 3.4, 3.4), pen(ink.line, 0.25), 0.5)])


def _file_rows(job: Checklist, settings: PrintSettings) -> list[Row]:
    """A heading, then each file with its stock and its number of sheets."""
    words, tick = settings.words, _tick(settings.ink)
    rows: list[Row] = [["", *(words(f"stand.{label}") for label in ("file", "stock", "sheets"))]]
    for file, stock, parts, sheets in job.files:
        titles = ", ".join(settings.say(part).lower() for part in parts)
        what = words("stand.holding", stock=words(f"stand.on-{stock}", paper=settings.paper_name), parts=titles)
        rows.append([tick, f"<b>{file}</b>", what, f"<b>{sheets}</b>"])
    for file, (wide, tall), tables in job.maps:
        phrase = "stand.large-map" if job.print_shop else "stand.optional-map"
        what = words(phrase, width=wide / 10, height=tall / 10, tables=table_numbers(tables, settings))
        bold = "<b>{}</b>" if job.print_shop else "{}"
        rows.append([tick, bold.format(escape(file)), what, bold.format(len(tables))])
    return rows


def _table_rows(job: Checklist, needs: Sequence[Supplies], settings: PrintSettings) -> list[Row]:
    """A heading, then each table with its pages, its dice and the room that it takes."""
    words, say = settings.words, settings.say
    labels = ("scenario", "paper-pages", "card-pages", "pm-dice", "pc-dice", "rolling-dice", "space")
    rows: list[Row] = [["", say("table"), *(words(f"stand.{label}") for label in labels)]]
    for (one, language, paper, card_stock), need in zip(job.tables, needs, strict=True):
        names = " · ".join(filter(None, (one.name[settings.language], one.scenario.title[language])))
        notes = [say(f"in-{language}")]
        notes += [words("stand.own-mat")] * (not one.needs_map) + [words("stand.a-pencil")] * need.pencil
        figures = (number_runs(paper), number_runs(card_stock), need.pm_dice, need.pc_dice, need.rolling_dice)
        title, space = f"<b>{escape(names)}</b> ({', '.join(notes)})", "{} × {}".format(*need.space)
        rows.append([_tick(settings.ink), f"<b>{one.number}</b>", title, *map(str, figures), space])
    return rows


def table_numbers(numbers: Sequence[int], settings: PrintSettings) -> str:
    """Those tables in words, such as `Tables 1–3, 7`."""
    return settings.say("tables", count=len(numbers), numbers=number_runs(numbers))


def number_runs(numbers: Sequence[int]) -> str:
    """Those numbers in short, as in `1–3, 7`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join("–".join(map(str, run)) for run in runs)
