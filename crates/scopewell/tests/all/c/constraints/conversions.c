struct cart { int items; } cart;
struct user { int id; } user;
enum color { RED } color;
enum shape { ROUND } shape;
void empty(struct cart *);
int compare(const void *, const void *);
typedef union { int *i; long *l; } either __attribute__((transparent_union));
void take(either);

void convert(int n, double d, int *p, const int *cp, void *any, char **words, unsigned *u) {
    empty(&user); // warning incompatible-pointer
    const char **fixed = words; // warning incompatible-pointer
    enum color *c = &shape; // warning incompatible-pointer
    int (*order)(int *, int *) = compare; // warning incompatible-pointer
    n ? p : &d; // warning incompatible-pointer
    p = &color; // warning incompatible-pointer
    p = n; // warning int-conversion
    n = p; // warning int-conversion
    n ? p : 1; // warning int-conversion
    p = cp; // warning discarded-qualifier
    any = cp; // warning discarded-qualifier
    empty(cart); // error type-mismatch
    cart = user; // error type-mismatch
    p = d; // error type-mismatch
    d = p; // error type-mismatch
    (double) p; // error type-mismatch
    (struct cart) n; // error type-mismatch
    (int[2]) p; // error type-mismatch
    n ? cart : user; // error type-mismatch
    p - &d; // error type-mismatch
    n = empty(0); // error type-mismatch
    take(d); // error type-mismatch
    _Bool some = p;
    p = 1 - 1, p = (void *) 0, p = any, p = u, cp = p, any = compare, u = &color;
    take(p), take(0), (either) p, (void) cart, n ? (void) 0 : empty(0);
}

int count(void) { return; } // warning return-mismatch
void none(void) { return 1; } // warning return-mismatch
void pass(void) { return none(); }
static untyped; // warning implicit-int
