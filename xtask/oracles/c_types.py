#!/usr/bin/python3
"""Prints the type that clang gives every expression: RANGE, KIND, TYPE and any CONVERSION (see README.md).

Usage: c_types.py [-CLANG_OPTION ...] PATH...

The paths are as for c_refs.py.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from c_refs import parse, print_rows
from clang.cindex import Cursor, CursorKind, SourceLocation, Type, TypeKind

CONVERSION_NOT_SHOWN = "*"
ARRAYS = {TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY, TypeKind.VARIABLEARRAY}
FUNCTIONS = {TypeKind.FUNCTIONPROTO, TypeKind.FUNCTIONNOPROTO}
INFIX_OPERATORS = {CursorKind.BINARY_OPERATOR, CursorKind.COMPOUND_ASSIGNMENT_OPERATOR, CursorKind.CONDITIONAL_OPERATOR}
KEYWORDS = {CursorKind.STRUCT_DECL: "struct", CursorKind.UNION_DECL: "union", CursorKind.ENUM_DECL: "enum"}
QUALIFIERS = ["const", "volatile", "restrict"]
# One byte of a string, as clang spells that.
BYTE = re.compile(r"\\[0-7]{3}|\\?.")


def qualifiers_of(ty: Type) -> list[str]:
    has = [ty.is_const_qualified(), ty.is_volatile_qualified(), ty.is_restrict_qualified()]
    return [word for word, is_there in zip(QUALIFIERS, has) if is_there]


def spell(ty: Type, qualifiers: list[str], declarator: str = "") -> str:
    """A canonical type as C writes it. Clang's own spelling would call an untagged type by its typedef name."""
    if ty.kind == TypeKind.POINTER:
        gap = " " if qualifiers and declarator[:1] in ("*", "(") else ""
        pointee = ty.get_pointee()
        return spell_pointer(pointee, qualifiers_of(pointee), " ".join(qualifiers) + gap + declarator)
    if ty.kind in ARRAYS:
        length = {TypeKind.INCOMPLETEARRAY: "", TypeKind.VARIABLEARRAY: "*"}.get(ty.kind, ty.get_array_size())
        # A canonical array has the qualifiers of its elements.
        return spell(ty.element_type, qualifiers, f"{declarator}[{length}]")
    if ty.kind in FUNCTIONS:
        result = ty.get_result()
        return spell(result, qualifiers_of(result), f"{declarator}({spell_parameters(ty)})")
    if ty.kind in (TypeKind.RECORD, TypeKind.ENUM):
        declaration = ty.get_declaration()
        words = [KEYWORDS[declaration.kind], declaration.spelling or "(unnamed)"]
    else:
        words = [word for word in ty.spelling.replace("_Bool", "bool").split() if word not in QUALIFIERS]
    return " ".join(qualifiers + words) + (" " if declarator[:1] in ("*", "(") else "") + declarator


def spell_pointer(pointee: Type, qualifiers: list[str], declarator: str = "") -> str:
    needs_parentheses = pointee.kind in ARRAYS | FUNCTIONS
    return spell(pointee, qualifiers, f"(*{declarator})" if needs_parentheses else f"*{declarator}")


def spell_parameters(function: Type) -> str:
    if function.kind == TypeKind.FUNCTIONNOPROTO:
        return ""
    parameters = [spell(it, []) for it in function.argument_types()]
    return ", ".join(parameters + ["..."] * function.is_function_variadic()) or "void"


def spell_value(ty: Type) -> str:
    """The type of a value, which has no qualifiers and is no array or function.

    Where a parameter is written as an array or a function, libclang gives that type, and not the pointer.
    """
    if ty.kind in ARRAYS:
        return spell_pointer(ty.element_type, qualifiers_of(ty))
    return spell_pointer(ty, []) if ty.kind in FUNCTIONS else spell(ty, [])


@dataclass(frozen=True)
class Context:
    """What lies around an expression, and is no expression by itself."""

    parentheses: Cursor | None = None
    conversion: str | None = None
    is_else_branch: bool = False


