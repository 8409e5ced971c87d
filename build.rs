//! Generates the protobuf code. `protox` compiles the files, so nobody needs `protoc`.
//! `tonic-prost-build` is `tonic-build` with its prost codec.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=proto");
    #[cfg(feature = "server")]
    api::generate()?;
    Ok(())
}

#[cfg(feature = "server")]
mod api {
    use std::error::Error;
    use std::path::PathBuf;

    use prost::Message;

    const FILES: [&str; 4] = [
        "snakepit/v1/game_service.proto",
        "snakepit/v1/board_service.proto",
        "snakepit/v1/test_service.proto",
        "snakepit/v1/errors.proto",
    ];

    /// The methods that `src/grpc/direct.rs` serves.
    const DIRECT: [&str; 4] = ["Roll", "SnakeMove", "GetGame", "WatchGame"];

    /// Replies that the server fills with events and games that are already encoded.
    const PRE_ENCODED: [(&str, &str); 12] = [
        ("CreateGameResponse", "GameReply"),
        ("ImportGameResponse", "GameReply"),
        ("FindGameResponse", "GameReply"),
        ("CancelGameResponse", "EventReply"),
        ("JoinGameResponse", "EventReply"),
        ("LeaveGameResponse", "EventReply"),
        ("StartGameResponse", "EventReply"),
        ("PauseGameResponse", "EventReply"),
        ("ResumeGameResponse", "EventReply"),
        ("UndoResponse", "EventReply"),
        ("PlayResponse", "PlayReply"),
        ("WatchGamesResponse", "FeedReply"),
    ];

    pub fn generate() -> Result<(), Box<dyn Error>> {
        let out = PathBuf::from(std::env::var("OUT_DIR")?);
        let mut compiler = protox::Compiler::new(["proto"])?;
        compiler.include_source_info(true).include_imports(true).open_files(FILES)?;
        let descriptors = compiler.file_descriptor_set();
        std::fs::write(out.join("descriptors.bin"), descriptors.encode_to_vec())?;

        let mut messages = tonic_prost_build::Config::new();
        messages.enable_type_names().enum_attribute(".", "#[non_exhaustive]");
        // In key order, so that equal specs are encoded alike.
        messages.btree_map(["GameSpec.metadata", "Event.metadata", "GameSummary.metadata"]);
        // prost derives these only for a message without a map, and users may rely on them.
        messages.message_attribute("GameSummary", "#[derive(Eq, Hash)]");
        tonic_prost_build::configure().build_server(false).compile_fds_with_config(descriptors.clone(), messages)?;

        let mut descriptors = descriptors;
        for service in descriptors.file.iter_mut().flat_map(|file| &mut file.service) {
            service.method.retain(|method| !DIRECT.contains(&method.name()));
        }
        std::fs::create_dir_all(out.join("server"))?;
        let mut servers = tonic_prost_build::configure()
            .build_client(false)
            .out_dir(out.join("server"))
            .codec_path("crate::grpc::codec::Codec")
            .extern_path(".snakepit.v1", "crate::proto");
        for (message, reply) in PRE_ENCODED {
            servers = servers.extern_path(format!(".snakepit.v1.{message}"), format!("crate::grpc::replies::{reply}"));
        }
        Ok(servers.compile_fds(descriptors)?)
    }
}
