//! Small plots in the theme's colours.

use egui::{
    Align2, Color32, Painter, Pos2, Rangef, Rect, Role, Sense, Shape, Ui, WidgetInfo, pos2, vec2,
};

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

/// Turns values into places on the screen.
struct Axes {
    area: Rect,
    left: f64,
    right: f64,
    low: f64,
    high: f64,
}

impl Axes {
    fn at(&self, x: f64, y: f64) -> Pos2 {
        let along = |value: f64, from: f64, to: f64, range: Rangef| {
            egui::lerp(range, ((value - from) / (to - from).max(1e-9)) as f32)
        };
        pos2(
            along(x, self.left, self.right, self.area.x_range()),
            along(y, self.low, self.high, self.area.y_range().flipped()),
        )
    }
}

fn write(painter: &Painter, place: Pos2, anchor: Align2, text: String, colour: Color32) {
    painter.text(place, anchor, text, regular(size::SMALL), colour);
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
        let axes = Axes { area, left, right, low, high };
        painter.hline(
            whole.x_range().shrink(space::S),
            axes.at(left, 0.0).y,
            (1.0, colours.outline),
        );
        for (x, name) in &self.ticks {
            let place = pos2(axes.at(*x, 0.0).x, area.bottom() + space::XS);
            write(&painter, place, Align2::CENTER_TOP, name.clone(), colours.muted);
        }
        for series in &self.series {
            self.paint_series(&painter, &axes, series);
        }
    }

    fn paint_series(&self, painter: &Painter, axes: &Axes, series: &Series) {
        let colours = look::theme(painter.ctx());
        match series {
            Series::Line(points) => {
                let line = points.iter().map(|&(x, y)| axes.at(x, y)).collect();
                painter.add(Shape::line(line, (2.0, colours.accent)));
                for y in [axes.low, axes.high] {
                    let place = axes.at(axes.left, y) - vec2(space::S, 0.0);
                    write(painter, place, Align2::RIGHT_BOTTOM, format!("{y:.0}"), colours.muted);
                }
            }
            Series::Bars(points, decimals) => {
                let half_bar = axes.area.width() / self.ticks.len() as f32 * 0.36;
                let beside_range = if self.series.len() > 1 { half_bar * 0.7 } else { 0.0 };
                for &(x, y) in points {
                    let bar = Rect::from_two_pos(axes.at(x, 0.0), axes.at(x, y))
                        .expand2(vec2(half_bar, 0.0));
                    painter.rect_filled(bar, 2.0, colours.accent.gamma_multiply(0.6));
                    let place = axes.at(x, y) - vec2(beside_range, 2.0);
                    write(
                        painter,
                        place,
                        Align2::CENTER_BOTTOM,
                        format!("{y:.decimals$}"),
                        colours.text,
                    );
                }
            }
            Series::Ranges(ranges) => {
                for &(x, middle, spread) in ranges {
                    let ends =
                        [axes.at(x, (middle - spread).max(0.0)), axes.at(x, middle + spread)];
                    painter.line_segment(ends, (2.0, colours.focus));
                    painter.circle_filled(axes.at(x, middle), 4.0, colours.focus);
                }
            }
        }
    }
}
