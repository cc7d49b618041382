//! Expressions.

use expect_test::expect;

use crate::check_expressions;

#[test]
fn chains_are_flat() {
    check_expressions(
        &[
            "a + b - c * d",
            "a = b += c",
            "a ? b : c ? d : e",
            "a.b.f(1)[0]++",
            "a < b instanceof C instanceof D == e",
        ],
        expect![[r#"
            OperatorChain[a + b - OperatorChain[c * d]]
            OperatorChain[a = b += c]
            ConditionalExpr[ConditionalArm[a ? b :] ConditionalArm[c ? d :] e]
            PostfixChain[a FieldSuffix[. b] CallSuffix[. f ArgList[( 1 )]] IndexSuffix[[ 0 ]] StepSuffix[++]]
            OperatorChain[InstanceofExpr[OperatorChain[a < b] TypeTest[instanceof C] TypeTest[instanceof D]] == e]
        "#]],
    );
}

#[test]
fn angle_brackets_join_only_as_operators() {
    check_expressions(
        &[
            "a >> b >>> c >= d",
            "a >>= b >>>= c",
            "(A<B<C>>) d",
            "a instanceof B<?>==c",
            "f(a < b, c > d)",
            "(a < b >> 1)",
        ],
        expect![[r#"
            OperatorChain[OperatorChain[a >> b >>> c] >= d]
            OperatorChain[a >>= b >>>= c]
            CastExpr[( TypeSegment[A TypeArgList[< TypeSegment[B TypeArgList[< C >]] >]] ) d]
            OperatorChain[InstanceofExpr[a TypeTest[instanceof TypeSegment[B TypeArgList[< WildcardType[?] >]]]] == c]
            CallExpr[f ArgList[( OperatorChain[a < b] , OperatorChain[c > d] )]]
            ParenExpr[( OperatorChain[a < OperatorChain[b >> 1]] )]
        "#]],
    );
}

#[test]
fn casts_and_groupings() {
    check_expressions(
        &[
            "(a) - b",
            "(int) -b",
            "(a) (b)",
            "(a & b) + c",
            "(A & B) () -> c",
            "(int[]) a",
            "(int.class)",
            "(A) int.class",
        ],
        expect![[r#"
            OperatorChain[ParenExpr[( a )] - b]
            CastExpr[( int ) PrefixExpr[- b]]
            CastExpr[( a ) ParenExpr[( b )]]
            OperatorChain[ParenExpr[( OperatorChain[a & b] )] + c]
            CastExpr[( A & B ) LambdaExpr[ParamList[( )] -> c]]
            CastExpr[( ArrayType[int Dim[[ ]]] ) a]
            ParenExpr[( PostfixChain[TypeExpr[int] ClassSuffix[. class]] )]
            CastExpr[( A ) PostfixChain[TypeExpr[int] ClassSuffix[. class]]]
        "#]],
    );
}

#[test]
fn lambdas() {
    check_expressions(
        &[
            "a -> b -> c",
            "(a, _) -> {}",
            "(final var a, B<C>... d) -> e",
            "(int a[]) -> a",
            "a ? b -> c : d -> e",
        ],
        expect![[r#"
            LambdaExpr[ParamList[Param[a]] -> LambdaExpr[ParamList[Param[b]] -> c]]
            LambdaExpr[ParamList[( Param[a] , Param[_] )] -> Block[{ }]]
            LambdaExpr[ParamList[( Param[Modifiers[final] VarType[var] a] , Param[TypeSegment[B TypeArgList[< C >]] ... d] )] -> e]
            LambdaExpr[ParamList[( Param[int a Dim[[ ]]] )] -> a]
            ConditionalExpr[ConditionalArm[a ? LambdaExpr[ParamList[Param[b]] -> c] :] LambdaExpr[ParamList[Param[d]] -> e]]
        "#]],
    );
}

#[test]
fn types_as_operands() {
    check_expressions(
        &["int[].class", "a.B.class", "List<String>[]::new", "A<B>.C::<D>f", "super::f"],
        expect![[r#"
            PostfixChain[TypeExpr[ArrayType[int Dim[[ ]]]] ClassSuffix[. class]]
            PostfixChain[a FieldSuffix[. B] ClassSuffix[. class]]
            PostfixChain[TypeExpr[ArrayType[TypeSegment[List TypeArgList[< String >]] Dim[[ ]]]] MethodRefSuffix[:: new]]
            PostfixChain[TypeExpr[ClassType[TypeSegment[A TypeArgList[< B >]] . C]] MethodRefSuffix[:: TypeArgList[< D >] f]]
            PostfixChain[SuperExpr[super] MethodRefSuffix[:: f]]
        "#]],
    );
}

#[test]
fn qualified_forms() {
    check_expressions(
        &["outer.new Inner<>() {}", "A.this.a", "A.super.f()", "a.<B>f()", "new <A> B().c"],
        expect![[r#"
            PostfixChain[outer NewSuffix[. NewExpr[new TypeSegment[Inner TypeArgList[< >]] ArgList[( )] ClassBody[{ }]]]]
            PostfixChain[A ThisSuffix[. this] FieldSuffix[. a]]
            PostfixChain[A SuperSuffix[. super] CallSuffix[. f ArgList[( )]]]
            PostfixChain[a CallSuffix[. TypeArgList[< B >] f ArgList[( )]]]
            PostfixChain[NewExpr[new TypeArgList[< A >] B ArgList[( )]] FieldSuffix[. c]]
        "#]],
    );
}

#[test]
fn array_creation() {
    check_expressions(
        &["new int[1] @A [][]", "new A<?>[] { a, }[0]", "{ , }"],
        expect![[r#"
        NewArrayExpr[new int Dim[[ 1 ]] Dim[Annotation[@ A] [ ]] Dim[[ ]]]
        PostfixChain[NewArrayExpr[new TypeSegment[A TypeArgList[< WildcardType[?] >]] Dim[[ ]] ArrayInit[{ a , }]] IndexSuffix[[ 0 ]]]
        ArrayInit[{ , }]
    "#]],
    );
}

#[test]
fn patterns() {
    check_expressions(
        &["a instanceof final B b && c", "a instanceof B<C>(var c, D(_), int _)"],
        expect![[r#"
            OperatorChain[InstanceofExpr[a TypeTest[instanceof TypePattern[Modifiers[final] B b]]] && c]
            InstanceofExpr[a TypeTest[instanceof RecordPattern[TypeSegment[B TypeArgList[< C >]] ( TypePattern[VarType[var] c] , RecordPattern[D ( UnnamedPattern[_] )] , TypePattern[int _] )]]]
        "#]],
    );
}
