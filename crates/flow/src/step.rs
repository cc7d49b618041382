//! The smallest things that code does.

use scopewell_hir::{NodeId, UseId};

/// A local variable or a parameter of one graph's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variable(pub(crate) u32);

impl Variable {
    /// Its place among the graph's [`variables`](crate::Graph::variables).
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One thing that code does, after all the operands that it needs have been evaluated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// What is done.
    pub action: Action,
    /// The node that does it. For a write, that is the assignment or the declaration.
    pub node: NodeId,
    /// The name of what is read, written or called, if one is written.
    pub name: Option<UseId>,
    /// The variable that it is done to, if that is a local or a parameter of this body.
    pub variable: Option<Variable>,
}

/// What a [`Step`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// A statement starts.
    Begin,
    /// Control runs off the end of the code of a case, in a switch that must cover every value.
    End,
    /// A variable comes into being, and has no value yet.
    Declare,
    /// A variable gets its value from the construct that declares it, as that of a `catch` does.
    Bind,
    /// A variable or a field is read.
    Read,
    /// A field or an element that lies inside a variable is read.
    ReadPart,
    /// A value is stored. A store through a pointer or into an element has no name.
    Write,
    /// A value is stored into a field or an element that lies inside a variable.
    WritePart,
    /// The address of a variable or of a part of it is taken, or an array decays to it.
    Address,
    /// A function or a constructor is called.
    Call,
    /// A `try` takes a resource, which it closes however its body is left.
    Resource,
    /// Any other operation is carried out, or a jump is made.
    Evaluate,
}

impl Action {
    /// Whether it needs the value of its variable.
    pub fn reads(self) -> bool {
        matches!(self, Self::Read | Self::ReadPart | Self::Resource)
    }
}
