//! The code of methods that the source only implies.

mod anonymous_types;
mod events;
mod generated_regexes;
mod support;

use clr_lite_symbols::{FieldId, Member, MethodKind};

use crate::Lowered;
use crate::translate::Translator;
use crate::tree::*;

impl Translator<'_> {
    /// Gives the method its implied code, and returns whether it has any.
    pub fn synthesize(&mut self) -> Lowered<bool> {
        let (symbols, method) = (self.symbols, &self.symbols[self.method]);
        self.declare_parameters(FunctionId::MEMBER, self.method);
        let mut parameters: Vec<_> =
            self.unit[FunctionId::MEMBER].parameters.iter().map(|&local| self.unit.local(local)).collect();

        let statements = match method.associated() {
            Some(Member::Property(property)) if let Some(field) = symbols[property].backing_field => {
                match parameters.pop() {
                    Some(value) => vec![self.own_field(field).store(value)],
                    None => vec![Stmt::Return(Some(self.own_field(field)))],
                }
            }
            Some(Member::Event(event))
                if let (Some(field), Some(handler)) = (symbols[event].backing_field, parameters.pop()) =>
            {
                self.update_event(field, if method.kind == MethodKind::Adder { "Combine" } else { "Remove" }, handler)?
            }
            _ if symbols.is_anonymous_type(method.owner) => self.anonymous_type_member(parameters)?,
            _ if let Some(support) = symbols.support(method.owner) => self.support_member(support, parameters)?,
            _ if let Some(cache) = symbols.regex_cache(self.method) => self.generated_regex(cache)?,
            _ => return Ok(false),
        };
        self.unit[FunctionId::MEMBER].body = statements.into();
        Ok(true)
    }

    /// A field of the method's own type or instance.
    fn own_field(&self, field: FieldId) -> Expr {
        self.field_of((!self.symbols[field].modifiers.is_static()).then(|| self.this()), field)
    }

    fn field_of(&self, receiver: Option<Expr>, field: FieldId) -> Expr {
        let field = self.symbols.reference(field);
        Expr::field(receiver, Field::Symbol(field), self.symbols.field_type(field))
    }
}
