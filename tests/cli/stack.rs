use predicates::str::{contains, ends_with};

use crate::{PUZZLES, assert_refused, output, run, utf16};

#[test]
fn a_fixed_stack_shows_its_slots_and_a_linked_one_its_chain() {
    let slots = "\
push a         ok         slots: [a] _ _
push -1        ok         slots: [a] [-1] _
peek -1        ok         slots: [a] [-1] _
pop -1         ok         slots: [a] _ _
";
    assert_eq!(output(PUZZLES, "stack --capacity 3 push a push -1 peek pop"), slots);
    let chain = "\
push -x        ok         top -> [-x] -> end
push 'pop'     ok         top -> ['pop'] -> [-x] -> end
isEmpty false  ok         top -> ['pop'] -> [-x] -> end
pop 'pop'      ok         top -> [-x] -> end
pop -x         ok         top -> end
";
    assert_eq!(output(PUZZLES, "stack push -x push 'pop' empty pop pop"), chain);
}

#[test]
fn an_overflow_or_an_underflow_changes_nothing_and_the_run_goes_on() {
    let pushes: Vec<String> = (1..=12).map(|value| format!("push {value}\n")).collect();
    let done = run(PUZZLES, "stack --capacity 10", pushes.concat() + &"pop\n".repeat(13)).code(1);
    let text = String::from_utf8_lossy(&done.get_output().stdout);
    assert_eq!([text.matches("overflow").count(), text.matches("underflow").count()], [2, 3]);
    assert!(text.lines().nth(12).unwrap().starts_with("pop 10 "), "{text}");
    run(PUZZLES, "stack peek push 1", "").code(1).stdout(ends_with("top -> [1] -> end\n"));
    run(PUZZLES, "stack --capacity 0 push 1", "").code(1).stdout(contains("overflow"));
}

#[test]
fn operations_may_be_typed_in_any_case_and_layout() {
    let expected = output(PUZZLES, "stack push Ä pop");
    for input in ["push\nÄ\npop\n".into(), "\n PUSH\tÄ  Pop".into(), utf16("push Ä\n\npop\n")] {
        run(PUZZLES, "stack", input).success().stdout(expected.clone());
    }
}

