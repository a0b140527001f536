//! A member's code, with the tables of the variables, labels and functions that it declares.

use std::ops::{Index, IndexMut};

use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodId, RefKind, TypeId};
use clr_lite_syntax::{Identifier, Name};

use crate::Block;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u32);

        impl $name {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A local variable, parameter or temporary of a [`Body`].
    LocalId,
    /// A target of jumps, whether written or implied by a loop or a switch.
    LabelId,
    /// The member itself, or one of its lambdas or local functions.
    FunctionId,
    /// Stands for a value that an enclosing node has evaluated already.
    PlaceholderId,
}

impl FunctionId {
    /// The method, accessor or constructor that the body belongs to.
    pub const MEMBER: FunctionId = FunctionId(0);
}

/// The code of one method. A constructor's starts with its field initialisers and its call of `base` or `this`.
#[derive(Clone, Debug)]
pub struct Body {
    pub method: MethodId,
    pub block: Block,
    pub tables: Tables,
}

/// What a body declares. Nested functions share the tables of the member that contains them.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    pub locals: Vec<Local>,
    pub labels: Vec<Label>,
    pub functions: Vec<Function>,
    pub placeholder_count: u32,
    /// The local constants, which folding leaves no trace of in the tree.
    pub constants: Vec<Identifier>,
    /// The declarations that are used where the tree does not show it: as constants, in `nameof`, or in error.
    pub mentioned: Vec<Span>,
    pub unsafe_blocks: Vec<Span>,
}

#[derive(Clone, Debug)]
pub struct Local {
    /// Temporaries have no name.
    pub name: Option<Name>,
    pub span: Span,
    /// For a variable that is a reference, the type of what it refers to.
    pub ty: TypeId,
    pub ref_kind: RefKind,
    pub kind: LocalKind,
    /// Whether it is declared `scoped`.
    pub is_scoped: bool,
    /// Whether its type was inferred rather than written.
    pub is_implicitly_typed: bool,
    /// The function whose frame holds it. A use from any other function is a capture.
    pub function: FunctionId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalKind {
    /// Declared by its [`Function`], not by a block. The position does not count `this`.
    Parameter(u16),
    /// Declared by a declaration statement.
    Ordinary,
    /// Declared by `out var`, a pattern or a deconstruction.
    Expression,
    Catch,
    ForEach,
    Using,
    /// The pointer of a `fixed` statement.
    Fixed,
    Temporary,
}

#[derive(Clone, Debug)]
pub struct Label {
    /// Only a label written in source has a name.
    pub name: Option<Name>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub kind: FunctionKind,
    /// Where to report on the function as a whole: its name, or a lambda's arrow.
    pub span: Span,
    pub parent: Option<FunctionId>,
    /// For a lambda that has attributes, defaults or `params`, the method that holds them.
    pub attributed: Option<MethodId>,
    pub parameters: Vec<LocalId>,
    pub return_type: TypeId,
    pub return_ref_kind: RefKind,
    /// The type that it yields, if it is an iterator.
    pub iterator_element: Option<TypeId>,
    /// If it is async, what its `return` statements give: the `T` of its task, or `void`.
    pub async_result: Option<TypeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionKind {
    Member,
    Lambda,
    /// Calls and delegates name this method, or an instantiation of it.
    Local(MethodId),
}

impl Function {
    /// A function that so far has no parameters, and is neither an iterator nor async.
    pub fn new(kind: FunctionKind, parent: Option<FunctionId>, return_type: TypeId, span: Span) -> Function {
        Function {
            kind,
            span,
            parent,
            attributed: None,
            parameters: Vec::new(),
            return_type,
            return_ref_kind: RefKind::None,
            iterator_element: None,
            async_result: None,
        }
    }

    /// The method that it is, given the one whose body declares it. A lambda is none.
    pub fn method(&self, member: MethodId) -> Option<MethodId> {
        match self.kind {
            FunctionKind::Member => Some(member),
            FunctionKind::Local(method) => Some(method),
            FunctionKind::Lambda => None,
        }
    }

    /// The type of what its `return` statements give.
    pub fn result(&self) -> TypeId {
        self.async_result.unwrap_or(self.return_type)
    }
}

impl Tables {
    pub fn add_local(&mut self, local: Local) -> LocalId {
        self.locals.push(local);
        LocalId(self.locals.len() as u32 - 1)
    }

    pub fn add_temporary(&mut self, span: Span, ty: TypeId, ref_kind: RefKind, function: FunctionId) -> LocalId {
        self.add_local(Local {
            name: None,
            span,
            ty,
            ref_kind,
            kind: LocalKind::Temporary,
            is_scoped: false,
            is_implicitly_typed: false,
            function,
        })
    }

    pub fn add_label(&mut self, span: Span) -> LabelId {
        self.labels.push(Label { name: None, span });
        LabelId(self.labels.len() as u32 - 1)
    }

    pub fn add_function(&mut self, function: Function) -> FunctionId {
        self.functions.push(function);
        FunctionId(self.functions.len() as u32 - 1)
    }

    pub fn add_placeholder(&mut self) -> PlaceholderId {
        self.placeholder_count += 1;
        PlaceholderId(self.placeholder_count - 1)
    }
}

macro_rules! indexed {
    ($($table:ident[$id:ty]: $row:ty,)*) => {$(
        impl Index<$id> for Tables {
            type Output = $row;

            fn index(&self, id: $id) -> &$row {
                &self.$table[id.index()]
            }
        }

        impl IndexMut<$id> for Tables {
            fn index_mut(&mut self, id: $id) -> &mut $row {
                &mut self.$table[id.index()]
            }
        }
    )*};
}

indexed! {
    locals[LocalId]: Local,
    labels[LabelId]: Label,
    functions[FunctionId]: Function,
}
