"""Our one use of a private part of ReportLab: these fail first if a release changes it."""

import io

from reportlab.pdfgen.canvas import Canvas

from babord.drawing.fonts import Font, face
from babord.drawing.pdf import encode_text
from reading_back import texts


def test_encoded_text_reads_back_even_across_subsets_of_a_font():
    # More than the 256 characters that a subset holds.
    text = "".join(
        filter(
            str.isalpha,
            map(chr, [*range(0xC0, 0x130), *range(0x14A, 0x17F), *range(0x3B1, 0x3BC), *range(0x400, 0x460)]),
        )
    )
    face(Font.SANS)
    canvas = Canvas(file := io.BytesIO(), pagesize=(3000, 100), initialFontName=str(Font.SANS))
    runs = encode_text(canvas, text, Font.SANS)
    canvas.addLiteral("BT 10 50 Td " + " ".join(f"{name} 10 Tf <{codes}> Tj" for name, codes in runs) + " ET")
    canvas.save()
    assert len({name for name, _ in runs}) > 1
    assert texts(file.getvalue()) == [text]
