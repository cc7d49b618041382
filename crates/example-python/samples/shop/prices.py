rate = 0.2


def gross(net):
    """The price with its tax."""
    return net * (1 + rate)
