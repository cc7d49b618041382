import shop.prices
from shop import currency, gross as with_tax
from .prices import rate


def total(items):
    return sum(with_tax(item) for item in items), currency, shop.prices.gross(rate)
