enum { ONE = 1 };

void choose(int n, unsigned char byte, long long wide) {
    switch (n) {
    case 1:
    case ONE: // error case-label
    case 3 ... 5:
    case 4: // error case-label
    case n: // error not-constant
    case 1.5: // error type-mismatch
    case 0x100000006:
    case 6: // error case-label
    default:
        switch (byte) { case 1: case 257: default: continue; } // error outside-loop
    default:; // error case-label
    }
    switch (wide) { case 6: case 0x100000006:; }
    case 9:; // error case-label
}

void jump(int n) {
    goto inside; // error jump
    {
        int row[n];
    inside:
        goto inside;
    }
    goto after;
    { int row[n]; }
after:
    switch (n) {
        typedef int line[n];
    case 1:; // error jump
    }
}

void select(int n, const char *text) {
    _Static_assert(_Generic(text, char *: 0, const char *: 1), "");
    _Static_assert(_Generic(n, default: 0, int: 0), "so it is"); // error static-assertion
    _Static_assert(n, ""); // error not-constant
    _Generic(n, long: 1); // error type-mismatch
    _Generic(n, long: 1, signed long: 2, default: 3); // error case-label
    __builtin_choose_expr(n, 1, 2); // error not-constant
    __builtin_va_arg(n, int); // error type-mismatch
    __builtin_add_overflow(n, n, n); // error type-mismatch
    __builtin_isnan(n); // error type-mismatch
}
