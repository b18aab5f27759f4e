"""The club that runs a table, and its logo."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property

from babord.model.text import NO_TEXT, Localized

_HOST = r"([\w-]+\.)+[^\W\d_]{2,}"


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
    profile: bytes = b""  # its ICC profile, where there is no Pillow to turn its colours into sRGB
    needs_dark_ground: bool = False  # its outline is too pale to be seen on paper
    # The next two come from the user's file, so they are the same with and without Pillow.
    aspect: float = 1  # its width over its height, once upright
    source: str = ""  # a digest of that file

    @cached_property
    def digest(self) -> str:
        """A digest of what is embedded."""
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

    @property
    def address(self) -> str:
        """The link as a phone needs it to open a site or write a mail. Any other text stays as it is."""
        link = self.link.strip()
        if re.fullmatch(rf"[^\s@/:]+@{_HOST}", link):
            return f"mailto:{link}"
        return f"https://{link}" if re.fullmatch(rf"{_HOST}(:\d+)?([/?#]\S*)?", link) else self.link
