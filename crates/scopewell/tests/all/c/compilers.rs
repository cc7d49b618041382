//! What depends on the compiler that is asked. Each test runs with those that the machine has.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use scopewell_testing::or_skip;

use super::{check, check_valid, faults, file, load};

const STANDARD_HEADERS: &str = "assert complex ctype errno fenv float inttypes iso646 limits locale \
    math setjmp signal stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio stdlib \
    stdnoreturn string tgmath threads time uchar wchar wctype";

const POSIX_HEADERS: &str = "arpa/inet dirent dlfcn fcntl glob netdb poll pthread regex sched strings \
    sys/mman sys/socket sys/stat sys/time sys/types sys/wait termios unistd";

/// What `compiler` makes of `text`, without white space.
fn preprocessed(compiler: &str, text: &str) -> Option<String> {
    let mut command = Command::new(compiler);
    command.args(["-x", "c", "-E", "-P", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().ok()?;
    child.stdin.take()?.write_all(text.as_bytes()).ok()?;
    let output = child.wait_with_output().ok().filter(|it| it.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.split_whitespace().collect())
}

fn compilers() -> impl Iterator<Item = &'static str> {
    ["gcc", "clang"].into_iter().filter(|it| or_skip(it, preprocessed(it, "")).is_some())
}

#[test]
fn every_standard_header_is_read_with_each_compiler() {
    let include = |it| format!("#if __has_include(<{it}.h>)\n#include <{it}.h>\n#endif\n");
    let headers: String =
        STANDARD_HEADERS.split(' ').chain(POSIX_HEADERS.split(' ')).map(include).collect();
    let code = "double sum(int n, ...) {
        va_list list; va_start(list, n); float f = va_arg(list, double); va_end(list);
        atomic_int count = 0; atomic_fetch_add(&count, 1);
        assert(n < INT_MAX && isdigit(n) && !isnan(f) && errno == 0 && FLT_EVAL_METHOD >= 0);
        printf(\"%\" PRId64 \" %zu\", INT64_C(1), offsetof(struct tm, tm_year));
        return sqrt(f) + pow(n, 2) + creal(exp(I)) + localtime(NULL)->tm_year + alignof(max_align_t);
    }";
    for compiler in compilers() {
        check_valid(&format!("{headers}{code}"), &[("cc", compiler)]);
        for standard in ["c11", "gnu2x"] {
            let text = format!("#define _GNU_SOURCE\n{headers}{code}");
            check_valid(&text, &[("cc", compiler), ("std", standard)]);
        }
    }
}

#[test]
fn the_operators_are_those_of_the_compiler_and_answer_as_they_do() {
    let questions = [
        (
            "__has_feature",
            "c_alignas __c_atomic__ nullability modules blocks address_sanitizer none",
        ),
        ("__has_extension", "c_static_assert gnu_asm blocks none"),
        ("__has_warning", "\"-Wshadow\" \"-Wunsafe-buffer-usage\" \"-Wno-such-warning\""),
        ("__is_identifier", "name int _Nonnull _Float16 wchar_t __builtin_va_arg"),
        ("__building_module", "Darwin"),
        ("__has_attribute", "unused __packed__ overloadable access availability noipa none"),
        ("__has_c_attribute", "nodiscard unused none"),
        ("__has_cpp_attribute", "deprecated none"),
        ("__has_declspec_attribute", "dllexport none"),
        (
            "__has_builtin",
            "__builtin_expect __builtin_assume __builtin_add_overflow_p __is_target_os none",
        ),
        ("__has_constexpr_builtin", "__builtin_clz __builtin_trap"),
        ("__is_target_arch", "x86_64 arm64 riscv64"),
        ("__is_target_vendor", "apple"),
        ("__is_target_os", "linux macos windows"),
        ("__is_target_environment", "gnu simulator"),
        ("__is_target_variant_os", "ios"),
        ("__has_embed", "\"none.bin\""),
    ];
    let mut text = String::new();
    for (number, (operator, operands)) in questions.into_iter().enumerate() {
        text += &format!("#ifdef {operator}\nhas_{number}:\n");
        for operand in operands.split(' ') {
            text += &format!("#if {operator}({operand})\nyes,\n#else\nno,\n#endif\n");
        }
        text += "#endif\n";
    }
    for compiler in compilers() {
        let db = load(&text, &[("cc", compiler)]);
        let own = file(&db, "test.c").expanded().map(|it| it.split_whitespace().collect());
        assert_eq!(own, preprocessed(compiler, &text), "with {compiler}");
    }
}

#[test]
fn an_operator_is_a_number_outside_a_condition_too() {
    check_valid("int known = __has_builtin(__builtin_expect) + __has_attribute(unused);", &[]);
    assert_eq!(faults(&load("int n = __has_builtin;", &[])), "syntax(__has_builtin)");
}

#[test]
fn a_block_is_a_function_without_a_name() {
    check(
        "struct s { int /*m:*/m; }; typedef struct s *(^getter)(void);
        void sort(void *, int (^ _Nonnull)(const void *, const void *) __attribute__((noescape)));
        getter outside = ^{ return (struct s *)0; };
        struct s f(int /*n:*/n, getter get) {
            int (^/*add:*/add)(struct s *) = ^(struct s */*p:*/p) { again: return /*p*/p->/*m*/m + /*n*/n; };
            sort(0, ^int (const void *a, const void *b) { goto /*own*/again; /*own:*/again: return a < b; });
            if (__builtin_available(macOS 10.12, *)) n = /*add*/add(get()) ^ (n);
            return (struct s){ get()->/*m*/m };
        }",
    );
}

#[test]
fn overloadable_functions_may_share_a_name() {
    check(
        "struct s { int /*m:*/m; };
        static float __attribute__((overloadable)) size(float);
        static float __attribute__((overloadable)) size(float f) { return f; }
        static int __attribute__((__overloadable__)) size(struct s s, int n) { return s./*m*/m; }
        int f(struct s s) { return size(s, 1) + size(1.0f); }",
    );
}
