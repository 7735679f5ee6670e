//! cargo fuzz run --fuzz-dir .fuzz --sanitizer none reader

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| nqueens::fuzz_reader(text));
