"""Puts the headers of the C library and of Linux into units that compile."""

import re
import subprocess
from collections.abc import Iterator

PACKAGES = ["libc6-dev", "linux-libc-dev"]
# The headers in `bits`, `gnu` and `asm` are parts of the others.
FOLDERS = r"arpa|linux|net\w*|protocols|scsi|sys"
PUBLIC_HEADER = re.compile(rf"^/usr/include/(?:\w+-linux-\w+/)?((?:(?:{FOLDERS})/)?[^/\n]+\.h)$", re.MULTILINE)


def units_of(headers: list[str], options: list[str]) -> Iterator[str]:
    """Some headers conflict, so a list that does not compile is halved. One that fails alone is left out."""
    text = "#define _GNU_SOURCE\n" + "".join(f"#include <{it}>\n" for it in headers)
    command = ["gcc", *options, "-fsyntax-only", "-Wfatal-errors", "-x", "c", "-"]
    if subprocess.run(command, input=text.encode(), capture_output=True, check=False).returncode == 0:
        yield text
    elif len(headers) > 1:
        yield from units_of(headers[: len(headers) // 2], options)
        yield from units_of(headers[len(headers) // 2 :], options)


def system_units(options: list[str]) -> Iterator[str]:
    """The text of each unit."""
    for package in PACKAGES:
        files = subprocess.check_output(["dpkg", "--listfiles", package], text=True)
        yield from units_of(sorted(set(PUBLIC_HEADER.findall(files))), options)
