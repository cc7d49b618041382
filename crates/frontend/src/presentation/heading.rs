//! A declaration in one piece of text, with the places of its parameters.

use std::ops::Range;

use crate::types::{Type, Wildcard};

/// A declaration as its language writes it, without its code or its members.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading {
    /// The declaration.
    pub text: String,
    /// The parameters, if it declares something that can be called.
    pub parameters: Option<Vec<HeadingParameter>>,
    /// Whether the last parameter stands for any number of arguments.
    pub is_variadic: bool,
    /// The offset at which the text goes on to say what a call is replaced by, as a macro's does.
    pub replacement_start: Option<usize>,
}

/// One parameter of a [`Heading`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeadingParameter {
    /// Its name, if it has one.
    pub name: Option<String>,
    /// Its bytes in the heading's text.
    pub range: Range<usize>,
}

impl Heading {
    /// A heading that starts with `text`.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Says that `range` of the text is the next parameter.
    pub fn mark_parameter(&mut self, name: Option<&str>, range: Range<usize>) {
        let parameter = HeadingParameter { name: name.map(str::to_owned), range };
        self.parameters.get_or_insert_default().push(parameter);
    }

    /// Adds a list in brackets, given each parameter's text and name.
    pub fn push_parameters<'a>(
        &mut self,
        parameters: impl IntoIterator<Item = (String, Option<&'a str>)>,
    ) {
        self.parameters = Some(Vec::new());
        self.text.push('(');
        for (index, (text, name)) in parameters.into_iter().enumerate() {
            self.text += if index == 0 { "" } else { ", " };
            self.mark_parameter(name, self.text.len()..self.text.len() + text.len());
            self.text += &text;
        }
        self.text.push(')');
    }

    /// What a caller needs to see of it.
    pub fn without_replacement(mut self) -> Self {
        if let Some(start) = self.replacement_start.take() {
            self.text.truncate(start);
        }
        self
    }

    /// The index of the parameter that takes the argument at `index`.
    pub fn parameter_for(&self, index: usize) -> Option<usize> {
        let last = self.parameters.as_ref()?.len().checked_sub(1)?;
        (index <= last || self.is_variadic).then_some(index.min(last))
    }
}

/// `ty` as a program would write it. No program can name what a wildcard stands for, so that is shown as
/// its bound, or within a type as the wildcard.
pub fn spelled(ty: &Type) -> String {
    match ty {
        Type::Captured(Wildcard::Extends(bound) | Wildcard::Super(bound)) => spelled(bound),
        _ => ty.to_string().replace("capture of ", ""),
    }
}
