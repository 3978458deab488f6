//! Small plots in the theme's colours.

use egui::{Align2, Rangef, Rect, Role, Sense, Shape, Ui, WidgetInfo, pos2, vec2};

use crate::look::{self, regular, size, space};

pub(crate) enum Series {
    Line(Vec<(f64, f64)>),
    /// Each with its value above it, to this many decimals.
    Bars(Vec<(f64, f64)>, usize),
    /// A place, a middle and a spread to either side.
    Ranges(Vec<(f64, f64, f64)>),
}

pub(crate) struct Plot {
    pub(crate) title: String,
    pub(crate) height: f32,
    /// Along the bottom. They also set its range.
    pub(crate) ticks: Vec<(f64, String)>,
    pub(crate) series: Vec<Series>,
}

impl Series {
    fn heights(&self) -> Vec<f64> {
        match self {
            Series::Line(points) | Series::Bars(points, _) => {
                points.iter().map(|(_, y)| *y).collect()
            }
            Series::Ranges(ranges) => {
                ranges.iter().map(|(_, middle, spread)| middle + spread).collect()
            }
        }
    }
}

fn span(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

impl Plot {
    pub(crate) fn show(self, ui: &mut Ui) {
        let colours = look::theme(ui.ctx());
        ui.label(&self.title);
        let (whole, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), self.height), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &self.title));
        let painter = ui.painter_at(whole);
        painter.rect_filled(whole, look::radius::CONTROL, colours.field);
        let area = whole.shrink2(vec2(60.0, space::XL));
        let (left, right) = span(self.ticks.iter().map(|(x, _)| *x));
        let (low, high) = span(self.series.iter().flat_map(Series::heights).chain([0.0]));
        let along = |value: f64, (from, to): (f64, f64), range: Rangef| {
            egui::lerp(range, ((value - from) / (to - from).max(1e-9)) as f32)
        };
        let at = |x, y| {
            pos2(
                along(x, (left, right), area.x_range()),
                along(y, (low, high), area.y_range().flipped()),
            )
        };
        let write = |place, anchor, text: String, colour| {
            painter.text(place, anchor, text, regular(size::SMALL), colour)
        };
        painter.hline(whole.x_range().shrink(space::S), at(left, 0.0).y, (1.0, colours.outline));
        for (x, name) in &self.ticks {
            write(
                pos2(at(*x, 0.0).x, area.bottom() + space::XS),
                Align2::CENTER_TOP,
                name.clone(),
                colours.muted,
            );
        }
        let half_bar = area.width() / self.ticks.len() as f32 * 0.36;
        for series in &self.series {
            match series {
                Series::Line(points) => {
                    painter.add(Shape::line(
                        points.iter().map(|&(x, y)| at(x, y)).collect(),
                        (2.0, colours.accent),
                    ));
                    for y in [low, high] {
                        write(
                            at(left, y) - vec2(space::S, 0.0),
                            Align2::RIGHT_BOTTOM,
                            format!("{y:.0}"),
                            colours.muted,
                        );
                    }
                }
                Series::Bars(points, decimals) => points.iter().for_each(|&(x, y)| {
                    let bar = Rect::from_two_pos(at(x, 0.0), at(x, y)).expand2(vec2(half_bar, 0.0));
                    painter.rect_filled(bar, 2.0, colours.accent.gamma_multiply(0.6));
                    let beside_range = if self.series.len() > 1 { half_bar * 0.7 } else { 0.0 };
                    write(
                        at(x, y) - vec2(beside_range, 2.0),
                        Align2::CENTER_BOTTOM,
                        format!("{y:.decimals$}"),
                        colours.text,
                    );
                }),
                Series::Ranges(ranges) => ranges.iter().for_each(|&(x, middle, spread)| {
                    painter.line_segment(
                        [at(x, (middle - spread).max(0.0)), at(x, middle + spread)],
                        (2.0, colours.focus),
                    );
                    painter.circle_filled(at(x, middle), 4.0, colours.focus);
                }),
            }
        }
    }
}
