//! What is passed for an optional parameter: its default value, or information about the caller (ECMA-334 22.5.6).

use clr_lite_symbols::{ParameterId, Signature};

use super::Candidate;
use crate::prelude::*;

impl Binder<'_> {
    /// `given` has the arguments that were written.
    pub(super) fn default_argument(
        &mut self,
        candidate: &Candidate,
        position: usize,
        given: &[Option<Expr>],
        span: Span,
    ) -> Expr {
        let (symbols, declared) = (self.symbols, candidate.named);
        let Slot { ref_kind, ty } = Slot::from(&candidate.signature.parameters[position]);
        self.bind_default_value(&declared.parameters[position]);
        let id = declared.parameters[position].id;
        let stated = || symbols.default_value(id).cloned().or_else(|| symbols.decimal_constant(id.into()));
        let value = match self.caller_information(declared, position, given, span).or_else(stated) {
            None if let Some(date) = self.default_date(id, span) => self.cast(date, ty),
            None if ty == TypeId::OBJECT => self.missing_argument(span),
            None | Some(Constant::Null) => build::default(symbols, ty, span),
            Some(constant) => self.cast(build::constant(constant, span), ty),
        };
        if ref_kind.is_by_ref() { value.by_ref(RefKind::In) } else { value }
    }

    /// A date is no constant in C#, but it is in Visual Basic, which keeps its ticks in an attribute.
    fn default_date(&mut self, parameter: ParameterId, span: Span) -> Option<Expr> {
        let attribute = self.symbols.find_attributes(parameter, WellKnownType::DateTimeConstantAttribute).pop()?;
        let ticks = vec![build::constant(attribute.argument(0)?.clone(), span)];
        let owner = self.library_type(WellKnownType::DateTime, &[], span);
        Some(build::new(self.library_method(owner, ".ctor", &ticks, span)?, ticks, span))
    }

    /// What an `object` parameter that is only marked `[Optional]` gets: `Type.Missing`.
    fn missing_argument(&mut self, span: Span) -> Expr {
        let owner = self.library_type(WellKnownType::Type, &[], span);
        match self.lookup(owner, self.symbols.name("Missing")) {
            Lookup::Member(member) if let Some(field) = member.field() => self.field(None, field, span),
            _ => self.fail(errors::missing_library_member(span, "Type", "Missing")),
        }
    }

    fn caller_information(
        &self,
        declared: &Signature,
        position: usize,
        given: &[Option<Expr>],
        span: Span,
    ) -> Option<Constant> {
        let (symbols, sources, id) = (self.symbols, self.options.sources, declared.parameters[position].id);
        if symbols.has_attribute(id, WellKnownType::CallerLineNumberAttribute) {
            return Some(Constant::Int(sources.location(span).line as i32));
        }
        if symbols.has_attribute(id, WellKnownType::CallerFilePathAttribute) {
            return Some(Constant::string(&sources.recorded_location(span.file, sources.location(span).path)));
        }
        if symbols.has_attribute(id, WellKnownType::CallerMemberNameAttribute) {
            return self.caller_name().map(Constant::string);
        }
        let attributes = symbols.find_attributes(id, WellKnownType::CallerArgumentExpressionAttribute);
        let name = attributes.first()?.argument(0)?.to_text()?;
        let described = declared.parameters.iter().position(|parameter| self.text(parameter.name) == name)?;
        Some(Constant::string(sources.text(given[described].as_ref()?.span)))
    }

    fn caller_name(&self) -> Option<&str> {
        let member = match self.member? {
            Member::Method(method) => self.symbols[method].associated().unwrap_or(method.into()),
            Member::Type(_) => return None,
            member => member,
        };
        let name = self.text(self.symbols.header(member).name);
        // An explicit implementation's name is qualified, and a backing field's is its property's in brackets.
        let name = name.rsplit_once('.').filter(|(interface, _)| !interface.is_empty()).map_or(name, |(_, name)| name);
        Some(name.strip_suffix(">k__BackingField").map_or(name, |name| &name[1..]))
    }
}
