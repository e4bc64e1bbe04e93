//! Outputs and inputs that fight back.

use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use hanoi_adj::{Method, Puzzle};
use rustix::pipe::{PipeFlags, SpliceFlags, pipe_with, splice};

use crate::{HANOI, PUZZLES, assert_refused, shell};

/// Its reader and its writer.
fn pipe() -> (File, File) {
    let (reader, writer) = pipe_with(PipeFlags::CLOEXEC).unwrap();
    (reader.into(), writer.into())
}

/// Twelve disks make 10 MB, which is enough for the splicing path.
fn twelve_disks() -> Vec<u8> {
    let lines =
        Puzzle::standard(12).unwrap().moves(Method::Stack).map(|made| made.to_string() + "\n");
    (lines.collect::<String>() + "Total moves: 531440\n").into()
}

fn assert_pipe_gets_every_byte(prepare: fn(&File), read: fn(File) -> Vec<u8>) {
    let (reader, writer) = pipe();
    prepare(&writer);
    let mut child = Command::new(HANOI).arg("12").stdout(writer).spawn().unwrap();
    assert!(read(reader) == twelve_disks());
    assert!(child.wait().unwrap().success());
}

fn read_slowly(mut reader: File) -> Vec<u8> {
    let mut bytes = Vec::new();
    while Read::by_ref(&mut reader).take(50_001).read_to_end(&mut bytes).unwrap() > 0 {
        sleep(Duration::from_millis(1));
    }
    bytes
}

#[test]
fn a_slow_reader_gets_every_byte() {
    assert_pipe_gets_every_byte(|_| {}, read_slowly);
}

#[test]
fn a_long_listing_is_lent_to_a_pipe_and_not_copied() {
    let mut child = Command::new(HANOI).arg("30").stdout(Stdio::piped()).spawn().unwrap();
    let listing = child.stdout.as_mut().unwrap();
    io::copy(&mut listing.take(100 << 20), &mut io::sink()).unwrap();
    // This count has the bytes of `write`, and not those of `splice`.
    let counts = std::fs::read_to_string(format!("/proc/{}/io", child.id())).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    let copied = counts.lines().find_map(|line| line.strip_prefix("wchar: ")).unwrap();
    assert!(copied.parse::<u64>().unwrap() < 10 << 20, "{counts}");
}

#[test]
fn a_non_blocking_pipe_gets_every_byte() {
    assert_pipe_gets_every_byte(
        |writer| rustix::io::ioctl_fionbio(writer, true).unwrap(),
        read_slowly,
    );
}

#[test]
fn non_blocking_input_is_waited_for() {
    for (program, arguments, input, answer) in [
        (HANOI, "1 --check", "A>B\nB>C\n", "optimal"),
        (PUZZLES, "maze", "S.\n.E\n", "Route: 2 steps"),
        (PUZZLES, "eval", "1+1\n6*7\n", "2\n42\n"),
    ] {
        let (reader, mut writer) = pipe();
        rustix::io::ioctl_fionbio(&reader, true).unwrap();
        let child = Command::new(program)
            .args(arguments.split(' '))
            .stdin(reader)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        for line in input.split_inclusive('\n') {
            sleep(Duration::from_millis(100));
            io::Write::write_all(&mut writer, line.as_bytes()).unwrap();
        }
        drop(writer);
        let done = child.wait_with_output().unwrap();
        assert!(String::from_utf8_lossy(&done.stdout).contains(answer), "{arguments}");
    }
}

#[test]
fn help_and_errors_wait_for_a_full_non_blocking_pipe() {
    for (argument, text) in
        [("--help", "Exit status"), ("--version", "hanoi-adj"), ("--oops", "error")]
    {
        let (reader, mut writer) = pipe();
        rustix::io::ioctl_fionbio(&writer, true).unwrap();
        while io::Write::write(&mut writer, &[b'.'; 4096]).is_ok() {}
        let mut child = Command::new(HANOI)
            .arg(argument)
            .stderr(writer.try_clone().unwrap())
            .stdout(writer)
            .spawn()
            .unwrap();
        sleep(Duration::from_millis(100));
        assert!(String::from_utf8_lossy(&read_slowly(reader)).contains(text), "{argument}");
        child.wait().unwrap();
    }
}

