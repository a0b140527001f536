//! Declarative security (ECMA-335 II.20). No current runtime enforces it, but compilers still mark unsafe code with it.

use clr_lite_metadata::*;

use crate::literals::{self, Bytes, DottedName, Quoted};
use crate::{Error, Printer};

/// From action 1 up.
const ACTIONS: &str = "request demand assert deny permitonly linkcheck inheritcheck reqmin reqopt reqrefuse \
    prejitgrant prejitdeny noncasdemand noncaslinkdemand noncasinheritance";

impl Printer<'_> {
    pub(crate) fn permission_set(&mut self, row: &DeclSecurityRow) -> Result<(), Error> {
        let action = ACTIONS.split(' ').nth(usize::from(row.action).wrapping_sub(1));
        let action = action.ok_or_else(|| Malformed::new(format!("{} is no security action", row.action)))?;
        let permissions = self.image.permissions(row)?;
        match permissions.and_then(|all| all.iter().map(permission).collect::<Option<Vec<_>>>()) {
            Some(permissions) => line!(self, ".permissionset {action} = {{{}}}", permissions.join(", ")),
            None => line!(self, ".permissionset {action} = {}", Bytes(&self.image[row.permission_set])),
        }
        Ok(())
    }
}

/// `None` if an argument is of a kind that only bytes can spell.
fn permission(permission: &Permission) -> Option<String> {
    let arguments = permission.arguments.iter().map(|argument| {
        let ty = match &argument.ty {
            AttributeType::Primitive(primitive) => primitive.keyword().to_owned(),
            AttributeType::Enum { name, .. } => format!("enum {}", class(name)),
            AttributeType::Type | AttributeType::Vector(_) => return None,
        };
        let value = match &argument.value {
            AttributeValue::Constant(value) => literals::constant(value),
            other => format!("string({})", Quoted(other.as_str()?)),
        };
        Some(format!(
            "{} {ty} {} = {value}",
            if argument.is_field { "field" } else { "property" },
            Quoted(&argument.name)
        ))
    });
    Some(format!("{} = {{{}}}", class(&permission.class), arguments.collect::<Option<Vec<_>>>()?.join(" ")))
}

/// From `Name, Assembly, Version=...` to `[Assembly]Name`.
fn class(qualified_name: &str) -> String {
    let mut parts = qualified_name.split(", ");
    let name = DottedName(parts.next().unwrap_or_default());
    parts.next().map_or_else(|| name.to_string(), |assembly| format!("[{}]{name}", DottedName(assembly)))
}
