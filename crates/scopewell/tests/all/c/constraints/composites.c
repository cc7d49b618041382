/* What the declarations of one name say together. */
int (*rows(void))[];
int (*rows(void))[2];
_Static_assert(sizeof *rows() == 2 * sizeof(int), "");

int (*columns())[3];
int (*columns(int))[];
_Static_assert(sizeof *columns(0) == 3 * sizeof(int), "");

int loose();
extern int open[];

void a_closed_block_says_nothing(void) {
    { int loose(int); extern int open[2]; loose(1); (void) sizeof open; }
    loose(1, 2);
    (void) sizeof open; // error incomplete-type
}

void an_open_block_does(void) {
    int loose(int);
    { loose(1, 2); } // error arity
}

void a_known_length_wins(int n, int (*some)[n], int (*three)[3]) {
    _Static_assert(sizeof *(n ? some : three) == 3 * sizeof(int), "");
}

void nested_functions_need_no_prototype(void) {
    void inner() {}
    inner();
}

void nor_have_they_linkage(void) {
    auto int nested(void);
    int nested(void) { return 1; }
}
long nested;

int old(int, int); int old(a, b) int a; char *b; { return a; } // error redeclared

extern int wide;
int wide __attribute__((aligned(32)));
int narrow __attribute__((aligned(1)));
_Static_assert(__alignof__(wide) == 32 && __alignof__(narrow) == 1, "");

union __attribute__((transparent_union)) either { int *a; long *b; };
int take(union either);
int take(int *one);

int nothing(__typeof__(void));
int takes_nothing(void) { return nothing(); }
