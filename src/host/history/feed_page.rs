//! A page of the feed as its readers get it. It ends at the first damage.

use std::sync::Arc;

use foldhash::HashMap;

use crate::host::Error;
use crate::host::game::is_result;
use crate::proto::encoded::EncodedEvent;
use crate::store::{Damaged, FeedDamage, FeedPage, Identity, Position, Uid};

pub(crate) struct ShownPage {
    pub(crate) events: Vec<ShownEvent>,
    /// This and the rest are as in [`FeedPage`].
    pub(crate) reached: Position,
    pub(crate) more: bool,
    pub(crate) dropped: Position,
    pub(crate) damage: Option<FeedDamage>,
}

pub(crate) struct ShownEvent {
    pub(crate) position: Position,
    pub(crate) game: Arc<Identity>,
    pub(crate) is_result: bool,
    pub(crate) event: EncodedEvent,
}

impl ShownPage {
    /// The records must be whole. A page of `results_only` leaves versions out by design.
    pub(super) fn new(FeedPage { entries, reached, more, dropped, damage, .. }: FeedPage, results_only: bool) -> Self {
        if damage.is_some() {
            Error::store_damaged();
        }
        let mut page = Self { events: Vec::with_capacity(entries.len()), reached, more, dropped, damage };
        let mut latest: HashMap<Uid, u32> = HashMap::default();
        for (index, (position, game, record)) in entries.iter().enumerate() {
            let before = latest.insert(game.uid, record.version).filter(|_| !results_only);
            if let Some(missing) = before.map(|before| before + 1).filter(|next| *next != record.version) {
                page.end_at_damage(game, Damaged(missing), position.before());
                break;
            }
            match record.show(game) {
                Ok(event) => page.events.push(ShownEvent {
                    position: *position,
                    game: game.clone(),
                    is_result: is_result(game, record),
                    event: EncodedEvent::new(event),
                }),
                Err(damaged) => {
                    // A run of one game's damaged events is told as one.
                    let run = entries[index..].iter().take_while(|(_, of, next)| of == game && next.open(of).is_err());
                    page.end_at_damage(game, damaged, run.last().map_or(*position, |(last, ..)| *last));
                    break;
                }
            }
        }
        page
    }

    fn end_at_damage(&mut self, game: &Identity, damaged: Damaged, behind: Position) {
        Error::corrupt(game, damaged);
        self.reached = self.events.last().map(|last| last.position).unwrap_or_default();
        self.damage = Some(FeedDamage { behind, game_id: Some(game.id.clone()) });
    }
}
