//! The window remembers its place, and comes back on screen if that monitor has gone.

use std::path::Path;

use egui::{Context, Rect, Vec2, ViewportBuilder, ViewportCommand, pos2, vec2};

use crate::look;
use crate::profile::{self, WindowPlace};

const USUAL_SIZE: [f32; 2] = [1180.0, 700.0];
const LEAST_SIZE: [f32; 2] = [960.0, 600.0];
const MOST_SIZE: f32 = 8_192.0;
/// What a title bar and Windows 11's taskbar take of a monitor's height. winit tells only the whole.
const TITLE_BAR: f32 = 32.0;
const TASKBAR: f32 = 48.0;

pub(super) fn viewport(data_dir: &Path) -> ViewportBuilder {
    let viewport = ViewportBuilder::default().with_title("Paiyou 牌友").with_app_id("paiyou");
    let viewport = viewport.with_icon(look::icon()).with_min_inner_size(LEAST_SIZE);
    let last = profile::folders(data_dir).first().and_then(|folder| profile::peek(folder)?.window);
    let Some(WindowPlace { position, size, maximized }) = last else {
        return viewport.with_inner_size(USUAL_SIZE);
    };
    let size = Vec2::from(size).clamp(LEAST_SIZE.into(), Vec2::splat(MOST_SIZE));
    ViewportBuilder {
        position: position.map(Into::into),
        ..viewport.with_inner_size(size).with_maximized(maximized)
    }
}

#[derive(Default)]
pub(super) struct Placement {
    is_checked: bool,
    /// Where the window is, and since when. It is written once it has come to rest.
    seen: Option<(WindowPlace, f64)>,
}

/// Whether enough of the title bar shows to drag the window by it.
fn is_reachable(window: Rect, mut monitors: impl Iterator<Item = Rect>) -> bool {
    let title_bar = Rect::from_min_size(window.min, vec2(window.width(), 40.0));
    monitors.any(|monitor| {
        let shown = monitor.intersect(title_bar);
        shown.width() >= 100.0 && shown.height() >= 15.0
    })
}

/// How a window of the usual size goes on a monitor, in the system's points.
#[derive(Debug, PartialEq)]
enum Fit {
    /// With its corner this far from the monitor's.
    Centred(Vec2),
    /// With this much room inside.
    Maximised(Vec2),
}

fn fit(monitor: Vec2) -> Fit {
    let room = monitor - vec2(0.0, TITLE_BAR + TASKBAR);
    let spare = room - Vec2::from(USUAL_SIZE);
    if spare.min_elem() >= 0.0 { Fit::Centred(spare / 2.0) } else { Fit::Maximised(room) }
}

/// A size that the player chose is left alone, and so is a place.
fn keep_above_taskbar(ctx: &Context, monitor: Rect, last: Option<WindowPlace>) {
    // Commands are in points as the player has zoomed them.
    let zoom = ctx.zoom_factor();
    match fit(monitor.size()) {
        Fit::Centred(offset) if last.is_none() => {
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition((monitor.min + offset) / zoom));
        }
        Fit::Centred(_) => {}
        Fit::Maximised(room) => {
            ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(
                room.min(LEAST_SIZE.into()) / zoom,
            ));
            let is_unchosen = last.is_none_or(|last| last.size == USUAL_SIZE && !last.maximized);
            if is_unchosen || room.y < LEAST_SIZE[1] {
                let size = room.min(USUAL_SIZE.into());
                ctx.send_viewport_cmd(ViewportCommand::InnerSize(size / zoom));
                ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            }
        }
    }
}

impl Placement {
    /// Once, as soon as the window knows its monitor.
    pub(super) fn settle(
        &mut self,
        ctx: &Context,
        frame: &eframe::Frame,
        last: Option<WindowPlace>,
    ) {
        let Some(window) = frame.winit_window().filter(|_| !self.is_checked) else { return };
        self.is_checked = true;
        let rect = |x: i32, y: i32, width: u32, height: u32| {
            Rect::from_min_size(pos2(x as f32, y as f32), vec2(width as f32, height as f32))
        };
        let monitors = window
            .available_monitors()
            .map(|it| rect(it.position().x, it.position().y, it.size().width, it.size().height));
        let size = window.outer_size();
        if let Ok(corner) = window.outer_position()
            && !is_reachable(rect(corner.x, corner.y, size.width, size.height), monitors)
        {
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition(pos2(0.0, 0.0)));
        }
        if let Some(own) = window.current_monitor() {
            let monitor =
                rect(own.position().x, own.position().y, own.size().width, own.size().height);
            keep_above_taskbar(ctx, monitor / window.scale_factor() as f32, last);
        }
    }

    pub(super) fn remember(&mut self, ctx: &Context, saved: &mut Option<WindowPlace>) {
        let viewport = ctx.input(|input| input.viewport().clone());
        let time = ctx.input(|input| input.time);
        let zoom = ctx.zoom_factor();
        if viewport.fullscreen == Some(true) || viewport.minimized == Some(true) {
            return;
        }
        let Some(inner) = viewport.inner_rect else { return };
        let position = viewport.outer_rect.map(|outer| (outer.min * zoom).round().into());
        let here =
            WindowPlace { position, size: (inner.size() * zoom).round().into(), maximized: false };
        let here = match viewport.maximized {
            Some(true) => WindowPlace { maximized: true, ..saved.unwrap_or(here) },
            _ => here,
        };
        match self.seen {
            Some((seen, since)) if seen == here && time - since > 0.4 => *saved = Some(here),
            Some((seen, _)) if seen == here => ctx.request_repaint_after_secs(0.5),
            _ => {
                self.seen = Some((here, time));
                ctx.request_repaint_after_secs(0.5);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_ends_above_the_taskbar() {
        let full_hd = vec2(1920.0, 1080.0);
        assert_eq!(fit(full_hd / 1.25), Fit::Centred(vec2(178.0, 42.0)));
        assert_eq!(fit(full_hd / 1.5), Fit::Maximised(vec2(1280.0, 640.0)));
        assert_eq!(fit(vec2(1366.0, 768.0)), Fit::Maximised(vec2(1366.0, 688.0)));
    }

    #[test]
    fn a_window_on_a_monitor_that_has_gone_is_out_of_reach() {
        let at = |x, y| Rect::from_min_size(pos2(x, y), vec2(1000.0, 700.0));
        let places = [at(-8.0, -8.0), at(850.0, 300.0), at(1920.0, 0.0), at(0.0, -300.0)];
        assert_eq!(
            places.map(|window| is_reachable(window, [at(0.0, 0.0)].into_iter())),
            [true, true, false, false]
        );
    }
}
