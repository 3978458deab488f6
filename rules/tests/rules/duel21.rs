use paiyou_rules::duel21::Duel21;

use crate::script::Script;

#[test]
fn the_last_seat_not_out_wins_at_once() {
    let mut script = Script::<Duel21>::deal(2, "{}", "{}", "Ts 2h  Kd 3c 5c");
    assert_eq!(script.play("hit, hit, hit").scores(), [-1, 1]);
}

#[test]
fn each_loser_pays_each_winner_and_a_stood_seat_is_skipped() {
    let mut script = Script::<Duel21>::deal(3, "{}", "{}", "Ts 5h 9d  5c");
    assert_eq!(script.play("stand, hit, stand").turn(), [1]);
    assert_eq!((script.view(0).hole_of(1), script.view(0).total_of(1).points), (None, 5));
    assert_eq!(script.play("stand").scores(), [1, 1, -2]);
}
