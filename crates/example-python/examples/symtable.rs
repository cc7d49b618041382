//! Prints what CPython's `symtable` would say of each name in each scope, for `cargo xtask conformance python`.
//!
//!     cargo run -p scopewell-example-python --example symtable FILE...

#[path = "../tests/all/symtable.rs"]
mod symtable;

use std::error::Error;

use scopewell::Database;

fn main() -> Result<(), Box<dyn Error>> {
    let mut db = Database::builder().front_end(python::python()).build();
    for path in std::env::args().skip(1) {
        db.add_file(&path, std::fs::read_to_string(&path)?)?;
    }
    for id in Vec::from_iter(db.files().into_iter().map(|it| it.id())) {
        let file = db.file(id);
        symtable::rows(file).iter().for_each(|row| println!("{}\t{row}", file.path().display()));
        db.trim();
    }
    Ok(())
}
