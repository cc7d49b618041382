#!/usr/bin/python3
"""Prints how gcc lays out every struct and union: PLACE, QUESTION, VALUE, CATEGORY (see README.md).

Usage: c_layouts.py FOLDER [-GCC_OPTION ...] [FILE.c ...]

FOLDER gets each file preprocessed, with a static assertion and its denial for each row that is no bit-field's, and a
compile_commands.json. With no file, the system's headers are taken. libclang only lists the types, and every number is
gcc's.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from c_bit_fields import bit_fields
from c_headers import system_units
from clang.cindex import Cursor, CursorKind, Index, Type, TypeKind

# The text is preprocessed for gcc, with types and an attribute form that clang 14 rejects.
CLANG_OPTIONS = ["-undef", "-w", "-ferror-limit=0", "-D__malloc__(...)=__malloc__"]
CLANG_OPTIONS += [f"-D_Float{suffix}=double" for suffix in ("16", "32", "64", "128", "32x", "64x")]
KEYWORDS = {CursorKind.STRUCT_DECL: "struct", CursorKind.UNION_DECL: "union"}
ELEMENT_HOLDERS = {TypeKind.POINTER, TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY}


@dataclass(frozen=True)
class Question:
    text: str
    category: str
    place: int
    """The offset in the unit at which its type can be named."""


def members_of(record: Type) -> Iterator[Cursor]:
    """Those that have names, with the members of its anonymous structs and unions."""
    for field in record.get_fields():
        if field.spelling:
            yield field
        elif not field.is_bitfield():
            yield from members_of(field.type.get_canonical())


class Survey:
    """Finds a name for each struct and union that a unit defines, and asks about it once."""

    def __init__(self) -> None:
        self.questions: list[Question] = []
        self.seen: set[int] = set()

    def ask_about_record(self, record: Type, name: str, place: int) -> None:
        definition = record.get_declaration().get_definition()
        if definition is None or definition.location.file is None or definition.location.offset in self.seen:
            return
        self.seen.add(definition.location.offset)
        self.questions += [Question(f"sizeof({name})", "size", place), Question(f"_Alignof({name})", "alignment", place)]
        for member in members_of(record):
            if not member.is_bitfield():
                self.questions.append(Question(f"__builtin_offsetof({name}, {member.spelling})", "offset", place))
                self.ask_about_untagged(member.type, f"(({name} *)0)->{member.spelling}", place)

    def ask_about_untagged(self, ty: Type, value: str, place: int) -> None:
        """Names an untagged type through a `value` that has it, holds it or points to it."""
        ty = ty.get_canonical()
        if ty.kind in ELEMENT_HOLDERS:
            element = ty.get_pointee() if ty.kind == TypeKind.POINTER else ty.element_type
            self.ask_about_untagged(element, f"{value}[0]", place)
        elif ty.kind == TypeKind.RECORD and not ty.get_declaration().spelling:
            self.ask_about_record(ty, f"__typeof__({value})", place)

    def visit_declaration(self, cursor: Cursor, place: int) -> None:
        if cursor.kind in KEYWORDS and cursor.is_definition():
            if cursor.spelling:
                self.ask_about_record(cursor.type, f"{KEYWORDS[cursor.kind]} {cursor.spelling}", place)
            for child in cursor.get_children():
                self.visit_declaration(child, place)
        elif cursor.kind == CursorKind.TYPEDEF_DECL:
            self.ask_about_untagged(cursor.underlying_typedef_type, f"(({cursor.spelling} *)0)[0]", place)
        elif cursor.kind == CursorKind.VAR_DECL:
            self.ask_about_untagged(cursor.type, cursor.spelling, place)
        elif cursor.kind == CursorKind.FUNCTION_DECL:
            self.visit_statements(cursor)

    def visit_statements(self, parent: Cursor) -> None:
        for child in parent.get_children():
            if child.kind == CursorKind.DECL_STMT and parent.kind == CursorKind.COMPOUND_STMT:
                for declaration in child.get_children():
                    self.visit_declaration(declaration, child.extent.end.offset)
            elif child.kind.is_statement():
                self.visit_statements(child)


def questions_about(text: bytes, options: list[str]) -> list[Question]:
    """In the order of their places."""
    unit = Index.create().parse("unit.c", CLANG_OPTIONS + [it for it in options if it.startswith("-m")], [("unit.c", text)])
    survey = Survey()
    for cursor in unit.cursor.get_children():
        survey.visit_declaration(cursor, len(text))
    return sorted(survey.questions, key=lambda it: it.place)


def with_insertions(text: bytes, insertions: list[tuple[Question, str]]) -> tuple[bytes, list[int]]:
    """The text with each insertion on lines of its own at its question's place, and the first line of each."""
    parts, lines = [], []
    done, line = 0, 1
    for question, insertion in insertions:
        before = text[done : question.place] + b"\n"
        parts += [before, insertion.encode()]
        lines.append(line + before.count(b"\n"))
        done, line = question.place, lines[-1] + insertion.count("\n")
    return b"".join([*parts, text[done:], b"\n"]), lines


