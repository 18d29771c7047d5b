//! Limits that hold for each client's address.

use std::{
    net::{IpAddr, Ipv6Addr},
    sync::{
        Arc,
        atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed},
    },
};

use dashmap::DashMap;
use governor::{DefaultKeyedRateLimiter, Quota};
use merels_online::Refused;

/// Where a request comes from. An IPv6 network counts as one address, since one client may use all of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// How often each address may do something.
pub struct Rate {
    limiter: DefaultKeyedRateLimiter<Address>,
    checks: AtomicU32,
}

impl Rate {
    /// After this many checks, addresses that have gone quiet are forgotten.
    const CHECKS_A_SWEEP: u32 = 1 << 14;

    pub fn new(quota: Quota) -> Rate {
        Rate { limiter: DefaultKeyedRateLimiter::keyed(quota), checks: AtomicU32::new(0) }
    }

    pub fn allows(&self, address: Address) -> bool {
        if self.checks.fetch_add(1, Relaxed).is_multiple_of(Self::CHECKS_A_SWEEP) {
            self.limiter.retain_recent();
        }
        self.limiter.check_key(&address).is_ok()
    }

    pub fn check(&self, address: Address) -> Result<(), Refused> {
        if self.allows(address) { Ok(()) } else { Err(Refused::TooFast) }
    }
}

/// How many of something may be open, in all and for each address.
pub struct Permits {
    most: usize,
    most_each: usize,
    taken: AtomicUsize,
    taken_by: DashMap<Address, usize>,
}

/// Some of them, until it is dropped.
pub struct Permit {
    permits: Arc<Permits>,
    address: Address,
    count: usize,
}

impl Permits {
    pub fn new((most, most_each): (usize, usize)) -> Arc<Permits> {
        Arc::new(Permits { most, most_each, taken: AtomicUsize::new(0), taken_by: DashMap::new() })
    }

    pub fn take(self: &Arc<Self>, address: Address) -> Option<Permit> {
        let mut permit = Permit { permits: self.clone(), address, count: 0 };
        permit.grow(1).then_some(permit)
    }

    pub fn taken(&self) -> usize {
        self.taken.load(Relaxed)
    }
}

impl Permit {
    /// Counts `more` against this permit, and says whether that is within the limits.
    pub fn grow(&mut self, more: usize) -> bool {
        self.count += more;
        let all = self.permits.taken.fetch_add(more, Relaxed) + more;
        let own = *self.permits.taken_by.entry(self.address).and_modify(|own| *own += more).or_insert(more);
        all <= self.permits.most && own <= self.permits.most_each
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.permits.taken.fetch_sub(self.count, Relaxed);
        self.permits.taken_by.remove_if_mut(&self.address, |_, own| {
            *own -= self.count;
            *own == 0
        });
    }
}
