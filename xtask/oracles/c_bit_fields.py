"""Finds where gcc puts each bit-field. C has no expression for that, so it is read from the debugging information."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

DEBUG_OPTIONS = ["-gdwarf-5", "-fno-eliminate-unused-debug-types", "-fkeep-inline-functions"]
# A value may follow a note in parentheses on how it is stored.
ATTRIBUTE = re.compile(r"DW_AT_(\w+)\s*:.* (\S+)$", re.MULTILINE)


class BitField(NamedTuple):
    name: str
    line: int
    column: int
    bit_offset: int
    """It counts from the start of the struct or union that declares it."""


def bit_fields(unit: Path, options: list[str]) -> Iterator[BitField]:
    """The unit's static assertions may be false."""
    with tempfile.TemporaryDirectory() as folder:
        compiled = f"{folder}/unit.o"
        command = ["gcc", "-w", *options, *DEBUG_OPTIONS, "-D_Static_assert(...)=", "-c", str(unit), "-o", compiled]
        subprocess.run(command, check=True)
        dump = subprocess.check_output(["readelf", "--debug-dump=info", compiled], text=True, errors="replace")
    for entry in dump.split("Abbrev Number"):
        found = dict(ATTRIBUTE.findall(entry))
        if "DW_TAG_member" in entry and "bit_size" in found:
            numbers = (int(found.get(it, "0"), 0) for it in ("decl_line", "decl_column", "data_bit_offset"))
            yield BitField(found["name"], *numbers)
