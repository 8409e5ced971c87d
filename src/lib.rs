//! A gRPC game server for Snakes & Ladders and Snake, on a typestate engine.

pub mod engine;
