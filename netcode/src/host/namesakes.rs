//! Telling apart people who have the same nickname.

use std::collections::{HashMap, HashSet};

use crate::protocol::AccountId;
use crate::text;

/// Who shows with a mark, such as 小明#4821.
#[derive(Default)]
pub(super) struct Namesakes {
    /// By folded nickname: those who have come by it. Some may have gone or been renamed since.
    bearers: HashMap<String, Vec<AccountId>>,
    marked: HashSet<AccountId>,
}

impl Namesakes {
    /// Notes that `who` is here as `nickname`. `still_bears` says whether an earlier bearer is here
    /// under that name too. Returns the others who have just been marked.
    pub(super) fn arrive(
        &mut self,
        who: AccountId,
        nickname: &str,
        still_bears: impl Fn(AccountId) -> bool,
    ) -> Vec<AccountId> {
        let bearers = self.bearers.entry(text::folded(nickname)).or_default();
        bearers.retain(|&other| other != who && still_bears(other));
        let mut newly_marked = Vec::new();
        for &other in bearers.iter() {
            if self.marked.insert(other) {
                newly_marked.push(other);
            }
        }
        if bearers.is_empty() {
            self.marked.remove(&who);
        } else {
            self.marked.insert(who);
        }
        bearers.push(who);
        newly_marked
    }

    pub(super) fn is_marked(&self, who: AccountId) -> bool {
        self.marked.contains(&who)
    }

    pub(super) fn forget_absent(&mut self, is_here: impl Fn(AccountId) -> bool) {
        self.marked.retain(|&who| is_here(who));
        self.bearers.retain(|_, bearers| bearers.iter().any(|&who| is_here(who)));
    }
}
