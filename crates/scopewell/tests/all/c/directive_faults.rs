//! Faulty directives and uses of macros, and what is still reported after one.

use super::{assert_faults, faults, file, load};

#[test]
fn definitions() {
    assert_faults(&[
        ("#define defined 1", "syntax(defined)"),
        ("#undef defined", "syntax(defined)"),
        ("#define F(a, a) a", "syntax(a)"),
        ("#define F(...) __VA_OPT__ a", "syntax(__VA_OPT__)"),
        ("#define F(...) __VA_OPT__(__VA_OPT__())", "syntax(__VA_OPT__)"),
        ("#define F(...) __VA_OPT__(a ##)", "syntax(##)"),
        (r"#define A \u0000", r"syntax(\u0000)"),
        ("#define F(...) a ## __VA_OPT__((b ## c)) __VA_OPT__()", ""),
    ]);
}

#[test]
fn other_directives() {
    assert_faults(&[
        ("#if 08\n#endif", "syntax(#if 08)"),
        ("#if ''\n#endif", "syntax(#if '')"),
        ("#if __has_builtin(1)\n#endif", "syntax(__has_builtin)"),
        ("#if 0\n#if 1\n#else\n#elif 1\n#endif\n#endif", "syntax(#elif 1)"),
        ("#line 1 name", "syntax(#line 1 name)"),
        ("#ident name", "syntax(#ident name)"),
        ("#define A /* open", "syntax(/* open)"),
    ]);
}

#[test]
fn pragmas() {
    assert_faults(&[
        ("#pragma push_macro(a)", "syntax(#pragma push_macro(a))"),
        ("#define NO _Pragma(\"GCC error \\\"no\\\"\")\nint x; NO", "directive(NO)"),
        ("_Pragma(once\nint x = typo;", "syntax(_Pragma), undeclared(typo)"),
        ("_Pragma(\"a\" \"b\")", "syntax(_Pragma)"),
        ("#define DROP(x)\n#define F(x) DROP(x)\nF(_Pragma(1) _Pragma(\"GCC error\"))", ""),
    ]);
}

#[test]
fn a_poisoned_name_is_refused_where_it_is_written() {
    let mut db =
        load("int a;\n#define OLD a\n#pragma GCC poison a\nint f(void) { return OLD; }", &[]);
    assert_eq!(faults(&db), "");
    let (id, start) = (file(&db, "test.c").id(), file(&db, "test.c").text().rfind("OLD").unwrap());
    db.edit(id, start..start + 3, "a").unwrap();
    assert_eq!(faults(&db), "syntax(a)");
    db.edit(id, start..start + 1, "1").unwrap();
    assert_eq!(faults(&db), "");
}

#[test]
fn one_fault_hides_no_others_and_causes_none() {
    assert_faults(&[
        ("#define F(a) #b\nint f(void) { return F(1) + typo; }", "syntax(#), undeclared(typo)"),
        ("#define F(a) a;\nvoid f(void) { F(1, 2) f();\nint x = ; }", "arity(F), syntax(;)"),
        ("#define F(a) int a;\nF(x, y)\nint z = ;", "arity(F), syntax(;)"),
        ("#define F(a) a\nint x = ;\nint y = F(1;", "syntax(;), syntax(F)"),
    ]);
}

#[test]
fn another_replacement_is_a_warning() {
    assert_faults(&[
        ("#define A 1\n#define A 2", "macro-redefined(A)"),
        ("#define F(a) a\n#define F(b) b", "macro-redefined(F)"),
        ("#define A 1+2\n#define A 1 + 2", "macro-redefined(A)"),
        ("#define F(a)a + 1\n#define F( a )  a /* same */ +  1", ""),
        ("#define A 1\n#undef A\n#define A 2", ""),
    ]);
    let db = load("#define A 1\n#define A 2", &[]);
    assert_eq!(db.files()[0].diagnostics()[0].labels[0].at.range(), 8..9);
}
