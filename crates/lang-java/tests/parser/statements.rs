//! Statements.

use expect_test::expect;

use crate::check_statements;

#[test]
fn declarations_and_expressions() {
    check_statements(
        "
        a.B<C>[] d, e[] = {};
        a[0] = 1;
        int[].class.getName();
        var a = 1;
        final record R(int a) {}
        enum E {}
        ",
        expect![[r#"
            LocalVarDecl[ArrayType[ClassType[a . TypeSegment[B TypeArgList[< C >]]] Dim[[ ]]] Declarator[d] , Declarator[e Dim[[ ]] = Initializer[ArrayInit[{ }]]] ;]
            ExprStmt[OperatorChain[PostfixChain[a IndexSuffix[[ 0 ]]] = 1] ;]
            ExprStmt[PostfixChain[TypeExpr[ArrayType[int Dim[[ ]]]] ClassSuffix[. class] CallSuffix[. getName ArgList[( )]]] ;]
            LocalVarDecl[VarType[var] Declarator[a = Initializer[1]] ;]
            TypeDecl[Modifiers[final] record R ParamList[( Param[int a] )] ClassBody[{ }]]
            TypeDecl[enum E ClassBody[{ }]]
        "#]],
    );
}

#[test]
fn contextual_keywords_are_names() {
    check_statements(
        "
        var = record.sealed;
        record when;
        yield = non-sealed;
        yield++;
        yield();
        module: to(with);
        ",
        expect![[r#"
            ExprStmt[OperatorChain[var = PostfixChain[record FieldSuffix[. sealed]]] ;]
            LocalVarDecl[record Declarator[when] ;]
            ExprStmt[OperatorChain[yield = OperatorChain[non - sealed]] ;]
            ExprStmt[PostfixChain[yield StepSuffix[++]] ;]
            ExprStmt[CallExpr[yield ArgList[( )]] ;]
            LabeledStmt[module : ExprStmt[CallExpr[to ArgList[( with )]] ;]]
        "#]],
    );
}

#[test]
fn else_if_is_flat() {
    check_statements(
        "if (a) ; else if (b) if (c) ; else ; else {}",
        expect![[r#"
        IfStmt[IfArm[if ( a ) EmptyStmt[;]] else IfArm[if ( b ) IfStmt[IfArm[if ( c ) EmptyStmt[;]] ElseBranch[else EmptyStmt[;]]]] ElseBranch[else Block[{ }]]]
    "#]],
    );
}

#[test]
fn loops() {
    check_statements(
        "
        for (int i = 0, j; ; i++, j--) ;
        for (i = 0; a; ) break out;
        for (final var _ : a) continue;
        do ; while (a);
        ",
        expect![[r#"
            ForStmt[for ( ForInit[LocalVarDecl[int Declarator[i = Initializer[0]] , Declarator[j]]] ; ; ForUpdate[PostfixChain[i StepSuffix[++]] , PostfixChain[j StepSuffix[--]]] ) EmptyStmt[;]]
            ForStmt[for ( ForInit[OperatorChain[i = 0]] ; a ; ) BreakStmt[break out ;]]
            ForEachStmt[for ( ForEachVariable[LocalVarDecl[Modifiers[final] VarType[var] Declarator[_]]] : a ) ContinueStmt[continue ;]]
            DoStmt[do EmptyStmt[;] while ( a ) ;]
        "#]],
    );
}

#[test]
fn try_statements() {
    check_statements(
        "try (var a = b; this.c;) {} catch (final A | B e) {} finally {}",
        expect![[r#"
            TryStmt[try ResourceList[( LocalVarDecl[VarType[var] Declarator[a = Initializer[b]]] ; PostfixChain[ThisExpr[this] FieldSuffix[. c]] ; )] Block[{ }] CatchClause[catch ( CatchParam[Modifiers[final] A | B e] ) Block[{ }]] FinallyClause[finally Block[{ }]]]
        "#]],
    );
}

#[test]
fn switch_groups() {
    check_statements(
        "switch (a) { case 1, 2: case B: int c; default: }",
        expect![[r#"
        SwitchStmt[switch ( a ) SwitchBlock[{ SwitchGroup[SwitchLabel[case 1 , 2] : SwitchLabel[case B] : LocalVarDecl[int Declarator[c] ;]] SwitchGroup[SwitchLabel[default] :] }]]
    "#]],
    );
}

#[test]
fn arrows_in_labels_are_no_lambdas() {
    check_statements(
        "
        switch (a) { case B -> f(); case null, default -> {} }
        switch (a) { case B b when (c) -> throw d; }
        switch (a) { case B() when c ? d : e -> f(g -> h); }
        ",
        expect![[r#"
            SwitchStmt[switch ( a ) SwitchBlock[{ SwitchRule[SwitchLabel[case B] -> ExprStmt[CallExpr[f ArgList[( )]] ;]] SwitchRule[SwitchLabel[case null , default] -> Block[{ }]] }]]
            SwitchStmt[switch ( a ) SwitchBlock[{ SwitchRule[SwitchLabel[case TypePattern[B b] Guard[when ParenExpr[( c )]]] -> ThrowStmt[throw d ;]] }]]
            SwitchStmt[switch ( a ) SwitchBlock[{ SwitchRule[SwitchLabel[case RecordPattern[B ( )] Guard[when ConditionalExpr[ConditionalArm[c ? d :] e]]] -> ExprStmt[CallExpr[f ArgList[( LambdaExpr[ParamList[Param[g]] -> h] )]] ;]] }]]
        "#]],
    );
}

#[test]
fn yield_statements() {
    check_statements(
        "
        a = switch (b) { case 1 -> c; default -> { yield d; } };
        yield (a);
        yield ++a;
        ",
        expect![[r#"
            ExprStmt[OperatorChain[a = SwitchExpr[switch ( b ) SwitchBlock[{ SwitchRule[SwitchLabel[case 1] -> ExprStmt[c ;]] SwitchRule[SwitchLabel[default] -> Block[{ YieldStmt[yield d ;] }]] }]]] ;]
            YieldStmt[yield ParenExpr[( a )] ;]
            YieldStmt[yield PrefixExpr[++ a] ;]
        "#]],
    );
}

#[test]
fn constructor_calls() {
    check_statements(
        "
        assert a : b;
        <T>this(a);
        outer.<T>super();
        ",
        expect![[r#"
            AssertStmt[assert a AssertMessage[: b] ;]
            ExprStmt[ConstructorCall[TypeArgList[< T >] this ArgList[( a )]] ;]
            ExprStmt[PostfixChain[outer SuperCallSuffix[. TypeArgList[< T >] super ArgList[( )]]] ;]
        "#]],
    );
}
