"""Writes a cursor theme of one clear pixel into the folder that is given.

cage draws an arrow whenever there is a pointer, and a Raspberry Pi's HDMI port counts as one.
"""

import struct
import sys
from pathlib import Path

IMAGE, SIZE = 0xFFFD0002, 24
HEADER = struct.pack("<4s3I", b"Xcur", 16, 0x10000, 1)
CONTENTS = struct.pack("<3I", IMAGE, SIZE, 28)
# After the image's own header: width, height, the hot spot, a delay, and the pixel.
PICTURE = struct.pack("<10I", 36, IMAGE, SIZE, 1, 1, 1, 0, 0, 0, 0)

folder = Path(sys.argv[1], "default", "cursors")
folder.mkdir(parents=True, exist_ok=True)
for name in ("default", "left_ptr"):
    (folder / name).write_bytes(HEADER + CONTENTS + PICTURE)
