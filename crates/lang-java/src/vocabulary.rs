//! Java's own words for the HIR, which its lowering, its rules and its type pass share.

pub(crate) mod kind {
    use scopewell_frontend::hir::{Category, SymbolKind};

    pub(crate) const PACKAGE: SymbolKind = SymbolKind::new(Category::Package, "package");
    /// One of the module system, which a module-info.java declares.
    pub(crate) const MODULE: SymbolKind = SymbolKind::new(Category::Other, "module");
    pub(crate) const CLASS: SymbolKind = SymbolKind::new(Category::Type, "class");
    pub(crate) const INTERFACE: SymbolKind = SymbolKind::new(Category::Type, "interface");
    pub(crate) const ENUM: SymbolKind = SymbolKind::new(Category::Type, "enum");
    pub(crate) const RECORD: SymbolKind = SymbolKind::new(Category::Type, "record");
    /// A class, interface, enum or record in a block. Unlike a member, it is visible only from there.
    pub(crate) const LOCAL_CLASS: SymbolKind = SymbolKind::new(Category::Type, "local class");
    /// The class of a `new` or an enum constant with a body, or of a compact source file.
    pub(crate) const ANONYMOUS_CLASS: SymbolKind =
        SymbolKind::new(Category::Type, "anonymous class");
    pub(crate) const TYPE_PARAMETER: SymbolKind = SymbolKind::new(Category::Type, "type parameter");
    pub(crate) const ENUM_CONSTANT: SymbolKind = SymbolKind::new(Category::Field, "enum constant");
    pub(crate) const COMPONENT: SymbolKind = SymbolKind::new(Category::Field, "component");
    pub(crate) const METHOD: SymbolKind = SymbolKind::new(Category::Function, "method");
    pub(crate) const CONSTRUCTOR: SymbolKind = SymbolKind::new(Category::Function, "constructor");
    pub(crate) const LAMBDA_PARAMETER: SymbolKind =
        SymbolKind::new(Category::Variable, "lambda parameter");
    pub(crate) const PATTERN_VARIABLE: SymbolKind =
        SymbolKind::new(Category::Variable, "pattern variable");
    pub(crate) const LABEL: SymbolKind = SymbolKind::new(Category::Other, "label");
}

/// JLS 6.5.1 classifies a name by where it stands.
pub(crate) mod lookup {
    use scopewell_frontend::hir::Lookup;

    pub(crate) const PACKAGE: Lookup = Lookup::Other(0);
    pub(crate) const TYPE_OR_PACKAGE: Lookup = Lookup::Other(1);
    /// Before `.method(…)` or `::`.
    pub(crate) const VALUE_OR_TYPE: Lookup = Lookup::Other(2);
    /// Before another part of a dotted name in an expression.
    pub(crate) const AMBIGUOUS: Lookup = Lookup::Other(3);
    pub(crate) const LABEL: Lookup = Lookup::Other(4);
    /// A constant in scope, or else one of the selector's enum.
    pub(crate) const CASE: Lookup = Lookup::Other(5);
    /// The last name of a static import.
    pub(crate) const ANY_MEMBER: Lookup = Lookup::Other(6);
    pub(crate) const MODULE: Lookup = Lookup::Other(7);
    /// A package in a module's directive, which need not have a class.
    pub(crate) const LISTED_PACKAGE: Lookup = Lookup::Other(8);
}

pub(crate) mod edge {
    use scopewell_frontend::hir::EdgeKind;

    pub(crate) const INHERITANCE: EdgeKind = EdgeKind("inheritance");
    /// From `Object` or `Record`, which have no fields and no member types.
    pub(crate) const IMPLICIT_INHERITANCE: EdgeKind = EdgeKind("implicit inheritance");
    pub(crate) const TYPE_IMPORT: EdgeKind = EdgeKind("an import");
    pub(crate) const STATIC_IMPORT: EdgeKind = EdgeKind("a static import");
    pub(crate) const OWN_PACKAGE: EdgeKind = EdgeKind("its package");
    pub(crate) const ON_DEMAND: EdgeKind = EdgeKind("an on-demand import");
    pub(crate) const STATIC_ON_DEMAND: EdgeKind = EdgeKind("a static on-demand import");
    pub(crate) const MODULE_IMPORT: EdgeKind = EdgeKind("a module import");
    pub(crate) const TOP_PACKAGES: EdgeKind = EdgeKind("the top-level packages");
}

pub(crate) mod namespace {
    use scopewell_frontend::scopes::Namespace;

    pub(crate) const VALUES: Namespace = Namespace::ORDINARY;
    pub(crate) const TYPES: Namespace = Namespace::other(0);
    pub(crate) const METHODS: Namespace = Namespace::other(1);
    pub(crate) const PACKAGES: Namespace = Namespace::other(2);
    pub(crate) const LABELS: Namespace = Namespace::other(3);
    /// No lookup searches this.
    pub(crate) const UNNAMED: Namespace = Namespace::other(4);
    pub(crate) const MODULES: Namespace = Namespace::other(5);
}

