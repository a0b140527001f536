//! Extension blocks. Each member becomes a static method of the enclosing class, which takes the block's type
//! parameters before its own and, unless it is static, the receiver before its parameters.

use clr_lite_syntax::{self as syntax, DeclarationKind, Name};

use super::constraints::Generic;
use super::members::{Declarer, Heading, Site};
use super::modifiers::Written;
use super::parameters::ListRules;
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
        let lifts = |name| syntax.constraints.iter().any(|clause| symbols.requires_value_type(tree, clause, name));
        let type_parameters =
            symbols.declare_type_parameters(site.outer, generic, &syntax.type_parameters, lifts, self.diagnostics);
        let scope = symbols.member_scope(site.outer, type_parameters.clone(), false);
        let constraints = symbols.read_clauses(scope, &type_parameters, &syntax.constraints, self.diagnostics);
        symbols.set_all_constraints(&type_parameters, constraints, self.diagnostics);
        let rules = ListRules { allows_this: false, marks_in: false };
        let receiver = self.parameters(scope, std::slice::from_ref(&syntax.receiver), rules)[0];

        self.block = Some(Block { type_parameters, receiver, members: Vec::new() });
        for &id in &syntax.members {
            self.extension_member(Site { outer: scope, id, syntax: &tree[id] }, receiver);
        }
        if let Some(block) = self.block.take() {
            self.describe_block(&block, syntax.keyword);
            self.extension_members.extend(block.members);
        }
    }

    fn extension_member(&mut self, site: Site<'a>, receiver: Parameter) {
        let span = match &site.syntax.kind {
            DeclarationKind::Method(method) => method.name.span,
            DeclarationKind::Operator(operator) => operator.operator_span,
            DeclarationKind::Property(property)
                if property.parameters.is_none()
                    && property.accessors.iter().all(|accessor| accessor.body.is_some()) =>
            {
                property.name.span
            }
            _ => return self.report(errors::not_an_extension_member(site.syntax.span)),
        };
        if receiver.name == Name::EMPTY && !site.syntax.modifiers.contains(Written::STATIC) {
            self.report(errors::extension_without_receiver_name(span));
        }
        self.member(site);
    }

    /// Records a member that has been declared in a block. `heading` is as it was written.
    pub fn enter_extension(&mut self, member: Member, heading: &Heading) {
        let symbols = self.symbols;
        let Some(block) = &mut self.block else { return };
        let is_operator = |method: MethodId| matches!(symbols[method].syntax.get(), Some(&MethodSyntax::Whole(declared)) if matches!(symbols.declaration(declared).kind, DeclarationKind::Operator(_)));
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
