//! The severities that `.editorconfig`, `.globalconfig` and rule-set files give to warnings.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use clr_lite_compiler::{Code, Configured, Diagnostic, FileId, SourceMap, Treatment, Treatments};
use glob::{MatchOptions, Pattern};

use crate::input::source::errors;
use crate::input::{self, xml};

/// EditorConfig lets a reader ignore a section whose name is longer.
const MAX_SECTION_NAME: usize = 1024;
/// The braces in a section's name may stand for no more patterns than this.
const MAX_ALTERNATIVES: usize = 1024;
/// The level of a file that is named `.globalconfig` and states none. That of any other is 0.
const NAMED_GLOBAL_LEVEL: i64 = 100;

/// Each code with its treatment, or with none for `default`.
type Settings = Vec<(Code, Option<Treatment>)>;

/// Reads the files that MSBuild would pass, which are those in the folders of the sources and above them.
pub fn read_nearby(sources: &SourceMap) -> Result<Configured, Diagnostic> {
    let paths = sources.files().iter().map(|file| Path::new(file.path())).filter(|path| path.is_absolute());
    let folders: BTreeSet<_> = paths.flat_map(|path| path.ancestors().skip(1)).collect();
    let candidates =
        folders.into_iter().flat_map(|folder| [".editorconfig", ".globalconfig"].map(|it| folder.join(it)));
    read(&candidates.filter(|path| path.is_file()).collect::<Vec<_>>(), None, sources)
}

pub fn read(configs: &[PathBuf], rule_set: Option<&Path>, sources: &SourceMap) -> Result<Configured, Diagnostic> {
    let unreadable = |path: &Path, cause| errors::unreadable_input(None, path.display(), cause);
    let read_config = |path: &PathBuf| Config::read(path).map_err(|cause| unreadable(path, cause));
    let configs = configs.iter().map(read_config).collect::<Result<Vec<_>, _>>()?;
    let (mut global, mut local): (Vec<_>, Vec<_>) = configs.into_iter().partition(|config| config.is_global);
    global.sort_by_key(|config| config.global_level);
    local.sort_by_key(|config| config.folder.as_os_str().len());

    let rules = rule_set.map(|path| read_rule_set(path).map_err(|cause| unreadable(path, cause))).transpose()?;
    let everywhere = combine(global.iter().map(|config| &config.preamble).chain(&rules));
    Ok(Configured { everywhere, by_file: treatments_by_file(&local, sources) })
}

/// `configs` has the outermost first.
fn treatments_by_file(configs: &[Config], sources: &SourceMap) -> HashMap<FileId, Arc<Treatments>> {
    let (mut by_file, mut by_sections) = (HashMap::new(), HashMap::new());
    if configs.is_empty() {
        return by_file;
    }
    for file in sources.files() {
        let Ok(path) = path::absolute(file.path()) else { continue };
        let sections = sections_for(&path, configs);
        let identities: Vec<_> = sections.iter().copied().map(std::ptr::from_ref).collect();
        let combined = || Arc::new(combine(sections.iter().map(|section| &section.settings)));
        by_file.insert(file.id(), Arc::clone(by_sections.entry(identities).or_insert_with(combined)));
    }
    by_file
}

/// The sections that apply to a file, the strongest last.
fn sections_for<'a>(file: &Path, configs: &'a [Config]) -> Vec<&'a Section> {
    let mut sections = Vec::new();
    for config in configs {
        let Ok(relative) = file.strip_prefix(&config.folder) else { continue };
        if config.is_root {
            sections.clear();
        }
        sections.extend(config.sections.iter().filter(|section| section.applies_to(relative)));
    }
    sections
}

/// Later settings win.
fn combine<'a>(settings: impl Iterator<Item = &'a Settings>) -> Treatments {
    let mut treatments = Treatments::new();
    for (code, treatment) in settings.flatten().cloned() {
        match treatment {
            Some(treatment) => treatments.insert(code, treatment),
            None => treatments.remove(&code),
        };
    }
    treatments
}

