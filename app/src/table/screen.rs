//! One frame of a table: scene, motion, paint, and then what the player did.

use egui::{Context, Key, Rect, Role, Sense, Ui, WidgetInfo};
use paiyou_rules::Outcome;

use super::brush::{Brush, id};
use super::gestures::Gestures;
use super::hand::Hand;
use super::layout::{MOST_ZOOM, Stage};
use super::model::Model;
use super::moments::Moments;
use super::motion::Motion;
use super::scene::Placed;
use super::seats::LAST_SECONDS;
use super::{Act, AnyTable, Button, Plan, Scene, Sitter, Slot, Staged, Surroundings, TableIntent};
use super::{bubbles, controls, felt, seats, sheet};
use crate::look::{self, Tone};
use crate::sound::{Cue, Sound};
use crate::{i18n, tr};

/// Cues that nobody takes are dropped, oldest first, past this many.
const MOST_CUES: usize = 16;
const POINTERS: u8 = 3;
const SHEET_FADE_SECONDS: f32 = 0.2;

/// What has been seen of a finished hand.
#[derive(Clone, Copy)]
struct Ending {
    /// The last cards stay in sight until this time, and then the sheet opens.
    sheet_at: f64,
    folded: bool,
}

pub(crate) struct Screen<G: Staged> {
    model: Model<G>,
    motion: Motion,
    moments: Moments,
    hand: Hand,
    gestures: Gestures,
    cues: Vec<Cue>,
    /// The words last called, for screen readers.
    called: String,
    /// Whether the latest view was watched arriving, as a snapshot's is not.
    live: bool,
    ending: Option<Ending>,
    last_tick: Option<u32>,
    pointer: u8,
    width: f32,
}

impl<G: Staged> Screen<G> {
    pub(crate) fn new() -> Self {
        Screen {
            model: Model::new(),
            motion: Motion::default(),
            moments: Moments::default(),
            hand: Hand::default(),
            gestures: Gestures::default(),
            cues: Vec::new(),
            called: String::new(),
            live: false,
            ending: None,
            last_tick: None,
            pointer: 0,
            width: 0.0,
        }
    }

    fn cue(&mut self, cues: impl IntoIterator<Item = Cue>) {
        self.cues.extend(cues);
        self.cues.drain(..self.cues.len().saturating_sub(MOST_CUES));
    }

    fn skip(&mut self) {
        self.motion.skip();
        self.moments.skip();
    }

    fn lay_out(&self, scene: &mut Scene<'_>) {
        let around = scene.around;
        if let Some(view) = &self.model.view {
            G::lay_out(view, scene);
        }
        if !around.card_counter || around.outcome.is_some() {
            scene.counter.clear();
        }
    }

    /// `is_sheet_due` says that a hand has ended, and its sheet has yet to open.
    fn offer(&self, scene: &mut Scene<'_>, is_sheet_due: bool) {
        let around = scene.around;
        if around.read_only {
            return;
        }
        let Some(me) = around.my_chair.and_then(|chair| around.sitter(chair)) else {
            if self.model.view.is_none() {
                scene.prompt = Some(Ok(tr!("table-watching")));
            }
            return;
        };
        let is_playing = around.outcome.is_none() && around.my_seat().is_some();
        match &self.model.view {
            Some(view) if is_playing => self.offer_in_hand(view, me, scene),
            _ => offer_between_hands(me, scene, is_sheet_due),
        }
    }

    fn offer_in_hand(&self, view: &G::View, me: &Sitter, scene: &mut Scene<'_>) {
        if me.autoplay {
            scene.prompt = Some(Ok(tr!("table-autoplay-on")));
            let end = ask(tr!("table-autoplay-end"), TableIntent::Autoplay(false));
            scene.offer(Slot::END_AUTOPLAY, end.main());
        } else {
            G::offer(view, scene);
            self.mark_buttons(scene);
            let autoplay = ask(tr!("table-autoplay"), TableIntent::Autoplay(true));
            scene.offer(Slot::Autoplay, autoplay.key(Key::T));
        }
        if scene.around.deals_itself && !me.ready {
            scene.offer(Slot::SitOut, ask(tr!("table-play-next"), TableIntent::Ready(true)));
        }
    }

