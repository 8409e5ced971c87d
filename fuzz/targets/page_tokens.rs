#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    snakepit::page_tokens(input);
});
