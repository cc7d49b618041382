//! What is written on Java's declarations, in source and in class files.

mod edits;
mod subtyping;

use std::{fs, process::Command};

use expect_test::expect;
use scopewell::{AnnotationValue, Category, Database, Modifiers, Symbol};
use scopewell_testing::or_skip;

use super::{NO_JDK, jdk, load, small_jdk};
use crate::describe::{describe, each, lines};

const LIBRARY: &str = r#"package p;
import java.io.*;
import java.lang.annotation.*;
import java.util.*;

public class Lib {
    public enum Level { LOW, @Deprecated HIGH }
    public enum Op { ADD { int of() { return 1; } }; abstract int of(); }
    @Target({ElementType.TYPE_USE, ElementType.TYPE_PARAMETER}) @interface Nullable {}
    @Target(ElementType.RECORD_COMPONENT) @interface Column { String value(); }
    @interface Inner { long[] sizes() default 7; }
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Note {
        String text() default "a" + 1;
        float weight() default 16777217;
        char mark() default 'x';
        boolean on() default !false;
        Level[] levels() default {};
        Class<?> of() default void.class;
        Inner inner() default @Inner;
    }

    static final int MOST = -1 >>> 28;
    @Note(levels = Level.HIGH, of = Map.Entry[].class, inner = @Inner(sizes = {MOST, -2}))
    protected transient volatile int count;
    private @Nullable String[] names;
    String @Nullable [] onlyOnTheType;

    @Deprecated(since = "2", forRemoval = true) public Lib(@Note(of = Map.Entry.class) int n) throws IOException {}
    /** @deprecated Use another. */
    public final synchronized native <@Nullable T extends Number & Comparable<T>, E extends Exception>
        T pick(T first, @Note(weight = 1) @Nullable String... rest) throws E, Error;

    public sealed interface Shape<T> extends Comparable<T>, Serializable permits Dot, Box {
        int SIDES = 0;
        default void draw() {}
        private void hide() {}
    }
    public record Dot(@Note @Nullable @Column("x") int x) implements Shape<Dot> { public int compareTo(Dot it) { return 0; } }
    abstract static sealed class Box<K> extends AbstractList<K[]> implements Shape<K> {}
    abstract static sealed class Crate extends Box<String> {}
    protected final class Empty extends Crate {
        Empty(@Note int n) {}
        public String[] get(int i) { return null; }
        public int size() { return 0; }
        public int compareTo(String it) { return 0; }
    }
}"#;

const PACKAGE_INFO: &str = "/** The package. */ @Deprecated @Lib.Note(on = false) package p;";

fn symbol<'db>(db: &'db Database, name: &str) -> Symbol<'db> {
    db.files()[0].symbols().find(|it| it.name() == name).unwrap()
}

/// The package of `p.Lib`, that class and all its members, in an order that a compiler does not change.
fn library(db: &Database) -> String {
    let package = db.file_at("Use.java").unwrap().uses()[0].definition().unwrap();
    let (mut pending, mut all) = (vec![db.type_named("p.Lib").unwrap()], Vec::new());
    while let Some(next) = pending.pop() {
        all.push(format!("{}: {}\n", next.qualified_name(), describe(next)));
        if next.kind().category() == Category::Type {
            pending.extend(next.owned_scope().unwrap().symbols());
        }
    }
    all.sort();
    format!("{}\n{}", describe(package), all.concat())
}

fn from_source() -> Database {
    let project = format!(
        "//- Use.java\nimport p.Lib;\n//- p/Lib.java\n{LIBRARY}\n//- p/package-info.java\n{PACKAGE_INFO}"
    );
    load(&project, &[])
}

