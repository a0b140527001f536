//! Spells members by names, since tokens differ between assemblies: once as the runtime matches them, and once, much
//! like C#, with all that a compiler also sees.

use clr_lite_metadata::{
    AttributeValue, ConstantValue, CustomAttributeRow, FieldFlags, FieldId, FieldSig, GenericParamFlags,
    GenericParamRow, Image, MemberAccess, MethodDefId, MethodFlags, MethodSig, ParamFlags, ParamId, Primitive, Token,
    TypeDefId, TypeFlags, TypeSig,
};

use crate::Result;

const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";
/// In a `NullableAttribute`, the flag of a type written with `?`.
const ANNOTATED: i128 = 2;
/// The attributes that change what a call means, or what a compiler says of it.
const SIGNIFICANT: &str = "AllowNull DisallowNull MaybeNull MaybeNullWhen NotNull NotNullWhen NotNullIfNotNull \
    DoesNotReturn DoesNotReturnIf ParamArray ParamCollection Extension IsReadOnly RequiresLocation TupleElementNames \
    CallerArgumentExpression InterpolatedStringHandlerArgument OverloadResolutionPriority Conditional";

pub struct Spelling {
    pub signature: String,
    pub declaration: String,
}

/// Where a type is being spelled.
enum Position {
    Signature,
    /// With the nullability flags of the parts still to come, last first. A single flag serves all parts.
    Declaration(Vec<i128>),
}

impl Position {
    /// The `?` of the next part of a type, if it has one.
    fn mark(&mut self) -> &'static str {
        let flag = match self {
            Self::Signature => None,
            Self::Declaration(flags) if flags.len() == 1 => Some(flags[0]),
            Self::Declaration(flags) => flags.pop(),
        };
        if flag == Some(ANNOTATED) { "?" } else { "" }
    }
}

pub struct Speller<'a> {
    image: &'a Image,
    owner: TypeDefId,
    method: Option<MethodDefId>,
}

impl<'a> Speller<'a> {
    pub fn new(image: &'a Image, owner: TypeDefId, method: Option<MethodDefId>) -> Self {
        Self { image, owner, method }
    }

    pub fn type_declaration(&self) -> String {
        let flags = self.image.row(self.owner).flags;
        let modifiers =
            words([(flags.contains(TypeFlags::ABSTRACT), "abstract"), (flags.contains(TypeFlags::SEALED), "sealed")]);
        modifiers + &self.image.full_type_name(self.owner.token()) + &self.generic_parameters(self.owner.token())
    }

    pub fn field(&self, id: FieldId) -> Result<Spelling> {
        let row = self.image.row(id);
        let (FieldSig(ty), name) = (self.image.signature(row.signature)?, &self.image[row.name]);
        let modifiers = words([(row.flags.contains(FieldFlags::STATIC), "static")]);
        Ok(Spelling {
            signature: format!("{name}: {modifiers}{}", self.spell(&ty, &mut Position::Signature)),
            declaration: format!(
                "{modifiers}{} {name}{}",
                self.declared(Some(id.token()), &ty),
                self.value(id.token())?
            ),
        })
    }

    pub fn method(&self, id: MethodDefId) -> Result<Spelling> {
        let row = self.image.row(id);
        let (signature, name): (MethodSig, _) = (self.image.signature(row.signature)?, &self.image[row.name]);
        let row_at =
            |sequence| self.image.params_of(id).find(|&at| usize::from(self.image.row(at).sequence) == sequence);
        let parameters =
            signature.parameters.iter().zip(1..).map(|(ty, sequence)| self.parameter(row_at(sequence), ty));
        let parameters = parameters.collect::<Result<Vec<_>>>()?.join(", ");
        let is_abstract = row.flags.contains(MethodFlags::ABSTRACT);
        let is_overridable = row.flags.contains(MethodFlags::VIRTUAL) && !row.flags.contains(MethodFlags::FINAL);
        let modifiers = words([
            (row.flags.access() != MemberAccess::Public, "protected"),
            (!signature.has_this, "static"),
            (is_abstract, "abstract"),
            (is_overridable && !is_abstract, "virtual"),
        ]);
        let result = self.declared(row_at(0).map(ParamId::token), &signature.return_type);
        let (attributes, generics) = (self.attributes(id.token()), self.generic_parameters(id.token()));
        Ok(Spelling {
            signature: format!("{name}{}", self.signature(&signature)),
            declaration: format!("{attributes}{modifiers}{result} {name}{generics}({parameters})"),
        })
    }

