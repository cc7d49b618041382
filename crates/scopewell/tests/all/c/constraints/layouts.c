#define SIZED(type, size, alignment) _Static_assert(sizeof(type) == size && _Alignof(type) == alignment, "")
#define AT(type, member, offset) _Static_assert(__builtin_offsetof(type, member) == offset, "")
#define IS(value, type) _Static_assert(__builtin_types_compatible_p(__typeof__(value), type), "")

struct mixed { char c; long double d; struct { short s; int rows[2][3]; }; char rest[]; };
SIZED(struct mixed, 64, 16);
AT(struct mixed, rows[1][2], 56);
struct bits { char c; int a : 25; int : 0; char d; long long : 3; };
SIZED(struct bits, 12, 4);
struct __attribute__((packed)) tight { char c; int a : 25; long l __attribute__((aligned(2))); };
SIZED(struct tight, 14, 2);
#pragma pack(push, 2)
struct held { char c; _Alignas(16) long l; int a : 30, b : 30; };
#pragma pack(pop)
SIZED(struct held, 18, 2);
struct __attribute__((ms_struct)) units { char a : 1; int b : 1; int c : 31; short d : 1; };
SIZED(struct units, 12, 4);
union either { char c[5]; int a : 3; };
SIZED(union either, 8, 4);
struct pair { char a, b; };
SIZED(_Atomic struct pair, 2, 2);
typedef long loose __attribute__((aligned(2)));
struct loosely { char c; loose l; };
SIZED(struct loosely, 10, 2);
SIZED(long double _Complex, 32, 16);
SIZED(__builtin_va_list, 24, 8);
typedef float four __attribute__((vector_size(16)));
SIZED(four, 16, 16);
typedef unsigned tiny __attribute__((mode(QI)));
IS(tiny, unsigned char);

enum plain { A };
enum negative { B = -1 };
enum large { C = 1l << 40 };
enum __attribute__((packed)) small { D = 200 };
IS(enum plain, unsigned);
IS(enum negative, int);
IS(enum small, unsigned char);
IS(A, int);
IS(C, unsigned long);

struct { unsigned narrow : 3, full : 32; } fields;
const int row[2];
four lanes;
IS(+fields.narrow, int);
IS(+fields.full, unsigned);
IS(1u + 1l, long);
IS(1.0f * 2.0i, double _Complex);
IS(&row, const int (*)[2]);
IS(1 ? row : (void *) 0, const int *);
IS(1 ? row : (void *) 1, const void *);
IS(lanes[0] * 2, float);
IS((lanes < lanes)[0], int);
IS(L"wide", int[5]);
IS(u"\U0001F600", unsigned short[3]);
IS("\xff" "é", char[4]);
_Static_assert((unsigned __int128) -1 / 3 >> 126 == 1, "");
_Static_assert((long long) 9007199254740993.0L % 2 == 1 && (int) 16777217.0f % 2 == 0, "");
_Static_assert(__builtin_popcountll(-1) == 64 && __builtin_bswap16(1) == 256, "");
