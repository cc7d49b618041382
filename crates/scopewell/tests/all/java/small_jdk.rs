//! A JDK of a few dozen classes. It opens at once, and is the same on every machine.

use std::{collections::BTreeMap, fs, io::Write, path::Path, sync::Once};

use tempfile::NamedTempFile;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::compiler::compile;

const SOURCE: &str = include_str!("small_jdk.txt");
const HOME: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/small-jdk");

/// The setting that gives a database this JDK.
pub(crate) fn small_jdk() -> (&'static str, &'static str) {
    static BUILT: Once = Once::new();
    BUILT.call_once(build);
    ("jdk", HOME)
}

/// The class files of a library, by binary name.
pub(crate) fn compile_with_small_jdk(sources: &[&str]) -> BTreeMap<String, Vec<u8>> {
    compile(sources, &[SOURCE])
}

/// Another run of the tests may be reading the jar, so it is replaced in one step.
fn build() {
    let folder = Path::new(HOME).join("lib");
    fs::create_dir_all(&folder).unwrap();
    let mut jar = ZipWriter::new(NamedTempFile::new_in(&folder).unwrap());
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in compile(&[SOURCE], &[]) {
        jar.start_file(format!("{name}.class"), options).unwrap();
        jar.write_all(&bytes).unwrap();
    }
    jar.finish().unwrap().persist(folder.join("rt.jar")).unwrap();
}
