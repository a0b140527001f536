//! Lowered code: trees of only what IL has, and the classes that the compiler makes up to support them.
//!
//! Made-up classes and functions never enter the symbol table. They belong to the [`Unit`] of the method that needs
//! them, so methods are lowered independently and no thread's timing can show in the output.
//!
//! Nor do they have type parameters of their own. Each lists the *enclosing methods'* type parameters that it carries,
//! and the emitter numbers a type parameter by its place in those lists. Code can therefore move from a generic method
//! into a class without any of its types being rewritten.

mod build;
mod expression;
mod statement;
mod walk;

use std::ops::{Index, IndexMut};

use clr_lite_symbols::{FieldRef, MethodId, MethodRef, Symbols, TypeId, TypeList, TypeParameterId};
use rustc_hash::FxHashMap;

pub(crate) use build::needs_boxing;
pub use clr_lite_bound::{
    BinaryOperator, ConversionKind, FunctionId, LabelId, LocalId, LogicalOperator, UnaryOperator,
};
pub use expression::*;
pub use statement::*;
pub(crate) use walk::Rewriter;

/// One method's code, with everything that was made up for it.
#[derive(Debug, Default)]
pub struct Unit {
    /// The first, [`FunctionId::MEMBER`], is the method itself.
    pub functions: Vec<Function>,
    pub classes: Vec<Class>,
    pub locals: Vec<Local>,
    /// Whether its code has [`Mark`]s.
    pub is_marked: bool,
    /// For each variable that has become a field of a state machine, the number in that field's name.
    pub hoisted: FxHashMap<LocalId, usize>,
    label_count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ClassId(pub u32);

impl ClassId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The position of a field in a made-up class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldIndex(pub u32);

/// The type of a value. Unlike in C#, a managed reference is a value like any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Symbol(TypeId),
    Class(ClassId),
    SymbolReference(TypeId),
    ClassReference(ClassId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Symbol(FieldRef),
    Class(ClassId, FieldIndex),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    Symbol(MethodRef),
    /// A generic method that lacks its last type argument, which is a made-up class.
    OverClass(MethodRef, ClassId),
    /// A function of the unit, with the type arguments of a generic local function. Those that it carries for the
    /// methods around it are implied.
    Function(FunctionId, TypeList),
}

#[derive(Clone, Debug)]
pub struct Local {
    pub name: Option<clr_lite_syntax::Name>,
    pub ty: Type,
    pub storage: Storage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// A parameter, or a variable that a [`Block`] declares.
    Variable,
    /// Lasts until the end of the statement, the array element or the [`ExprKind::Enclosed`] that first uses it, after
    /// which its slot serves another.
    Temporary,
    /// A variable that keeps the collector from moving what it refers to.
    Pinned,
}

#[derive(Debug)]
pub struct Function {
    pub name: Name,
    pub role: Role,
    /// The function in whose code a lambda or a local function is written.
    pub(crate) parent: Option<FunctionId>,
    /// The made-up class that it is a method of. Otherwise it is beside the unit's method.
    pub class: Option<ClassId>,
    /// Those of the methods around it that its class does not carry, and then its own.
    pub type_parameters: Vec<TypeParameterId>,
    /// Absent if it is static.
    pub this: Option<LocalId>,
    pub parameters: Vec<LocalId>,
    pub return_type: Type,
    pub body: Block,
    /// The class that its code has moved to, if it suspends.
    pub state_machine: Option<(MachineKind, ClassId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MachineKind {
    Iterator,
    Async,
    AsyncIterator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The unit's method, which its symbol describes.
    Member,
    /// With the method that holds its attributes and kinds of reference, if it has any.
    Lambda(Option<MethodId>),
    LocalFunction(MethodId),
    /// Calls a method of the base class, for code that has moved out of the class.
    BaseForwarder,
    Constructor,
    /// Starts the program, in place of a `Main` that returns a task.
    EntryPoint,
    /// The explicit implementation of an interface's method.
    Implements(MethodRef),
}

/// A class or struct nested in the type that declares the unit's method.
#[derive(Debug)]
pub struct Class {
    pub name: Name,
    pub is_struct: bool,
    pub type_parameters: Vec<TypeParameterId>,
    pub interfaces: Vec<TypeId>,
    pub fields: Vec<ClassField>,
    /// The function that creates it, if it is a state machine.
    pub kickoff: Option<FunctionId>,
}

#[derive(Debug)]
pub struct ClassField {
    pub name: Box<str>,
    pub ty: Type,
    pub is_static: bool,
}

/// The name of something made up.
#[derive(Clone, Debug)]
pub enum Name {
    Exact(Box<str>),
    /// A prefix, to which the emitter adds numbers that make it unique in the containing type.
    Numbered(Box<str>),
}

impl Role {
    /// The symbol that has the attributes of a lambda or a local function.
    pub fn symbol(self) -> Option<MethodId> {
        match self {
            Role::Lambda(symbol) => symbol,
            Role::LocalFunction(symbol) => Some(symbol),
            Role::Member | Role::BaseForwarder | Role::Constructor | Role::EntryPoint | Role::Implements(_) => None,
        }
    }
}

impl Type {
    /// The type of a managed reference to a variable of this type.
    pub fn reference(self) -> Type {
        match self {
            Type::Symbol(ty) | Type::SymbolReference(ty) => Type::SymbolReference(ty),
            Type::Class(class) | Type::ClassReference(class) => Type::ClassReference(class),
        }
    }

    /// What a managed reference refers to. Any other type is returned as it is.
    pub fn referent(self) -> Type {
        match self {
            Type::Symbol(ty) | Type::SymbolReference(ty) => Type::Symbol(ty),
            Type::Class(class) | Type::ClassReference(class) => Type::Class(class),
        }
    }

    pub fn is_managed_reference(self) -> bool {
        matches!(self, Type::SymbolReference(_) | Type::ClassReference(_))
    }

    pub fn is_void(self) -> bool {
        self == Type::Symbol(TypeId::VOID)
    }

    /// Whether a field of a class can be of this type.
    pub(crate) fn can_be_stored(self, symbols: &Symbols) -> bool {
        !self.is_managed_reference() && self.symbol().is_none_or(|ty| !symbols.is_ref_like(ty))
    }

    /// A type that is known to be neither made up nor a managed reference.
    pub fn declared(self) -> TypeId {
        self.symbol().expect("the type is one that C# can name")
    }

    pub fn symbol(self) -> Option<TypeId> {
        match self {
            Type::Symbol(ty) => Some(ty),
            _ => None,
        }
    }
}

impl From<TypeId> for Type {
    fn from(ty: TypeId) -> Type {
        Type::Symbol(ty)
    }
}

impl From<MethodRef> for Method {
    fn from(method: MethodRef) -> Method {
        Method::Symbol(method)
    }
}

impl From<FunctionId> for Method {
    fn from(function: FunctionId) -> Method {
        Method::Function(function, TypeList::EMPTY)
    }
}

impl Unit {
    /// A unit in which the first `label_count` labels are taken.
    pub(crate) fn new(label_count: u32, is_marked: bool) -> Unit {
        Unit { label_count, is_marked, ..Unit::default() }
    }

    pub(crate) fn mark(&self, mark: Mark) -> Option<Stmt> {
        self.is_marked.then_some(Stmt::Mark(mark))
    }

    pub(crate) fn add_label(&mut self) -> LabelId {
        self.label_count += 1;
        LabelId(self.label_count - 1)
    }

    pub(crate) fn add_local(&mut self, ty: impl Into<Type>, storage: Storage) -> LocalId {
        self.locals.push(Local { name: None, ty: ty.into(), storage });
        LocalId(self.locals.len() as u32 - 1)
    }

    pub(crate) fn add_function(&mut self, function: Function) -> FunctionId {
        self.functions.push(function);
        FunctionId(self.functions.len() as u32 - 1)
    }

    pub(crate) fn add_class(&mut self, name: Name, is_struct: bool, type_parameters: Vec<TypeParameterId>) -> ClassId {
        self.classes.push(Class {
            name,
            is_struct,
            type_parameters,
            interfaces: Vec::new(),
            fields: Vec::new(),
            kickoff: None,
        });
        ClassId(self.classes.len() as u32 - 1)
    }

    /// Adds an instance field.
    pub(crate) fn add_field(&mut self, class: ClassId, name: impl Into<Box<str>>, ty: impl Into<Type>) -> FieldIndex {
        let fields = &mut self[class].fields;
        fields.push(ClassField { name: name.into(), ty: ty.into(), is_static: false });
        FieldIndex(fields.len() as u32 - 1)
    }
}

impl Index<FieldIndex> for Class {
    type Output = ClassField;

    fn index(&self, field: FieldIndex) -> &ClassField {
        &self.fields[field.0 as usize]
    }
}

macro_rules! indexed {
    ($($table:ident[$id:ty]: $row:ty,)*) => {$(
        impl Index<$id> for Unit {
            type Output = $row;

            fn index(&self, id: $id) -> &$row {
                &self.$table[id.index()]
            }
        }

        impl IndexMut<$id> for Unit {
            fn index_mut(&mut self, id: $id) -> &mut $row {
                &mut self.$table[id.index()]
            }
        }
    )*};
}

indexed! {
    locals[LocalId]: Local,
    functions[FunctionId]: Function,
    classes[ClassId]: Class,
}
