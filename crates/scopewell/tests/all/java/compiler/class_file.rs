//! Writes a class file that has declarations and no code (JVMS 4).

pub(super) mod flag {
    pub(crate) const PUBLIC: u16 = 0x1;
    pub(crate) const STATIC: u16 = 0x8;
    pub(crate) const FINAL: u16 = 0x10;
    pub(crate) const VARARGS: u16 = 0x80;
    pub(crate) const INTERFACE: u16 = 0x200;
    pub(crate) const ABSTRACT: u16 = 0x400;
    pub(crate) const ENUM: u16 = 0x4000;

    pub(crate) fn of_keyword(word: &str) -> Option<u16> {
        Some(match word {
            "public" => PUBLIC,
            "private" => 0x2,
            "protected" => 0x4,
            "static" => STATIC,
            "final" => FINAL,
            "abstract" => ABSTRACT,
            "default" => 0,
            _ => return None,
        })
    }
}

/// A type as a generic signature, and as a descriptor.
pub(super) struct Signature {
    pub(super) generic: String,
    pub(super) erased: String,
}

impl Signature {
    pub(super) fn plain(text: &str) -> Self {
        Self { generic: text.into(), erased: text.into() }
    }

    pub(super) fn primitive(keyword: &str) -> Option<Self> {
        match keyword {
            "boolean" => Some(Self::plain("Z")),
            "long" => Some(Self::plain("J")),
            "byte" | "char" | "double" | "float" | "int" | "short" | "void" => {
                Some(Self::plain(&keyword[..1].to_uppercase()))
            }
            _ => None,
        }
    }

    pub(super) fn class(name: &str, arguments: &str) -> Self {
        let erased = format!("L{name};");
        let generic =
            if arguments.is_empty() { erased.clone() } else { format!("L{name}<{arguments}>;") };
        Self { generic, erased }
    }

    pub(super) fn push(&mut self, more: &Self) {
        self.generic += &more.generic;
        self.erased += &more.erased;
    }
}

pub(super) struct Member {
    pub(super) flags: u16,
    pub(super) name: String,
    pub(super) signature: Signature,
    /// The `int` or `boolean` that a field is initialized with.
    pub(super) value: Option<i32>,
}

#[derive(Default)]
pub(super) struct ClassFile {
    pub(super) name: String,
    pub(super) flags: u16,
    pub(super) type_parameters: String,
    /// The superclass, and then the interfaces.
    pub(super) supertypes: Vec<Signature>,
    pub(super) members: Vec<Member>,
}

impl ClassFile {
    pub(super) fn new(name: String, flags: u16) -> Self {
        Self { name, flags, ..Self::default() }
    }

    pub(super) fn simple_name(&self) -> &str {
        self.name.rsplit(['/', '$']).next().unwrap()
    }

    pub(super) fn own_type(&self) -> Signature {
        Signature::class(&self.name, "")
    }

    pub(super) fn add_enum_members<'a>(&mut self, constants: impl Iterator<Item = &'a str>) {
        let (own, flags) = (self.own_type().erased, flag::PUBLIC | flag::STATIC);
        let member = |flags, name: &str, ty: &str| Member {
            flags,
            name: name.into(),
            signature: Signature::plain(ty),
            value: None,
        };
        self.members.extend(constants.map(|it| member(flags | flag::FINAL | flag::ENUM, it, &own)));
        self.members.push(member(flags, "values", &format!("()[{own}")));
    }

    /// `all` are the binary names of the classes that it may mention.
    pub(super) fn bytes<'a>(&self, all: impl Iterator<Item = &'a String>) -> Vec<u8> {
        let mut pool = Pool::default();
        let own = pool.class(&self.name);
        let is_root = self.name == "java/lang/Object";
        let supertypes = self.supertypes.iter().map(|it| &it.erased[1..it.erased.len() - 1]);
        let supertypes: Vec<_> = supertypes.map(|it| vec![pool.class(it)]).collect();
        let mut words = vec![self.flags & !flag::STATIC, own];
        words.push(if is_root { 0 } else { supertypes[0][0] });
        words.extend(table(&supertypes[1..]));
        for are_methods in [false, true] {
            let members = self.members.iter();
            let wanted = members.filter(|it| it.signature.erased.starts_with('(') == are_methods);
            words.extend(table(&Vec::from_iter(wanted.map(|it| pool.member(it)))));
        }
        let nested = all.filter_map(|name| {
            let (outer, simple) = name.rsplit_once('$')?;
            let flags = if *name == self.name { self.flags } else { flag::PUBLIC | flag::STATIC };
            Some(vec![pool.class(name), pool.class(outer), pool.text(simple), flags])
        });
        let nested = table(&Vec::from_iter(nested));
        let mut attributes = vec![pool.attribute("InnerClasses", &nested)];
        if !is_root {
            let supertypes: String = self.supertypes.iter().map(|it| &*it.generic).collect();
            attributes.push(pool.signature(&format!("{}{supertypes}", self.type_parameters)));
        }
        words.extend(table(&attributes));
        let start = [0xCAFE, 0xBABE, 0, 61, pool.0.len() as u16 + 1];
        [big_endian(&start), pool.0.concat(), big_endian(&words)].concat()
    }
}

/// The constant pool. All else in the file is made of 16-bit words.
#[derive(Default)]
struct Pool(Vec<Vec<u8>>);

impl Pool {
    fn member(&mut self, member: &Member) -> Vec<u16> {
        let start = [member.flags, self.text(&member.name), self.text(&member.signature.erased)];
        let mut attributes = vec![self.signature(&member.signature.generic)];
        if let Some(value) = member.value.filter(|_| member.flags & flag::FINAL != 0) {
            let constant = self.add([&[3][..], &value.to_be_bytes()].concat());
            attributes.push(self.attribute("ConstantValue", &[constant]));
        }
        [start.into(), table(&attributes)].concat()
    }

    fn signature(&mut self, generic: &str) -> Vec<u16> {
        let text = self.text(generic);
        self.attribute("Signature", &[text])
    }

    fn attribute(&mut self, name: &str, body: &[u16]) -> Vec<u16> {
        [&[self.text(name), 0, 2 * body.len() as u16], body].concat()
    }

    fn class(&mut self, name: &str) -> u16 {
        let name = self.text(name);
        self.add([&[7][..], &name.to_be_bytes()].concat())
    }

    fn text(&mut self, text: &str) -> u16 {
        self.add([&[1][..], &(text.len() as u16).to_be_bytes(), text.as_bytes()].concat())
    }

    fn add(&mut self, constant: Vec<u8>) -> u16 {
        self.0.push(constant);
        self.0.len() as u16
    }
}

fn table(rows: &[Vec<u16>]) -> Vec<u16> {
    [vec![rows.len() as u16], rows.concat()].concat()
}

fn big_endian(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}
