//! The declarations of a class file as Java, with no code.

use scopewell_class_files::{Annotation, Class, Flags, Library, Member, Type};
use scopewell_frontend::syntax::NESTING_LIMIT;

use super::names::{Names, literal};
use crate::lexer::is_name;

const PREFACE: &str =
    "// Made from the class file, because no source was found beside the library.\n";
const NO_CODE: &str = "{ /* compiled code */ }";

pub(super) fn of(library: &Library, binary_name: &str) -> Option<String> {
    let (package, name) = binary_name.rsplit_once('/').unwrap_or(("", binary_name));
    let (package, class) = (package.replace('/', "."), Nest::read(library, binary_name, name, 0)?);
    let names = Names::new(&package, name, class.nested_names().into_iter());
    let mut writer = Writer { names, text: String::new(), depth: 0 };
    writer.class(&class);
    let heading = if package.is_empty() { package } else { format!("package {package};\n") };
    let parts = [PREFACE.to_owned(), heading, writer.names.imports().concat(), writer.text];
    Some(Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join("\n"))
}

/// A class with the classes in it.
struct Nest {
    name: String,
    class: Class,
    members: Vec<Self>,
}

impl Nest {
    fn read(library: &Library, binary_name: &str, name: &str, depth: usize) -> Option<Self> {
        let class = library.read_with_names(binary_name)?.ok()?;
        // A damaged class may list itself among its members.
        let inner = class.member_classes.iter().filter(|it| {
            depth < NESTING_LIMIT && it.binary_name.len() > binary_name.len() && is_name(&it.name)
        });
        let members =
            inner.filter_map(|it| Self::read(library, &it.binary_name, &it.name, depth + 1));
        Some(Self { name: name.to_owned(), members: members.collect(), class })
    }

    fn nested_names(&self) -> Vec<String> {
        let with_inner = |it: &Self| [vec![it.name.clone()], it.nested_names()].concat();
        self.members.iter().flat_map(with_inner).collect()
    }

    fn keyword(&self) -> &'static str {
        let superclass = self.class.superclass.as_ref().map(|it| &it.name);
        match self.class.flags {
            flags if flags.is_annotation() => "@interface",
            flags if flags.is_interface() => "interface",
            flags if flags.is_enum() => "enum",
            _ if superclass
                .is_some_and(|it| it.package == "java.lang" && it.path == ["Record"]) =>
            {
                "record"
            }
            _ => "class",
        }
    }
}

struct Writer {
    names: Names,
    text: String,
    depth: usize,
}

impl Writer {
    fn line(&mut self, line: &str) {
        self.text += &format!("{}{line}\n", "    ".repeat(self.depth));
    }

    fn blank_line(&mut self) {
        self.text.extend((!self.text.ends_with("{\n")).then_some('\n'));
    }

    fn class(&mut self, nest: &Nest) {
        let (class, keyword) = (&nest.class, nest.keyword());
        let is_component = |it: &&Member| keyword == "record" && !it.flags.is_static();
        self.annotations(&class.annotations, class.is_deprecated);
        let mut head = format!("{}{keyword} {}", class_modifiers(nest), nest.name);
        head += &self.names.type_parameters(&class.type_parameters);
        if keyword == "record" {
            let components = class.fields.iter().filter(is_component);
            let components = components.map(|it| format!("{} {}", self.names.ty(&it.ty), it.name));
            head += &format!("({})", Vec::from_iter(components).join(", "));
        }
        head += &self.clauses(class, keyword);
        self.line(&format!("{head} {{"));
        self.depth += 1;
        if keyword == "enum" {
            let constants =
                class.fields.iter().filter(|it| it.flags.is_enum() && is_name(&it.name));
            constants.for_each(|it| self.line(&format!("{},", it.name)));
            self.line(";");
        }
        let fields = class.fields.iter().filter(|it| !it.flags.is_enum() && !is_component(it));
        fields.filter(|it| is_name(&it.name)).for_each(|it| self.field(it, nest));
        class.methods.iter().for_each(|it| self.method(it, nest));
        for member in &nest.members {
            self.blank_line();
            self.class(member);
        }
        self.depth -= 1;
        self.line("}");
    }

    fn clauses(&mut self, class: &Class, keyword: &str) -> String {
        let names = &mut self.names;
        let superclass = class.superclass.iter().filter(|it| {
            keyword == "class" && !(it.name.package == "java.lang" && it.name.path == ["Object"])
        });
        let superclass = Vec::from_iter(superclass.map(|it| names.class_type(it)));
        let interfaces = class.interfaces.iter().filter(|_| keyword != "@interface");
        let interfaces = Vec::from_iter(interfaces.map(|it| names.class_type(it)));
        let permitted = class.permitted.iter().flatten().filter(|_| keyword != "enum");
        let permitted = Vec::from_iter(permitted.map(|it| names.class(it)));
        let verb = if keyword == "interface" { "extends" } else { "implements" };
        let clauses = [("extends", superclass), (verb, interfaces), ("permits", permitted)];
        let written = clauses.into_iter().filter(|(_, types)| !types.is_empty());
        written.map(|(verb, types)| format!(" {verb} {}", types.join(", "))).collect()
    }

