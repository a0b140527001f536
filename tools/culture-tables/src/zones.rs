//! The English names of time zones, and what Windows calls them.

use std::fmt::Write;

use icu_datetime::NoCalendarFormatter;
use icu_datetime::fieldsets::zone::SpecificLong;
use icu_locale::locale;
use icu_time::zone::iana::IanaParserExtended;
use icu_time::zone::{UtcOffset, ZoneNameTimestamp};

use crate::{CREDIT, Result};

/// The middles of January and July 2025, as Unix times.
const SEASONS: [i64; 2] = [1_736_899_200, 1_752_537_600];

/// The region that stands for the whole world, whose zone is the usual one for a Windows name.
const WORLD: &str = "001";

pub fn table() -> Result<String> {
    let windows = icu_time::provider::Baked::SINGLETON_TIMEZONE_IDENTIFIERS_WINDOWS_V1;
    let formatter = NoCalendarFormatter::try_new(locale!("en").into(), SpecificLong)?;
    let mut entries: Vec<_> = windows.map.iter().collect();
    entries.sort_by_key(|(key, _)| !key.ends_with(WORLD));
    let (mut rows, mut seen) = (String::new(), Vec::new());
    for (key, index) in entries {
        let zone = windows.bcp47_ids.get(index).ok_or("a zone is missing")?;
        let id = IanaParserExtended::new().iter().find(|entry| entry.time_zone == zone).map(|entry| entry.canonical);
        // The system's database has the offsets by which ICU4X tells standard time from daylight time.
        let Some((id, Ok(rules))) = id.map(|id| (id, tz::TimeZone::from_posix_tz(id))) else { continue };
        if seen.contains(&id) {
            continue;
        }
        seen.push(id);
        let mut offsets = Vec::new();
        for moment in SEASONS {
            offsets.push(rules.find_local_time_type(moment)?.ut_offset());
        }
        offsets.sort_unstable();
        offsets.dedup();
        write!(rows, "        {id}|{}", key.split_once('/').map_or(&*key, |(name, _)| name))?;
        for offset in offsets {
            let info = zone.with_offset(Some(UtcOffset::try_from_seconds(offset).or(Err("an offset is too large"))?));
            write!(rows, "|{}", formatter.format(&info.with_zone_name_timestamp(ZoneNameTimestamp::far_in_future())))?;
        }
        rows.push('\n');
    }
    Ok(format!(
        r#"{CREDIT}

namespace System;

/// <summary>The names of time zones.</summary>
internal static class TimeZoneTable
{{
    /// <summary>
    /// The IANA and Windows identifiers, then the names of standard time and of daylight time if there is any. The
    /// first row with a Windows identifier is the zone that it stands for.
    /// </summary>
    public const string Rows = """
{rows}        """;
}}
"#
    ))
}
