//! `profile.json`: who the player is, and how they like things.

use std::collections::{BTreeMap, BTreeSet};

use paiyou_netcode::protocol::{AccountId, Pace, Plan, Setup, Skill};
use paiyou_netcode::store::Flaw;
use paiyou_netcode::{Address, Fingerprint, limits, text};
use serde::{Deserialize, Serialize};

use super::hosts::{KnownHost, Resume};
use crate::conventions::Conventions;
use crate::games::{GameEntry, family_of};
use crate::i18n::Language;
use crate::look::Appearance;
use crate::sound::Volumes;
use crate::table::Aids;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) nickname: String,
    pub(crate) face: u8,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) appearance: Appearance,
    pub(crate) volumes: Volumes,
    pub(crate) aids: Aids,
    pub(crate) zoom: f32,
    pub(crate) window: Option<WindowPlace>,
    pub(crate) chat_open: bool,
    pub(crate) muted: BTreeSet<AccountId>,
    pub(crate) bot_skill: Skill,
    /// Of a table played alone.
    pub(crate) pace: Pace,
    pub(crate) last_game: String,
    /// By family: the table that the player last made.
    pub(crate) tables: BTreeMap<String, TableChoice>,
    /// By family: how the player last planned an evening with friends.
    pub(crate) plans: BTreeMap<String, Plan>,
    /// The games whose pointers have been seen.
    pub(crate) learnt: BTreeSet<String>,
    /// Whether the player has been told what a relay sees.
    pub(crate) knows_of_relays: bool,
    pub(crate) hosts: Vec<KnownHost>,
    pub(crate) resume: Option<Resume>,
}

/// In points, before zoom.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WindowPlace {
    pub(crate) position: Option<[f32; 2]>,
    pub(crate) size: [f32; 2],
    pub(crate) maximized: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableChoice {
    rules: serde_json::Value,
    chairs: u8,
    clock: Option<u16>,
    hints: bool,
    card_counter: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            nickname: String::new(),
            face: 0,
            language: None,
            appearance: Appearance::default(),
            volumes: Volumes::default(),
            aids: Aids::default(),
            zoom: 1.0,
            window: None,
            chat_open: true,
            muted: BTreeSet::new(),
            bot_skill: Skill::Normal,
            pace: Pace::Normal,
            last_game: String::new(),
            tables: BTreeMap::new(),
            plans: BTreeMap::new(),
            learnt: BTreeSet::new(),
            knows_of_relays: false,
            hosts: Vec::new(),
            resume: None,
        }
    }
}

impl Settings {
    pub(crate) const ZOOM: std::ops::RangeInclusive<f32> = 0.8..=2.0;

    /// The file may have been edited by hand.
    pub(super) fn made_safe(mut self) -> Settings {
        self.nickname = text::clipped(&self.nickname, limits::NICKNAME_CHARS);
        self.zoom = self.zoom.clamp(*Settings::ZOOM.start(), *Settings::ZOOM.end());
        for host in &mut self.hosts {
            host.name = text::clipped(&host.name, limits::HOST_NAME_CHARS);
            host.checksum = None;
        }
        if let Some(resume) = &mut self.resume {
            resume.checksum = None;
        }
        self
    }

    /// The table that the player last made for this game, or the usual one; under the frozen id
    /// if it needs no other.
    pub(crate) fn setup_for(&self, game: &GameEntry) -> Setup {
        let usual = game.presets().swap_remove(0);
        let usual = TableChoice {
            rules: usual.rules,
            chairs: usual.seats,
            clock: Some(30),
            hints: true,
            card_counter: true,
        };
        let TableChoice { rules, chairs, clock, hints, card_counter } =
            self.tables.get(game.family).cloned().unwrap_or(usual);
        game.narrowed(&Setup {
            game: game.id.to_owned(),
            rules: rules.to_string(),
            chairs,
            clock,
            pace: Pace::Normal,
            hints,
            card_counter,
        })
    }

    pub(crate) fn plan_for(&self, game: &GameEntry) -> Plan {
        let last = self.plans.get(game.family).copied().filter(|plan| plan.length.is_in_bounds());
        last.unwrap_or_else(|| Conventions::of(&self.setup_for(game)).usual_plan())
    }

    pub(crate) fn remember_setup(&mut self, setup: &Setup) {
        let Setup { chairs, clock, hints, card_counter, .. } = *setup;
        let rules = serde_json::from_str(&setup.rules).unwrap_or_default();
        self.last_game = family_of(&setup.game).to_owned();
        let choice = TableChoice { rules, chairs, clock, hints, card_counter };
        self.tables.insert(self.last_game.clone(), choice);
    }
}

impl Settings {
    pub(crate) fn host(&self, fingerprint: Fingerprint) -> Option<&KnownHost> {
        self.hosts.iter().find(|host| host.fingerprint == fingerprint)
    }

    /// The certificate that was first seen at this address.
    pub(crate) fn pin_for(&self, address: &Address) -> Option<Fingerprint> {
        self.hosts
            .iter()
            .find(|host| host.addresses().contains(address))
            .map(|host| host.fingerprint)
    }

    pub(crate) fn host_mut(&mut self, fingerprint: Fingerprint) -> &mut KnownHost {
        let position = self.hosts.iter().position(|host| host.fingerprint == fingerprint);
        let position = position.unwrap_or(self.hosts.len());
        if position == self.hosts.len() {
            self.hosts.push(KnownHost::new(fingerprint));
        }
        &mut self.hosts[position]
    }

    /// An address is pinned to one certificate at a time.
    pub(crate) fn pin(&mut self, fingerprint: Fingerprint, addresses: &[Address]) {
        let mut addresses: Vec<String> = addresses.iter().map(Address::to_string).collect();
        for host in &mut self.hosts {
            host.addresses.retain(|known| !addresses.contains(known));
        }
        let host = self.host_mut(fingerprint);
        addresses.append(&mut host.addresses);
        addresses.truncate(limits::INVITE_ADDRESSES);
        host.addresses = addresses;
    }

    /// As they are written.
    pub(super) fn with_login_checksums(&self) -> Settings {
        let mut settings = self.clone();
        for host in &mut settings.hosts {
            host.checksum = Some(host.login_checksum());
        }
        if let Some(resume) = &mut settings.resume {
            resume.checksum = Some(resume.login_checksum());
        }
        settings
    }

    pub(super) fn check_logins(&self) -> Result<(), Flaw> {
        let hosts = self.hosts.iter().map(|host| (host.checksum, host.login_checksum()));
        let resume = self.resume.iter().map(|resume| (resume.checksum, resume.login_checksum()));
        let is_altered = |(stated, found): (Option<_>, _)| stated.is_some_and(|it| it != found);
        if hosts.chain(resume).any(is_altered) { Err(Flaw::Altered) } else { Ok(()) }
    }
}
