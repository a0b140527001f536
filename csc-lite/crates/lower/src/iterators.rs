//! Moves an iterator's code into an enumerator class, leaving the function only to create one (ECMA-334 15.14).
//!
//! `Dispose` has no copy of the `finally` blocks: it resumes the iterator with a flag that makes it leave at once.

use clr_lite_symbols::TypeId;

use crate::state_machine::{INITIAL, RUNNING, StateMachine, Suspensions, switch_on_state};
use crate::tree::*;
use crate::{Library, Lowered};

/// The state of an enumerable that has not yet served as its own first enumerator.
const UNCLAIMED: i32 = -2;

/// What translating an iterator's `yield` statements leaves for this pass.
pub(crate) struct Iterator {
    pub function: FunctionId,
    pub element: TypeId,
    pub suspensions: Suspensions,
    pub current: LocalId,
    pub disposing: LocalId,
    /// The states that are inside `try` blocks.
    pub protected_states: Vec<i32>,
    pub finish: LabelId,
}

pub(crate) fn rewrite(library: Library, unit: &mut Unit, iterator: Iterator) -> Lowered<()> {
    let function = &unit[iterator.function];
    let (Name::Exact(name) | Name::Numbered(name)) = &function.name;
    let name = Name::Numbered(format!("<{name}>d__").replace('.', "-").into());
    let carried = function.class.map_or(&[][..], |class| &unit[class].type_parameters);
    let type_parameters = [carried, &function.type_parameters].concat();
    let class = unit.add_class(name, false, type_parameters);
    let constructor = library.add_constructor(unit, class)?;
    Enumerator { library, unit, machine: StateMachine::new(class), constructor, iterator }.build()
}

struct Enumerator<'a> {
    library: Library<'a>,
    unit: &'a mut Unit,
    iterator: Iterator,
    machine: StateMachine,
    constructor: FunctionId,
}

