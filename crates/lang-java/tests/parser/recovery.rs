//! Broken code: one mistake gives one error, and what follows it survives.

use expect_test::expect;
use scopewell_frontend::syntax::SyntaxErrorKind;

use crate::{check_file, check_members, check_statements};

#[test]
fn missing_semicolons() {
    check_statements(
        "
        int a = 1
        f()
        int b = 2 int c;
        return
        ",
        expect![[r#"
            LocalVarDecl[int Declarator[a = Initializer[1]] Error[]]
            ExprStmt[CallExpr[f ArgList[( )]] Error[]]
            LocalVarDecl[int Declarator[b = Initializer[2]] Error[]]
            LocalVarDecl[int Declarator[c] ;]
            ReturnStmt[return Error[]]
            error: int a = 1^  // expected `;`, found `f`
            error: f()^  // expected `;`, found `int`
            error: int b = 2^ int c;  // expected `;`, found `int`
            error: return^  // expected `;`, found `}`
        "#]],
    );
}

#[test]
fn missing_parentheses() {
    check_statements(
        "
        f(a, g(b);
        if (a { f(); }
        int c;
        ",
        expect![[r#"
            ExprStmt[CallExpr[f ArgList[( a , CallExpr[g ArgList[( b )]] Error[]]] ;]
            IfStmt[IfArm[if ( a Error[] Block[{ ExprStmt[CallExpr[f ArgList[( )]] ;] }]]]
            LocalVarDecl[int Declarator[c] ;]
            error: f(a, g(b)^;  // expected `)`, found `;`
            error: if (a^ { f(); }  // expected `)`, found `{`
        "#]],
    );
}

#[test]
fn missing_commas() {
    check_members(
        "
        void f(int a int b) { g(a b); }
        enum E { A B, C int d; }
        ",
        expect![[r#"
            MethodDecl[void f ParamList[( Param[int a] Error[] Param[int b] )] Block[{ ExprStmt[CallExpr[g ArgList[( a Error[] b )]] ;] }]]
            TypeDecl[enum E ClassBody[{ EnumConstant[A] Error[] EnumConstant[B] , EnumConstant[C] Error[] FieldDecl[int Declarator[d] ;] }]]
            error: void f(int a^ int b) { g(a b); }  // expected `,` or `)`, found `int`
            error: void f(int a int b) { g(a^ b); }  // expected `,` or `)`, found `b`
            error: enum E { A^ B, C int d; }  // expected `,` or `;`, found `B`
            error: enum E { A B, C^ int d; }  // expected `;`, found `int`
        "#]],
    );
}

#[test]
fn dot_at_the_end_of_a_line() {
    check_statements(
        "
        a.
        int b;
        c = d.
        List<E> f = g;
        h().
        I j;
        k.
        return;
        ",
        expect![[r#"
            ExprStmt[PostfixChain[a FieldSuffix[. Error[]]] Error[]]
            LocalVarDecl[int Declarator[b] ;]
            ExprStmt[OperatorChain[c = PostfixChain[d FieldSuffix[. Error[]]]] Error[]]
            LocalVarDecl[TypeSegment[List TypeArgList[< E >]] Declarator[f = Initializer[g]] ;]
            ExprStmt[PostfixChain[CallExpr[h ArgList[( )]] FieldSuffix[. Error[]]] Error[]]
            LocalVarDecl[I Declarator[j] ;]
            ExprStmt[PostfixChain[k FieldSuffix[. Error[]]] Error[]]
            ReturnStmt[return ;]
            error: a.^  // expected a name, found `int`
            error: c = d.^  // expected a name, found `List`
            error: h().^  // expected a name, found `I`
            error: k.^  // expected a name, found `return`
        "#]],
    );
}

#[test]
fn half_typed_lines() {
    check_statements(
        "
        a
        f();
        int
        g();
        int b =
        C d;
        ",
        expect![[r#"
            ExprStmt[a Error[]]
            ExprStmt[CallExpr[f ArgList[( )]] ;]
            LocalVarDecl[int Error[] Error[]]
            ExprStmt[CallExpr[g ArgList[( )]] ;]
            LocalVarDecl[int Declarator[b = Initializer[Error[]]] Error[]]
            LocalVarDecl[C Declarator[d] ;]
            error: a^  // expected `;`, found `f`
            error: int^  // expected a name, found `g`
            error: int b =^  // expected an expression, found `C`
        "#]],
    );
}

#[test]
fn half_typed_members() {
    check_members(
        "
        private int
        String a;
        void f(int b,
        public void g() {}
        int h()
        int i;
        ",
        expect![[r#"
            FieldDecl[Modifiers[private] int Error[] Error[]]
            FieldDecl[String Declarator[a] ;]
            MethodDecl[void f ParamList[( Param[int b] , Error[] Error[]] Error[]]
            MethodDecl[Modifiers[public] void g ParamList[( )] Block[{ }]]
            MethodDecl[int h ParamList[( )] Error[]]
            FieldDecl[int Declarator[i] ;]
            error: private int^  // expected a name, found `String`
            error: ^public void g() {}  // expected a parameter, found `public`
            error: int h()^  // expected `{` or `;`, found `int`
        "#]],
    );
}

#[test]
fn debris_is_skipped_with_its_lambdas() {
    check_statements(
        "
        a = b c(() -> { d(); });
        int e;
        ",
        expect![[r#"
            ExprStmt[OperatorChain[a = b] Error[] Error[c ( ( ) -> { d ( ) ; } )] ;]
            LocalVarDecl[int Declarator[e] ;]
            error: a = b^ c(() -> { d(); });  // expected `;`, found `c`
        "#]],
    );
}

#[test]
fn missing_brace_before_a_member() {
    check_members(
        "
        void f() { if (a) { g(); }
        int h() {}
        void i() {
        private int j;
        static {}
        ",
        expect![[r#"
            MethodDecl[void f ParamList[( )] Block[{ IfStmt[IfArm[if ( a ) Block[{ ExprStmt[CallExpr[g ArgList[( )]] ;] }]]] Error[]]]
            MethodDecl[int h ParamList[( )] Block[{ }]]
            MethodDecl[void i ParamList[( )] Block[{ Error[]]]
            FieldDecl[Modifiers[private] int Declarator[j] ;]
            InitializerBlock[Modifiers[static] Block[{ }]]
            error: void f() { if (a) { g(); }^  // expected `}`, found `int`
            error: ^private int j;  // only a member can have this modifier; is a `}` missing before it?
        "#]],
    );
}

#[test]
fn missing_brace_before_a_sequel() {
    check_statements(
        "
        if (a) { f(); else {}
        try { finally {}
        switch (a) { case 1: { case 2: }
        ",
        expect![[r#"
            IfStmt[IfArm[if ( a ) Block[{ ExprStmt[CallExpr[f ArgList[( )]] ;] Error[]]] ElseBranch[else Block[{ }]]]
            TryStmt[try Block[{ Error[]] FinallyClause[finally Block[{ }]]]
            SwitchStmt[switch ( a ) SwitchBlock[{ SwitchGroup[SwitchLabel[case 1] : Block[{ Error[]]] SwitchGroup[SwitchLabel[case 2] :] }]]
            error: if (a) { f();^ else {}  // expected `}`, found `else`
            error: try {^ finally {}  // expected `}`, found `finally`
            error: switch (a) { case 1: {^ case 2: }  // expected `}`, found `case`
        "#]],
    );
}

#[test]
fn missing_opening_brace() {
    check_members(
        "
        void f()
        int a = 1; }
        int b;
        ",
        expect![[r#"
            MethodDecl[void f ParamList[( )] Error[] Block[LocalVarDecl[int Declarator[a = Initializer[1]] ;] }]]
            FieldDecl[int Declarator[b] ;]
            error: void f()^  // expected `{` or `;`, found `int`
        "#]],
    );
}

#[test]
fn brace_too_many() {
    check_members(
        "
        void f() { }
        g(); int a; }
        void h() {}
        ",
        expect![[r#"
            MethodDecl[void f ParamList[( )] Block[{ }]]
            InitializerBlock[Block[ExprStmt[CallExpr[g ArgList[( )]] ;] LocalVarDecl[int Declarator[a] ;] }]]
            MethodDecl[void h ParamList[( )] Block[{ }]]
            error: ^g(); int a; }  // a statement must be inside a method, a constructor or an initializer
        "#]],
    );
}

#[test]
fn misplaced_constructs() {
    check_statements(
        "
        a + 1;
        if (a) int b;
        a = new int[1] {};
        ",
        expect![[r#"
            ExprStmt[OperatorChain[a + 1] ;]
            IfStmt[IfArm[if ( a ) LocalVarDecl[int Declarator[b] ;]]]
            ExprStmt[OperatorChain[a = NewArrayExpr[new int Dim[[ 1 ]] ArrayInit[{ }]]] ;]
            error: a + 1^;  // only an assignment, a call, `new`, `++` or `--` can be a statement
            error: if (a) ^int b;  // a declaration must be directly inside a block
            error: a = new int[1] ^{};  // an array with a size cannot have an initializer
        "#]],
    );
}

#[test]
fn misplaced_headers() {
    check_file(
        "
        clas A {}
        import b.C;
        package d;
        ",
        expect![[r#"
            TypeDecl[Error[] Error[clas] A ClassBody[{ }]]
            ImportDecl[import QualifiedName[b . C] ;]
            PackageDecl[package d ;]
            error: ^clas A {}  // expected `class`, `interface`, `enum` or `record`, found `clas`
            error: ^package d;  // the package declaration must come first in its file
        "#]],
    );
}

#[test]
fn missing_parts_do_not_shift_the_others() {
    check_statements(
        "
        for (int a : ) ;
        if () else ;
        b = c ? : d;
        assert : e;
        ",
        expect![[r#"
            ForEachStmt[for ( ForEachVariable[LocalVarDecl[int Declarator[a]]] : Error[] ) EmptyStmt[;]]
            IfStmt[IfArm[if ( Error[] ) Error[]] ElseBranch[else EmptyStmt[;]]]
            ExprStmt[OperatorChain[b = ConditionalExpr[ConditionalArm[c ? Error[] :] d]] ;]
            AssertStmt[assert Error[] AssertMessage[: e] ;]
            error: for (int a : ^) ;  // expected an expression, found `)`
            error: if (^) else ;  // expected an expression, found `)`
            error: b = c ? ^: d;  // expected an expression, found `:`
            error: assert ^: e;  // expected an expression, found `:`
        "#]],
    );
}

#[test]
fn malformed_literals() {
    check_statements(
        r#"
        a = 09;
        b = 'cd';
        c = "\q";
        d = "e;
        int f;
        "#,
        expect![[r#"
            ExprStmt[OperatorChain[a = Error[] Error[09]] ;]
            ExprStmt[OperatorChain[b = Error[] Error['cd']] ;]
            ExprStmt[OperatorChain[c = Error[] Error["\q"]] ;]
            ExprStmt[OperatorChain[d = Error[] Error["e;]] Error[]]
            LocalVarDecl[int Declarator[f] ;]
            error: a = ^09;  // this number is malformed
            error: b = ^'cd';  // a character literal holds one character or escape
            error: c = ^"\q";  // this string has an unknown escape
            error: d = ^"e;  // this string has no closing quote
        "#]],
    );
}

#[test]
fn broken_headers() {
    check_members(
        "B extends C D, E {}\nint f int a) {}\nint g;\nh();\nint i();",
        expect![[r#"
            TypeDecl[Error[] B ExtendsClause[extends C Error[] D , E] ClassBody[{ }]]
            MethodDecl[int f ParamList[Error[] Param[int a] )] Block[{ }]]
            FieldDecl[int Declarator[g] ;]
            InitializerBlock[Block[ExprStmt[CallExpr[h ArgList[( )]] ;]]]
            MethodDecl[int i ParamList[( )] ;]
            error: ^B extends C D, E {}  // expected `class`, `interface`, `enum` or `record`, found `B`
            error: int f^ int a) {}  // expected `(`, found `int`
            error: ^h();  // a statement must be inside a method, a constructor or an initializer
        "#]],
    );
}

#[test]
fn brace_left_over_by_an_earlier_error() {
    check_file(
        "class A { void f() { synchronized (a) } } }",
        expect![[r#"
        TypeDecl[class A ClassBody[{ MethodDecl[void f ParamList[( )] Block[{ SynchronizedStmt[synchronized ( a ) Error[]] }]] }]]
        Error[}]
        error: class A { void f() { synchronized (a)^ } } }  // expected `{`, found `}`
    "#]],
    );
}

const SAMPLE: &str = r#"
package a; import b.*;
@A(b = {1}) sealed class C<T extends D<?>> permits E {
    enum F { G(1) {}, H; int i[] = {2}; }
    record J(int... k) { J {} }
    <U> void f(C<T> this) throws L {
        m: for (var n : o) if (n instanceof P(Q r, _)) continue m; else do ; while (s >>= 1);
        try (T t = (T & U) v -> w ? x : y) {} catch (L | M e) { a.<T>b(int[]::new)[0]++; }
        z = switch (z) { case T t when t -> "a"; default -> { yield new T[1]; } };
    }
}"#;

/// `parse` itself checks that nothing is lost.
#[test]
fn every_cut_and_every_dropped_token_parses() {
    let whole = crate::parse(SAMPLE);
    assert_eq!(whole.errors(), []);
    let tokens: Vec<_> = crate::tokens(&whole).into_iter().map(|(_, text)| text).collect();
    for at in 0..tokens.len() {
        let (before, after) = (tokens[..at].concat(), tokens[at + 1..].concat());
        // A cut can leave a word such as `record` as a type, which is a fault of its own.
        let cut = crate::parse(&before).without_errors(SyntaxErrorKind::Restriction);
        assert!(cut.errors().len() <= 1, "{before}");
        crate::parse(&after);
        crate::parse(&(before + &after));
    }
}
