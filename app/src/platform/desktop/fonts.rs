//! The fonts, which are compiled in.

use egui::FontData;

pub(crate) fn bold() -> FontData {
    FontData::from_static(include_bytes!("../../../../assets/fonts/bold.ttf"))
}

/// In the order in which they are searched for a character.
pub(crate) fn regular() -> Vec<(&'static str, FontData)> {
    let files: [(&str, &[u8]); 3] = [
        ("text", include_bytes!("../../../../assets/fonts/text.ttf")),
        ("colour-emoji", include_bytes!("../../../../assets/fonts/colour-emoji.ttf")),
        ("emoji", include_bytes!("../../../../assets/fonts/emoji.ttf")),
    ];
    files.map(|(name, file)| (name, FontData::from_static(file))).into()
}
