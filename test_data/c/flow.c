_Noreturn void fail(const char *why);
int next(int *state);

int scan(int mode) {
    int state = 0;
    int width = 1; // dead store
    int sign = 1;
again:
    switch (next(&state)) {
    case '-':
        sign = -sign;
        goto again;
    case 'w':
        width = 8; // dead store
    case 'l':
        width = 4;
        break;
    case 'q':
        sign = 0; // dead store
        fail("too wide");
    default:
        width = mode && state > 1 ? 2 : 1;
    }
    state = 2;
    mode += width; // dead store
    return sign * width;
}
