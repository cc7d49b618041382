struct later;
struct later *early;
extern struct later outside;
struct later tentative;
struct later give(void);
extern int open_row[];

void too_early(void) {
    early->n; // error no-member
    early + 1; // error incomplete-type
    early[0]; // error incomplete-type
    sizeof *early; // error incomplete-type
    give(); // error incomplete-type
    struct later own; // error incomplete-type
    sizeof open_row; // error incomplete-type
    &outside, &*early, early == early, open_row[3];
}

struct later returned(void) {} // error incomplete-type
struct later rows[2]; // error incomplete-type
struct holder { struct later inside; }; // error incomplete-type
struct later { int n; };
int open_row[4];
struct itself { char room[sizeof(struct itself)]; }; // error incomplete-type
struct nowhere lost; // error undeclared
union later *other; // error type-mismatch

void in_time(void) {
    _Static_assert(sizeof open_row == 4 * sizeof *early, "");
    struct later;
    struct later *inner = 0;
    sizeof *inner; // error incomplete-type
    struct later { char c; };
    _Static_assert(sizeof *inner == 1, "");
    int unsized[]; // error incomplete-type
    void nothing; // error type-mismatch
}
