//! Hold'em's table.

use egui::{Align, Key, pos2, vec2};
use paiyou_rules::holdem::{
    self, Best, Category, Deed, Event, Format, Holdem, Move, Phase, Player, Table, View,
};
use paiyou_rules::{Card, Chips, Game, Seat};

use super::house_rules::HouseRule;
use super::words::{shape_name, winners};
use super::{Listed, pages_of};
use crate::look::{Mark, Tone};
use crate::sound::Sound;
use crate::table::{
    Act, Button, Cards, Glow, Ink, Note, Picks, Placed, Plan, Reaction, Row, Scene, Sheet,
    SheetRow, Slider, Slot, Spot, Staged, Surroundings,
};
use crate::tr;

const BOARD_WIDTH: f32 = 60.0;
const POTS_IN_A_ROW: usize = 5;
const FOLD: Slot = Slot::column(0, 5);
const CHECK: Slot = Slot::column(1, 5);
const CALL: Slot = Slot::column(2, 5);
const RAISE: Slot = Slot::column(3, 5);
const HINT: Slot = Slot::column(4, 5);

impl Listed for Holdem {
    const HOUSE_RULES: &[HouseRule] = &[
        HouseRule("format", &["cash", "sit-and-go"]),
        HouseRule("small_blind/big_blind", &["1/2", "2/4", "5/10", "10/20", "25/50"]),
        HouseRule("ante", &["0", "1", "2", "5"]),
        HouseRule("stack", &["100", "200", "500", "1000", "1500", "5000"]),
        HouseRule("hands_per_level", &["5", "10", "20"]),
    ];
    const PRESETS: &[(&str, &str, u8)] = &[
        ("cash", "{}", 6),
        ("heads-up", "{}", 2),
        (
            "sit-and-go",
            r#"{"format":"sit-and-go","small_blind":10,"big_blind":20,"stack":1500}"#,
            6,
        ),
    ];
    const RULES_PAGE: [&str; 3] = pages_of!("holdem");
}

impl Staged for Holdem {
    const PLAN: Plan = Plan::Ring;
    const CLOCKWISE: bool = true;

    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        let table = &view.table;
        (scene.deck, scene.pot) =
            (scene.middle(190.0), scene.middle(234.0 - 0.7 * scene.zoomed(BOARD_WIDTH)));
        let winning = winning_cards(view);
        for (seat, player) in (0..).zip(&table.players) {
            light(lay_held(view, seat, player, scene), &winning);
            note_seat(view, seat, player, scene);
        }
        let (step, width) = (1.08, scene.zoomed(BOARD_WIDTH));
        let left = scene.middle(254.0) - vec2(width * (4.0 * step + 1.0) / 2.0, 0.0);
        let row = Row { align: Align::Min, ..Row::new(left, width, step) };
        scene.slots = row.rects(5);
        light(scene.lay(row, Cards::piled(0, table.board.iter().copied().map(Some))), &winning);
        note_pots(view, scene);

