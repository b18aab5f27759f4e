"""A picture's colours, turned into the sRGB that our pages are drawn in. It needs Pillow."""

import contextlib
import io

from PIL import Image, ImageChops, ImageCms, ImageFilter

# How the usual inks look on coated paper: none, cyan, magenta, both; then the same with yellow.
_INKS = "ffffff 00aeef ec008c 2e3192 fff200 00a651 ed1c24 363639"


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The picture in RGBA, as its ICC profile says that it looks. A profile that cannot be used is ignored."""
    plain = image.convert("RGBA")
    with contextlib.suppress(OSError, ImageCms.PyCMSError):
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile)) if profile else None
        if source and "sRGB" not in ImageCms.getProfileDescription(source):
            mode = {"CMYK": "CMYK", "GRAY": "L"}.get(source.profile.xcolor_space, "RGB")
            colours = (image if image.mode == mode else plain).convert(mode)
            if shown := ImageCms.profileToProfile(colours, source, ImageCms.createProfile("sRGB"), outputMode="RGB"):
                shown.putalpha(plain.getchannel("A"))
                return shown
    return _as_usual_inks(image) if image.mode == "CMYK" else plain


def _as_usual_inks(image: Image.Image) -> Image.Image:
    """A CMYK picture that names no profile. Pillow's own conversion is far too bright."""
    *inks, black = image.split()
    mixed = Image.merge("RGB", inks).filter(ImageFilter.Color3DLUT(2, [value / 255 for value in bytes.fromhex(_INKS)]))
    return ImageChops.multiply(mixed, ImageChops.invert(black).convert("RGB")).convert("RGBA")
