//! How types, methods and fields are spelled where they are used.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};

use clr_lite_metadata::*;

use crate::keywords;
use crate::literals::{DottedName, Name};

type Result<T, E = Malformed> = std::result::Result<T, E>;

/// How long a chain of TypeSpecs may be. One can reach itself through a custom modifier.
const MAX_DEPTH: u32 = 16;
/// TypeSpecs that mention each other have spellings of exponential length.
const MAX_LENGTH: usize = 16 << 20;
/// A longer spelling is made again at each use, so that memory stays in proportion to the module.
const LONGEST_KEPT: usize = 1 << 10;

pub(crate) struct References<'a> {
    image: &'a Image,
    /// The spelling of each row that has been used, by table.
    spellings: [OnceCell<Box<[OnceCell<String>]>>; Table::COUNT],
    depth: Cell<u32>,
}

impl<'a> References<'a> {
    pub fn new(image: &'a Image) -> Self {
        Self { image, spellings: [const { OnceCell::new() }; Table::COUNT], depth: Cell::new(0) }
    }

    /// A type, a method, a field, a scope, or the signature of a `calli`.
    pub fn token(&self, token: Token) -> Result<Cow<'_, str>> {
        let table = token.table().filter(|_| self.image.contains(token) && self.depth.get() < MAX_DEPTH);
        let table = table.ok_or_else(|| Malformed::new(format!("the token {token} names nothing, or itself")))?;
        let empty = || (0..self.image.row_count(table)).map(|_| OnceCell::new()).collect();
        let cell = &self.spellings[table as usize].get_or_init(empty)[token.row() as usize - 1];
        if let Some(spelling) = cell.get() {
            return Ok(spelling.into());
        }
        let is_specification = u32::from(matches!(table, Table::TypeSpec | Table::MemberRef));
        self.depth.update(|depth| depth + is_specification);
        let spelling = self.spell(token)?;
        self.depth.update(|depth| depth - is_specification);
        Ok(if spelling.len() > LONGEST_KEPT { spelling.into() } else { cell.get_or_init(|| spelling).into() })
    }

    fn spell(&self, token: Token) -> Result<String> {
        let image = self.image;
        Ok(match token.handle() {
            Handle::TypeDef(_) | Handle::TypeRef(_) | Handle::ExportedType(_) => {
                let scope = token.as_id::<TypeRefId>().map(|id| image.row(id).scope).filter(|scope| !scope.is_nil());
                match (image.outer_type(token), scope) {
                    (Some(outer), _) => format!("{}/{}", self.token(outer)?, self.declared_name(token)),
                    (None, Some(scope)) => format!("{}{}", self.token(scope)?, self.declared_name(token)),
                    (None, None) => self.declared_name(token),
                }
            }
            Handle::Module(_) => String::new(),
            Handle::AssemblyRef(id) => format!("[{}]", DottedName(&image[image.row(id).name])),
            Handle::ModuleRef(id) => format!("[.module {}]", DottedName(&image[image.row(id).name])),
            Handle::TypeSpec(id) => self.type_sig(&image.signature(image.row(id).signature)?)?,
            Handle::Field(_) | Handle::MethodDef(_) | Handle::MemberRef(_) => self.member(token, None)?,
            Handle::MethodSpec(id) => {
                let MethodSpecSig(arguments) = image.signature(image.row(id).instantiation)?;
                self.member(image.row(id).method, Some(&arguments))?
            }
            Handle::StandAloneSig(id) => self.method_sig(&image.signature(image.row(id).signature)?, "")?,
            _ => return Err(Malformed::new(format!("the token {token} is out of place"))),
        })
    }

    /// A type's namespace and name, without what it is nested in.
    pub fn declared_name(&self, token: Token) -> String {
        match self.image.type_name(token).unwrap_or_default() {
            ("", name) => Name(name).to_string(),
            (namespace, name) => DottedName(&format!("{namespace}.{name}")).to_string(),
        }
    }

    fn member(&self, token: Token, arguments: Option<&[TypeSig]>) -> Result<String> {
        let (mut parent, name, signature) = self.image.member(token).unwrap_or_default();
        // The parent of a vararg call is the method that it calls.
        if let Handle::MethodDef(method) = parent.handle() {
            parent = self.image.owner_of_method(method).token();
        }
        let mut name = member_name(&self.image[name]);
        if parent != TypeDefId(1).token() {
            name = format!("{}::{name}", self.token(parent)?);
        }
        match self.image.signature(signature)? {
            MemberSig::Method(signature) => {
                match (arguments, signature.generic_arity) {
                    (Some(arguments), _) => put!(name, "<{}>", self.list(arguments)?),
                    (None, 0) => {}
                    (None, arity) => put!(name, "<[{arity}]>"),
                }
                self.method_sig(&signature, &name)
            }
            MemberSig::Field(ty) => Ok(format!("{} {name}", self.type_sig(&ty)?)),
            MemberSig::Locals(_) => Err(Malformed::new("a member has the signature of locals")),
        }
    }

    fn method_sig(&self, signature: &MethodSig, name: &str) -> Result<String> {
        let (fixed, extra) = signature.parameters.split_at(signature.sentinel.unwrap_or(signature.parameters.len()));
        let mut parameters = self.list(fixed)?;
        if !extra.is_empty() {
            put!(parameters, "{}..., {}", if fixed.is_empty() { "" } else { ", " }, self.list(extra)?);
        }
        let (convention, result) = (keywords::calling_convention(signature), self.type_sig(&signature.return_type)?);
        Ok(format!("{convention}{result} {name}({parameters})"))
    }

    pub fn list(&self, types: &[TypeSig]) -> Result<String> {
        separated(types.iter().map(|ty| self.type_sig(ty)))
    }

    pub fn type_sig(&self, ty: &TypeSig) -> Result<String> {
        bounded(match ty {
            TypeSig::Primitive(primitive) => primitive.keyword().to_owned(),
            TypeSig::Named { token, is_value_type, arguments } => {
                let mut text = [if *is_value_type { "valuetype " } else { "class " }, &self.token(*token)?].concat();
                if !arguments.is_empty() {
                    put!(text, "<{}>", self.list(arguments)?);
                }
                text
            }
            TypeSig::TypeParameter(number) => format!("!{number}"),
            TypeSig::MethodParameter(number) => format!("!!{number}"),
            TypeSig::Vector(element) => self.type_sig(element)? + "[]",
            TypeSig::Array(element, shape) => format!("{}[{}]", self.type_sig(element)?, bounds(shape)),
            TypeSig::Pointer(target) => self.type_sig(target)? + "*",
            TypeSig::ByRef(target) => self.type_sig(target)? + "&",
            TypeSig::Pinned(target) => self.type_sig(target)? + " pinned",
            TypeSig::FunctionPointer(signature) => format!("method {}", self.method_sig(signature, "*")?),
            TypeSig::Modified { modifier, is_required, unmodified } => {
                let keyword = if *is_required { "modreq" } else { "modopt" };
                format!("{} {keyword}({})", self.type_sig(unmodified)?, self.token(*modifier)?)
            }
        })
    }
}

