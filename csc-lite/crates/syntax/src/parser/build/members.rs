//! Builds members, with their attributes, modifiers and parameters.

use clr_lite_diagnostics::{Diagnostic, Span};

use super::Builder;
use crate::token::{Kind, Token};
use crate::tree::*;
use crate::{MAX_PARAMETERS, MAX_TYPE_PARAMETERS, Name, errors};

const PROPERTY_ACCESSORS: [(Name, AccessorKind); 3] =
    [(Name::GET, AccessorKind::Get), (Name::SET, AccessorKind::Set), (Name::INIT, AccessorKind::Init)];
const EVENT_ACCESSORS: [(Name, AccessorKind); 2] =
    [(Name::ADD, AccessorKind::Add), (Name::REMOVE, AccessorKind::Remove)];

/// The interface that a member implements explicitly, and the member's own name.
pub type MemberName = (Option<TypeSyntaxId>, Identifier);

#[derive(Clone, Copy, Default)]
pub struct ParameterModifiers {
    modifiers: Modifiers,
    ref_kind: RefKind,
}

/// An accessor whose keyword has not been checked, since that depends on the member.
pub struct WrittenAccessor {
    pub attributes: Vec<Attribute>,
    pub modifiers: Modifiers,
    pub name: Identifier,
    pub body: Option<Body>,
}

