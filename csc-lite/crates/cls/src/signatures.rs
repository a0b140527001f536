//! The types that a declaration mentions must all be compliant.

use clr_lite_diagnostics::Span;
use clr_lite_symbols::{Member, Modifiers, Signature, TypeDefId, TypeDefKind, TypeId, TypeParameterId, WellKnownType};

use crate::{Checker, errors};

impl Checker<'_> {
    pub(crate) fn signature(&mut self, member: Member) {
        let symbols = self.symbols;
        let header = symbols.header(member);
        let span = header.origin.span();
        match member {
            Member::Type(ty) => return self.type_header(ty, span),
            Member::Method(method) => {
                self.constraints(&symbols[method].type_parameters);
                return self.method_signature(member, symbols.definition_signature(method), span);
            }
            Member::Property(property) => self.parameters(symbols.property_definition_signature(property)),
            Member::Field(_) if header.modifiers.contains(Modifiers::VOLATILE) => {
                self.diagnostics.push(errors::volatile_field(span, symbols.display(member)));
            }
            _ => {}
        }
        if !self.is_compliant_type(symbols.member_type(symbols.reference(member))) {
            self.diagnostics.push(errors::member_type(span, symbols.display(member)));
        }
    }

    fn method_signature(&mut self, member: Member, signature: &Signature, span: Option<Span>) {
        self.parameters(signature);
        if !self.is_compliant_type(signature.return_type) {
            self.diagnostics.push(errors::return_type(span, self.symbols.display(member)));
        }
    }

    fn parameters(&mut self, signature: &Signature) {
        for parameter in &signature.parameters {
            if !self.is_compliant_type(parameter.ty) {
                let span = self.symbols[parameter.id].origin.span();
                self.diagnostics.push(errors::parameter_type(span, self.symbols.display(parameter.ty)));
            }
        }
    }

    fn constraints(&mut self, parameters: &[TypeParameterId]) {
        let symbols = self.symbols;
        for &parameter in parameters {
            for &bound in &symbols.constraints(parameter).types {
                if !self.is_compliant_type(bound) {
                    self.diagnostics
                        .push(errors::constraint_type(symbols[parameter].origin.span(), symbols.display(bound)));
                }
            }
        }
    }

    fn type_header(&mut self, definition: TypeDefId, span: Option<Span>) {
        let symbols = self.symbols;
        let (ty, name) = (symbols.instance_type(definition), symbols.display(definition));
        self.constraints(symbols[definition].own_type_parameters());
        if let Some(base) =
            symbols.enum_underlying(ty).or(symbols.base_type(ty)).filter(|&it| !self.is_compliant_type(it))
        {
            self.diagnostics.push(errors::base_type(span, &name, symbols.display(base)));
        }
        for &base in symbols.interfaces(definition) {
            if symbols[definition].kind == TypeDefKind::Interface && !self.is_compliant_type(base) {
                self.diagnostics.push(errors::base_interface(span, &name, symbols.display(base)));
            }
        }
        if let Some(invoke) = symbols.delegate_invoke(ty) {
            self.method_signature(definition.into(), symbols.definition_signature(invoke.definition), span);
        }
        if symbols.derives_from(ty, symbols.well_known_type(WellKnownType::Attribute, &[])) && !self.can_be_applied(ty)
        {
            self.diagnostics.push(errors::attribute_without_constructor(span, name));
        }
    }

    /// Whether every language can call one of an attribute class's constructors (ECMA-335 I.9.7).
    fn can_be_applied(&self, class: TypeId) -> bool {
        let symbols = self.symbols;
        let is_simple = |ty: TypeId| {
            ty.special().is_some_and(|special| special.keyword().is_some() && ty != TypeId::DECIMAL)
                || symbols.is_enum(ty)
                || symbols.is_well_known(ty, WellKnownType::Type)
        };
        symbols.constructors(class).into_iter().any(|constructor| {
            self.is_checked(constructor.definition.into())
                && symbols.definition_signature(constructor.definition).parameters.iter().all(|it| is_simple(it.ty))
        })
    }
}
