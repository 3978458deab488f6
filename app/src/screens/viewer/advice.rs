//! The expert's advice at one step of a replay.

use egui::{Context, RichText, Ui};
use paiyou_bots::Estimate;

use super::replay::Replay;
use crate::games::GameEntry;
use crate::games::study::Advice;
use crate::screens::background::{self, Task};
use crate::{look, tr};

#[derive(Default)]
pub(super) enum Advising {
    #[default]
    Unasked,
    Thinking(Task<Option<Advice>>),
    Given(Option<Advice>),
}

impl Advising {
    /// The advice on the move that was `made` at `step`, once the expert has thought of it.
    pub(super) fn poll(
        &mut self,
        ctx: &Context,
        replay: &Replay,
        step: usize,
        made: &str,
    ) -> Option<&Advice> {
        if let Advising::Unasked = self {
            let advise = replay.study.advise;
            let view = replay.playback.frames[step].view.clone();
            let made = made.to_owned();
            *self = Advising::Thinking(background::start(ctx, move || advise(&view, &made)));
        }
        if let Advising::Thinking(task) = self
            && let Some(advice) = task.poll()
        {
            *self = Advising::Given(advice);
        }
        if let Advising::Given(advice) = self { advice.as_ref() } else { None }
    }
}

/// To a tenth. Nothing has no sign.
fn signed(amount: f32) -> String {
    if amount.abs() < 0.05 { "0".to_owned() } else { format!("{amount:+.1}").replace('-', "−") }
}

fn describe_estimate(estimate: Estimate) -> Option<String> {
    Some(match estimate {
        Estimate::WinChance(chance) => {
            tr!("estimate-win", percent = format!("{:.0}", 100.0 * chance))
        }
        Estimate::Score(points) => tr!("estimate-score", points = signed(points)),
        Estimate::Chips(chips) => tr!("estimate-chips", chips = signed(chips)),
        Estimate::Lead(points) => tr!("estimate-lead", points = signed(points)),
        Estimate::PointsTaken(points) | Estimate::PointsConceded(points) => {
            tr!("estimate-attackers", points = format!("{points:.0}"))
        }
        _ => return None,
    })
}

/// The estimate comes first, so that it is the cards that are cut off in a narrow window.
fn describe(who: String, mv: String, estimate: Option<Estimate>) -> String {
    match estimate.and_then(describe_estimate) {
        Some(estimate) => tr!("replay-move-estimated", who = who, estimate = estimate, what = mv),
        None => tr!("replay-move", who = who, what = mv),
    }
}

pub(super) fn show(ui: &mut Ui, game: &GameEntry, made: &str, advice: &Advice) {
    let theme = look::theme(ui.ctx());
    let made = game.describe_move(made);
    if advice.was_made {
        ui.label(
            RichText::new(describe(tr!("replay-agreed"), made, advice.estimate)).color(theme.good),
        );
        return;
    }
    let advised =
        advice.mv.as_ref().map_or_else(|| tr!("replay-wait"), |mv| game.describe_move(mv));
    let advised = describe(tr!("replay-expert"), advised, advice.estimate);
    // The expert also weighs the size of a win, and its estimates are rough.
    let estimates = advice.estimate.zip(advice.estimate_of_made);
    let is_as_good = estimates.is_some_and(|(advised, made)| made.merit() >= advised.merit());
    let who = if is_as_good { tr!("replay-made-as-good") } else { tr!("replay-made") };
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() / 2.0);
        ui.label(RichText::new(advised).color(theme.accent));
    });
    ui.label(describe(who, made, advice.estimate_of_made));
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_estimate_that_rounds_to_nothing_has_no_sign() {
        assert_eq!([-0.0, -0.04, 1.26, -7.0].map(super::signed), ["0", "0", "+1.3", "−7.0"]);
    }
}