/// The items, with commas between them.
pub(crate) fn separated<E: From<Malformed>>(
    items: impl Iterator<Item = Result<impl AsRef<str>, E>>,
) -> Result<String, E> {
    let mut text = String::new();
    for (position, item) in items.enumerate() {
        text = bounded(text + if position == 0 { "" } else { ", " } + item?.as_ref())?;
    }
    Ok(text)
}

fn bounded(text: String) -> Result<String> {
    if text.len() > MAX_LENGTH {
        return Err(Malformed::new(format!("a signature takes more than {} MB to spell", MAX_LENGTH >> 20)));
    }
    Ok(text)
}

pub(crate) fn member_name(name: &str) -> String {
    if matches!(name, ".ctor" | ".cctor") { name.to_owned() } else { Name(name).to_string() }
}

fn bounds(shape: &ArrayShape) -> String {
    let dimension = |index: usize| match (shape.lower_bounds.get(index), shape.sizes.get(index)) {
        (Some(&lower), Some(&size)) => format!("{lower}...{}", i64::from(lower) + i64::from(size) - 1),
        (Some(lower), None) => format!("{lower}..."),
        (None, Some(size)) => size.to_string(),
        (None, None) => if shape.rank == 1 { "..." } else { "" }.to_owned(),
    };
    (0..shape.rank as usize).map(dimension).collect::<Vec<_>>().join(",")
}
