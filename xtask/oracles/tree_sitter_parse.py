"""Parses every Java file under a folder with tree-sitter, and does nothing else.

Usage: python tree_sitter_parse.py DIR
"""

import sys
from pathlib import Path

import tree_sitter_java
from tree_sitter import Language, Parser


def main() -> None:
    parser = Parser(Language(tree_sitter_java.language()))
    files = sorted(Path(sys.argv[1]).rglob("*.java"))
    faulty = sum(parser.parse(file.read_bytes()).root_node.has_error for file in files)
    print(f"{len(files)} files, {faulty} with syntax errors")


if __name__ == "__main__":
    main()
