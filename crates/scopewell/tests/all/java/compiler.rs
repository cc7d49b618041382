//! Compiles the declarations of simple Java sources to class files, so that tests have compiled
//! libraries with no JDK.
//!
//! It knows classes, interfaces, enums and static member classes. It skips all code. No two classes
//! may have one simple name, and a name that is no class is a type variable.

mod class_file;
mod tokens;

use std::collections::BTreeMap;

use self::{
    class_file::{ClassFile, Member, Signature, flag},
    tokens::Tokens,
};

/// The classes of `sources`, by binary name. They may mention those of `others`.
pub(super) fn compile(sources: &[&str], others: &[&str]) -> BTreeMap<String, Vec<u8>> {
    let no_names = BTreeMap::new();
    let all = sources.iter().chain(others).flat_map(|source| read(source, &no_names));
    let names = all.map(|class| (class.simple_name().to_owned(), class.name)).collect();
    let classes = sources.iter().flat_map(|source| read(source, &names));
    classes.map(|class| (class.name.clone(), class.bytes(names.values()))).collect()
}

fn read(source: &str, names: &BTreeMap<String, String>) -> Vec<ClassFile> {
    let mut reader =
        Reader { tokens: Tokens::new(source), names, variables: Vec::new(), classes: Vec::new() };
    let mut prefix = String::new();
    while !reader.tokens.is_empty() {
        if reader.tokens.eat("package") {
            prefix = reader.tokens.through(";").concat().replace('.', "/") + "/";
        } else if reader.tokens.eat("import") {
            reader.tokens.through(";");
        } else {
            let flags = reader.modifiers();
            reader.class(&prefix, flags);
        }
    }
    reader.classes
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    /// The binary name for each simple one.
    names: &'a BTreeMap<String, String>,
    /// The type variables so far, each with its erasure.
    variables: Vec<(&'a str, String)>,
    classes: Vec<ClassFile>,
}

impl Reader<'_> {
    fn modifiers(&mut self) -> u16 {
        let mut flags = 0;
        while let Some(bit) = flag::of_keyword(self.tokens.peek(0)) {
            self.tokens.next();
            flags |= bit;
        }
        flags
    }

    fn class(&mut self, prefix: &str, flags: u16) {
        let (keyword, simple_name) = (self.tokens.next(), self.tokens.next());
        let mut class = ClassFile::new(format!("{prefix}{simple_name}"), flags);
        class.type_parameters = self.type_parameters();
        class.supertypes.push(Signature::class("java/lang/Object", ""));
        match keyword {
            "interface" => class.flags |= flag::INTERFACE | flag::ABSTRACT,
            "enum" => {
                class.flags |= flag::ENUM;
                class.supertypes[0] = Signature::class("java/lang/Enum", &class.own_type().generic);
            }
            _ if self.tokens.eat("extends") => class.supertypes[0] = self.ty(),
            _ => {}
        }
        while ["extends", "implements", ","].iter().any(|it| self.tokens.eat(it)) {
            class.supertypes.push(self.ty());
        }
        self.tokens.expect("{");
        if keyword == "enum" {
            let constants = self.tokens.through(";");
            class.add_enum_members(constants.into_iter().filter(|&it| it != ","));
        }
        while !self.tokens.eat("}") {
            self.member(&mut class);
        }
        if keyword == "class" && !class.members.iter().any(|it| it.name == "<init>") {
            let signature = Signature::plain("()V");
            class.members.push(Member {
                flags: flag::PUBLIC,
                name: "<init>".into(),
                signature,
                value: None,
            });
        }
        self.classes.push(class);
    }

    fn member(&mut self, class: &mut ClassFile) {
        let is_of_interface = class.flags & flag::INTERFACE != 0;
        let mut flags = self.modifiers() | if is_of_interface { flag::PUBLIC } else { 0 };
        if ["class", "interface", "enum"].contains(&self.tokens.peek(0)) {
            return self.class(&format!("{}$", class.name), flags | flag::STATIC);
        }
        let type_parameters = self.type_parameters();
        let (ty, name) = match self.tokens.peek(1) {
            "(" => {
                self.tokens.next();
                (Signature::plain("V"), "<init>")
            }
            _ => (self.ty(), self.tokens.next()),
        };
        if !self.tokens.eat("(") {
            let value = match self.tokens.through(";")[..] {
                ["=", truth @ ("true" | "false")] => Some(i32::from(truth == "true")),
                ["=", digits] => digits.parse().ok(),
                _ => None,
            };
            flags |= if is_of_interface { flag::STATIC | flag::FINAL } else { 0 };
            return class.members.push(Member { flags, name: name.into(), signature: ty, value });
        }
        let mut signature = Signature { generic: type_parameters + "(", erased: "(".into() };
        while !self.tokens.eat(")") {
            let parameter = self.ty();
            if self.tokens.eat("...") {
                flags |= flag::VARARGS;
                signature.push(&Signature::plain("["));
            }
            signature.push(&parameter);
            self.tokens.next();
            self.tokens.eat(",");
        }
        signature.push(&Signature::plain(")"));
        signature.push(&ty);
        if !self.tokens.eat(";") {
            self.tokens.skip_block();
        } else if is_of_interface && flags & flag::STATIC == 0 {
            flags |= flag::ABSTRACT;
        }
        class.members.push(Member { flags, name: name.into(), signature, value: None });
    }

    fn type_parameters(&mut self) -> String {
        if !self.tokens.eat("<") {
            return String::new();
        }
        let mut text = "<".to_owned();
        while !self.tokens.eat(">") {
            let (name, mut bounds) = (self.tokens.next(), Vec::new());
            while self.tokens.eat("extends") || self.tokens.eat("&") {
                bounds.push(self.ty());
            }
            if bounds.is_empty() {
                bounds.push(Signature::class("java/lang/Object", ""));
            }
            text += name;
            text.extend(bounds.iter().flat_map(|it| [":", &it.generic]));
            self.variables.push((name, bounds.remove(0).erased));
            self.tokens.eat(",");
        }
        text + ">"
    }

    fn ty(&mut self) -> Signature {
        let mut name = self.tokens.next();
        while self.tokens.eat(".") {
            name = self.tokens.next();
        }
        let mut arguments = String::new();
        if self.tokens.eat("<") {
            while !self.tokens.eat(">") {
                arguments += &self.type_argument();
                self.tokens.eat(",");
            }
        }
        let mut ty = Signature::plain("");
        while self.tokens.eat("[") {
            self.tokens.expect("]");
            ty.push(&Signature::plain("["));
        }
        let element = match self.names.get(name) {
            Some(class) => Signature::class(class, &arguments),
            None => Signature::primitive(name).unwrap_or_else(|| self.variable(name)),
        };
        ty.push(&element);
        ty
    }

    fn type_argument(&mut self) -> String {
        if !self.tokens.eat("?") {
            self.ty().generic
        } else if self.tokens.eat("extends") {
            format!("+{}", self.ty().generic)
        } else if self.tokens.eat("super") {
            format!("-{}", self.ty().generic)
        } else {
            "*".to_owned()
        }
    }

    fn variable(&self, name: &str) -> Signature {
        let declared = self.variables.iter().rfind(|it| it.0 == name);
        let erased = declared.map_or("Ljava/lang/Object;", |it| &it.1).to_owned();
        Signature { generic: format!("T{name};"), erased }
    }
}