    fn field(&mut self, field: &Member, within: &Nest) {
        let flags = field.flags;
        self.annotations(&field.annotations, field.is_deprecated);
        let own = [
            (flags.is_static(), "static "),
            (flags.is_final(), "final "),
            (flags.is_transient(), "transient "),
            (flags.is_volatile(), "volatile "),
        ];
        let is_implied = within.class.flags.is_interface();
        let modifiers = if is_implied { String::new() } else { modifiers(flags, &own) };
        let value = field.constant.as_ref().map(|it| format!(" = {}", literal(it)));
        let (ty, value) = (self.names.ty(&field.ty), value.unwrap_or_default());
        self.line(&format!("{modifiers}{ty} {}{value};", field.name));
    }

    fn method(&mut self, method: &Member, within: &Nest) {
        let (flags, is_constructor) = (method.flags, method.name == "<init>");
        let is_implied = within.keyword() == "enum"
            && matches!((&*method.name, method.parameters.len()), ("values", 0) | ("valueOf", 1));
        if is_implied || !(is_constructor || is_name(&method.name)) {
            return;
        }
        self.blank_line();
        self.annotations(&method.annotations, method.is_deprecated);
        let mut head = method_modifiers(flags, within.class.flags.is_interface());
        head += &self.names.type_parameters(&method.type_parameters);
        head += if method.type_parameters.is_empty() { "" } else { " " };
        head += &match is_constructor {
            true => within.name.clone(),
            false => format!("{} {}", self.names.ty(&method.ty), method.name),
        };
        head += &format!("({})", self.parameters(method));
        if !method.throws.is_empty() {
            head += &format!(" throws {}", self.names.types(&method.throws, ", "));
        }
        if let Some(value) = &method.default_value {
            head += &format!(" default {}", self.names.value(value));
        }
        match flags.is_abstract() || flags.is_native() {
            true => self.line(&format!("{head};")),
            false => self.line(&format!("{head} {NO_CODE}")),
        }
    }

    fn parameters(&mut self, method: &Member) -> String {
        let each = method.parameters.iter().enumerate().map(|(index, parameter)| {
            let ty = match &parameter.ty {
                Type::Array(element)
                    if method.flags.is_varargs() && index + 1 == method.parameters.len() =>
                {
                    format!("{}...", self.names.ty(element))
                }
                ty => self.names.ty(ty),
            };
            let name = parameter.name.clone().filter(|it| is_name(it));
            format!("{ty} {}", name.unwrap_or_else(|| format!("arg{index}")))
        });
        Vec::from_iter(each).join(", ")
    }

    fn annotations(&mut self, annotations: &[Annotation], is_deprecated: bool) {
        let is_said = annotations.iter().any(|it| it.interface.path == ["Deprecated"]);
        if is_deprecated && !is_said {
            self.line("@Deprecated");
        }
        // Kotlin's is a long string of bytes.
        for annotation in annotations.iter().filter(|it| it.interface.path != ["Metadata"]) {
            let line = self.names.annotation(annotation);
            self.line(&line);
        }
    }
}

/// The word for its access, and those of the `others` that hold.
fn modifiers(flags: Flags, others: &[(bool, &str)]) -> String {
    let access = [
        (flags.is_public(), "public "),
        (flags.is_protected(), "protected "),
        (flags.is_private(), "private "),
    ];
    access.iter().chain(others).filter(|(is_so, _)| *is_so).map(|(_, word)| *word).collect()
}

fn class_modifiers(nest: &Nest) -> String {
    let (flags, keyword) = (nest.class.flags, nest.keyword());
    let own = [
        (keyword == "class" && flags.is_abstract(), "abstract "),
        (keyword == "class" && flags.is_static(), "static "),
        (keyword == "class" && flags.is_final(), "final "),
        (keyword != "enum" && nest.class.permitted.is_some(), "sealed "),
    ];
    modifiers(flags, &own)
}

fn method_modifiers(flags: Flags, is_of_interface: bool) -> String {
    let has_own_code = flags.is_public() && !flags.is_abstract() && !flags.is_static();
    let own = [
        (!is_of_interface && flags.is_abstract(), "abstract "),
        (is_of_interface && has_own_code, "default "),
        (flags.is_static(), "static "),
        (flags.is_final(), "final "),
        (flags.is_synchronized(), "synchronized "),
        (flags.is_native(), "native "),
    ];
    let all = modifiers(flags, &own);
    all.strip_prefix("public ").filter(|_| is_of_interface).unwrap_or(&all).to_owned()
}
