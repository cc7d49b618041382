int count;
extern const int count; // error redeclared
int twice(int);
long twice(int); // error redeclared
int old();
int old(char); // error redeclared
int sized[2];
extern int sized[3]; // error redeclared
int shown;
static int shown; // error redeclared
static int hidden;
int hidden; // error redeclared
_Thread_local int own;
extern int own; // error redeclared
typedef int whole;
typedef long whole; // error redeclared
int one(int); int one() { return 1; } // error redeclared
int real(double); int real(x) int x; { return x; } // error redeclared

typedef int same, same;
static int quiet(void), quiet_count;
int quiet(void) { return 0; }
extern int quiet_count;
int narrow(char), arrays(int[3], const int), arrays(int *, int), loose(), loose(int, double);
int narrow(c) char c; { return c; }
extern int three[3];
int three[] = { 1 };
_Static_assert(sizeof three == 12, "");

int unlisted();
int before(void) { return unlisted(1, 2); }
int unlisted(int);
int after(void) { return unlisted(1, 2); } // error arity

void first(void) {
    extern long shared;
    int local;
    extern int local; // error redeclared
}
void second(void) {
    extern char shared; // error redeclared
    extern long twice; // error redeclared
}
