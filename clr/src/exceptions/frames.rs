//! How the frames of a stack trace are shown: as the methods that the programmer wrote, in .NET's layout.

use clr_lite_metadata::pdb::SourceRange;
use clr_lite_metadata::{Image, MethodDefId};
use clr_lite_types::{MethodId, TypeSystem};

const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";
const RETHROWN: &str = "--- End of stack trace from previous location ---";

/// A method that is running, and where in its IL, if that is to be shown.
#[derive(Clone, Copy)]
pub struct Frame {
    pub method: MethodId,
    pub il_offset: Option<u32>,
}

pub struct SourcePlace {
    pub path: String,
    pub line: u32,
    pub column: u32,
}

impl From<MethodId> for Frame {
    fn from(method: MethodId) -> Frame {
        Frame { method, il_offset: None }
    }
}

impl Frame {
    /// Absent unless the method's module has a PDB.
    pub fn source(self, types: &TypeSystem) -> Option<SourcePlace> {
        let (il_offset, pdb) = (self.il_offset?, types.loader().pdb(types.method_module(self.method))?);
        let SourceRange { document, start: (line, column), .. } =
            pdb.source_at(types.method_row(self.method)?, il_offset)?;
        Some(SourcePlace { path: pdb.document_name(document)?, line, column })
    }
}

/// The lines for frames that are given innermost first.
pub fn lines(types: &TypeSystem, frames: impl IntoIterator<Item = impl Into<Frame>>) -> Vec<String> {
    let (mut lines, mut may_separate) = (Vec::new(), false);
    for frame @ Frame { method, .. } in frames.into_iter().map(Into::into) {
        if is_dispatch_throw(types, method) {
            lines.extend(std::mem::take(&mut may_separate).then(|| RETHROWN.to_owned()));
        } else if !is_hidden(types, method) {
            let original = original_method(types, method);
            let suffix = if let Some((_, StateMachine::Iterator)) = original { "+MoveNext()" } else { "" };
            let place = frame.source(types).map(|it| format!(" in {}:line {}", it.path, it.line)).unwrap_or_default();
            lines.push(format!(
                "   at {}{suffix}{place}",
                types.display_frame(original.map_or(method, |(method, _)| method))
            ));
            // Every await throws again, and reads better as a plain call.
            may_separate = !matches!(original, Some((_, StateMachine::Async)));
        }
    }
    lines
}

fn is_dispatch_throw(types: &TypeSystem, method: MethodId) -> bool {
    types.is_core_method(method)
        && types.definition_name(types.method_owner(method)).1 == "ExceptionDispatchInfo"
        && types.method_name(method) == "Throw"
}

fn definition(types: &TypeSystem, method: MethodId) -> Option<(&Image, MethodDefId)> {
    Some((types.loader().image(types.method_module(method)), types.method_row(method)?))
}

fn is_hidden(types: &TypeSystem, method: MethodId) -> bool {
    definition(types, method).is_some_and(|(image, row)| {
        let owners = [row.into(), image.owner_of_method(row).token()];
        owners.into_iter().any(|owner| image.has_attribute(owner, "System.Diagnostics", "StackTraceHiddenAttribute"))
    })
}

#[derive(Clone, Copy)]
enum StateMachine {
    Async,
    Iterator,
}

/// The method that a state machine's `MoveNext` was made from: the one beside it whose attribute names the machine.
fn original_method(types: &TypeSystem, method: MethodId) -> Option<(MethodId, StateMachine)> {
    let (image, row) = definition(types, method).filter(|_| types.method_name(method) == "MoveNext")?;
    let machine = image.owner_of_method(row);
    let name = format!("+{}", &image[image.row(machine).name]);
    let kinds = [
        ("AsyncStateMachineAttribute", StateMachine::Async),
        ("IteratorStateMachineAttribute", StateMachine::Iterator),
        ("AsyncIteratorStateMachineAttribute", StateMachine::Iterator),
    ];
    image.methods_of(image.enclosing_type(machine)?).find_map(|candidate| {
        // The attribute's one argument is the type's name, and after it comes a count of no named arguments.
        let names_machine =
            |value: &[u8]| value.strip_suffix(&[0, 0]).is_some_and(|text| text.ends_with(name.as_bytes()));
        let (_, kind) = kinds.into_iter().find(|(attribute, _)| {
            image.attributes_named(candidate, COMPILER_SERVICES, attribute).any(|row| names_machine(&image[row.value]))
        })?;
        Some((types.resolve_method(method, candidate.into()).ok()?, kind))
    })
}
