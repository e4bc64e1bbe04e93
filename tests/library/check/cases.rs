//! One table of lists, a row for each kind. All of them are model-written.

use std::io::Read;

use hanoi_adj::Puzzle;
use hanoi_adj::check::Options;

use super::{classic, report, solution, spell};
use crate::puzzle;

/// The arguments, the list, and the answer: its first word, and then text that it must have.
///
/// In a list, `«line»` is the solution with that line for each move, and `«X Y Z¦line»` has other pegs.
/// `‹line›` is the classic solution. `§` is the solution in our own default format, without its total.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str)] = &[
    // The verdicts, and the notes that name a mistake.
    ("2", "§Total moves: 8", "optimal 8 moves, the fewest possible"),
    ("0", "", "optimal"),
    ("1", "", "unfinished 0 moves made, 2 left; next, move 1 from A to B"),
    ("1", "disk,from,to", "unfinished"),
    ("2", "8\n", "unfinished --count"),
    ("1", "AB\nBA\nAB\nBC", "longer line 2, move 2 leaves the shortest way; the right move was disk 1 from B to C"),
    ("2", "move 1 from A to B\nmove 2 from A to B", "illegal it would rest on the smaller disk 1"),
    ("1", "Towers of Hanoi\nA -> C", "illegal this is the classic solution"),
    ("2", "‹{from} {to}\n›", "illegal this is the classic solution"),
    ("3", "A>B\nA>C\nB>C\nA>B\nC>A\nC>B\nA>B", "illegal and ends on B"),
    ("2", "«move {disk} from {to} to {from}\n»", "illegal source and target are swapped"),
    ("2", "«C B A¦{from} -> {to}\n»", "illegal this is the way back"),
    ("3", "A>B B>C A>B C>B B>A B>C A>B B>C", "unfinished the solution for 2 disks, not 3"),
    ("1", "A>B\nB>C\nC>B", "unfinished goes on past it"),
    ("1", "disk 0: A>B\ndisk 0: B>C", "unsure the disks count from 0; to judge the pegs alone, give --template"),
    ("2", "disk 2: A>B\ndisk 2: B>C\ndisk 1: A>B", "unsure the disks count from the largest"),
    ("3", "«{step}: move 3 from {from} to {to}\n»", "illegal the pegs are right, but the disks are not"),
    ("2", "«Step {step}: move {step} from {from} to {to}\n»", "illegal line 2"),
    ("2", "«盘2: {from} -> {to}\n»", "illegal line 1"),
    ("2", "«1号盘 {from} -> {to}\n»", "illegal line 3"),
    ("2", "§move 99999999999999999999999 from C to B", "illegal line 9"),
    // Cuts.
    ("2", "«Move disk {disk} from {from} to {to} »Done", "optimal"),
    ("2", "«\x1b[1;32m{from}->{to}\x1b[0m; »", "optimal"),
    ("2", "\x1b]0;a title that never ends\n§", "optimal"),
    ("2", "«{from}>{to} »", "optimal"),
    ("2", "«1 2 3¦{from}->{to}, »", "optimal"),
    ("2", "«Move disc {disk} from {from} to {to}. »Done!", "optimal"),
    ("2", "[«\"{from}->{to}\", »]", "optimal"),
    ("1", "(src, tmp), (tmp, dst)", "optimal"),
    ("2", "moves = [\n«0 1 2¦  [{disk}, {from}, {to}],  # disk 1\n»]", "optimal"),
    ("2", "int m[][3] = {\n«0 1 2¦  {{disk}, {from}, {to}}, /* m */\n»};", "optimal"),
    ("1", "m = {\n{1,0,1},\n/*\n{1,1,2}\n*/\n};", "unsure may be a move"),
    ("2", "«{from}->{to} »C -> B", "unfinished goes on past it"),
    ("2", "«{from}->{to} »\nthen from C to B", "unsure may be a move"),
    ("2", "«{from}->{to}; »\nthen C; B", "unsure may be a move"),
    ("2", "First from A to B\nB>C A>B C>B B>A B>C A>B B>C", "unsure line 1 ('First from A to B') may not be a move"),
    ("1", "A-B, B-C\nA to C", "unsure may be a move"),
    ("1", "Rules: A-B, B-C\nA -> C", "unsure may be a move"),
    ("2", "«{from}->{to} »\nTime: 5 ms", "optimal"),
    ("2", "\x1b[2J\x1b[1mHanoi\x1b[0m\r\n«\x1b[32m{from}\x1b[0m -> {to}\r\r\n»", "optimal"),
    ("1", "Title\r\rA -> B\rA -> B\r", "illegal line 4"),
    ("1", "A>B\nB>C Total: 3", "unsure may be a move"),
    ("2", "A>B, B>C, A>B, C>B, B>A, B>C, A>B, B>C. Total: 1", "unsure may be a move"),
    ("7", "«{from}>{to}, »\nTotal moves: 2,186", "optimal"),
    ("2", "§For 2 disks, 2 moves", "miscounted says 2"),
    ("2", "§Gesamt: 7\nMinimum moves: 8", "unsure line 9"),
    // JSON and tables.
    ("2", "«{\"toPeg\":\"{to}\",\"from_peg\":\"{from}\",\"#\":{step},\"ms\":17}\n»", "optimal"),
    ("2", "«{\"disk_size\":1,\"from\":\"{from}\",\"to\":\"{to}\"}\n»", "illegal line 3"),
    ("2", "«{\"schijf\":1,\"from\":\"{from}\",\"to\":\"{to}\"}\n»", "unsure may not be the disk"),
    ("2", "[«\\u5de6 \\u4e2d \\u53f3¦{\"from\": \"{from}\", \"to\": \"{to}\"}, »]", "optimal"),
    ("2", "[«{\"move\": {\"to\": \"{to}\", \"from\": \"{from}\"}, \"state\": [[{disk}], []]},»]", "optimal"),
    ("1", r#"{"id": 7, "moves": [[1,0,1], [1,1,2]], "why": {"text": "see # 5 ] // up"}}"#, "optimal"),
    ("1", r#"{"moves": [[1,0,1], [1,1,2]], "summary": {"total": 3}}"#, "miscounted says 3"),
    ("1", r#"[{"from":"A","to":"B"},{"from":"B","to":"C"},{"from":null,"to":null}]"#, "unreadable"),
    ("2", "[\n[1,0,1],\n[1,1,2],\n[0,1],\n[1,2,1]\n]", "unreadable line 4"),
    ("2", "#,To,From\n«{step},{to},{from}\n»", "optimal"),
    ("2", "\u{feff}Disk;From;To\r\n«{disk};\"{from}\";\"{to}\"\r\n»;;\r\n", "optimal"),
    ("2", "To   From   Size\n«{to}    {from}      {disk}\n»Total moves: 8", "optimal"),
    ("2", "| Disk | From | To |\n|--|--|--|\n«| {disk} | {from} | {to} |\n»", "optimal"),
    ("2", "state,disk,from,to\n«\"[[2, {step}], [], []]\",{disk},{from},{to}\n»", "optimal"),
    ("1", "note,from,to\n\"a,A,B\",A,C\n\"a,B,C\",A,C", "illegal line 2"),
    ("2", "disk,to,from\n«{disk},{from},{to}\n»", "illegal swapped"),
    ("2", "disk,from,to\n«{disk}.0,{from},{to}\n»", "optimal"),
    ("1", "step,from,to\n#REF!,A,B\n2,B,C", "unsure line 2"),
    ("2", "size,source,target\n«2,{from},{to}\n»", "illegal line 2"),
    ("2", "\tdisk\tto\tfrom\n«{step}\t{disk}\t{to}\t{from}\n»", "optimal"),
    ("2", "note\tto\tfrom\tmore\n«\t{to}\t{from}\t\n»", "optimal"),
    ("2", "[«\\u5de6 \\u4e2d \\u53f3¦[{disk}, \"{from}\", \"{to}\"], »]", "optimal"),
    ("1", r#"{"source":"A","target":"C","moves":[["A","B"],["B","C"]]}"#, "optimal"),
    ("1", r#"{"moves":[["A","B"],["B","C"]],"max_steps":100}"#, "unsure may be a wrong total"),
    ("1", "[[null,0,1],\n[1,1,2]]", "unsure line 1"),
    // Pegs.
    ("2 --pegs πρωτος,μεσος,τριτος", "«ΠΡΩΤΟΣ ΜΕΣΟΣ ΤΡΙΤΟΣ¦{from} -> {to}\n»", "optimal"),
    ("2 --pegs ΠΡΩΤΟΣ,ΜΕΣΟΣ,ΤΡΙΤΟΣ", "«πρωτος μεσος τριτος¦{from} -> {to}\n»", "optimal"),
    ("2", "«L C R¦move {disk} from {from} to {to}\n»", "optimal"),
    ("2", "«L M R¦{from}{to}\n»", "optimal"),
    ("2", "«home spare finish¦{from} to {to}\n»", "optimal"),
    ("2", "«左 中 右¦第{step}步：盘{disk}由{from}到{to}\n»", "optimal"),
    ("2", "«<L< |M| >R>¦move {disk} from {from} to {to}\n»", "optimal"),
    ("2", "«eik iep es¦{from} -> {to}\n»", "unsure --pegs eik,iep,es"),
    ("2 --pegs eik,iep,es", "«eik iep es¦{from} -> {to}\n»", "optimal"),
    ("2 --pegs 起始柱,辅助柱,目标柱", "«起始柱 辅助柱 目标柱¦从{from}移到{to}\n»", "optimal"),
    ("2 --pegs X,Y,Z", "§", "unreadable out of X/Y/Z"),
    ("2", "«A C B¦{from} -> {to}\n»", "unsure --pegs A,C,B"),
    ("1 --to B", "1 -> 2", "unreadable --pegs 0,1,2 or --pegs 1,2,3"),
    ("1 --to B", "peg 1 -> peg 2", "optimal"),
    ("1 --from B", "[[1, 1, 2]]", "optimal"),
    // Columns.
    ("2", "«Put disk {disk} on peg {to} (from peg {from})\n»", "optimal"),
    ("2", "«-{disk} {from} {to}\n»", "unreadable"),
    ("2", "«- {disk} {from} {to}\n»", "optimal"),
    ("2", "size,from,to\n2,A,B\n2,B,C\n1,A,B", "illegal the disks are not"),
    ("2", "«{to} <- {from}\n»", "optimal"),
    ("2", "«to {to} from {from}, using {spare}\n»", "optimal"),
    ("2", "«move {disk} from {from} to {to} via {spare}\n»", "optimal"),
    ("2", "«{to} {from}\n»", "unsure may give its target first"),
    ("2", "«Move {step} from {from} to {to}\n»", "optimal"),
    ("2", "«Step {step}/8: {from} -> {to}\n»", "optimal"),
    ("2", "«Take 1 disk from {from} to {to}\n»", "optimal"),
    ("2", "«Flytta skiva 1 från {from} till {to}\n»", "unsure may not be the disk"),
    ("2", "«Move disk -{disk} from {from} to {to}\n»", "unreadable"),
    ("3", "«1 2 3¦{from}->{disk}->{to}\n»", "optimal"),
    // Both hops on one line, and other wordings.
    ("1", "Move disk 1 from rod A to B and then to C", "optimal"),
    ("2", "A -> B -> C\nA -> B\nC -> B -> A\nB -> C\nA -> B -> C", "optimal"),
    ("2", "a->b->c\na->b\nc->b->a\nb->c\na->b->c", "optimal"),
    ("2", "Pegs: A B C\nRing 1: A to B, on to C\nRing 2: A to B\nRing 1: C to B, on to A\nRing 2: B to C\nRing 1: A to B, on to C", "optimal"),
    ("2", "Ring 1: A to B, on to C\nRing 2: A to B\nRing 2: C to B, on to A\nRing 2: B to C\nRing 1: A to B, on to C", "unreadable line 3"),
    ("2", "disk 1 from A to C via B\ndisk 2 from A to B\ndisk 1 from C to A via B\ndisk 2 from B to C\ndisk 1 from A to C via B", "unsure names more than two pegs"),
    ("2", "«A(start) B(mitt) C(slut)¦Flytta från {from} till {to}\n»", "optimal"),
    ("1", "Pegs A B C", "unsure names more than two pegs"),
    // Above and below the moves.
    ("2", "to tornet from\n«{from} -> {to}\n»", "optimal"),
    ("1", "(1 AB)\n1 AB\n2 BC", "unsure may not be the disk"),
    ("2 --lenient", "How many disks? «{from} -> {to}\nchecked\n»", "optimal"),
    ("2", "How many disks (1-9)? «{step}. move({disk}, {from}, {to})\n»", "optimal"),
    ("3", "Enter n: 3 ‹1 2 3¦Move disk {disk} from {from} to {to}\n›", "illegal line 1, move 1"),
    ("2", "Total moves: 9 «{from} -> {to}\n»", "miscounted"),
    ("2", "Aim: A -> C\n«{from} -> {to}\n»Everything went from A to C!", "optimal"),
    ("1", "Allowed: A->B, B->C\nA->B\nB->C\nRemember: A<->B, B<->C", "optimal"),
    ("1", "Allowed: A->B, B->C, C->B, B->A\nA->B\nB->C\nDone\nBye\nin 3 ms", "optimal"),
    ("1", "Allowed: A->B, B->C, C->B, B->A\nA->B, B->C", "optimal"),
    ("1", "move 1 from A to B\nmove 1 from B to D", "unreadable line 2"),
    ("1", "A->B B->C\nThe tower went from A to C", "unsure may not be a move"),
    ("3", "«1 2 3¦{from}>{to}\n»It took 2 steps from 1 to 3", "unsure may be a move"),
    ("1", "n=1->2 2->3", "unsure may not be a move"),
    ("1", "*  |  |\n|  *  |\n|  |  *", "unreadable no move in it"),
    ("2", "Before: [2, 1] [] []\n§After: [] [] [2, 1]\nElapsed: 12 milliseconds", "optimal"),
    ("2", "Disks? A -> D\n«{from} -> {to}\n»", "unreadable line 1"),
    ("2", "Disks? B -> A\n«{from} -> {to}\n»", "unsure line 1 ('Disks? B -> A') may be a move"),
    ("2", "«{from} -> {to}\n»Move disk from C to A again", "unsure may be a move; to read only moves of one form, give --template"),
    ("2 --template {from}->{to}", "«{from} -> {to}\n»Move disk from C to A again", "optimal"),
    ("2", "§move 1 from C to", "unreadable line 9"),
    ("2", "«# {step}: {from} -> {to}\n»", "unreadable no move in it"),
    ("1", "12\n23\n", "unreadable no move in it"),
    ("1", "A <-> B, B <-> C\nA > C", "illegal"),
    ("3", "3\n26\n«1 2 3¦{from} {to}\n»", "optimal"),
    ("2", "Segmentation fault", "unreadable no move in it"),
    ("3", "[3, 2, 1] [] []\n[3, 2] [1] []\n[3, 2] [] [1]\n[3] [2] [1]\n[3] [2, 1] []", "unsure may not be a move"),
    // Totals.
    ("2", "§Total moves: 9.000", "miscounted the goal is reached in 8 moves, but the list says 9"),
    ("2", "§Total moves: 8.000 (3^2 - 1)", "optimal"),
    ("2", "§You need 9 moves", "miscounted"),
    ("2", "§# Total moves: 9", "miscounted"),
    ("2", "§一共9步", "miscounted"),
    ("2", "§It took 9 moves to move 2 disks from A to C.", "miscounted"),
    ("2", "§Total moves: 9\nExpected: 8 moves", "miscounted"),
    ("2", "9\n§", "unsure line 1 ('9') may be a wrong total"),
    ("2", "2\n8\n§", "optimal"),
    ("2", "20990042\n§", "unsure may be a wrong total"),
    ("2", "§Antal drag: 8", "optimal"),
    ("2", "Course 140\n§Antal drag: 9", "unsure line 10"),
    ("2", "Total moves: 9\n§", "miscounted"),
    ("2", "count = 0\n§Antal drag: 8", "optimal"),
    ("2", "§Antal drag för 2 skivor: 2", "unsure may be a wrong total"),
    ("2", "§# Antal drag: 9", "unsure may be a wrong total"),
    ("2", "# Lab 3\n§", "optimal"),
    ("2", "§Solved in NaN moves", "unsure may be a wrong total"),
    ("7", "§Total moves: 2,187", "miscounted says 2187"),
    ("1", "[[1,0,1],\n[1,1,2]]  # Total moves: 7", "miscounted"),
    ("2", "§Antal drag: 9", "unsure the 8 moves are right, but line 9 ('Antal drag: 9') may be a wrong total; --no-total"),
    ("2", "§2^n - 1 = 3 moves", "unsure may be a wrong total"),
    ("2", "Total de movimientos: 2\n§", "unsure may be a wrong total"),
    ("2", "§Antal drag: 2", "unsure may be a wrong total"),
    ("2", "§Total moves: -8", "unsure may be a wrong total"),
    ("2", "§Total moves: 9s", "unsure may be a wrong total"),
    ("2", "§Total moves: undefined", "unsure may be a wrong total"),
    ("2", "§Total moves: 8\nTotal moves: 9", "unsure may be a wrong total"),
    ("2", "§Total moves: 8\nDisk 1: 6 moves\nClassic Hanoi: 3 moves", "optimal"),
    ("2 --no-total", "§Total moves: 9", "optimal"),
    ("2 --no-total", "§Antal drag: 9", "optimal"),
    ("2", "«{from} -> {to}\nnumber of steps = {step}\n»", "optimal"),
    ("2", "«Step {step}\n{from} -> {to}\n»", "optimal"),
    // Between the moves, and several lists.
    ("2", "«{from} -> {to}\n# checked\n\n---\n»", "optimal"),
    ("2", "«{from} -> {to}\nchecking\n»", "unreadable line 2: cannot read 'checking'"),
    ("2 --lenient", "«hanoi({disk}, A, B, C)\n{from} -> {to}\nentering solve(1, A, C)\n»Total: 8", "optimal"),
    ("2 --lenient", "«Next is {from} and {to}\ndisk {disk} from {from} to {to}\n»", "optimal"),
    ("1 --lenient", "A -> B\nB -> D\nB -> C", "unreadable two pegs out of A/B/C"),
    ("1 --lenient", "A -> C\nchecked\nB -> C\nchecked", "illegal line 1"),
    ("2 --lenient", "A -> B\nchecked\n«{from} -> {to}\nchecked\n»", "unsure line 1 begins a list that is illegal, and line 3 a right one"),
    ("2 --lenient", "A>B\nx\nA>B\nB>C\nx\nA>B\nC>B\nB>A\nB>C\nA>B\nB>C", "unsure line 1 begins a list that is unfinished"),
    ("2", "Recursive:\n§Total moves: 8\nWith stacks:\n§Total moves: 8", "optimal"),
    ("2", "§\n§", "optimal"),
    ("2", "§\nmove 1 from A to B\nmove 1 from B to C", "unsure line 10 begins a list that is unfinished, and line 1 a right one"),
    ("2 --lenient", "§\nmove 1 from A to B\nmove 1 from B to C", "unsure line 10 begins a list that is unfinished"),
    ("2 --lenient", "A try: [[1,0,2],[2,0,1]]. It jumps, so:\n```\nmoves = [«0 1 2¦[{disk}, {from}, {to}], »]\n```", "unsure line 1 begins a list that is illegal, and line 3 a right one"),
    ("2", "Stacks:\nA>B\nB>C\nSteps: 2\nRecursion:\n«{from}>{to}\n»Steps: 8", "unsure line 2 begins a list that is unfinished, and line 6 a right one"),
    ("2", "A>B\nB>C\n«{from}>{to}\n»", "unsure and line 3 a right one"),
    ("2", "A>B\nB>A\n\n«{from}>{to}\n»", "unsure line 1 begins a list that is unfinished"),
    ("2", "«{from}>{to}\n»\nC>B", "unsure line 10 begins a list that is illegal"),
    ("2", "«{from}>{to}\n»C>B?", "unsure line 9 begins a list that is illegal"),
    ("2", "Stacks:\nA>B\nB>C\nRecursion:\nA>B\nB>C\nA>B", "unfinished 2 moves made"),
    ("2", "One:\n‹{from}>{to}\n›Two:\n‹{from}>{to}\n›", "illegal this is the classic solution"),
    ("2", "§Total moves: 8\n§Total moves: 16", "unsure may be a wrong total"),
    ("2", "§Total moves: 9\n§Total moves: 9", "miscounted"),
    ("2 --lenient", "left -> middle\nmiddle -> right\n«{from} -> {to}\n»", "unsure line 1 ('left -> middle') may be a move"),
    ("2 --lenient", "Stacks: A->B, B->C, A->B\n«{from}->{to}\n»", "unsure line 1"),
    ("1", "A>B\nB>C\nA>B\nC>B\nB>A\nB>C\nA>B\nB>C", "illegal line 3, move 3"),
    ("1", "A>B\n\nB>C\n\nA>B\n\nC>B\n\nB>A\n\nB>C\n\nA>B\n\nB>C", "illegal the solution for 2 disks, not 1"),
    // A sentence about a move is not that move.
    ("1", "Move disk 1 from A to B\nCannot move disk 1 from B to C", "unsure line 2 ('Cannot move disk 1 from B to C') may not be a move"),
    ("1", "Cannot do A -> B\nB -> C", "unsure line 1 ('Cannot do A -> B') may not be a move"),
    ("1", "A -> B\nB -> C?", "unsure may not be a move; if it is not, remove it"),
    ("1", "A -> B\nB C", "unsure may not be a move"),
    ("1", "> A -> B\nB -> C.", "optimal"),
    ("2", "A>B\nB>C\nlarge A>B\nC>B\nB>A\nlarge B>C\nA>B\nB>C", "optimal"),
    ("2 --lenient", "A>B\nB>C\nlarge A>B\nlarge A>B\nC>B\nB>A\nlarge B>C\nA>B\nB>C", "unsure line 4"),
    ("1", "Move disk 1 from A to B\nMove disk undefined from B to C", "unsure line 2"),
    ("2", "1 => 2\n2 => 3\n1 => 2\n3 => 2\n2 => 1\n2 => 3\n1 => 2\n=== 2 => 3 ===", "unsure line 8"),
    ("1 --lenient", "{\"from\":\"A\",\"to\":\"B\"}\nCannot do {\"from\":\"B\",\"to\":\"C\"} now", "unsure line 2"),
    // A total that is required.
    ("2 --require-total", "§", "miscounted does not state that total"),
    ("2 --require-total", "Course 140\n§Antal drag: 8", "optimal"),
    ("2 --require-total", "8\n§", "optimal"),
    ("2 --require-total", "§# Antal drag: 8", "optimal"),
    ("2 --require-total", "§Time: 3 ms, drag: 8", "optimal"),
    ("2 --require-total", "§Antal drag: 9", "miscounted does not state"),
    ("2 --require-total", "§Antal drag: None", "miscounted does not state"),
    ("2 --require-total", "§Antal drag: 8\nAnrop: 13", "unsure line 10 ('Anrop: 13') may be a wrong total"),
    ("2 --require-total", "«{step}: {from}>{to}\n»", "miscounted does not state"),
    ("2 --require-total", "§\n§Total moves: 8", "optimal"),
    ("7 --require-total", "§Züge: 2.186", "optimal"),
    ("7 --require-total", "§Coups : 2 186", "optimal"),
    // Templates.
    ("1 --template {from}->{to}", "A -> B\nB -> C Total moves: 2", "unsure may be a move"),
    ("2 --template {to}_gets_{from}", "Disks? «{to} gets {from}\n»", "optimal"),
    ("2 --template {from}{to}", "«{from} -> {to}\n»", "unreadable moves like the --template"),
    ("2 --template {from}->{to}", "«{from}->{to} »\nFrom A to C", "optimal"),
    ("2 --template {from}>{to}", "A>B B>C A>B C>B B>A B>C A>B\nB>C", "optimal"),
    ("2 --template {to}_gets_{from}", "«{to} gets {from}, »", "optimal"),
    ("2 --template [{to},{from},{disk}]", "[«[{to},{from},{disk}], »]", "optimal"),
    ("1 --template {from}->{to}", "Allowed: A->B, B->A, B->C, C->B\nA->B\nB->C", "optimal"),
];

fn expand(list: &str, disks: usize) -> String {
    let mut list = list.replace('§', "«move {disk} from {from} to {to}\n»");
    let kinds =
        [('«', '»', solution(&puzzle(disks, "A", "C"))), ('‹', '›', classic(disks, [0, 1, 2]))];
    for (open, close, steps) in kinds {
        while let Some((before, rest)) = list.split_once(open) {
            let (style, after) = rest.split_once(close).unwrap();
            let (pegs, line) = style.split_once('¦').unwrap_or(("A B C", style));
            list = [before, &spell(&steps, line, pegs), after].concat();
        }
    }
    list
}

fn setting(arguments: &str) -> (Puzzle, Options) {
    let value = |name: &str| arguments.split(' ').skip_while(|word| *word != name).nth(1);
    let disks = arguments.split(' ').next().unwrap().parse().unwrap();
    let options = Options {
        pegs: value("--pegs").map(|names| names.parse().unwrap()),
        template: value("--template").map(|text| text.replace('_', " ").parse().unwrap()),
        lenient: arguments.contains("--lenient"),
        no_total: arguments.contains("--no-total"),
        require_total: arguments.contains("--require-total"),
    };
    (puzzle(disks, value("--from").unwrap_or("A"), value("--to").unwrap_or("C")), options)
}

fn answer(arguments: &str, list: &str) -> String {
    let (puzzle, options) = setting(arguments);
    report(&puzzle, &options, &mut expand(list, puzzle.disks()).as_bytes())
}

#[test]
fn each_list_gets_its_answer() {
    let mut wrong = Vec::new();
    for &(arguments, list, expected) in CASES {
        let (verdict, text) = expected.split_once(' ').unwrap_or((expected, ""));
        let answer = answer(arguments, list);
        let lacks_its_cause = verdict == "unsure" && text.is_empty();
        if lacks_its_cause || !answer.starts_with(verdict) || !answer.contains(text) {
            wrong.push(format!("{arguments} {list:?}\n  expected {expected}\n  found {answer}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn much_other_text_is_ignored_up_to_a_limit_that_is_named() {
    let titles = |lines: usize| "a title\n".repeat(lines) + "§";
    assert!(answer("2", &titles(4900)).starts_with("optimal"));
    assert!(answer("2", &titles(5000)).contains("limit of 64 MiB or 5000 lines"));
    let wide = format!("{}\nA -> B{}\nB -> C", "-".repeat(500_000), " ".repeat(500_000));
    assert!(answer("1", &wide).starts_with("optimal"));
    let noisy = format!("A -> B\n{}B -> C", "entering solve(1, A, C)\n".repeat(20_000));
    assert!(answer("1 --lenient", &noisy).starts_with("optimal"));
}

#[test]
fn an_offered_template_settles_the_doubt() {
    for (list, verdict) in [
        ("«{to} {from}\n»", "optimal"),
        ("«Step {step}: {from} -> {to}, »\nThen from C to B", "optimal"),
        ("«Flytta skiva 1 från {from} till {to}\n»", "illegal"),
        ("A -> B\nB -> C\nA -> B\nC -> B\nB -> A\nB -> C\nA -> B\nCannot do B -> C", "unfinished"),
        ("disk 0: A>B\ndisk 0: B>C\ndisk 1: A>B", "unfinished"),
    ] {
        let doubt = answer("2", list);
        let (_, quoted) = doubt.split_once("give --template ").expect(&doubt);
        let template = quoted[1..quoted.len() - 1].replace(' ', "_");
        let settled = answer(&format!("2 --template {template}"), list);
        assert!(settled.starts_with(verdict), "{doubt}\n{settled}");
    }
}

#[test]
fn long_lists_are_told_apart() {
    let right = expand("«{from}>{to}\n»", 8);
    let part = &right[..4 * 2186];
    assert!(answer("8", &format!("{part}Again:\n{right}")).contains("line 2188 a right one"));
    assert!(answer("8", &format!("{right}\n{right}")).starts_with("optimal"));
    assert!(answer("7", &right).contains("the solution for 8 disks, not 7"));
}

#[test]
fn a_wrong_list_that_never_ends_gets_its_verdict() {
    struct Endless;
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            b"A>B\n".repeat(1024).as_slice().read(buffer)
        }
    }
    let (puzzle, options) = setting("2");
    assert!(report(&puzzle, &options, &mut Endless).starts_with("illegal: line 2"));
}
