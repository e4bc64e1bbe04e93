//! What holds for any expression.

use hanoi_adj::puzzles::expression::Expression;
use hanoi_adj::puzzles::expression::Notation::{Infix, Postfix, Prefix};
use proptest::prelude::*;

use super::convert;
use crate::seeded;

/// Infix with every parenthesis written out.
fn expressions() -> impl Strategy<Value = String> {
    "[0-9]{1,2}(\\.[0-9])?".prop_recursive(5, 30, 2, |inner| {
        prop_oneof![
            4 => (inner.clone(), "[-+*/]", inner.clone()).prop_map(|(a, operator, b)| format!("({a}{operator}{b})")),
            1 => (inner.clone(), -2..4).prop_map(|(base, exponent)| format!("({base}^({exponent}))")),
            1 => inner.prop_map(|operand| format!("(-{operand})")),
        ]
    })
}

/// Postfix has no signs or spaces that could be read in two ways.
fn postfix_expressions() -> impl Strategy<Value = String> {
    "[0-9]{1,3}\\.?|\\.[0-9]|[0-9]e-?[0-2]".prop_recursive(4, 12, 2, |inner| {
        prop_oneof![
            (inner.clone(), inner.clone(), "[-+*/%]")
                .prop_map(|(a, b, it)| format!("{a} {b} {it}")),
            (inner.clone(), "[0-3]( neg)?").prop_map(|(base, power)| format!("{base} {power} ^")),
            (inner, "neg( neg)?").prop_map(|(operand, signs)| format!("{operand} {signs}")),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_a_conversion_prints_is_read_back_with_the_same_value(text in postfix_expressions()) {
        let expected = Expression::parse(&text, Postfix).unwrap().evaluate().ok();
        for notation in [Infix, Prefix, Postfix] {
            let printed = convert(&text, Postfix, notation);
            let read = Expression::parse(&printed, notation).map(|it| it.evaluate().ok());
            prop_assert_eq!(read, Ok(expected.clone()), "{}", printed);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_expression_has_the_same_value_and_shape_in_all_notations(text in expressions()) {
        let value = |text: &str, notation| Expression::parse(text, notation).unwrap().evaluate().ok();
        for notation in [Infix, Prefix, Postfix] {
            let converted = convert(&text, Infix, notation);
            prop_assert_eq!(value(&converted, notation), value(&text, Infix));
            prop_assert_eq!(convert(&converted, notation, Postfix), convert(&text, Infix, Postfix));
        }
    }
}
