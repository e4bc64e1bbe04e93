//! The other classic problems that teach stacks.

pub mod expression;
pub mod maze;
pub mod queens;
