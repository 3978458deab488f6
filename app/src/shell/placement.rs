//! The window remembers its place, and comes back on screen if that monitor has gone.

use egui::{Context, Rect, ViewportBuilder, ViewportCommand, pos2, vec2};

use super::env::Env;
use super::{App, Launch};
use crate::look;
use crate::profile::{self, WindowPlace};

const USUAL_SIZE: [f32; 2] = [1180.0, 700.0];
const LEAST_SIZE: [f32; 2] = [960.0, 600.0];
const MOST_SIZE: f32 = 8_192.0;

impl App {
    pub fn viewport(launch: &Launch) -> ViewportBuilder {
        let viewport = ViewportBuilder::default().with_title("Paiyou 牌友").with_app_id("paiyou");
        let viewport = viewport.with_icon(look::icon()).with_min_inner_size(LEAST_SIZE);
        let last = profile::folders(&launch.data_dir)
            .first()
            .and_then(|folder| profile::peek(folder)?.window);
        let Some(WindowPlace { position, size, maximized }) = last else {
            return viewport.with_inner_size(USUAL_SIZE);
        };
        let size = egui::Vec2::from(size).clamp(LEAST_SIZE.into(), egui::Vec2::splat(MOST_SIZE));
        ViewportBuilder {
            position: position.map(Into::into),
            ..viewport.with_inner_size(size).with_maximized(maximized)
        }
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

impl Placement {
    pub(super) fn bring_on_screen(&mut self, frame: &eframe::Frame, ctx: &Context) {
        let Some(window) =
            frame.winit_window().filter(|_| !std::mem::replace(&mut self.is_checked, true))
        else {
            return;
        };
        let rect = |x: i32, y: i32, width: u32, height: u32| {
            Rect::from_min_size(pos2(x as f32, y as f32), vec2(width as f32, height as f32))
        };
        let monitors = window
            .available_monitors()
            .map(|it| rect(it.position().x, it.position().y, it.size().width, it.size().height));
        let (Ok(corner), size) = (window.outer_position(), window.outer_size()) else { return };
        if !is_reachable(rect(corner.x, corner.y, size.width, size.height), monitors) {
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition(pos2(0.0, 0.0)));
        }
    }

    pub(super) fn remember(&mut self, env: &mut Env) {
        let (viewport, time) = env.ctx.input(|input| (input.viewport().clone(), input.time));
        let (saved, zoom) = (&mut env.profile.settings.window, env.ctx.zoom_factor());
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
            Some((seen, _)) if seen == here => env.ctx.request_repaint_after_secs(0.5),
            _ => {
                self.seen = Some((here, time));
                env.ctx.request_repaint_after_secs(0.5);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
