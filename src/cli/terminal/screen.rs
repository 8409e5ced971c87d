//! The terminal, taken over for as long as a [`Screen`] lives.

use std::io::{self, Write, stdout};

use crossterm::style::{PrintStyledContent, StyledContent};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

pub(super) type Line = Vec<StyledContent<String>>;

pub(super) struct Screen(());

impl Screen {
    pub(super) fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self(());
        execute!(stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        Ok(screen)
    }

    /// Columns and rows. A terminal that does not know is taken for the usual size.
    pub(super) fn size(&self) -> (usize, usize) {
        let (columns, rows) =
            terminal::size().ok().filter(|(columns, rows)| *columns > 0 && *rows > 0).unwrap_or((80, 24));
        (columns.into(), rows.into())
    }

    pub(super) fn show(&self, lines: Vec<Line>) -> io::Result<()> {
        let mut frame = Vec::new();
        for (row, line) in (0..).zip(lines).take(self.size().1) {
            queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            line.into_iter().try_for_each(|part| queue!(frame, PrintStyledContent(part)))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        stdout().write_all(&frame)?;
        stdout().flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = execute!(stdout(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