#[test]
fn a_reader_that_splices_onward_gets_every_byte() {
    assert_pipe_gets_every_byte(
        |_| {},
        |reader| {
            let (onward_reader, onward) = pipe();
            std::thread::spawn(move || {
                while splice(&reader, None, &onward, None, 70_001, SpliceFlags::empty()).unwrap()
                    > 0
                {}
            });
            read_slowly(onward_reader)
        },
    );
}

#[test]
fn a_packet_pipe_gets_every_byte() {
    let (reader, writer) = pipe_with(PipeFlags::CLOEXEC | PipeFlags::DIRECT).unwrap();
    let mut child = Command::new(HANOI).arg("12").stdout(writer).spawn().unwrap();
    let (mut reader, mut packet, mut bytes) = (File::from(reader), [0; 4096], Vec::<u8>::new());
    while let length @ 1.. = reader.read(&mut packet).unwrap() {
        bytes.extend(&packet[..length]);
        // Bytes are at risk only when the writer is ahead.
        std::thread::sleep(std::time::Duration::from_micros(100));
    }
    assert!(child.wait().unwrap().success() && bytes == twelve_disks());
}

#[test]
fn numbered_lines_reach_a_pipe_and_a_file_whole() {
    let expected = "<(hanoi-adj 12 --no-total | nl -s ': ' -w 1)";
    shell(&format!("hanoi-adj 12 -n --no-total | tee f | cmp - {expected}")).success();
    shell(&format!("hanoi-adj 12 -n --no-total -m stack > f; cmp f {expected}")).success();
}

#[test]
fn queens_are_counted_when_threads_are_refused() {
    // A stack that cannot be had refuses a thread to root too, as `ulimit -u` does not.
    let script = "ulimit -u 1; RUST_MIN_STACK=999999999999999 exec stack-puzzles queens 10 --count";
    shell(script).success().stdout("724\n").stderr("");
}

#[test]
fn a_write_past_the_file_size_limit_is_trouble() {
    for command in ["hanoi-adj 12", "stack-puzzles queens 9"] {
        assert_refused(shell(&format!("ulimit -f 1; {command} > f")), "File too large");
    }
}

#[test]
fn files_and_scarce_descriptors_get_every_byte() {
    let expected = twelve_disks();
    // A test runner may leave descriptors open, such as a jobserver's, and the loader needs one.
    let close = "exec 3>&- 4>&- 5>&- 6>&- 7>&- 8>&-";
    let scarce =
        (4..=9).map(|limit| format!("({close}; ulimit -n {limit}; exec hanoi-adj 12) | cat"));
    let files = ["hanoi-adj 12 > f; cat f", "echo x > f; hanoi-adj 12 >> f; tail -n +2 f"];
    for script in scarce.chain(files.map(String::from)) {
        assert!(shell(&script).success().get_output().stdout == expected, "{script}");
    }
}

#[test]
fn a_reader_that_leaves_ends_the_run_silently() {
    for script in [
        "hanoi-adj 40",
        "hanoi-adj 1000 -m stack -n",
        "hanoi-adj 40 --draw",
        "stack-puzzles queens 20",
    ] {
        shell(&format!("{script} | head -c 1 | wc -c")).success().stdout("1\n").stderr("");
    }
    shell("hanoi-adj 40 | head -c 9000000 | wc -c").success().stdout("9000000\n").stderr("");
}

