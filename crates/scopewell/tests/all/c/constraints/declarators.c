int n;
typedef int row[2], action(void);
typedef void nothing;

char negative[2 - 3]; // error invalid-type
char fraction[1.5]; // error type-mismatch
char variable[n]; // error not-constant
char huge[1ul << 62][4]; // error invalid-type
action table[2]; // error invalid-type
void voids[2]; // error incomplete-type
int ragged[2][]; // error incomplete-type
row give_row(void); // error invalid-type
action give_action(void); // error invalid-type
restrict int number; // error invalid-type
action *restrict code; // error invalid-type
_Atomic row atomic_row; // error invalid-type
_Atomic(const int) atomic_constant; // error invalid-type
void two(void, int); // error type-mismatch
void qualified(const void); // error type-mismatch
int plain(nothing), empty[0], rows(int n, int m[n][n], int k[*]);

_Alignas(3) char odd; // error attribute
_Alignas(1) long loose; // error attribute
typedef int lanes __attribute__((vector_size(6))); // error attribute

struct members {
    int wide : 33; // error declaration
    int none : 0; // error declaration
    float real : 1; // error declaration
    int moving : n; // error not-constant
    action act; // error declaration
    int rest[]; // error declaration
    int twice;
    struct { int twice; }; // error redeclared
};
enum { MOVING = n }; // error not-constant
enum { HALF = 0.5 }; // error type-mismatch

void blocks(int size) {
    static int lasting[size]; // error not-constant
    int cells[size], (*grid)[size] = &cells;
    int given[size] = { 1 }; // error initializer
    static action hidden; // error declaration
}
