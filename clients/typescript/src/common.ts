// What Node and browsers both export.

export { fromJson, toJson } from "@bufbuild/protobuf";
export { Code } from "@connectrpc/connect";
export type { Client, Options } from "./client.js";
export { SnakepitError } from "./error.js";
export * from "./gen/snakepit/v1/board_service_pb.js";
export * from "./gen/snakepit/v1/errors_pb.js";
export * from "./gen/snakepit/v1/game_pb.js";
export * from "./gen/snakepit/v1/game_service_pb.js";
export * from "./gen/snakepit/v1/ladders_pb.js";
export * from "./gen/snakepit/v1/snake_pb.js";
export * from "./gen/snakepit/v1/test_service_pb.js";
export { type Result, resultOf, type WhyNot } from "./result.js";
export type { CallOptions } from "./retries.js";
export type { FeedOptions, StreamOptions, Update, WatchOptions } from "./streams.js";
