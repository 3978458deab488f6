//! What a game can say without a hand in play.

use std::ops::{Range, RangeInclusive};

use paiyou_rules::{
    BuyIn, Card, Chips, Deal, Entrant, Events, Game, Record, RecordFault, Rhythm, Seat, Viewer,
};

use super::running::{BotFn, Running, RunningGame, from_json, to_json, to_postcard};
use crate::protocol::Skill;

/// One moment of a hand, as one viewer gets it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The game's `View`.
    pub view: Vec<u8>,
    /// The list of the game's `Event`s that led here; empty after a jump.
    pub events: Vec<u8>,
}

/// What a table must know of the rules that it plays by.
#[derive(Clone, PartialEq)]
pub(crate) struct HouseRules {
    pub(crate) seats: RangeInclusive<u8>,
    pub(crate) rhythm: Rhythm,
    pub(crate) is_for_chips: bool,
    pub(crate) is_scored: bool,
    /// Whether one hand leaves anything to the next.
    pub(crate) has_carry: bool,
    pub(crate) has_partners: bool,
    pub(crate) has_levels: bool,
    pub(crate) has_own_end: bool,
    pub(crate) buy_in: Option<BuyIn>,
    pub(crate) level_minutes: Option<u16>,
    /// With every option written out, so that equal rules compare as equal.
    options: String,
}

/// The stack that a chair's player brings to the next hand.
pub(crate) struct Restack {
    pub(crate) chair: u8,
    pub(crate) chips: Chips,
    /// Someone else, or nobody, had the chair when it was last dealt in.
    pub(crate) is_new_player: bool,
}

/// A hand before its shuffle. All of it is public.
#[derive(Clone)]
pub(crate) struct Prepared {
    pub(crate) chairs: Vec<u8>,
    pub(crate) start: serde_json::Value,
    /// The table's carry while this hand is played.
    pub(crate) carry: String,
    pub(crate) deck: Vec<Card>,
    pub(crate) fixed_first: Option<Seat>,
}

pub(crate) struct Replayed {
    pub(crate) frames: Vec<Frame>,
    pub(crate) fault: Option<RecordFault>,
    pub(crate) last: Box<dyn Running>,
    pub(crate) fixed_first: Option<Seat>,
}

pub(crate) trait Rulebook: Send + Sync {
    /// `None` if the rules cannot be played.
    fn house_rules(&self, rules: &str) -> Option<HouseRules>;
    /// An empty `carry` is a new table's. `None` if these entrants cannot play.
    fn prepare(&self, rules: &str, carry: &str, entrants: &[Entrant]) -> Option<Prepared>;
    /// Deals the record's deck, with unknown places drawn by `seed`. Its steps are ignored.
    fn begin(&self, record: &Record, seed: u64) -> Result<Box<dyn Running>, RecordFault>;
    fn replay(&self, record: &Record, viewer: Viewer) -> Result<Replayed, RecordFault>;
    fn advise(&self, view: &[u8], skill: Skill, seed: u64) -> Option<String>;
    /// `view` is `None` before the cards are dealt.
    fn has_stake(&self, view: Option<&[u8]>) -> bool;
    /// `None` in a game without stacks.
    fn stack_of(&self, carry: &str, chair: u8) -> Option<Chips>;
    /// Gives `carry` back as it is spelt, unless the stacks or the level change it.
    fn adjust_carry(&self, carry: &str, stacks: &[Restack], level: Option<u8>) -> String;
    /// The places of the shuffled deck that are dealt to `seat`.
    fn places_of(&self, seat: Seat, seats: u8) -> Range<usize>;
}

pub(super) struct Book<G: Game> {
    pub(super) bot: BotFn<G>,
}

fn valid_rules<G: Game>(text: &str) -> Option<G::Rules> {
    from_json(text).filter(|rules| G::validate(rules).is_ok())
}

fn sound_view<G: Game>(view: &[u8]) -> Option<G::View> {
    postcard::from_bytes(view).ok().filter(G::is_sound)
}

