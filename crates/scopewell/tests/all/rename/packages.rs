//! Renaming a Java package.

use scopewell::editing::Obstacle::*;

use super::{check_with, load, refuses, renames};
use crate::java::{NO_JDK, jdk};

const SHOP: &str = "\
//- src/a/shop/Till.java\npackage a.^|shop; /** {@link a.^shop.tax.Rate} */ public class Till { public static int shop; }
//- src/a/shop/package-info.java\npackage a.^shop;
//- src/a/shop/tax/Rate.java\npackage a.^shop.tax; import a.^shop.*; public class Rate extends Till {}
//- src/a/shops/shop/Main.java\npackage a.shops.shop; import static a.^shop.Till.shop;
    class Main { a.^shop.Till till = new a.^shop.tax.Rate(); int n = a.^shop.Till.shop; }
//- src/module-info.java\nmodule a.shop { exports a.^shop; opens a.^shop.tax; uses a.^shop.Till; }";

#[test]
fn a_part_of_a_name_changes_in_the_packages_under_it_too() {
    renames(SHOP);
    renames(&SHOP.replace('|', "").replace("exports a.^", "exports a.^|"));
    renames("//- A.java\npackage ^|p; class A { ^p.A a; }");
}

#[test]
fn the_files_move_with_their_folder() {
    let (db, (file, offset), _) = load(&[NO_JDK], SHOP);
    let rename = db.file(file).mention_at(offset).unwrap().symbols[0].rename("store").unwrap();
    let folders = rename.folders.iter().map(|it| [&it.from, &it.to].map(|it| it.to_str().unwrap()));
    assert_eq!(Vec::from_iter(folders), [["src/a/shop", "src/a/store"]]);
    assert_eq!(
        Vec::from_iter(rename.moves.iter().map(|it| it.to.to_str().unwrap())),
        ["src/a/store/Till.java", "src/a/store/package-info.java", "src/a/store/tax/Rate.java"]
    );
}

#[test]
fn a_package_gets_no_name_that_is_taken_or_obscured() {
    let own = "//- a/p/A.java\npackage a.^|p; public class A { public static int n; }";
    refuses(Capture, "q", &format!("{own}//- a/q/r/B.java\npackage a.q.r; class B {{}}"));
    refuses(Capture, "q", &format!("{own}//- a/q.java\npackage a; class q {{}}"));
    refuses(InvalidName, "int", &own.replace('^', ""));
    let user = "//- B.java\nclass B { int q; int m = ^p.A.n; }";
    refuses(
        Capture,
        "q",
        &format!("//- p/A.java\npackage |p; public class A {{ public static int n; }}{user}"),
    );
}

#[test]
fn a_package_that_is_not_all_the_projects_is_kept() {
    refuses(OutOfSight, "q", "//- org/a/A.java\npackage |org.a; import org.^lib.L; class A {}");
    refuses(OutOfSight, "q", "//- p/A.java\npackage |p; class A { native void ^f(); }");
    let Some(_) = jdk() else { return };
    check_with(&[], "import java.|util.List; class A {}", "q", Some(NoSource));
    check_with(&[], "//- javax/a/A.java\npackage ^|javax.a; class A {}", "q", Some(OutOfSight));
}
