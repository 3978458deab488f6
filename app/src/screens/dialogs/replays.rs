//! The list of the player's replays.

use egui::{Rect, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};
use paiyou_rules::Card;

use crate::i18n::card_sign;
use crate::look::{self, Tone, bold, size};
use crate::platform::chooser::{Chooser, Choosing, NoChooser};
use crate::profile::{Entry, KEPT_REPLAYS, Profile};
use crate::screens::action::{Action, Actions, ProfileAction, WindowAction};
use crate::screens::background::{self, Task};
use crate::screens::{shield, widgets};
use crate::{replay_file, tr, words};

const CARD: Vec2 = vec2(24.0, 24.0 * look::CARD_ASPECT);
/// From one card to the next: enough for its index.
const CARD_STEP: f32 = 10.5;

#[derive(Default)]
pub(super) struct ReplaysTab {
    only_starred: bool,
    choosing: Option<Choosing>,
}

impl ReplaysTab {
    pub(super) fn show(&mut self, ui: &mut Ui, profile: &Profile, actions: &mut Actions) {
        ui.horizontal_wrapped(|ui| {
            if look::secondary_button(ui, tr!("records-open")).clicked() {
                let extensions = [replay_file::EXTENSION, "json"];
                let chooser = Chooser::new().only(&tr!("records-replays"), &extensions);
                self.choosing = Some(chooser.open(background::waker(ui.ctx())));
            }
            ui.checkbox(&mut self.only_starred, tr!("records-only-starred"));
            look::muted(ui, tr!("records-kept", count = KEPT_REPLAYS));
        });
        match Task::finish(&mut self.choosing) {
            Some(Ok(Some(path))) => actions.push(Action::Window(WindowAction::OpenReplay(path))),
            Some(Err(NoChooser)) => {
                actions.push(Action::tell(tr!("replay-cannot-open"), tr!("chooser-none-replay")));
            }
            Some(Ok(None)) | None => {}
        }
        let all = profile.history().hands.iter();
        let hands: Vec<_> = all.filter(|entry| entry.starred || !self.only_starred).collect();
        if hands.is_empty() {
            look::muted(ui, tr!("records-none"));
        }
        let list = ScrollArea::vertical().max_height(340.0).auto_shrink(false);
        list.show_rows(ui, ui.spacing().interact_size.y.max(34.0), hands.len(), |ui, shown| {
            for entry in &hands[shown] {
                ui.push_id(entry.hand, |ui| show_entry(ui, profile, entry, actions));
            }
        });
    }
}

fn show_cards(ui: &mut Ui, cards: &[Card]) {
    let Some(gaps) = cards.len().checked_sub(1) else { return };
    let step = if cards.len() > 5 { CARD_STEP } else { CARD.x + 2.0 };
    let (rect, response) =
        ui.allocate_exact_size(CARD + vec2(step * gaps as f32, 0.0), Sense::hover());
    for (index, &card) in cards.iter().enumerate() {
        let corner = rect.min + vec2(step * index as f32, 0.0);
        look::paint_card(ui.painter(), Rect::from_min_size(corner, CARD), card);
    }
    response.widget_info(|| {
        let signs: Vec<_> = cards.iter().copied().map(card_sign).collect();
        WidgetInfo::labeled(Role::Image, true, tr!("records-cards", cards = signs.join(" ")))
    });
}

fn show_entry(ui: &mut Ui, profile: &Profile, entry: &Entry, actions: &mut Actions) {
    widgets::at_right(ui, |ui| {
        if look::secondary_button(ui, tr!("records-watch")).clicked() {
            actions.push(Action::Window(WindowAction::OpenReplay(profile.replay_path(entry))));
        }
        let is_narrow = look::is_narrow(ui.ctx());
        if !is_narrow && ui.checkbox(&mut entry.starred.clone(), tr!("records-star")).changed() {
            actions.push(Action::Profile(ProfileAction::ToggleStar(entry.hand)));
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let (rect, sign) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
            shield::paint(ui.painter(), rect, entry.shield);
            sign.on_hover_text(shield::name(entry.shield));
            if !is_narrow {
                look::muted(ui, words::moment(entry.time));
            }
            let score = RichText::new(words::signed(entry.score)).font(bold(size::BODY));
            for (width, text) in [(84.0, words::game_name(&entry.game).into()), (36.0, score)] {
                let shown = ui.label(text).rect.width();
                ui.add_space((width - shown).max(0.0));
            }
            if look::is_phone(ui.ctx()) {
                return;
            }
            show_cards(ui, entry.cards.as_deref().unwrap_or_default());
            if entry.practice {
                look::badge(ui, Tone::Secondary, tr!("practice"));
            }
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            look::muted(
                ui,
                words::list(entry.company.iter().map(|name| paiyou_netcode::text::clean(name))),
            );
        });
    });
}
