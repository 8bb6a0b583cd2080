//! Cases as files: how tools name them, and finding them.
//!
//! In doubt a file is run. One that looks like a case and is not run is named with the verdict.

mod case;
mod cph;
mod folder;
pub mod naming;
mod place;
mod walk;

pub use case::{Case, Cases, FILE_CAP};
pub use cph::limits_from_cph;
pub use folder::{around, in_folder};
pub use place::{ANOTHERS, leave_out_others, of_solution, title};
pub use walk::{
    Depth, folder_of, is_a_program, is_a_source, is_a_tools_folder, listing, looks_like_a_case,
    role_of, starts_with,
};
