"""Prints what CPython's symtable says of each name in each scope (see README.md).

Usage: python_symtable.py FOLDER

Each row has a file, the path of a scope, a name, its class, and the path of the scope that binds it.
A file that this Python refuses, or that is not in UTF-8, has no rows.
"""

import _symtable
import ast
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# What CPython adds for its own use, under names that no source has spelled there.
INTERNAL = {"__classdict__", "__type_params__", "__conditional_annotations__"}
CLASSES = {
    _symtable.LOCAL: "local",
    _symtable.CELL: "captured",
    _symtable.FREE: "free",
    _symtable.GLOBAL_IMPLICIT: "global",
    _symtable.GLOBAL_EXPLICIT: "global",
}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Generators(ast.NodeTransformer):
    """Since 3.12 a comprehension has no table of its own, but a generator, whose scoping is the same, has."""

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node, ast.ListComp | ast.SetComp):
            return ast.GeneratorExp(node.elt, node.generators)
        if isinstance(node, ast.DictComp):
            return ast.GeneratorExp(ast.Tuple([node.key, node.value], ast.Load()), node.generators)
        return node


def definition_lines(tree: ast.AST) -> list[int]:
    return sorted(it.lineno for it in ast.walk(tree) if isinstance(it, DEFINITIONS))


def top_table(text: str) -> tuple[Any, dict[int, int]]:
    """The table of a module, and the line in `text` for each line at which a table says it starts."""
    tree = ast.parse(text)
    lines = definition_lines(tree)
    if sys.version_info >= (3, 12):
        text = ast.unparse(Generators().visit(tree))
    moved = dict(zip(definition_lines(ast.parse(text)), lines, strict=True))
    return _symtable.symtable(text, "<file>", "exec"), moved


def part(table: Any, lines: dict[int, int]) -> str:
    if table.type not in (_symtable.TYPE_FUNCTION, _symtable.TYPE_CLASS):
        return "annotation"
    if ".0" in table.symbols:
        return "comprehension"
    return "lambda" if table.name == "lambda" else f"{table.name}:{lines[table.lineno]}"


def class_of(table: Any, name: str) -> str:
    return CLASSES[(table.symbols[name] >> _symtable.SCOPE_OFF) & _symtable.SCOPE_MASK]


def binder(name: str, around: list[tuple[Any, str]]) -> str:
    """The path of the scope that has the cell for a free name."""
    for table, path in around[::-1]:
        if table.type == _symtable.TYPE_CLASS:
            if name == "__class__":
                return path
        elif name in table.symbols and class_of(table, name) == "captured":
            return path
    raise LookupError(name)


def rows(table: Any, path: str, around: list[tuple[Any, str]], lines: dict[int, int]) -> Iterator[str]:
    for name in table.symbols:
        if name.startswith(".") or (name in INTERNAL and not table.symbols[name] & _symtable.DEF_PARAM):
            continue
        kind = class_of(table, name) if around else "global"
        home = "/" if kind == "global" else binder(name, around) if kind == "free" else path
        yield f"{path}\t{name}\t{kind}\t{home}"
    for child in table.children:
        inner = f"{path.rstrip('/')}/{part(child, lines)}"
        yield from rows(child, inner, [*around, (table, path)], lines)


def main() -> None:
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(20_000)
    for file in sorted(Path(sys.argv[1]).rglob("*.py")):
        try:
            table, lines = top_table(file.read_text(encoding="utf-8-sig"))
        except (SyntaxError, ValueError) as error:
            print(f"left out: {file}: {error}", file=sys.stderr)
            continue
        sys.stdout.writelines(f"{file}\t{row}\n" for row in rows(table, "/", [], lines))


if __name__ == "__main__":
    main()
