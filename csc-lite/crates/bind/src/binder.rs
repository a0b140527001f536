//! The state of binding one body or one constant, and the context that says what code at a given place may do.

use clr_lite_symbols::{FieldId, LookupOptions, ParameterId, ScopeId, TypeDefId};
use clr_lite_syntax::SyntaxTree;

use crate::BindOptions;
use crate::functions::{PendingReturn, Retries};
use crate::prelude::*;
use crate::scopes::{LocalScopeId, LocalScopes};
use crate::statements::{Enclosing, SwitchTargets};

/// How many items of a flat list may each come to enclose the rest in the bound tree, as `using` declarations and the
/// clauses of a query do. Later stages recurse over the tree, and the parser's limit on its height does not see these.
const LONGEST_NESTING_LIST: usize = 1_000;

pub(crate) struct Binder<'a> {
    pub symbols: &'a Symbols,
    pub options: BindOptions<'a>,
    pub context: Context<'a>,
    /// The member that the code belongs to, or whose attribute it is.
    pub member: Option<Member>,
    pub tables: Tables,
    pub scopes: LocalScopes,
    pub diagnostics: Vec<Diagnostic>,
    /// What expression trees cannot hold. These errors do not keep a lambda from converting, so they are kept apart.
    pub refusals: Vec<Diagnostic>,
    /// The `return` statements of the current function so far.
    pub returns: Vec<PendingReturn<'a>>,
    /// The `switch` statements around the current statement.
    pub switches: Vec<SwitchTargets>,
    pub retries: Retries,
    /// How many `await` expressions have been bound.
    pub await_count: u32,
    /// Whether the code is an attribute's argument, which is stored and never run.
    pub is_in_attribute: bool,
    /// The constants whose values wait for the one being bound, outermost first.
    pub evaluating: Vec<FieldId>,
    /// The parameters whose defaults are being bound, which a wrong default might call for again.
    pub binding_defaults: Vec<ParameterId>,
    /// The collection types whose `params` arguments are being packed, which their own methods might need again.
    pub packing: Vec<TypeDefId>,
}

