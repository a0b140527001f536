//! Carries references from an input into the output: each token, signature and attribute is given the output's
//! numbering.

use clr_lite_metadata::*;
use rustc_hash::FxHashMap;

use crate::inputs::{InputId, Inputs};
use crate::merge::Placement;
use crate::{LinkError, type_names};

/// How long a chain of references may be. A TypeSpec can reach itself through a custom modifier.
const MAX_DEPTH: u32 = 2000;

pub(crate) struct Importer<'a> {
    pub inputs: &'a Inputs,
    pub builder: ModuleBuilder,
    /// Where definitions go in a merge. Without one they stay in their modules, and the output refers to them.
    placement: Option<&'a Placement>,
    std_lib: &'a Image,
    imported: FxHashMap<(InputId, Token), Token>,
    depth: u32,
}

impl<'a> Importer<'a> {
    pub fn new(
        inputs: &'a Inputs,
        placement: Option<&'a Placement>,
        builder: ModuleBuilder,
        std_lib: &'a Image,
    ) -> Self {
        Self { inputs, builder, placement, std_lib, imported: FxHashMap::default(), depth: 0 }
    }

    /// Says that a row that is not a type or a member was copied as `copy`.
    pub fn record(&mut self, from: InputId, original: Token, copy: Token) {
        self.imported.insert((from, original), copy);
    }

    pub fn token(&mut self, from: InputId, token: Token) -> Result<Token, LinkError> {
        if token.is_nil() && !token.is_user_string() {
            return Ok(Token::NIL);
        }
        if let Some(&imported) = self.imported.get(&(from, token)) {
            return Ok(imported);
        }
        let input = &self.inputs[from];
        if token.is_user_string() {
            let text = input.image.user_string(token).map_err(|cause| input.damaged(cause))?;
            return Ok(self.builder.user_string(&text)?);
        }
        if !input.image.contains(token) || self.depth == MAX_DEPTH {
            return Err(input.damaged(Malformed::new(format!("the token {token} names nothing, or itself"))));
        }
        self.depth += 1;
        let imported = self.import(from, token)?;
        self.depth -= 1;
        self.record(from, token, imported);
        Ok(imported)
    }

    fn import(&mut self, from: InputId, token: Token) -> Result<Token, LinkError> {
        let input = &self.inputs[from];
        let image = &input.image;
        if let Some(placed) = self.placement.and_then(|placement| placement.find(from, token)) {
            return Ok(placed);
        }
        Ok(match token.handle() {
            Handle::TypeDef(TypeDefId(1)) => self.builder.reference_module(&input.file_name).token(),
            Handle::TypeDef(id) => {
                let scope = self.token(from, image.enclosing_type(id).unwrap_or(TypeDefId(1)).token())?;
                let (namespace, name) = image.type_name(token).unwrap_or_default();
                self.builder.reference_type(scope, namespace, name).token()
            }
            Handle::TypeRef(id) => self.type_reference(from, id)?,
            Handle::MethodDef(_) | Handle::Field(_) | Handle::MemberRef(_) => self.member_reference(from, token)?,
            Handle::TypeSpec(id) => {
                let signature = self.signature_blob::<TypeSig>(from, image.row(id).signature)?;
                self.builder.intern(TypeSpecRow { signature }).token()
            }
            Handle::StandAloneSig(id) => {
                let signature = self.signature_blob::<MemberSig>(from, image.row(id).signature)?;
                self.builder.intern(StandAloneSigRow { signature }).token()
            }
            Handle::MethodSpec(id) => {
                let method = self.token(from, image.row(id).method)?;
                let instantiation = self.signature_blob::<MethodSpecSig>(from, image.row(id).instantiation)?;
                self.builder.intern(MethodSpecRow { method, instantiation }).token()
            }
            Handle::ModuleRef(id) => self.builder.reference_module(&image[image.row(id).name]).token(),
            Handle::AssemblyRef(id) => self.builder.reference_assembly(&image.referenced_assembly(id)).token(),
            _ => return Err(input.damaged(Malformed::new(format!("the token {token} is out of place")))),
        })
    }

    fn type_reference(&mut self, from: InputId, id: TypeRefId) -> Result<Token, LinkError> {
        if let Some((home, definition)) = self.inputs.resolve(from, id)? {
            return self.token(home, definition.token());
        }
        let image = &self.inputs[from].image;
        let (namespace, name) = image.type_name(id.token()).unwrap_or_default();
        let scope = image.row(id).scope;
        let is_absorbed = scope.as_id().is_some_and(|id| self.inputs.absorbs(&image.referenced_assembly(id).name));
        let scope = match self.inputs.forwarder(namespace, name).filter(|_| is_absorbed) {
            Some(assembly) => self.builder.reference_assembly(&assembly).token(),
            None => self.token(from, scope)?,
        };
        Ok(self.builder.reference_type(scope, namespace, name).token())
    }

    fn member_reference(&mut self, from: InputId, token: Token) -> Result<Token, LinkError> {
        let image = &self.inputs[from].image;
        let (parent, name, signature) = image.member(token).unwrap_or_default();
        let signature: MemberSig = self.signature(from, signature)?;
        let parent = match (parent.handle(), self.placement) {
            (Handle::ModuleRef(_), Some(_)) => TypeDefId(1).token(),
            _ => self.token(from, parent)?,
        };
        let candidates = self.placement.map(|placement| placement.members_named(parent, &image[name]));
        for &(home, member) in candidates.unwrap_or_default() {
            let (_, _, declared) = self.inputs[home].image.member(member).unwrap_or_default();
            if self.signature::<MemberSig>(home, declared)? == signature {
                return self.token(home, member);
            }
        }
        Ok(self.builder.reference_member(parent, &image[name], &signature).token())
    }

    pub fn signature<S: Signature>(&mut self, from: InputId, blob: BlobId) -> Result<S, LinkError> {
        let input = &self.inputs[from];
        let mut signature: S = input.image.signature(blob).map_err(|cause| input.damaged(cause))?;
        let mut outcome = Ok(());
        signature.for_each_token(&mut |token| match self.token(from, *token) {
            Ok(imported) if CodedIndex::TypeDefOrRef.encode(imported).is_some() => *token = imported,
            Ok(_) => outcome = Err(input.damaged(Malformed::new("a signature names <Module>"))),
            Err(error) => outcome = Err(error),
        });
        outcome.map(|()| signature)
    }

    pub fn signature_blob<S: Signature>(&mut self, from: InputId, blob: BlobId) -> Result<BlobId, LinkError> {
        let signature: S = self.signature(from, blob)?;
        Ok(self.builder.signature(&signature))
    }

    /// The attribute as a row of the output, on `parent`.
    pub fn attribute(
        &mut self,
        from: InputId,
        attribute: &CustomAttributeRow,
        parent: Token,
    ) -> Result<CustomAttributeRow, LinkError> {
        let rewritten = type_names::rewrite_attribute(self.inputs, from, attribute, self.std_lib)?;
        let value = self.builder.blob(rewritten.as_deref().unwrap_or(&self.inputs[from].image[attribute.value]));
        Ok(CustomAttributeRow { parent, constructor: self.token(from, attribute.constructor)?, value })
    }
}
