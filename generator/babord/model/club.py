"""The club that runs a table, and its logo."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from babord.model.text import NO_TEXT, Localized


@dataclass(frozen=True, repr=False)
class Picture:
    """A picture ready to embed: a JPEG as it is, or else deflated pixels."""

    width: int
    height: int
    file: bytes  # as a JPEG or a PNG
    rgb: bytes = b""  # deflated; empty for a JPEG
    alpha: bytes = b""  # deflated; empty if it is opaque
    components: int = 3  # 1 for grey, 4 for CMYK
    orientation: int = 1  # as in EXIF: how it must be turned or mirrored to be upright

    @property
    def aspect(self) -> float:
        """Its width over its height, once upright."""
        return self.height / self.width if self.orientation > 4 else self.width / self.height

    @cached_property
    def digest(self) -> str:
        # A PNG counts by its pixels, since Pillow and the browser's Python write different files for them.
        content = b"%d " % self.width + self.rgb + self.alpha if self.rgb else self.file
        return hashlib.sha256(content).hexdigest()[:16]

    def __repr__(self) -> str:
        return f"Picture({self.digest})"


@dataclass(frozen=True, slots=True)
class Club:
    """The club that runs a table. Any field may be empty."""

    name: Localized = NO_TEXT
    contact: Localized = NO_TEXT
    link: str = ""
    logo: Picture | None = None
