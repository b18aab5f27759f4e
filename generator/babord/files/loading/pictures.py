"""PNG and JPEG files, made ready to print. No other format is ever given to a decoder."""

import hashlib
import io
import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import replace

from babord.drawing.ink import brightness
from babord.model.club import Picture

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_LONGEST_SIDE = 1000  # pixels: over 300 to the inch at the largest size that a logo is printed
_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}  # the JPEG markers that give the size
_LARGEST_PROFILE = 4_000_000  # bytes
_PALE = 215  # of 255: a lighter colour is lost on cream paper


class NotAPicture(Exception):
    """The bytes are not a whole PNG or JPEG."""


def pixel_size(data: bytes) -> tuple[int, int]:
    """The width and height that a picture's header states. Raises `NotAPicture`."""
    try:
        if data.startswith(_PNG) and data[12:16] == b"IHDR":
            return struct.unpack(">II", data[16:24])
        height, width = struct.unpack(">HH", _jpeg_frame(data)[1:5])
    except struct.error:
        raise NotAPicture from None
    return width, height


def decode_picture(data: bytes) -> Picture:
    """The picture, upright and no larger than print needs. Raises `NotAPicture`."""
    if 0 in (size := pixel_size(data)):
        raise NotAPicture
    try:
        picture = _with_pillow(data)
    except ImportError:  # as in the browser
        picture = _png_without_pillow(data) if data.startswith(_PNG) else _jpeg_as_it_is(data)
    long, short = (max(1, round(side * min(1, _LONGEST_SIDE / max(size)))) for side in sorted(size, reverse=True))
    is_wide = (picture.width > picture.height) != (picture.orientation > 4)
    aspect = long / short if is_wide else short / long
    return replace(picture, aspect=aspect, source=hashlib.sha256(data).hexdigest()[:16])


def _with_pillow(data: bytes) -> Picture:
    from PIL import Image, ImageOps

    from babord.files.loading.picture_colours import in_srgb

    try:
        opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        opened.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
        upright = ImageOps.exif_transpose(opened)
        if upright.mode.startswith("I"):
            upright = upright.point(lambda value: value / 256)  # 16 bits of grey would be clipped to white
        image = in_srgb(upright, opened.info.get("icc_profile"))
    except (OSError, ValueError, SyntaxError, struct.error, Image.DecompressionBombError):
        raise NotAPicture from None
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    image.info.clear()  # a photograph may say where it was taken
    file, is_opaque = io.BytesIO(), image.getchannel("A").getextrema() == (255, 255)
    if is_opaque and (data.startswith(_JPEG) or not image.getcolors(20_000)):
        image.convert("RGB").save(file, "JPEG", quality=88)
        return Picture(*image.size, file.getvalue())
    image.save(file, "PNG")
    return _from_rgba(*image.size, image.tobytes(), file.getvalue())


def _png_without_pillow(data: bytes) -> Picture:
    import png

    try:
        width, height, rows, info = png.Reader(bytes=data).asRGBA()
        step, top = -(-max(width, height) // _LONGEST_SIDE), 2 ** info["bitdepth"] - 1
        kept = [
            bytes(value * 255 // top for x in range(0, 4 * width, 4 * step) for value in row[x : x + 4])
            for y, row in enumerate(rows)
            if y % step == 0
        ]
        width, file = len(kept[0]) // 4, io.BytesIO()
        png.Writer(width, len(kept), greyscale=False, alpha=True).write(file, kept)
        chunk = next((body for kind, body in png.Reader(bytes=data).chunks() if kind == b"iCCP"), b"")
        profile = zlib.decompressobj().decompress(chunk.partition(b"\0\0")[2], _LARGEST_PROFILE)
    except (png.Error, zlib.error, IndexError):
        raise NotAPicture from None
    picture = _from_rgba(width, len(kept), b"".join(kept), file.getvalue())
    return replace(picture, profile=_if_suited(profile, 3))


def _from_rgba(width: int, height: int, pixels: bytes, file: bytes) -> Picture:
    rgb, alpha = bytearray(pixels), pixels[3::4]
    del rgb[3::4]
    picture = Picture(width, height, file, zlib.compress(rgb))
    if not alpha.strip(b"\xff"):
        return picture
    return replace(picture, alpha=zlib.compress(alpha), needs_dark_ground=_has_pale_outline(width, pixels))


def _has_pale_outline(width: int, pixels: bytes) -> bool:
    """Whether most of the pixels at which a row enters or leaves the drawing are pale."""
    pale: list[bool] = []
    for start in range(0, len(pixels), 4 * width):
        row = pixels[start : start + 4 * width]
        for run in re.finditer(rb"[\x80-\xff]+", row[3::4]):
            for x in (4 * run.start(), 4 * run.end() - 4):
                pale.append(brightness(*row[x : x + 3]) > _PALE)
    return sum(pale) > len(pale) / 2


def _if_suited(profile: bytes, components: int) -> bytes:
    """An ICC profile, if it is whole and is for colours of that many components."""
    is_whole = int.from_bytes(profile[:4], "big") == len(profile)
    return profile if is_whole and profile[16:20] == {1: b"GRAY", 3: b"RGB ", 4: b"CMYK"}.get(components) else b""


def _jpeg_as_it_is(data: bytes) -> Picture:
    if b"\xff\xd9" not in data[data.rfind(b"\xff\xda") :]:
        raise NotAPicture  # cut short
    exif = next((body for marker, body in _jpeg_segments(data) if marker == 0xE1 and body[:4] == b"Exif"), b"")
    plain = data.replace(b"\xff\xe1" + (len(exif) + 2).to_bytes(2, "big") + exif, b"", 1) if exif else data
    components, turn = _jpeg_frame(data)[5], _orientation(exif[6:])
    profile = b"".join(body[14:] for _, body in _jpeg_segments(data) if body.startswith(b"ICC_PROFILE"))
    profile = _if_suited(profile, components)
    return Picture(*pixel_size(data), plain, components=components, orientation=turn, profile=profile)


def _jpeg_segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each marker and its contents, as far as the pixels."""
    at = 2
    while data.startswith(_JPEG) and at + 4 <= len(data) and data[at] == 0xFF and data[at + 1] != 0xDA:
        if data[at + 1] == 0xFF:
            at += 1
            continue
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4], "big")
        yield data[at + 1], data[at + 4 : end]
        at = end


def _jpeg_frame(data: bytes) -> bytes:
    frame = next((body for marker, body in _jpeg_segments(data) if marker in _FRAMES), b"")
    if len(frame) < 6:
        raise NotAPicture
    return frame


def _orientation(tiff: bytes) -> int:
    order = "<" if tiff[:2] == b"II" else ">"
    try:
        (first,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, first)
        entries = (struct.unpack_from(f"{order}HHIH", tiff, first + 2 + 12 * index) for index in range(count))
        return next((int(value) for tag, _, _, value in entries if tag == 0x112 and 1 <= value <= 8), 1)
    except struct.error:
        return 1