/// Everything about a place in the source that affects binding. It is a small value, so that a form whose binding waits
/// for its target type can keep the context in which it was written.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub tree: &'a SyntaxTree,
    pub scope: ScopeId,
    pub locals: LocalScopeId,
    pub function: FunctionId,
    /// The innermost `static` lambda or local function. Nothing outside it may be captured.
    pub static_function: Option<FunctionId>,
    pub this: ThisAccess,
    pub overflow: Overflow,
    pub enclosing: Enclosing,
    /// What the access of the nearest `?.` applies to.
    pub conditional_receiver: Option<(PlaceholderId, TypeId)>,
    /// The object whose initialiser this is.
    pub created_object: Option<PlaceholderId>,
    /// How many collection expressions this is within.
    pub collection_depth: u16,
    pub is_async: bool,
    /// Whether this is within a lambda that becomes an expression tree.
    pub is_in_tree: bool,
    /// The expression of the current statement, whose value is not used.
    pub dropped: Option<Span>,
    /// Within `nameof` nothing is evaluated, so instance members need no instance.
    pub is_in_nameof: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ThisAccess {
    Available,
    StaticMember,
    /// In the initialiser of an instance field, or of a static one.
    FieldInitializer {
        is_static: bool,
    },
    /// In a constructor initialiser, an attribute or a default argument.
    Unavailable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Overflow {
    Default,
    Checked,
    Unchecked,
}

impl Overflow {
    pub fn written(is_checked: bool) -> Overflow {
        if is_checked { Overflow::Checked } else { Overflow::Unchecked }
    }
}

impl<'a> Binder<'a> {
    /// A binder for code outside any body. [`bind_body`](crate::bind_body) starts from one too.
    pub fn for_expression(symbols: &'a Symbols, options: &BindOptions<'a>, scope: ScopeId) -> Binder<'a> {
        let context = Context {
            tree: symbols.scope_tree(scope),
            scope,
            locals: LocalScopeId::ROOT,
            function: FunctionId::MEMBER,
            static_function: None,
            this: ThisAccess::Unavailable,
            overflow: Overflow::Default,
            enclosing: Enclosing::default(),
            conditional_receiver: None,
            created_object: None,
            collection_depth: 0,
            is_async: false,
            is_in_tree: false,
            dropped: None,
            is_in_nameof: false,
        };
        let mut tables = Tables::default();
        tables.add_function(Function::new(FunctionKind::Member, None, TypeId::VOID, Span::default()));
        Binder {
            symbols,
            options: *options,
            context,
            member: None,
            tables,
            scopes: LocalScopes::default(),
            diagnostics: Vec::new(),
            refusals: Vec::new(),
            returns: Vec::new(),
            switches: Vec::new(),
            retries: Retries::default(),
            await_count: 0,
            is_in_attribute: false,
            evaluating: Vec::new(),
            binding_defaults: Vec::new(),
            packing: Vec::new(),
        }
    }

    pub fn finish(self) -> Vec<Diagnostic> {
        self.diagnostics
    }

    pub fn tree(&self) -> &'a SyntaxTree {
        self.context.tree
    }

    pub fn text(&self, name: Name) -> &'a str {
        self.symbols.text(name)
    }

    pub fn in_context<R>(&mut self, context: Context<'a>, bind: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.context, context);
        let result = bind(self);
        self.context = outer;
        result
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Reports an error, and gives the expression that stands for what was wrong.
    pub fn fail(&mut self, diagnostic: Diagnostic) -> Expr {
        self.fail_with(diagnostic, Vec::new())
    }

    pub fn fail_with(&mut self, diagnostic: Diagnostic, operands: Vec<Expr>) -> Expr {
        let span = diagnostic.span.unwrap_or_default();
        self.report(diagnostic);
        build::error(operands, span)
    }

    /// Like [`Self::fail_with`], but silent if an operand is wrong already.
    pub fn reject(&mut self, diagnostic: Diagnostic, operands: Vec<Operand<'a>>) -> Expr {
        let span = diagnostic.span.unwrap_or_default();
        if !operands.iter().any(|operand| operand.has_error(self.symbols)) {
            self.report(diagnostic);
        }
        self.abandon(operands, span)
    }

    /// Binds with the diagnostics held back, for the caller to report or to drop.
    pub fn quietly<R>(&mut self, bind: impl FnOnce(&mut Self) -> R) -> (R, Vec<Diagnostic>) {
        let reported = self.diagnostics.len();
        let result = bind(self);
        (result, self.diagnostics.split_off(reported))
    }

    /// Refuses a list whose items nest in the bound tree, if it is too long.
    pub fn is_too_long_to_nest(&mut self, length: usize, items: &str, span: Span) -> bool {
        let is_too_long = length > LONGEST_NESTING_LIST;
        self.diagnostics.extend(is_too_long.then(|| errors::list_too_long(span, LONGEST_NESTING_LIST, items)));
        is_too_long
    }

    pub fn is_checked(&self) -> bool {
        self.context.overflow == Overflow::Checked || self.context.overflow == Overflow::Default && self.options.checked
    }

    pub fn checks_constants(&self) -> bool {
        self.context.overflow != Overflow::Unchecked
    }

    pub fn require_unsafe(&mut self, span: Span) {
        if !self.symbols.is_unsafe(self.context.scope) {
            self.report(errors::unsafe_context_needed(span));
        }
    }

    pub fn resolve_type(&mut self, ty: syntax::TypeSyntaxId) -> TypeId {
        self.symbols.resolve_type(self.context.scope, ty, &mut self.diagnostics)
    }

    /// Whether a type is written with a `?` that is only an annotation, and so means nothing at run time.
    pub fn is_annotated(&self, written: syntax::TypeSyntaxId, ty: TypeId) -> bool {
        matches!(self.tree()[written].kind, syntax::TypeSyntaxKind::Nullable(_)) && self.symbols.is_reference_type(ty)
    }

    /// The type that is written, or `None` for `var`.
    pub fn resolve_type_or_var(&mut self, ty: syntax::TypeSyntaxId) -> Option<TypeId> {
        (!self.symbols.is_var(self.context.scope, ty)).then(|| self.resolve_type(ty))
    }

    /// The type of `this`.
    pub fn containing_type(&self) -> TypeId {
        self.symbols.scope_type(self.context.scope).map_or(TypeId::ERROR, |owner| self.symbols.instance_type(owner))
    }

    /// The method, accessor or constructor that the code belongs to.
    pub fn method(&self) -> Option<MethodId> {
        self.member?.as_method()
    }

    pub fn is_accessible(&self, member: impl Into<Member>, through: Option<TypeId>) -> bool {
        self.symbols.is_accessible(member, self.symbols.scope_type(self.context.scope), through)
    }

    pub fn lookup_options(&self, through: Option<TypeId>) -> LookupOptions {
        LookupOptions { within: self.symbols.scope_type(self.context.scope), through, ..LookupOptions::default() }
    }

    /// The accessible instance or static members of a type that have a name.
    pub fn lookup(&self, ty: TypeId, name: Name) -> Lookup {
        self.symbols.lookup_members(ty, name, self.lookup_options(Some(ty)))
    }

    pub fn check_obsolete(&mut self, member: impl Into<Member>, span: Span) {
        self.symbols.check_obsolete(member, self.context.scope, span, &mut self.diagnostics);
    }

    pub fn placeholder(&mut self, ty: TypeId, span: Span) -> (PlaceholderId, Expr) {
        let id = self.tables.add_placeholder();
        (id, Expr::new(ExprKind::Placeholder(id), ty, span))
    }

    /// A new variable, which the caller must list in a block or a sequence.
    pub fn temporary(&mut self, ty: TypeId, span: Span) -> (LocalId, Expr) {
        let id = self.tables.add_temporary(span, ty, RefKind::None, self.context.function);
        (id, Expr::new(ExprKind::Local(id), ty, span))
    }
}
