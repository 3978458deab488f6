//! Showing what the visit has to say.

use paiyou_netcode::Fingerprint;
use paiyou_netcode::protocol::{Reason, Refusal, TableId};

use super::App;
use crate::screens::{Action, DialogKind, Travel, VisitAction};
use crate::sound::Sound;
use crate::visit::Outcome;
use crate::{games, tr, words};

impl App {
    pub(super) fn take_news(&mut self) {
        let Some(visit) = &mut self.whereabouts.visit else { return };
        for outcome in visit.take_news(&mut self.profile) {
            self.show_outcome(outcome);
        }
    }

    fn show_outcome(&mut self, outcome: Outcome) {
        let room = &mut self.pages.room;
        match outcome {
            Outcome::TableChanged(game) => {
                let game = game.and_then(|id| games::find(&id));
                room.change_table(game);
                self.speaker.set_music(game.is_some());
            }
            Outcome::ClearTable => room.clear_table(),
            Outcome::Frame { frame, is_animated } => room.show_frame(&frame, is_animated),
            Outcome::MoveRefused(code) => room.move_refused(&code),
            Outcome::Tell { title, text } => self.apply(Action::tell(title, text)),
            Outcome::Toast(text) => self.apply(Action::toast(text)),
            Outcome::MatchEnded { id, is_after_hand } => room.end_match(id, is_after_hand),
            Outcome::Called { table, by } => self.offer_table(table, &by),
            Outcome::Seated => {
                self.speaker.play(Sound::YourTurn);
                self.apply(Action::toast(tr!("seat-your-turn")));
            }
            Outcome::Chime => self.speaker.play(Sound::Chat),
            Outcome::ChatRefused => {
                room.chat_refused();
                self.apply(Action::toast(words::refusal(&Refusal::ChatTooFast)));
            }
            Outcome::AskTableCode { table, sit, was_wrong } => {
                self.apply(Action::open(DialogKind::TableCode { table, sit, was_wrong }));
            }
            Outcome::AskToLeave => {
                self.apply(Action::toast(words::reason(Reason::AtStake)));
                self.apply(Action::Visit(VisitAction::AskToLeave));
            }
            Outcome::Ended => self.hang_up(),
            Outcome::OtherHost(found) => self.offer_other_host(found),
        }
    }

    fn offer_table(&mut self, table: TableId, by: &str) {
        // Or someone who calls again and again would bury the player in questions.
        if !self.dialogs.is_empty() {
            return self.apply(Action::toast(tr!("called", name = by, number = table)));
        }
        self.speaker.play(Sound::Chat);
        let go = vec![Action::Visit(VisitAction::GoToTable(table))];
        let text = tr!("called", name = by, number = table);
        self.apply(Action::confirm(tr!("called-title"), text, tr!("called-go"), go));
    }

    fn offer_other_host(&mut self, found: Fingerprint) {
        let Some(visit) = &self.whereabouts.visit else { return };
        let join = vec![Action::Travel(Travel::Join(visit.destination_with(found)))];
        self.hang_up();
        let fingerprint = tr!("cli-fingerprint", fingerprint = found.grouped());
        let text = format!("{}\n\n{fingerprint}", tr!("failure-changed"));
        self.apply(Action::confirm(tr!("join-changed-title"), text, tr!("join-trust"), join));
    }
}
