//! What a program outside a set of assemblies can see of them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use clr_lite_metadata::{
    Image, InterfaceImplRow, MemberAccess, MethodFlags, Token, TypeDefId, TypeDefRow, TypeSig, TypeSpecId,
    TypeVisibility,
};

use crate::Result;
use crate::spelling::{Speller, Spelling};

#[derive(Default)]
pub struct Surface {
    /// By full name. Hidden types are here too, since visible ones inherit through them.
    types: BTreeMap<String, Type>,
}

pub struct Type {
    pub declaration: String,
    is_visible: bool,
    base: Option<String>,
    interfaces: Vec<String>,
    /// By the signature that a call site records. Overrides are left out: a call reaches them through the original.
    pub members: BTreeMap<String, Member>,
}

pub struct Member {
    pub name: String,
    pub declaration: String,
    pub is_obsolete: bool,
}

impl Surface {
    pub fn add(&mut self, path: &Path) -> Result<()> {
        let image = Image::open(path)?;
        for (id, _) in image.rows::<TypeDefRow>() {
            let (name, ty) = (image.full_type_name(id.token()), read_type(&image, id)?);
            if ty.is_visible || !self.types.contains_key(&name) {
                self.types.insert(name, ty);
            }
        }
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<&Type> {
        self.types.get(name).filter(|ty| ty.is_visible)
    }

    pub fn visible(&self) -> impl Iterator<Item = (&str, &Type)> {
        self.types.iter().filter(|(_, ty)| ty.is_visible).map(|(name, ty)| (name.as_str(), ty))
    }

    /// A type and its base classes.
    pub fn lineage(&self, name: &str) -> impl Iterator<Item = &Type> {
        std::iter::successors(self.get(name), |ty| self.types.get(ty.base.as_ref()?))
    }

    /// Whether a call site that names the type and the signature can be resolved.
    pub fn resolves(&self, name: &str, signature: &str) -> bool {
        let depth = if signature.starts_with(".ctor") { 1 } else { usize::MAX };
        self.lineage(name).take(depth).any(|ty| ty.members.contains_key(signature))
    }

    /// The visible classes and interfaces that a type converts to, without their type arguments.
    pub fn supertypes<'a>(&'a self, name: &'a str) -> BTreeSet<&'a str> {
        let (mut found, mut pending) = (BTreeSet::new(), vec![name]);
        while let Some(next) = pending.pop() {
            let direct = self.types.get(next).into_iter().flat_map(|ty| ty.base.iter().chain(&ty.interfaces));
            pending.extend(direct.map(String::as_str).filter(|&supertype| found.insert(supertype)));
        }
        found.retain(|supertype| self.get(supertype).is_some());
        found
    }
}

fn read_type(image: &Image, id: TypeDefId) -> Result<Type> {
    let (is_visible, extends) = (is_visible(image, id), image.row(id).extends);
    let interfaces = image.owned::<InterfaceImplRow>(id).map(|(_, row)| definition_name(image, row.interface));
    Ok(Type {
        declaration: Speller::new(image, id, None).type_declaration(),
        is_visible,
        base: (!extends.is_nil()).then(|| definition_name(image, extends)).transpose()?,
        interfaces: interfaces.collect::<Result<_>>()?,
        members: if is_visible { read_members(image, id)? } else { BTreeMap::new() },
    })
}

fn definition_name(image: &Image, token: Token) -> Result<String> {
    let Some(specification) = token.as_id::<TypeSpecId>() else { return Ok(image.full_type_name(token)) };
    match image.signature(image.row(specification).signature)? {
        TypeSig::Named { token, .. } => Ok(image.full_type_name(token)),
        _ => Err("a supertype is not a named type".into()),
    }
}

fn is_visible(image: &Image, id: TypeDefId) -> bool {
    use TypeVisibility::*;
    matches!(image.row(id).flags.visibility(), Public | NestedPublic | NestedFamily | NestedFamilyOrAssembly)
        && image.enclosing_type(id).is_none_or(|outer| is_visible(image, outer))
        // The types that describe extension blocks have names that no program can write.
        && !image[image.row(id).name].starts_with('<')
}

fn read_members(image: &Image, id: TypeDefId) -> Result<BTreeMap<String, Member>> {
    let is_open =
        |access| matches!(access, MemberAccess::Public | MemberAccess::Family | MemberAccess::FamilyOrAssembly);
    let is_obsolete = |token: Token| image.has_attribute(token, "System", "ObsoleteAttribute");
    let mut obsolete_accessors = BTreeSet::new();
    for property in image.properties_of(id).filter(|property| is_obsolete(property.token())) {
        let name = &image[image.row(property).name];
        obsolete_accessors.extend([format!("get_{name}"), format!("set_{name}")]);
    }
    for event in image.events_of(id).filter(|event| is_obsolete(event.token())) {
        let name = &image[image.row(event).name];
        obsolete_accessors.extend([format!("add_{name}"), format!("remove_{name}")]);
    }
    let mut members = BTreeMap::new();
    let mut add = |token, name: &str, Spelling { signature, declaration }| {
        let is_obsolete = is_obsolete(token) || obsolete_accessors.contains(name);
        members.insert(signature, Member { name: name.to_owned(), declaration, is_obsolete });
    };
    for field in image.fields_of(id).filter(|&field| is_open(image.row(field).flags.access())) {
        add(field.token(), &image[image.row(field).name], Speller::new(image, id, None).field(field)?);
    }
    for method in image.methods_of(id) {
        let row = image.row(method);
        let overrides = row.flags.contains(MethodFlags::VIRTUAL)
            && !row.flags.intersects(MethodFlags::NEW_SLOT | MethodFlags::STATIC);
        if is_open(row.flags.access()) && !overrides {
            add(method.token(), &image[row.name], Speller::new(image, id, Some(method)).method(method)?);
        }
    }
    Ok(members)
}
