//! Tokens, and Unicode escapes.

use expect_test::{Expect, expect};

fn check(text: &str, expected: Expect) {
    let parse = crate::parse(text);
    let named = crate::tokens(&parse).into_iter().map(|(kind, text)| (parse.kind_name(kind), text));
    let shown = named.filter(|(kind, _)| kind != "Whitespace");
    let lines: Vec<_> = shown.map(|(kind, text)| format!("{kind}({text})")).collect();
    expected.assert_eq(&lines.join(" "));
}

#[test]
fn numbers() {
    check(
        "0 0_7 1_0L 0xF_f 0b1 1. .5e-3f 1e3 09d 0x1.8p-1 0x.1P2",
        expect![
            "Integer(0) Integer(0_7) Integer(1_0L) Integer(0xF_f) Integer(0b1) Float(1.) Float(.5e-3f) Float(1e3) Float(09d) Float(0x1.8p-1) Float(0x.1P2)"
        ],
    );
    check(
        "08 1_ 0x 0b2 1e",
        expect!["Unknown(08) Unknown(1_) Unknown(0x) Unknown(0b2) Unknown(1e)"],
    );
}

#[test]
fn quoted_text() {
    check(
        r#"'\'' '\377' "\"\s" "" '' "\8""#,
        expect![[
            r#"Character('\'') Character('\377') String("\"\s") String("") Unknown('') Unknown("\8")"#
        ]],
    );
    check(
        "\"\"\"\n\\\"\"\" \"\"\" \"\"\"a\"\"\" \"\"\"\\",
        expect![[r#"
        TextBlock("""
        \""" """) Unknown("""a""") Unknown("""\)"#]],
    );
}

#[test]
fn comments() {
    check(
        "/**/ /*/ */ // a\r/* b",
        expect!["Comment(/**/) Comment(/*/ */) Comment(// a) Unknown(/* b)"],
    );
}

#[test]
fn names() {
    check("größe $1 _ 名前 goto", expect!["Name(größe) Name($1) Name(_) Name(名前) Unknown(goto)"]);
}

#[test]
fn escapes_are_read_before_tokens() {
    check(
        r"\u0069nt \uuu0061 = b \u003e> '\u005c'' // \u000a \u003b",
        expect![[
            r#"IntKw(\u0069nt) Name(\uuu0061) Eq(=) Name(b) GtGt(\u003e>) Character('\u005c'') Comment(// ) Semi(\u003b)"#
        ]],
    );
    check(
        r#"'\uD800' \uD835\uDC00 "\\u0022" \u00"#,
        expect![[
            r#"Character('\uD800') Name(\uD835\uDC00) String("\\u0022") Unknown(\) Name(u00)"#
        ]],
    );
}

#[test]
fn contextual_keywords_change_kind_where_they_act() {
    check(
        "non-sealed class sealed permits permits { { var var; } }",
        expect![
            "NonMinusSealedKw(non-sealed) ClassKw(class) Name(sealed) PermitsKw(permits) Name(permits) LBrace({) LBrace({) VarKw(var) Name(var) Semi(;) RBrace(}) RBrace(})"
        ],
    );
}