#[test]
fn source_keeps_all_that_is_written() {
    let Some(_) = jdk() else { return };
    let db = from_source();
    assert!(db.files().iter().all(|it| it.diagnostics().is_empty()));
    expect![[r#"
        @Deprecated @Note(on = false) package p (deprecated)
        p.Lib.Box.Box: package constructor Box
        p.Lib.Box: static package abstract sealed class Box [generic type parameter K [supertypes Object]] [supertypes AbstractList<K[]>, Shape<K>] [permits Crate]
        p.Lib.Column.value: public abstract method value
        p.Lib.Column: @Target(value = {RECORD_COMPONENT}) static package abstract interface Column [supertypes Annotation]
        p.Lib.Crate.Crate: package constructor Crate
        p.Lib.Crate: static package abstract sealed class Crate [supertypes Box<String>] [permits Empty]
        p.Lib.Dot.Dot: public constructor Dot [parameter 0 Note, Nullable]
        p.Lib.Dot.compareTo: public method compareTo
        p.Lib.Dot.equals: public final method equals
        p.Lib.Dot.hashCode: public final method hashCode
        p.Lib.Dot.toString: public final method toString
        p.Lib.Dot.x: @Note @Nullable @Column(value = "x") const private final component x
        p.Lib.Dot.x: @Note @Nullable public method x
        p.Lib.Dot: static public final record Dot [supertypes Record, Shape<Dot>]
        p.Lib.Empty.Empty: package constructor Empty [parameter 0 Note]
        p.Lib.Empty.compareTo: public method compareTo
        p.Lib.Empty.get: public method get
        p.Lib.Empty.size: public method size
        p.Lib.Empty: protected final class Empty [supertypes Crate]
        p.Lib.Inner.sizes: public abstract method sizes [default {7}]
        p.Lib.Inner: static package abstract interface Inner [supertypes Annotation]
        p.Lib.Level.HIGH: @Deprecated const static public final enum constant HIGH (deprecated)
        p.Lib.Level.LOW: const static public final enum constant LOW
        p.Lib.Level.Level: private constructor Level
        p.Lib.Level.valueOf: static public method valueOf
        p.Lib.Level.values: static public method values
        p.Lib.Level: static public final enum Level [supertypes Enum<Level>]
        p.Lib.Lib: @Deprecated(since = "2", forRemoval = true) public constructor Lib [throws IOException] [parameter 0 Note(of = Entry)] (deprecated)
        p.Lib.MOST: const static package final field MOST
        p.Lib.Note.inner: public abstract method inner [default Inner]
        p.Lib.Note.levels: public abstract method levels [default {}]
        p.Lib.Note.mark: public abstract method mark [default 120]
        p.Lib.Note.of: public abstract method of [default void]
        p.Lib.Note.on: public abstract method on [default true]
        p.Lib.Note.text: public abstract method text [default "a1"]
        p.Lib.Note.weight: public abstract method weight [default 16777216.0]
        p.Lib.Note: @Retention(value = RUNTIME) static public abstract interface Note [supertypes Annotation]
        p.Lib.Nullable: @Target(value = {TYPE_USE, TYPE_PARAMETER}) static package abstract interface Nullable [supertypes Annotation]
        p.Lib.Op.ADD: const static public final enum constant ADD
        p.Lib.Op.Op: private constructor Op
        p.Lib.Op.of: package abstract method of
        p.Lib.Op.valueOf: static public method valueOf
        p.Lib.Op.values: static public method values
        p.Lib.Op: static public sealed enum Op [supertypes Enum<Op>]
        p.Lib.Shape.SIDES: const static public final field SIDES
        p.Lib.Shape.draw: public default method draw
        p.Lib.Shape.hide: private method hide
        p.Lib.Shape: static public abstract sealed interface Shape [generic type parameter T [supertypes Object]] [supertypes Comparable<T>, Serializable] [permits Dot, Box]
        p.Lib.count: @Note(levels = {HIGH}, of = Entry[], inner = Inner(sizes = {15, -2})) protected transient volatile field count
        p.Lib.names: @Nullable private field names
        p.Lib.onlyOnTheType: package field onlyOnTheType
        p.Lib.pick: public variadic final native synchronized method pick [generic @Nullable type parameter T [supertypes Number, Comparable<T>], type parameter E [supertypes Exception]] [throws E, Error] [parameter 1 Note(weight = 1.0), Nullable] (deprecated)
        p.Lib: public class Lib [supertypes Object]
    "#]].assert_eq(&library(&db));

    let package = db.file_at("Use.java").unwrap().uses()[0].definition().unwrap();
    assert_eq!(package.documentation(), Some("The package."));
    assert_eq!(db.file_at("p/package-info.java").unwrap().annotations(), package.annotations());
}

#[test]
fn class_files_say_the_same_as_their_source() {
    let Some(home) = jdk() else { return };
    let folder = tempfile::tempdir().unwrap();
    let mut javac = Command::new(home.join("bin/javac"));
    for (name, text) in [("Lib.java", LIBRARY), ("package-info.java", PACKAGE_INFO)] {
        fs::write(folder.path().join(name), text).unwrap();
        javac.arg(name);
    }
    let compiled = javac.args(["--release", "17", "-d", "."]).current_dir(&folder).output().ok();
    let Some(compiled) = or_skip("javac", compiled) else { return };
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));

    let db = load("//- Use.java\nimport p.Lib;", &[("classpath", folder.path().to_str().unwrap())]);
    let (compiled, source) = (library(&db), library(&from_source()));
    compiled
        .lines()
        .zip(source.lines())
        .for_each(|(compiled, source)| assert_eq!(compiled, source));
    assert_eq!(compiled, source);
    let note = db.type_named("p.Lib.Note").unwrap().annotations()[0];
    assert_eq!((note.qualified_name(), note.location()), ("java.lang.annotation.Retention", None));
}

