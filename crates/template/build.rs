//! Turns grammar.ungram into the syntax kinds and the typed tree.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=grammar.ungram");
    let code = scopewell_codegen::generate(&fs::read_to_string("grammar.ungram")?)?;
    let path = Path::new(&env::var("OUT_DIR")?).join("generated.rs");
    Ok(fs::write(path, format!("mod generated {{\n{code}}}"))?)
}
