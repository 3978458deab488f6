//! What the player chooses about the look.

use egui::{Context, Id};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Appearance {
    pub chrome: Chrome,
    pub felt: Felt,
    pub back: Back,
    pub deck: Deck,
    /// Diamonds are blue and clubs green.
    pub four_colours: bool,
    pub speed: Speed,
    /// Nothing flies, shakes or flashes.
    pub reduced_motion: bool,
}

/// Declares a setting whose values are named by the strings `PREFIX-value`.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident $prefix:literal: $($(#[$mark:meta])* $value:ident),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name {
            $($(#[$mark])* $value),+
        }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$value),+];

            /// In the current language.
            pub fn name(self) -> String {
                crate::i18n::text(&format!("{}-{self}", $prefix))
            }
        }
    };
}

choice! {
    /// The colours of everything around the table.
    Chrome "chrome": System, Light, #[default] Dark
}
choice! { Felt "felt": #[default] Green, Blue, Wine, Slate }
choice! { Back "back": #[default] Fortune, Waves, Lattice, Coins }
choice! {
    /// The cards' faces. `Mixed` has large indices in the games with long hands.
    Deck "deck": #[default] Mixed, Large, Classic
}
choice! {
    /// How fast things move at the table.
    Speed "speed": Slow, #[default] Normal, Fast
}

impl Appearance {
    /// What the length of a motion is multiplied by; 0 where there is to be none.
    pub fn motion_scale(&self) -> f32 {
        if self.reduced_motion { 0.0 } else { [1.5, 1.0, 0.55][self.speed as usize] }
    }
}

/// The appearance that was last installed.
pub fn appearance(ctx: &Context) -> Appearance {
    installed(ctx).unwrap_or_default()
}

pub(super) fn installed(ctx: &Context) -> Option<Appearance> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn absent_settings_take_their_defaults() {
        let read: Appearance = serde_json::from_str(r#"{"felt":"wine"}"#).unwrap();
        assert_eq!(read, Appearance { felt: Felt::Wine, ..Appearance::default() });
    }

    #[test]
    fn every_choice_has_a_name() {
        let names = (Chrome::ALL.iter().map(|it| it.name()))
            .chain(Felt::ALL.iter().map(|it| it.name()))
            .chain(Back::ALL.iter().map(|it| it.name()))
            .chain(Deck::ALL.iter().map(|it| it.name()))
            .chain((0..12).map(|it| crate::look::face_name(crate::look::bot_face(it))))
            .chain(Speed::ALL.iter().map(|it| it.name()))
            .chain((0..crate::look::FACES).map(crate::look::face_name));
        assert!(names.into_iter().all(|name| name.starts_with(char::is_uppercase)));
    }
}
