"""What the box holds, and which sheets of a fresh build it lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from babord.cache import fingerprint
from babord.drawing.pdf_content import Digests
from babord.printing.contents import EXTRAS, MAP, Stock
from babord.printing.options import PrintOptions
from babord.printing.page_records import Position, Sheet
from babord.printing.reprint.printed import PrintedFile, PrintedPage


def ids_with_history(pages: Iterable[PrintedPage]) -> list[str]:
    """The ids of those pages, and of all that they replaced."""
    return sorted({one for page in pages for one in (page.id, *page.replaces)})


class Box:
    """The `pages` of those files that no reprint among them replaced. The files may come in any order.

    Only two reprints that knew nothing of each other go by it: the one that is given later is taken to be newer.
    """

    def __init__(self, files: Sequence[PrintedFile]) -> None:
        self.files = files
        given, times = list[PrintedPage](), Counter[str]()
        for page in (page for file in files for page in file.pages):
            times[page.id] += 1
            # A table that is lost twice may give the same PDF twice, and the second is a new sheet.
            given.append(page._replace(after=f"{page.after} {times[page.id]}") if page.replaces_any else page)
        self.positions_given = {page.position for page in given}
        replaced = {one for page in given for one in page.replaces}
        self.at: dict[Position, list[PrintedPage]] = defaultdict(list)
        for page in sorted((page for page in given if page.id not in replaced), key=lambda page: bool(page.after)):
            here = self.at[page.position]
            if page.replaces_any:  # whatever replaces it in turn will then name those that it replaced
                here[:] = [page._replace(replaces=(*page.replaces, *ids_with_history(here)))]
            else:
                here.append(page)
        self.pages = [page for pages in self.at.values() for page in pages]
        self.digest = fingerprint(sorted(page.id for page in given))[:10]
        self.round = max((page.round for page in given), default=0)
        self._latest = [page for page in given if page.round == self.round]

    def is_surely_printed(self, page: PrintedPage) -> bool:
        """False for a large map that only came with a zip, when no print shop was to make it."""
        in_zip = (file.in_zip for file in self.files if file.name == page.file)
        return page.position.part != MAP or page.options.print_shop or not any(in_zip)

    @property
    def last_printed(self) -> tuple[str, PrintOptions] | None:
        """The last reprint of all that had changed, or else the build, and its options. None if they are not known."""
        if not self._latest:
            return None
        # A part that was built apart, with `--only`, has that part alone among its options.
        extras = {extra for page in self._latest for extra in page.options.extras}
        counts = Counter((page.file, page.options) for page in self._latest)
        file, options = counts.most_common(1)[0][0]
        return file, replace(options, extras=tuple(extra for extra in EXTRAS if extra in extras))

    def find(self, sheets: Sequence[Sheet], digests: Sequence[Sequence[Digests]]) -> dict[int, list[PrintedPage]]:
        """The sheets that the box holds, by index, each with its printed pages unless the first release made it.

        A printed page accounts for one copy, and a leaf is there only if both its sides are.
        """
        found: dict[int, list[PrintedPage]] = {}
        free: dict[str, list[PrintedPage]] = defaultdict(list)
        for page in self.pages:
            free[page.digest].append(page)
        for may_have_moved in (False, True):
            for index, sheet in ((index, sheet) for index, sheet in enumerate(sheets) if index not in found):
                pages: list[PrintedPage] = []
                for position, digest in zip(sheet.positions, digests[index], strict=True):
                    # A page cannot serve if the other side of its leaf is no longer wanted.
                    usable = (page for page in free[digest.recorded] if page.sides <= len(sheet.positions))
                    pages += islice((page for page in usable if may_have_moved or page.position == position), 1)
                if len(set(pages)) == len(sheet.positions):
                    found[index] = pages
                    for page in pages:
                        free[page.digest].remove(page)
        listed = Counter(digest for file in self.files for digest in file.listed)
        for index, sheet in enumerate(sheets):
            needed = Counter(one.listed for one in digests[index])
            # A page with a record is newer than any without, so it took that one's place.
            is_open = index not in found and self.positions_given.isdisjoint(sheet.positions)
            if is_open and all(listed[one] >= needed[one] for one in needed):
                found[index] = []
                listed.subtract(needed if sheet.bundle.stock != Stock.LARGE else ())  # one page serves all its tables
        return found
