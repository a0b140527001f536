//! A blob in an image, of which only as much is decoded as is used.
//!
//! Quick code runs where it lies, so its entry has at the front just what running it takes:
//!
//! ```text
//! the tier, the number of symbols, u32 offset of each symbol from the first, the symbols counted, the code
//! ```
//!
//! The rest of the blob, which only exceptions need, is at the back. Optimised code has to be copied and relocated, and is
//! all at the back.

use std::ops::Range;
use std::sync::Arc;

use clr_lite_jit::{Blob, Callable, Symbol, Tier};
use clr_lite_metadata::{Cursor, Sink};
use clr_lite_types::{TypeId, TypeSystem};

use crate::NativeImage;
use crate::codec::{self, Mentioned};
use crate::format::{Entry, Found};
use crate::scope::Scope;

const TIERS: [Tier; 3] = [Tier::Quick, Tier::Profiling, Tier::Optimized];
const OFFSET_SIZE: usize = size_of::<u32>();

/// What an image remembers of compiling something.
pub enum Saved {
    Code(SavedBlob),
    /// The method is over placeholders, and each of its instantiations needs code of its own. Its entry is empty.
    NeedsExactTypes,
}

pub struct SavedBlob {
    image: Arc<NativeImage>,
    found: Found,
    callable: Callable,
    tier: Tier,
    offsets: Range<usize>,
    symbols: Range<usize>,
}

/// `None` if the blob names something that means nothing in another process.
pub(crate) fn entry_for(scope: Scope, key: Vec<u8>, callable: Callable, mut blob: Blob) -> Option<Entry> {
    let mentioned = || Mentioned::by(scope.types, callable);
    let mut front = vec![TIERS.iter().position(|&tier| tier == blob.tier)? as u8];
    front.put_compressed(blob.table.len() as u32);
    let mut symbols = Vec::new();
    for symbol in std::mem::take(&mut blob.table) {
        front.put_u32(symbols.len() as u32);
        symbols.extend(codec::encode(scope, mentioned(), &symbol)?);
    }
    front.put_counted(&symbols);
    if blob.tier != Tier::Optimized {
        front.append(&mut blob.code);
    }
    Some(Entry { key, front, back: codec::encode(scope, mentioned(), &blob)? })
}

impl Saved {
    pub(crate) fn read(image: &Arc<NativeImage>, found: Found, callable: Callable) -> Option<Self> {
        let mut front = Cursor::new(&image.bytes()[found.front.clone()]);
        let Ok(tier) = front.u8() else { return Some(Self::NeedsExactTypes) };
        let tier = *TIERS.get(usize::from(tier))?;
        let mut part = |unit: usize| {
            let size = front.compressed().ok()? as usize * unit;
            let start = found.front.end - front.rest().len();
            front.take(size).ok().map(|_| start..start + size)
        };
        let (offsets, symbols) = (part(OFFSET_SIZE)?, part(1)?);
        Some(Self::Code(SavedBlob { image: Arc::clone(image), found, callable, tier, offsets, symbols }))
    }
}

impl SavedBlob {
    pub fn tier(&self) -> Tier {
        self.tier
    }

    /// Of quick code. It can be executed.
    pub fn code(&self) -> &[u8] {
        &self.image.bytes()[self.symbols.end..self.found.front.end]
    }

    pub fn symbol_count(&self) -> u32 {
        (self.offsets.len() / OFFSET_SIZE) as u32
    }

    /// A symbol of quick code's table, as it is in the instantiation `exact`, whose placeholders stand for `arguments`.
    /// `None` if that makes a type that cannot be.
    pub fn symbol(&self, types: &TypeSystem, index: u32, exact: Callable, arguments: &[TypeId]) -> Option<Symbol> {
        let bytes = self.image.bytes();
        let offset = u32::from_le_bytes(*bytes[self.offsets.clone()].as_chunks().0.get(index as usize)?);
        let symbol = bytes[self.symbols.clone()].get(offset as usize..)?;
        codec::decode(self.image.scope(types), Mentioned::by(types, exact), arguments, symbol)
    }

    /// The blob, less the code and the table if it is quick.
    pub fn decode(&self, types: &TypeSystem) -> Blob {
        let (scope, mentioned) = (self.image.scope(types), Mentioned::by(types, self.callable));
        let blob = self.found.back(self.image.bytes()).and_then(|back| codec::decode(scope, mentioned, &[], back));
        blob.expect("an intact entry names only what loaded from these same modules")
    }
}
