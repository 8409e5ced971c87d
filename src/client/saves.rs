//! ExportGame and ImportGame. A transfer may be long, so the timeout ends its retries, but not the transfer itself.

use bytes::Bytes;
use futures_util::stream;
use prost::Message;

use super::retry::{Effect, new_request_id};
use super::{Client, Error};
use crate::proto::import_game_request::Record;
use crate::proto::{self as pb, ImportGameRequest};

/// A game's header and events. Collect one from the records of a save file.
#[derive(Clone, Debug, Default)]
pub struct Save {
    /// Encoded, which takes a tenth of the memory.
    records: Vec<Bytes>,
}

impl Save {
    /// The header, and then each event.
    pub fn records(&self) -> impl Iterator<Item = ImportGameRequest> + Send + use<> {
        // Each was encoded from such a message, so it decodes.
        self.records.clone().into_iter().flat_map(ImportGameRequest::decode)
    }

    /// Changes the header, to import the game under another `game_id` or with a `request_id` of your own.
    pub fn edit_header(&mut self, edit: impl FnOnce(&mut pb::SaveHeader)) {
        if let Some(first) = self.records.first_mut()
            && let Ok(ImportGameRequest { record: Some(Record::Header(mut header)) }) = Message::decode(&first[..])
        {
            edit(&mut header);
            *first = ImportGameRequest { record: Some(Record::Header(header)) }.encode_to_vec().into();
        }
    }
}

impl FromIterator<ImportGameRequest> for Save {
    fn from_iter<I: IntoIterator<Item = ImportGameRequest>>(records: I) -> Self {
        Self { records: records.into_iter().map(|record| record.encode_to_vec().into()).collect() }
    }
}

impl Client {
    /// Returns all that is needed to replay the game.
    pub async fn export_game(&self, request: pb::ExportGameRequest) -> Result<Save, Error> {
        let export = |_| async {
            let mut responses = self.games().export_game(request.clone()).await?.into_inner();
            let mut save = Save::default();
            while let Some(response) = responses.message().await? {
                save.records.push(response.encode_to_vec().into());
            }
            Ok(save)
        };
        self.retry(Effect::Read, export).await
    }

    /// Stores all of the game, or nothing.
    pub async fn import_game(&self, mut save: Save) -> Result<pb::ImportGameResponse, Error> {
        let mut request_id = new_request_id();
        save.edit_header(|header| match header.request_id.as_str() {
            "" => header.request_id.clone_from(&request_id),
            given => request_id = given.into(),
        });
        let import = |_| async { self.games().import_game(stream::iter(save.records())).await };
        self.retry(Effect::Write { request_id: &request_id }, import).await.map(tonic::Response::into_inner)
    }
}
