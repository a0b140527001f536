//! What a method may do with the references that it is given, as the attributes of C# 11 declare it.
//!
//! The attributes are not trusted: a method's body is held to the same contract as its callers rely on.

use clr_lite_loader::TypeLocation;
use clr_lite_metadata::{
    Image, MethodDefId, MethodFlags, MethodSemanticsRow, MethodSig, ModuleId, ParamFlags, Token, TypeSig,
    TypeVisibility,
};
use clr_lite_types::{MethodId, Result, TypeId, TypeKind, TypeSystem};
use smallvec::SmallVec;

use crate::lifetimes::Scope;

const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";

/// The terms for one argument, as the callee sees them.
#[derive(Clone, Copy)]
pub struct Terms {
    /// How far the callee may send a managed pointer.
    pub address: Scope,
    /// How far it may send the references in a ref struct, whether passed by value or by reference.
    pub contents: Scope,
    /// The narrowest scope that it may store in a ref struct passed by reference.
    pub accepts: Scope,
    /// It does not write through the pointer.
    pub is_read_only: bool,
    /// A read-only pointer may be passed. A struct's own methods always take one (ECMA-335 III.1.8.1.2.2).
    pub takes_read_only: bool,
}

impl Terms {
    const REF: Self = Self {
        address: Scope::Return,
        contents: Scope::Caller,
        accepts: Scope::Caller,
        is_read_only: false,
        takes_read_only: false,
    };
    const IN: Self = Self { accepts: Scope::Heap, is_read_only: true, takes_read_only: true, ..Self::REF };
    const OUT: Self = Self { address: Scope::Frame, contents: Scope::Return, accepts: Scope::Return, ..Self::REF };
}

pub struct Contract {
    /// `this` comes first.
    pub arguments: SmallVec<[Terms; 6]>,
    pub returns_read_only: bool,
}

impl Contract {
    pub fn of(types: &TypeSystem, method: MethodId) -> Result<Self> {
        let signature = types.signature(method)?;
        let first = usize::from(signature.has_this);
        let mut contract = Self {
            arguments: SmallVec::from_elem(Terms::REF, first + signature.parameters.len()),
            returns_read_only: false,
        };
        let Some(row) = types.method_row(method) else { return Ok(contract) };
        let module = types.method_module(method);
        let image = types.loader().image(module);
        if signature.has_this {
            contract.arguments[0] = terms_of_this(types, method, image, row);
        }
        let declared = &types.signature(types.method_of_row(module, row)?)?.parameters;
        for (terms, &ty) in contract.arguments[first..].iter_mut().zip(declared) {
            if passes_closure(types, ty) {
                terms.address = Scope::Frame;
            }
        }
        for id in image.params_of(row) {
            let parameter = image.row(id);
            let Some(index) = usize::from(parameter.sequence).checked_sub(1) else {
                contract.returns_read_only |= is_read_only(image, id);
                continue;
            };
            let Some(&ty) = declared.get(index).filter(|&&ty| holds_references(types, ty)) else { continue };
            let terms = &mut contract.arguments[first + index];
            match types.kind(ty) {
                TypeKind::ByRef(_) if passes_closure(types, ty) => {}
                TypeKind::ByRef(_) => *terms = terms_of_reference(image, id.token(), parameter.flags),
                _ if is_scoped(image, id.token()) => terms.contents = Scope::Frame,
                _ => {}
            }
        }
        Ok(contract)
    }

    /// Whether callers that rely on `promised` may be served by this. The last `count` arguments correspond.
    pub fn keeps(&self, promised: &Self, count: usize, can_leak: bool) -> bool {
        let keeps = |(own, promised): (&Terms, &Terms)| {
            let keeps_scopes =
                own.address >= promised.address && own.contents >= promised.contents && own.accepts <= promised.accepts;
            (own.takes_read_only || !promised.takes_read_only) && (keeps_scopes || !can_leak)
        };
        (promised.returns_read_only || !self.returns_read_only)
            && self.arguments.iter().rev().zip(promised.arguments.iter().rev()).take(count).all(keeps)
    }
}

