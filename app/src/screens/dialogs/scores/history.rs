//! The list of the matches that the player has played in.

use egui::{RichText, ScrollArea, Ui};
use paiyou_netcode::protocol::{Player, Scoring};

use super::summary::Summary;
use crate::look::{self, bold, size};
use crate::profile::{self, KEPT_MATCHES, KeptMatch};
use crate::screens::action::{Action, Actions, DialogKind};
use crate::screens::background::{self, Task};
use crate::screens::state::State;
use crate::screens::widgets;
use crate::{tr, words};

type Found = Vec<Result<KeptMatch, String>>;

#[derive(Default)]
pub(in crate::screens::dialogs) struct MatchList {
    reading: Option<Task<Found>>,
    found: Option<Found>,
}

impl MatchList {
    pub(in crate::screens::dialogs) fn show(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        actions: &mut Actions,
    ) {
        self.found = self.found.take().or_else(|| Task::finish(&mut self.reading));
        let Some(found) = &self.found else {
            let folder = state.profile.folder.clone();
            let read = || background::start(ui.ctx(), move || profile::read_matches(&folder));
            self.reading.get_or_insert_with(read);
            return;
        };
        look::muted(
            ui,
            if found.is_empty() {
                tr!("records-none")
            } else {
                tr!("matches-kept", count = KEPT_MATCHES)
            },
        );
        let list = ScrollArea::vertical().max_height(350.0).auto_shrink(false);
        list.show_rows(ui, ui.spacing().interact_size.y.max(34.0), found.len(), |ui, shown| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            for at in shown {
                ui.push_id(at, |ui| match &found[at] {
                    Ok(kept) => show_match(ui, kept, actions),
                    Err(sentence) => widgets::error(ui, Some(sentence)),
                });
            }
        });
    }
}

fn show_match(ui: &mut Ui, kept: &KeptMatch, actions: &mut Actions) {
    let summary = Summary::of(&kept.played, &kept.room);
    let me = Player::Person(kept.account);
    let own = summary.lines.iter().find(|line| line.player == me);
    let result = own.map_or_else(String::new, |own| {
        let place = tr!("matches-place", place = own.place, players = summary.lines.len());
        match summary.scoring {
            Scoring::Tournament => place,
            _ => format!("{place}  {}", words::signed(own.total)),
        }
    });
    let mut about = vec![tr!("scores-hands", count = kept.played.hands)];
    if kept.played.end.is_none() {
        about.push(tr!("matches-unfinished"));
    }
    let others = summary.lines.iter().filter(|line| line.player != me);
    about.push(words::list(others.map(|line| line.name.clone())));
    widgets::at_right(ui, |ui| {
        if look::secondary_button(ui, tr!("matches-open")).clicked() {
            actions.push(Action::open(DialogKind::KeptScores(Box::new(kept.clone()))));
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let is_narrow = look::is_narrow(ui.ctx());
            if !is_narrow {
                look::muted(ui, words::moment(kept.played.began_at));
            }
            let game = RichText::new(words::game_name(&kept.played.game));
            for (width, text) in
                [(90.0, game), (130.0, RichText::new(result).font(bold(size::BODY)))]
            {
                let shown = ui.label(text).rect.width();
                ui.add_space((width - shown).max(0.0));
            }
            if !is_narrow {
                look::muted(ui, about.join(" · "));
            }
        });
    });
}
