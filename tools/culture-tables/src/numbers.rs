//! The conventions of a culture for numbers, read off samples that ICU4X formats.

use icu_decimal::DecimalFormatter;
use icu_experimental::dimension::currency::CurrencyType;
use icu_experimental::dimension::currency::formatter::CurrencyFormatter;
use icu_experimental::dimension::percent::formatter::PercentFormatter;
use icu_locale::Locale;
use icu_locale::extensions::unicode::Value;

use crate::Result;

/// The minus sign, the separators and group sizes, the currency's symbol and decimals, and the patterns of positive
/// and negative amounts and percentages, in which `n` is the number and `$` the symbol.
pub fn describe(culture: &Locale, currency: &str) -> Result<Vec<String>> {
    let plain = DecimalFormatter::try_new(culture.into(), Default::default())?;
    let sample = plain.format(&"-123456789.5".parse()?).to_string();
    let marks: Vec<_> = sample.split(|c: char| c.is_ascii_digit()).filter(|mark| !mark.is_empty()).collect();
    let &[minus, .., group, point] = &marks[..] else { return Err(format!("{sample} lacks a separator").into()) };
    let whole = &sample[minus.len()..sample.rfind(point).unwrap_or(sample.len())];
    let mut sizes: Vec<_> = whole.rsplit(group).take(2).map(|digits| digits.len().to_string()).collect();
    sizes.dedup();

    let currency = CurrencyType::try_from(Value::try_from_str(&currency.to_lowercase())?)?;
    let money = CurrencyFormatter::try_new_symbol(culture.into(), currency, Default::default())?;
    let percent = PercentFormatter::try_new(culture.into(), Default::default())?;
    let (positive, negative) = ("1".parse()?, "-1".parse()?);
    let (amount, debt) = (money.format_fixed_decimal(&positive), money.format_fixed_decimal(&negative));
    let amount = amount.to_string();
    let number = digits_of(&amount);
    let symbol = amount.replace(number, "").trim().to_owned();
    let pattern = |sample: &str, symbol: &str| {
        let shape = sample.replace(symbol, "$").replace(digits_of(sample), "n");
        shape.replace(minus, "-").replace(char::is_whitespace, " ")
    };
    Ok(vec![
        minus.to_owned(),
        point.to_owned(),
        group.to_owned(),
        sizes.concat(),
        symbol.clone(),
        number.matches('0').count().to_string(),
        pattern(&amount, &symbol),
        pattern(&debt.to_string(), &symbol),
        pattern(&percent.format(&positive).to_string(), "%"),
        pattern(&percent.format(&negative).to_string(), "%"),
    ])
}

fn digits_of(sample: &str) -> &str {
    sample.trim_matches(|c: char| !c.is_ascii_digit())
}
