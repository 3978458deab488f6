//! The stage's measures, and where the chairs stand on it.

use egui::{Align, Pos2, pos2, vec2};

use crate::table::layout::chair::{Chair, Form, side_positions};
use crate::table::layout::places::Plan;

/// From one line of buttons to the next.
pub(super) const LINE: f32 = 48.0;
/// The middle of a chair at the stage's edge.
const EDGE: f32 = 37.0;

/// What every position depends on.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    pub plan: Plan,
    pub width: f32,
    pub height: f32,
    pub is_upright: bool,
    pub chairs: usize,
}

impl Measures {
    /// The first if the phone is upright, and else the second.
    pub(super) fn either<T>(self, upright: T, sideways: T) -> T {
        if self.is_upright { upright } else { sideways }
    }

    pub(super) fn middle(self, y: f32) -> Pos2 {
        pos2(self.width / 2.0, y)
    }

    /// The middle of a line of buttons, counted from the foot.
    pub(super) fn line(self, number: u8) -> f32 {
        self.height - LINE * (f32::from(number) + 0.5) - 1.0
    }

    /// How much higher the table is than on the smallest screen.
    pub(super) fn stretch(self) -> f32 {
        let (below, usual) = match self.plan {
            Plan::Sides => self.either((258.0, 338.0), (148.0, 212.0)),
            Plan::Ring | Plan::Arc => self.either((236.0, 360.0), (100.0, 260.0)),
        };
        (self.height - below) / usual
    }

    /// A height on the table of the smallest screen, on this one.
    pub(super) fn y(self, upright: f32, sideways: f32) -> f32 {
        self.either(upright, sideways) * self.stretch()
    }

    /// A card's width on the smallest screen, on this one.
    pub(super) fn grown(self, card_width: f32) -> f32 {
        (card_width * self.stretch().min(1.3)).round()
    }

    /// Clockwise: from the bottom, or in an arc from the dealer's left.
    pub(super) fn arrange(self) -> Vec<Chair> {
        let count = self.chairs;
        match self.plan {
            Plan::Sides => {
                side_positions(count).iter().take(count).map(|&it| self.at_side(it)).collect()
            }
            Plan::Ring => {
                ring_positions(count).iter().take(count).map(|&it| self.on_ring(it)).collect()
            }
            Plan::Arc => (0..count).map(|index| self.on_arc(index)).collect(),
        }
    }

    fn at_side(self, position: usize) -> Chair {
        let centred =
            |face, front, held, form| Chair { face, front, align: Align::Center, held, form };
        match position {
            0 => {
                let face = pos2(29.0, self.either(self.line(0), self.height - 102.0));
                let held = self.middle(self.height - self.either(110.0, 24.0));
                centred(face, self.middle(self.y(306.0, 180.0)), held, Form::SmallBeside)
            }
            1 => {
                let face = pos2(EDGE, self.y(if self.chairs == 3 { 116.0 } else { 152.0 }, 76.0));
                let upright = pos2(6.0, self.y(if self.chairs == 3 { 214.0 } else { 240.0 }, 0.0));
                let front = self.either(
                    upright,
                    pos2(116.0, self.y(0.0, if self.chairs == 3 { 112.0 } else { 98.0 })),
                );
                Chair {
                    face,
                    front,
                    align: Align::Min,
                    held: face + vec2(52.0, -2.0),
                    form: Form::Small,
                }
            }
            2 if self.is_upright => {
                let face = self.middle(92.0);
                centred(face, self.middle(self.y(180.0, 0.0)), face + vec2(54.0, 0.0), Form::Small)
            }
            2 => {
                // As near to the middle as the card counter lets it be.
                let face = pos2((self.width - 590.0).min(self.width / 2.0 - 60.0).max(82.0), 22.0);
                let held = face + vec2(134.0, -2.0);
                centred(face, self.middle(self.y(0.0, 78.0)), held, Form::SmallBeside)
            }
            _ => self.at_side(1).mirrored(self.width),
        }
    }

    /// The player's own, beside their few cards.
    fn in_corner(self) -> Chair {
        let face = pos2(EDGE, self.height - self.either(206.0, 60.0));
        let front = self.either(self.middle(self.y(346.0, 0.0)), pos2(136.0, self.height - 102.0));
        Chair {
            face,
            front,
            align: Align::Center,
            held: face + vec2(76.0, 16.0),
            form: Form::Small,
        }
    }

    fn on_ring(self, position: usize) -> Chair {
        let at_edge = |y: f32| (pos2(EDGE, y), vec2(40.0, self.either(26.0, 36.0)), Align::Min);
        let at_top = |x: f32| (pos2(x, 23.0), vec2(0.0, 68.0), Align::Center);
        let (face, reach, align) = match position {
            0 => return self.in_corner(),
            1 => at_edge(self.y(296.0, 164.0)),
            2 => at_edge(self.y(182.0, 82.0)),
            3 if self.is_upright => at_edge(self.y(102.0, 0.0)),
            3 => at_top(122.0),
            // Its bet leans away from the chair at the edge.
            4 if self.is_upright => {
                (pos2(self.width / 2.0 - 86.0, 23.0), vec2(18.0, 66.0), Align::Center)
            }
            4 => at_top(self.width / 4.0 + 61.0),
            5 => at_top(self.width / 2.0),
            _ => return self.on_ring(10 - position).mirrored(self.width),
        };
        Chair { face, front: face + reach, align, held: face + vec2(29.0, -2.0), form: Form::Small }
    }

    /// The width that each chair in the arc has. Upright, the player's own is not among them.
    pub(super) fn arc_column(self) -> f32 {
        (self.width / self.in_arc().max(1) as f32).min(self.either(170.0, 280.0))
    }

    fn in_arc(self) -> usize {
        self.chairs - usize::from(self.is_upright)
    }

    fn on_arc(self, index: usize) -> Chair {
        let own = (self.chairs - 1) / 2;
        if self.is_upright && index == own {
            return self.in_corner();
        }
        let column = index - usize::from(self.is_upright && index > own);
        let from_middle = (self.in_arc() - 1) as f32 / 2.0 - column as f32;
        let face = pos2(self.width / 2.0 + self.arc_column() * from_middle, self.y(274.0, 204.0));
        Chair {
            face,
            front: face - vec2(0.0, 32.0),
            align: Align::Center,
            held: face,
            form: Form::Small,
        }
    }
}

/// Which of the ring's ten positions so many chairs take. Up to six leave the middle clear across.
fn ring_positions(count: usize) -> &'static [usize] {
    match count {
        ..=2 => &[0, 5],
        3 => &[0, 3, 7],
        4 => &[0, 3, 5, 7],
        5 => &[0, 1, 3, 7, 9],
        6 => &[0, 1, 3, 5, 7, 9],
        7 => &[0, 1, 3, 4, 6, 7, 9],
        8 => &[0, 1, 3, 4, 5, 6, 7, 9],
        9 => &[0, 1, 2, 3, 4, 6, 7, 8, 9],
        _ => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    }
}
