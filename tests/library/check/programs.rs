//! Whole outputs in the manner of students' programs.

use super::styles::{Style, solution};
use super::{doubts, judge};

/// What comes first, a move, the pegs, and what comes last.
type Program = (&'static str, &'static str, &'static str, &'static str);

#[rustfmt::skip]
const SURE: &[Program] = &[
    ("", "Move {from} to {to}\n", "A B C", ""),
    ("", "Move a disk from {from} tower to {to} tower\n", "left middle right", ""),
    ("请输入汉诺塔的层数：", "{from} --> {to}\n", "A B C", ""),
    ("{T}\n", "{from} {to}\n", "1 2 3", ""),
    ("", "{from} {to}\n", "0 1 2", "{T}\n"),
    ("{N}\n{T}\n", "{from} {to}\n", "1 2 3", ""),
    ("", "disk {disk}: peg {from} -> {to}\n", "0 1 2", ""),
    ("Digite o numero de discos: ", "Mova disco {disk} de [{from}] para [{to}]\n", "A B C", "Total de movimentos: {T}\n"),
    ("Numero de discos: {N}\n", "Mover disco {disk} de {from} a {to}\n", "A B C", "Fin.\n"),
    ("", "第{disk}个盘子从{from}移到{to}\n", "A B C", "共移动{T}次\n"),
    ("", "{disk}번째 원반을 '{from}' 에서 '{to}'으로 이동\n", "A B C", "총 {T}번\n"),
    ("", "Move No.{disk} from {from} to {to}\n", "X Y Z", ""),
    ("", "Move {disk}th disc from {from} to {to}\n", "T1 T2 T3", ""),
    ("", "[prof. {disk}] >>> Mover disco {disk}: {from} --> {to}\n", "A B C", ""),
    ("[", "('{from}', '{to}'), ", "A B C", "]\n"),
    ("=== n = {N} ===\n", "{step}: {from} -> {to}\n", "a b c", "--------\nreal\t0m0.003s\nuser\t0m0.001s\n"),
    ("\x1b[1mHanoi\x1b[0m\n", "\x1b[32m{from}\x1b[0m -> \x1b[31m{to}\x1b[0m\n", "A B C", ""),
    ("Before : [3, 2, 1] [] []\n", "{from} -> {to}\n", "A B C", "After : [] [] [3, 2, 1]\n"),
    ("", "Переместить диск {disk} со стержня {from} на стержень {to}\n", "1 2 3", "Всего ходов: {T}\n"),
    ("", "円盤{disk}を{from}から{to}へ移動\n", "A B C", "移動回数：{T}回\n"),
    ("", "円盤[{disk}]を{from}軸から{to}軸へ移動\n", "1 2 3", ""),
    ("", "Sposta il disco {disk} da {from} a {to}\n", "A B C", ""),
    ("", "Chuyển đĩa {disk} từ cọc {from} sang cọc {to}\n", "A B C", ""),
    ("", "Move disk {disk} from {from} to {to}\n", "Source Auxiliary Destination", ""),
    ("", "Move disk {disk} from {from} to {to}\n", "tower1 tower2 tower3", ""),
    ("", "Move disk {disk} from {from} to {to}\n", "Tower_A Tower_B Tower_C", ""),
    ("", "Move disk {disk} from source {from} to destination {to}\n", "A B C", ""),
    ("", "Move top disk from {from} to {to}.\n", "A B C", "Press any key to continue . . ."),
    ("", "{from}->{to} ", "A B C", "\n"),
    ("", "{from}{to} ", "A B C", "\n{T}\n"),
    ("", "{from}->{to}, ", "1 2 3", ""),
    ("", "{disk}:{from}->{to}\n", "a b c", ""),
    ("", "{from}->{disk}->{to}\n", "a b c", ""),
    ("", "第{step}次移动: 把{disk}号圆盘从{from}移到{to}\n", "A B C", ""),
    ("", "第 {step} 步：{from} ——> {to}\n", "A B C", "总共需要 {T} 步\n"),
    ("", "将盘子{disk}从{from}柱移动到{to}柱\n", "A B C", ""),
    ("", "Step {step}: Move disk {disk} from {from} to {to}\n", "A B C", "Total steps: {T}\nTime: 0.01 ms\n"),
    ("Enter number of disks: {N}\nThe sequence of moves involved in the Tower of Hanoi are :\n", "\n Move disk {disk} from peg {from} to peg {to}", "A B C", ""),
    ("", "Disk {disk} moved from {from} to {to}\n", "A B C", "Minimum number of moves: {T}\n"),
    ("", "move {from} -> {to}\n", "#1 #2 #3", ""),
    ("", "({from},{to})\n", "1 2 3", ""),
    ("[", "({from},{to}),", "1 2 3", "]"),
    ("[", "(\"{from}\",\"{to}\"),", "a b c", "]"),
    ("", "[{disk}, {from}, {to}]\n", "0 1 2", ""),
    ("", "{\"toPeg\":\"{to}\",\"from_peg\":\"{from}\",\"#\":{step}}\n", "A B C", ""),
    ("int moves[][3] = {\n", "  {{disk}, {from}, {to}}, /* m */\n", "0 1 2", "};\n"),
    ("", "Move({disk}, {from}, {to})\n", "A B C", ""),
    ("", "move({from},{to}).\n", "left center right", "true.\n"),
    ("", "Move disc {disk} from {from} to {to}. ", "A B C", "Done!"),
    ("", "Przenieś krążek {disk} z {from} na {to}\n", "A B C", ""),
    ("", "Flytta skiva {disk} från {from} till {to}\n", "A B C", ""),
    ("", "انقل القرص {disk} من {from} إلى {to}\n", "A B C", ""),
    ("", "डिस्क {disk} को {from} से {to} पर ले जाएं\n", "A B C", ""),
    ("", "ย้ายจาน {disk} จาก {from} ไป {to}\n", "A B C", ""),
    ("", "{from} => {to} (disk {disk})\n", "A B C", ""),
    ("", "Move {step}: disk {disk} from {from} to {to}\n", "A B C", ""),
    ("", "{step}\t{disk}\t{from}\t{to}\n", "1 2 3", ""),
    ("", "Move one disk from {from} to {to}\n", "A B C", ""),
    ("", "Move from pole {from} to pole {to}\n", "1 2 3", "Towers of Hanoi puzzle completed!\n"),
    ("How many disks?\n", "{from} to {to}\n", "A B C", "It took {T} moves to move {N} disks from A to C.\n"),
    ("$ ./hanoi {N}\n", "{from} > {to}\n", "A B C", "$ "),
    ("", "[1] \"Move disk {disk} from {from} to {to}\"\n", "A B C", ""),
    ("", "{disk} : {from} -> {to}\n", "Left Middle Right", "Total: {T} moves in 0.5 ms\n"),
    ("N = ", "{from} {to}\n", "1 2 3", ""),
    ("> ", "{from} {to}\n", "A B C", ""),
    ("input n:", "{disk} {from} {to}\n", "A B C", ""),
];

