//! Planning how the axes of one cube become those of a neighbouring key's cube.

use arrayvec::ArrayVec;

use super::{ROW_AXES, set_bits};
use crate::keys::Axes;

/// The axes within a byte. Those between here and [`ROW_AXES`] number a row's bytes, and one shuffle orders them.
pub(super) const BYTE_AXES: u8 = 3;

/// In place of a goal: the axis of a point that is not free in the target, or no axis at all.
pub(super) const NO_GOAL: u8 = u8::MAX;

/// An axis within a row, and one that numbers rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct AxisPair(u8);

impl AxisPair {
    fn new(inner: u8, outer: u8) -> AxisPair {
        AxisPair(outer << 3 | inner)
    }

    #[inline(always)]
    pub fn inner(self) -> u8 {
        self.0 & 7
    }

    #[inline(always)]
    pub fn outer(self) -> u8 {
        self.0 >> 3
    }
}

/// The steps that carry a source cube to a target whose attackers differ by a point arriving, leaving, or both.
///
/// No defender can stand on a point that is free in only one of them. So half of the source may go unread, and
/// half of the target unwritten.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// Exchanges of axes, which bring the right ones into the row and its bytes.
    pub(super) exchanges: ArrayVec<AxisPair, 14>,
    /// The source's row axis of which only the vacant half is wanted, after the first exchange if that moves it.
    pub(super) dropped: Option<u8>,
    /// The target's axis for each axis of the source, after the exchanges.
    pub(super) goals: [u8; 24],
    /// If the point that only the target has free lies within its rows: that axis, and the one that stands in for
    /// it until the rows are written.
    pub(super) spread: Option<AxisPair>,
}

impl Plan {
    pub fn new(source: &Axes, target: &Axes) -> Plan {
        let mut plan = Plan { exchanges: ArrayVec::new(), dropped: None, goals: [NO_GOAL; 24], spread: None };
        for point in source.free() & target.free() {
            plan.goals[usize::from(source.of(point))] = target.of(point);
        }
        if let Some(point) = (source.free() - target.free()).first() {
            plan.drop_axis(source.of(point));
        }
        if let Some(point) = (target.free() - source.free()).first() {
            plan.make_room(target.of(point));
        }
        plan.settle();
        plan
    }

    /// The target's place for each of the source's `places` that has one.
    #[inline(always)]
    pub fn carry(&self, places: &[u32]) -> impl Iterator<Item = usize> {
        const NOWHERE: usize = 1 << 31;
        let mut goals = self.goals;
        for pair in self.exchanges.iter().rev() {
            goals.swap(pair.inner().into(), pair.outer().into());
        }
        let (stand_in, true_goal) =
            self.spread.map_or((NO_GOAL, NO_GOAL), |pair| (pair.inner(), pair.outer()));
        let goals = goals.map(|goal| if goal == stand_in { true_goal } else { goal }.min(31));
        let carry =
            move |&place: &u32| set_bits(place.into()).fold(0, |place, axis| place | 1 << goals[axis]);
        places.iter().map(carry).filter(|place| place & NOWHERE == 0)
    }

    fn goal(&self, axis: u8) -> u8 {
        self.goals[usize::from(axis)]
    }

    fn exchange(&mut self, inner: u8, outer: u8) {
        self.goals.swap(inner.into(), outer.into());
        self.exchanges.push(AxisPair::new(inner, outer));
    }

    /// The row axis that is best brought to `inner`: one that belongs there, or else anywhere in the row.
    fn partner(&self, inner: u8) -> u8 {
        let cost = |&outer: &u8| (!belongs(self.goal(outer), inner), self.goal(outer));
        (ROW_AXES..24).min_by_key(cost).expect("there are row axes")
    }

    fn drop_axis(&mut self, axis: u8) {
        let outer = if axis < ROW_AXES { self.partner(axis) } else { axis };
        if outer != axis {
            self.exchange(axis, outer);
        }
        self.dropped = Some(outer);
    }

    /// Lets an axis that has to leave the row stay there, in the place of the target's new axis.
    fn make_room(&mut self, new: u8) {
        if new < ROW_AXES {
            let leaving = (0..ROW_AXES).filter(|&inner| self.goal(inner) >= ROW_AXES);
            let inner = leaving.max_by_key(|&inner| belongs(new, inner)).expect("only seven axes stay");
            self.spread = Some(AxisPair::new(new, self.goal(inner)));
            self.goals[usize::from(inner)] = new;
        }
    }

    fn settle(&mut self) {
        for outer in ROW_AXES..24 {
            self.bring_in(outer);
        }
        for inner in 0..BYTE_AXES {
            if self.goal(inner) != inner {
                let outer = self.partner(inner);
                self.exchange(inner, outer);
                self.bring_in(outer);
            }
        }
    }

    /// Exchanges a row axis inwards for as long as what it holds belongs in the row.
    fn bring_in(&mut self, outer: u8) {
        while self.goal(outer) < ROW_AXES {
            let open = |&inner: &u8| belongs(self.goal(outer), inner) && !belongs(self.goal(inner), inner);
            let inner = (0..ROW_AXES).find(open).expect("goals are distinct");
            self.exchange(inner, outer);
        }
    }
}

/// Whether the axis with this goal needs no further exchange once it is at `inner`.
fn belongs(goal: u8, inner: u8) -> bool {
    if inner < BYTE_AXES { goal == inner } else { (BYTE_AXES..ROW_AXES).contains(&goal) }
}
