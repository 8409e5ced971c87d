// The writer's real `round` module, among stand-ins for all that it imports. The round is private to the crate, so a
// case cannot import it; it includes this file instead.

mod engine {
    #[derive(Clone, Copy)]
    pub struct Time;
}

mod store {
    pub struct Write;
    pub struct StoreError;
    pub struct StoreInfo {
        pub shared: bool,
    }
    pub enum Lane {
        Writer,
    }

    #[derive(Default)]
    pub struct Receipt;
    impl Receipt {
        pub fn outcome(&self, _: &Write) -> Outcome {
            Outcome::Stored
        }
    }
    pub enum Outcome {
        Stored,
        Conflict,
        Damaged,
    }

    pub trait ReadStore {
        fn info(&self) -> StoreInfo;
        fn read(&self, _: Lane, _: Vec<()>) -> std::future::Ready<Result<Vec<()>, StoreError>>;
    }
    pub trait WriteStore {
        fn commit(&self, _: std::sync::Arc<Vec<Write>>) -> std::future::Ready<Result<Receipt, StoreError>>;
    }
}

mod host {
    pub struct Error;
    impl Error {
        pub fn store_damaged() {}
    }

    pub struct Health;
    impl Health {
        pub fn report_outage(&self, _: &crate::store::StoreError) {}
    }

    pub mod streams {
        pub struct Streams;
        impl Streams {
            pub fn publish(&self, _: &[crate::store::Write], _: &crate::store::Receipt) {}
            pub fn check_store(&self) {}
        }
    }
}

mod batch {
    pub struct GameBatch;
    impl GameBatch {
        pub fn assume_current_if_ours(&mut self) {}
        pub fn wanted(&self) -> Option<()> {
            None
        }
        pub fn refresh(&mut self, _: ()) {}
        pub fn apply_jobs(&mut self, _: crate::engine::Time) -> Option<crate::store::Write> {
            None
        }
        pub fn confirms_write(&self) -> bool {
            true
        }
        pub(crate) fn answer(self, _: &crate::round::Durable) {}
        pub fn discard(self) {}
    }
}

mod scheduler {
    pub struct Scheduler;
    impl Scheduler {
        pub fn take_back(&mut self, _: ()) {}
        pub fn try_again(&mut self, _: ()) {}
        pub fn refuse(&mut self, _: (), _: &()) {}
    }
}

#[path = "../../../src/host/writer/round/mod.rs"]
mod round;

use host::Health;
use host::streams::Streams;
use round::*;
use scheduler::Scheduler;
use store::WriteStore;

fn main() {}
