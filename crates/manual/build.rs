//! Takes the program out of each guide, so that the code which a reader copies is the code that is tested.

use std::{env, error::Error, fs, path::Path};

const GUIDES: [&str; 3] = ["flow-pass", "lints", "projects"];

fn main() -> Result<(), Box<dyn Error>> {
    for guide in GUIDES {
        let page = format!("../../docs/{guide}.md");
        println!("cargo::rerun-if-changed={page}");
        let text = fs::read_to_string(&page)?.replace("\r\n", "\n");
        let block = text.split_once("```rust\n").and_then(|(_, rest)| rest.split_once("```"));
        let (program, _) = block.ok_or(format!("{page} has no program"))?;
        fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{guide}.rs")), program)?;
    }
    Ok(())
}