        let blinds = table.blinds;
        let mut text = tr!("holdem-blinds", small = blinds.small, big = blinds.big);
        if blinds.ante > 0 {
            text = format!("{text} · {}", tr!("holdem-ante", ante = blinds.ante));
        }
        scene.note(Note::new(pos2(scene.width - 10.0, 20.0), Ink::Plain, text).aligned(Align::Max));
    }

    fn offer(view: &View, scene: &mut Scene<'_>) {
        let Some((seat, me)) =
            view.seat.and_then(|seat| Some((seat, view.table.players.get(usize::from(seat))?)))
        else {
            return;
        };
        if !view.is_my_turn() {
            if me.can_bet() && matches!(view.table.phase, Phase::Betting | Phase::Dealing) {
                let (tick, tone) =
                    if scene.picks.switch { ("✓ ", Tone::Good) } else { ("", Tone::Secondary) };
                // Off to the side, so that a late click cannot land on Call or Raise.
                scene.offer(
                    Slot::Switch,
                    Button::new(tick.to_owned() + &tr!("holdem-check-fold"), Act::Switch)
                        .tone(tone)
                        .key(Key::A),
                );
            }
            return;
        }
        if view.table.phase == Phase::Showdown {
            offer_showdown(view, scene);
        } else {
            offer_bets(view, seat, me, scene);
        }
        scene.offer_hint(HINT);
    }

    fn react(view: &View, event: &Event, out: &mut Reaction) {
        match *event {
            Event::Dealt => {
                out.new_deal();
                out.sound(Sound::Deal);
            }
            Event::Acted(act) => call_act(act, out),
            Event::Returned { seat, chips } => {
                out.chips(Spot::Front(seat), Spot::Seat(seat), chips)
            }
            Event::Gathered => {
                let street = view.table.acts.last().map(|act| act.board);
                for seat in 0..view.table.seats() {
                    let last = view
                        .table
                        .acts
                        .iter()
                        .rfind(|act| act.seat == seat && Some(act.board) == street);
                    if let Some(act) = last.filter(|act| act.to > 0) {
                        out.chips(Spot::Front(seat), Spot::Pot, act.to);
                    }
                }
            }
            Event::Board { .. } | Event::Shown { .. } => out.sound(Sound::Draw),
            Event::Won { seat, pot, chips } => {
                out.chips(Spot::Pot, Spot::Seat(seat), chips);
                if let Some(best) = shown_best(view, seat).filter(|_| pot == 0) {
                    out.call(Sound::Collect, category_name(&best));
                    if best.category >= Category::FourOfAKind {
                        out.banner(Mark::Crown, category_name(&best));
                    }
                }
            }
        }
    }

    fn sheet(view: &View, around: &Surroundings) -> Sheet {
        let row = |(seat, player): (Seat, &Player)| {
            let best = shown_best(view, seat);
            let parts = [
                best.as_ref()
                    .map(category_name)
                    .or_else(|| player.folded.then(|| tr!("holdem-folded"))),
                Some(tr!("holdem-put-in", chips = player.staked)),
                Some(won(view, seat))
                    .filter(|&chips| chips > 0)
                    .map(|chips| tr!("holdem-took", chips = chips)),
            ];
            let detail = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
            SheetRow { detail, cards: best.map(|best| best.cards).unwrap_or_default() }
        };
        let pots = view
            .result
            .iter()
            .flat_map(|result| &result.awards)
            .map(|award| award.chips.to_string());
        Sheet {
            headline: winners(around),
            summary: tr!("holdem-pot", chips = pots.collect::<Vec<_>>().join(" + ")),
            rows: (0..).zip(&view.table.players).map(row).collect(),
        }
    }

    fn amount_of(mv: &Move) -> Option<Chips> {
        if let Move::Raise(total) = mv { Some(*total) } else { None }
    }

    fn settle(view: &View, picks: &mut Picks) -> Option<Move> {
        picks.amount = None;
        picks.switch &= matches!(view.table.phase, Phase::Betting | Phase::Dealing);
        (view.is_my_turn() && std::mem::take(&mut picks.switch)).then(|| Holdem::fallback(view))
    }
}

fn category_name(best: &Best) -> String {
    shape_name(Holdem::ID, best.category)
}

/// The best hand of a seat whose cards lie open.
fn shown_best(view: &View, seat: Seat) -> Option<Best> {
    let player = view.table.players.get(usize::from(seat))?;
    view.best_of(seat).filter(|_| !player.shown.is_empty())
}

fn won(view: &View, seat: Seat) -> Chips {
    let shares =
        view.result.iter().flat_map(|result| &result.awards).flat_map(|award| &award.shares);
    shares
        .filter(|(winner, _)| *winner == seat)
        .fold(0, |sum, (_, chips)| sum.saturating_add(*chips))
}

/// The best five of each winner of the main pot.
fn winning_cards(view: &View) -> Vec<Card> {
    let shares = view
        .result
        .iter()
        .filter_map(|result| result.awards.first())
        .flat_map(|award| &award.shares);
    shares.filter_map(|(seat, _)| shown_best(view, *seat)).flat_map(|best| best.cards).collect()
}

fn light(cards: &mut [Placed], winning: &[Card]) {
    for card in cards.iter_mut().filter(|_| !winning.is_empty()) {
        card.glow = if card.face.is_some_and(|face| winning.contains(&face)) {
            Glow::Lit
        } else {
            Glow::Dim
        };
    }
}

