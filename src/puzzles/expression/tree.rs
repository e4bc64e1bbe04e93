//! The nodes of a tree as operands, and a tree as text in any notation.

use super::algebra::Algebra;
use super::error::Fault;
use super::notation::Notation;
use super::token::{Binary, TokenKind};
use crate::stack::{LinkedStack, Stack};

/// Nodes refer to each other by index, so even dropping a deep tree does not recurse.
#[derive(Clone, Debug)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    /// The notation of a trace.
    shown_in: Notation,
}

#[derive(Clone, Debug)]
struct Node {
    kind: TokenKind,
    /// `neg` has only a right operand.
    left: Option<usize>,
    right: Option<usize>,
    /// The bytes in all its tokens.
    length: usize,
}

/// Something still to be written.
enum Pending<'a> {
    Node(usize),
    Text(&'a str),
}

impl Tree {
    pub(super) fn shown_in(notation: Notation) -> Self {
        Self { nodes: Vec::new(), shown_in: notation }
    }

    pub(super) fn text(&self, root: usize, notation: Notation) -> String {
        let (mut text, mut pending) = (String::new(), LinkedStack::new());
        let Ok(()) = pending.push(Pending::Node(root));
        while let Some(next) = pending.pop() {
            match next {
                Pending::Text(part) => text.push_str(part),
                Pending::Node(index) => {
                    for part in self.parts(&self.nodes[index], notation).into_iter().rev() {
                        let Ok(()) = pending.push(part);
                    }
                }
            }
        }
        text
    }

    /// What `node` is written as, from left to right.
    fn parts<'a>(&self, node: &'a Node, notation: Notation) -> Vec<Pending<'a>> {
        use Pending::{Node, Text};
        let token = Text(node.kind.text());
        let operands = node.left.into_iter().chain(node.right);
        let grouped = |index, needed| {
            if needed { vec![Text("("), Node(index), Text(")")] } else { vec![Node(index)] }
        };
        match notation {
            Notation::Prefix => {
                [token].into_iter().chain(operands.flat_map(|at| [Text(" "), Node(at)])).collect()
            }
            Notation::Postfix => {
                operands.flat_map(|index| [Node(index), Text(" ")]).chain([token]).collect()
            }
            Notation::Infix => {
                let mut parts = Vec::new();
                if let Some(left) = node.left {
                    parts = grouped(left, !self.nodes[left].kind.goes_before(&node.kind));
                    parts.extend([Text(" "), token, Text(" ")]);
                } else if node.kind == TokenKind::Negate {
                    parts.push(Text("-"));
                } else {
                    // `1. - 5` may be a line with the number 1.
                    parts.push(Text(node.kind.text().trim_end_matches('.')));
                }
                if let Some(right) = node.right {
                    // A minus sign on the right has nothing before it to lose to its parent. But
                    // `--123` may be prefix.
                    let needs_brackets = match &self.nodes[right].kind {
                        TokenKind::Negate => node.kind == TokenKind::Negate,
                        inner => node.kind.goes_before(inner),
                    };
                    parts.extend(grouped(right, needs_brackets));
                }
                parts
            }
        }
    }

    fn add(&mut self, kind: TokenKind, left: Option<usize>, right: Option<usize>) -> usize {
        let operands: usize =
            left.iter().chain(&right).map(|&index| self.nodes[index].length).sum();
        self.nodes.push(Node { length: kind.text().len() + operands, kind, left, right });
        self.nodes.len() - 1
    }
}

impl Algebra for Tree {
    type Operand = usize;

    fn operand(&mut self, text: &str) -> Result<usize, Fault> {
        Ok(self.add(TokenKind::Operand(text.into()), None, None))
    }

    fn negate(&mut self, operand: usize) -> usize {
        self.add(TokenKind::Negate, None, Some(operand))
    }

    fn combine(&mut self, left: usize, operator: Binary, right: usize) -> Result<usize, Fault> {
        Ok(self.add(TokenKind::Binary(operator), Some(left), Some(right)))
    }

    fn show(&self, &operand: &usize) -> String {
        if self.nodes[operand].length <= 40 {
            self.text(operand, self.shown_in)
        } else {
            "<long>".into()
        }
    }
}
