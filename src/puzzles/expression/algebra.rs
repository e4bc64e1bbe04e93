//! The stacks work in the same way whatever their operands are.

use super::error::Fault;
use super::token::Binary;

/// What operands are, and what operators do to them: numbers to evaluate, or trees to convert.
pub(super) trait Algebra {
    type Operand;

    fn operand(&mut self, text: &str) -> Result<Self::Operand, Fault>;
    fn negate(&mut self, operand: Self::Operand) -> Self::Operand;
    fn combine(
        &mut self,
        left: Self::Operand,
        operator: Binary,
        right: Self::Operand,
    ) -> Result<Self::Operand, Fault>;
    /// A short text for a trace.
    fn show(&self, operand: &Self::Operand) -> String;
    /// The same as part of a sum, if operands are numbers.
    fn term(&self, _operand: &Self::Operand) -> Option<String> {
        None
    }
}

/// Operands with no value. They only show whether each operator has the operands that it needs.
pub(super) struct Shape;

impl Algebra for Shape {
    type Operand = ();

    fn operand(&mut self, _: &str) -> Result<(), Fault> {
        Ok(())
    }

    fn negate(&mut self, (): ()) {}

    fn combine(&mut self, (): (), _: Binary, (): ()) -> Result<(), Fault> {
        Ok(())
    }

    fn show(&self, (): &()) -> String {
        String::new()
    }
}