/// Java's own forms of written type, with their parts, and its forms of class and of member.
pub(crate) mod form {
    use scopewell_frontend::hir::TypeTag;

    /// A class and its own type arguments. With none it is the diamond.
    pub(crate) const GENERIC: TypeTag = TypeTag::new("generic");
    /// As a class file has it: a class, and the type arguments of the classes around it and its own.
    pub(crate) const COMPILED_GENERIC: TypeTag = TypeTag::new("compiled-generic");
    /// `Outer<T>.Inner`: the outer type, and the inner class.
    pub(crate) const INNER: TypeTag = TypeTag::new("inner");
    pub(crate) const ANY: TypeTag = TypeTag::new("?");
    pub(crate) const EXTENDS: TypeTag = TypeTag::new("? extends");
    pub(crate) const SUPER: TypeTag = TypeTag::new("? super");
    /// An array with more dimensions than the virtual machine allows. It counts as unknown.
    pub(crate) const OVERSIZED: TypeTag = TypeTag::new("oversized");
    /// What a `catch` catches.
    pub(crate) const ONE_OF: TypeTag = TypeTag::new("|");

    pub(crate) const CLASS: TypeTag = TypeTag::new("class");
    pub(crate) const INTERFACE: TypeTag = TypeTag::new("interface");
    pub(crate) const ANNOTATION_INTERFACE: TypeTag = TypeTag::new("annotation-interface");
    pub(crate) const ENUM: TypeTag = TypeTag::new("enum");
    pub(crate) const RECORD: TypeTag = TypeTag::new("record");
    /// An anonymous class whose supertype only inference can complete.
    pub(crate) const INFERRED_CLASS: TypeTag = TypeTag::new("inferred-class");
    /// A compiled class that is not read, since its file passes a limit.
    pub(crate) const UNREAD_CLASS: TypeTag = TypeTag::new("unread-class");
    /// The body of an enum constant.
    pub(crate) const CONSTANT_CLASS: TypeTag = TypeTag::new("constant-class");

    /// A record's component with `...`.
    pub(crate) const VARIADIC_COMPONENT: TypeTag = TypeTag::new("variadic-component");
    /// A method with a semicolon for a body.
    pub(crate) const WITHOUT_CODE: TypeTag = TypeTag::new("without-code");
    pub(crate) const COMPACT_CONSTRUCTOR: TypeTag = TypeTag::new("compact-constructor");

    /// Like [`GENERIC`], where Lombok has made it. It may have no arguments, and is not checked.
    pub(crate) const GENERATED_GENERIC: TypeTag = TypeTag::new("generated-generic");
    /// The builder that `@SuperBuilder` gives a class: that class, and the builder's type arguments.
    pub(crate) const BUILDER_OF: TypeTag = TypeTag::new("builder-of");
    /// No type, but the place of an annotation of Lombok that is not modelled.
    pub(crate) const UNMODELLED: TypeTag = TypeTag::new("unmodelled");
    /// Likewise, for one whose arguments cannot be read.
    pub(crate) const UNREADABLE: TypeTag = TypeTag::new("unreadable");

    /// A declaration that Lombok generates. This and the marks below follow any other form that it has.
    pub(crate) const GENERATED: TypeTag = TypeTag::new("generated");
    /// A class that the source has begun and Lombok completes.
    pub(crate) const COMPLETED: TypeTag = TypeTag::new("completed");
    /// A class with `@ExtensionMethod`.
    pub(crate) const HAS_EXTENSIONS: TypeTag = TypeTag::new("has-extensions");
    /// A field that generated code uses.
    pub(crate) const USED_BY_GENERATED: TypeTag = TypeTag::new("used-by-generated");
    /// A field whose initializer runs in its getter.
    pub(crate) const LAZY_FIELD: TypeTag = TypeTag::new("lazy-field");
    /// A field whose initializer is only the default of its builder.
    pub(crate) const DEFAULTED_FIELD: TypeTag = TypeTag::new("defaulted-field");
    /// A generated constructor that assigns only the fields that have such a default.
    pub(crate) const LEAVES_FINALS: TypeTag = TypeTag::new("leaves-finals");
    /// A generated constructor that makes no plain call of `super()`.
    pub(crate) const PASSES_ARGUMENTS: TypeTag = TypeTag::new("passes-arguments");
}

pub(crate) mod primitive {
    use scopewell_frontend::hir::{Primitive, PrimitiveClass::*};

    pub(crate) static ALL: [Primitive; 9] = [
        Primitive::new("boolean", Boolean),
        Primitive::new("byte", Integer),
        Primitive::new("short", Integer),
        Primitive::new("char", Integer),
        Primitive::new("int", Integer),
        Primitive::new("long", Integer),
        Primitive::new("float", Real),
        Primitive::new("double", Real),
        Primitive::new("void", Void),
    ];

    pub(crate) fn named(keyword: &str) -> Option<&'static Primitive> {
        ALL.iter().find(|it| it.name() == keyword)
    }
}