#[test]
fn a_reader_that_has_left_does_not_change_the_answer() {
    for (program, arguments, input, code) in [
        (HANOI, "--help", "", 0),
        (HANOI, "1 --check", "", 1),
        (PUZZLES, "maze", "S#E", 1),
        (PUZZLES, "eval", "1/0\n1", 2),
    ] {
        let ((_, abandoned), (stdin, mut feed)) = (pipe(), pipe());
        io::Write::write_all(&mut feed, input.as_bytes()).unwrap();
        drop(feed);
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).stdin(stdin).stdout(abandoned).stderr(Stdio::null());
        assert_eq!(command.status().unwrap().code(), Some(code), "{arguments}");
    }
}

#[test]
fn a_full_device_is_trouble() {
    for script in [
        "hanoi-adj 1",
        "hanoi-adj 40",
        "hanoi-adj 1 --count",
        "hanoi-adj 1 --check",
        "hanoi-adj --help",
        "hanoi-adj --generate zsh",
        "stack-puzzles queens",
        "stack-puzzles eval 1",
        "echo 1+1 | stack-puzzles eval",
    ] {
        assert_refused(shell(&format!("{script} > /dev/full")), "No space left on device");
    }
    let full = File::create("/dev/full").unwrap();
    assert_eq!(Command::new(HANOI).arg("1001").stderr(full).status().unwrap().code(), Some(2));
}

#[test]
fn a_file_that_cannot_fit_is_refused_before_any_write() {
    // The size limit keeps a broken guard from filling the disk.
    let refused = shell("ulimit -f 100; hanoi-adj 40 > f; code=$?; cat f; exit $code");
    let refused = refused.stderr(predicates::str::contains("needs at least 18.45 EB"));
    assert_refused(refused, "use --limit M for the first M moves, or --count");
    shell("hanoi-adj 40 --limit 1 > f; wc -l < f").success().stdout("2\n");
}

#[test]
fn endless_input_is_refused() {
    assert_refused(shell("hanoi-adj 3 --check /dev/zero"), "limit of 64 MiB");
    assert_refused(shell("stack-puzzles eval < /dev/zero"), "limit of 1 MiB");
    assert_refused(shell("stack-puzzles maze /dev/zero"), "limit of 256 MiB");
}

#[test]
fn memory_does_not_grow_with_the_moves() {
    let script = "ulimit -d 16384; hanoi-adj 13 -n -f json | hanoi-adj 13 --check";
    shell(script).success().stdout("optimal: 1594322 moves, the fewest possible\n");
}

#[test]
fn a_huge_line_of_json_is_not_taken_apart() {
    let log = r#"printf '{"log":['; head -n 3000000 <(yes '{"t":0},') | tr -d '\n'; echo '{}]}'"#;
    let script = format!("({log}) > log; ulimit -d 500000; hanoi-adj 3 --check log");
    assert_refused(shell(&script), "no move");
}

#[test]
#[ignore = "takes a minute, and 2 GB"]
fn a_maze_of_any_shape_fits_in_two_gigabytes() {
    let solve = |text: &str| {
        shell(&format!("({text}) > m; ulimit -v 2000000; stack-puzzles maze m | tail -n 1"))
    };
    let many = |count: u32, text: &str| format!("head -c {count} /dev/zero | tr '\\0' '{text}'");
    solve(&format!("echo 00; echo 00; {}", many(100_000_000, "\\n"))).stdout("Route: 2 steps\n");
    solve(&many(100_000_000, "0")).stdout("Route: 99999999 steps\n");
    assert_refused(solve("head -n 100000001 <(yes 0)"), "more than the limit of 100000000 cells");
    let broken = format!("printf '// '; {}; printf '\\n00'", many(260_000_000, "\\377"));
    assert_refused(solve(&broken), "as UTF-8, the text is past the limit of 256 MiB");
    solve(&broken.replace("260000000", "89000000")).stdout("Route: 1 step\n");
    let comment = format!("printf '// \\377'; {}; echo", many(118_000_000, "x"));
    let short_last_row = "echo 'S#'; head -n 49999997 <(yes ' #'); echo 'E#'; echo '#'";
    solve(&format!("{comment}; {short_last_row}")).stdout("Route: 49999998 steps\n");
}
