//! The portable draws of `docs/rules.md`: HMAC-SHA256 of a label, read as 32-bit words.

use std::fmt::{self, Write};

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

type Keyed = Hmac<Sha256>;

/// The source of a game's chance.
#[derive(Clone)]
pub(crate) struct Draws {
    keyed: Keyed,
    entropy: Box<str>,
}

/// What a draw is for. Each label has a stream of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Label {
    Roll { seat: u32, nth: u32 },
    FirstPlayer,
    Food { nth: u32 },
}

impl Draws {
    pub(crate) fn new(seed: &str) -> Self {
        #[expect(clippy::expect_used, reason = "HMAC takes a key of any length")]
        let keyed = Keyed::new_from_slice(seed.as_bytes()).expect("any key length");
        Self { keyed, entropy: Box::default() }
    }

    pub(crate) fn mix_in(&mut self, entropy: &str) {
        self.entropy = entropy.into();
    }

    pub(crate) fn entropy(&self) -> &str {
        // Checkpoints save only this, so a new field needs a place in them.
        let Self { keyed: _, entropy } = self;
        entropy
    }

    pub(crate) fn stream(&self, label: Label) -> Stream<'_> {
        Stream { draws: self, label, block: [0; 32], words_read: 0 }
    }

    fn block(&self, label: Label, index: usize) -> [u8; 32] {
        let mut message = Message(self.keyed.clone());
        let entropy = &self.entropy;
        // Writing to a MAC cannot fail.
        let _ = match label {
            Label::Roll { seat, nth } => write!(message, "roll:{seat}:{nth}:{index}:{entropy}"),
            Label::FirstPlayer => write!(message, "first:{index}:{entropy}"),
            Label::Food { nth } => write!(message, "food:{nth}:{index}:{entropy}"),
        };
        message.0.finalize().into_bytes().into()
    }
}

impl fmt::Debug for Draws {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Draws").finish_non_exhaustive()
    }
}

/// Formats straight into the MAC, so that a draw allocates nothing.
struct Message(Keyed);

impl Write for Message {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.update(text.as_bytes());
        Ok(())
    }
}

pub(crate) struct Stream<'a> {
    draws: &'a Draws,
    label: Label,
    block: [u8; 32],
    words_read: usize,
}

impl Stream<'_> {
    const WORDS: u64 = 1 << 32;

    fn word(&mut self) -> u32 {
        let (index, word) = (self.words_read / 8, self.words_read % 8);
        if word == 0 {
            self.block = self.draws.block(self.label, index);
        }
        self.words_read += 1;
        u32::from_be_bytes(self.block.as_chunks().0[word])
    }

    /// A number from 0 to `n - 1`, each as likely as the others. `n` must not be 0.
    pub(crate) fn below(&mut self, n: u32) -> u32 {
        let unbiased = Self::WORDS - Self::WORDS % u64::from(n);
        loop {
            let word = self.word();
            if u64::from(word) < unbiased {
                return word % n;
            }
        }
    }

    /// A number from 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        f64::from(self.word()) / Self::WORDS as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_block_matches_the_published_vector() {
        let block = Draws::new("abc").block(Label::Roll { seat: 1, nth: 1 }, 0);
        assert_eq!(block[..4], [0x77, 0x9b, 0x19, 0xfd]);
    }

    #[test]
    fn a_stream_reads_its_blocks_in_order() {
        let draws = Draws::new("abc");
        let mut stream = draws.stream(Label::FirstPlayer);
        let read: Vec<u8> = (0..16).flat_map(|_| stream.word().to_be_bytes()).collect();
        assert_eq!(read, [0, 1].map(|index| draws.block(Label::FirstPlayer, index)).concat());
    }

    #[test]
    fn below_skips_the_words_that_would_bias_it() {
        let draws = Draws::new("abc");
        let n = (1 << 31) + 1;
        let mut words = draws.stream(Label::FirstPlayer);
        let kept: Vec<u32> = (0..40).map(|_| words.word()).filter(|word| *word < n).collect();
        let mut stream = draws.stream(Label::FirstPlayer);
        assert!(kept.len() < 40);
        assert_eq!(kept.iter().map(|_| stream.below(n)).collect::<Vec<_>>(), kept);
    }
}