fn lay_held<'s>(
    view: &View,
    seat: Seat,
    player: &Player,
    scene: &'s mut Scene<'_>,
) -> &'s mut [Placed] {
    let (place, mine) = (scene.place(seat), view.seat == Some(seat));
    let known = if mine { view.hand } else { player.shown };
    let faces: Vec<_> = match (known.is_empty(), player.folded) {
        (true, true) => Vec::new(),
        (true, false) => vec![None; 2],
        (false, _) => known.to_vec().into_iter().rev().map(Some).collect(),
    };
    let row = match (scene.is_bottom(seat), known.is_empty()) {
        (true, _) => scene.own_row(place.held - vec2(73.0, 0.0), 76.0, 0.92),
        (false, true) => Row::new(place.held, 30.0, 0.35),
        (false, false) => Row::new(place.face - vec2(0.0, 4.0), 44.0, 0.9),
    };
    let cards = Cards { exit: Some(scene.deck), ..Cards::piled(0, faces).of(seat) };
    let laid = scene.lay(row, cards);
    laid.iter_mut().filter(|_| player.folded).for_each(|card| card.glow = Glow::Dim);
    laid
}

fn note_seat(view: &View, seat: Seat, player: &Player, scene: &mut Scene<'_>) {
    let (table, place) = (&view.table, scene.place(seat));
    let marks = scene.marks(seat);
    (marks.stack, marks.out) = (Some(player.stack), player.folded);
    if table.rebought.contains(seat)
        && table.board.is_empty()
        && player.shown.is_empty()
        && table.rules.format == Format::Cash
    {
        marks.role = Some((tr!("game-refilled"), Tone::Secondary));
    }
    if table.button == seat {
        let outward = if place.held.x < place.face.x { 42.0 } else { -42.0 };
        scene.note(Note::new(place.face + vec2(outward, 16.0), Ink::Token, tr!("holdem-button")));
    }
    let best = view.best_of(seat).filter(|_| !player.folded);
    if let Some(best) = best.as_ref().filter(|_| view.seat == Some(seat)) {
        // On a narrow table the next seat is too close for it to stand beside the cards.
        let (offset, align) = match scene.width < 1_000.0 {
            true => (vec2(0.0, 44.0), Align::Center),
            false => (vec2(scene.zoomed(146.0) - 66.0, 38.0), Align::Min),
        };
        scene.note(Note::new(place.held + offset, Ink::Gold, category_name(best)).aligned(align));
    }
    let act = table.last_act(seat).filter(|_| !table.waiting.contains(seat) || player.bet > 0);
    let (ink, text, chips) = match (won(view, seat), shown_best(view, seat), act) {
        (chips @ 1.., ..) => (Ink::Gold, tr!("holdem-took", chips = chips), chips),
        (_, Some(best), _) if view.seat != Some(seat) => (Ink::Plain, category_name(&best), 0),
        _ if view.result.is_some() => return,
        (.., Some(act)) if player.folded => (Ink::Plain, deed_name(act), 0),
        (.., Some(act)) if player.bet > 0 => (
            if act.all_in { Ink::Alarm } else { Ink::Plain },
            format!("{} {}", deed_name(act), player.bet),
            player.bet,
        ),
        _ if player.is_all_in() => (Ink::Alarm, tr!("holdem-all-in"), 0),
        (.., Some(act)) => (Ink::Plain, deed_name(act), 0),
        _ => return,
    };
    scene.note(scene.note_before(seat, ink, text).with_chips(chips));
}

fn note_pots(view: &View, scene: &mut Scene<'_>) {
    let pots: Vec<Chips> = match &view.result {
        Some(result) => {
            result.awards.iter().map(|award| award.chips).take(2 * POTS_IN_A_ROW).collect()
        }
        None => {
            let total = view.table.total_pot();
            scene.note(
                Note::new(scene.pot, Ink::Gold, tr!("holdem-pot", chips = total)).with_chips(total),
            );
            view.table.pots().iter().map(|pot| pot.chips).collect()
        }
    };
    for (line, y) in pots.chunks(POTS_IN_A_ROW).zip([312.0, 336.0]).filter(|_| pots.len() > 1) {
        for (&chips, index) in line.iter().zip(0u8..) {
            let text = if index == 0 && y < 320.0 {
                tr!("holdem-main-pot", chips = chips)
            } else {
                tr!("holdem-side-pot", chips = chips)
            };
            let across = 104.0 * (f32::from(index) - (line.len() - 1) as f32 / 2.0);
            scene.note(
                Note::new(scene.middle(y) + vec2(across, 0.0), Ink::Plain, text).with_chips(chips),
            );
        }
    }
}

