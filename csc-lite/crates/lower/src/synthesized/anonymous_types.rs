//! The members of anonymous types, which compare, hash and print as their properties do (ECMA-334 12.8.17.3).

use clr_lite_symbols::{FieldId, Member, MethodKind, TypeId};

use crate::Lowered;
use crate::translate::Translator;
use crate::tree::*;

/// An odd multiplier with its bits well mixed: 2^32 divided by the golden ratio.
const HASH_MULTIPLIER: i32 = 0x9E37_79B9_u32 as i32;

impl Translator<'_> {
    pub(super) fn anonymous_type_member(&mut self, mut parameters: Vec<Expr>) -> Lowered<Vec<Stmt>> {
        let (symbols, method) = (self.symbols, &self.symbols[self.method]);
        let fields: Vec<_> = symbols.instance_fields(method.owner).collect();
        let properties = symbols.members(method.owner).iter().filter_map(|member| match member {
            Member::Property(property) => Some(&symbols[*property]),
            _ => None,
        });
        let mut properties = properties.zip(fields.iter().copied());
        let result = match (method.kind, self.symbols.text(method.name)) {
            (MethodKind::Constructor, _) => {
                let stores = fields.iter().zip(parameters).map(|(&field, value)| self.own_field(field).store(value));
                return Ok(std::iter::once(self.library.initialize_object(self.this())?).chain(stores).collect());
            }
            (MethodKind::Getter, _) => {
                let found = properties.find(|(property, _)| property.getter == Some(self.method));
                self.own_field(found.expect("a getter has a property").1)
            }
            (_, "Equals") => self.equal_fields(&fields, parameters.remove(0))?,
            (_, "GetHashCode") => self.hash_fields(&fields)?,
            _ => {
                let mut parts = vec![Expr::string("{")];
                for (index, (property, field)) in properties.enumerate() {
                    let separator = if index == 0 { "" } else { "," };
                    parts.extend([
                        Expr::string(&format!("{separator} {} = ", self.symbols.text(property.name))),
                        self.own_field(field),
                    ]);
                }
                parts.push(Expr::string(" }"));
                self.concatenate(parts)?
            }
        };
        Ok(vec![Stmt::Return(Some(result))])
    }

    /// Calls a method of `EqualityComparer<T>.Default` for a field's type.
    fn ask_comparer(&mut self, field: FieldId, method: &str, arguments: Vec<Expr>) -> Lowered<Expr> {
        let ty = self.symbols.field_signature(field).ty;
        let comparer = self.library.ty("System.Collections.Generic", "EqualityComparer", &[ty])?;
        let comparer = self.library.call(comparer, "get_Default", &[], Vec::new())?;
        self.invoke_named(comparer, method, arguments)
    }

    fn equal_fields(&mut self, fields: &[FieldId], object: Expr) -> Lowered<Expr> {
        let ty = self.symbols.instance_type(self.symbols[self.method].owner);
        let other = self.unit.variable(ty);
        let narrowed = Expr::new(ExprKind::IsInstance { operand: object.into(), target: ty }, ty);
        let is_same_type = other.clone().assign(narrowed).not_null();
        fields.iter().try_fold(is_same_type, |so_far, &field| {
            let pair = vec![self.own_field(field), self.field_of(Some(other.clone()), field)];
            Ok(so_far.and(self.ask_comparer(field, "Equals", pair)?))
        })
    }

    fn hash_fields(&mut self, fields: &[FieldId]) -> Lowered<Expr> {
        fields.iter().try_fold(Expr::integer(fields.len() as u32, TypeId::INT), |so_far, &field| {
            let hash = self.ask_comparer(field, "GetHashCode", vec![self.own_field(field)])?;
            Ok(so_far.binary(BinaryOperator::Multiply, Expr::int(HASH_MULTIPLIER)).binary(BinaryOperator::Add, hash))
        })
    }
}
