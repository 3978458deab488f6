//! Hold'em's house rules and its usual tables.

use std::ops::RangeInclusive;

use paiyou_rules::holdem::{self, Format, Holdem};
use paiyou_rules::holdem2::{Holdem2, Rules};
use paiyou_rules::{Chips, Data};
use serde::Deserialize;
use serde_json::Value;

use crate::games::amounts::{Amount, Amounts};
use crate::games::house_rules::{Choice, Choices, HouseRule, ON_OR_OFF, OnlyWhere, field};
use crate::games::listing::{Listed, pages_of};

/// The most that can be typed. Larger amounts would not fit on the table.
const MOST_BLIND: Chips = 1_000_000;
const MOST_STACK: Chips = 100_000_000;
/// In big blinds: a stack that higher blinds would leave below the first becomes the second.
const SHALLOW_STACK: Chips = 10;
const USUAL_STACK: Chips = 100;
const FORMATS: &[Format] = &[Format::Cash, Format::SitAndGo];

impl Choice for Format {
    fn word(self) -> String {
        let word = match self {
            Format::Cash => "cash",
            Format::SitAndGo => "sit-and-go",
        };
        word.to_owned()
    }
}

/// The rules of either id. The amounts are edited as the later id's, which hold all the others'.
trait PokerRules: Data + Copy + Into<Rules> + From<Rules> {}

impl PokerRules for holdem::Rules {}
impl PokerRules for Rules {}

fn read<R: PokerRules>(rules: &R) -> Rules {
    (*rules).into()
}

/// Makes a change, and moves the other amounts as far as it takes to keep the rules playable.
fn change<R: PokerRules>(rules: &mut R, change: impl FnOnce(&mut Rules)) {
    let mut new = read(rules);
    let old_big_blind = new.big_blind;
    let ante_follows = new.big_blind_ante && new.ante == old_big_blind;
    change(&mut new);
    if ante_follows && new.big_blind != old_big_blind {
        new.ante = new.big_blind;
    }
    new.small_blind = new.small_blind.min(new.big_blind);
    if new.big_blind > old_big_blind && new.stack / SHALLOW_STACK < new.big_blind {
        new.stack = new.big_blind.saturating_mul(USUAL_STACK);
        new.least_buy_in = None;
    }
    new.stack = new.stack.max(new.big_blind);
    new.ante = new.ante.min(new.stack);
    new.big_blind_ante &= new.ante > 0;
    new.least_buy_in = new.least_buy_in.map(|least| least.clamp(new.big_blind, new.stack));
    new.most_buy_in = new.most_buy_in.map(|most| most.max(new.stack));
    *rules = new.into();
}

fn set_small_blind(rules: &mut Rules, chips: Chips) {
    rules.small_blind = chips;
    if rules.big_blind < chips {
        rules.big_blind = (2 * chips).min(MOST_BLIND);
    }
}

fn stacks_from(least: Chips) -> RangeInclusive<Chips> {
    least..=MOST_STACK.max(least)
}

const fn blinds<R: PokerRules>() -> Amounts<R, 2> {
    Amounts {
        key: "blinds",
        between: "/",
        are_chosen: |_| true,
        offered: &[[1, 2], [2, 4], [5, 10], [10, 20], [25, 50]],
        amounts: [
            Amount {
                key: "small-blind",
                get: |rules| read(rules).small_blind,
                limits: |_| 1..=MOST_BLIND,
                set: |rules, chips| change(rules, |rules| set_small_blind(rules, chips)),
            },
            Amount {
                key: "big-blind",
                get: |rules| read(rules).big_blind,
                limits: |_| 1..=MOST_BLIND,
                set: |rules, chips| change(rules, |rules| rules.big_blind = chips),
            },
        ],
    }
}

const fn ante<R: PokerRules>() -> Amounts<R, 1> {
    let amount = Amount {
        key: "ante",
        get: |rules| read(rules).ante,
        limits: |rules| 0..=read(rules).stack.min(MOST_BLIND),
        set: |rules, chips| change(rules, |rules| rules.ante = chips),
    };
    Amounts::single(amount, &[[0], [1], [2], [5]])
}

