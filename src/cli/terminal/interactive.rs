//! The game on the screen, and the keys that move it.

use std::collections::VecDeque;
use std::io::{Write, stdout};
use std::pin::pin;
use std::time::Duration;

use crossterm::event::{Event, EventStream, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::Stylize;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{MissedTickBehavior, interval};

use super::role::Role;
use super::screen::Screen;
use super::session::{Action, Heard, Session};
use super::{draw, words};
use crate::cli::signals;
use crate::cli::text::printable;
use crate::engine::snake::Direction;
use crate::proto::read_event::cell;
use crate::proto::{Phase, Until};

const STEP_EVERY: Duration = Duration::from_millis(150);
/// Presses that wait their turn. More would take effect too late to be meant.
const MAX_WAITING: usize = 4;

enum Press {
    Enter,
    Undo,
    Turn(Direction),
    Halt,
    Quit,
}

struct Table {
    session: Session,
    role: Role,
    /// The last event or refusal.
    news: String,
    waiting: VecDeque<Press>,
    /// The way that the snake goes when no key is pressed. `None` while it stands still.
    heading: Option<Direction>,
    /// Nothing more is sent until the game shows this version, which is its last move's.
    awaited: i64,
}

pub(super) async fn run(session: Session, role: Role) -> anyhow::Result<()> {
    let mut table = Table { session, role, news: String::new(), waiting: VecDeque::new(), heading: None, awaited: 0 };
    let mut told_to_stop = pin!(signals::terminal_lost()?);
    let screen = Screen::enter()?;
    let (mut keys, mut sent, mut ticks) = (EventStream::new(), FuturesUnordered::new(), interval(STEP_EVERY));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let last_words = loop {
        table.show(&screen)?;
        let mut ticked = false;
        tokio::select! {
            () = &mut told_to_stop => break words::standing(&table.session.game),
            key = keys.next() => match key.transpose()?.map_or(Some(Press::Quit), |event| press(&event)) {
                Some(Press::Quit) => break words::standing(&table.session.game),
                Some(press) => table.queue(press),
                None => {}
            },
            heard = table.session.next(Until::Deleted) => match heard? {
                Heard::Event(event) => table.news = words::event(&event),
                Heard::Nothing => {}
                Heard::End => break table.news,
            },
            Some(answer) = sent.next() => match answer {
                Ok(version) => table.awaited = version,
                Err::<_, tonic::Status>(status) => (table.news, table.heading) = (printable(status.message()), None),
            },
            _ = ticks.tick(), if table.steers() => ticked = true,
        }
        if sent.is_empty() && table.session.game.version >= table.awaited {
            sent.extend(table.next_action(ticked).map(|action| table.session.send(action, &table.role)));
        }
    };
    drop(screen);
    Ok(writeln!(stdout(), "{last_words}")?)
}

fn press(event: &Event) -> Option<Press> {
    let Event::Key(KeyEvent { code, modifiers, kind: KeyEventKind::Press, .. }) = *event else { return None };
    let code = if let KeyCode::Char(letter) = code { KeyCode::Char(letter.to_ascii_lowercase()) } else { code };
    Some(match code {
        KeyCode::Char('c' | 'd') if modifiers.contains(KeyModifiers::CONTROL) => Press::Quit,
        KeyCode::Char('j') if modifiers.contains(KeyModifiers::CONTROL) => Press::Enter,
        KeyCode::Char('q') | KeyCode::Esc => Press::Quit,
        KeyCode::Enter => Press::Enter,
        KeyCode::Char('u') => Press::Undo,
        KeyCode::Char(' ' | 'p') => Press::Halt,
        KeyCode::Up | KeyCode::Char('w') => Press::Turn(Direction::Up),
        KeyCode::Down | KeyCode::Char('s') => Press::Turn(Direction::Down),
        KeyCode::Left | KeyCode::Char('a') => Press::Turn(Direction::Left),
        KeyCode::Right | KeyCode::Char('d') => Press::Turn(Direction::Right),
        _ => return None,
    })
}

impl Table {
    /// Whether the snake has anywhere to go.
    fn steers(&self) -> bool {
        self.heading.is_some() || matches!(self.waiting.front(), Some(Press::Turn(_)))
    }

    fn queue(&mut self, press: Press) {
        let fits = match press {
            // A held key repeats, and must not pile up in front of the next turn.
            Press::Turn(direction) => {
                let repeats = self
                    .waiting
                    .iter()
                    .rev()
                    .take(2)
                    .filter(|last| matches!(last, Press::Turn(same) if *same == direction));
                self.session.is_steered() && repeats.count() < 2
            }
            _ => true,
        };
        if fits && self.waiting.len() < MAX_WAITING && !matches!(self.role, Role::Nobody) {
            self.waiting.push_back(press);
        }
    }

    /// Each press of an arrow is a step of its own, taken on a tick.
    fn next_action(&mut self, ticked: bool) -> Option<Action> {
        let phase = self.session.game.phase();
        while let Some(press) = self.waiting.pop_front_if(|press| ticked || !matches!(press, Press::Turn(_))) {
            match press {
                Press::Turn(direction) if !self.reverses(direction) => {
                    self.heading = Some(direction);
                    break;
                }
                Press::Undo => {
                    self.heading = None;
                    return Some(Action::Undo);
                }
                Press::Enter if phase == Phase::Paused => return Some(Action::Resume),
                Press::Enter if self.session.due(&self.role).is_some() => return self.session.due(&self.role),
                Press::Halt => self.heading = None,
                _ => {}
            }
        }
        self.heading = self.heading.filter(|_| phase == Phase::Playing);
        self.heading.filter(|_| ticked).map(Action::Step)
    }

    /// Turning straight back would be death by a slip of the finger.
    fn reverses(&self, direction: Direction) -> bool {
        let [head, neck, _, ..] = self.session.game.snake_body.as_slice() else { return false };
        direction.next_to(cell(head)) == cell(neck)
    }

    fn show(&self, screen: &Screen) -> std::io::Result<()> {
        let keys = match (&self.role, self.session.due(&self.role), self.session.game.phase()) {
            (Role::Nobody, ..) => "q quits",
            (_, Some(Action::Start), _) => "Enter starts · q quits",
            (_, Some(_), _) => "Enter rolls · u undoes · q quits",
            (_, _, Phase::Paused) => "Enter resumes · q quits",
            (_, _, Phase::Lobby) => "q quits",
            (_, _, Phase::Playing) if self.session.is_steered() => "arrows steer · space halts · u undoes · q quits",
            _ => "u undoes · q quits",
        };
        let news = if self.session.is_away() { "the server is away; trying again" } else { &self.news };
        let (columns, rows) = screen.size();
        let mut lines = draw::picture(&self.session.game, (columns, rows.saturating_sub(2)));
        lines.push(vec![news.to_owned().stylize()]);
        lines.push(vec![words::standing(&self.session.game).bold(), format!("   {keys}").stylize()]);
        screen.show(lines)
    }
}
