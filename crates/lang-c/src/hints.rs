//! What C adds to the error for a name that is not declared.

use scopewell_frontend::hir::{Code, Db, Finding, HirId, Local, Lookup, Severity, hir};

use crate::{unit::dialect, vocabulary::lookup};

const STANDARD_NAMES: [(&str, &str); 18] = [
    (
        "stdio.h",
        "FILE EOF BUFSIZ SEEK_SET SEEK_CUR SEEK_END stdin stdout stderr printf fprintf sprintf snprintf vprintf vfprintf \
        vsprintf vsnprintf scanf fscanf sscanf puts fputs putc fputc putchar getc fgetc getchar fgets ungetc fopen freopen \
        fclose fflush fread fwrite fseek ftell rewind feof ferror clearerr perror remove rename tmpfile setbuf setvbuf",
    ),
    (
        "stdlib.h",
        "EXIT_SUCCESS EXIT_FAILURE RAND_MAX malloc calloc realloc aligned_alloc free exit _Exit abort atexit getenv system \
        atoi atol atoll atof strtol strtoll strtoul strtoull strtod strtof rand srand qsort bsearch abs labs llabs div",
    ),
    (
        "string.h",
        "memcpy memmove memset memcmp memchr strlen strcpy strncpy strcat strncat strcmp strncmp strcoll strchr strrchr \
        strstr strspn strcspn strpbrk strtok strerror strdup strndup",
    ),
    (
        "math.h",
        "HUGE_VAL INFINITY NAN sqrt sqrtf cbrt pow powf exp exp2 log log2 log10 sin cos tan asin acos atan atan2 sinh cosh \
        tanh hypot fabs fabsf floor ceil round trunc fmod fmin fmax frexp ldexp modf isnan isinf isfinite",
    ),
    (
        "ctype.h",
        "isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit tolower toupper",
    ),
    ("stddef.h", "NULL size_t ptrdiff_t wchar_t max_align_t offsetof"),
    ("stdbool.h", "bool true false"),
    (
        "stdint.h",
        "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t uintptr_t intmax_t uintmax_t SIZE_MAX \
        INT32_MIN INT32_MAX INT64_MIN INT64_MAX UINT8_MAX UINT16_MAX UINT32_MAX UINT64_MAX",
    ),
    ("inttypes.h", "PRId32 PRId64 PRIu32 PRIu64 PRIx32 PRIx64 strtoimax strtoumax"),
    (
        "limits.h",
        "CHAR_BIT CHAR_MIN CHAR_MAX UCHAR_MAX SHRT_MAX INT_MIN INT_MAX UINT_MAX LONG_MIN LONG_MAX ULONG_MAX LLONG_MIN LLONG_MAX",
    ),
    ("float.h", "FLT_MIN FLT_MAX FLT_EPSILON DBL_MIN DBL_MAX DBL_EPSILON"),
    ("stdarg.h", "va_list va_start va_arg va_end va_copy"),
    ("assert.h", "assert static_assert"),
    ("errno.h", "errno EDOM ERANGE EILSEQ"),
    (
        "time.h",
        "time_t clock_t CLOCKS_PER_SEC time clock difftime mktime localtime gmtime strftime asctime ctime",
    ),
    ("signal.h", "sig_atomic_t signal raise SIGABRT SIGINT SIGSEGV SIGTERM SIG_DFL SIG_IGN"),
    ("setjmp.h", "jmp_buf setjmp longjmp"),
    ("locale.h", "setlocale localeconv LC_ALL"),
];

pub(crate) fn revise(db: &dyn Db, mut finding: Finding) -> Finding {
    let (Code::UNDECLARED, Some(Local { owner, id: HirId::Use(id) })) =
        (finding.code, finding.at.part())
    else {
        return finding;
    };
    let name = &hir(db, owner)[id];
    if name.lookup == Lookup::Function && dialect(db, owner.unit(db)).is_c89() {
        finding.severity = Severity::Warning;
    }
    let header = STANDARD_NAMES
        .iter()
        .find(|(_, names)| names.split(' ').any(|it| it == name.name.as_str()));
    match header.filter(|_| name.lookup != lookup::LABEL && name.lookup != lookup::TAG) {
        Some((header, _)) => {
            finding.with_help(format!("`{}` is declared by `#include <{header}>`", name.name))
        }
        None => finding,
    }
}