#[test]
fn parameters_and_locals_have_their_annotations_and_modifiers() {
    let text = "@interface A { int value() default 0; } interface Op { void of(int n); }
        class Test { void f(@A(1) final int parameter, Object plain) throws Exception {
            final int two = 2;
            @A(two) final int first = 0, second;
            for (@A(3) int each : new int[0]) {}
            try (@A(4) AutoCloseable resource = null) {} catch (@A(5) Error | RuntimeException caught) {}
            Op op = (@A(6) final var lambda) -> {};
            if (plain instanceof @A(7) final String matched) {}
            @A(8) strictfp interface Local {}
        } }";
    let db = load(text, &[NO_JDK]);
    let body = symbol(&db, "f").body().unwrap();
    let described = lines(body.symbols(), |it| {
        format!("{}: {}", describe(it), it.declaration_location().unwrap().text())
    });
    expect![[r#"
        @A(value = 1) const final parameter parameter: @A(1) final int parameter
        parameter plain: Object plain
        const final variable two: final int two = 2;
        @A(value = 2) const final variable first: @A(two) final int first = 0, second;
        @A(value = 2) const final variable second: @A(two) final int first = 0, second;
        @A(value = 3) variable each: @A(3) int each
        @A(value = 4) const final variable resource: @A(4) AutoCloseable resource = null
        @A(value = 5) const final variable caught: @A(5) Error | RuntimeException caught
        variable op: Op op = (@A(6) final var lambda) -> {};
        @A(value = 6) const final lambda parameter lambda: @A(6) final var lambda
        @A(value = 7) const final pattern variable matched: @A(7) final String matched
        @A(value = 8) static abstract strictfp local class Local: @A(8) strictfp interface Local {}
    "#]]
    .assert_eq(&described);
    assert_eq!(symbol(&db, "resource").written_modifiers(), Modifiers::empty());
    assert_eq!(symbol(&db, "Local").written_modifiers(), Modifiers::STRICTFP);
}

#[test]
fn an_annotation_gives_its_values_and_its_defaults() {
    let text = "import lost.Nullable; import lost.Kind;
        enum Level { LOW } @interface A { Level level(); int[] sizes() default 4; }
        @A(level = Level.LOW) @Nullable(Kind.ANY) @ class Test {}";
    let db = load(text, &[NO_JDK]);
    let [own, lost] = ["A", "lost.Nullable"].map(|it| symbol(&db, "Test").annotation(it).unwrap());
    assert_eq!(own.definition(), Some(symbol(&db, "A")));
    assert_eq!(own.value("level"), Some(AnnotationValue::Symbol(symbol(&db, "LOW"))));
    assert_eq!((each(own.value("sizes")), own.value("none")), (vec!["{4}".to_owned()], None));
    assert_eq!(own.location().unwrap().text(), "@A(level = Level.LOW)");
    assert_eq!(lost.definition(), None);
    assert_eq!(lost.arguments(), [(Some("value"), AnnotationValue::Unknown)]);
}

#[test]
fn the_documentation_is_the_last_such_comment_before_the_declaration() {
    let text = "/** Not this. */ /** A class.\r
         *\r
         *   Indented.\r
         * @deprecated Since long,\r
         *     and for good.\r
         * @see B\r
         */ // A remark.\r
        @SuppressWarnings(\"/** no */\") class A {
            /* Plain. */ int plain;
            /** Both. */ int one, other;
            /// Markdown,
            ///   in lines.
            ///@deprecated
            void marked() { /** @deprecated */ int local; }
            /// Cut off.

            /// Near.
            <T> A() {}
            @Deprecated(since = \"9\") /** Too late. */ enum E { /***Starred.***/ X, /**/ Y }
            /** @deprecatedly */ int word;
        }";
    let db = load(text, &[NO_JDK]);
    let written = db.files()[0].symbols().filter(|it| it.location().is_some());
    let described = lines(written, |it| {
        let said = it.deprecation().map(|it| (&it.message, &it.since));
        format!("{} {:?} {said:?}", it.name(), it.documentation())
    });
    expect![[r#"
        A Some("A class.\n\n  Indented.\n@deprecated Since long,\n    and for good.\n@see B") Some((Some("Since long,\nand for good."), None))
        plain None None
        one Some("Both.") None
        other Some("Both.") None
        marked Some(" Markdown,\n   in lines.\n@deprecated") None
        A Some("Near.") None
        T None None
        E None Some((None, Some("9")))
        X Some("Starred.") None
        Y None None
        word Some("@deprecatedly") None
        local Some("@deprecated") None
    "#]].assert_eq(&described);
}

#[test]
fn a_declaration_has_its_range_and_its_syntax() {
    let text = "/** Doc. */ @Override public class A<T extends A<T>> { // One.
        int a = 1, b; /* Two. */ void f(int p) { Object o = new Object() { }; }
        enum E { X(1) {}, Y; E(int... n) {} } record R(long c) {} } // Three.";
    let db = load(text, &[small_jdk()]);
    let written = db.files()[0].symbols().filter(|it| it.location().is_some());
    let described = lines(written, |it| {
        let (whole, syntax) = (it.declaration_location().unwrap(), it.syntax().unwrap());
        assert_eq!(syntax.location(), whole);
        let text = whole.text();
        let short = if text.len() > 50 {
            format!("{}…{}", &text[..16], &text[text.len() - 8..])
        } else {
            text.into()
        };
        format!("{} {}: {short}", it.name(), syntax.kind())
    });
    expect![[r#"
        A TypeDecl: @Override public… c) {} }
        T TypeParam: T extends A<T>
        a FieldDecl: int a = 1, b;
        b FieldDecl: int a = 1, b;
        f MethodDecl: void f(int p) { Object o = new Object() { }; }
        E TypeDecl: enum E { X(1) {}, Y; E(int... n) {} }
        X EnumConstant: X(1) {}
        Y EnumConstant: Y
        E ConstructorDecl: E(int... n) {}
        R TypeDecl: record R(long c) {}
        c Param: long c
        c Param: long c
        p Param: int p
        o LocalVarDecl: Object o = new Object() { };
        <anonymous> ClassBody: { }
        <anonymous> ClassBody: {}
        n Param: int... n
    "#]]
    .assert_eq(&described);
    let object = db.type_named("java.lang.Object").unwrap();
    assert_eq!((object.declaration_location(), object.syntax()), (None, None));
}

#[test]
fn a_call_has_the_signature_that_inference_gives_it() {
    let text = "import java.util.*; import java.util.function.*;
        class Box<T> {
            Box(T it) {}
            static <A, B> B map(A it, Function<? super A, B> by) { return null; }
            static <E> List<E> all(E... each) { return null; }
            void put(T it) {}
            void f(Box<String> box, Box raw) {
                box.put(\"\"); raw.put(1);
                Box<CharSequence> made = new Box<>(\"\");
                List<Number> numbers = all(1, map(\"\", String::length));
                missing();
            }
        }";
    let db = load(text, &[small_jdk()]);
    let mut described = String::new();
    for call in symbol(&db, "f").body().unwrap().nodes() {
        if let Some(it) = call.signature() {
            let (text, parameters) = (call.location().text(), each(&it.parameters).join(", "));
            described += &format!("{text}: ({parameters}) -> {}\n", it.result);
        }
    }
    expect![[r#"
        box.put(""): (String) -> void
        raw.put(1): (Object) -> void
        new Box<>(""): (CharSequence) -> Box<CharSequence>
        map("", String::length): (String, Function<? super String, Integer>) -> Integer
        all(1, map("", String::length)): (Number[]) -> List<Number>
    "#]]
    .assert_eq(&described);
}

#[test]
fn the_tag_deprecated_counts_in_any_traditional_comment_and_in_no_other() {
    let text = "class A { /** Real. \n * @deprecated x */\n////////\n int ruled;
        /** @deprecated */ /** Later. */ int earlier; /** * @deprecated */ int starred;
        /// @deprecated\n int markdown; }";
    let db = load(text, &[NO_JDK]);
    let deprecated = Vec::from_iter(db.files()[0].symbols().filter(|it| it.is_deprecated()));
    assert_eq!(
        Vec::from_iter(deprecated.iter().map(|it| it.name())),
        ["ruled", "earlier", "starred"]
    );
    assert!(deprecated[0].documentation().unwrap().starts_with("Real."));
}

#[test]
fn an_enum_is_static_only_as_a_member() {
    let db = load("enum E { X { }, Y; enum F { } }", &[NO_JDK]);
    let [outer, inner] = ["E", "E.F"].map(|it| db.type_named(it).unwrap());
    let is_static = [outer, inner].map(|it| it.modifiers().contains(scopewell::Modifiers::STATIC));
    assert_eq!(is_static, [false, true]);
}
