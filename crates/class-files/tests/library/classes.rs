//! What is read from one class file.

use scopewell_class_files::{Cause, Class, ElementValue, Library, Problem, Type};

use crate::fixture::{ClassFile, PUBLIC, write};

fn read(name: &str, bytes: &[u8]) -> Result<Class, Problem> {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, &format!("{name}.class"), bytes);
    Library::open(folder.path(), None).0.read(name).unwrap()
}

fn with_members() -> Vec<u8> {
    ClassFile::new("p/A", "p/B")
        .member(0x004a, "privateStaticVolatile", "[I", None)
        .member(0x1000, "this$0", "Lp/B;", None)
        .member(PUBLIC, "get", "(I)Lp/B;", Some("(I)TT;"))
        .member(0x0041, "bridge", "()V", None)
        .member(0x0008, "<clinit>", "()V", None)
        .bytes()
}

#[test]
fn members_are_those_of_the_source() {
    let class = read("p/A", &with_members()).unwrap();
    let ([field], [method]) = (&class.fields[..], &class.methods[..]) else { panic!("{class:?}") };
    assert!(field.flags.is_private() && field.flags.is_static() && !field.flags.is_public());
    assert_eq!(field.ty, Type::Array(Box::new(Type::Primitive("int"))));
    assert_eq!(
        Vec::from_iter(method.parameters.iter().map(|it| &it.ty)),
        [&Type::Primitive("int")]
    );
    assert_eq!(method.ty, Type::Variable("T".into()));
}

#[test]
fn a_signature_gives_bounds_and_the_arguments_of_outer_classes() {
    let signature = "<K::Lp/I;:Lp/J;>()Lp/B<TK;>.C<*-TK;>;";
    let file = ClassFile::new("p/A", "p/B").member(PUBLIC, "f", "()Lp/B$C;", Some(signature));
    let method = read("p/A", &file.bytes()).unwrap().methods.remove(0);
    assert_eq!(
        (&*method.type_parameters[0].name, method.type_parameters[0].bounds.len()),
        ("K", 2)
    );
    let (Type::Class(result), k) = (method.ty, Type::Variable("K".into())) else { panic!() };
    assert_eq!(result.name.path, ["B", "C"]);
    assert_eq!(result.arguments, [k.clone(), Type::Any, Type::Super(Box::new(k))]);
}

#[test]
fn a_damaged_signature_yields_to_the_descriptor() {
    for signature in ["()Lp/B<", "<T"] {
        let file = ClassFile::new("p/A", "p/B").member(PUBLIC, "f", "()J", Some(signature));
        assert_eq!(read("p/A", &file.bytes()).unwrap().methods[0].ty, Type::Primitive("long"));
    }
}

#[test]
fn a_signature_that_is_too_deep_passes_a_limit() {
    let signature = format!("(){}I", "[".repeat(9999));
    let file = ClassFile::new("p/A", "p/B").member(PUBLIC, "f", "()J", Some(&signature));
    assert_eq!(read("p/A", &file.bytes()).unwrap_err().cause, Cause::PastLimit);
}

#[test]
fn nesting_comes_from_the_attribute_and_not_from_dollars() {
    let file = ClassFile::new("p/A$B", "q/r/X$Y$Z$1")
        .nested(0x000c, "p/A$B", Some(("p/A", "B")))
        .nested(PUBLIC, "q/r/X$Y$Z$1", Some(("q/r/X$Y", "Z$1")))
        .nested(PUBLIC, "p/A$B$C", Some(("p/A$B", "C")))
        .nested(0x1000, "p/A$B$Synthetic", Some(("p/A$B", "Synthetic")))
        .nested(0, "p/A$B$1", None);
    let class = read("p/A$B", &file.bytes()).unwrap();
    assert!(class.flags.is_protected() && class.flags.is_static() && !class.flags.is_public());
    let superclass = class.superclass.unwrap().name;
    assert_eq!(superclass.package, "q.r");
    assert_eq!(superclass.path, ["X$Y", "Z$1"]);
    let members: Vec<_> =
        class.member_classes.iter().map(|it| (&*it.name, &*it.binary_name)).collect();
    assert_eq!(members, [("C", "p/A$B$C")]);
}

#[test]
fn a_class_nested_in_itself_does_not_hang() {
    let file = ClassFile::new("A", "B").nested(0, "B", Some(("B", "B")));
    assert!(read("A", &file.bytes()).is_ok());
}

#[test]
fn what_only_code_uses_is_not_judged() {
    let file = ClassFile::new("p/A", "p/B").member(PUBLIC, "box-impl", "()V", None);
    let file = file.member(PUBLIC, "<get a>", "()V", None).with_dynamic_constant("a.b");
    let methods = read("p/A", &file.bytes()).unwrap().methods;
    assert_eq!(Vec::from_iter(methods.iter().map(|it| &it.name)), ["box-impl", "<get a>"]);
}

#[test]
fn a_value_that_is_nested_too_deep_is_unreadable_and_spares_the_next() {
    let file = ClassFile::new("p/A", "p/B").with_nested_arrays(&[20_000, 0]);
    let elements = read("p/A", &file.bytes()).unwrap().annotations.remove(0).elements;
    let mut deep = &elements[0].1;
    while let ElementValue::Array(inner) = deep {
        deep = &inner[0];
    }
    assert_eq!(*deep, ElementValue::Unreadable);
    assert_eq!(elements[1].1, ElementValue::Array(Vec::new()));
}

#[test]
fn a_truncated_or_misplaced_class_is_a_problem() {
    let bytes = with_members();
    let truncated = (0..bytes.len()).map(|length| read("p/A", &bytes[..length]));
    for result in truncated.chain([read("q/A", &bytes)]) {
        assert!(matches!(result.unwrap_err().cause, Cause::DamagedClass { .. }));
    }
}
