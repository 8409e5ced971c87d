use std::collections::HashSet;

use super::random_play::Random;
use crate::engine::{
    AnyGame, AnyView, CheckpointMark, Command, Event, Options, Phase, ReplayError, Setup, Time, ladders, snake,
};

/// A game's checkpoints so far.
#[derive(Default)]
struct Saved {
    checkpoints: Vec<Vec<u8>>,
    mark: CheckpointMark,
    /// As at the last of them.
    players: Vec<ladders::Player>,
}

impl Saved {
    /// Returns the new checkpoint's size.
    fn add(&mut self, game: &AnyGame) -> usize {
        let (bytes, mark) = game.checkpoint(self.mark).unwrap();
        let size = bytes.len();
        self.checkpoints.push(bytes);
        self.mark = mark;
        if let AnyView::Ladders(view) = game.view() {
            self.players = view.tokens().map(|token| token.player.clone()).collect();
        }
        size
    }

    fn restore(&self, setup: &Setup, checkpoints: &[Vec<u8>]) -> Result<(AnyGame, CheckpointMark), ReplayError> {
        AnyGame::from_checkpoints(setup.clone(), self.players.clone(), checkpoints.iter().map(Vec::as_slice))
    }
}

/// All that the game's view shows.
fn shown(game: &AnyGame) -> String {
    let details = match game.view() {
        AnyView::Ladders(view) => {
            let tokens: Vec<_> = view.tokens().collect();
            let turn = (view.current_player(), view.streak(), view.turn_began_on());
            format!("{:?}", (tokens, turn, view.winner(), view.move_count(), view.entropy()))
        }
        AnyView::Snake(view) => {
            format!(
                "{:?}",
                (view.trail(), view.head(), view.body().len(), view.score(), view.food(), view.move_count())
            )
        }
    };
    format!("{:?} {details}", (game.version(), game.phase(), game.end_reason(), game.deadline()))
}

fn play(mut game: AnyGame, rounds: usize, random: &mut Random) -> AnyGame {
    for _ in 0..rounds {
        for command in random.commands(&game) {
            game = game.apply(&command, random.time()).0;
        }
    }
    game
}

/// A random game with from 1 to `most` checkpoints, the last of them where it stands.
fn saved_game(most: usize, random: &mut Random) -> (Setup, AnyGame, Saved) {
    let setup = random.setup();
    let mut game = AnyGame::new(setup.clone(), random.time());
    let mut saved = Saved::default();
    for _ in 0..=random.below(most) {
        game = play(game, random.below(15), random);
        saved.add(&game);
    }
    (setup, game, saved)
}

/// Plays both games on at random, undoes everything, and plays on again. Returns the first.
fn assert_play_alike(mut games: [AnyGame; 2], since: CheckpointMark, random: &mut Random) -> AnyGame {
    for round in 0..40 {
        let commands = match round {
            20 => [vec![Command::Resume], vec![Command::Undo(None); 400]].concat(),
            _ => random.commands(&games[0]),
        };
        for command in commands {
            let now = random.time();
            let [(first, first_event), (second, second_event)] = games.map(|game| game.apply(&command, now));
            assert_eq!(first_event, second_event);
            games = [first, second];
        }
        assert_eq!(games[0].checkpoint(since), games[1].checkpoint(since));
    }
    let [first, second] = games;
    assert_eq!(shown(&first), shown(&second));
    first
}

#[test]
fn a_restored_game_is_the_very_game() {
    let mut states = HashSet::new();
    let mut reasons = HashSet::new();
    for seed in 0..600 {
        let random = &mut Random(seed);
        let (setup, game, mut saved) = saved_game(20, random);
        states.insert((matches!(game, AnyGame::Snake(_)), game.phase()));
        reasons.extend(game.end_reason());
        let (restored, mark) = saved.restore(&setup, &saved.checkpoints).unwrap();
        assert_eq!(mark, saved.mark, "seed {seed}");
        assert_eq!(shown(&restored), shown(&game), "seed {seed}");
        let whole = CheckpointMark::default();
        assert_eq!(game.duplicate().checkpoint(whole), game.checkpoint(whole), "seed {seed}");
        assert_eq!(restored.checkpoint(whole), game.checkpoint(whole), "seed {seed}");

        let game = assert_play_alike([game, restored], mark, random);
        saved.add(&game);
        let (restored, _) = saved.restore(&setup, &saved.checkpoints).unwrap();
        assert_eq!(restored.checkpoint(whole), game.checkpoint(whole), "seed {seed}");
    }
    assert_eq!(states.len(), 7, "{states:?}");
    assert_eq!(reasons.len(), 6, "{reasons:?}");
}

/// Replays `event` on `game`, with the outcome that it had in `played`.
fn replay(game: AnyGame, event: &Event, played: &AnyGame) -> AnyGame {
    match (game, played) {
        (AnyGame::Ladders(game), AnyGame::Ladders(played)) => {
            let view = played.view();
            let player = view.current_player().map_or("", ladders::Player::id);
            let streak = view.streak();
            let recorded = ladders::RecordedState {
                phase: view.phase(),
                end_reason: view.end_reason(),
                player,
                streak,
                deadline: view.deadline(),
                idle_deadline: view.idle_deadline(),
                ranks: view.tokens().filter_map(|token| token.rank).collect(),
            };
            AnyGame::Ladders(game.replay(event, recorded).unwrap())
        }
        (AnyGame::Snake(game), AnyGame::Snake(played)) => {
            let view = played.view();
            let recorded = snake::RecordedState {
                phase: view.phase(),
                end_reason: view.end_reason(),
                score: view.score(),
                food: view.food(),
                turns: view.turns(),
                step_deadline: view.step_deadline(),
                idle_deadline: view.idle_deadline(),
            };
            AnyGame::Snake(game.replay(event, recorded).unwrap())
        }
        _ => panic!("two kinds"),
    }
}

