//! Writes small class files and archives.

use std::{
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use scopewell_class_files::Library;
use zip::{ZipWriter, write::SimpleFileOptions};

pub(crate) const PUBLIC: u16 = 0x0001;

/// A class file under construction. All but the constant pool is made of 16-bit words.
#[derive(Default)]
pub(crate) struct ClassFile {
    pool: Vec<Vec<u8>>,
    header: Vec<u16>,
    fields: Vec<Vec<u16>>,
    methods: Vec<Vec<u16>>,
    inner_classes: Vec<Vec<u16>>,
    attributes: Vec<Vec<u16>>,
}

impl ClassFile {
    pub(crate) fn new(name: &str, superclass: &str) -> Self {
        let mut file = Self::default();
        file.header = vec![PUBLIC, file.class(name), file.class(superclass), 0];
        file
    }

    /// A module that exports one package to everyone and may require another transitively.
    pub(crate) fn module(name: &str, export: &str, passes_on: Option<&str>) -> Self {
        let mut file = Self::default();
        file.header = vec![0x8000, file.class("module-info"), 0, 0];
        let requires = passes_on.map(|it| vec![file.named(19, it), 0x20, 0]);
        let mut body = vec![file.named(19, name), 0, 0];
        body.extend(table(requires.as_slice()));
        body.extend([1, file.named(20, export), 0, 0, 0, 0, 0]);
        file.attributes = vec![file.attribute("Module", &body)];
        file
    }

    /// Adds a field or, if the descriptor is one's, a method.
    pub(crate) fn member(
        mut self,
        flags: u16,
        name: &str,
        ty: &str,
        generic: Option<&str>,
    ) -> Self {
        let signature = generic.map(|it| self.text(it));
        let signature = signature.map(|it| self.attribute("Signature", &[it]));
        let mut member = vec![flags, self.text(name), self.text(ty)];
        member.extend(table(signature.as_slice()));
        if ty.starts_with('(') { &mut self.methods } else { &mut self.fields }.push(member);
        self
    }

    pub(crate) fn nested(mut self, flags: u16, inner: &str, within: Option<(&str, &str)>) -> Self {
        let (outer, name) = within.map_or((0, 0), |it| (self.class(it.0), self.text(it.1)));
        let entry = vec![self.class(inner), outer, name, flags];
        self.inner_classes.push(entry);
        self
    }

    /// Passes a dynamic constant of this name to a bootstrap method.
    pub(crate) fn with_dynamic_constant(mut self, name: &str) -> Self {
        let name_and_type = [self.text(name), self.text("I")];
        let name_and_type = self.constant(12, &big_endian(&name_and_type));
        let dynamic = self.constant(17, &big_endian(&[0, name_and_type]));
        let attribute = self.attribute("BootstrapMethods", &[1, dynamic, 1, dynamic]);
        self.attributes.push(attribute);
        self
    }

    /// Adds an annotation with an element for each depth: an empty array inside so many others.
    pub(crate) fn with_nested_arrays(mut self, depths: &[usize]) -> Self {
        let mut body = big_endian(&[1, self.text("Lp/Mark;"), depths.len() as u16]);
        for &depth in depths {
            body.extend(self.text("value").to_be_bytes());
            body.extend([b"[\0\x01".repeat(depth), b"[\0\0".to_vec()].concat());
        }
        let words = body.chunks(2).map(|it| u16::from_be_bytes([it[0], it[1]]));
        let attribute = self.attribute("RuntimeVisibleAnnotations", &Vec::from_iter(words));
        self.attributes.push(attribute);
        self
    }

    pub(crate) fn bytes(mut self) -> Vec<u8> {
        let inner_classes = self.attribute("InnerClasses", &table(&self.inner_classes));
        self.attributes.push(inner_classes);
        let start = [0xCAFE, 0xBABE, 0, 61, self.pool.len() as u16 + 1];
        let rest =
            [self.header, table(&self.fields), table(&self.methods), table(&self.attributes)];
        [big_endian(&start), self.pool.concat(), big_endian(&rest.concat())].concat()
    }

    fn attribute(&mut self, name: &str, body: &[u16]) -> Vec<u16> {
        [&[self.text(name), 0, 2 * body.len() as u16], body].concat()
    }

    fn class(&mut self, name: &str) -> u16 {
        self.named(7, name)
    }

    fn named(&mut self, tag: u8, name: &str) -> u16 {
        let name = self.text(name);
        self.constant(tag, &name.to_be_bytes())
    }

    fn text(&mut self, text: &str) -> u16 {
        self.constant(1, &[&(text.len() as u16).to_be_bytes(), text.as_bytes()].concat())
    }

    fn constant(&mut self, tag: u8, bytes: &[u8]) -> u16 {
        self.pool.push([&[tag], bytes].concat());
        self.pool.len() as u16
    }
}

fn table(rows: &[Vec<u16>]) -> Vec<u16> {
    [vec![rows.len() as u16], rows.concat()].concat()
}

fn big_endian(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

/// The superclass tells apart classes of the same name.
pub(crate) fn class(name: &str, superclass: &str) -> Vec<u8> {
    ClassFile::new(name, superclass).bytes()
}

pub(crate) fn superclass(library: &Library, name: &str) -> String {
    library.read(name).unwrap().unwrap().superclass.unwrap().name.path.concat()
}

/// Opens an entry that has no problem.
pub(crate) fn open(entry: &Path, release: Option<u32>) -> Library {
    let (library, problems) = Library::open(entry, release);
    assert_eq!(problems, []);
    library
}

pub(crate) fn zip(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub(crate) fn write(folder: impl AsRef<Path>, name: &str, bytes: &[u8]) -> PathBuf {
    let path = folder.as_ref().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}
