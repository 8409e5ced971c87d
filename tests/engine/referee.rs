//! Walking away never pays: thousands of ranked games, each played out and then played again with one player who
//! misbehaves. The dice are the same both times, since each seat draws its own.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use snakepit::engine::ladders::{self, AutoStart, Board, Course, Dice, Player, RulesDraft, SetupDraft, TimeoutAction};
use snakepit::engine::{AnyGame, Command, EndReason, Event, Options, Phase, Setup, Time};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Misdeed {
    /// Never rolls again.
    Stalls,
    /// Lets this many turns time out, and then plays on.
    TimesOut(u32),
    Leaves,
}

#[derive(Clone, Debug)]
struct Cheat {
    player: String,
    misdeed: Misdeed,
    after_moves: u32,
}

fn seconds(random: &mut Random) -> Duration {
    Duration::from_secs(*[1, 5, 15, 45, 200].choose(random).unwrap())
}

fn draft(seed: u64, random: &mut Random) -> SetupDraft {
    let mut draft = SetupDraft::new(Options::seeded(seed.to_string()));
    let timers = random.random_range(1..=3);
    let mut rules = RulesDraft::default();
    rules.turn_timeout = (timers & 1 == 1).then(|| seconds(random));
    draft.options.idle_timeout = (timers & 2 == 2).then(|| seconds(random));
    draft.options.ranked = true;
    rules.timeout_action = *[TimeoutAction::Roll, TimeoutAction::Skip].choose(random).unwrap();
    rules.max_missed_turns = random.random_range(0..4);
    rules.bot_delay = seconds(random) / 4;
    rules.play_until_all_finish = random.random_bool(0.3);
    rules.extra_turn_on = if random.random_bool(0.3) { vec![6] } else { Vec::new() };
    // One who stalls alone, with skips and no limit on them, is ranked at the move limit.
    draft.options.max_moves = 3000;
    let board = Board::new(6, 5, [(28, 3), (26, 9), (17, 4)], [(2, 14), (8, 21)]).unwrap();
    draft.course = Course::new(board, Dice::default(), rules.check().unwrap()).unwrap();
    let seats = random.random_range(2..=5);
    let person = random.random_range(0..seats);
    let player = |seat| {
        let player = Player::new(&format!("p{seat}")).unwrap();
        if seat != person && random.random_bool(0.4) { player.into_bot() } else { player }
    };
    draft.players = (0..seats).map(player).collect();
    draft
}

fn view(game: &AnyGame) -> ladders::View<'_> {
    let AnyGame::Ladders(game) = game else { panic!("it is no game of Snake") };
    game.view()
}

/// A punctual player takes any part of the time that they are allowed.
fn play(draft: &SetupDraft, mut cheat: Option<Cheat>, random: &mut Random) -> AnyGame {
    let mut now = Time::default();
    let mut game = AnyGame::new(Setup::Ladders(draft.clone().check().unwrap()), now);
    let cheater = cheat.as_ref().map(|cheat| cheat.player.clone());
    // When the turn under way is to be played.
    let mut roll_at = None;
    while game.phase() != Phase::Finished {
        let table = view(&game);
        let current = table.current_player().unwrap();
        let is_in_play =
            |id: &str| table.tokens().any(|token| token.player.id() == id && token.rank.is_none() && !token.left);
        let active =
            cheat.as_mut().filter(|cheat| table.move_count() >= cheat.after_moves && is_in_play(&cheat.player));
        let is_away = |cheat: &&mut Cheat| cheat.player == current.id() && cheat.misdeed != Misdeed::TimesOut(0);
        let allowed = table.course().rules().turn_timeout.or(draft.options.idle_timeout).unwrap();
        let command = match active {
            Some(cheat) if cheat.misdeed == Misdeed::Leaves => Command::Leave(cheat.player.clone()),
            // Before the first roll, an idle game is abandoned.
            _ if table.move_count() == 0 => Command::Roll(None),
            Some(cheat) if is_away(&cheat) => {
                if let Misdeed::TimesOut(turns) = &mut cheat.misdeed {
                    *turns -= 1;
                }
                Command::TimeOut
            }
            _ if current.is_bot() => Command::TimeOut,
            _ => {
                let at = *roll_at.get_or_insert(now + allowed.mul_f64(random.random_range(0.0..0.999)));
                if game.deadline().is_some_and(|deadline| deadline <= at) {
                    Command::TimeOut
                } else {
                    now = at;
                    Command::Roll(None)
                }
            }
        };
        if command == Command::TimeOut {
            now = now.max(game.deadline().unwrap());
        }
        let (next, event) = game.apply(&command, now);
        game = next;
        match event.unwrap() {
            Event::Left { player, .. } => assert_eq!(Some(&*player), cheater.as_deref(), "a punctual player is out"),
            _ => roll_at = None,
        }
    }
    game
}