impl<G: Game> Rulebook for Book<G> {
    fn house_rules(&self, rules: &str) -> Option<HouseRules> {
        let rules = valid_rules::<G>(rules)?;
        Some(HouseRules {
            seats: G::seats_for(&rules),
            rhythm: G::rhythm(&rules),
            is_for_chips: G::IS_FOR_CHIPS,
            is_scored: G::is_scored(&rules),
            has_carry: size_of::<G::Carry>() > 0,
            has_partners: G::has_partners(&rules),
            has_levels: G::HAS_LEVELS,
            has_own_end: G::has_own_end(&rules),
            buy_in: G::buy_in(&rules),
            level_minutes: G::level_minutes(&rules),
            options: to_json(&rules),
        })
    }

    fn prepare(&self, rules: &str, carry: &str, entrants: &[Entrant]) -> Option<Prepared> {
        let rules = valid_rules::<G>(rules)?;
        let mut carry = from_json(carry)?;
        let lineup = G::lineup(&rules, &mut carry, entrants)?;
        if !G::seats_for(&rules).contains(&(lineup.chairs.len() as u8)) {
            return None;
        }
        Some(Prepared {
            start: serde_json::to_value(&lineup.start).ok()?,
            carry: to_json(&carry),
            deck: G::deck(&rules, &lineup.start),
            fixed_first: G::fixed_first(&lineup.start),
            chairs: lineup.chairs,
        })
    }

    fn begin(&self, record: &Record, seed: u64) -> Result<Box<dyn Running>, RecordFault> {
        let (rules, start) = record.setup::<G>()?;
        let cards = record.completed_deck::<G>(seed)?;
        let Record { seats, first, mode, .. } = *record;
        let mut events = Events::kept();
        let deal = Deal { rules: &rules, start: &start, seats, first, mode, cards: &cards };
        let game: G = deal.begin(&mut events)?;
        Ok(Box::new(RunningGame { game, events, bot: self.bot }))
    }

    fn replay(&self, record: &Record, viewer: Viewer) -> Result<Replayed, RecordFault> {
        let viewer = Viewer::from(viewer.seat().filter(|seat| *seat < record.seats));
        let (_, start) = record.setup::<G>()?;
        let mut frames = Vec::new();
        let (game, fault) = record.play_through::<G>(|game, events| {
            let view = to_postcard(&game.view(viewer));
            frames.push(Frame { view, events: to_postcard(&events) });
        })?;
        let last = Box::new(RunningGame { game, events: Events::ignored(), bot: self.bot });
        Ok(Replayed { frames, fault, last, fixed_first: G::fixed_first(&start) })
    }

    fn advise(&self, view: &[u8], skill: Skill, seed: u64) -> Option<String> {
        let view = sound_view::<G>(view)?;
        (self.bot)(&view, skill, seed, 100).map(|mv| mv.to_string())
    }

    fn has_stake(&self, view: Option<&[u8]>) -> bool {
        match view {
            Some(view) => sound_view::<G>(view).is_none_or(|view| G::has_stake(&view)),
            None => !G::IS_FOR_CHIPS,
        }
    }

    fn stack_of(&self, carry: &str, chair: u8) -> Option<Chips> {
        G::stack_of(&from_json(carry)?, chair)
    }

    fn adjust_carry(&self, carry: &str, stacks: &[Restack], level: Option<u8>) -> String {
        let Some(before) = from_json::<G::Carry>(carry) else { return carry.to_owned() };
        let mut after = before.clone();
        for stack in stacks {
            if stack.is_new_player {
                G::change_player(&mut after, stack.chair);
            }
            G::set_stack(&mut after, stack.chair, stack.chips);
        }
        if let Some(level) = level {
            G::set_level(&mut after, level);
        }
        if after == before { carry.to_owned() } else { to_json(&after) }
    }

    fn places_of(&self, seat: Seat, seats: u8) -> Range<usize> {
        let hand = G::layout(seats).hand;
        usize::from(seat) * hand..(usize::from(seat) + 1) * hand
    }
}