    fn parameter(&self, id: Option<ParamId>, ty: &TypeSig) -> Result<String> {
        let Some(id) = id else { return Ok(self.declared(None, ty)) };
        let row = self.image.row(id);
        let direction = words([(row.flags.contains(ParamFlags::OUT), "out")]);
        let ty = self.declared(Some(id.token()), ty);
        Ok(format!("{direction}{ty} {}{}", &self.image[row.name], self.value(id.token())?))
    }

    fn value(&self, owner: Token) -> Result<String> {
        Ok(self.image.constant_of(owner)?.map(|value| format!(" = {}", constant(&value))).unwrap_or_default())
    }

    fn signature(&self, method: &MethodSig) -> String {
        let parameters = self.spell_all(&method.parameters, &mut Position::Signature);
        let result = self.spell(&method.return_type, &mut Position::Signature);
        format!("`{}({parameters}): {}{result}", method.generic_arity, words([(!method.has_this, "static")]))
    }

    fn generic_parameters(&self, owner: Token) -> String {
        let parameters = self.image.owned::<GenericParamRow>(owner).map(|(_, row)| {
            let flags = [
                (GenericParamFlags::COVARIANT, "out"),
                (GenericParamFlags::CONTRAVARIANT, "in"),
                (GenericParamFlags::REFERENCE_TYPE, "class"),
                (GenericParamFlags::NOT_NULLABLE_VALUE_TYPE, "struct"),
                (GenericParamFlags::ALLOW_BY_REF_LIKE, "ref"),
            ];
            words(flags.map(|(flag, word)| (row.flags.contains(flag), word))) + &self.image[row.name]
        });
        bracketed(parameters.collect::<Vec<_>>().join(", "))
    }

    /// The type of a field, a parameter or a result, after its attributes.
    fn declared(&self, row: Option<Token>, ty: &TypeSig) -> String {
        let flags_of = |owner: Token, name| {
            let attribute = self.image.attributes_named(owner, COMPILER_SERVICES, name).next()?;
            Some(self.arguments(&attribute).iter().rev().filter_map(AttributeValue::as_integer).collect())
        };
        let types = std::iter::successors(Some(self.owner), |&inner| self.image.enclosing_type(inner));
        let mut scopes = self.method.map(MethodDefId::token).into_iter().chain(types.map(TypeDefId::token));
        let flags = row
            .and_then(|row| flags_of(row, "NullableAttribute"))
            .or_else(|| scopes.find_map(|scope| flags_of(scope, "NullableContextAttribute")));
        let attributes = row.map(|row| self.attributes(row)).unwrap_or_default();
        attributes + &self.spell(ty, &mut Position::Declaration(flags.unwrap_or_default()))
    }

    fn attributes(&self, owner: Token) -> String {
        let spelled = self.image.owned::<CustomAttributeRow>(owner).filter_map(|(_, attribute)| {
            let name = self.image.attribute_name(&attribute)?.1.strip_suffix("Attribute")?;
            // On a method, `IsReadOnly` only saves its callers a copy.
            let is_hint = name == "IsReadOnly" && owner.as_id::<MethodDefId>().is_some();
            SIGNIFICANT.split(' ').find(|&significant| significant == name && !is_hint)?;
            let arguments = self.arguments(&attribute).into_iter().map(|argument| match argument {
                AttributeValue::Constant(value) => format!(" {}", constant(&value)),
                other => format!(" {}", other.as_str().unwrap_or("null")),
            });
            Some(format!("[{name}{}] ", arguments.collect::<String>()))
        });
        let mut spelled: Vec<_> = spelled.collect();
        spelled.sort();
        spelled.concat()
    }

