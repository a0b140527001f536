//! Method headers and exception clauses (ECMA-335 II.25.4).

use std::ops::Range;

use super::Instructions;
use crate::error::{Malformed, Result};
use crate::{Cursor, Rva, Sink, StandAloneSigId, Token};

const FORMAT_MASK: u8 = 0x3;
const TINY: u8 = 0x2;
const FAT: u8 = 0x3;
const MORE_SECTIONS: u16 = 0x8;
const INIT_LOCALS: u16 = 0x10;
const FAT_HEADER_SIZE: usize = 12;
const TINY_MAX_STACK: u16 = 8;
const TINY_MAX_CODE: usize = 63;

const SECTION_CLAUSES: u8 = 0x1;
const SECTION_FAT: u8 = 0x40;
const SECTION_MORE: u8 = 0x80;
const SMALL_CLAUSE_SIZE: usize = 12;
const FAT_CLAUSE_SIZE: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HandlerKind {
    /// Catches this type.
    Catch(Token),
    /// The filter's code starts at this offset, and ends where the handler starts.
    Filter(u32),
    Finally,
    Fault,
}

/// Inner clauses come before the clauses that enclose them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ExceptionClause {
    pub kind: HandlerKind,
    pub protected: Range<u32>,
    pub handler: Range<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MethodBody<'a> {
    pub max_stack: u16,
    pub init_locals: bool,
    pub locals: Option<StandAloneSigId>,
    pub code: &'a [u8],
    pub clauses: Vec<ExceptionClause>,
}

impl<'a> MethodBody<'a> {
    pub fn instructions(&self) -> Instructions<'a> {
        Instructions::new(self.code)
    }

    /// `bytes` start at `rva`, from which the sections after the code take their alignment.
    pub(crate) fn parse(bytes: &'a [u8], rva: Rva) -> Result<Self> {
        let mut cursor = Cursor::new(bytes);
        match cursor.peek().unwrap_or(0) & FORMAT_MASK {
            TINY => {
                let size = cursor.u8()? >> 2;
                let code = cursor.take(size.into())?;
                Ok(Self { max_stack: TINY_MAX_STACK, init_locals: false, locals: None, code, clauses: Vec::new() })
            }
            FAT => {
                let (flags, max_stack, size, locals) = (cursor.u16()?, cursor.u16()?, cursor.u32()?, cursor.u32()?);
                cursor.take((usize::from(flags >> 12) * 4).saturating_sub(FAT_HEADER_SIZE))?;
                let code = cursor.take(size as usize)?;
                let (mut clauses, mut more) = (Vec::new(), flags & MORE_SECTIONS != 0);
                while more {
                    let position = rva.0 as usize + bytes.len() - cursor.rest().len();
                    cursor.take(position.next_multiple_of(4) - position)?;
                    more = parse_section(&mut cursor, &mut clauses)?;
                }
                let locals = Token(locals).as_id();
                Ok(Self { max_stack, init_locals: flags & INIT_LOCALS != 0, locals, code, clauses })
            }
            _ => Err(Malformed::new("a method body has an invalid header")),
        }
    }

    /// Appends the body to `out`, whose start is aligned to four bytes, and returns where it begins.
    pub fn write(&self, out: &mut Vec<u8>) -> usize {
        // `localloc` heeds the flag for zeroing even where there are no locals.
        let zeroes_nothing = !self.init_locals || !self.code.windows(2).any(|pair| pair == [0xfe, 0x0f]);
        let is_small = self.code.len() <= TINY_MAX_CODE && self.max_stack <= TINY_MAX_STACK;
        if is_small && self.locals.is_none() && self.clauses.is_empty() && zeroes_nothing {
            out.push((self.code.len() as u8) << 2 | TINY);
            out.put(self.code);
            return out.len() - self.code.len() - 1;
        }
        out.align(4);
        let start = out.len();
        let more_sections = if self.clauses.is_empty() { 0 } else { MORE_SECTIONS };
        let init_locals = if self.init_locals { INIT_LOCALS } else { 0 };
        out.put_u16((FAT_HEADER_SIZE as u16 / 4) << 12 | u16::from(FAT) | more_sections | init_locals);
        out.put_u16(self.max_stack);
        out.put_u32(self.code.len() as u32);
        out.put_u32(self.locals.map_or(0, |id| id.token().0));
        out.put(self.code);
        if !self.clauses.is_empty() {
            out.align(4);
            write_section(&self.clauses, out);
        }
        start
    }
}

/// Returns whether another section follows.
fn parse_section(cursor: &mut Cursor<'_>, clauses: &mut Vec<ExceptionClause>) -> Result<bool> {
    let header = cursor.u32()?;
    let (kind, is_fat) = (header as u8, header as u8 & SECTION_FAT != 0);
    let size = (if is_fat { header >> 8 } else { header >> 8 & 0xff }) as usize;
    if kind & SECTION_CLAUSES == 0 {
        cursor.take(size.saturating_sub(4))?;
        return Ok(kind & SECTION_MORE != 0);
    }
    let range = |start: u32, length: u32| start..start.saturating_add(length);
    for _ in 0..size / if is_fat { FAT_CLAUSE_SIZE } else { SMALL_CLAUSE_SIZE } {
        let (flags, protected, handler) = if is_fat {
            (cursor.u32()?, range(cursor.u32()?, cursor.u32()?), range(cursor.u32()?, cursor.u32()?))
        } else {
            let flags = cursor.u16()?.into();
            let mut small = || Ok(range(cursor.u16()?.into(), cursor.u8()?.into()));
            (flags, small()?, small()?)
        };
        let kind = match (flags, cursor.u32()?) {
            (0, class) => HandlerKind::Catch(Token(class)),
            (1, filter) => HandlerKind::Filter(filter),
            (2, _) => HandlerKind::Finally,
            (4, _) => HandlerKind::Fault,
            _ => return Err(Malformed::new("an exception clause is of no known kind")),
        };
        clauses.push(ExceptionClause { kind, protected, handler });
    }
    Ok(kind & SECTION_MORE != 0)
}

fn write_section(clauses: &[ExceptionClause], out: &mut Vec<u8>) {
    let fits = |range: &Range<u32>| range.start <= 0xffff && range.len() <= 0xff;
    let is_small = clauses.len() * SMALL_CLAUSE_SIZE + 4 <= 0xff
        && clauses.iter().all(|clause| fits(&clause.protected) && fits(&clause.handler));
    let (format, clause_size) = if is_small { (0, SMALL_CLAUSE_SIZE) } else { (SECTION_FAT, FAT_CLAUSE_SIZE) };
    out.put_u32(((clauses.len() * clause_size + 4) as u32) << 8 | u32::from(SECTION_CLAUSES | format));
    let (offset_size, length_size) = if is_small { (2, 1) } else { (4, 4) };
    for clause in clauses {
        let (flags, detail): (u32, u32) = match clause.kind {
            HandlerKind::Catch(class) => (0, class.0),
            HandlerKind::Filter(filter) => (1, filter),
            HandlerKind::Finally => (2, 0),
            HandlerKind::Fault => (4, 0),
        };
        out.put(&flags.to_le_bytes()[..offset_size]);
        for range in [&clause.protected, &clause.handler] {
            out.put(&range.start.to_le_bytes()[..offset_size]);
            out.put(&(range.len() as u32).to_le_bytes()[..length_size]);
        }
        out.put_u32(detail);
    }
}
