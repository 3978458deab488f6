//! The player's own record, in tabs.

use egui::Ui;

use super::dialog::Dialog;
use super::replays::ReplaysTab;
use super::scores::MatchList;
use super::statistics::StatisticsTab;
use crate::screens::action::Actions;
use crate::screens::state::State;
use crate::{look, tr};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Statistics,
    Matches,
    Replays,
}

pub(super) struct Records {
    tab: Tab,
    statistics: StatisticsTab,
    matches: MatchList,
    replays: ReplaysTab,
}

impl Records {
    fn at(tab: Tab) -> Records {
        Records {
            tab,
            statistics: StatisticsTab::new(),
            matches: MatchList::default(),
            replays: ReplaysTab::default(),
        }
    }

    pub(super) fn statistics() -> Records {
        Records::at(Tab::Statistics)
    }

    pub(super) fn replays() -> Records {
        Records::at(Tab::Replays)
    }
}

impl Dialog for Records {
    fn title(&self) -> String {
        tr!("records")
    }

    fn width(&self) -> f32 {
        900.0
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        ui.set_min_height(430.0);
        let tabs = [
            (Tab::Statistics, tr!("records-statistics")),
            (Tab::Matches, tr!("records-matches")),
            (Tab::Replays, tr!("records-replays")),
        ];
        look::segmented(ui, &mut self.tab, tabs);
        match self.tab {
            Tab::Statistics => self.statistics.show(ui, state),
            Tab::Matches => self.matches.show(ui, state, actions),
            Tab::Replays => self.replays.show(ui, state.profile, actions),
        }
    }
}