const fn stack<R: PokerRules>() -> Amounts<R, 1> {
    let amount = Amount {
        key: "stack",
        get: |rules| read(rules).stack,
        limits: |rules| stacks_from(read(rules).big_blind),
        set: |rules, chips| change(rules, |rules| rules.stack = chips),
    };
    Amounts::single(amount, &[[100], [200], [500], [1000], [1500], [5000]])
}

const BUY_IN: Amounts<Rules, 2> = Amounts {
    key: "buy-in",
    between: "–",
    are_chosen: |rules| rules.least_buy_in.is_some() || rules.most_buy_in.is_some(),
    offered: &[],
    amounts: [
        Amount {
            key: "least-buy-in",
            get: |rules| *rules.buy_ins().start(),
            limits: |rules| rules.big_blind..=rules.stack,
            set: |rules, chips| rules.least_buy_in = Some(chips),
        },
        Amount {
            key: "most-buy-in",
            get: |rules| *rules.buy_ins().end(),
            limits: |rules| stacks_from(rules.stack),
            set: |rules, chips| rules.most_buy_in = Some(chips),
        },
    ],
};

/// It is usually one big blind, so that is what it starts at.
const BIG_BLIND_ANTE: Choices<Rules, bool> = Choices {
    key: "big-blind-ante",
    offered: ON_OR_OFF,
    get: |rules| rules.big_blind_ante,
    set: |rules, is_on| {
        rules.big_blind_ante = is_on;
        rules.ante = if is_on { rules.big_blind } else { 0 };
    },
};

fn is_cash<R: PokerRules>(rules: &R) -> bool {
    read(rules).format == Format::Cash
}

fn is_sit_and_go<R: PokerRules>(rules: &R) -> bool {
    read(rules).format == Format::SitAndGo
}

/// The nearest rules to those of either id.
fn adopt<R: PokerRules>(json: &Value) -> Option<R> {
    let first_release = || holdem::Rules::deserialize(json).map(Rules::from);
    Rules::deserialize(json).or_else(|_| first_release()).ok().map(R::from)
}

fn presets<R: PokerRules>() -> Vec<(&'static str, R, u8)> {
    let usual = Rules::default();
    let mut sit_and_go = usual;
    sit_and_go.format = Format::SitAndGo;
    sit_and_go.small_blind = 10;
    sit_and_go.big_blind = 20;
    sit_and_go.stack = 1500;
    vec![
        ("cash", usual.into(), 6),
        ("heads-up", usual.into(), 2),
        ("sit-and-go", sit_and_go.into(), 6),
    ]
}

type FirstRules = holdem::Rules;

impl Listed for Holdem {
    const HOUSE_RULES: &[&dyn HouseRule<FirstRules>] = &[
        field!(FirstRules.format, "format", FORMATS),
        &blinds(),
        &ante(),
        &stack(),
        &OnlyWhere(
            is_sit_and_go,
            field!(FirstRules.hands_per_level, "hands-per-level", &[5, 10, 20]),
        ),
    ];
    const RULES_PAGE: [&str; 3] = pages_of!("holdem");

    fn presets() -> Vec<(&'static str, FirstRules, u8)> {
        presets()
    }

    fn adopt(json: &Value) -> Option<FirstRules> {
        adopt(json)
    }
}

impl Listed for Holdem2 {
    const HOUSE_RULES: &[&dyn HouseRule<Rules>] = &[
        field!(Rules.format, "format", FORMATS),
        &blinds(),
        &ante(),
        &BIG_BLIND_ANTE,
        &stack(),
        &OnlyWhere(is_cash, &BUY_IN),
        &OnlyWhere(is_cash, field!(Rules.straddle, "straddle", ON_OR_OFF)),
        &OnlyWhere(
            is_sit_and_go,
            field!(Rules.level_minutes, "level-minutes", &[3, 5, 8, 10, 15, 20, 30]),
        ),
    ];
    const RULES_PAGE: [&str; 3] = Holdem::RULES_PAGE;

    fn presets() -> Vec<(&'static str, Rules, u8)> {
        presets()
    }

    fn adopt(json: &Value) -> Option<Rules> {
        adopt(json)
    }
}
