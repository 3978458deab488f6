//! The lobby's people: those who stand about, the list of who is online, and the ranking.

use egui::{Align2, Frame, Panel, Rect, ScrollArea, Ui, Vec2, vec2};
use paiyou_netcode::client::Model;
use paiyou_netcode::protocol::{Chair, LobbyPage, Person, ToHost};

use crate::look::{self, ON_FELT, regular, size, space};
use crate::profile::Change;
use crate::screens::action::{Action, Actions, DialogKind};
use crate::screens::state::State;
use crate::screens::widgets;
use crate::{tr, words};

const RANKING_LASTS_SECONDS: f64 = 10.0;

#[derive(Default)]
pub(super) struct Ranking {
    with_bots: bool,
    /// The game and the kind of hands that were last asked for.
    asked: Option<(&'static str, bool)>,
    asked_at: f64,
}

impl Ranking {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        state: &State<'_>,
        model: &Model,
        actions: &mut Actions,
    ) {
        let game = state.last_game();
        let time = ui.input(|input| input.time);
        let wanted = Some((game.family, self.with_bots));
        if self.asked != wanted || time > self.asked_at + RANKING_LASTS_SECONDS {
            self.asked = wanted;
            self.asked_at = time;
            let ask =
                ToHost::GetRanking { game: game.family.to_owned(), with_bots: self.with_bots };
            actions.push(Action::send(ask));
        }
        ui.horizontal(|ui| {
            ui.menu_button(game.name(), |ui| {
                for game in state.games() {
                    if ui.button(game.name()).clicked() {
                        actions.push(Action::change(Change::LastGame(game.family.to_owned())));
                    }
                }
            });
            ui.checkbox(&mut self.with_bots, tr!("lobby-with-bots"));
        });
        let ranking = model.ranking.as_ref();
        let ranking = ranking.filter(|it| it.game == game.family && it.with_bots == self.with_bots);
        let rows = ranking.map_or(&[][..], |ranking| &ranking.rows);
        if rows.is_empty() {
            look::muted(ui, tr!("lobby-no-ranking"));
        }
        let rows = (1u32..).zip(rows).map(|(place, (person, it))| {
            let score = words::signed(it.score);
            (
                person,
                tr!(
                    "lobby-standing",
                    place = place,
                    score = score,
                    wins = it.wins,
                    hands = it.hands
                ),
            )
        });
        show(ui, state, rows, actions);
    }
}

/// Those who sit at none of the tables in sight, along the foot of the room.
pub(super) fn show_standing(
    ui: &mut Ui,
    state: &State<'_>,
    lobby: &LobbyPage,
    actions: &mut Actions,
) {
    const PLACE: Vec2 = vec2(84.0, 68.0);
    let seated =
        || lobby.tables.iter().flat_map(|it| it.chairs.iter().flatten()).filter_map(Chair::person);
    let standing =
        lobby.people.iter().filter(|person| seated().all(|it| it.account != person.account));
    let frame = Frame::new().fill(ON_FELT.plate).inner_margin(space::S);
    Panel::bottom("standing").frame(frame).show_separator_line(false).show(ui, |ui| {
        let places = (ui.available_width() / PLACE.x) as usize;
        let shown: Vec<_> = standing.take(places).collect();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.set_min_height(PLACE.y);
            ui.add_space((ui.available_width() - PLACE.x * shown.len() as f32) / 2.0);
            for person in shown {
                let place = widgets::pressable(ui, PLACE, &person.nickname, 7.0);
                let face =
                    Rect::from_center_size(place.rect.center() - vec2(0.0, 7.0), Vec2::splat(46.0));
                let photo = state.photo_of(ui.ctx(), person);
                look::paint_face(
                    ui.painter(),
                    face,
                    look::person_face(person.face),
                    photo.as_ref(),
                );
                widgets::paint_name_tag(
                    ui.painter(),
                    face.translate(vec2(0.0, 5.0)),
                    person.nickname.clone(),
                );
                if place.clicked() {
                    actions.push(Action::open(DialogKind::Player(person.clone())));
                }
            }
        });
    });
}

/// Each with a line about them.
pub(super) fn show<'a>(
    ui: &mut Ui,
    state: &State<'_>,
    people: impl Iterator<Item = (&'a Person, String)>,
    actions: &mut Actions,
) {
    ScrollArea::vertical().id_salt("people").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (person, about) in people {
            if show_person(ui, state, person, about) {
                actions.push(Action::open(DialogKind::Player(person.clone())));
            }
        }
    });
}

/// Returns whether the row was pressed.
fn show_person(ui: &mut Ui, state: &State<'_>, person: &Person, about: String) -> bool {
    let colours = look::theme(ui.ctx());
    let name = format!("{}, {about}", person.nickname);
    let row = widgets::pressable(ui, vec2(ui.available_width(), 46.0), &name, 7.0);
    let painter = ui.painter_at(row.rect);
    painter.rect_filled(
        row.rect,
        7.0,
        if row.hovered() { colours.hovered } else { colours.raised },
    );
    let face = Rect::from_center_size(row.rect.left_center() + vec2(24.0, 0.0), Vec2::splat(36.0));
    look::paint_face(
        &painter,
        face,
        look::person_face(person.face),
        state.photo_of(ui.ctx(), person).as_ref(),
    );
    let middle = row.rect.left_center() + vec2(50.0, 1.0);
    painter.text(middle, Align2::LEFT_BOTTOM, &person.nickname, regular(size::BODY), colours.text);
    painter.text(middle, Align2::LEFT_TOP, about, regular(size::SMALL), colours.muted);
    row.clicked()
}
