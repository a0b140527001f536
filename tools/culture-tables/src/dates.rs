//! The patterns and names with which a culture writes dates and times.

use icu_calendar::week::WeekInformation;
use icu_calendar::{Date, Gregorian};
use icu_datetime::FixedCalendarDateTimeFormatter;
use icu_datetime::fieldsets::{MD, T, YM, YMD, YMDE};
use icu_datetime::pattern::{DateTimePattern, FixedCalendarDateTimeNames};
use icu_locale::Locale;
use icu_time::{DateTime, Time};
use writeable::TryWriteable;

use crate::Result;

type Moment = DateTime<Gregorian>;

/// The patterns; the first day of the week, AM, PM and the era; then three lists of days and four of months.
pub fn describe(culture: &Locale) -> Result<Vec<Vec<String>>> {
    // 2023 began on a Sunday.
    let sample = moment(1, 1, 1)?;
    macro_rules! patterns {
        ($($fields:expr),*) => {
            vec![$({
                let formatter = FixedCalendarDateTimeFormatter::try_new(culture.into(), $fields)?;
                translate(&formatter.format(&sample).pattern().to_string())
            }),*]
        };
    }
    let first_day = WeekInformation::try_new(culture.into())?.first_weekday as u8 % 7;
    let halves = names(culture, "a", &[sample, moment(1, 1, 13)?])?;
    let mut lines = vec![
        patterns![YMD::short(), YMDE::long(), T::hm(), T::hms(), MD::long(), YM::long()],
        [vec![first_day.to_string()], halves, names(culture, "G", &[sample])?].concat(),
    ];
    let days = (1..=7).map(|day| moment(1, day, 0)).collect::<Result<Vec<_>>>()?;
    let months = (1..=12).map(|month| moment(month, 1, 0)).collect::<Result<Vec<_>>>()?;
    for field in ["cccc", "ccc", "cccccc"] {
        lines.push(names(culture, field, &days)?);
    }
    for field in ["LLLL", "LLL", "MMMM", "MMM"] {
        lines.push(names(culture, field, &months)?);
    }
    Ok(lines)
}

fn moment(month: u8, day: u8, hour: u8) -> Result<Moment> {
    Ok(DateTime { date: Date::try_new_gregorian(2023, month, day)?, time: Time::try_new(hour, 0, 0, 0)? })
}

fn names(culture: &Locale, field: &str, moments: &[Moment]) -> Result<Vec<String>> {
    let pattern: DateTimePattern = field.parse()?;
    let mut names = FixedCalendarDateTimeNames::<Gregorian>::try_new(culture.into())?;
    let formatter = names.include_for_pattern(&pattern)?;
    let name = |moment| Ok(formatter.format(moment).try_write_to_string().or(Err("a name is missing"))?.into_owned());
    moments.iter().map(name).collect()
}

/// Turns a pattern of UTS 35 into one of .NET, whose years always have four digits.
fn translate(pattern: &str) -> String {
    let translate_run = |run: &[char]| match run[0] {
        'y' => "yyyy".to_owned(),
        'E' | 'c' => "dddd".to_owned(),
        'a' | 'B' => "tt".to_owned(),
        'L' => "M".repeat(run.len()),
        _ => run.iter().collect(),
    };
    let parts = pattern.split('\'').enumerate().map(|(index, part)| match index % 2 {
        0 => part.chars().collect::<Vec<_>>().chunk_by(char::eq).map(translate_run).collect(),
        _ => part.to_owned(),
    });
    parts.collect::<Vec<String>>().join("'")
}
