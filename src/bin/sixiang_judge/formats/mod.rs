//! The texts that others depend on: maps, records and the bot protocol.

pub mod map;
pub mod protocol;
pub mod record;

/// The most bytes that a map or a record may have. The longest game takes about 6 KB.
pub const MAX_BYTES: usize = 4 << 20;
