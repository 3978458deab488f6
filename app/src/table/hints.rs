//! The moves that Hint steps through, for one view.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::contract::Background;

pub(super) enum Hints<M> {
    NotAsked,
    /// An expert takes too long for a frame.
    Thinking(Receiver<Vec<M>>),
    /// `due` is the one to show next frame; `next`, the one after that.
    Known {
        moves: Vec<M>,
        next: usize,
        due: Option<usize>,
    },
}

/// A hint to show.
pub(super) struct Hint<M> {
    /// `None` if the bot had nothing to suggest.
    pub mv: Option<M>,
    pub is_only: bool,
}

impl<M: Clone + Send + 'static> Hints<M> {
    /// Starts `think`. `wake` is called, from wherever it runs, once it is done.
    pub(super) fn start(
        background: Option<Background>,
        think: impl FnOnce() -> Vec<M> + Send + 'static,
        wake: impl FnOnce() + Send + 'static,
    ) -> Hints<M> {
        let (answer, answered) = mpsc::channel();
        let work = move || {
            // Nobody listens if the view has changed meanwhile.
            answer.send(think()).ok();
            wake();
        };
        match background {
            Some(start) => start(Box::new(work)),
            None => work(),
        }
        Hints::Thinking(answered)
    }

    /// Makes the next one due, once they are known.
    pub(super) fn step(&mut self) {
        if let Hints::Known { moves, next, due } = self
            && !moves.is_empty()
        {
            *due = Some(*next);
            *next = (*next + 1) % moves.len();
        }
    }

    pub(super) fn take_due(&mut self) -> Option<Hint<M>> {
        if let Hints::Thinking(answered) = self {
            match answered.try_recv() {
                Ok(moves) => {
                    *self = Hints::Known { next: 1 % moves.len().max(1), moves, due: Some(0) };
                }
                Err(TryRecvError::Disconnected) => *self = Hints::NotAsked,
                Err(TryRecvError::Empty) => {}
            }
        }
        let Hints::Known { moves, due, .. } = self else { return None };
        let index = due.take()?;
        Some(Hint { mv: moves.get(index).cloned(), is_only: moves.len() == 1 })
    }
}
