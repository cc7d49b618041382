//! What is written on C's declarations.

use scopewell::Modifiers;

use super::{faults, load};

#[test]
fn every_spelling_of_no_return_is_kept() {
    let text = "_Noreturn void a(void); void _Noreturn b(void) { for (;;); }
        [[noreturn]] void c(void); void d [[gnu::__noreturn__]] (void); [[_Noreturn]] void e(void);
        void f(void) __attribute__((cold, noreturn)), returns(void), __attribute__((noreturn)) *g(void);
        __declspec(noreturn) void h(void); void *__attribute__((__noreturn__)) i(void) { for (;;); }
        void (__attribute__((noreturn)) *gives_one(void))(void);
        void takes_one(void (*stop)(void) __attribute__((noreturn)));
        void calls(void) { __builtin_unreachable(); __builtin_trap(); __builtin_prefetch(0); }";
    let db = load(text, &[]);
    assert_eq!(faults(&db), "");
    let file = db.files()[0];
    let called = file.uses().into_iter().filter_map(|it| it.definition());
    let functions =
        file.symbols().chain(called).filter(|it| it.ty().unwrap().signature().is_some());
    let stopping = functions.filter(|it| it.modifiers().contains(Modifiers::NO_RETURN));
    assert_eq!(
        stopping.map(|it| it.name()).collect::<Vec<_>>().join(" "),
        "a b c d e f g h i __builtin_unreachable __builtin_trap"
    );
}
