use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::catalogue::SOURCES;
use super::*;

/// Each key of a language, with the variables that its text uses.
fn keys(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut keys = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in SOURCES[language as usize].iter().flat_map(|source| source.lines()) {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            key = line.split('=').next().unwrap().trim();
            assert!(keys.insert(key, BTreeSet::new()).is_none(), "{language} has {key} twice");
        }
        if let Some(variables) = keys.get_mut(key).filter(|_| !line.starts_with('#')) {
            let ends = |sign: char| !sign.is_ascii_alphanumeric() && sign != '_';
            variables.extend(line.split('$').skip(1).filter_map(|rest| rest.split(ends).next()));
        }
    }
    keys
}

/// The text of every file under a folder of this crate.
fn files_under(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = |path: &Path| {
        if path.is_dir() { files_under(path) } else { vec![fs::read_to_string(path).unwrap()] }
    };
    entries.flat_map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_file_parses() {
    for source in SOURCES.into_iter().flatten() {
        let errors = FluentResource::try_new((*source).to_owned()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None);
    }
}

#[test]
fn every_language_has_every_key_with_the_same_variables() {
    let english = keys(Language::En);
    for language in Language::ALL {
        let own = keys(language);
        let differing: BTreeSet<_> = english
            .keys()
            .chain(own.keys())
            .filter(|key| english.get(*key) != own.get(*key))
            .collect();
        assert!(differing.is_empty(), "{language} differs from English in {differing:?}");
    }
}

#[test]
fn every_key_in_the_code_has_a_string() {
    let english = keys(Language::En);
    let mut used = BTreeSet::new();
    for source in files_under(Path::new("src")) {
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for (at, call) in code.match_indices(concat!("tr", "!(")) {
            let is_whole_name = !code[..at].ends_with(|before: char| before.is_alphanumeric());
            if let Some(rest) = code[at + call.len()..].trim_start().strip_prefix('"')
                && is_whole_name
            {
                used.insert(rest.split('"').next().unwrap().to_owned());
            }
        }
    }
    assert!(used.contains("card-name"));
    used.retain(|key| !english.contains_key(key.as_str()));
    assert!(used.is_empty(), "no strings for {used:?}");
}

#[test]
fn the_fonts_have_every_glyph() {
    let mut wanted = SOURCES.map(<[&str]>::concat).concat();
    wanted.extend(Language::ALL.map(Language::own_name));
    wanted.push_str("♠♥♦♣😀😂😭😡👍👏🙏🎉💣🌹❤🤝🤔");
    let mut fonts = egui::epaint::Fonts::new(Default::default(), crate::look::font_definitions());
    let font = egui::FontId::proportional(14.0);
    let missing: BTreeSet<char> = wanted
        .chars()
        .filter(|&sign| !sign.is_control() && !fonts.has_glyph(&font, sign))
        .collect();
    assert!(missing.is_empty(), "run assets/tools/fonts.py for {missing:?}");
    assert!(!fonts.has_glyph(&font, '龘'));
}

#[test]
fn the_fonts_have_every_standard_character() {
    let list = include_str!("../../../assets/fonts/standard-characters.txt");
    let standard: BTreeSet<char> = list.lines().flat_map(str::chars).collect();
    assert_eq!(standard.len(), 8_105);
    let mut fonts = egui::epaint::Fonts::new(Default::default(), crate::look::font_definitions());
    for font in [crate::look::regular(14.0), crate::look::bold(14.0)] {
        let missing: String =
            standard.iter().filter(|&&sign| !fonts.has_glyph(&font, sign)).collect();
        assert_eq!(missing, "");
    }
}

#[test]
fn every_character_of_a_name_leaves_ink_if_only_a_box() {
    let name = "1喆堃珺旻昉峯𠮷2김민수3嘅咗喺";
    let ctx = egui::Context::default();
    ctx.set_fonts(crate::look::font_definitions());
    let mut output = ctx.run_ui(Default::default(), |ui| {
        for font in [crate::look::regular(14.0), crate::look::bold(14.0)] {
            let galley = ui.painter().layout_no_wrap(name.to_owned(), font, egui::Color32::WHITE);
            let glyphs = galley.rows.iter().flat_map(|row| &row.glyphs);
            let inked: String =
                glyphs.filter(|it| !it.uv_rect.is_nothing()).map(|it| it.chr).collect();
            assert_eq!(inked, name);
        }
    });
    output.textures_delta.clear();
}

#[test]
fn the_language_switches_at_once() {
    let queen = "Qh".parse().unwrap();
    let names = Language::ALL.map(|language| {
        set_language(language);
        card_name(queen)
    });
    assert_eq!(names, ["红桃Q", "紅桃Q", "Q of hearts"]);
}

#[test]
fn locales_are_read_as_systems_write_them() {
    for (tag, language) in [
        ("zh", Some(Language::ZhCn)),
        ("zh-Hans-HK", Some(Language::ZhCn)),
        ("zh_TW.UTF-8", Some(Language::ZhTw)),
        ("ZH-hant", Some(Language::ZhTw)),
        ("en-GB", Some(Language::En)),
        ("fr", None),
        ("", None),
    ] {
        assert_eq!(tag.parse().ok(), language, "{tag}");
    }
}