#[test]
fn a_replayed_game_gives_the_same_bytes_as_the_played_one() {
    for seed in 0..200 {
        let random = &mut Random(seed);
        let (setup, mut played, saved) = saved_game(2, random);
        let (mut replayed, mut mark) = saved.restore(&setup, &saved.checkpoints).unwrap();
        for _ in 0..120 {
            for command in random.commands(&played) {
                let (next, result) = played.apply(&command, random.time());
                played = next;
                if let Ok(event) = result {
                    replayed = replay(replayed, &event, &played);
                }
            }
            if random.one_in(8) {
                let checkpoint = played.checkpoint(mark).unwrap();
                assert_eq!(replayed.checkpoint(mark).unwrap(), checkpoint, "seed {seed}");
                mark = checkpoint.1;
            }
        }
    }
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(bytes.len());
    match random.below(6) {
        0 => bytes[at] = random.below(256) as u8,
        1 => bytes[at] = bytes[at].wrapping_add(1),
        2 => bytes[at] = bytes[at].wrapping_sub(1),
        3 => bytes[at] = 0,
        4 => bytes.truncate(at + 1),
        // The highest count that is read, and the highest `u32`.
        _ => drop(bytes.splice(at..=at, [0xff, 0xff, 0xff, 0xff, random.pick(&[0x07, 0x0f])])),
    }
}

#[test]
fn damaged_bytes_are_refused_or_play_without_a_panic() {
    let mut accepted = 0;
    for seed in 0..200 {
        let random = &mut Random(seed);
        let (setup, _, saved) = saved_game(4, random);
        for _ in 0..60 {
            let mut checkpoints = saved.checkpoints.clone();
            for _ in 0..random.pick(&[1, 1, 2]) {
                let which = random.below(checkpoints.len());
                damage(&mut checkpoints[which], random);
            }
            let Ok((mut game, mark)) = saved.restore(&setup, &checkpoints) else { continue };
            accepted += 1;
            shown(&game);
            game = play(game, random.below(4), random);
            game.checkpoint(mark).unwrap();
            game = game.apply(&Command::Resume, random.time()).0;
            for _ in 0..60 {
                game = game.apply(&Command::Undo(None), random.time()).0;
            }
            game = play(game, 8, random);
            shown(&game);
            game.checkpoint(CheckpointMark::default()).unwrap();
        }
    }
    assert!(accepted > 1000, "only {accepted} damaged games were played");
}

#[test]
fn a_last_checkpoint_that_is_cut_or_too_long_is_refused() {
    for seed in 0..20 {
        let (setup, game, saved) = saved_game(3, &mut Random(seed));
        let (bytes, _) = game.checkpoint(CheckpointMark::default()).unwrap();
        assert!((0..bytes.len()).all(|len| saved.restore(&setup, &[bytes[..len].to_vec()]).is_err()));
        assert!(saved.restore(&setup, &[[bytes, vec![0]].concat()]).is_err());
    }
}

/// A game that nobody wins soon.
fn long_ladders() -> Setup {
    let mut draft = ladders::SetupDraft::new(Options::seeded("abc"));
    let board = ladders::Board::new(100, 100, [], []).unwrap();
    draft.course = ladders::Course::new(board, ladders::Dice::default(), ladders::Rules::default()).unwrap();
    Setup::Ladders(draft.check().unwrap())
}

fn wide_snake() -> Setup {
    let draft = snake::SetupDraft { width: 10_000, height: 10_000, ..snake::SetupDraft::new(Options::seeded("abc")) };
    Setup::Snake(draft.check().unwrap())
}

#[test]
fn a_broken_chain_and_the_other_game_are_refused() {
    let setup = long_ladders();
    let mut game = AnyGame::new(setup.clone(), Time::default());
    let mut saved = Saved::default();
    for _ in 0..3 {
        game = game.import(Time::default()).0;
        saved.add(&game);
    }
    let restores = |order: &[usize]| {
        let chain: Vec<_> = order.iter().map(|&index| saved.checkpoints[index].clone()).collect();
        saved.restore(&setup, &chain).is_ok()
    };
    assert!(restores(&[0, 1]) && restores(&[0, 1, 2]));
    for order in [&[][..], &[1, 2], &[0, 2], &[0, 1, 1], &[0, 2, 1]] {
        assert!(!restores(order), "{order:?}");
    }
    assert!(saved.restore(&wide_snake(), &saved.checkpoints).is_err());
}

#[test]
fn a_checkpoint_grows_only_with_the_moves_since_the_last() {
    let step = Command::Slither("R".parse().unwrap());
    for (setup, command, bytes_a_move) in [(long_ladders(), Command::Roll(None), 8), (wide_snake(), step, 24)] {
        let mut game = AnyGame::new(setup, Time::default());
        let mut saved = Saved::default();
        for _ in 0..3 {
            game = (0..1024).fold(game, |game, _| game.apply(&command, Time::default()).0);
            assert!(saved.add(&game) <= 1024 * bytes_a_move + 64);
        }
        assert_eq!(game.phase(), Phase::Playing);
        assert!(saved.add(&game) <= 64);
    }
}
