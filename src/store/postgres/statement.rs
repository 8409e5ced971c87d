//! A statement whose parameters have names, as in `$deadline`. PostgreSQL only numbers them.

pub(super) struct Statement {
    pub(super) sql: String,
    /// In the order of their numbers.
    pub(super) parameters: Vec<&'static str>,
}

impl Statement {
    /// The parts are joined. Each `$` in them must begin a name.
    pub(super) fn new(parts: &[&'static str]) -> Self {
        let mut statement = Self { sql: String::new(), parameters: Vec::new() };
        for mut rest in parts.iter().copied() {
            while let Some((before, after)) = rest.split_once('$') {
                let name;
                (name, rest) =
                    after.split_at(after.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(after.len()));
                let number = statement.number(name);
                statement.sql += &format!("{before}${number}");
            }
            statement.sql += rest;
        }
        statement
    }

    fn number(&mut self, name: &'static str) -> usize {
        if !self.parameters.contains(&name) {
            self.parameters.push(name);
        }
        self.parameters.iter().take_while(|earlier| **earlier != name).count() + 1
    }
}
