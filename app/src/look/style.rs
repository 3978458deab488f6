//! The scales and the fonts, and egui's own widgets dressed in the theme.

use std::sync::{Arc, LazyLock};

use egui::{
    Color32, Context, FontDefinitions, FontFamily, FontId, Id, Margin, Shadow, Stroke, Style,
    TextStyle, ThemePreference, Vec2, Visuals, vec2,
};

use super::appearance::{self, Appearance, Chrome};
use super::phone::{THUMB, is_phone};
use super::theme::{DARK, LIGHT, Theme};
use crate::platform;

/// Gaps and margins, in points.
pub mod space {
    pub const XS: f32 = 4.0;
    pub const S: f32 = 8.0;
    pub const M: f32 = 12.0;
    pub const L: f32 = 16.0;
    pub const XL: f32 = 24.0;
    pub const XXL: f32 = 40.0;
}

/// Sizes of type, in points.
pub mod size {
    pub const SMALL: f32 = 12.0;
    pub const BODY: f32 = 14.0;
    /// What `BODY` is on a phone's pages.
    pub const PHONE: f32 = 16.0;
    pub const LARGE: f32 = 17.0;
    pub const HEADING: f32 = 21.0;
    pub const TITLE: f32 = 30.0;
    pub const DISPLAY: f32 = 48.0;
}

/// Corner radii, in points.
pub mod radius {
    pub const CONTROL: u8 = 7;
    pub const PANEL: u8 = 14;
}

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// For the program's own words. Rarer characters, as in a nickname, fall back to the regular weight.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

pub(crate) fn font_definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let mut ours = Vec::new();
    for (name, font) in platform::fonts::regular() {
        fonts.font_data.insert(name.to_owned(), Arc::new(font));
        ours.push(name.to_owned());
    }
    fonts.font_data.insert("bold".to_owned(), Arc::new(platform::fonts::bold()));
    fonts.families.entry(FontFamily::Monospace).or_default().extend(ours.clone());
    let proportional = fonts.families.entry(FontFamily::Proportional).or_default();
    proportional.splice(..0, ours);
    let heavy = std::iter::once("bold".to_owned()).chain(proportional.iter().cloned()).collect();
    fonts.families.insert(BOLD.clone(), heavy);
    fonts
}

/// Sets the fonts and the style. It costs nothing to call again with the same appearance.
/// The first call must come before any text is laid out in its frame.
pub fn install(ctx: &Context, wanted: &Appearance) {
    let is_phone = is_phone(ctx);
    let was_phone = ctx.global_style().spacing.interact_size.y >= THUMB;
    match appearance::installed(ctx) {
        Some(present) if present == *wanted && is_phone == was_phone => return,
        Some(_) => {}
        None => ctx.set_fonts(font_definitions()),
    }
    ctx.data_mut(|data| data.insert_temp(Id::NULL, *wanted));
    // Smoothing the edges doubles the shapes' cost, and cannot be seen on pixels so small.
    let is_dense = is_phone && ctx.pixels_per_point() > 2.5;
    ctx.tessellation_options_mut(|options| options.feathering = !is_dense);
    for (kind, colours) in [(egui::Theme::Dark, &DARK), (egui::Theme::Light, &LIGHT)] {
        ctx.style_mut_of(kind, |style| {
            set_scales(style);
            if is_phone {
                suit_to_thumbs(style);
            }
            set_colours(&mut style.visuals, colours);
            // These two also serve large pixels, and make each new glyph slow to draw.
            style.visuals.text_options.font_hinting = !is_dense;
            style.visuals.text_options.subpixel_binning = !is_dense;
            style.animation_time = 0.1 * wanted.motion_scale();
        });
    }
    ctx.set_theme(match wanted.chrome {
        Chrome::System => ThemePreference::System,
        Chrome::Light => ThemePreference::Light,
        Chrome::Dark => ThemePreference::Dark,
    });
}

fn set_scales(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, regular(size::SMALL)),
        (TextStyle::Body, regular(size::BODY)),
        (TextStyle::Button, regular(size::BODY)),
        (TextStyle::Heading, bold(size::HEADING)),
        (TextStyle::Monospace, FontId::monospace(size::BODY)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(space::S, space::S);
    spacing.button_padding = vec2(space::M, space::XS);
    spacing.interact_size = vec2(44.0, 28.0);
    spacing.window_margin = Margin::same(space::XL as i8);
    spacing.menu_margin = Margin::same(space::S as i8);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = space::S;
    spacing.slider_width = 160.0;
    spacing.slider_rail_height = 6.0;
}

fn suit_to_thumbs(style: &mut Style) {
    for kind in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(kind, regular(size::PHONE));
    }
    style.spacing.interact_size = Vec2::splat(THUMB);
    style.spacing.icon_width = 24.0;
    style.spacing.icon_width_inner = 14.0;
}

fn set_colours(visuals: &mut Visuals, colours: &Theme) {
    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, colours.surface, colours.line),
        (&mut widgets.inactive, colours.raised, colours.outline),
        (&mut widgets.hovered, colours.hovered, colours.accent),
        (&mut widgets.active, colours.hovered, colours.focus),
        (&mut widgets.open, colours.hovered, colours.outline),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = Stroke::new(1.0, edge);
        state.fg_stroke = Stroke::new(1.5, colours.text);
        state.corner_radius = radius::CONTROL.into();
        state.expansion = 0.0;
    }
    widgets.inactive.bg_fill = colours.hovered;
    visuals.weak_text_color = Some(colours.muted);
    visuals.selection.bg_fill = colours.selected;
    visuals.selection.stroke = Stroke::new(1.5, colours.accent);
    visuals.hyperlink_color = colours.accent;
    visuals.faint_bg_color = colours.raised;
    visuals.extreme_bg_color = colours.field;
    visuals.warn_fg_color = colours.warning;
    visuals.error_fg_color = colours.danger;
    visuals.panel_fill = colours.window;
    visuals.window_fill = colours.surface;
    visuals.window_stroke = Stroke::new(1.0, colours.line);
    visuals.window_corner_radius = radius::PANEL.into();
    visuals.menu_corner_radius = radius::CONTROL.into();
    let shade = Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 45 });
    visuals.window_shadow = Shadow { offset: [0, 10], blur: 32, spread: 0, color: shade };
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, color: shade };
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.text_cursor.stroke = Stroke::new(2.0, colours.accent);
    // A blinking cursor would repaint the window for as long as a field has the focus.
    visuals.text_cursor.blink = false;
}