class Unit:
    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, "rb") as source:
            self.text = source.read()

    def position(self, location: SourceLocation) -> str:
        before = self.text[location.offset - location.column + 1 : location.offset]
        return f"{location.line}:{len(before.decode(errors='replace')) + 1}"

    def starts_with(self, cursor: Cursor, *prefixes: bytes) -> bool:
        return self.text.startswith(prefixes, cursor.extent.start.offset)

    def may_be_array_or_function(self, cursor: Cursor) -> bool:
        if cursor.kind == CursorKind.DECL_REF_EXPR:
            return bool(cursor.referenced.kind != CursorKind.PARM_DECL)
        if cursor.kind == CursorKind.UNARY_OPERATOR:
            return self.starts_with(cursor, b"*")
        return cursor.kind not in INFIX_OPERATORS

    def row(self, cursor: Cursor, context: Context) -> str:
        ty = cursor.type.get_canonical()
        if ty.spelling == "<builtin fn type>":
            ty = cursor.referenced.type.get_canonical()
        if ty.kind in ARRAYS | FUNCTIONS and not self.may_be_array_or_function(cursor):
            own = unqualified = spell_value(ty)
        else:
            own, unqualified = spell(ty, qualifiers_of(ty)), spell(ty, [])
        if cursor.kind == CursorKind.STRING_LITERAL and context.conversion is None and cursor.spelling.startswith('"'):
            # Clang gives a string that initializes an array the type of that array.
            own = unqualified = f"char[{len(BYTE.findall(cursor.spelling[1:-1])) + 1}]"
        conversion = "" if context.conversion in (None, unqualified) else f"\t{context.conversion}"
        extent = (cursor if context.parentheses is None else context.parentheses).extent
        place = f"{self.path}:{self.position(extent.start)}-{self.position(extent.end)}"
        return f"{place}\t{cursor.kind.name.lower()}\t{own}{conversion}\n"

    def look_through(self, cursor: Cursor, children: list[Cursor], context: Context) -> Context | None:
        """The context of its one child, if it is parentheses, `__extension__` or an implicit cast."""
        if cursor.kind == CursorKind.PAREN_EXPR:
            return Context(cursor if context.parentheses is None else context.parentheses, context.conversion)
        if cursor.kind == CursorKind.UNARY_OPERATOR and self.starts_with(cursor, b"__extension__"):
            return context
        if cursor.kind == CursorKind.UNEXPOSED_EXPR and len(children) == 1 and children[0].extent == cursor.extent:
            if cursor.type.kind in ARRAYS and children[0].kind == CursorKind.STRING_LITERAL:
                # This is `__func__`, whose child is its value.
                return context
            return replace(context, conversion=context.conversion or spell_value(cursor.type.get_canonical()))
        return None

    def is_expression(self, cursor: Cursor) -> bool:
        """Clang also has expressions for a list in braces, and for a value with its designators."""
        is_designation = cursor.kind == CursorKind.UNEXPOSED_EXPR and self.starts_with(cursor, b".", b"[")
        return cursor.kind.is_expression() and cursor.kind != CursorKind.INIT_LIST_EXPR and not is_designation

    def rows(self, root: Cursor) -> Iterator[str]:
        pending = [(root, Context())]
        while pending:
            cursor, context = pending.pop()
            children = list(cursor.get_children())
            inner = self.look_through(cursor, children, context)
            contexts = [inner or Context()] * len(children)
            is_continuation = context.is_else_branch and cursor.kind == CursorKind.CONDITIONAL_OPERATOR
            if cursor.kind == CursorKind.CONDITIONAL_OPERATOR:
                conversion = context.conversion if is_continuation else None
                contexts[1:] = [Context(None, conversion), Context(None, conversion, is_else_branch=True)]
            elif cursor.kind == CursorKind.COMPOUND_ASSIGNMENT_OPERATOR:
                contexts[0] = Context(None, CONVERSION_NOT_SHOWN)
            if inner is None and not is_continuation and self.is_expression(cursor):
                yield self.row(cursor, context)
            pending.extend(reversed(list(zip(children, contexts))))


def rows_of(file: str, options: list[str]) -> Iterable[str]:
    # libclang visits a struct again with each declarator that follows its definition.
    return dict.fromkeys(Unit(file).rows(parse(file, options).cursor))


if __name__ == "__main__":
    print_rows(__doc__, rows_of)