/// What an editor only hints at is not shown.
fn setting(code: &str, severity: &str) -> Option<(Code, Option<Treatment>)> {
    let treatment = match severity.to_ascii_lowercase().as_str() {
        "error" => Some(Treatment::Error),
        "warning" => Some(Treatment::Warning),
        "none" | "silent" | "hidden" | "suggestion" | "info" => Some(Treatment::Silence),
        _ => None,
    };
    Some((Code::parse(code)?, treatment))
}

fn read_rule_set(path: &Path) -> io::Result<Settings> {
    let root = xml::read(path)?;
    let rules = root.children_named("Rules").flat_map(|rules| rules.children_named("Rule"));
    Ok(rules.filter_map(|rule| setting(rule.attribute("Id")?, rule.attribute("Action")?)).collect())
}

#[derive(Default)]
struct Config {
    folder: PathBuf,
    /// Whether the files in the folders above it are ignored.
    is_root: bool,
    /// Whether its preamble is for all files, wherever they are.
    is_global: bool,
    /// A higher level overrules a lower one.
    global_level: i64,
    preamble: Settings,
    sections: Vec<Section>,
}

struct Section {
    patterns: Vec<Pattern>,
    settings: Settings,
}

impl Config {
    fn read(path: &Path) -> io::Result<Self> {
        let mut config = Self { folder: path::absolute(path)?.with_file_name(""), ..Self::default() };
        if path.ends_with(".globalconfig") {
            (config.is_global, config.global_level) = (true, NAMED_GLOBAL_LEVEL);
        }
        for line in input::read_text(path)?.split(['\n', '\r']).map(str::trim) {
            let without_comment = line.split(['#', ';']).next().unwrap_or_default();
            if let Some((name, _)) = line.strip_prefix('[').and_then(|rest| rest.rsplit_once(']')) {
                config.sections.push(Section { patterns: patterns(name), settings: Vec::new() });
            } else if let Some((key, value)) = without_comment.split_once(['=', ':']) {
                config.set(&key.trim().to_ascii_lowercase(), value.trim());
            }
        }
        Ok(config)
    }

    fn set(&mut self, key: &str, value: &str) {
        let code = key.strip_prefix("dotnet_diagnostic.").and_then(|rest| rest.strip_suffix(".severity"));
        let severity = code.and_then(|code| setting(code, value));
        match (self.sections.last_mut(), key) {
            (Some(section), _) => section.settings.extend(severity),
            (None, "root") => self.is_root = value.eq_ignore_ascii_case("true"),
            (None, "is_global") => self.is_global = value.eq_ignore_ascii_case("true"),
            (None, "global_level") => self.global_level = value.parse().unwrap_or(self.global_level),
            (None, _) => self.preamble.extend(severity),
        }
    }
}

impl Section {
    fn applies_to(&self, path: &Path) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        !self.settings.is_empty() && self.patterns.iter().any(|pattern| pattern.matches_path_with(path, options))
    }
}

/// A name without a slash matches in any folder, and `{a,b}` stands for each.
fn patterns(name: &str) -> Vec<Pattern> {
    if name.len() > MAX_SECTION_NAME {
        return Vec::new();
    }
    let anchored = if name.contains('/') { name.trim_start_matches('/').to_owned() } else { format!("**/{name}") };
    let (mut pending, mut patterns) = (vec![anchored], Vec::new());
    for _ in 0..MAX_ALTERNATIVES {
        let Some(name) = pending.pop() else { break };
        match split_braces(&name) {
            Some((before, choices, after)) => pending.extend(choices.split(',').map(|it| [before, it, after].concat())),
            None => patterns.extend(pattern(&name)),
        }
    }
    patterns
}

/// What is before, inside and after the first innermost pair of braces.
fn split_braces(name: &str) -> Option<(&str, &str, &str)> {
    let (start, after) = name.split_once('}')?;
    let (before, inside) = start.rsplit_once('{')?;
    Some((before, inside, after))
}

/// EditorConfig's `**` need not be a whole component, as that of `glob` must.
fn pattern(name: &str) -> Option<Pattern> {
    let whole = |part: &str| if part == "**" { part.to_owned() } else { part.replacen("**", "**/*", 1) };
    Pattern::new(&name.split('/').map(whole).collect::<Vec<_>>().join("/")).ok()
}
