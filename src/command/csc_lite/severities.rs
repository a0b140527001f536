//! The severities that `.editorconfig`, `.globalconfig` and rule-set files give to warnings.

use std::collections::HashMap;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use clr_lite_compiler::{Code, Diagnostic, FileId, SourceMap, Treatment};
use glob::{MatchOptions, Pattern};

use super::build_tools::BuildToolArguments;
use super::errors;
use crate::command::switches::flatten;

/// A section's name may stand for no more patterns than this.
const MOST_ALTERNATIVES: usize = 1024;

type Configured = HashMap<(Option<FileId>, Code), Treatment>;

pub(super) fn read(
    arguments: &BuildToolArguments,
    sources: &SourceMap,
    diagnostics: &mut Vec<Diagnostic>,
) -> Configured {
    let mut text_of = |path: &Path| {
        let text = fs::read(path).map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned());
        text.map_err(|cause| diagnostics.push(errors::unreadable_input(None, path.display(), cause))).ok()
    };
    let parse = |path: &str| Some(Config::parse(path.as_ref(), &text_of(path.as_ref())?));
    let (mut global, mut local): (Vec<_>, Vec<_>) =
        flatten(&arguments.analyzerconfig).filter_map(parse).partition(|it| it.global_level.is_some());
    global.sort_by_key(|config| config.global_level);
    local.sort_by_key(|config| config.folder.as_os_str().len());

    let mut configured = Configured::new();
    global.iter().for_each(|config| apply(&config.preamble, None, &mut configured));
    for file in sources.files() {
        let Ok(path) = path::absolute(file.path()) else { continue };
        let around: Vec<_> =
            local.iter().filter_map(|config| Some((config, path.strip_prefix(&config.folder).ok()?))).collect();
        for (config, relative) in &around[around.iter().rposition(|(config, _)| config.is_root).unwrap_or(0)..] {
            let sections = config.sections.iter().filter(|section| section.applies_to(relative));
            sections.for_each(|section| apply(&section.settings, Some(file.id()), &mut configured));
        }
    }
    if let Some((path, text)) = arguments.ruleset.as_ref().and_then(|path| Some((path, text_of(path)?))) {
        match rule_set(&text) {
            Ok(settings) => apply(&settings, None, &mut configured),
            Err(cause) => diagnostics.push(errors::unreadable_input(None, path.display(), cause)),
        }
    }
    configured
}

/// Each code with its treatment, or with none for `default`.
type Settings = Vec<(Code, Option<Treatment>)>;

fn apply(settings: &Settings, file: Option<FileId>, configured: &mut Configured) {
    for &(code, treatment) in settings {
        match treatment {
            Some(treatment) => configured.insert((file, code), treatment),
            None => configured.remove(&(file, code)),
        };
    }
}

/// Codes that are not the compiler's give nothing. What an editor only hints at is not shown.
fn setting(code: &str, severity: &str) -> Option<(Code, Option<Treatment>)> {
    let treatment = match severity.to_ascii_lowercase().as_str() {
        "error" => Some(Treatment::Error),
        "warning" => Some(Treatment::Warning),
        "none" | "silent" | "hidden" | "suggestion" | "info" => Some(Treatment::Silence),
        _ => None,
    };
    Some((Code::parse(code)?, treatment))
}

fn rule_set(text: &str) -> io::Result<Settings> {
    let document = roxmltree::Document::parse(text).map_err(io::Error::other)?;
    let rules = document.descendants().filter(|node| node.has_tag_name("Rule"));
    Ok(rules.filter_map(|rule| setting(rule.attribute("Id")?, rule.attribute("Action")?)).collect())
}

#[derive(Default)]
struct Config {
    folder: PathBuf,
    is_root: bool,
    /// Present if it is for all files. A higher level overrules a lower one.
    global_level: Option<i64>,
    preamble: Settings,
    sections: Vec<Section>,
}

struct Section {
    patterns: Vec<Pattern>,
    settings: Settings,
}

impl Config {
    fn parse(path: &Path, text: &str) -> Config {
        let folder = path::absolute(path).unwrap_or_default().with_file_name("");
        let is_named_global = path.ends_with(".globalconfig");
        let (mut config, mut is_global, mut level) = (Config { folder, ..Config::default() }, is_named_global, None);
        for line in text.lines().map(str::trim) {
            if let Some((name, _)) = line.strip_prefix('[').and_then(|rest| rest.rsplit_once(']')) {
                config.sections.push(Section { patterns: patterns(name), settings: Vec::new() });
                continue;
            }
            let Some((key, value)) = line.split(['#', ';']).next().and_then(|it| it.split_once(['=', ':'])) else {
                continue;
            };
            let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
            let code = key.strip_prefix("dotnet_diagnostic.").and_then(|rest| rest.strip_suffix(".severity"));
            match (config.sections.last_mut(), key.as_str()) {
                (Some(section), _) => section.settings.extend(code.and_then(|code| setting(code, value))),
                (None, "root") => config.is_root = value.eq_ignore_ascii_case("true"),
                (None, "is_global") => is_global = value.eq_ignore_ascii_case("true"),
                (None, "global_level") => level = value.parse().ok(),
                (None, _) => config.preamble.extend(code.and_then(|code| setting(code, value))),
            }
        }
        Config { global_level: is_global.then_some(level.unwrap_or(if is_named_global { 100 } else { 0 })), ..config }
    }
}

impl Section {
    fn applies_to(&self, path: &Path) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        !self.settings.is_empty() && self.patterns.iter().any(|pattern| pattern.matches_path_with(path, options))
    }
}

/// A name without a slash matches in any folder, `{a,b}` stands for each, and `**` need not be a whole component.
fn patterns(name: &str) -> Vec<Pattern> {
    let anchored = if name.contains('/') { name.trim_start_matches('/').to_owned() } else { format!("**/{name}") };
    let (mut pending, mut patterns) = (vec![anchored], Vec::new());
    for _ in 0..MOST_ALTERNATIVES {
        let Some(name) = pending.pop() else { break };
        match name.split_once('}').and_then(|(start, after)| Some((start.rsplit_once('{')?, after))) {
            Some(((before, choices), after)) => {
                pending.extend(choices.split(',').map(|it| [before, it, after].concat()))
            }
            None => {
                let whole = |part: &str| if part == "**" { part.to_owned() } else { part.replacen("**", "**/*", 1) };
                patterns.extend(Pattern::new(&name.split('/').map(whole).collect::<Vec<_>>().join("/")));
            }
        }
    }
    patterns
}
