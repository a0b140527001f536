//! A name at a place in the source: what it is looked up in, and so what it and any other name would mean there.

use clr_lite_bind::{BindOptions, Observation, Subject, Variable, VariableKind};
use clr_lite_bound::Body;
use clr_lite_compiler::Analysis;
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{LookupOptions, NamespaceId, NamespaceOrType, ScopeId, Symbols, TypeId};
use clr_lite_syntax::{self as syntax, ExpressionId, ExpressionKind, Name, SimpleName, TypeSyntaxKind};

use crate::bodies;
use crate::entity::Entity;

/// What stands before a name's dot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Qualifier {
    None,
    Namespace(NamespaceId),
    Type(TypeId),
    Value(TypeId),
    /// A name that is both a value and that value's type.
    ValueOrType(TypeId),
}

impl Qualifier {
    fn is_value(self) -> bool {
        matches!(self, Self::Value(_) | Self::ValueOrType(_))
    }

    fn is_type(self) -> bool {
        matches!(self, Self::Type(_) | Self::ValueOrType(_))
    }
}

pub struct Site<'a> {
    pub symbols: &'a Symbols,
    options: BindOptions<'a>,
    pub name: &'a SimpleName,
    /// The expression that the name is or ends. A name that can only be a type or a namespace has none.
    pub expression: Option<Span>,
    pub qualifier: Qualifier,
    pub surroundings: Observation,
    /// The code around the name, if it is in any.
    pub body: Option<Body>,
}

impl<'a> Site<'a> {
    /// The use of a name that covers `at`.
    pub fn find(analysis: &'a Analysis, at: Span) -> Option<Site<'a>> {
        let tree = analysis.symbols().tree(at.file);
        let is_here = |name: &SimpleName| name.identifier.span.contains(at);
        let in_expression = tree.expressions().find_map(|expression| match &expression.kind {
            ExpressionKind::Name(name) if is_here(name) => Some((name, expression.span, None)),
            ExpressionKind::MemberAccess { target, name } if is_here(name) => {
                Some((name, expression.span, Some(*target)))
            }
            _ => None,
        });
        match in_expression {
            Some((name, expression, target)) => Some(Site::in_expression(analysis, name, expression, target)),
            None => Site::in_type(analysis, tree.types().find(|ty| last_name(ty).is_some_and(is_here))?),
        }
    }

    pub fn in_expression(
        analysis: &'a Analysis,
        name: &'a SimpleName,
        expression: Span,
        target: Option<ExpressionId>,
    ) -> Self {
        let (symbols, options, tree) =
            (analysis.symbols(), analysis.bind_options(), analysis.symbols().tree(expression.file));
        let (observed, body) = bodies::observe(analysis, target.map_or(expression, |target| tree[target].span));
        let scope = symbols.scope_at(expression);
        let surroundings = observed
            .or_else(|| Some(clr_lite_bind::observe_alone(symbols, &options, scope, target?)))
            .unwrap_or_else(|| Observation::outside_code(scope));
        let qualifier = match (target.map(|target| &tree[target].kind), surroundings.subject) {
            (None, _) => Qualifier::None,
            (Some(ExpressionKind::Base), _) => {
                let base = symbols.scope_type(scope).and_then(|this| symbols.base_type(symbols.instance_type(this)));
                Qualifier::Value(base.unwrap_or(TypeId::ERROR))
            }
            (Some(ExpressionKind::Name(written)), Subject::Value(ty))
                if symbols.definition(ty).is_some_and(|it| symbols[it].name == written.identifier.name) =>
            {
                Qualifier::ValueOrType(ty)
            }
            (_, Subject::Value(ty)) => Qualifier::Value(ty),
            (_, Subject::Named(container)) => container.into(),
        };
        Site { symbols, options, name, expression: Some(expression), qualifier, surroundings, body }
    }

    fn in_type(analysis: &'a Analysis, ty: &'a syntax::TypeSyntax) -> Option<Self> {
        let (symbols, name) = (analysis.symbols(), last_name(ty)?);
        let scope = symbols.scope_at(ty.span);
        let qualifier = match ty.kind {
            TypeSyntaxKind::Qualified { qualifier, .. } => {
                symbols.resolve_namespace_or_type(scope, qualifier, &mut Vec::new()).into()
            }
            TypeSyntaxKind::AliasQualified { .. } => Qualifier::Namespace(NamespaceId::GLOBAL),
            _ => Qualifier::None,
        };
        let (options, surroundings) = (analysis.bind_options(), Observation::outside_code(scope));
        Some(Site { symbols, options, name, expression: None, qualifier, surroundings, body: None })
    }

    pub fn scope(&self) -> ScopeId {
        self.surroundings.scope
    }

    /// The variables that a simple name can be here, innermost first.
    pub fn variables(&self) -> impl Iterator<Item = Variable> + '_ {
        let symbols = self.symbols;
        let parameters = symbols.parameters_in_scope(self.scope()).filter_map(move |parameter| {
            let span = symbols[parameter.id].origin.span()?;
            Some(Variable { name: parameter.name, span, ty: parameter.ty, kind: VariableKind::Parameter })
        });
        // A member of the same name hides a parameter of a primary constructor.
        let unhidden = parameters.filter(move |it| {
            let owner = symbols.scope_type(self.scope());
            owner.is_none_or(|owner| symbols.members_named(owner, it.name).is_empty())
        });
        self.surroundings.variables.iter().copied().chain(unhidden)
    }

