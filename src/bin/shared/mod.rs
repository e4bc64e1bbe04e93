//! What the two programs share. This folder is no program itself.

pub mod screen;
pub mod shell;
pub mod svg;
pub mod table;
