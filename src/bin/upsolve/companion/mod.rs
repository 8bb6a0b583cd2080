//! Problems as the Competitive Companion extension sends them, and as cph keeps them.

mod json;
mod listen;
mod page;

pub use listen::listen;
pub use page::Page;
