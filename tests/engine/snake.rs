use snakepit::engine::{EndReason, Options, snake};

#[test]
fn a_snake_runs_the_edge_of_the_largest_grid_and_meets_only_itself() {
    let mut draft = snake::SetupDraft::new(Options::seeded(""));
    (draft.width, draft.height) = (10_000, 10_000);
    draft.food = Some((1..10_000).map(|col| snake::Cell { row: 0, col }).collect());
    let mut game = snake::Game::new(draft.check().unwrap());
    for letter in ["R", "D", "L"] {
        let (snake::Next::On(next), _) = game.slither(&letter.repeat(9999).parse().unwrap()) else {
            panic!("it died going {letter}")
        };
        game = next;
    }
    let (snake::Next::Over(dead), _) = game.slither(&"URD".parse().unwrap()) else { panic!("it went through itself") };
    assert_eq!(
        (dead.reason(), dead.view().score(), dead.view().head()),
        (EndReason::HitSelf, 9999, snake::Cell { row: 9998, col: 1 })
    );
}
