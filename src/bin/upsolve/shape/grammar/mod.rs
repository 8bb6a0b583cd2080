//! What the lines and words of an input are: `search` finds an outline, `builder` makes it a
//! format, and `reader` reads text by it.

mod builder;
mod cursor;
mod format;
mod formula;
mod ids;
mod input;
mod layout;
mod outline;
mod reader;
mod search;
mod text;

pub use format::{Format, Kind, Part, Unit};
pub use formula::{Count, Formula};
pub use ids::{FieldId, TableId};
pub use input::{Cell, Input, Rows};
pub use reader::read;
pub use search::formats;
pub use text::number;
