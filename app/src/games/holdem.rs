//! Hold'em's table.

use egui::Key;
use paiyou_rules::holdem::{
    self, Best, Category, Deed, Event, Format, Holdem, Move, Phase, Player, Rules, View,
};
use paiyou_rules::{Card, Chips, Game, MAX_SEATS, Seat};

use super::house_rules::{Choice, Choices, HouseRule, field};
use super::listing::{Listed, pages_of};
use super::words::{shape_name, winners};
use crate::look::{Mark, Tone};
use crate::sound::Sound;
use crate::table::{
    Act, Button, CardPlace, Cards, Glow, Ink, NotePlace, Picks, Placed, Plan, Reaction, Scene,
    Sheet, SheetRow, Slider, Slot, Spot, Staged, Surroundings,
};
use crate::tr;

const FOLD: Slot = Slot::column(0, 5);
const CHECK: Slot = Slot::column(1, 5);
const CALL: Slot = Slot::column(2, 5);
const RAISE: Slot = Slot::column(3, 5);
const HINT: Slot = Slot::column(4, 5);

impl Choice for Format {
    fn word(self) -> String {
        let word = match self {
            Format::Cash => "cash",
            Format::SitAndGo => "sit-and-go",
        };
        word.to_owned()
    }
}

impl Listed for Holdem {
    const HOUSE_RULES: &[&dyn HouseRule<Rules>] = &[
        field!(Rules.format, "format", &[Format::Cash, Format::SitAndGo]),
        &Choices {
            key: "small-blind-big-blind",
            offered: &[(1, 2), (2, 4), (5, 10), (10, 20), (25, 50)],
            get: |rules: &Rules| (rules.small_blind, rules.big_blind),
            set: |rules, (small, big)| {
                rules.small_blind = small;
                rules.big_blind = big;
            },
        },
        field!(Rules.ante, "ante", &[0, 1, 2, 5]),
        field!(Rules.stack, "stack", &[100, 200, 500, 1000, 1500, 5000]),
        field!(Rules.hands_per_level, "hands-per-level", &[5, 10, 20]),
    ];
    const RULES_PAGE: [&str; 3] = pages_of!("holdem");

    fn presets() -> Vec<(&'static str, Rules, u8)> {
        let usual = Rules::default();
        let sit_and_go = Rules {
            format: Format::SitAndGo,
            small_blind: 10,
            big_blind: 20,
            stack: 1500,
            ..usual
        };
        vec![("cash", usual, 6), ("heads-up", usual, 2), ("sit-and-go", sit_and_go, 6)]
    }
}

impl Staged for Holdem {
    const PLAN: Plan = Plan::Ring;
    const CLOCKWISE: bool = true;

    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        let table = &view.table;
        let winning = winning_cards(view);
        for (seat, player) in (0..).zip(&table.players) {
            light(lay_held(view, seat, player, scene), &winning);
            note_seat(view, seat, player, scene);
        }
        scene.outline(CardPlace::Board, 5);
        let board = Cards::piled(0, table.board.iter().copied().map(Some));
        light(scene.lay(CardPlace::Board, board), &winning);
        note_pots(view, scene);

