use hanoi_adj::stack::{FixedStack, Full, LinkedStack, Stack};
use proptest::prelude::*;

use crate::seeded;

/// Pushes each `Some` and pops for each `None`, beside a `Vec` that stops at `capacity`.
fn assert_like_vec<S: Stack<u8>>(mut stack: S, capacity: usize, edits: &[Option<u8>]) {
    let mut model = Vec::new();
    for &edit in edits {
        match edit {
            Some(value) => {
                assert_eq!(stack.push(value).is_ok(), model.len() < capacity);
                model.push(value);
                model.truncate(capacity);
            }
            None => assert_eq!(stack.pop(), model.pop()),
        }
        assert_eq!(
            (stack.len(), stack.is_empty(), stack.peek()),
            (model.len(), model.is_empty(), model.last())
        );
        assert!(stack.iter().eq(model.iter().rev()));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn both_stacks_behave_as_a_vec_does(capacity in 0..8_usize, edits: Vec<Option<u8>>) {
        assert_like_vec(FixedStack::new(capacity), capacity, &edits);
        assert_like_vec(LinkedStack::default(), usize::MAX, &edits);
    }
}

#[test]
fn a_full_stack_gives_the_value_back() {
    assert_eq!(FixedStack::new(0).push("kept"), Err(Full("kept")));
}

#[test]
fn a_long_chain_drops_every_value_without_recursing() {
    let value = std::rc::Rc::new(7);
    let mut stack = LinkedStack::default();
    let Ok(()) = stack.push(value.clone());
    assert_eq!(format!("{stack:?}"), "[7]");
    for _ in 0..200_000 {
        let Ok(()) = stack.push(value.clone());
    }
    drop(stack);
    assert_eq!(std::rc::Rc::strong_count(&value), 1);
}
