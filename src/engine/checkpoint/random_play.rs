//! Seeded random set-ups and commands, for the tests.

use std::time::Duration;

use crate::engine::ladders::{Board, Course, Dice, Overshoot, Player, RulesDraft, StreakPenalty, TimeoutAction};
use crate::engine::snake::{Cell, Direction};
use crate::engine::{AnyGame, Command, Options, Phase, Setup, Time, ladders, snake};

pub(super) struct Random(pub(super) u64);

impl Random {
    pub(super) fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % n
    }

    pub(super) fn one_in(&mut self, n: usize) -> bool {
        self.below(n) == 0
    }

    pub(super) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub(super) fn setup(&mut self) -> Setup {
        let options = Options {
            seed: self.below(1000).to_string(),
            ranked: self.one_in(5),
            redraw_after_undo: self.one_in(2),
            max_moves: self.pick(&[30, 100_000, 100_000]),
            idle_timeout: None,
        };
        if self.one_in(2) { Setup::Ladders(self.ladders(options)) } else { Setup::Snake(self.snake(options)) }
    }

    fn ladders(&mut self, options: Options) -> ladders::Setup {
        let rules = RulesDraft {
            overshoot: self.pick(&[Overshoot::Stay, Overshoot::Bounce, Overshoot::Win, Overshoot::Wrap]),
            chain_jumps: self.one_in(2),
            start_cell: self.pick(&[0, 1]),
            enter_on: self.pick(&[vec![], vec![2, 3, 4]]),
            extra_turn_on: self.pick(&[vec![], vec![3, 4]]),
            extra_turn_on_doubles: self.one_in(2),
            extra_turn_on_capture: self.one_in(2),
            max_streak: self.pick(&[0, 1, 2]),
            streak_penalty: self.pick(&[StreakPenalty::VoidRoll, StreakPenalty::VoidTurn, StreakPenalty::Restart]),
            capture: self.one_in(2),
            play_until_all_finish: self.one_in(2),
            random_first_player: self.one_in(2),
            turn_timeout: self.pick(&[None, Some(Duration::from_secs(1))]),
            timeout_action: self.pick(&[TimeoutAction::Roll, TimeoutAction::Skip]),
            max_missed_turns: self.pick(&[0, 3]),
            bot_delay: Duration::from_millis(500),
        };
        let mut dice = Dice::new(self.pick(&[1, 2]), 4).unwrap();
        if !options.ranked && self.one_in(2) {
            let script: Vec<_> = (0..self.below(60)).map(|_| self.pick(&[1, 2, 3, 4])).collect();
            dice = dice.scripted(&script).unwrap().weighted(&[1.0, 2.0, 3.0, 1.0]).unwrap();
        }
        let board = Board::new(5, self.pick(&[5, 40]), [(17, 4), (23, 9)], [(3, 11), (11, 17)]).unwrap();
        let draft = ladders::SetupDraft {
            course: Course::new(board, dice, rules.check().unwrap()).unwrap(),
            players: (0..self.pick(&[1, 2, 4, 4, 62])).map(|number| self.player(number)).collect(),
            lobby: self.one_in(2),
            auto_start: None,
            options,
        };
        draft.check_fields().unwrap()
    }

    fn player(&mut self, number: usize) -> Player {
        let player = Player::new(&format!("p{number}")).unwrap().named(self.pick(&["p1", "Zoë"])).unwrap();
        if self.one_in(4) { player.into_bot() } else { player }
    }

    fn snake(&mut self, options: Options) -> snake::Setup {
        let mut draft = snake::SetupDraft::new(options);
        draft.width = self.pick(&[2, 5, 10_000]);
        draft.height = self.pick(&[2, 4, 300]);
        draft.tick = self.one_in(2).then_some(Duration::from_secs(1));
        if !draft.options.ranked && self.one_in(3) {
            let cell = |_| Cell { row: self.pick(&[0, 1]), col: self.pick(&[0, 1]) };
            draft.food = Some((0..5).map(cell).collect());
        }
        draft.check().unwrap()
    }

    /// Mostly one command. Now and then a run of undos, which reaches back past several checkpoints.
    pub(super) fn commands(&mut self, game: &AnyGame) -> Vec<Command> {
        let command = match (self.below(100), game) {
            (0..2, _) => return vec![Command::Undo(None); self.below(30)],
            (2..10, _) => Command::Undo(None),
            (10..13, _) => Command::Pause,
            (15..17, AnyGame::Ladders(_)) => {
                let number = self.below(70);
                Command::Join(self.player(number))
            }
            (17..19, AnyGame::Ladders(_)) => Command::Leave(format!("p{}", self.below(5))),
            (19..45, _) => Command::TimeOut,
            _ => self.onward(game),
        };
        vec![command]
    }

    fn onward(&mut self, game: &AnyGame) -> Command {
        match (game.phase(), game) {
            (Phase::Lobby, _) => Command::Start(self.below(1000).to_string()),
            (Phase::Paused, _) => Command::Resume,
            (Phase::Finished, _) => Command::Undo(None),
            (Phase::Playing, AnyGame::Snake(game)) => self.slither(game.view()),
            (Phase::Playing, _) => Command::Roll(None),
        }
    }

    /// A short path that seldom leaves the grid.
    fn slither(&mut self, view: snake::View<'_>) -> Command {
        let steps = self.pick(&[1, 1, 4]);
        let mut head = view.head();
        let mut letters = String::new();
        while letters.len() < steps {
            let direction = self.pick(&[Direction::Up, Direction::Down, Direction::Left, Direction::Right]);
            let next = direction.next_to(head);
            if next.row < view.height() && next.col < view.width() {
                head = next;
            } else if !self.one_in(20) {
                continue;
            }
            letters.push(direction.letter());
        }
        Command::Slither(letters.parse().unwrap())
    }

    /// Any time, before 1970 too, so that a deadline has passed about half the time.
    pub(super) fn time(&mut self) -> Time {
        Time::from_nanos((self.below(1 << 30) as i64 - (1 << 29)) * 1_000_003)
    }
}
