//! Copies IL. Tokens are four bytes in any module, so they are renumbered in place and no offset moves.

use clr_lite_metadata::*;

use crate::LinkError;
use crate::import::Importer;
use crate::inputs::InputId;

/// Nil for a method with no body.
pub(super) fn copy(importer: &mut Importer<'_>, from: InputId, method: MethodDefId) -> Result<Rva, LinkError> {
    let input = &importer.inputs[from];
    let Some(mut body) = input.image.method_body(method).map_err(|cause| input.damaged(cause))? else {
        let is_native = !input.image.row(method).rva.is_nil();
        return if is_native { Err(LinkError::NativeCode(input.path.clone())) } else { Ok(Rva::NIL) };
    };
    let mut code = body.code.to_vec();
    for instruction in body.instructions() {
        let instruction = instruction.map_err(|cause| input.damaged(cause))?;
        if let Operand::Token(token) = instruction.operand {
            let end = instruction.end as usize;
            code[end - 4..end].copy_from_slice(&importer.token(from, token)?.0.to_le_bytes());
        }
    }
    for clause in &mut body.clauses {
        if let HandlerKind::Catch(class) = &mut clause.kind {
            *class = importer.token(from, *class)?;
        }
    }
    let locals = importer.token(from, body.locals.unwrap_or_default().token())?.as_id();
    Ok(importer.builder.body(&MethodBody { locals, code: &code, ..body }))
}
