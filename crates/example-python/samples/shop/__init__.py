from .prices import *
from . import basket

currency = "EUR"