    /// The positional arguments of an attribute, with arrays spread out.
    fn arguments(&self, attribute: &CustomAttributeRow) -> Vec<AttributeValue> {
        let fixed = self.image.attribute_arguments(attribute, &|_| None).into_iter().flat_map(|all| all.fixed);
        let spread = fixed.flat_map(|argument| match argument {
            AttributeValue::Vector(items) => items.unwrap_or_default(),
            single => vec![single],
        });
        spread.collect()
    }

    fn spell_all(&self, types: &[TypeSig], position: &mut Position) -> String {
        types.iter().map(|ty| self.spell(ty, position)).collect::<Vec<_>>().join(", ")
    }

    fn spell(&self, ty: &TypeSig, position: &mut Position) -> String {
        let is_signature = matches!(position, Position::Signature);
        match ty {
            TypeSig::Primitive(class @ (Primitive::String | Primitive::Object)) => {
                class.name().to_owned() + position.mark()
            }
            TypeSig::Primitive(primitive) => primitive.name().to_owned(),
            TypeSig::Named { token, arguments, is_value_type } => {
                let full_name = self.image.full_type_name(*token);
                let has_flag = !is_value_type || !(arguments.is_empty() || full_name == "System.Nullable`1");
                let mark = if has_flag { position.mark() } else { "" };
                let name = if is_signature { &full_name } else { simple_name(&full_name) };
                [name, &bracketed(self.spell_all(arguments, position)), if *is_value_type { "" } else { mark }].concat()
            }
            TypeSig::TypeParameter(_) | TypeSig::MethodParameter(_) if is_signature => format!("{ty:?}"),
            TypeSig::TypeParameter(number) => self.variable(self.owner.token(), *number) + position.mark(),
            TypeSig::MethodParameter(number) => {
                self.variable(self.method.unwrap_or_default().token(), *number) + position.mark()
            }
            TypeSig::Vector(element) => self.array(element, 1, position),
            TypeSig::Array(element, shape) => self.array(element, shape.rank, position),
            TypeSig::Pointer(target) => format!("{}*", self.spell(target, position)),
            TypeSig::ByRef(target) => format!("ref {}", self.spell(target, position)),
            TypeSig::FunctionPointer(method) => self.signature(method),
            TypeSig::Modified { modifier, unmodified, .. } if is_signature => {
                format!("{} {}", self.image.full_type_name(*modifier), self.spell(unmodified, position))
            }
            TypeSig::Modified { unmodified: inner, .. } | TypeSig::Pinned(inner) => self.spell(inner, position),
        }
    }

    fn array(&self, element: &TypeSig, rank: u32, position: &mut Position) -> String {
        let mark = position.mark();
        format!("{}[{}]{mark}", self.spell(element, position), ",".repeat(rank as usize - 1))
    }

    fn variable(&self, owner: Token, number: u32) -> String {
        let row = self.image.owned::<GenericParamRow>(owner).nth(number as usize);
        row.map(|(_, row)| self.image[row.name].to_owned()).unwrap_or_default()
    }
}

/// `Enumerator`, of ``System.Collections.Generic.List`1+Enumerator``.
fn simple_name(full_name: &str) -> &str {
    full_name.rsplit(['.', '+']).next().and_then(|name| name.split('`').next()).unwrap_or(full_name)
}

fn constant(value: &ConstantValue) -> String {
    match value {
        ConstantValue::String(units) => format!("{:?}", String::from_utf16_lossy(units)),
        other => other.as_integer().map_or_else(|| format!("{other:?}"), |integer| integer.to_string()),
    }
}

/// The words that apply, each with a space after it.
fn words<const N: usize>(candidates: [(bool, &str); N]) -> String {
    candidates.into_iter().filter(|&(applies, _)| applies).flat_map(|(_, word)| [word, " "]).collect()
}

fn bracketed(list: String) -> String {
    if list.is_empty() { list } else { format!("<{list}>") }
}
