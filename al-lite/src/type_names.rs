//! Attribute arguments name types as text, with their assembly. When that assembly is merged away, the name must
//! lose it, which makes it mean the assembly that holds the attribute.

use clr_lite_metadata::*;

use crate::LinkError;
use crate::inputs::{InputId, Inputs};

/// The attribute's blob without the merged assemblies' names, or `None` if it has none of them.
pub(crate) fn rewrite_attribute(
    inputs: &Inputs,
    from: InputId,
    attribute: &CustomAttributeRow,
    std_lib: &Image,
) -> Result<Option<Vec<u8>>, LinkError> {
    let input = &inputs[from];
    let text = String::from_utf8_lossy(&input.image[attribute.value]);
    if !inputs.assembly_names().any(|name| text.contains(&format!(", {name}"))) {
        return Ok(None);
    }
    let underlying_type = |reference: EnumReference<'_>| {
        let name = match reference {
            EnumReference::Token(token) => &input.image.full_type_name(token),
            EnumReference::Name(name) => name.split(',').next()?,
        };
        let mut images = inputs.iter().map(|(_, input)| &input.image).chain([std_lib]);
        // An enum of some other assembly is taken to have the default width. The blob's length checks that below.
        images.find_map(|image| enum_underlying_type(image, name)).or(Some(Primitive::Int32))
    };
    let arguments = input.image.attribute_arguments(attribute, &underlying_type);
    let mut arguments = arguments.map_err(|cause| input.damaged(cause))?;
    if arguments.to_blob().len() != input.image[attribute.value].len() {
        return Err(input.damaged(Malformed::new("an attribute uses an enum of an assembly that is not an input")));
    }
    let rewrite = &|name: &mut String| *name = without_assemblies(name, |assembly| inputs.absorbs(assembly));
    arguments.fixed.iter_mut().for_each(|value| rewrite_value(value, rewrite));
    for argument in &mut arguments.named {
        rewrite_type(&mut argument.ty, rewrite);
        rewrite_value(&mut argument.value, rewrite);
    }
    Ok(Some(arguments.to_blob()))
}

fn enum_underlying_type(image: &Image, full_name: &str) -> Option<Primitive> {
    let mut parts = full_name.split('+');
    let outermost = parts.next()?;
    let (namespace, name) = outermost.rsplit_once('.').unwrap_or(("", outermost));
    let id = parts.try_fold(image.find_type(namespace, name)?, |outer, name| image.find_nested_type(outer, name))?;
    image.enum_underlying_type(id)
}

fn rewrite_value(value: &mut AttributeValue, rewrite: &dyn Fn(&mut String)) {
    match value {
        AttributeValue::Type(Some(name)) => rewrite(name),
        AttributeValue::Vector(Some(items)) => items.iter_mut().for_each(|item| rewrite_value(item, rewrite)),
        AttributeValue::Boxed(ty, value) => {
            rewrite_type(ty, rewrite);
            rewrite_value(value, rewrite);
        }
        _ => {}
    }
}

fn rewrite_type(ty: &mut AttributeType, rewrite: &dyn Fn(&mut String)) {
    match ty {
        AttributeType::Enum { name, .. } => rewrite(name),
        AttributeType::Vector(item) => rewrite_type(item, rewrite),
        _ => {}
    }
}

/// An assembly's name follows `, ` and runs to the bracket that closes its type argument, or to the end.
fn without_assemblies(mut name: &str, is_absorbed: impl Fn(&str) -> bool) -> String {
    let mut kept = String::new();
    while let Some(start) = name.find(", ") {
        let end = name[start..].find(']').map_or(name.len(), |length| start + length);
        let assembly = name[start + 2..end].split(',').next().unwrap_or_default();
        kept += &name[..if is_absorbed(assembly) { start } else { end }];
        name = &name[end..];
    }
    kept + name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_absorbed_assemblies_are_dropped() {
        let name = "Pair`2[[A, Lib, Version=1.0.0.0],[B, Other, Version=2.0.0.0]][], Lib, Culture=neutral";
        assert_eq!(without_assemblies(name, |assembly| assembly == "Lib"), "Pair`2[[A],[B, Other, Version=2.0.0.0]][]");
    }
}
