//! What a client remembers of its deals, so that a host cannot quietly replace one.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::audit::Audit;
use crate::fair::Doubt;
use crate::protocol::HandId;
use crate::{Hash, Millis};

/// One's own part in the latest deal. It outlives the program, so that a host cannot learn the
/// value and then offer other terms for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memo {
    pub(super) hand: HandId,
    pub(super) time: Millis,
    pub(super) terms: Hash,
    pub(super) value: Hash,
    /// The pledges that the value was revealed against.
    pub(super) pledges: Option<Hash>,
    pub(super) doubt: Option<Doubt>,
    pub(super) concluded: bool,
}

/// What the client carries from hand to hand.
#[derive(Default)]
pub(super) struct DealHistory {
    pub(super) memo: Option<Memo>,
    pub(super) audit: Option<Audit>,
    pub(super) finished: VecDeque<HandId>,
    /// What the last hand must have left to the next.
    pub(super) carry: Option<String>,
    pub(super) voided_by: Option<String>,
    pub(super) wants_to_leave: bool,
}

impl DealHistory {
    pub(super) fn new(memo: Option<Memo>) -> DealHistory {
        DealHistory { memo, ..DealHistory::default() }
    }

    /// Hands may pass unseen from here on.
    pub(super) fn lose_track(&mut self) {
        self.carry = None;
    }

    pub(super) fn audit_of(&mut self, hand: HandId) -> Option<&mut Audit> {
        self.audit.as_mut().filter(|audit| audit.terms.hand == hand)
    }

    pub(super) fn memo_of(&mut self, hand: HandId) -> Option<&mut Memo> {
        self.memo.as_mut().filter(|memo| memo.hand == hand)
    }
}
