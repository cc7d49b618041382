constexpr int width = 4, height = width * 2;
constexpr double half = 0.5;
constexpr unsigned char byte = 256; // error initializer
int moving;
constexpr int copied = moving; // error not-constant
char grid[width][height];
static_assert(sizeof grid == 32);

enum small : unsigned char { LOW, HIGH = 255 };
enum tiny : signed char { TOO_HIGH = 128 }; // error declaration
static_assert(sizeof(HIGH) == 1 && sizeof(enum small) == 1);

unsigned _BitInt(7) seven;
_BitInt(1) too_narrow; // error invalid-type
static_assert(sizeof(_BitInt(65)) == 16 && sizeof(seven + seven) == 1 && (typeof(seven)) 130 == 2);
static_assert(_Generic(3wb, _BitInt(3): true, default: false));

int none();
void use(const int fixed, int *p) {
    none(1); // error arity
    auto copy = fixed;
    typeof_unqual(fixed) loose = copy++;
    typeof(fixed) same = loose++;
    same++; // error not-assignable
    width++; // error not-assignable
    p = nullptr;
    bool some = nullptr;
    copy = nullptr; // error type-mismatch
    p < nullptr; // error type-mismatch
    int empty = {}, row[copy] = {};
}

struct again { int n; } first;
struct again { int n; } second;
void copy(void) { first = second; }

const char bytes[] = {
#embed "bytes.bin"
};
static_assert(sizeof bytes == 40);
#if u8'a' - 'b' < 0
#error a character with such a prefix has no sign
#endif