    /// Makes the hinted move's button the main one, and holds all while a move is on its way.
    fn mark_buttons(&self, scene: &mut Scene<'_>) {
        let hinted = self.model.suggested.clone().map(|mv| Act::Ask(TableIntent::Move(mv)));
        let is_hinted = |button: &Button| button.enabled && Some(&button.act) == hinted.as_ref();
        if scene.buttons.iter().any(|(_, button)| is_hinted(button)) {
            for (_, button) in &mut scene.buttons {
                if is_hinted(button) {
                    button.tone = Tone::Primary;
                    let suggestion = tr!("table-suggested", what = &button.label);
                    scene.prompt.get_or_insert(Ok(suggestion));
                } else if button.is_main() {
                    button.tone = Tone::Secondary;
                }
            }
        }
        if self.model.is_thinking() {
            scene.prompt = Some(Ok(tr!("table-thinking")));
        }
        if let Some(refusal) = self.model.refusal() {
            scene.prompt = Some(Err(refusal));
        }
        for (slot, button) in &mut scene.buttons {
            button.enabled &= slot.is_small() || !self.model.pending;
        }
    }

    /// Notes a hand's end when it is first seen. Returns how far its sheet has opened, from 0 to 1.
    fn follow_ending(&mut self, ctx: &Context, around: &Surroundings, now: f64, pace: f32) -> f32 {
        let over =
            around.outcome.as_ref().filter(|outcome| !outcome.redeal && self.model.view.is_some());
        let Some(outcome) = over else {
            self.ending = None;
            return 0.0;
        };
        if self.ending.is_none() && self.live {
            self.cue(around.my_seat().and_then(|seat| ending_sound(outcome, seat)).map(Cue::from));
        }
        let wait = if G::PLAN == Plan::Sides { 1.4 } else { 2.2 };
        let sheet_at = if self.live { now + wait } else { f64::MIN };
        let folded = around.deals_itself && !around.match_over;
        let ending = self.ending.get_or_insert(Ending { sheet_at, folded });
        let open_for = (now - ending.sheet_at) as f32;
        if ending.folded {
            0.0
        } else if open_for < 0.0 {
            ctx.request_repaint_after_secs(-open_for);
            0.0
        } else if open_for < SHEET_FADE_SECONDS * pace {
            ctx.request_repaint();
            (open_for / (SHEET_FADE_SECONDS * pace)).max(0.01)
        } else {
            1.0
        }
    }

    fn follow_clocks(&mut self, ctx: &Context, around: &Surroundings) {
        let running = around.clocks.iter().filter(|(_, clock)| clock.seconds_left > 0.0);
        if let Some(soonest) =
            running.clone().map(|(_, clock)| clock.seconds_left.fract()).reduce(f32::min)
        {
            ctx.request_repaint_after_secs(soonest + 0.005);
        }
        let mine = running
            .filter(|(seat, _)| Some(*seat) == around.my_seat())
            .map(|(_, clock)| clock.seconds_left);
        let tick = mine.filter(|left| *left <= LAST_SECONDS).map(|left| left.ceil() as u32).min();
        if std::mem::replace(&mut self.last_tick, tick) != tick && tick.is_some() {
            self.cue([Sound::Tick.into()]);
        }
    }

    fn show_over_the_cards(
        &self,
        brush: &Brush<'_>,
        scene: &Scene<'_>,
        sheet_open: f32,
        acts: &mut Vec<Act>,
    ) {
        let around = scene.around;
        if let (Some(view), Some(outcome)) = (&self.model.view, &around.outcome)
            && sheet_open > 0.0
        {
            let sheet = G::sheet(view, around);
            sheet::show_sheet(&brush.faded(sheet_open), around, outcome, &sheet, G::PLAN);
        }
        controls::show_controls(brush, scene, G::PLAN, acts);

        if self.model.view.is_none() || around.outcome.is_some() {
            return;
        }
        if around.pointers
            && self.pointer < POINTERS
            && around.my_seat().is_some()
            && !around.read_only
        {
            let number = self.pointer + 1;
            let (text, label) = if number < POINTERS {
                (i18n::text(&format!("{}-tip-{number}", G::ID)), tr!("table-tip-next"))
            } else if scene.cards.iter().any(|card| card.pick != super::Pick::Never) {
                (tr!("table-tip-card-keys"), tr!("table-tip-done"))
            } else {
                (tr!("table-tip-keys"), tr!("table-tip-done"))
            };
            let button = Button::new(label, Act::NextPointer);
            controls::show_pointer(
                brush,
                G::PLAN,
                &text,
                &format!("{number} / {POINTERS}"),
                &button,
                acts,
            );
        }
        let turn = match around.waiting.iter().next() {
            _ if around.my_seat().is_some_and(|seat| around.waiting.contains(seat)) => {
                tr!("table-your-turn")
            }
            Some(seat) => tr!("table-turn-of", name = around.nickname(seat)),
            None => return,
        };
        let spot = Rect::from_center_size(brush.stage.bounds().center(), egui::Vec2::ZERO);
        controls::announce(brush, spot, id("turn"), format!("{} {turn}", self.called).trim());
    }