    /// What the name that is written means: one entity, or the overloads of a method.
    pub fn meanings(&self) -> Vec<Entity> {
        self.meanings_of(self.name.identifier.name, Some(self.name.type_arguments.len()).filter(|&count| count > 0))
    }

    /// What a name would mean in place of the one that is written.
    pub fn meanings_of(&self, name: Name, arity: Option<usize>) -> Vec<Entity> {
        let symbols = self.symbols;
        let mut found = match self.qualifier {
            Qualifier::None if self.expression.is_none() => {
                Entity::of_simple_name(symbols, symbols.lookup_type_name(self.scope(), name, arity.unwrap_or(0)))
            }
            Qualifier::None => self.simple_name(name, arity),
            Qualifier::Namespace(namespace) => Entity::of_simple_name(
                symbols,
                symbols.lookup_in_namespace(self.scope(), namespace, name, arity.unwrap_or(0)),
            ),
            Qualifier::Type(ty) | Qualifier::Value(ty) | Qualifier::ValueOrType(ty) => self.members(ty, name, arity),
        };
        found.retain(|entity| self.expression.is_some() || entity.is_type_or_namespace());
        found
    }

    fn simple_name(&self, name: Name, arity: Option<usize>) -> Vec<Entity> {
        let symbols = self.symbols;
        if let Some(variable) = self.variables().find(|variable| variable.name == name) {
            return vec![Entity::Variable(variable)];
        }
        match self.surroundings.functions.iter().find(|&&function| symbols[function].name == name) {
            Some(&function) => vec![Entity::Method { method: symbols.method_ref(function), is_extension: false }],
            None => Entity::of_simple_name(symbols, symbols.lookup_simple_name(self.scope(), name, arity, false)),
        }
    }

    fn members(&self, ty: TypeId, name: Name, arity: Option<usize>) -> Vec<Entity> {
        let symbols = self.symbols;
        let (has_value, has_type) = (self.qualifier.is_value(), self.qualifier.is_type());
        let element = symbols.tuple_element_position(ty, name).zip(symbols.tuple_elements(ty));
        if let Some((position, elements)) = element.filter(|_| has_value) {
            return vec![Entity::TupleElement(name, elements[position])];
        }
        let within = symbols.scope_type(self.scope());
        let is_base =
            within.is_some_and(|this| symbols.base_type(symbols.instance_type(this)) == Some(ty)) && self.is_on_base();
        let options = LookupOptions { arity, within, through: (has_value && !is_base).then_some(ty), invoked: false };
        let mut found = Entity::of_lookup(symbols, symbols.lookup_members(ty, name, options));
        found.retain(|entity| match entity.member() {
            Some(member) if !symbols.header(member).modifiers.is_static() => has_value,
            _ => has_type,
        });
        found.extend(self.extensions(ty, name));
        found
    }

    fn is_on_base(&self) -> bool {
        let tree = self.symbols.scope_tree(self.scope());
        match self.expression.and_then(|span| tree.expression_at(span)).map(|whole| &whole.kind) {
            Some(&ExpressionKind::MemberAccess { target, .. }) => matches!(tree[target].kind, ExpressionKind::Base),
            _ => false,
        }
    }

    fn extensions(&self, ty: TypeId, name: Name) -> Vec<Entity> {
        let (has_value, has_type) = (self.qualifier.is_value(), self.qualifier.is_type());
        let (symbols, scope) = (self.symbols, self.scope());
        let extends = |method| clr_lite_bind::extends(symbols, &self.options, scope, method, ty);
        let methods =
            symbols.extension_methods(scope, name).into_iter().flatten().filter(|&it| has_value && extends(it));
        // The instance methods of extension blocks are among those.
        let others = symbols.extension_members(scope, name).into_iter().flatten().filter(|member| {
            let is_usable =
                if member.is_static { has_type } else { has_value && member.written().as_method().is_none() };
            is_usable && extends(symbols.method_ref(member.probe))
        });
        let others = others.map(|member| Entity::of_member(symbols, symbols.reference(member.written())));
        methods.map(|method| Entity::Method { method, is_extension: true }).chain(others).collect()
    }
}

impl From<NamespaceOrType> for Qualifier {
    fn from(container: NamespaceOrType) -> Self {
        match container {
            NamespaceOrType::Namespace(namespace) => Qualifier::Namespace(namespace),
            NamespaceOrType::Type(ty) => Qualifier::Type(ty),
        }
    }
}

fn last_name(ty: &syntax::TypeSyntax) -> Option<&SimpleName> {
    match &ty.kind {
        TypeSyntaxKind::Name(name)
        | TypeSyntaxKind::Qualified { name, .. }
        | TypeSyntaxKind::AliasQualified { name, .. } => Some(name),
        _ => None,
    }
}
