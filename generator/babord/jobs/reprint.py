"""Finding the few sheets to print again: those that have changed, or those of one table or one ship."""

from collections.abc import Iterable

from babord.drawing.pdf_metadata import is_ours, recorded_digests
from babord.errors import UserError
from babord.model.scenario import Scenario
from babord.printing.contents import COMBINED
from babord.printing.print_job import PrintJob
from babord.printing.reprint import Reprint, sheets_of
from babord.progress import Progress, Work, result_of
from babord.wording.vocabulary import fold, nearest


def reprint(
    job: PrintJob, printed: Iterable[tuple[str, bytes]] = (), table: int | None = None, ship: str | None = None
) -> Work[Reprint]:
    """The job's sheets, or those of a table or a ship, less those in the `printed` PDFs: each a name and its bytes."""
    digests = [digest for name, pdf in printed for digest in _digests(name, pdf)]
    subject, number, only = job.subject, None, job.options.only
    tables = {} if isinstance(subject, Scenario) else {one.number: one.scenario for one in subject.tables}
    if table is not None and table not in tables:
        raise UserError("reprint.no-table" if tables else "reprint.not-an-event", "", table=table, count=len(tables))
    if ship is not None:
        scenarios = {0: subject} if isinstance(subject, Scenario) else tables
        table, number = _find_ship(ship, {table: tables[table]} if table else scenarios)
    yield from result_of(job.draw([file for file in job.files if file.printed]))
    wanted = [
        sheet
        for sheet in sheets_of(job)
        if table in (None, sheet.bundle.table)
        and (number is None or number in sheet.pages[0].page.units)
        and (not only or {COMBINED, sheet.bundle.stock, sheet.bundle.part} & set(only))
    ]
    yield Progress(result=Reprint(job, wanted, digests))


def _digests(name: str, pdf: bytes) -> list[str]:
    digests = recorded_digests(pdf)
    if digests is None:
        raise UserError("reprint.too-old" if is_ours(pdf) else "reprint.not-ours", file=name)
    return digests


def _find_ship(typed: str, scenarios: dict[int, Scenario]) -> tuple[int, int]:
    """The table that has that ship or battery, and its number there."""
    units = [(table, unit) for table, scenario in scenarios.items() for unit in scenario.units]
    found = [(table, unit) for table, unit in units if typed in (unit.id, unit.name)] or [
        (table, unit) for table, unit in units if fold(typed) and fold(typed) in (fold(unit.id), fold(unit.name))
    ]
    if not found:
        ids = list(dict.fromkeys(unit.id for _, unit in units))
        raise UserError("reprint.no-ship", "", ship=typed, ships=[meant] if (meant := nearest(typed, ids)) else ids[:8])
    if len(tables := sorted({table for table, _ in found})) > 1:
        raise UserError("reprint.several-tables", "", ship=typed, tables=tables)
    if len(found := [one for one in found if one[1].id == typed] or found) > 1:
        raise UserError("reprint.namesakes", "", ship=typed, ships=[unit.id for _, unit in found])
    return found[0][0], found[0][1].number
