//! The compiled-in Fluent files, parsed when a thread first needs a language.

use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::language::Language;

macro_rules! sources {
    ($($file:literal),*) => {
        [sources!("zh-CN": $($file),*), sources!("zh-TW": $($file),*), sources!("en": $($file),*)]
    };
    ($tag:literal: $($file:literal),*) => {
        &[$(include_str!(concat!("../../../assets/i18n/", $tag, "/", $file, ".ftl"))),*]
    };
}

/// By language, in the order of [`Language::ALL`].
pub(super) const SOURCES: [&[&str]; 3] = sources!(
    "look", "table", "games", "climbing", "guandan", "tricks", "shell", "room", "evening", "poker",
    "files", "phones", "internet"
);

thread_local! {
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; 3] =
        const { [const { OnceCell::new() }; 3] };
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
    // No language here runs right to left, and the font has no glyph for the isolation marks.
    bundle.set_use_isolating(false);
    for source in SOURCES[language as usize] {
        let parsed = FluentResource::try_new((*source).to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

pub(super) fn format(
    language: Language,
    key: &str,
    values: &[(&str, FluentValue<'_>)],
) -> Option<String> {
    BUNDLES.with(|bundles| {
        let bundle = bundles[language as usize].get_or_init(|| bundle(language));
        let pattern = bundle.get_message(key)?.value()?;
        let values: FluentArgs<'_> = values.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    })
}
