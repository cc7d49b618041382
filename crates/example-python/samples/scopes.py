"""Python's scoping, a rule or two to a definition."""

import os.path
from functools import reduce as fold

limit = 10


def counter(start, step=limit):
    count = start

    def advance(times: int = step):
        nonlocal count
        global calls
        calls = count
        count += times * step
        return count

    return advance


class Shape:
    sides = 0
    doubled = [limit * side for side in range(sides)]

    def __init__(self, name):
        self.__name = name

    def describe(self):
        return lambda: (self.__name, limit)


class Square(Shape):
    __corners = 4
    sides = __corners

    def describe(self):
        return super().describe(), Square.doubled


def search(items):
    if any((found := item) for item in items if item > limit):
        return found
    try:
        total = fold(max, items)
    except TypeError as error:
        total = str(error)
    match total:
        case [first, *others]:
            return first, others
    return os.path.join(total, calls)


def first[T: Shape](items: list[T], fallback=limit) -> T:
    return items[0] if items else fallback
