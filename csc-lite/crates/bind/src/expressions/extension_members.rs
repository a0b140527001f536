//! The properties and static methods of extension blocks. Their instance methods are ordinary extension
//! methods.

use clr_lite_symbols::{ExtensionKind, ExtensionMember, PropertyRef};

use super::{MethodGroup, Receiver};

use crate::overloads::{Argument, Candidate, Failure, Request};
use crate::prelude::*;

/// An extension member, and the type arguments that its receiver and arguments give it.
pub(crate) struct Chosen {
    pub member: ExtensionMember,
    probe: MethodRef,
}

impl Chosen {
    pub fn instantiate(&self, implementation: MethodId) -> MethodRef {
        MethodRef { definition: implementation, ..self.probe }
    }
}

/// What looking for an extension property finds, if it finds any.
pub(super) struct FoundProperty {
    name: Identifier,
    /// `None` if several apply equally well.
    chosen: Option<Chosen>,
}

impl FoundProperty {
    pub fn is_invocable(&self, symbols: &Symbols) -> bool {
        self.chosen.as_ref().is_some_and(|chosen| symbols.is_delegate(symbols.return_type(chosen.probe)))
    }
}

impl<'a> Binder<'a> {
    /// The best of the wanted members in the innermost scope where any applies. `None` if none does.
    pub fn choose_extension(
        &mut self,
        sets: Vec<Vec<ExtensionMember>>,
        request: Request<'_, 'a>,
        is_wanted: impl Fn(&ExtensionMember) -> bool,
    ) -> Option<Result<Chosen, Failure>> {
        let symbols = self.symbols;
        for mut members in sets {
            let arity = request.type_arguments.len();
            members.retain(|member| {
                is_wanted(member) && (arity == 0 || symbols[member.probe].type_parameters.len() == arity)
            });
            let probes: Vec<_> = members.iter().map(|member| symbols.method_ref(member.probe)).collect();
            match self.resolve_methods(&probes, Request { is_extension: true, wants_static: None, ..request }) {
                Ok(candidate) => {
                    let probe = candidate.method();
                    return members
                        .into_iter()
                        .find(|member| member.probe == probe.definition)
                        .map(|member| Ok(Chosen { member, probe }));
                }
                Err(Failure::Inapplicable(_)) => {}
                Err(ambiguous) => return Some(Err(ambiguous)),
            }
        }
        None
    }

    /// The extension property of a name that a value has, if it has one.
    pub fn bind_extension_property(&mut self, value: Expr, name: Identifier) -> Option<Expr> {
        let receiver = Receiver::Value(value);
        let found = self.find_extension_property(&receiver, name)?;
        Some(self.extension_property(found, receiver, name.span))
    }

    pub(super) fn find_extension_property(&mut self, receiver: &Receiver, name: Identifier) -> Option<FoundProperty> {
        let arguments = [build::stand_in(receiver.ty()?, name.span).into()];
        let is_wanted = |member: &ExtensionMember| {
            let suits =
                if member.is_static { !matches!(receiver, Receiver::Value(_)) } else { receiver.value().is_some() };
            suits && matches!(member.kind, ExtensionKind::Property { .. })
        };
        let sets = self.symbols.extension_members(self.context.scope, name.name);
        let chosen = self.choose_extension(sets, Request { arguments: &arguments, ..Request::default() }, is_wanted)?;
        Some(FoundProperty { name, chosen: chosen.ok() })
    }

    pub(super) fn extension_property(
        &mut self,
        FoundProperty { name, chosen }: FoundProperty,
        receiver: Receiver,
        span: Span,
    ) -> Expr {
        let symbols = self.symbols;
        let Some(chosen) = chosen else {
            return self.fail(errors::ambiguous_extension(name.span, self.text(name.name)));
        };
        let ExtensionKind::Property { property, getter, setter } = chosen.member.kind else {
            unreachable!("only properties were wanted")
        };
        self.check_obsolete(property, span);
        self.refuse_in_tree(super::trees::extension_property, span);
        if self.context.is_in_nameof {
            self.report(errors::extension_in_nameof(span));
        }
        let signature = symbols.signature(chosen.probe);
        let passed = (!chosen.member.is_static).then(|| {
            let value = self.receiver_as_value(receiver);
            self.pass_receiver(value, Slot::from(&signature.parameters[0]))
        });
        let [getter, setter] = [getter, setter].map(|accessor| Some(chosen.instantiate(accessor?)));
        let property = PropertyRef { definition: property, owner: symbols.instance_type(symbols[property].owner) };
        let arguments = Vec::from_iter(passed).into();
        let access = PropertyAccess { receiver: None, property, getter, setter, constrained_to: None, arguments };
        Expr::new(ExprKind::Property(Box::new(access)), signature.return_type, span)
    }

