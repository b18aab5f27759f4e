"""PNG and JPEG files, made ready to print. No other format is ever given to a decoder."""

import io
import struct
import zlib
from collections.abc import Iterator

from babord.model.club import Picture

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_LONGEST_SIDE = 1000  # pixels: over 300 to the inch at the largest size that a logo is printed
_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}  # the JPEG markers that give the size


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
    if 0 in pixel_size(data):
        raise NotAPicture
    try:
        return _with_pillow(data)
    except ImportError:  # as in the browser
        return _png_without_pillow(data) if data.startswith(_PNG) else _jpeg_as_it_is(data)


def _with_pillow(data: bytes) -> Picture:
    from PIL import Image, ImageOps

    try:
        opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        opened.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
        upright = ImageOps.exif_transpose(opened)
        if upright.mode.startswith("I"):
            upright = upright.point(lambda value: value / 256)  # 16 bits of grey would be clipped to white
        image = upright.convert("RGBA")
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
    except (png.Error, zlib.error, IndexError):
        raise NotAPicture from None
    return _from_rgba(width, len(kept), b"".join(kept), file.getvalue())


def _from_rgba(width: int, height: int, pixels: bytes, file: bytes) -> Picture:
    rgb, alpha = bytearray(pixels), pixels[3::4]
    del rgb[3::4]
    return Picture(width, height, file, zlib.compress(rgb), zlib.compress(alpha) if alpha.strip(b"\xff") else b"")


def _jpeg_as_it_is(data: bytes) -> Picture:
    if b"\xff\xd9" not in data[data.rfind(b"\xff\xda") :]:
        raise NotAPicture  # cut short
    exif = next((body for marker, body in _jpeg_segments(data) if marker == 0xE1 and body[:4] == b"Exif"), b"")
    plain = data.replace(b"\xff\xe1" + (len(exif) + 2).to_bytes(2, "big") + exif, b"", 1) if exif else data
    return Picture(*pixel_size(data), plain, components=_jpeg_frame(data)[5], orientation=_orientation(exif[6:]))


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
