#include "list.h"

enum parity { EVEN, ODD = EVEN + 1 };
static enum parity odd(unsigned n);

static enum parity even(unsigned n) { return n ? odd(n - 1) : EVEN; }
static enum parity odd(unsigned n) { return n ? even(n - 1) : ODD; }

int main(void)
{
    double y = 0.5;
    node_t last = { .real = y };
again:
    for (int i = 0; i < LIMIT; i++) {
        struct foo { int x; } y = { .x = i };
        extern int calls;
        calls += y.x;
    }
    if (is_long(&last) && even(y))
        goto again;
    return ({ typeof(last) copy = last; copy.whole; });
}
