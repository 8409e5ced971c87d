//! What a game has in every state: the set-up, the body, the food and the undo log.

use super::body::{Body, Span};
use super::{Cell, Direction, Setup, SetupDraft, Turns};
use crate::engine::draws::{Draws, Label};
use crate::engine::{EndReason, Event, Time};

#[derive(Clone, Debug)]
pub(super) struct Table {
    /// It has been checked.
    pub(super) setup: SetupDraft,
    pub(super) body: Body,
    pub(super) food: Option<Cell>,
    pub(super) foods_drawn: u32,
    pub(super) version: u32,
    pub(super) move_count: u32,
    pub(super) turns: Turns,
    /// When `idle_timeout` is up.
    pub(super) idle_deadline: Option<Time>,
    pub(super) undo_log: Vec<Inverse>,
    draws: Draws,
}

/// How things stood before one move.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Inverse {
    /// The version that the move made.
    pub(super) version: u32,
    pub(super) span: Span,
    pub(super) food: Option<Cell>,
    pub(super) foods_drawn: u32,
    pub(super) move_count: u32,
    turns: Turns,
}

impl Table {
    pub(super) fn new(setup: Setup) -> Box<Self> {
        let setup = setup.into_fields();
        let draws = Draws::new(&setup.options.seed);
        let (body, undo_log) = (Body::new(), Vec::new());
        let mut table = Box::new(Self {
            setup,
            body,
            food: None,
            foods_drawn: 0,
            version: 1,
            move_count: 0,
            turns: Turns::default(),
            idle_deadline: None,
            undo_log,
            draws,
        });
        table.serve_food();
        table
    }

    pub(super) fn score(&self) -> usize {
        self.body.cells().len() - 1
    }

    /// Takes one step, and says why it ended the game, if it did.
    pub(super) fn step(&mut self, direction: Direction) -> Option<EndReason> {
        self.move_count += 1;
        let head = direction.next_to(self.body.head());
        if !self.setup.holds(head) {
            return Some(EndReason::HitWall);
        }
        let eats = self.food == Some(head);
        if !self.body.enter(head, eats) {
            return Some(EndReason::HitSelf);
        }
        if eats {
            self.serve_food();
            if self.food.is_none() && self.setup.food.is_none() {
                return Some(EndReason::GridFull);
            }
        }
        (self.move_count >= self.setup.options.max_moves).then_some(EndReason::MoveLimit)
    }

    fn serve_food(&mut self) {
        self.food = match &self.setup.food {
            Some(list) => list.get(self.score()).copied(),
            None => self.draw_food(),
        };
    }

    fn draw_food(&mut self) -> Option<Cell> {
        let (width, area) = (self.setup.width, self.setup.width * self.setup.height);
        if self.body.cells().len() >= area as usize {
            return None;
        }
        self.foods_drawn += 1;
        let mut stream = self.draws.stream(Label::Food { nth: self.foods_drawn });
        let cells = std::iter::repeat_with(|| stream.below(area));
        cells.map(|index| Cell { row: index / width, col: index % width }).find(|&cell| !self.body.covers(cell))
    }

    /// An event that changes nothing on the table.
    pub(super) fn record_event(&mut self) {
        self.version += 1;
    }

    /// Opens a move or a steering, before anything changes. A tick has no inverse: it is undone with the call before it.
    pub(super) fn record_move(&mut self, is_tick: bool) {
        self.record_event();
        if !self.setup.options.ranked && !is_tick {
            let Self { version, food, foods_drawn, move_count, turns, .. } = *self;
            self.undo_log.push(Inverse { version, span: self.body.span(), food, foods_drawn, move_count, turns });
        }
    }

    /// Takes back the latest call's move, and the ticks since. With none left, it changes nothing.
    pub(super) fn record_undo(&mut self) -> Option<Event> {
        let inverse = self.undo_log.pop()?;
        self.record_event();
        (self.food, self.move_count, self.turns) = (inverse.food, inverse.move_count, inverse.turns);
        if !self.setup.options.redraw_after_undo {
            self.foods_drawn = inverse.foods_drawn;
        }
        Some(Event::Undone { move_version: inverse.version, restored_tail: self.body.rewind(inverse.span) })
    }
}