    fn pass_receiver(&mut self, value: Expr, Slot { ref_kind, ty }: Slot) -> Expr {
        match ref_kind {
            RefKind::None => self.convert(value, ty),
            kind if kind.is_readonly() => self.convert(value, ty).by_ref(RefKind::In),
            kind => self.convert_reference(value, kind, ty),
        }
    }

    /// Why an extension member of this name is of no use, if one would be for another receiver.
    pub(super) fn misapplied_extension(&self, receiver: &Receiver, name: Identifier) -> Option<Diagnostic> {
        let (symbols, ty) = (self.symbols, receiver.ty()?);
        let members = symbols.extension_members(self.context.scope, name.name).concat();
        let extended = |member: &ExtensionMember| symbols.extension_receiver(member).ty;
        let extends =
            |member: &&ExtensionMember| crate::conversions::converts_implicitly(symbols, ty, extended(member));
        let text = self.text(name.name);
        Some(match (members.iter().find(extends), receiver) {
            (Some(member), Receiver::Value(_)) if member.is_static => {
                errors::static_member_through_value(name.span, text)
            }
            (Some(member), Receiver::Type(_)) if !member.is_static => errors::instance_needed(name.span, text),
            (Some(_), _) => return None,
            (None, _) => errors::wrong_receiver_type(
                name.span,
                symbols.display(ty),
                text,
                symbols.display(extended(members.first()?)),
            ),
        })
    }

    pub(super) fn has_static_extension_methods(&self, name: Name) -> bool {
        self.symbols.extension_members(self.context.scope, name).iter().flatten().any(is_static_method)
    }

    /// The static methods that extend a type, in the nearest scope with any, if the type gives all their type
    /// arguments.
    pub(super) fn static_extension_methods(&mut self, ty: TypeId, name: Identifier) -> Vec<MethodRef> {
        let symbols = self.symbols;
        let sets = symbols.extension_members(self.context.scope, name.name).into_iter();
        let mut instantiate = |member: ExtensionMember| {
            let (ExtensionKind::Method(definition), true) = (member.kind, member.is_static) else { return None };
            let probe = self.infer_from_receiver(symbols.method_ref(member.probe), ty)?;
            symbols
                .implicit_type_conversion(ty, symbols.signature(probe).parameters[0].ty)
                .map(|_| MethodRef { definition, ..probe })
        };
        sets.map(|members| members.into_iter().filter_map(&mut instantiate).collect::<Vec<_>>())
            .find(|set| !set.is_empty())
            .unwrap_or_default()
    }

    /// Resolves `Type.Method(...)` among the static methods that extend the type.
    pub(super) fn resolve_static_extension(
        &mut self,
        group: &MethodGroup,
        arguments: &mut Vec<Argument<'a>>,
        request: Request<'_, 'a>,
    ) -> Option<Result<Candidate<'a>, Failure>> {
        let (Receiver::Type(ty) | Receiver::ValueOrType(Expr { ty, .. }, _)) = group.receiver else { return None };
        arguments.insert(0, build::stand_in(ty, group.name.span).into());
        let sets = self.symbols.extension_members(self.context.scope, group.name.name);
        let chosen = self.choose_extension(sets, Request { arguments, ..request }, is_static_method);
        arguments.remove(0);
        Some(chosen?.and_then(|Chosen { member, probe }| {
            let method = member.written().as_method().expect("only methods were wanted");
            let type_arguments = &self.symbols[probe.arguments];
            self.resolve_methods(&[self.symbols.method_ref(method)], Request { arguments, type_arguments, ..request })
        }))
    }
}

fn is_static_method(member: &ExtensionMember) -> bool {
    member.is_static && matches!(member.kind, ExtensionKind::Method(_))
}
