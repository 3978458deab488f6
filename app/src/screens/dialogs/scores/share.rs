//! The scores as text for a chat, and as a table for a spreadsheet.

use std::io;

use paiyou_netcode::protocol::Scoring;

use super::summary::{Line, Summary};
use crate::{tr, words};

/// Without it, Excel reads the file in the system's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn text(summary: &Summary) -> String {
    let mut lines = vec![summary.title.clone(), summary.about.clone()];
    for line in &summary.lines {
        let result = match summary.scoring {
            Scoring::Tournament => String::new(),
            Scoring::Chips => {
                let bought = line.bought.to_string();
                let left = line.stack().to_string();
                tr!(
                    "scores-text-ledger",
                    net = words::signed(line.total),
                    bought = bought,
                    left = left
                )
            }
            _ if line.has_won_by_levels => {
                format!("{} · {}", words::signed(line.total), tr!("scores-past-ace"))
            }
            _ => words::signed(line.total),
        };
        lines.push(format!("{}. {} {result}", line.place, line.name).trim_end().to_owned());
    }
    lines.extend(summary.balance());
    lines.join("\n")
}

/// A spreadsheet runs a cell that looks like a formula, and changes one that looks like a number,
/// a date or a truth value. An apostrophe before it makes it text.
fn as_text(name: &str) -> String {
    let starts_with_letter = name.starts_with(char::is_alphabetic);
    let may_be_date =
        name.contains(['年', '月']) || (name.is_ascii() && name.contains(char::is_numeric));
    let is_truth = name.eq_ignore_ascii_case("true") || name.eq_ignore_ascii_case("false");
    // Where the list separator is a semicolon, a cell would begin again after one.
    let name = name.replace(';', "；");
    if starts_with_letter && !may_be_date && !is_truth { name } else { format!("'{name}") }
}

pub(super) fn csv(summary: &Summary) -> io::Result<Vec<u8>> {
    let mut builder = csv::WriterBuilder::new();
    let mut table =
        builder.terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut write = |label: &str, cells: Vec<String>| {
        table.write_record(std::iter::once(as_text(label)).chain(cells))
    };
    let figures =
        |figure: fn(&Line) -> i64| summary.lines.iter().map(|it| figure(it).to_string()).collect();
    write(&summary.title, summary.lines.iter().map(|line| as_text(&line.name)).collect())?;
    for entry in &summary.entries {
        let cell = |score: &Option<i64>| score.map(|it| it.to_string()).unwrap_or_default();
        write(&entry.label, entry.scores.iter().map(cell).collect())?;
    }
    write(&tr!("scores-total"), figures(|line| line.total))?;
    if summary.scoring == Scoring::Chips {
        write(&tr!("scores-bought"), figures(|line| line.bought))?;
        write(&tr!("scores-left"), figures(Line::stack))?;
    }
    write(&tr!("scores-place"), figures(|line| line.place as i64))?;
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

#[cfg(test)]
mod tests {
    use paiyou_netcode::protocol::Match;
    use serde_json::json;

    use super::*;
    use crate::i18n::{self, Language};

    /// The first has won 30 from the second, and the rest came later.
    fn ledger(names: &[&str]) -> Summary {
        i18n::set_language(Language::ZhCn);
        let total = |at| [30, -30].get(at).copied().unwrap_or(0);
        let column = |(at, name)| json!({ "player": { "person": at }, "nickname": name, "face": 0, "total": total(at), "bought": 200 });
        let score = |at| json!({ "column": at, "points": total(at), "won": at == 0 });
        let played: Match = serde_json::from_value(json!({
            "id": 1, "game": "holdem", "scoring": "chips", "length": "endless", "began_at": 0,
            "end": "voted", "hands": 2,
            "columns": names.iter().enumerate().map(column).collect::<Vec<_>>(),
            "rows": [
                { "hand": 1, "scores": [score(0), score(1)] },
                { "hand": 2, "scores": (2..names.len()).map(score).collect::<Vec<_>>() },
            ],
        }))
        .unwrap();
        assert!(played.is_sound());
        Summary::of(&played, "家")
    }

    #[test]
    fn the_side_that_passed_the_ace_is_crowned_even_with_fewer_points() {
        i18n::set_language(Language::ZhCn);
        let column = |at: usize, name, total| json!({ "player": { "person": at }, "nickname": name, "face": 0, "total": total, "bought": 0 });
        let row = |winner: usize, loser: usize, points: i64| {
            let won = json!({ "column": winner, "points": points, "won": true });
            let lost = json!({ "column": loser, "points": -points, "won": false });
            json!({ "hand": 1, "scores": [won, lost] })
        };
        // The first player won a hand, and then gave their chair to the third.
        let played: Match = serde_json::from_value(json!({
            "id": 1, "game": "guandan", "scoring": "points", "length": "own-end", "began_at": 0,
            "end": "won", "hands": 2,
            "columns": [column(0, "梅", 3), column(1, "兰", -1), column(2, "竹", -2)],
            "rows": [row(0, 1, 3), row(1, 2, 2)],
        }))
        .unwrap();
        let summary = Summary::of(&played, "家");
        assert!(text(&summary).ends_with("1. 兰 -1 · 打过 A\n2. 梅 +3\n3. 竹 -2"));
        assert_eq!(
            summary.lines.iter().map(Line::is_winner).collect::<Vec<_>>(),
            [true, false, false]
        );
    }

    #[test]
    fn the_table_is_marked_as_utf_8_and_holds_every_hand_and_the_ledger() {
        let bytes = csv(&ledger(&["梅花", "Lan, \"A\"", "竹2"])).unwrap();
        let rows = [
            "\u{feff}德州扑克 · 总结算,梅花,竹2,\"Lan, \"\"A\"\"\"",
            "第 1 局,30,,-30",
            "第 2 局,,0,",
            "合计,30,0,-30",
            "买入,200,200,200",
            "剩余,230,200,170",
            "名次,1,2,3\r\n",
        ];
        assert_eq!(String::from_utf8(bytes).unwrap(), rows.join("\r\n"));
    }

    #[test]
    fn a_name_stays_text_in_a_spreadsheet() {
        let names =
            ["=1+1", "+86", "-A1", "@SUM(A1)", "＝1", "007", "1/2", "Mar 1", "TRUE", "三月", " =1"];
        let bytes = csv(&ledger(&names)).unwrap();
        let mut reader = csv::Reader::from_reader(&bytes[..]);
        let mut cells: Vec<_> = reader.headers().unwrap().iter().skip(1).collect();
        let mut wanted = names.map(|name| format!("'{name}"));
        cells.sort_unstable();
        wanted.sort_unstable();
        assert_eq!(cells, wanted);
        assert_eq!(as_text("a;=1+b"), "'a；=1+b");
    }

    #[test]
    fn the_text_gives_places_and_a_ledger_that_balances() {
        let text = text(&ledger(&["梅", "兰", "竹", "菊"]));
        let lines: Vec<_> = text.lines().skip(2).collect();
        assert_eq!(lines[0], "1. 梅 +30（买入 200，剩余 230）");
        assert_eq!(lines[1..4].iter().map(|it| &it[..2]).collect::<Vec<_>>(), ["2.", "2.", "4."]);
        assert_eq!(lines[4], "共买入 800，共剩余 800，输赢相加为 0");
    }
}
