struct point { int x, y; } origin;
struct packet { int size; char bytes[]; };
int n, cells[4], next(void);
const int fixed = 3;
_Thread_local int own;

int copied = n; // error not-constant
int called = next(); // error not-constant
int *threaded = &own; // error not-constant
short narrow = (short) (long) &n; // error not-constant
int broken = 1 / 0; // error not-constant
struct point moved = { 1, cells[0] }; // error not-constant
int beyond[2] = { [2] = 1 }; // error initializer
int backwards[4] = { [3 ... 1] = 1 }; // error initializer
int moving[4] = { [n] = 1 }; // error not-constant
struct point indexed = { [0] = 1 }; // error initializer
int named[2] = { .x = 1 }; // error no-member
int bare[2] = 1; // error initializer
int words[] = "text"; // error initializer
struct packet packets[1] = { { 1, { 2 } } }; // error initializer
char bytes[] = { 1, (long) &n }; // error not-constant
typeof(next) function = 0; // error initializer

int folded = fixed + (1 || n) + (0 ? n : 2) + "text"[1];
int *places[] = { &n, cells + 1, &cells[3] - 2, &origin.y, (int[]){ 1 }, (int *) 8 };
long whole = (long) &n + 1, apart = &cells[3] - cells, offset = (long) &((struct point *) 0)->y;
int surplus[1] = { 1, n };
double third = 1.0 / 3, endless = __builtin_inf();
struct packet packet = { 2, { 1, 2 } };
char name[] = { "four" }, full[2] = "ab";
_Static_assert(sizeof name == 5 && sizeof places == 48, "");
_Static_assert(sizeof(int[][2]){ 1, 2, 3, [4][1] = 4, 5 } == 48, "");

void local(int size) {
    static int *mine = &size; // error not-constant
    struct packet sent = { 1, { 2 } }; // error initializer
    struct point both[] = { origin, size, size }, single = origin;
    _Static_assert(sizeof both == 16, "");
    static void *labels[] = { &&done };
done:;
}

struct with_arguments { __builtin_va_list all; int count; } no_arguments = {0};
int __seg_gs *per_processor;

void distances_within_a_local(int n, int *pointer) {
    struct { int a, b[2]; } pair;
    static int apart = (char *) &pair.b[1] - (char *) &pair;
    static int expected = __builtin_expect(1, n);
    static int unsure = &pair.b[n] - pair.b; // error not-constant
    static int elsewhere = pointer - pair.b; // error not-constant
}