def gcc(arguments: list[str], text: bytes) -> bytes:
    return subprocess.check_output(["gcc", "-w", *arguments, "-x", "c", "-", "-o", "-"], input=text)


def answers(text: bytes, questions: list[Question], options: list[str]) -> list[int]:
    """Reads them from the assembly of constants, so that nothing runs. gcc would write a 0 in another way."""
    constant = 'static const unsigned answer_{0} __asm__("answer_{0}") __attribute__((used)) = {1} + 1;'
    probe, _ = with_insertions(text, [(it, constant.format(number, it.text)) for number, it in enumerate(questions)])
    assembly = gcc([*options, "-S", "-fkeep-inline-functions"], probe).decode(errors="replace")
    found = dict(re.findall(r"^answer_(\d+):\s+\.(?:long|word)\s+(\d+)", assembly, re.MULTILINE))
    return [int(found[str(number)]) - 1 for number in range(len(questions))]


def write_unit(path: Path, source: str, options: list[str], known: set[tuple[str, int]]) -> None:
    """Prints the rows that are not `known` from an earlier unit, and writes the file that asserts them."""
    text = gcc([*options, "-E", "-P"], source.encode())
    questions = questions_about(text, options)
    facts = [(it, value) for it, value in zip(questions, answers(text, questions, options)) if (it.text, value) not in known]
    known.update((it.text, value) for it, value in facts)
    pair = '_Static_assert({0} == {1}, "");\n_Static_assert({0} != {1}, "");'
    asserted, lines = with_insertions(text, [(it, pair.format(it.text, value)) for it, value in facts])
    path.write_bytes(asserted)
    for (question, value), line in zip(facts, lines):
        print(f"./{path.name}:{line}\t{question.text}\t{value}\t{question.category}")


def print_bit_fields(path: Path, options: list[str], known: set[tuple[str, int]]) -> None:
    """A bit-field is `known` if an earlier unit has one at the same offset, declared in a line with the same text."""
    lines = path.read_text(errors="replace").split("\n")
    fields = [((f"{it.name} {lines[it.line - 1]}", it.bit_offset), it) for it in bit_fields(path, options)]
    for key, it in fields:
        if key not in known:
            print(f"./{path.name}:{it.line}:{it.column}\t{it.name}\t{it.bit_offset}\tbit-field")
    known.update(key for key, _ in fields)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1]).resolve()
    options = [arg for arg in sys.argv[2:] if arg.startswith("-")]
    sources = [f'#include "{arg}"\n' for arg in sys.argv[2:] if not arg.startswith("-")] or list(system_units(options))
    names = [f"unit{number}.c" for number in range(len(sources))]
    folder.mkdir(exist_ok=True)
    known: set[tuple[str, int]] = set()
    for name, source in zip(names, sources):
        write_unit(folder / name, source, options, known)
        print_bit_fields(folder / name, options, known)
    commands = [{"directory": str(folder), "file": name, "arguments": ["gcc", *options, "-c", name]} for name in names]
    (folder / "compile_commands.json").write_text(json.dumps(commands))


if __name__ == "__main__":
    main()
