//! The game on the screen, and the keys that move it.

use std::collections::VecDeque;
use std::io::{Write, stdout};
use std::pin::pin;
use std::time::Duration;

use crossterm::event::{Event, EventStream, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::Stylize;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::timeout;

use super::role::Role;
use super::screen::Screen;
use super::session::{Action, Heard, Session};
use super::{draw, words};
use crate::cli::signals;
use crate::cli::text::printable;
use crate::client::Error;
use crate::engine::snake::Direction;
use crate::proto::read_event::cell;
use crate::proto::{self as pb, ErrorReason, Phase, Until};

/// How long quitting waits to pause a snake, which would otherwise run into the wall.
const LAST_CALL: Duration = Duration::from_secs(1);
/// Presses that wait their turn. More would take effect too late to be meant.
const MAX_WAITING: usize = 4;

enum Press {
    Enter,
    Undo,
    Turn(Direction),
    Pause,
    Quit,
}

struct Table {
    session: Session,
    role: Role,
    /// The last event or refusal.
    news: String,
    waiting: VecDeque<Press>,
}

pub(super) async fn run(session: Session, role: Role) -> anyhow::Result<()> {
    let mut table = Table { session, role, news: String::new(), waiting: VecDeque::new() };
    let mut told_to_stop = pin!(signals::terminal_lost()?);
    let screen = Screen::enter()?;
    let mut keys = EventStream::new();
    let mut sent = FuturesUnordered::new();
    let last_words = loop {
        table.show(&screen)?;
        tokio::select! {
            () = &mut told_to_stop => break words::standing(&table.session.game),
            key = keys.next() => match key.transpose()?.map_or(Some(Press::Quit), |event| press(&event)) {
                Some(Press::Quit) => break words::standing(&table.session.game),
                Some(press) => table.queue(press),
                None => {}
            },
            heard = table.session.next(Until::Deleted) => match heard? {
                Heard::Event(event) => table.hear(&event),
                Heard::Restored => table.news = words::RESTORED.into(),
                Heard::Nothing => {}
                Heard::End => break table.news,
            },
            Some(answer) = sent.next() => match answer {
                Ok(version) => table.session.note_move(version),
                Err(error) => table.refused(&error),
            },
        }
        if sent.is_empty() && table.session.shows_its_moves() {
            sent.extend(table.next_action().map(|action| table.session.send(action, &table.role)));
        }
    };
    drop(screen);
    if table.session.tick().is_some() && !matches!(table.role, Role::Nobody) {
        let pause = timeout(LAST_CALL, table.session.send(Action::Pause, &table.role)).await;
        if !matches!(pause, Ok(Ok(_))) {
            writeln!(stdout(), "the game could not be paused")?;
        }
    }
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
        KeyCode::Char(' ' | 'p') => Press::Pause,
        KeyCode::Up | KeyCode::Char('w') => Press::Turn(Direction::Up),
        KeyCode::Down | KeyCode::Char('s') => Press::Turn(Direction::Down),
        KeyCode::Left | KeyCode::Char('a') => Press::Turn(Direction::Left),
        KeyCode::Right | KeyCode::Char('d') => Press::Turn(Direction::Right),
        _ => return None,
    })
}

impl Table {
    fn hear(&mut self, event: &pb::Event) {
        self.news = words::event(event);
    }

    /// What was pressed meanwhile counted on the refused move.
    fn refused(&mut self, error: &Error) {
        // A held key repeats, and is no mistake.
        if error.reason() != ErrorReason::NotATurn {
            self.news = printable(error.message());
            self.waiting.clear();
        }
    }

    fn queue(&mut self, press: Press) {
        let fits = self.session.is_steered() || !matches!(press, Press::Turn(_) | Press::Pause);
        if fits && self.waiting.len() < MAX_WAITING && !matches!(self.role, Role::Nobody) {
            self.waiting.push_back(press);
        }
    }

    fn next_action(&mut self) -> Option<Action> {
        let phase = self.session.game.phase();
        let tick = self.session.tick();
        while let Some(press) = self.waiting.pop_front() {
            match press {
                Press::Turn(direction) if self.reverses(direction) && !self.session.has_tick() => {}
                Press::Turn(_) if phase == Phase::Paused => {
                    self.waiting.push_front(press);
                    return Some(Action::Resume);
                }
                Press::Turn(direction) if phase == Phase::Playing => return Some(Action::Step(direction)),
                Press::Undo if self.session.is_steered() && phase == Phase::Paused => {
                    self.waiting.push_front(press);
                    return Some(Action::Resume);
                }
                Press::Undo => {
                    // Or the snake would run on before its player has seen where it is.
                    if self.session.is_steered() {
                        self.waiting.push_front(Press::Pause);
                    }
                    return Some(Action::Undo);
                }
                Press::Enter | Press::Pause if phase == Phase::Paused => return Some(Action::Resume),
                Press::Pause if tick.is_some() => return Some(Action::Pause),
                Press::Enter if self.session.due(&self.role).is_some() => return self.session.due(&self.role),
                Press::Turn(_) | Press::Enter | Press::Pause | Press::Quit => {}
            }
        }
        None
    }

    /// Off the clock, turning straight back would be death by a slip of the finger.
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
            (_, _, Phase::Playing) if self.session.is_steered() => "arrows steer · space pauses · u undoes · q quits",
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
