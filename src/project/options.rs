//! What a project's properties ask of the compiler.

use std::fmt::Display;

use clr_lite_compiler::{Code, CodePage, LanguageVersion, Options, Target, Warnings};

use super::Project;
use super::error::{Result, excerpt};
use crate::settings;

impl Project {
    pub fn is_program(&self) -> Result<bool> {
        Ok(self.properties.is("OutputType", "Exe")? || self.properties.is("OutputType", "WinExe")?)
    }

    pub fn code_page(&self) -> Result<CodePage> {
        Ok(self.parsed("CodePage", settings::code_page)?.unwrap_or_default())
    }

    /// What decides the meaning of the source, apart from the references.
    pub fn options(&self) -> Result<Options> {
        let properties = &self.properties;
        Ok(Options {
            file_name: properties.get("AssemblyName")?.map(|name| name + ".dll"),
            target: if self.is_program()? { Target::Exe } else { Target::Library },
            main_type: properties.get("StartupObject")?,
            defines: self.symbols()?,
            allow_unsafe: properties.is("AllowUnsafeBlocks", "true")?,
            checked: properties.is("CheckForOverflowUnderflow", "true")?,
            warnings: self.warnings()?,
            language_version: self.language_version()?,
            nullable: self.parsed("Nullable", settings::nullable_context)?.unwrap_or_default(),
            std_lib: Some(clr_lite_std_lib::IMAGE),
            ..Options::default()
        })
    }

    /// `None` if the property is empty.
    fn parsed<T, E: Display>(&self, name: &str, parse: impl Fn(&str) -> Result<T, E>) -> Result<Option<T>> {
        let Some(text) = self.properties.get(name)? else { return Ok(None) };
        let invalid = |cause| format!("'{}' is not valid for {name}: {cause}", excerpt(&text));
        parse(&text).map(Some).map_err(|cause| self.properties.place_of(name).error(invalid(cause)))
    }

    /// The symbols for `#if`.
    fn symbols(&self) -> Result<Vec<String>> {
        let constants = self.properties.get("DefineConstants")?.unwrap_or_default();
        let mut symbols: Vec<_> = settings::words(&constants).map(str::to_owned).collect();
        if let Some(framework) = self.framework {
            let configuration = self.properties.get("Configuration")?;
            symbols.extend(configuration.map(|name| name.to_uppercase().replace(['-', '.', ' '], "_")));
            symbols.extend(framework.symbols());
        }
        Ok(symbols)
    }

    fn language_version(&self) -> Result<LanguageVersion> {
        let of_framework = || self.framework?.language_version().parse().ok();
        Ok(self.parsed("LangVersion", str::parse)?.or_else(of_framework).unwrap_or_default())
    }

    fn warnings(&self) -> Result<Warnings> {
        let mut warnings = Warnings {
            are_errors: self.properties.is("TreatWarningsAsErrors", "true")?,
            silenced: self.codes("NoWarn")?,
            ..Warnings::default()
        };
        for (name, is_error) in [("WarningsAsErrors", true), ("WarningsNotAsErrors", false)] {
            warnings.exceptions.extend(self.codes(name)?.into_iter().map(|code| (code, is_error)));
        }
        warnings.level = self.parsed("WarningLevel", str::parse)?.unwrap_or(warnings.level);
        Ok(warnings)
    }

    fn codes(&self, property: &str) -> Result<Vec<Code>> {
        Ok(settings::warning_codes(&self.properties.get(property)?.unwrap_or_default()).collect())
    }
}
