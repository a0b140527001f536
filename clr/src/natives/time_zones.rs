//! The files of the time zone database (RFC 8536), which tz-rs reads.

use std::fs;
use std::path::PathBuf;

use tz::{LocalTimeType, TimeZone};

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.ZoneFile::Survey", survey),
    // These are not among the natives for files, because safe mode leaves the database open.
    Native::managed("System.ZoneFile::Read", |thread: &Thread, path: ManagedString| {
        let path = PathBuf::from(path.to_string());
        path.is_file().then(|| fs::read(path).ok()).flatten().map(|bytes| thread.new_bytes(&bytes)).transpose()
    }),
    Native::managed("System.ZoneFile::LinkTarget", super::files::read_link),
];

/// No zone changes its clocks twice within this many seconds.
const STEP: i64 = 24 * 60 * 60;

/// std-lib's `ZonePeriod`: how the clocks are set from one moment on.
#[repr(C)]
struct Period {
    start: i64,
    abbreviation: [u8; 8],
    offset: i32,
    is_daylight: bool,
}

impl Period {
    fn new(start: i64, setting: &LocalTimeType) -> Self {
        let mut abbreviation = [0; 8];
        abbreviation.iter_mut().zip(setting.time_zone_designation().bytes()).for_each(|(slot, byte)| *slot = byte);
        Self { start, abbreviation, offset: setting.ut_offset(), is_daylight: setting.is_dst() }
    }
}

/// Lists the periods between two Unix times, and returns how many there are: none if the file is not a zone.
fn survey(file: Array, start: i64, end: i64, periods: *mut Period, capacity: u32) -> usize {
    // SAFETY: std-lib passes a `byte[]` and a span.
    let (file, periods) = unsafe { (file.as_slice(), span(periods, capacity)) };
    let Ok(zone) = TimeZone::from_tz_data(file) else { return 0 };
    let starts = std::iter::successors(Some(start), |&moment| next_change(&zone, moment, end));
    let found = starts.map_while(|moment| Some(Period::new(moment, zone.find_local_time_type(moment).ok()?)));
    periods.iter_mut().zip(found).map(|(slot, period)| *slot = period).count()
}

/// A file lists the changes of the past and gives a rule for the future. Searching finds both kinds.
fn next_change(zone: &TimeZone, from: i64, end: i64) -> Option<i64> {
    let setting = zone.find_local_time_type(from).ok();
    let differs = |moment| zone.find_local_time_type(moment).ok() != setting;
    let mut after = (from..end).step_by(STEP as usize).map(|moment| moment + STEP).find(|&moment| differs(moment))?;
    let mut before = after - STEP;
    while after - before > 1 {
        let middle = before.midpoint(after);
        *if differs(middle) { &mut after } else { &mut before } = middle;
    }
    (after < end).then_some(after)
}
