//! The names that players go by.

use merels_online::{Room, Seat, Terms};
use merels_rules::BySide;

fn room(name: &str) -> Room {
    let players = BySide::from_fn(|side| Seat::new(side.to_string(), Some(name)));
    Room::between(Terms::new(Default::default(), None).unwrap(), players, 0)
}

fn shown(room: &Room) -> Option<String> {
    room.state(0).players.white.unwrap().name
}

#[test]
fn a_name_with_nothing_visible_is_no_name() {
    let unseen = " \t\u{A0}\u{AD}\u{301}\u{34F}\u{61C}\u{115F}\u{1160}\u{17B4}\u{180E}\u{2003}\u{200B}\u{200D}\u{200F}\
        \u{2028}\u{202E}\u{2060}\u{2800}\u{3000}\u{3164}\u{E000}\u{FE0F}\u{FEFF}\u{FFA0}\u{FFF9}\u{FFFC}\u{FFFF}\
        \u{13441}\u{16FE4}\u{1D159}\u{1D173}\u{E0041}\u{E0100}";
    for name in unseen.chars().map(String::from).chain([unseen.to_owned()]) {
        assert_eq!(shown(&room(&name)), None, "{name:?}");
    }
    assert_eq!(shown(&room(&format!("{unseen}Ann\u{2029} "))).as_deref(), Some("Ann"));
}

#[test]
fn real_names_stay_as_they_are() {
    let names = [
        "Zoe\u{308} O'Neill",
        "Þórður",
        "Дмитрий",
        "李小龍",
        "김민준",
        "𠮷田",
        "葛\u{E0100}城",
        "علی\u{200C}رضا",
        "שָׂרָה",
        "ශ්\u{200D}රී",
        "लक्ष्मी",
        "น้ำผึ้ง",
        "ሰላም",
        "⠁⠝⠝",
        "👩🏽\u{200D}🚀",
        "❤\u{FE0F}",
        "1\u{FE0F}\u{20E3}",
        "🇿🇦",
        "🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}",
        "_",
    ];
    for name in names {
        assert_eq!(shown(&room(name)).as_deref(), Some(name));
    }
}

#[test]
fn an_invisible_name_that_was_stored_is_not_shown() {
    let stored = serde_json::to_string(&room("Ann")).unwrap().replace("Ann", "\u{3164}");
    assert_eq!(shown(&serde_json::from_str(&stored).unwrap()), None);
}
