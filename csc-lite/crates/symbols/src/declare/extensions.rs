//! Extension blocks. Each member becomes a static method of the enclosing class, which takes the block's type
//! parameters before its own and, unless it is static, the receiver before its parameters.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::{self as syntax, AccessorKind, DeclarationKind, Identifier, Name, OverloadedOperator};

use super::members::{Declarer, Heading, Site};
use super::modifiers::Written;
use super::parameters::ListRules;
use super::type_parameters::Generic;
use crate::*;

/// The block whose members are being declared.
pub(super) struct Block {
    pub type_parameters: Vec<TypeParameterId>,
    pub receiver: Parameter,
    pub members: Vec<ExtensionMember>,
}

impl Block {
    /// Turns a member as it is written into its implementation.
    pub fn implement(&self, method: &mut NewMethod) {
        method.type_parameters.splice(..0, self.type_parameters.iter().copied());
        if !method.modifiers.is_static() {
            let mut receiver = self.receiver;
            receiver.flags.set(ParameterFlags::THIS, method.kind == MethodKind::Ordinary);
            method.signature.parameters.insert(0, receiver);
            method.modifiers.set(Modifiers::EXTENSION, method.kind == MethodKind::Ordinary);
        }
        method.modifiers |= Modifiers::STATIC;
        method.kind = MethodKind::Ordinary;
    }
}

impl<'a> Declarer<'a> {
    pub fn extension_block(&mut self, site: Site<'a>, syntax: &'a syntax::ExtensionDeclaration) {
        let (symbols, owner) = (self.symbols, &self.symbols[self.owner]);
        if !owner.modifiers.is_static() || owner.enclosing.is_some() || owner.arity > 0 || self.block.is_some() {
            return self.report(errors::extension_block_misplaced(syntax.keyword));
        }
        symbols.read_modifiers(site.syntax.modifiers, Written::empty(), syntax.keyword, self.diagnostics);
        let tree = symbols.scope_tree(site.outer);
        let generic = Generic { name: Name::EMPTY, is_method: true, first_index: 0, allows_variance: false };
        let lifts = |name| syntax.constraints.iter().any(|clause| symbols.requires_value_type(clause, name));
        let type_parameters =
            symbols.declare_type_parameters(site.outer, generic, &syntax.type_parameters, lifts, self.diagnostics);
        let scope = symbols.member_scope(site.outer, type_parameters.clone(), false);
        let constraints = symbols.read_clauses(scope, &type_parameters, &syntax.constraints, self.diagnostics);
        symbols.set_all_constraints(&type_parameters, constraints, self.diagnostics);

        let receiver = self.parameters(scope, std::slice::from_ref(&syntax.receiver), ListRules::PLAIN)[0];

        self.diagnostics.extend(self.receiver_mistake(&receiver, &syntax.receiver));
        self.diagnostics.extend(site.syntax.attributes.first().map(|it| errors::attribute_on_extension_block(it.span)));
        self.block = Some(Block { type_parameters, receiver, members: Vec::new() });
        for &id in &syntax.members {
            self.extension_member(Site { outer: scope, id, syntax: &tree[id] }, receiver);
        }
        if let Some(block) = self.block.take() {
            let (grouping, marker) = self.describe_block(&block, syntax.keyword);
            let Block { type_parameters, receiver, members } = block;
            let declared = Declared { scope, declaration: site.id };
            self.extension_blocks.push(ExtensionBlock { declared, type_parameters, receiver, grouping, marker });
            self.extension_members.extend(members);
        }
    }

    fn receiver_mistake(&self, receiver: &Parameter, syntax: &syntax::Parameter) -> Option<Diagnostic> {
        let (symbols, span, ty) = (self.symbols, syntax.span, receiver.ty);
        Some(match receiver.ref_kind {
            _ if syntax.default.is_some() => errors::receiver_with_default(span),
            _ if receiver.is_params() => errors::params_not_allowed(span, "extension"),
            RefKind::Out => errors::this_with_out(span),
            RefKind::None => return None,
            _ if receiver.name == Name::EMPTY => errors::unnamed_receiver_with_modifier(span),
            _ if ty.is_error() => return None,
            RefKind::Ref if !symbols.is_value_type(ty) => errors::ref_receiver_of_class(span),
            RefKind::Ref => return None,
            _ if symbols.is_type_parameter(ty) || !symbols.is_value_type(ty) => errors::in_receiver_of_class(span),
            _ => return None,
        })
    }

    fn extension_member(&mut self, site: Site<'a>, receiver: Parameter) {
        let span = match &site.syntax.kind {
            DeclarationKind::Method(method) => {
                self.check_names_in_block(method, receiver);
                method.name.span
            }
            DeclarationKind::Operator(operator)
                if !matches!(operator.operator, OverloadedOperator::Implicit | OverloadedOperator::Explicit) =>
            {
                operator.operator_span
            }
            DeclarationKind::Property(property)
                if property.parameters.is_none()
                    && !property.uses_backing_field()
                    && property.accessors.iter().all(|accessor| accessor.body.is_some()) =>
            {
                self.diagnostics.extend(property.accessors.iter().filter_map(|accessor| match accessor.kind {
                    AccessorKind::Init => Some(errors::init_in_extension_block(accessor.keyword)),
                    AccessorKind::Set if receiver.name == Name::VALUE => {
                        Some(errors::receiver_named_value(accessor.keyword))
                    }
                    _ => None,
                }));
                property.name.span
            }
            _ => return self.report(errors::not_an_extension_member(site.syntax.span)),
        };
        if receiver.name == Name::EMPTY && !site.syntax.modifiers.contains(Written::STATIC) {
            self.report(errors::extension_without_receiver_name(span));
        }
        self.member(site);
    }

    /// A method's parameters and type parameters share their scope with those of its block.
    fn check_names_in_block(&mut self, method: &syntax::Method, receiver: Parameter) {
        let symbols = self.symbols;
        let outer =
            self.block.iter().flat_map(|block| &block.type_parameters).map(|&parameter| symbols[parameter].name);
        let outer: Vec<_> = outer.collect();
        for Identifier { name, span } in method.type_parameters.iter().map(|parameter| parameter.name) {
            if name == receiver.name {
                self.report(errors::type_parameter_named_as_receiver(span, symbols.text(name)));
            } else if outer.contains(&name) {
                self.report(errors::type_parameter_repeats_block(span, symbols.text(name)));
            }
        }
        for Identifier { name, span } in
            method.parameters.iter().map(|it| it.name).filter(|it| outer.contains(&it.name))
        {
            self.report(errors::parameter_repeats_block(span, symbols.text(name)));
        }
    }

    /// Records a member that has been declared in a block. `heading` is as it was written.
    pub fn enter_extension(&mut self, member: Member, heading: &Heading) {
        let symbols = self.symbols;
        let Some(block) = &mut self.block else { return };
        let is_operator = |method: MethodId| {
            let mut declarations = symbols.declarations_of(method.into()).into_iter();
            declarations.any(|(_, declaration)| matches!(declaration.kind, DeclarationKind::Operator(_)))
        };
        let kind = match member {
            Member::Method(method) if is_operator(method) => ExtensionKind::Operator(method),
            Member::Method(method) => ExtensionKind::Method(method),
            Member::Property(property) => {
                ExtensionKind::Property { property, getter: symbols[property].getter, setter: symbols[property].setter }
            }
            _ => return,
        };
        block.members.push(symbols.extension_member(
            self.owner,
            kind,
            heading.modifiers.is_static(),
            &block.type_parameters,
            block.receiver,
        ));
        self.members.extend(member.as_method().map(Member::Method));
    }
}