impl Builder<'_> {
    pub fn declaration(
        &mut self,
        attributes: Vec<Attribute>,
        modifiers: Modifiers,
        kind: DeclarationKind,
    ) -> DeclarationId {
        self.end_function(modifiers);
        if let DeclarationKind::Field { declarators, .. } = &kind {
            self.check_declarators(modifiers, declarators);
        }
        self.node(Declaration { attributes, modifiers, kind, span: self.span })
    }

    pub(super) fn check_declarators(&mut self, modifiers: Modifiers, declarators: &[Declarator]) {
        for declarator in declarators {
            if let Some(size) = declarator.buffer_size {
                let (is_empty, span) = (matches!(self.tree[size].kind, ExpressionKind::Error), self.tree[size].span);
                if !modifiers.contains(Modifiers::FIXED) {
                    self.report(errors::brackets_after_name(declarator.name.span));
                    if !is_empty {
                        self.report(errors::size_in_array_type(span));
                    }
                } else if is_empty {
                    self.report(errors::expected_index(span));
                }
            }
            if modifiers.contains(Modifiers::CONST) && declarator.initializer.is_none() {
                self.report(errors::constant_without_value(declarator.name.span));
            }
        }
    }

    pub fn attribute(&mut self, name: TypeSyntaxId, written: Option<Vec<Argument>>) -> Attribute {
        let (mut arguments, mut assignments) = (Vec::new(), Vec::new());
        for argument in written.into_iter().flatten() {
            match self.named_value(argument.value).filter(|_| argument.name.is_none()) {
                Some(assignment) => assignments.push(assignment),
                None if assignments.is_empty() => arguments.push(argument),
                None => self.report(errors::positional_after_assignment(self.tree[argument.value].span)),
            }
        }
        Attribute { target: None, name, arguments, assignments, span: self.span }
    }

    pub fn modifier(&mut self, modifiers: Modifiers, token: Token) -> Modifiers {
        let span = self.span_of(token);
        let keyword = self.source(span);
        let modifier = Modifiers::of_keyword(keyword);
        if modifiers.intersects(modifier) {
            self.report(errors::duplicate_modifier(span, keyword));
        } else if modifiers.contains(Modifiers::PARTIAL) && modifier != Modifiers::ASYNC {
            self.report(errors::partial_not_last(span));
        }
        modifiers | modifier
    }

    pub(super) fn allow_modifiers(&mut self, modifiers: Modifiers, allowed: Modifiers) {
        for keyword in (modifiers - allowed).keywords() {
            self.report(errors::invalid_modifier(self.span, keyword));
        }
    }

    pub fn parameter_modifier(&mut self, earlier: ParameterModifiers, token: Token) -> ParameterModifiers {
        let span = self.span_of(token);
        let keyword = self.source(span);
        let ref_kind = match token.kind {
            Kind::Ref => RefKind::Ref,
            Kind::Out => RefKind::Out,
            Kind::In => RefKind::In,
            Kind::Readonly if earlier.ref_kind == RefKind::Ref => {
                return ParameterModifiers { ref_kind: RefKind::RefReadonly, ..earlier };
            }
            Kind::Readonly => {
                self.report(errors::misplaced_readonly(span));
                return earlier;
            }
            _ => {
                let modifier = Modifiers::of_keyword(keyword);
                if earlier.modifiers.intersects(modifier) {
                    self.report(errors::duplicate_parameter_modifier(span, keyword));
                }
                return ParameterModifiers { modifiers: earlier.modifiers | modifier, ..earlier };
            }
        };
        if earlier.ref_kind == ref_kind {
            self.report(errors::duplicate_parameter_modifier(span, keyword));
        } else if earlier.ref_kind.is_by_ref() {
            self.report(errors::conflicting_parameter_modifiers(span, keyword, earlier.ref_kind.keywords()));
        }
        ParameterModifiers { ref_kind, ..earlier }
    }

    pub fn parameter(
        &self,
        attributes: Vec<Attribute>,
        ParameterModifiers { modifiers, ref_kind }: ParameterModifiers,
        ty: Option<TypeSyntaxId>,
        name: Option<Identifier>,
        default: Option<ExpressionId>,
    ) -> Parameter {
        let name = name.unwrap_or(Identifier { name: Name::EMPTY, span: self.span });
        Parameter { attributes, modifiers, ref_kind, ty, name, default, span: self.span }
    }

    pub fn parameters(&mut self, mut parameters: Vec<Parameter>) -> Vec<Parameter> {
        let first_excess = parameters.drain(MAX_PARAMETERS.min(parameters.len())..).next();
        self.diagnostics.extend(first_excess.map(|it| errors::too_many(it.span, MAX_PARAMETERS, "parameters")));
        parameters
    }

    pub fn type_parameters(&mut self, mut parameters: Vec<TypeParameter>) -> Vec<TypeParameter> {
        let first_excess = parameters.drain(MAX_TYPE_PARAMETERS.min(parameters.len())..).next();
        self.diagnostics
            .extend(first_excess.map(|it| errors::too_many(it.name.span, MAX_TYPE_PARAMETERS, "type parameters")));
        parameters
    }

    pub fn enumeration(
        &self,
        name: Identifier,
        underlying: Option<TypeSyntaxId>,
        members: Vec<DeclarationId>,
    ) -> DeclarationKind {
        DeclarationKind::Type(TypeDeclaration {
            keyword: TypeKeyword::Enum,
            is_record: false,
            name,
            type_parameters: Vec::new(),
            parameters: None,
            bases: underlying.into_iter().collect(),
            base_arguments: None,
            constraints: Vec::new(),
            members,
        })
    }

    pub fn two_bodies(&mut self, block: StatementId) -> Body {
        self.report(errors::two_bodies(self.span));
        Body::Block(block)
    }

    pub fn implicit_getter(&self, value: ExpressionId) -> WrittenAccessor {
        let name = Identifier { name: Name::GET, span: self.tree[value].span };
        WrittenAccessor {
            attributes: Vec::new(),
            modifiers: Modifiers::empty(),
            name,
            body: Some(Body::Expression(value)),
        }
    }

    pub fn property(
        &mut self,
        ty: RefType,
        (explicit_interface, name): MemberName,
        parameters: Option<Vec<Parameter>>,
        (accessors, initializer): (Vec<WrittenAccessor>, Option<ExpressionId>),
    ) -> DeclarationKind {
        let mut accessors = self.accessors(accessors, &PROPERTY_ACCESSORS, errors::unknown_property_accessor);
        let field_uses = std::mem::take(&mut self.field_uses);
        if parameters.is_none() {
            accessors.iter_mut().for_each(|accessor| self.bind_field_keyword(accessor, &field_uses));
        }
        DeclarationKind::Property(Property { ty, explicit_interface, name, parameters, accessors, initializer })
    }

    /// Makes the keyword of each use of the name `field` that is in an accessor.
    fn bind_field_keyword(&mut self, accessor: &mut Accessor, uses: &[ExpressionId]) {
        let Some(body) = accessor.body.map(|body| body.span(&self.tree)) else { return };
        for &id in uses {
            if body.contains(self.tree[id].span) {
                self.tree[id].kind = ExpressionKind::BackingField;
                accessor.uses_backing_field = true;
            }
        }
    }

    pub fn event(
        &mut self,
        ty: TypeSyntaxId,
        (explicit_interface, name): MemberName,
        accessors: Vec<WrittenAccessor>,
    ) -> DeclarationKind {
        DeclarationKind::Event(Property {
            ty: RefType { ref_kind: RefKind::None, ty },
            explicit_interface,
            name,
            parameters: None,
            accessors: self.accessors(accessors, &EVENT_ACCESSORS, errors::unknown_event_accessor),
            initializer: None,
        })
    }

    fn accessors(
        &mut self,
        written: Vec<WrittenAccessor>,
        keywords: &[(Name, AccessorKind)],
        unknown: fn(Span) -> Diagnostic,
    ) -> Vec<Accessor> {
        let mut accessors = Vec::with_capacity(written.len());
        for WrittenAccessor { attributes, modifiers, name, body } in written {
            match keywords.iter().find(|&&(keyword, _)| keyword == name.name) {
                Some(&(_, kind)) => {
                    let keyword = name.span;
                    accessors.push(Accessor { attributes, modifiers, kind, keyword, body, uses_backing_field: false });
                }
                None => self.report(unknown(name.span)),
            }
        }
        accessors
    }

    pub fn operator(
        &self,
        returns: RefType,
        explicit_interface: Option<TypeSyntaxId>,
        is_checked: bool,
        (operator, operator_span): (OverloadedOperator, Span),
        parameters: Vec<Parameter>,
        body: Option<Body>,
    ) -> DeclarationKind {
        let operator = match (operator, parameters.len()) {
            (OverloadedOperator::Binary(BinaryOperator::Add), 1) => OverloadedOperator::Unary(UnaryOperator::Plus),
            (OverloadedOperator::Binary(BinaryOperator::Subtract), 1) => {
                OverloadedOperator::Unary(UnaryOperator::Minus)
            }
            _ => operator,
        };
        DeclarationKind::Operator(Operator {
            returns,
            explicit_interface,
            operator,
            operator_span,
            is_checked,
            parameters,
            body,
        })
    }

    pub fn conversion(
        &self,
        direction: OverloadedOperator,
        explicit_interface: Option<TypeSyntaxId>,
        is_checked: bool,
        ty: TypeSyntaxId,
        parameters: Vec<Parameter>,
        body: Option<Body>,
    ) -> DeclarationKind {
        let returns = RefType { ref_kind: RefKind::None, ty };
        self.operator(returns, explicit_interface, is_checked, (direction, self.tree[ty].span), parameters, body)
    }
}
