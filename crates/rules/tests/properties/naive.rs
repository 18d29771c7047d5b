//! The rules once more, from lists of named lines and with no bitboards.

use merels_rules::{Diagonals, Move, PlacingMill, Point, Position, Remake, Rules, Side};

const STRAIGHT: &str = "a7 d7 g7,b6 d6 f6,c5 d5 e5,c3 d3 e3,b2 d2 f2,a1 d1 g1,a7 a4 a1,b6 b4 b2,c5 c4 c3,\
    e5 e4 e3,f6 f4 f2,g7 g4 g1,a4 b4 c4,d5 d6 d7,e4 f4 g4,d1 d2 d3";
const DIAGONAL: &str = "a7 b6 c5,g7 f6 e5,a1 b2 c3,g1 f2 e3";

pub struct Naive {
    rules: Rules,
    mills: Vec<Vec<Point>>,
    paths: Vec<Vec<Point>>,
}

fn lines(with_diagonals: bool) -> Vec<Vec<Point>> {
    let text = if with_diagonals { format!("{STRAIGHT},{DIAGONAL}") } else { STRAIGHT.to_owned() };
    text.split(',').map(|line| line.split(' ').map(|name| name.parse().unwrap()).collect()).collect()
}

fn pieces(position: &Position, side: Side) -> Vec<Point> {
    Point::ALL.into_iter().filter(|&point| position.side_at(point) == Some(side)).collect()
}

impl Naive {
    pub fn new(rules: Rules) -> Naive {
        Naive {
            rules,
            mills: lines(rules.diagonals == Diagonals::Mills),
            paths: lines(rules.diagonals != Diagonals::None),
        }
    }

    fn in_mill(&self, pieces: &[Point], point: Point) -> bool {
        self.mills.iter().any(|line| line.contains(&point) && line.iter().all(|each| pieces.contains(each)))
    }

    fn adjacent(&self, a: Point, b: Point) -> bool {
        self.paths.iter().flat_map(|line| line.windows(2)).any(|pair| pair == [a, b] || pair == [b, a])
    }

    fn closes(&self, position: &Position, step: Move) -> bool {
        let mut own = pieces(position, position.turn());
        own.retain(|&point| Some(point) != step.from);
        own.push(step.to);
        self.in_mill(&own, step.to)
    }

    /// `last` is the mover's previous move, and the position in which it was made.
    fn banned(&self, position: &Position, step: Move, last: Option<(&Position, Move)>) -> bool {
        let Some((before, last)) = last else { return false };
        let returns = step.from == Some(last.to) && Some(step.to) == last.from;
        let applies = match self.rules.remake {
            Remake::Free => false,
            Remake::NoSwing => self.closes(before, last),
            Remake::NoReturn => true,
        };
        returns
            && applies
            && self.in_mill(&pieces(before, before.turn()), step.to)
            && self.closes(position, step)
    }

    pub fn moves(&self, position: &Position, last: Option<(&Position, Move)>) -> Vec<Move> {
        let (own, enemy) = (pieces(position, position.turn()), pieces(position, !position.turn()));
        let hand = usize::from(position.hand(position.turn()));
        if own.len() + hand < 3 {
            return Vec::new();
        }
        let mut steps = Vec::new();
        for to in Point::ALL.into_iter().filter(|&point| position.side_at(point).is_none()) {
            if hand > 0 {
                steps.push(Move::place(to));
                continue;
            }
            let flies = own.len() <= self.rules.flying.most_pieces().into();
            steps.extend(
                own.iter()
                    .filter(|&&from| flies || self.adjacent(from, to))
                    .map(|&from| Move::slide(from, to)),
            );
        }
        steps.retain(|&step| !self.banned(position, step, last));
        let loose: Vec<Point> = enemy.iter().copied().filter(|&point| !self.in_mill(&enemy, point)).collect();
        let victims = if self.rules.protect && !loose.is_empty() { loose } else { enemy };
        let captures = !victims.is_empty() && (hand == 0 || self.rules.placing_mill == PlacingMill::Capture);
        let complete = |step: Move| match captures && self.closes(position, step) {
            true => victims.iter().map(|&victim| step.taking(victim)).collect(),
            false => vec![step],
        };
        steps.into_iter().flat_map(complete).collect()
    }
}