        let blinds = table.blinds;
        let mut text = tr!("holdem-blinds", small = blinds.small, big = blinds.big);
        if blinds.ante > 0 {
            text = format!("{text} · {}", tr!("holdem-ante", ante = blinds.ante));
        }
        scene.note(NotePlace::Blinds, Ink::Plain, text);
    }

    fn offer(view: &View, scene: &mut Scene<'_>) {
        let Some(seat) = view.seat else { return };
        let Some(me) = view.table.players.get(usize::from(seat)) else { return };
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
            let mut parts = Vec::new();
            if let Some(best) = &best {
                parts.push(category_name(best));
            } else if player.folded {
                parts.push(tr!("holdem-folded"));
            }
            parts.push(tr!("holdem-put-in", chips = player.staked));
            if won(view, seat) > 0 {
                parts.push(tr!("holdem-took", chips = won(view, seat)));
            }
            let detail = parts.join(" · ");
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
        if !(view.is_my_turn() && picks.switch) {
            return None;
        }
        picks.switch = false;
        Some(Holdem::fallback(view))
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
    if winning.is_empty() {
        return;
    }
    for card in cards {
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
    let known = if view.seat == Some(seat) { view.hand } else { player.shown };
    let is_open = !known.is_empty();
    let faces = if is_open {
        known.to_vec().into_iter().rev().map(Some).collect()
    } else if player.folded {
        Vec::new()
    } else {
        vec![None; 2]
    };
    let cards = Cards { exit: Some(Spot::Deck), ..Cards::piled(0, faces).of(seat) };
    let laid = scene.lay(CardPlace::Pocket { seat, is_open }, cards);
    if player.folded {
        for card in laid.iter_mut() {
            card.glow = Glow::Dim;
        }
    }
    laid
}

fn note_seat(view: &View, seat: Seat, player: &Player, scene: &mut Scene<'_>) {
    let table = &view.table;
    let marks = scene.marks(seat);
    marks.stack = Some(player.stack);
    marks.out = player.folded;
    if table.rebought.contains(seat)
        && table.board.is_empty()
        && player.shown.is_empty()
        && table.rules.format == Format::Cash
    {
        marks.role = Some((tr!("game-refilled"), Tone::Secondary));
    }
    if table.button == seat {
        scene.note(NotePlace::Button(seat), Ink::Token, tr!("holdem-button"));
    }
    if view.seat == Some(seat)
        && !player.folded
        && let Some(best) = view.best_of(seat)
    {
        scene.note(NotePlace::BestHand(seat), Ink::Gold, category_name(&best));
    }
    let won = won(view, seat);
    if won > 0 {
        let text = tr!("holdem-took", chips = won);
        scene.note_with_chips(NotePlace::Front(seat), Ink::Gold, text, won);
    } else if view.seat != Some(seat)
        && let Some(best) = shown_best(view, seat)
    {
        scene.note(NotePlace::Front(seat), Ink::Plain, category_name(&best));
    } else if view.result.is_none() {
        note_last_act(view, seat, player, scene);
    }
}

fn note_last_act(view: &View, seat: Seat, player: &Player, scene: &mut Scene<'_>) {
    let front = NotePlace::Front(seat);
    // A seat that is asked again shows only a bet that still lies before it.
    let is_stale = view.table.waiting.contains(seat) && player.bet == 0;
    match view.table.last_act(seat).filter(|_| !is_stale) {
        Some(act) if player.bet > 0 && !player.folded => {
            let ink = if act.all_in { Ink::Alarm } else { Ink::Plain };
            let text = format!("{} {}", deed_name(act), player.bet);
            scene.note_with_chips(front, ink, text, player.bet);
        }
        Some(act) if !player.is_all_in() => scene.note(front, Ink::Plain, deed_name(act)),
        _ if player.is_all_in() => scene.note(front, Ink::Alarm, tr!("holdem-all-in")),
        _ => {}
    }
}

fn note_pots(view: &View, scene: &mut Scene<'_>) {
    let mut pots: Vec<Chips> = match &view.result {
        Some(result) => result.awards.iter().map(|award| award.chips).collect(),
        None => {
            let total = view.table.total_pot();
            let text = tr!("holdem-pot", chips = total);
            scene.note_with_chips(NotePlace::Pot, Ink::Gold, text, total);
            view.table.pots().iter().map(|pot| pot.chips).collect()
        }
    };
    // No true hand has more.
    pots.truncate(MAX_SEATS);
    if pots.len() == 1 {
        return;
    }
    for (index, &chips) in pots.iter().enumerate() {
        let text = if index == 0 {
            tr!("holdem-main-pot", chips = chips)
        } else {
            tr!("holdem-side-pot", chips = chips)
        };
        let place = NotePlace::PotShare { index, count: pots.len() };
        scene.note_with_chips(place, Ink::Plain, text, chips);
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
    let table = &view.table;
    let least = *range.start();
    let most = *range.end();
    let total = scene.picks.amount.unwrap_or(least).min(most).max(least);
    let label = if total == me.stack + me.bet {
        tr!("holdem-all-in-for", chips = total)
    } else if table.bet == 0 {
        tr!("holdem-bet-for", chips = total)
    } else {
        tr!("holdem-raise-to", chips = total)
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
    if act.all_in {
        return tr!("holdem-all-in");
    }
    match act.deed {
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
