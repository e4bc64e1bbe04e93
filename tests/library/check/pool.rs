//! Lines that a program may print above or below its moves. `{A}`, `{B}` and `{C}` are the pegs,
//! `{N}` is the number of disks, `{T}` the right total, and `{K}` the classic puzzle's.

pub const ABOUT_THE_PUZZLE: &str = "\
Adjacent Hanoi: only {A}-{B} and {B}-{C} are allowed
Legal moves: {A}->{B}, {B}->{A}, {B}->{C}, {C}->{B}
Permitted hops are {A}>{B} {B}>{A} {B}>{C} {C}>{B}
Rule: {A} <-> {B} <-> {C}
{A} <-> {B}, {B} <-> {C}
Pegs in a row: {A} - {B} - {C}
A disk may go from {A} to {B} or from {B} to {C}, and back again
No disk may jump between {A} and {C}
Never move directly from {A} to {C}!
Forbidden: {A}->{C} and {C}->{A}
Every move must pass through {B}
Everything travels through {B} on its way to {C}
Only neighbouring pegs, so {A} cannot reach {C} in a single step
Peg {B} stands between {A} and {C}
Erlaubt sind nur {A}-{B} und {B}-{C}
Züge nur zwischen {A} und {B} oder {B} und {C}
Movimientos permitidos: {A}->{B}, {B}->{C}, {C}->{B}, {B}->{A}
Coups autorisés : {A}-{B}, {B}-{C}
Mosse consentite: {A}<->{B} e {B}<->{C}
Разрешены только ходы {A}-{B} и {B}-{C}
Dozwolone ruchy: {A}->{B}, {B}->{C}
只能在{A}和{B}、{B}和{C}之间移动
规则：{A}->{B}，{B}->{C}，不能{A}->{C}
{A}と{B}、{B}と{C}の間だけ動かせます
Moving the tower from {A} to {C}
Move {N} disks from {A} to {C} using {B}
Solving for {N} disks from {A} to {C}
Goal: {A} -> {C}
Source: {A}, Target: {C}
From: {A}  To: {C}
Tower {A} is the source, tower {C} the target
Start peg: {A}
Target peg: {C}
Start = {A}, helper = {B}, end = {C}
{A} = start, {B} = middle, {C} = finish
{A}: source tower
hanoi({N}, {A}, {B}, {C})
Von {A} nach {C} über {B}
Turm von {A} nach {C} versetzen
Objetivo: llevar la torre de {A} hasta {C}
Départ : {A}   Arrivée : {C}
Цель: перенести башню с {A} на {C}
目标：把{N}个盘子从{A}移到{C}
All disks are now on {C}
The whole tower went from {A} to {C}
Alla skivor ligger nu på {C}";

pub const COUNTS: &str = "\
Disk 1 moved 6 times
Disk 1: 18 moves
Moves of disk 1: 54
The largest disk: 2 moves
Total moves of the smallest disk: 18
Classic Hanoi: {K} moves
The standard puzzle takes {K} moves
Total moves without the restriction: {K}
Ordinary towers need {K} steps in total
Moves left: 0
Moves remaining: 0
0 moves left
Extra moves: 0
Illegal moves: 0
Total pegs: 3
Number of towers: 3
Total rods used: 3
2^n - 1 = {K} moves
Hanoi with 3 rods and {N} disks
Total disks: {N}
Recursive calls: 13
Total function calls: 40
Maximum depth: {N}
Expected: {T} moves
Formula: 3^{N} - 1 = {T}
Klassisch wären es {K} Züge
Total de movimientos: {T}
Nombre de coups : {T}
Ходов: {T}
经典汉诺塔需要{K}步
1号盘移动了18次
剩余0步
Elapsed: 3 milliseconds
Time taken: 120 microseconds
Dauer: 4 Sekunden
Finished in 0.004 s
Memory used: 512 KB
Process finished with exit code 0";

pub const TITLES_AND_FAREWELLS: &str = "\
=== Linear Towers of Hanoi ===
Assignment 4, exercise 2
Restricted version, recursive solution
Here are the moves:
Steps:
Press any key to continue . . .
Play again? (y/n)
Thank you for playing!
Puzzle solved.
Solved in the fewest moves possible
Torres de Hanói con movimientos adyacentes
Les tours de Hanoï
Ханойские башни
ハノイの塔
하노이의 탑
Tháp Hà Nội
برج هانوي
Klaar, tot ziens
Hotovo!
请按任意键继续. . .";

/// Only below the moves: above them, the answer would be a total that has joined its prompt.
pub const PROMPTS_ASKED_AGAIN: &str = "\
Number of disks (0 quits): 0
How many disks? 0
Enter n: -1
Wie viele Scheiben? 0";

/// Each has `{T}` where the total stands.
pub const TOTALS: &str = "\
{T}
Total: {T}
Total moves: {T}
Total number of moves = {T}
Solved in {T} moves
It took {T} steps.
You need {T} moves
Moves: {T}
count={T}
sum={T}
The # of moves is {T}
# of steps: {T}
Moves #: {T}
Total moves by the recursive method: {T}
Anzahl der Züge: {T}
Se hicieron {T} movimientos
Nombre total de déplacements : {T}
Всего ходов: {T}
共{T}步
移动次数：{T}
合計 {T} 回";

/// Each has `{T}` for the digits.
pub const SPELLINGS: &[&str] = &[
    "{T}",
    "{T}.0",
    "{T}.00",
    "{T}.000000",
    "{T},00",
    "{T}.5",
    "00{T}",
    "+{T}",
    "-{T}",
    "{T}L",
    "{T}e0",
    "'{T}'",
];