/// These are optimal with a doubt, most of them because the pegs' names have no known order.
#[rustfmt::skip]
const DOUBTED: &[Program] = &[
    ("Enter the number of disk (>=1): ", "Move disk {disk} from {from} to {to}\n", "A B C", ""),
    ("", "Move disk {disk} from rod {from} to rod {to}\n", "A B C", "\nProcess finished with exit code 0\n"),
    ("", "Bewege Scheibe {disk} von {from} nach {to}\n", "links mitte rechts", "Anzahl der Züge: {T}\n"),
    ("", "Переложить диск {disk} с {from} на {to}\n", "А Б В", ""),
    ("", "Déplacer un disque de {from} vers {to}\n", "gauche milieu droite", ""),
    ("", "Pindahkan cakram {disk} dari {from} ke {to}\n", "asal bantu tujuan", ""),
    ("", "moving disk from {from} to {to}\n", "fromPole withPole toPole", ""),
    ("", "Move disk {disk} from {from} to {to}\n", "S A D", ""),
    ("", "Move disk {disk} from {from} to {to}\n", "S T D", ""),
    ("", "Move disk {disk} from {from} to {to}\n", "P Q R", ""),
    ("", "Move disk {disk} from {from} to {to}\n", "one two three", ""),
    ("", "Move disk {disk} from {from} to {to}\n", "I II III", ""),
    ("", "Move disk {disk} from {from} to {to}\n", "red green blue", ""),
    ("", "把第{disk}个盘子从{from}移动到{to}\n", "起始柱 辅助柱 目标柱", ""),
];

pub fn programs() -> impl Iterator<Item = Style> {
    SURE.iter().chain(DOUBTED).map(style)
}

fn style(&(head, line, pegs, tail): &Program) -> Style {
    Style { head: head.into(), line: line.into(), pegs, tail: tail.into() }
}

#[test]
fn each_is_read_and_is_as_sure_as_recorded() {
    for (programs, is_sure) in [(SURE, true), (DOUBTED, false)] {
        for style in programs.iter().map(style) {
            for disks in [2, 3] {
                let list = style.write(disks, &solution(disks));
                assert!(
                    judge(disks, &list).starts_with("optimal"),
                    "{}\n{list}",
                    judge(disks, &list)
                );
            }
            let doubts = doubts(3, &style.write(3, &solution(3)));
            assert_eq!(doubts.is_empty(), is_sure, "{style:?}\n{doubts:?}");
        }
    }
}