fn rank(game: &AnyGame, player: &str) -> Option<u32> {
    view(game).tokens().find(|token| token.player.id() == player).unwrap().rank
}

#[test]
fn nobody_gains_by_stalling_or_leaving_and_nobody_punctual_is_removed() {
    for seed in 0..4000 {
        let random = &mut Random::seed_from_u64(seed);
        let draft = draft(seed, random);
        let played_out = play(&draft, None, random);
        assert_ne!(played_out.end_reason(), Some(EndReason::Abandoned), "seed {seed}: it has no result");
        let people = Vec::from_iter(draft.players.iter().filter(|player| !player.is_bot()));
        let cheat = Cheat {
            player: people.choose(random).unwrap().id().into(),
            misdeed: *[Misdeed::Stalls, Misdeed::TimesOut(1), Misdeed::TimesOut(3), Misdeed::Leaves]
                .choose(random)
                .unwrap(),
            after_moves: random.random_range(1..view(&played_out).move_count()),
        };
        let game = play(&draft, Some(cheat.clone()), random);
        let (honest, cheated) = (rank(&played_out, &cheat.player), rank(&game, &cheat.player));
        assert!(honest.is_some() && cheated >= honest, "seed {seed}: {cheat:?} ranks {cheated:?}, not {honest:?}");
    }
}

/// A ranked table that has started by itself, after each of `leavers` has left.
fn after_leaving(players: &[&str], leavers: &[&str]) -> AnyGame {
    let mut draft = SetupDraft::new(Options::seeded("abc"));
    draft.options.ranked = true;
    draft.players.clear();
    draft.auto_start = Some(AutoStart::at(players.len() as u32));
    let player =
        |id: &&str| if id.starts_with("bot") { Player::new(id).unwrap().into_bot() } else { Player::new(id).unwrap() };
    let joins = players.iter().map(player).map(Command::Join);
    let commands = joins.chain([Command::TimeOut]).chain(leavers.iter().map(|id| Command::Leave((*id).into())));
    commands.fold(AnyGame::new(Setup::Ladders(draft.check().unwrap()), Time::default()), |game, command| {
        let (game, event) = game.apply(&command, Time::default());
        event.unwrap();
        game
    })
}

#[test]
fn a_table_that_too_few_stay_at_is_abandoned_before_its_first_roll() {
    for players in [&["ann", "bob"][..], &["ann", "bot-1", "bot-2"]] {
        let game = after_leaving(players, &["ann"]);
        assert_eq!((game.phase(), view(&game).winner()), (Phase::Playing, None));
        assert_eq!(game.apply(&Command::TimeOut, Time::default()).0.end_reason(), Some(EndReason::Abandoned));
    }
}

#[test]
fn whoever_leaves_before_the_first_roll_has_no_rank() {
    let mut game = after_leaving(&["ann", "bob", "cy"], &["ann"]);
    for command in [Command::Roll(None), Command::Leave("bob".into())] {
        game = game.apply(&command, Time::default()).0;
    }
    assert_eq!(["ann", "bob", "cy"].map(|player| rank(&game, player)), [None, Some(2), Some(1)]);
}
