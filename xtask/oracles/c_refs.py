#!/usr/bin/python3
"""Prints what clang resolves every name use to: USE, NAME, TARGET, CATEGORY (see README.md).

Usage: c_refs.py [-CLANG_OPTION ...] PATH...

Each PATH is a C file preprocessed with `gcc -E -P`, or a directory of such .i
files; each file is a translation unit of its own. Exits 1 if one does not
compile. Needs Debian's python3-clang.
"""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator

from clang.cindex import (
    Cursor,
    CursorKind,
    Diagnostic,
    Index,
    SourceLocation,
    TranslationUnit,
)

# Without -fno-builtin, clang declares library functions before the file does.
CLANG_OPTIONS = ["-x", "cpp-output", "-std=gnu17", "-fno-builtin", "-Werror=implicit-function-declaration"]

TAG_DECLARATIONS = {CursorKind.STRUCT_DECL, CursorKind.UNION_DECL, CursorKind.ENUM_DECL}
USE_CATEGORIES = {
    CursorKind.DECL_REF_EXPR: "ordinary",
    CursorKind.TYPE_REF: "typedef",  # or "tag", by what it refers to
    CursorKind.LABEL_REF: "label",
    CursorKind.MEMBER_REF_EXPR: "member",
    CursorKind.MEMBER_REF: "member",  # designators and offsetof
}
WORD = re.compile(rb"[\w$\x80-\xff]+")
LINE_MARKER = re.compile(rb"^[ \t]*#[ \t]*(line\b|\d)", re.MULTILINE)


def parse(path: str, options: list[str]) -> TranslationUnit:
    unit = Index.create().parse(path, CLANG_OPTIONS + options)
    errors = [d for d in unit.diagnostics if d.severity >= Diagnostic.Error]
    if errors:
        sys.exit("\n".join(map(str, errors)) + f"\nc_refs: {path} does not compile")
    return unit


def cursors_under(root: Cursor) -> Iterator[Cursor]:
    pending = list(root.get_children())
    while pending:
        cursor = pending.pop()
        yield cursor
        pending.extend(cursor.get_children())


def rows_of(path: str, options: list[str]) -> Iterator[str]:
    with open(path, "rb") as source:
        text = source.read()
    if LINE_MARKER.search(text):
        sys.exit(f"c_refs: {path} has line markers; preprocess with `gcc -E -P`")

    def site(location: SourceLocation) -> str:
        before = text[location.offset - location.column + 1 : location.offset]
        return f"{path}:{location.line}:{len(before.decode(errors='replace')) + 1}"

    def is_written(name: str, location: SourceLocation) -> bool:
        word = WORD.match(text, location.offset) if location.file else None
        return word is not None and word.group() == name.encode()

    declared: set[int] = set()
    uses: dict[int, tuple[SourceLocation, Cursor, str]] = {}
    for cursor in cursors_under(parse(path, options).cursor):
        kind = cursor.kind
        if kind in USE_CATEGORIES:
            entity = cursor.referenced.canonical
            # An access through an anonymous struct or union adds references that are not written.
            if is_written(entity.spelling, cursor.location):
                category = "tag" if entity.kind in TAG_DECLARATIONS else USE_CATEGORIES[kind]
                uses[cursor.location.offset] = (cursor.location, entity, category)
        elif (kind.is_declaration() or kind == CursorKind.LABEL_STMT) and is_written(cursor.spelling, cursor.location):
            declared.add(cursor.location.offset)

    for offset, (location, entity, category) in sorted(uses.items()):
        first = entity.location
        # A tag's first mention declares it, with or without a body.
        if category == "tag" and (offset in declared or first.offset == offset):
            continue
        # Clang places a built-in function's declaration at its first use.
        in_source = first.file and (first.offset in declared or category != "ordinary")
        target = site(first) if in_source else f"extern:{entity.spelling}"
        yield f"{site(location)}\t{entity.spelling}\t{target}\t{category}\n"


def files_under(path: str) -> list[str]:
    if os.path.isfile(path):
        return [path]
    files = [os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names if name.endswith(".i")]
    return sorted(files) or sys.exit(f"c_refs: {path}: no preprocessed C files")


def print_rows(usage: str | None, rows_in: Callable[[str, list[str]], Iterable[str]]) -> None:
    """Prints the rows of each file that the command line names, given the options that it has."""
    options = [arg for arg in sys.argv[1:] if arg.startswith("-")]
    paths = [arg for arg in sys.argv[1:] if not arg.startswith("-")]
    if not paths:
        sys.exit(usage)
    for path in paths:
        for file in files_under(path):
            sys.stdout.buffer.writelines(row.encode() for row in rows_in(file, options))


if __name__ == "__main__":
    print_rows(__doc__, rows_of)
