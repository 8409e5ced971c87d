#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| _ = snakepit::fuzz::page_tokens(input));
