//! Entities as one line of C#, and the summaries in their documentation comments.

use std::ops::Range;

use clr_lite_bind::VariableKind;
use clr_lite_compiler::SourceMap;
use clr_lite_symbols::{
    Constant, Member, MemberRef, MethodKind, MethodRef, Modifiers, Parameter, RefKind, Symbols, TypeDefKind, TypeId,
};

use crate::entity::Entity;

pub fn describe(symbols: &Symbols, entity: Entity) -> String {
    match entity {
        Entity::Namespace(namespace) => format!("namespace {}", symbols.display(namespace)),
        Entity::Type(ty) => describe_type(symbols, ty),
        Entity::Member(member) => describe_member(symbols, member),
        Entity::Method { method, is_extension } => Heading::of(symbols, method, is_extension).text,
        Entity::Variable(variable) => {
            let kind = match variable.kind {
                VariableKind::Local => "local",
                VariableKind::Parameter => "parameter",
                VariableKind::Constant => "constant",
                VariableKind::Range => "range variable",
            };
            format!("({kind}) {} {}", symbols.display(variable.ty), symbols.text(variable.name))
        }
        Entity::TupleElement(name, ty) => format!("(element) {} {}", symbols.display(ty), symbols.text(name)),
    }
}

fn describe_type(symbols: &Symbols, ty: TypeId) -> String {
    let is_named = symbols.tuple_elements(ty).is_none() && !symbols.is_nullable(ty);
    let Some(definition) = symbols.definition(ty).filter(|&it| is_named && !symbols.is_anonymous_type(it)) else {
        let kind = if symbols.is_type_parameter(ty) { "(type parameter) " } else { "" };
        return format!("{kind}{}", symbols.display(ty));
    };
    let keyword = match symbols[definition].kind {
        TypeDefKind::Class if symbols[definition].modifiers.contains(Modifiers::RECORD) => "record",
        TypeDefKind::Class => "class",
        TypeDefKind::Struct => "struct",
        TypeDefKind::Interface => "interface",
        TypeDefKind::Enum => "enum",
        TypeDefKind::Delegate => "delegate",
    };
    match symbols.namespace_name(symbols[definition].namespace) {
        _ if ty.special().is_some() => format!("{keyword} {}", symbols.qualified_name(definition)),
        "" => format!("{keyword} {}", symbols.display(ty)),
        namespace => format!("{keyword} {namespace}.{}", symbols.display(ty)),
    }
}

fn describe_member(symbols: &Symbols, member: MemberRef) -> String {
    let declaration = format!("{} {}", symbols.display(symbols.member_type(member)), symbols.display(member));
    match member.definition {
        Member::Event(_) => format!("event {declaration}"),
        Member::Field(field) if let Some(value) = symbols.constant(field) => {
            format!("const {declaration}{}", valued(value))
        }
        _ if let Some(property) = member.property() => {
            let setter =
                symbols.setter(property).map(|it| if symbols.is_init_only(it.definition) { " init;" } else { " set;" });
            format!("{declaration} {{{}{} }}", symbols.getter(property).map_or("", |_| " get;"), setter.unwrap_or(""))
        }
        _ => declaration,
    }
}

/// ` = value`, for the constants that are commonly worth showing.
fn valued(constant: &Constant) -> String {
    match constant {
        Constant::Null => " = null".to_owned(),
        Constant::Bool(value) => format!(" = {value}"),
        Constant::Double(value) => format!(" = {value:?}"),
        Constant::Char(unit) if let Some(character) = char::from_u32((*unit).into()) => format!(" = {character:?}"),
        _ if let Some(text) = constant.to_text() => format!(" = {text:?}"),
        _ => constant.to_integer().map_or(" = …".to_owned(), |value| format!(" = {value}")),
    }
}

/// A method's declaration, without its modifiers.
pub struct Heading {
    pub text: String,
    /// Each parameter that takes an argument in parentheses, and its bytes in the text.
    pub parameters: Vec<(Parameter, Range<usize>)>,
}

impl Heading {
    pub fn of(symbols: &Symbols, method: MethodRef, is_extension: bool) -> Heading {
        let (declared, signature) = (&symbols[method.definition], symbols.signature(method));
        let result = passed(symbols, signature.return_ref_kind, signature.return_type);
        let (owner, name) = (symbols.display(method.owner), symbols.text(declared.name));
        let mut text = match declared.kind {
            MethodKind::Constructor | MethodKind::StaticConstructor => owner,
            MethodKind::LocalFunction => format!("{result} {name}"),
            _ if is_extension => format!("(extension) {result} {name}"),
            _ => format!("{result} {owner}.{name}"),
        };
        let own = symbols.parameter_types(&declared.type_parameters);
        let arguments = if method.arguments.is_empty() { &own[..] } else { &symbols[method.arguments] };
        if !arguments.is_empty() {
            text += &format!("<{}>", arguments.iter().map(|&ty| symbols.display(ty)).collect::<Vec<_>>().join(", "));
        }
        text.push('(');
        let mut parameters = Vec::new();
        for parameter in signature.parameters.iter().skip(is_extension.into()) {
            text += if parameters.is_empty() { "" } else { ", " };
            let start = text.len();
            text += &describe_parameter(symbols, parameter);
            parameters.push((*parameter, start..text.len()));
        }
        Heading { text: text + ")", parameters }
    }
}

fn describe_parameter(symbols: &Symbols, parameter: &Parameter) -> String {
    let default = match symbols.default_value(parameter.id) {
        _ if !parameter.is_optional() => String::new(),
        Some(value) if *value != Constant::Null || !symbols.is_value_type(parameter.ty) => valued(value),
        _ => " = default".to_owned(),
    };
    let list = if parameter.is_params() { "params " } else { "" };
    format!("{list}{} {}{default}", passed(symbols, parameter.ref_kind, parameter.ty), symbols.text(parameter.name))
}

fn passed(symbols: &Symbols, kind: RefKind, ty: TypeId) -> String {
    format!("{} {}", kind.keywords(), symbols.display(ty)).trim_start().to_owned()
}

/// The `<summary>` of what is declared in source, as plain text.
pub fn summary(symbols: &Symbols, sources: &SourceMap, entity: Entity) -> Option<String> {
    let member = if let Entity::Type(ty) = entity { symbols.definition(ty)?.into() } else { entity.member()? };
    let comment = format!("<comment>{}</comment>", clr_lite_documentation::comment_on(symbols, sources, member)?);
    let comment = clr_lite_xml::parse(&comment).ok()?;
    let summary = comment.descendants().find(|node| node.has_tag_name("summary"))?;
    let pieces = summary.descendants().filter_map(|node| match node.is_text() {
        true => node.text(),
        false if node.has_children() => None,
        false => ["cref", "name", "langword"].into_iter().find_map(|attribute| node.attribute(attribute)),
    });
    Some(pieces.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" "))
}
