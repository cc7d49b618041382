typedef const int fixed;
struct point { int x; const int y; };
struct line { struct point ends[2]; };
struct wrapper { const struct { int inner; }; };

void store(const char *text, char *const end, const struct point *p, struct line l, struct wrapper w, int row[const 2]) {
    fixed n = 1;
    int cells[2];
    n = 2; // error not-assignable
    n++; // error not-assignable
    text[0] = 'x'; // error not-assignable
    *text += 1; // error not-assignable
    end = 0; // error not-assignable
    p->x = 1; // error not-assignable
    l.ends[0].y = 1; // error not-assignable
    l = l; // error not-assignable
    w.inner = 1; // error not-assignable
    row = 0; // error not-assignable
    cells = 0; // error not-assignable
    (long) n = 1; // error not-assignable
    (n ? *end : *end) = 1; // error not-assignable
    "text"[0] = 'T';
    text = end;
    *end = *text++;
    l.ends[1].x = row[0] = *(int *) &n = 3;
    (struct point){ 0 }.x = 1;
    _Generic(n, int: *end) = 0;
}

struct flags { unsigned on : 1; };
struct flags made(void);

void address(struct flags f, register int r) {
    register struct point held;
    register int row[2];
    &f.on; // error no-address
    &r; // error no-address
    &held.x; // error no-address
    &(r + 1); // error no-address
    sizeof f.on; // error no-address
    int *first = row; // error no-address
    made().on = 1; // error not-assignable
    &"text", &address, &(int){ 1 }, &*(void *) &f;
}

void what_is_stored_is_no_bit_field(struct { int bits : 3; } *flags) {
    __typeof__(flags->bits++) before = sizeof(flags->bits = 1);
    __auto_type same = flags->bits; // error type-mismatch
}
