use paiyou_rules::fishing::{Fishing, Illegal};
use paiyou_rules::spell_cards;

use crate::script::Script;

#[test]
fn a_catch_refills_the_table_and_then_the_hand() {
    let mut script =
        Script::<Fishing>::deal(2, "{}", "{}", "As 2h Kd  5s 5h 5d  Qs Jc Qh Qd  7s 8s 9s");
    assert_eq!(script.refusal("pass"), Some(Illegal::MustCatch));
    assert_eq!(script.refusal("catch Jc with As"), Some(Illegal::NotFourteen));
    let view = script.play("catch Jc with As 2h").view(0);
    assert_eq!(
        (spell_cards(view.table.pond), view.hand),
        ("Qs 7s Qh Qd".into(), "8s 9s Kd".parse().unwrap())
    );
    assert_eq!(view.table.players[0].points(), 8);
}

#[test]
fn the_table_is_thrown_away_when_all_have_passed() {
    let mut script =
        Script::<Fishing>::deal(2, "{}", "{}", "Ks Kh Kd  5s 5h 5d  Qs Qc Qh Qd  7s 8s 9s Ts");
    let table = script.play("pass, pass").view(0).table;
    assert_eq!(
        (spell_cards(table.pond), table.thrown_away.len(), table.turn),
        ("7s 8s 9s Ts".into(), 4, Some(0))
    );
}