#[test]
fn exercises_are_read_as_they_are_printed() {
    for (exercise, answers) in [
        ("push 1, push 2, pop", "pop 2"),
        ("push 1,push 2;pop->pop", "pop 2 pop 1"),
        ("PUSH 4; PUSH 9; POP; PEEK", "pop 9 peek 4"),
        ("Push (4), Push (9), Pop (), top().", "pop 9 top 4"),
        ("push(-4);push(b)pop();pop();", "pop b pop -4"),
        ("PUSH 4 → PUSH 9. POP -> POP", "pop 9 pop 4"),
        (
            "push 4, size, isEmpty, pop, is_empty(), isFull",
            "size 1 isEmpty false pop 4 isEmpty true isFull false",
        ),
        ("--capacity 1 isFull push 4 isFull", "isFull false isFull true"),
        ("push ( push [, push , pop pop pop", "pop , pop [ pop ("),
        ("push 1,000 push 3.5 pop pop", "pop 3.5 pop 1,000"),
        ("push((4)) push(4,) push()), pop pop pop", "pop ) pop 4, pop (4)"),
        ("push (a)+(b), push((a)+(b)) pop pop", "pop (a)+(b) pop (a)+(b)"),
        ("s.push(4); s.push(9); s.pop(); s.top();", "pop 9 top 4"),
        ("push 4,s_1.pop(),s_1.push 5.\u{a0}POP\u{3000}(\u{200b}s_1 )", "pop 4 pop 5"),
        ("PUSH(T, 6), push(T,1,000), POP(T), and then POP ( );", "pop 1,000 pop 6"),
        ("push(4),then empty(), push( a,).pop()", "isEmpty false pop a,"),
        ("push('(') push(S, ')') push \"a,pop\", pop pop pop", "pop \"a,pop\" pop ')' pop '('"),
        ("push ( push ) push(() pop pop pop", "pop ( pop ) pop ("),
        ("push ' push ' push laptop push and pop pop pop", "pop and pop laptop pop '"),
        ("push ... push <=> push -, pop pop pop", "pop - pop <=> pop ..."),
    ] {
        let text = output(PUZZLES, &format!("stack {exercise}"));
        let lines = text.lines().filter(|line| !line.starts_with("push"));
        let words: Vec<&str> = lines.flat_map(|line| line.split(' ').take(2)).collect();
        assert_eq!(words.join(" "), answers, "{exercise}");
        if !exercise.starts_with("--") {
            run(PUZZLES, "stack", exercise).success().stdout(text);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_a_mistyped_word_ends_only_its_line() {
    let mut terminal = crate::emulator::Terminal::run(PUZZLES, "stack", |command| command);
    terminal.press("psuh 1 push 2\n").expect("error: line 1: unknown operation 'psuh'");
    terminal
        .press("push 3.14159265\n")
        .expect("push 3.14159265  ok         top -> [3.14159265] -> end");
    assert_eq!(terminal.press("\x04").end().code(), Some(2));
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_quit_and_exit_end_the_run() {
    for (keys, code) in [("push quit\nquit\n", 0), ("pop, Exit() push 1\n", 1)] {
        let mut terminal = crate::emulator::Terminal::run(PUZZLES, "stack", |command| command);
        assert_eq!(terminal.press(keys).end().code(), Some(code));
    }
}

#[test]
fn long_stacks_are_cut_and_values_stay_text() {
    let pushes = "push x ".repeat(200_000);
    let chain = format!("top -> {}... -> end\n", "[x] -> ".repeat(10));
    run(PUZZLES, "stack", pushes.clone()).success().stdout(ends_with(chain));
    let slots = format!("slots: ... {}{}...\n", "[x] ".repeat(10), "_ ".repeat(10));
    run(PUZZLES, "stack --capacity 1000000", &pushes[..77]).success().stdout(ends_with(slots));
    run(PUZZLES, "stack", "push \x1b[2J").stdout(ends_with("[\\u{1b}[2J] -> end\n"));
}

#[test]
fn a_wrong_operation_or_capacity_is_refused() {
    for (arguments, input, message) in [
        ("push 1 plop", "", "unknown operation 'plop'; expected push VALUE, pop, peek"),
        ("push() pop", "", "cannot read 'push()'; expected push(7) or push 7"),
        ("", "push(4 pop", "line 1: cannot read 'push(4'"),
        ("push(4)(5)", "", "cannot read 'push(4)(5)'"),
        ("", "pop(4)", "cannot read 'pop(4)'; expected nothing in its brackets"),
        ("push(1), push(pop()), size", "", "the value pop() has an operation in it"),
        ("push (top()+1)", "", "the value (top()+1) has an operation in it"),
        ("Push Push Pop", "", "the value Push has an operation in it"),
        ("push s.pop()", "", "the value s.pop() has an operation in it"),
        ("push( pop )", "", "the value pop has an operation in it"),
        ("push(S, )", "", "cannot read 'push(S,'"),
        ("push(1 + 2)", "", "cannot read 'push(1'"),
        ("x = pop()", "", "unknown operation 'x'"),
        ("a.push(4); b.pop()", "", "'b' is a second stack; expected only one, 'a'"),
        ("PUSH(S, 4) POP(T)", "", "'T' is a second stack"),
        ("", "quit", "unknown operation 'quit'"),
        ("push 1, 2, pop", "", "unknown operation '2,'"),
        ("push 1 push", "", "the last push has no value"),
        ("push 1 --capacity 2", "", "after any --capacity N"),
        ("--capacity 1000001 pop", "", "from 0 to 1000000"),
        ("--capacity -1 pop", "", "from 0 to 1000000"),
        ("", "\nplop", "line 2: unknown operation"),
        ("", "push\n", "the last push has no value"),
        ("", &"x".repeat(65 << 20), "line 1: the line is longer than the limit of 64 MiB"),
    ] {
        assert_refused(run(PUZZLES, &format!("stack {arguments}"), input), message);
    }
}