    fn act(&mut self, ctx: &Context, scene: &Scene<'_>, act: Act) {
        match act {
            Act::Ask(intent) => self.model.ask(intent),
            Act::Hint => {
                let ctx = ctx.clone();
                if let Some(level) = scene.around.hint {
                    self.model.hint(level, scene.around.background, move || ctx.request_repaint());
                }
            }
            Act::Amount(amount) => self.model.picks.amount = Some(amount),
            Act::Switch => self.model.picks.switch ^= true,
            Act::Toggle(cards) => {
                self.model.toggle(&cards, &scene.cards);
                self.cue([Sound::Select.into()]);
            }
            Act::DropPicks => {
                if self.model.picks.keys.is_empty() {
                    self.skip();
                }
                self.model.drop_picks();
            }
            Act::Main => self.press_main(ctx, scene, |_| true),
            Act::MainMove => self.press_main(ctx, scene, Act::is_move),
            Act::FoldSheet(folded) => self.ending = Some(Ending { sheet_at: f64::MIN, folded }),
            Act::NextPointer => {
                self.pointer += 1;
                if self.pointer == POINTERS {
                    self.model.ask(TableIntent::PointersSeen);
                }
            }
        }
    }

    /// Presses the gold button, if `is_wanted` by what it does.
    fn press_main(&mut self, ctx: &Context, scene: &Scene<'_>, is_wanted: fn(&Act) -> bool) {
        let mut buttons = scene.buttons.iter().map(|(_, button)| button);
        match buttons.find(|button| button.is_main() && is_wanted(&button.act)) {
            Some(button) if button.enabled => self.act(ctx, scene, button.act.clone()),
            Some(_) if !self.model.pending => self.cue([Sound::Refused.into()]),
            _ => {}
        }
    }

    /// Brings the model into line with the cards laid. Returns whether it changed.
    fn reconcile(&mut self, laid: &[Placed]) -> bool {
        self.model.prune_picks(laid) | self.model.show_hint(laid)
    }
}

fn ask(label: String, intent: TableIntent) -> Button {
    Button::new(label, Act::Ask(intent))
}

fn offer_between_hands(me: &Sitter, scene: &mut Scene<'_>, is_sheet_due: bool) {
    let around = scene.around;
    if around.outcome.as_ref().is_some_and(|outcome| outcome.redeal) {
        scene.prompt = Some(Ok(tr!("table-redeal")));
    } else if me.ready && around.deals_itself {
        scene.offer(Slot::SitOut, ask(tr!("table-sit-out"), TableIntent::Ready(false)));
    } else if me.ready {
        scene.prompt = Some(Ok(tr!("table-waiting")));
        scene.offer(Slot::SitOut, ask(tr!("table-unready"), TableIntent::Ready(false)));
    } else {
        let label = if around.deals_itself && !around.seat_chairs.is_empty() {
            tr!("table-deal-in")
        } else if around.outcome.is_some() && around.my_seat().is_some() {
            tr!("table-again")
        } else {
            tr!("table-ready")
        };
        // An Enter that was meant for the last play must not skip the result.
        scene.offer(Slot::READY, ask(label, TableIntent::Ready(true)).main_if(!is_sheet_due));
    }
}

fn ending_sound(outcome: &Outcome, seat: paiyou_rules::Seat) -> Option<Sound> {
    let even = outcome.scores.get(usize::from(seat)).is_none_or(|score| *score == 0);
    if outcome.winners.contains(seat) { Some(Sound::Win) } else { (!even).then_some(Sound::Loss) }
}

