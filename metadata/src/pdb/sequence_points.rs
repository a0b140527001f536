//! The blob that lists a method's sequence points, each as its difference from those before it.

use crate::error::Result;
use crate::{Cursor, DocumentId, Sink, StandAloneSigId};

/// The IL from an offset up to the next point comes from one place in the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SequencePoint {
    pub il_offset: u32,
    /// Absent for a hidden point, where a debugger does not stop.
    pub source: Option<SourceRange>,
}

/// Lines and columns count from 1. The range is not empty, and its columns are below 65,536.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceRange {
    pub document: DocumentId,
    pub start: (u32, u32),
    pub end: (u32, u32),
}

/// The blob, and the document that all the points are in, which is nil if there are several.
pub(super) fn encode(locals: Option<StandAloneSigId>, points: &[SequencePoint]) -> (DocumentId, Vec<u8>) {
    let mut documents = points.iter().filter_map(|point| Some(point.source?.document));
    let Some(mut document) = documents.next() else { return Default::default() };
    let only = if documents.all(|other| other == document) { document } else { DocumentId(0) };
    let mut blob = Vec::new();
    blob.put_compressed(locals.unwrap_or_default().0);
    if only != document {
        blob.put_compressed(document.0);
    }
    let (mut offset, mut previous) = (0, None::<(u32, u32)>);
    for point in points {
        if let Some(source) = point.source.filter(|source| source.document != document) {
            document = source.document;
            [0, document.0].into_iter().for_each(|number| blob.put_compressed(number));
        }
        blob.put_compressed(point.il_offset - std::mem::replace(&mut offset, point.il_offset));
        let Some(SourceRange { start, end, .. }) = point.source else {
            blob.put(&[0, 0]);
            continue;
        };
        blob.put_compressed(end.0 - start.0);
        put_difference(&mut blob, end.1, start.1, end.0 != start.0);
        put_difference(&mut blob, start.0, previous.unwrap_or_default().0, previous.is_some());
        put_difference(&mut blob, start.1, previous.unwrap_or_default().1, previous.is_some());
        previous = Some(start);
    }
    (only, blob)
}

fn put_difference(blob: &mut Vec<u8>, value: u32, base: u32, is_signed: bool) {
    if is_signed {
        blob.put_compressed_signed(value.wrapping_sub(base) as i32)
    } else {
        blob.put_compressed(value - base)
    }
}

pub(super) fn decode(mut document: DocumentId, blob: &[u8]) -> Result<Vec<SequencePoint>> {
    let (mut cursor, mut points) = (Cursor::new(blob), Vec::new());
    let _locals = cursor.compressed()?;
    if document == DocumentId(0) {
        document = DocumentId(cursor.compressed()?);
    }
    let (mut il_offset, mut previous) = (0u32, None::<(u32, u32)>);
    while cursor.peek().is_some() {
        let advance = cursor.compressed()?;
        if advance == 0 && !points.is_empty() {
            document = DocumentId(cursor.compressed()?);
            continue;
        }
        il_offset = il_offset.wrapping_add(advance);
        let lines = cursor.compressed()?;
        let columns = difference(&mut cursor, lines != 0)?;
        let mut source = None;
        if (lines, columns) != (0, 0) {
            let (line, column) = previous.unwrap_or_default();
            let line = line.wrapping_add(difference(&mut cursor, previous.is_some())?);
            let column = column.wrapping_add(difference(&mut cursor, previous.is_some())?);
            let end = (line.wrapping_add(lines), column.wrapping_add(columns));
            (source, previous) = (Some(SourceRange { document, start: (line, column), end }), Some((line, column)));
        }
        points.push(SequencePoint { il_offset, source });
    }
    Ok(points)
}

fn difference(cursor: &mut Cursor, is_signed: bool) -> Result<u32> {
    if is_signed { cursor.compressed_signed().map(|value| value as u32) } else { cursor.compressed() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_that_go_back_hide_and_change_document_are_read_as_written() {
        let point = |il_offset, document, start, end| SequencePoint {
            il_offset,
            source: Some(SourceRange { document: DocumentId(document), start, end }),
        };
        let hidden = |il_offset| SequencePoint { il_offset, source: None };
        let points = [hidden(0), point(3, 1, (900, 9), (902, 2)), hidden(200), point(201, 2, (4, 1), (4, 30))];
        for points in [&points[..], &points[..3]] {
            let (document, blob) = encode(None, points);
            assert_eq!(decode(document, &blob).unwrap(), points);
        }
    }
}