fn terms_of_this(types: &TypeSystem, method: MethodId, image: &Image, row: MethodDefId) -> Terms {
    let owner = image.owner_of_method(row);
    let mut terms = if types.is_constructor(method) || is_init_accessor(image, row) {
        Terms::OUT
    } else if is_read_only(image, row) || is_read_only(image, owner) {
        Terms { accepts: Scope::Heap, ..Terms::REF }
    } else {
        Terms::REF
    };
    let is_accessor_of = |property| image.owned::<MethodSemanticsRow>(property).any(|(_, it)| it.method == row);
    let has_unscoped_property =
        || image.properties_of(owner).any(|it| is_accessor_of(it) && is_unscoped(image, it.token()));
    let is_accessor = image.row(row).flags.contains(MethodFlags::SPECIAL_NAME);
    let is_unscoped = is_unscoped(image, row.token())
        || (is_accessor && can_leak(types, method).is_ok_and(|it| it) && has_unscoped_property());
    terms.address = if is_unscoped { Scope::Return } else { Scope::Frame };
    Terms { takes_read_only: !types.is_constructor(method), ..terms }
}

fn terms_of_reference(image: &Image, parameter: Token, flags: ParamFlags) -> Terms {
    let is_out = flags & (ParamFlags::IN | ParamFlags::OUT) == ParamFlags::OUT;
    let mut terms = if is_out {
        Terms::OUT
    } else if is_read_only(image, parameter)
        || image.has_attribute(parameter, COMPILER_SERVICES, "RequiresLocationAttribute")
    {
        Terms::IN
    } else {
        Terms::REF
    };
    // Before C# 11, an `out` parameter could be returned by reference.
    let has_old_rules = || !image.has_attribute(ModuleId(1), COMPILER_SERVICES, "RefSafetyRulesAttribute");
    if is_scoped(image, parameter) {
        terms.address = Scope::Frame;
    } else if is_unscoped(image, parameter) || (is_out && has_old_rules()) {
        terms.address = if is_out { Scope::Return } else { Scope::Caller };
    }
    terms
}

/// Compilers pass a local function its captured variables by reference, and do not mark that parameter `scoped`.
fn passes_closure(types: &TypeSystem, parameter: TypeId) -> bool {
    matches!(*types.kind(parameter), TypeKind::ByRef(ty) if is_closure(types, ty))
}

pub fn is_closure(types: &TypeSystem, ty: TypeId) -> bool {
    let is_generated = |at: TypeLocation| {
        types.loader().image(at.module).has_attribute(at.row, COMPILER_SERVICES, "CompilerGeneratedAttribute")
    };
    types.type_flags(ty).visibility() == TypeVisibility::NestedPrivate && types.location(ty).is_some_and(is_generated)
}

pub fn is_read_only(image: &Image, owner: impl Into<Token>) -> bool {
    image.has_attribute(owner, COMPILER_SERVICES, "IsReadOnlyAttribute")
}

fn is_scoped(image: &Image, parameter: Token) -> bool {
    image.has_attribute(parameter, COMPILER_SERVICES, "ScopedRefAttribute")
}

fn is_unscoped(image: &Image, owner: Token) -> bool {
    image.has_attribute(owner, "System.Diagnostics.CodeAnalysis", "UnscopedRefAttribute")
}

pub fn is_init_accessor(image: &Image, method: MethodDefId) -> bool {
    matches!(
        image.signature(image.row(method).signature),
        Ok(MethodSig { return_type: TypeSig::Modified { modifier, is_required: true, .. }, .. })
            if image.type_name(modifier) == Some((COMPILER_SERVICES, "IsExternalInit"))
    )
}

/// Whether it is a managed pointer, or may be a ref struct.
pub fn holds_references(types: &TypeSystem, ty: TypeId) -> bool {
    matches!(types.kind(ty), TypeKind::ByRef(_)) || types.may_be_byref_like(ty)
}

/// Whether a method can hand a reference to its caller: in its result, or in a ref struct that it is given by
/// reference.
pub fn can_leak(types: &TypeSystem, method: MethodId) -> Result<bool> {
    let signature = types.signature(method)?;
    let can_receive =
        |&ty: &TypeId| matches!(*types.kind(ty), TypeKind::ByRef(target) if types.may_be_byref_like(target));
    Ok(holds_references(types, signature.result)
        || signature.parameters.iter().any(can_receive)
        || (signature.has_this && types.is_byref_like(types.method_owner(method))))
}