impl<G: Staged> AnyTable for Screen<G> {
    fn update(&mut self, view: &[u8], events: &[u8], animate: bool) -> bool {
        let events: Result<Vec<G::Event>, _> =
            if events.is_empty() { Ok(Vec::new()) } else { postcard::from_bytes(events) };
        let (Some(view), Ok(events)) =
            (postcard::from_bytes(view).ok().filter(G::is_sound), events)
        else {
            return false;
        };
        let reaction = self.model.update(view, &events);
        self.live = animate;
        if reaction.new_deal {
            self.motion.forget();
            self.ending = None;
        }
        let words = reaction.cues.iter().rev().find_map(|cue| match cue {
            Cue::Say(words, _) => Some(format!("{words}.")),
            Cue::Sound(_) => None,
        });
        self.called = words.unwrap_or_default();
        if animate {
            self.moments.add(reaction.moments);
            self.cue(reaction.cues);
        } else {
            self.skip();
        }
        true
    }

    fn clear(&mut self) {
        let gestures = std::mem::take(&mut self.gestures);
        *self = Screen { pointer: self.pointer, gestures, ..Screen::new() };
    }

    fn refused(&mut self, code: &str) {
        self.model.refuse(code);
        self.cue([Sound::Refused.into()]);
    }

    fn show(&mut self, ui: &mut Ui, around: &Surroundings) -> Vec<TableIntent> {
        let room = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(room);
        let (ctx, stage) = (ui.ctx(), Stage::fit(room));
        let (now, pace) = (ui.input(|input| input.time), look::appearance(ctx).motion_scale());
        let width = std::mem::replace(&mut self.width, stage.width);
        if width != stage.width && width > 0.0 {
            self.motion.skip();
        }
        self.follow_clocks(ctx, around);
        let sheet_open = self.follow_ending(ctx, around, now, pace);
        let picks = self.model.picks.clone();
        let mut scene = Scene::new(around, &picks, stage.width, G::PLAN, G::CLOCKWISE);
        scene.zoom = ctx.zoom_factor().clamp(1.0, MOST_ZOOM);
        self.lay_out(&mut scene);
        let is_sheet_due = self.ending.is_some_and(|it| !it.folded && sheet_open == 0.0);
        self.offer(&mut scene, is_sheet_due);
        if self.ending.is_some() {
            let is_open = sheet_open > 0.0;
            let label = if is_open { tr!("table-see-table") } else { tr!("table-sheet") };
            scene.offer(Slot::Sheet, Button::new(label, Act::FoldSheet(is_open)).key(Key::V));
        }
        let cards = self.motion.step(&scene.cards, scene.deck, now, pace);

        let brush = Brush { ui, painter: ui.painter_at(room), stage };
        let mut acts = Vec::new();
        let cloth = ui.interact(room, id("felt"), Sense::CLICK | Sense::DRAG);
        cloth.widget_info(|| WidgetInfo::labeled(Role::Group, true, tr!("table-name")));
        self.hand.point(&brush, &cloth, &cards, &mut acts);
        self.hand.press(&brush, &scene, &cards, &mut acts);

        felt::paint_table(&brush, room, G::PLAN);
        if self.model.view.is_none() || G::PLAN == Plan::Sides {
            felt::paint_emblem(&brush, &i18n::text(&format!("{}-name", G::ID)));
        }
        scene.slots.iter().for_each(|&slot| felt::paint_slot(&brush, slot));
        let playing = self.model.view.is_some() && around.outcome.is_none();
        seats::show_chairs(&brush, &scene, playing, &mut acts, || {
            let touched = self.hand.touched(&cards);
            cards.iter().for_each(|card| felt::paint_card(&brush, &scene, card, touched(card)));
        });
        self.hand.name(&brush, &scene, &cards, &mut acts);
        let mut taken = controls::rects(&scene, G::PLAN);
        for (index, note) in scene.notes.iter().enumerate() {
            taken.push(felt::paint_note(&brush, index, note));
        }
        taken.push(felt::paint_counter(&brush, &scene.counter));
        bubbles::paint_bubbles(&brush, &scene, taken);
        let moments_run = self.moments.paint(&brush, &scene, now, pace);
        self.show_over_the_cards(&brush, &scene, sheet_open, &mut acts);

        ui.input(|input| self.gestures.drop_repeats(input, &mut acts));
        let acted = !acts.is_empty();
        acts.into_iter().for_each(|act| self.act(ctx, &scene, act));
        if self.reconcile(&scene.cards) || acted || moments_run || self.motion.is_moving(now) {
            ctx.request_repaint();
        }
        let intents = self.model.take_intents();
        if !intents.is_empty() {
            self.gestures.finish();
        }
        intents
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }
}
