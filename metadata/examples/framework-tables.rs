//! Regenerates the tables under `metadata/framework/` from a folder of .NET's reference assemblies:
//!
//! ```sh
//! cargo run -p clr-lite-metadata --example framework-tables -- FOLDER
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

use clr_lite_metadata::{Image, TypeDefRow, TypeVisibility};

/// No reference assembly has this name, but programs compiled against an installed runtime refer to it.
const CORE_LIBRARY: &str = "System.Private.CoreLib 10.0.0.0 7cec85d7bea7798e\n";

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("name the folder of reference assemblies")?;
    let mut assemblies = BTreeMap::from([(CORE_LIBRARY.to_ascii_lowercase(), CORE_LIBRARY.to_owned())]);
    let mut homes = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "dll") {
            continue;
        }
        let image = Image::open(&path)?;
        let identity = image.assembly_name().ok_or("a reference assembly has no manifest")?;
        let token = identity.public_key_token.ok_or("a reference assembly has no public key")?;
        let line = format!("{} {} {token}\n", identity.name, identity.version);
        assemblies.insert(line.to_ascii_lowercase(), line);
        for (id, row) in image.rows::<TypeDefRow>() {
            if row.flags.visibility() == TypeVisibility::Public {
                homes.insert(format!("{} {}\n", image.full_type_name(id.token()), identity.name));
            }
        }
    }
    let tables = Path::new(env!("CARGO_MANIFEST_DIR")).join("framework");
    fs::write(tables.join("assemblies.txt"), assemblies.into_values().collect::<String>())?;
    fs::write(tables.join("homes.txt"), homes.into_iter().collect::<String>())?;
    Ok(())
}
