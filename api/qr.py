"""QR codes, for the TV and the terminal."""

import io

import qrcode
from qrcode.image.svg import SvgPathFillImage


def qr_svg(url: str) -> bytes:
    image: bytes = qrcode.make(url, image_factory=SvgPathFillImage, border=3).to_string()
    return image


def qr_text(url: str) -> str:
    code = qrcode.QRCode(border=2)
    code.add_data(url)
    text = io.StringIO()
    code.print_ascii(text, invert=True)
    return text.getvalue()