/// Enter is given only to a move that costs nothing and keeps the hand.
fn offer_bets(view: &View, seat: Seat, me: &Player, scene: &mut Scene<'_>) {
    let to_call = view.table.to_call(seat);
    let call = match to_call {
        0 => tr!("holdem-move-call"),
        chips if chips == me.stack => tr!("holdem-all-in-for", chips = chips),
        chips => tr!("holdem-call-for", chips = chips),
    };
    let fold = Button::makes(tr!("holdem-move-fold"), &Move::Fold).tone(Tone::Danger);
    let check = Button::makes(tr!("holdem-move-check"), &Move::Check).main_if(to_call == 0);
    scene.offer(FOLD, fold.key(Key::F).when(to_call > 0));
    scene.offer(CHECK, check.key(Key::C).when(to_call == 0));
    scene.offer(CALL, Button::makes(call, &Move::Call).key(Key::C).when(to_call > 0));
    offer_raise(view, seat, me, scene);
}

fn offer_showdown(view: &View, scene: &mut Scene<'_>) {
    let muck = Button::makes(tr!("holdem-move-muck"), &Move::Muck).key(Key::F);
    let show = Button::makes(tr!("holdem-move-show"), &Move::Show).key(Key::S);
    scene.offer(FOLD, muck.main_if(view.is_beaten()));
    scene.offer(CHECK, show.main_if(!view.is_beaten()));
}

fn offer_raise(view: &View, seat: Seat, me: &Player, scene: &mut Scene<'_>) {
    let Some(range) = view.raises() else {
        let raise = Button::makes(tr!("holdem-move-raise"), &Move::Raise(0));
        return scene.offer(RAISE, raise.when(false));
    };
    let (table, least, most): (&Table, _, _) = (&view.table, *range.start(), *range.end());
    let total = scene.picks.amount.unwrap_or(least).min(most).max(least);
    let label = match table.bet {
        _ if total == me.stack + me.bet => tr!("holdem-all-in-for", chips = total),
        0 => tr!("holdem-bet-for", chips = total),
        _ => tr!("holdem-raise-to", chips = total),
    };
    scene.offer(RAISE, Button::makes(label, &Move::Raise(total)).key(Key::R));
    if least < most {
        let part = |share| tr!("holdem-part-of-pot", share = share);
        let shares = [(part("1/2"), 1, 2), (part("2/3"), 2, 3), (tr!("holdem-whole-pot"), 1, 1)];
        let stops = shares
            .into_iter()
            .filter_map(|(name, parts, whole)| Some((name, table.pot_raise(seat, parts, whole)?)));
        let stops = stops.chain([(tr!("holdem-all-in"), most)]).collect();
        scene.slider = Some(Slider {
            name: tr!("holdem-slider"),
            range,
            step: table.blinds.small.max(1),
            value: total,
            stops,
        });
    }
}

fn deed_name(act: holdem::Act) -> String {
    match act.deed {
        _ if act.all_in => tr!("holdem-all-in"),
        Deed::SmallBlind => tr!("holdem-small-blind"),
        Deed::BigBlind => tr!("holdem-big-blind"),
        Deed::Fold => tr!("holdem-move-fold"),
        Deed::Check => tr!("holdem-move-check"),
        Deed::Call => tr!("holdem-move-call"),
        Deed::Bet => tr!("game-move-bet"),
        Deed::Raise => tr!("holdem-move-raise"),
        Deed::Muck => tr!("holdem-move-muck"),
    }
}

fn call_act(act: holdem::Act, out: &mut Reaction) {
    match act.deed {
        Deed::Fold | Deed::Muck => return out.call(Sound::Fold, deed_name(act)),
        Deed::Check => return out.call(Sound::Knock, deed_name(act)),
        Deed::Call | Deed::Bet | Deed::Raise => out.call(Sound::Chips, deed_name(act)),
        Deed::SmallBlind | Deed::BigBlind => {}
    }
    out.chips(Spot::Seat(act.seat), Spot::Front(act.seat), act.to);
}
