//! The changes that the player can make to their settings.

use paiyou_netcode::Fingerprint;
use paiyou_netcode::protocol::{AccountId, Pace, Plan, Setup, Skill};

use super::settings::Settings;
use crate::games::family_of;
use crate::i18n::Language;
use crate::look::Appearance;
use crate::sound::Volumes;
use crate::table::Aids;

#[derive(Clone)]
pub(crate) enum Change {
    Name {
        nickname: String,
        face: u8,
    },
    Language(Language),
    Appearance(Appearance),
    Volumes(Volumes),
    Aids(Aids),
    Zoom(f32),
    ChatOpen(bool),
    Mute {
        account: AccountId,
        is_muted: bool,
    },
    BotSkill(Skill),
    Pace(Pace),
    LastGame(String),
    /// The table that the player has just made.
    Table(Setup),
    Plan {
        game: String,
        plan: Plan,
    },
    /// That game's pointers have been seen.
    Learnt(String),
    ShowPointersAgain,
    KnowsOfRelays,
    ForgetHost(Fingerprint),
}

impl Settings {
    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Name { nickname, face } => {
                self.nickname = nickname;
                self.face = face;
            }
            Change::Language(language) => self.language = Some(language),
            Change::Appearance(appearance) => self.appearance = appearance,
            Change::Volumes(volumes) => self.volumes = volumes,
            Change::Aids(aids) => self.aids = aids,
            Change::Zoom(zoom) => {
                self.zoom = zoom.clamp(*Settings::ZOOM.start(), *Settings::ZOOM.end());
            }
            Change::ChatOpen(is_open) => self.chat_open = is_open,
            Change::Mute { account, is_muted: true } => {
                self.muted.insert(account);
            }
            Change::Mute { account, is_muted: false } => {
                self.muted.remove(&account);
            }
            Change::BotSkill(skill) => self.bot_skill = skill,
            Change::Pace(pace) => self.pace = pace,
            Change::LastGame(game) => self.last_game = family_of(&game).to_owned(),
            Change::Table(setup) => self.remember_setup(&setup),
            Change::Plan { game, plan } => {
                self.plans.insert(family_of(&game).to_owned(), plan);
            }
            Change::Learnt(game) => {
                self.learnt.insert(family_of(&game).to_owned());
            }
            Change::ShowPointersAgain => self.learnt.clear(),
            Change::KnowsOfRelays => self.knows_of_relays = true,
            Change::ForgetHost(fingerprint) => {
                // A guest's ticket stays, as it is the only way back to that score.
                let host = self.host_mut(fingerprint);
                host.addresses.clear();
                host.far_invite = None;
                host.remembered = None;
                host.host_secret = None;
            }
        }
    }
}
