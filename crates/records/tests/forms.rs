//! The forms in which people and programs write a game.

use merels_records::{GameResult, Record, read};
use merels_rules::{Preset, Rules};

const MOVES: &str = "g1 d7 d3 c5 b4 g4 f4 f2 d1 a1 d2xa1 b2";
const SLIDING: &str = "BBB/B.W/BWW/W.BB.B/WW./BWB/WWW w 0 0";

fn games(text: &str) -> Vec<Record> {
    read(text.chars(), None).map(|game| game.unwrap_or_else(|bad| panic!("{bad} in {text:?}"))).collect()
}

fn only(text: &str) -> Record {
    let mut games = games(text);
    assert_eq!(games.len(), 1, "{text:?}");
    games.remove(0)
}

fn moves(record: &Record) -> String {
    record.game().moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn move_text(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn typed_games_read_like_clean_ones() {
    for text in [
        "1.g1 d7 2.d3 c5 3.b4 g4 4.f4 f2 5.d1 a1 6.d2xa1 b2",
        "\u{feff}G1, D7, D3, C5, B4, G4, F4, F2, D1, A1, D2×A1, B2.",
        "g1; d7; d3; c5; b4; g4; f4; f2; d1; a1; d2 x a1; b2",
        "1) g1 d7\r2) d3 c5\r3) b4 g4\r4) f4 f2\r5) d1 a1\r6) d2 (xa1) b2",
        "Move\tWhite\tBlack\n1\tg1\td7\n2\td3\tc5\n3\tb4\tg4\n4\tf4\tf2\n5\td1\ta1\n6\td2x a1\tb2\n\t\t\n",
        "No;White;Black\n1;\"g1\";\"d7\"\n2;d3;c5\n3;b4;g4\n4;f4;f2\n5;d1;a1\n6;d2xa1;b2\n;;\n",
        "Club night, 05.01.2026 (round 2)\n----\n- g1 d7 d3 c5\n- b4 g4 f4 f2\n* d1 a1 d2 xa1 b2\n\nSent from my phone",
        "2026-01-05\n3rd game, Ann - Bob\ng1 d7 d3 c5 b4 g4 f4 f2 d1 a1 d2xa1 b2 Black resigns",
        "Why d6 is not for me: 1. g1 d7 2. d3 c5 3. b4 g4 4. f4 f2 5. d1 a1 6. d2xa1!! b2",
        "Moves: g1 d7 d3 (too slow) c5 b4 g4 f4 f2 d1 a1 d2xa1 b2 [he sighs]",
        "```\n> 1. g1\u{a0}d7 2. d3 c5 3. b4 g4\n> 4. f4 f2 5. d1 a1 6. d2xa1+ 6… b2\n```",
        "ｇ１，ｄ７，d3、c5 b4 g4 f4 f2 d1 a1 \u{1b}[1;31md2xa1\u{1b}[0m b2\0\0\0\u{1a}",
        "[event “Club”] [Rules twelve]\n% skipped d4\n1. g1 d7 ; d4 is no point\n2. d3 c5 b4 g4 f4 f2 d1 a1 d2xa1 b2",
    ] {
        assert_eq!(moves(&only(text)), MOVES, "{text:?}");
    }
}

#[test]
fn a_slide_may_be_joined_in_many_ways() {
    for slide in ["d5-d6", "d5 – d6", "d5d6", "d5->d6", "d5→d6", "D5 -\nD6"] {
        assert_eq!(moves(&only(&format!("{SLIDING}\n{slide}"))), "d5-d6", "{slide:?}");
    }
}

#[test]
fn results_are_kept_however_they_are_written() {
    use GameResult::{BlackWins, Draw, WhiteWins};
    for (text, result) in [
        ("d6 d2 1–0", WhiteWins),
        ("d6 d2\n0 : 1", BlackWins),
        ("d6 d2 ½-½", Draw),
        ("d6 d2 White resigns 0-1", BlackWins),
        ("Result: 1/2-1/2\nd6 d2", Draw),
        ("[Result \"1-0\"]\nd6 d2 *", WhiteWins),
    ] {
        assert_eq!(only(text).result, Some(result), "{text:?}");
    }
}

#[test]
fn notes_and_variations_keep_their_places() {
    let record = only(include_str!("samples/annotated.pgn"));
    let text = move_text(&record);
    assert!(text.starts_with("{club night} 1. g1 (1. d7 g1 (1... d3?!)) 1... d7 2. d3! {White's idea — ça"));
    assert!(text.contains("6. d2xa1 $14 {now take} 6... b2"));
    assert_eq!(record.tag("black"), Some("AI"));
}

#[test]
fn a_variation_may_offer_another_capture_or_stand_before_one() {
    let text = "g1 d7 d3 c5 b4 g4 f4 f2 d1 a1 d2 ({quiet} 6. d6) xa1 (xg4 g4) b2";
    assert!(move_text(&only(text)).ends_with("6. d2xa1 ({quiet} 6. d6) (6. d2xg4 g4) 6... b2 *"));
}

#[test]
fn a_record_may_stop_before_a_capture() {
    let record = only("g1 d7 d3 c5 b4 g4 f4 f2 d1 a1 d2 *");
    assert_eq!((record.game().moves().len(), record.unfinished), (10, "d2".parse().ok()));
}

#[test]
fn games_are_told_apart_by_tags_results_or_numbers() {
    assert_eq!(games(include_str!("samples/two-games.pgn")).len(), 2);
    let two = games("Game 1\n1. d6 d2\n2. b4\n\nGame 2\nWhite: Ann\n1. a7 g1 1-0 {resigned}");
    assert_eq!(
        two.iter().map(move_text).collect::<Vec<_>>(),
        ["{Game 1} 1. d6 d2 2. b4 *", "{Game 2} 1. a7 g1 {resigned} 1-0"]
    );
    assert_eq!(two[1].tag("White"), Some("Ann"));
    assert_eq!(games("d6 d2 * a7 g1 0-1 b4").iter().map(moves).collect::<Vec<_>>(), ["d6 d2", "a7 g1", "b4"]);
    assert_eq!(games(&format!("{SLIDING}\n{SLIDING}\n")).len(), 2);
}

#[test]
fn playok_numbers_its_points() {
    let nine = only(include_str!("samples/sanmill-clipboard-nine.txt"));
    let text = include_str!("samples/playok.txt");
    for text in [text, text.split_once("1. 5").map(|(tags, _)| &text[tags.len()..]).unwrap()] {
        let record = only(text);
        assert_eq!(moves(&record), moves(&nine));
        assert_eq!((record.tree.rules().preset, record.result), (Preset::Nine, Some(GameResult::WhiteWins)));
    }
}

#[test]
fn rules_are_named_chosen_or_assumed() {
    let chosen: Rules = "morabaraba,flying=4".parse().unwrap();
    let rules = |text: &str, chosen| {
        let record = read(text.chars(), chosen).next().unwrap().unwrap();
        (record.tree.rules().to_string(), record.rules_assumed)
    };
    assert_eq!(rules("d6", None), ("twelve".into(), true));
    assert_eq!(rules(include_str!("samples/sanmill-clipboard-nine.txt"), None), ("nine".into(), true));
    assert_eq!(rules("[Variant \"Nine Men’s Morris\"] d6", Some(chosen)), ("nine".into(), false));
    assert_eq!(
        rules("[Rules \"nerenchi\"] [Variant \"Custom\"] d6", Some(chosen)),
        ("nerenchi".into(), false)
    );
    for text in ["d6", "[Variant \"Custom\"] d6", "[Variant \"Twelve Men's Morris\"] d6"] {
        assert_eq!(rules(text, Some(chosen)), (chosen.to_string(), false));
    }
}

#[test]
fn positions_are_read_in_both_notations() {
    let typed = format!("FEN: \"{SLIDING}\"");
    for text in [
        include_str!("samples/sanmill-position.txt"),
        include_str!("samples/sanmill-position-old.txt"),
        &typed,
    ] {
        assert_eq!(only(text).game().position().to_string(), SLIDING);
    }
    assert_eq!(only("W../.B./…/……/…/…/… w 11 11").game().position().hand(merels_rules::Side::White), 11);
}

#[test]
fn a_position_saved_before_its_capture_is_set_back() {
    let fen = "@@******/********/OO*****O w p r 3 9 2 10 1 0 -1 16 -1 -1 0 0 3 ids:nodes";
    assert_eq!(only(fen).unfinished, "d7".parse().ok());
    assert_eq!(moves(&only(&format!("[FEN \"{fen}\"]\n3. xd5 d5"))), "d7xd5 d5");
}

#[test]
fn a_shared_preset_is_written_as_sanmill_writes_it() {
    let sample = include_str!("samples/sanmill-setup.pgn").replace('\r', "");
    let written = only(&sample).to_string();
    assert_eq!(written.replace("[Rules \"twelve\"]\n", "").replace("[PlyCount \"10\"]\n", ""), sample);
}

#[test]
fn a_record_may_play_on_past_a_repetition() {
    let record = only(&format!("{SLIDING}\n{}", "d5-d6 g4-f4 d6-d5 f4-g4 ".repeat(3) + "0-1"));
    assert_eq!((record.game().moves().len(), record.result), (12, Some(GameResult::BlackWins)));
}
