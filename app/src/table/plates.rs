//! A seat's name plate, and the one number on it.

use egui::{Align2, Color32, Rect, vec2};
use paiyou_rules::Chips;

use super::brush::Brush;
use super::contract::Sitter;
use super::sheet::{score_colour, signed};
use crate::look::{ON_FELT, Tone, bold, regular, size, space};
use crate::tr;

/// A name is cut no shorter than this to make room for a level.
const LEAST_NAME: f32 = 48.0;

/// What the number on a plate is.
#[derive(Clone, Copy)]
pub(super) enum Amount {
    Stack(Chips),
    /// Of the match.
    Total(i64),
    /// In a replay, which knows of no other hand.
    HandScore(i64),
}

impl Amount {
    pub(super) fn label(self) -> String {
        match self {
            Amount::Stack(_) => tr!("table-stack"),
            Amount::Total(_) => tr!("table-total"),
            Amount::HandScore(_) => tr!("table-this-hand"),
        }
    }

    pub(super) fn number(self) -> String {
        match self {
            Amount::Stack(chips) => chips.to_string(),
            Amount::Total(score) | Amount::HandScore(score) => signed(score),
        }
    }

    pub(super) fn explained(self) -> String {
        let amount = self.number();
        match self {
            Amount::Stack(_) => tr!("table-stack-about", amount = amount),
            Amount::Total(_) => tr!("table-score-about", amount = amount),
            Amount::HandScore(_) => tr!("table-hand-score-about", amount = amount),
        }
    }
}

pub(super) struct Plate<'a> {
    pub sitter: &'a Sitter,
    pub amount: Amount,
    /// The finished hand's score, which is shown over a stack.
    pub gain: Option<i64>,
    pub is_mine: bool,
    pub in_turn: bool,
}

impl Plate<'_> {
    /// The player's level, or the kind of bot.
    pub(super) fn rank(&self) -> Option<String> {
        match self.sitter {
            Sitter { bot: Some(kind), .. } => Some(kind.clone()),
            Sitter { level: 0, .. } => None,
            Sitter { level, .. } => Some(tr!("table-level", level = *level)),
        }
    }

    pub(super) fn paint(&self, brush: &Brush<'_>, plate: Rect) {
        brush.fill(plate, 9.0, ON_FELT.sheet);
        let edge = if self.in_turn { ON_FELT.gold } else { ON_FELT.muted.gamma_multiply(0.25) };
        brush.outline(plate, 9.0, 1.0, edge);
        let line = |y: f32| {
            Rect::from_center_size(plate.center() + vec2(0.0, y), vec2(plate.width() - 8.0, 14.0))
        };
        self.paint_name(brush, line(-8.0));
        self.paint_amount(brush, line(8.0));
    }

    /// What follows the name, and whether the name must give way to it.
    fn remark(&self) -> Option<(String, Color32, bool)> {
        match (self.gain, self.amount) {
            (Some(gain), Amount::Stack(_)) if gain != 0 => {
                Some((signed(gain), score_colour(gain), true))
            }
            _ => Some((self.rank()?, ON_FELT.muted.gamma_multiply(0.8), false)),
        }
    }

    fn paint_name(&self, brush: &Brush<'_>, line: Rect) {
        let font = || regular(size::SMALL);
        let owner = self.sitter.is_owner.then(|| brush.words(&tr!("table-owner"), bold(10.0)));
        let before = owner.as_ref().map_or(0.0, |words| words.size.x + 6.0 + space::XS);
        let least = brush.words(&self.sitter.nickname, font()).size.x.min(LEAST_NAME);
        let remark = self.remark().and_then(|(text, colour, is_needed)| {
            let words = brush.words(&text, font());
            let fits = before + least + space::XS + words.size.x <= line.width();
            (fits || is_needed).then_some((words, colour))
        });
        let after = remark.as_ref().map_or(0.0, |(words, _)| space::XS + words.size.x);
        let name = brush.wrapped(&self.sitter.nickname, font(), line.width() - before - after, 1);
        let left = line.center() - vec2((before + name.size.x + after) / 2.0, 0.0);
        if let Some(words) = &owner {
            let (fill, ink) = Tone::Primary.colours();
            let mark =
                Align2::LEFT_CENTER.anchor_size(left, vec2(words.size.x + 6.0, line.height()));
            brush.fill(mark, 4.0, fill);
            brush.write(mark.center(), Align2::CENTER_CENTER, words, ink);
        }
        let ink = if self.is_mine { ON_FELT.gold } else { ON_FELT.text };
        let written = brush.write(left + vec2(before, 0.0), Align2::LEFT_CENTER, &name, ink);
        if let Some((words, colour)) = &remark {
            let at = written.right_center() + vec2(space::XS, 0.0);
            brush.write(at, Align2::LEFT_CENTER, words, *colour);
        }
    }

    fn paint_amount(&self, brush: &Brush<'_>, line: Rect) {
        let label = brush.words(&self.amount.label(), regular(size::SMALL));
        let before = label.size.x + space::XS;
        let number = brush.fitted(&self.amount.number(), bold(size::BODY), line.width() - before);
        let left = line.center() - vec2((before + number.size.x) / 2.0, 0.0);
        let colour = match self.amount {
            Amount::Total(..0) | Amount::HandScore(..0) => ON_FELT.loss,
            _ => ON_FELT.gold,
        };
        brush.write(left, Align2::LEFT_CENTER, &label, ON_FELT.muted);
        brush.write(left + vec2(before, 0.0), Align2::LEFT_CENTER, &number, colour);
    }
}
