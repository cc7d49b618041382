//! Files, types and members.

use expect_test::expect;

use crate::{check_file, check_members};

#[test]
fn header() {
    check_file(
        "
        @A package a.b;
        import static a.B.*;
        import module java.base;
        import module.A;
        ",
        expect![[r#"
            PackageDecl[Modifiers[Annotation[@ A]] package QualifiedName[a . b] ;]
            ImportDecl[import static QualifiedName[a . B] . * ;]
            ImportDecl[import module QualifiedName[java . base] ;]
            ImportDecl[import QualifiedName[module . A] ;]
        "#]],
    );
}

#[test]
fn module() {
    check_file(
        "@A open module a.b { requires transitive; requires static transitive c; exports d to e, f; provides G with H; }",
        expect![[r#"
            ModuleDecl[Modifiers[Annotation[@ A]] open module QualifiedName[a . b] { ModuleDirective[requires transitive ;] ModuleDirective[requires static transitive c ;] ModuleDirective[exports d DirectiveTargets[to e , f] ;] ModuleDirective[provides G DirectiveTargets[with H] ;] }]
        "#]],
    );
}

#[test]
fn compact_source_file() {
    check_file(
        "
        int n = 1;
        void main() {}
        ",
        expect![[r#"
            FieldDecl[int Declarator[n = Initializer[1]] ;]
            MethodDecl[void main ParamList[( )] Block[{ }]]
        "#]],
    );
}

#[test]
fn type_declarations() {
    check_file(
        "
        sealed interface A<T extends B & C> extends D permits E, F {}
        non-sealed class E implements A {}
        record R<T>(T... a) { R {} }
        @interface N { int[] a() default { 1 }; }
        ",
        expect![[r#"
            TypeDecl[Modifiers[sealed] interface A TypeParamList[< TypeParam[T extends B & C] >] ExtendsClause[extends D] PermitsClause[permits E , F] ClassBody[{ }]]
            TypeDecl[Modifiers[non-sealed] class E ImplementsClause[implements A] ClassBody[{ }]]
            TypeDecl[record R TypeParamList[< TypeParam[T] >] ParamList[( Param[T ... a] )] ClassBody[{ ConstructorDecl[R Block[{ }]] }]]
            TypeDecl[@ interface N ClassBody[{ MethodDecl[ArrayType[int Dim[[ ]]] a ParamList[( )] DefaultValue[default ArrayInit[{ 1 }]] ;] }]]
        "#]],
    );
}

#[test]
fn enums() {
    check_file(
        "
        enum A { @B C, D(1) {}, ; A() {} }
        enum B { , }
        ",
        expect![[r#"
            TypeDecl[enum A ClassBody[{ EnumConstant[Modifiers[Annotation[@ B]] C] , EnumConstant[D ArgList[( 1 )] ClassBody[{ }]] , ; ConstructorDecl[A ParamList[( )] Block[{ }]] }]]
            TypeDecl[enum B ClassBody[{ , }]]
        "#]],
    );
}

#[test]
fn members() {
    check_members(
        "
        static {}
        <T> A(T t) throws E {}
        int f(@B A this)[];
        A(B B.this) {}
        default void g() {}
        ",
        expect![[r#"
            InitializerBlock[Modifiers[static] Block[{ }]]
            ConstructorDecl[TypeParamList[< TypeParam[T] >] A ParamList[( Param[T t] )] ThrowsClause[throws E] Block[{ }]]
            MethodDecl[int f ParamList[( ReceiverParam[Modifiers[Annotation[@ B]] A this] )] Dim[[ ]] ;]
            ConstructorDecl[A ParamList[( ReceiverParam[B B . this] )] Block[{ }]]
            MethodDecl[Modifiers[default] void g ParamList[( )] Block[{ }]]
        "#]],
    );
}

#[test]
fn annotations() {
    check_members(
        "
        @B(c = { @D, 1 }) int a;
        a.@B C<@D ? super E> @F [] g;
        void f(int @A [] @B ... c);
        ",
        expect![[r#"
            FieldDecl[Modifiers[Annotation[@ B AnnotationArgList[( AnnotationArg[c = ArrayInit[{ AnnotationExpr[Annotation[@ D]] , 1 }]] )]]] int Declarator[a] ;]
            FieldDecl[ArrayType[ClassType[a . TypeSegment[Annotation[@ B] C TypeArgList[< WildcardType[Annotation[@ D] ? super E] >]]] Dim[Annotation[@ F] [ ]]] Declarator[g] ;]
            MethodDecl[void f ParamList[( Param[ArrayType[int Dim[Annotation[@ A] [ ]]] Annotation[@ B] ... c] )] ;]
        "#]],
    );
}