impl Enumerator<'_> {
    fn build(mut self) -> Lowered<()> {
        let (library, element) = (self.library, self.iterator.element);
        let disposable = library.ty("System", "IDisposable", &[])?;
        let untyped = library.ty("System.Collections", "IEnumerator", &[])?;
        let typed = library.ty("System.Collections.Generic", "IEnumerator", &[element])?;
        self.unit[self.machine.class].interfaces.extend([typed, untyped, disposable]);

        let function = &self.unit[self.iterator.function];
        let is_enumerable = ![untyped.into(), typed.into()].contains(&function.return_type);
        let arguments: Vec<_> = function.this.iter().chain(&function.parameters).copied().collect();
        self.machine.hoist(self.unit, self.iterator.suspensions.state, "<>1__state");
        self.machine.hoist(self.unit, self.iterator.current, "<>2__current");
        if !self.iterator.protected_states.is_empty() {
            self.machine.hoist(self.unit, self.iterator.disposing, "<>w__disposing");
        }
        for (index, &argument) in arguments.iter().enumerate() {
            let name = self.unit[argument]
                .name
                .map_or_else(|| format!("<>4__{index}"), |name| self.library.symbols.text(name).to_owned());
            self.machine.hoist(self.unit, argument, &name);
        }

        let move_next = self.add_move_next(untyped)?;
        self.add_dispose(disposable, move_next)?;
        self.add_current(typed, untyped)?;
        let unsupported = library.construct(library.ty("System", "NotSupportedException", &[])?, &[], Vec::new())?;
        self.implement(untyped, "Reset", |_, _| vec![Stmt::Throw(Some(unsupported))])?;

        let (instance, mut statements) = self.create();
        if is_enumerable {
            statements.extend(self.make_enumerable(&instance, &arguments)?);
        } else {
            let copy = |&argument| self.field(&instance, argument).store(self.unit.local(argument).followed(false));
            statements.extend(arguments.iter().map(copy));
        }
        statements.push(Stmt::Return(Some(instance)));
        self.unit[self.iterator.function].body = statements.into();
        Ok(())
    }

    fn field(&self, instance: &Expr, local: LocalId) -> Expr {
        self.machine.field(self.unit, instance, local)
    }

    fn state(&self, instance: &Expr) -> Expr {
        self.field(instance, self.iterator.suspensions.state)
    }

    /// A variable, and the statement that sets it to a new instance, whose state is `INITIAL`.
    fn create(&mut self) -> (Expr, Vec<Stmt>) {
        let ty = Type::Class(self.machine.class);
        let instance = self.unit.add_local(ty, Storage::Variable);
        let instance = self.unit.local(instance);
        (instance.clone(), vec![instance.store(Expr::construct(self.constructor, Vec::new(), ty))])
    }

    /// Implements a method of an interface with the code that `body` makes from `this`.
    fn implement(
        &mut self,
        interface: TypeId,
        name: &str,
        body: impl FnOnce(&mut Self, Expr) -> Vec<Stmt>,
    ) -> Lowered<FunctionId> {
        let symbols = self.library.symbols;
        let method = self.library.method(interface, name, &[])?;
        let name = match name {
            "MoveNext" => Name::Exact(name.into()),
            _ => Name::Exact(format!("{}.{name}", symbols.display(interface)).into()),
        };
        let function = Function::new(name, Role::Implements(method), symbols.return_type(method));
        let (function, this) = self.unit.add_method(self.machine.class, function);
        self.unit[function].body = body(self, this).into();
        Ok(function)
    }

    fn add_move_next(&mut self, enumerator: TypeId) -> Lowered<FunctionId> {
        self.implement(enumerator, "MoveNext", |Self { library, unit, iterator, machine, .. }, this| {
            let body = std::mem::take(&mut unit[iterator.function].body);
            let mut statements =
                machine.build(library.symbols, unit, &this, &iterator.suspensions, body, iterator.finish);
            statements.push(Stmt::Return(Some(Expr::boolean(false))));
            statements
        })
    }

    fn add_dispose(&mut self, disposable: TypeId, move_next: FunctionId) -> Lowered<FunctionId> {
        self.implement(disposable, "Dispose", |builder, this| {
            let mut statements = Vec::new();
            if !builder.iterator.protected_states.is_empty() {
                let (resume, done) = (builder.unit.add_label(), builder.unit.add_label());
                let cases = builder.iterator.protected_states.iter().map(|&state| (state.into(), resume)).collect();
                statements.extend([
                    switch_on_state(builder.state(&this), cases, done),
                    Stmt::Label(resume),
                    builder.field(&this, builder.iterator.disposing).store(Expr::boolean(true)),
                    Stmt::Expression(Expr::call(move_next, Dispatch::Direct, vec![this.clone()], TypeId::BOOL)),
                    Stmt::Label(done),
                ]);
            }
            statements.push(builder.state(&this).store(Expr::int(RUNNING)));
            statements
        })
    }

    fn add_current(&mut self, typed: TypeId, untyped: TypeId) -> Lowered<FunctionId> {
        let (symbols, Iterator { element, current, .. }) = (self.library.symbols, &self.iterator);
        let is_object = symbols.is_reference_type(*element) && !symbols.is_type_parameter(*element);
        let (current, to_object) = (*current, if is_object { ConversionKind::Retype } else { ConversionKind::Box });
        self.implement(typed, "get_Current", |builder, this| vec![Stmt::Return(Some(builder.field(&this, current)))])?;
        self.implement(untyped, "get_Current", |builder, this| {
            vec![Stmt::Return(Some(builder.field(&this, current).convert(to_object, TypeId::OBJECT)))]
        })
    }

    /// Lets the class be enumerated any number of times, each from the original arguments. The first time, on the
    /// thread that made it, it is its own enumerator. Returns the statements that set up a new enumerable.
    fn make_enumerable(&mut self, instance: &Expr, arguments: &[LocalId]) -> Lowered<Vec<Stmt>> {
        let (library, class) = (self.library, self.machine.class);
        let untyped = library.ty("System.Collections", "IEnumerable", &[])?;
        let typed = library.ty("System.Collections.Generic", "IEnumerable", &[self.iterator.element])?;
        self.unit[class].interfaces.splice(0..0, [typed, untyped]);
        let this_thread =
            library.call(library.ty("System", "Environment", &[])?, "get_CurrentManagedThreadId", &[], Vec::new())?;
        let maker = self.unit.add_field(class, "<>l__initialThreadId", TypeId::INT);
        let original = |(index, &argument): (usize, &LocalId)| {
            (argument, self.unit.add_field(class, format!("<>3__{index}"), self.unit[argument].ty.referent()))
        };
        let originals: Vec<(LocalId, u32)> = arguments.iter().enumerate().map(original).collect();

        let get_enumerator = self.implement(typed, "GetEnumerator", |builder, this| {
            let (enumerator, create) = builder.create();
            let (fresh, start) = (builder.unit.add_label(), builder.unit.add_label());
            let unit = &*builder.unit;
            let is_unclaimed = builder.state(&this).binary(BinaryOperator::Equal, Expr::int(UNCLAIMED));
            let is_maker = unit.field(this.clone(), class, maker).binary(BinaryOperator::Equal, this_thread.clone());
            let mut statements = vec![
                Stmt::goto_unless(is_unclaimed.and(is_maker), fresh),
                builder.state(&this).store(Expr::int(INITIAL)),
                enumerator.clone().store(this.clone()),
                Stmt::Goto(start),
                Stmt::Label(fresh),
                Stmt::Block(create.into()),
                Stmt::Label(start),
            ];
            let restore = |&(argument, original)| {
                builder.field(&enumerator, argument).store(unit.field(this.clone(), class, original))
            };
            statements.extend(originals.iter().map(restore));
            statements.push(Stmt::Return(Some(enumerator)));
            statements
        })?;
        self.implement(untyped, "GetEnumerator", |builder, this| {
            let enumerator = builder.unit[get_enumerator].return_type;
            vec![Stmt::Return(Some(Expr::call(get_enumerator, Dispatch::Direct, vec![this], enumerator)))]
        })?;

        let field = |index| self.unit.field(instance.clone(), class, index);
        let keep = |&(argument, original)| field(original).store(self.unit.local(argument).followed(false));
        let start = [self.state(instance).store(Expr::int(UNCLAIMED)), field(maker).store(this_thread)];
        Ok(start.into_iter().chain(originals.iter().map(keep)).collect())
    }
}
