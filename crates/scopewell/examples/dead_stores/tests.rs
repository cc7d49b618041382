//! The samples mark each line that must be reported.

use std::fs;

use super::dead_stores;

#[test]
fn one_pass_serves_every_language() {
    for path in ["micro/flow.micro", "c/flow.c", "java/Flow.java"] {
        let path = format!("../../test_data/{path}");
        let (text, found) = (fs::read_to_string(&path).unwrap(), dead_stores(&path).unwrap());
        let marked = text.lines().zip(1..).filter(|(line, _)| line.ends_with("dead store"));
        let reported = found.lines().map(|it| it.split(':').nth(1).unwrap().parse().unwrap());
        assert_eq!(
            Vec::<u32>::from_iter(reported),
            Vec::from_iter(marked.map(|it| it.1)),
            "{found}"
        );
    }
}
