//! Parses one member's block again, after an edit inside it.

use scopewell_frontend::{
    hir::Patch,
    syntax::{Parse, SyntaxNode},
};

use super::{Parser, statements::block};
use crate::{
    generated::Kind::{self, *},
    lexer::lex,
};

pub(crate) fn reparse(settled: &Parse, text: &str, patch: Patch) -> Option<Parse> {
    let (root, edited) = (settled.tree().root::<Kind>(), patch.settled());
    let covering =
        root.text_range().contains_range(edited).then(|| root.covering_element(edited))?;
    let old = covering.ancestors().filter(|it| it.kind() == Block).last()?;
    let is_inside =
        old.text_range().start() < edited.start() && edited.end() < old.text_range().end();
    let depth = member_depth(&old).filter(|_| is_inside)?;
    let range = patch.apply(old.text_range());
    // The brace stands for the rest of the class, since recovery takes the end of a file as a hint.
    let alone = [&text[range], " }"].concat();
    let part = Parser::run(lex(&alone), File, |p| {
        p.report_missing_tokens_at_gaps();
        p.at_depth(depth, block);
        p.eat(RBrace);
    });
    settled.splice(&old, &part, range.len())
}

/// How many classes are around `block`, if it is that of a member that lies in no expression.
fn member_depth(block: &SyntaxNode<Kind>) -> Option<usize> {
    let member = block
        .parent()
        .filter(|it| matches!(it.kind(), MethodDecl | ConstructorDecl | InitializerBlock))?;
    let is_whole = block.first_token()?.kind() == LBrace && block.last_token()?.kind() == RBrace;
    let is_plain =
        member.ancestors().skip(1).all(|it| matches!(it.kind(), ClassBody | TypeDecl | File));
    (is_whole && is_plain).then(|| member.ancestors().filter(|it| it.kind() == ClassBody).count())
}
