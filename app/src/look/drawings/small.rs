//! Faces, marks and chips, as SVG.

macro_rules! zodiac {
    ($($name:literal),*) => {
        [$((concat!("face-", $name), include_str!(concat!("../../../../assets/art/faces/", $name, ".svg")))),*]
    };
}

const ZODIAC: [(&str, &str); 12] = zodiac!(
    "rat", "ox", "tiger", "rabbit", "dragon", "snake", "horse", "goat", "monkey", "rooster", "dog",
    "pig"
);

/// How many faces there are: the animals of the zodiac. Higher numbers wrap around.
pub const FACES: u8 = ZODIAC.len() as u8;

pub fn face_name(face: u8) -> String {
    crate::i18n::text(ZODIAC[usize::from(face % FACES)].0)
}

pub(in crate::look) fn face_svg(face: u8) -> &'static str {
    ZODIAC[usize::from(face % FACES)].1
}

/// A small square picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Mark {
    /// The landlord's.
    Hat,
    Crown,
    Bomb,
    Rocket,
    Plane,
    Tractor,
    Blossom,
    Bell,
}

impl Mark {
    pub(in crate::look) fn svg(self) -> &'static str {
        match self {
            Mark::Hat => include_str!("../../../../assets/art/marks/hat.svg"),
            Mark::Crown => include_str!("../../../../assets/art/marks/crown.svg"),
            Mark::Bomb => include_str!("../../../../assets/art/marks/bomb.svg"),
            Mark::Rocket => include_str!("../../../../assets/art/marks/rocket.svg"),
            Mark::Plane => include_str!("../../../../assets/art/marks/plane.svg"),
            Mark::Tractor => include_str!("../../../../assets/art/marks/tractor.svg"),
            Mark::Blossom => include_str!("../../../../assets/art/marks/blossom.svg"),
            Mark::Bell => include_str!("../../../../assets/art/marks/bell.svg"),
        }
    }
}

/// The worth and the colour of each chip, highest first.
pub(in crate::look) const CHIPS: [(u64, &str); 5] =
    [(500, "#7a45b8"), (100, "#2a2d35"), (25, "#2a9a58"), (5, "#d3352f"), (1, "#2f74d0")];

pub(in crate::look) fn chip_svg(kind: usize) -> String {
    include_str!("../../../../assets/art/marks/chip.svg").replace("currentColor", CHIPS[kind].1)
}

/// The face of a table's bot with this number.
pub fn bot_face(number: u8) -> u8 {
    number.wrapping_mul(5).wrapping_add(3) % FACES
}

/// The face of a person who has chosen this number, which may be any.
pub fn person_face(chosen: u8) -> u8 {
    chosen % FACES
}
