//! Measuring: contenders take turns, so that a change in the machine's speed touches all alike.

use std::fs::File;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// A name, and a way to take one measurement.
pub type Contender<'a> = (String, Box<dyn FnMut() -> f64 + 'a>);

/// Prints each contender's median, and the median over the rounds of its ratio to each of the first
/// `rivals`.
pub fn race(title: &str, rounds: usize, rivals: usize, mut contenders: Vec<Contender>) {
    let mut results = vec![Vec::new(); contenders.len()];
    for _ in 0..rounds {
        for ((_, measure), results) in contenders.iter_mut().zip(&mut results) {
            results.push(measure());
        }
    }
    println!("\n{title}: median of {rounds} (least to most), ratios to the first {rivals}");
    for ((name, _), own) in contenders.iter().zip(&results) {
        let [least, median, most] = spread(own.clone());
        print!("  {name:44} {median:8.2} {:20}", format!("({least:.2} to {most:.2})"));
        for rival in &results[..rivals] {
            let [_, ratio, _] =
                spread(own.iter().zip(rival).map(|(own, rival)| own / rival).collect());
            print!(" {ratio:7.3}x");
        }
        println!();
    }
}

fn spread(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [values[0], values[values.len() / 2], values[values.len() - 1]]
}

/// The words of `line` as a command. `_` stands for a space within an argument, and `<` names the input.
fn command(line: &str) -> Command {
    let (line, input) = line.split_once(" <").unwrap_or((line, "/dev/null"));
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().expect("a program"));
    command.args(words.map(|word| word.replace('_', " "))).stdin(File::open(input).expect(input));
    command
}

/// What `line` prints.
pub fn output(line: &str) -> String {
    let done = command(line).stderr(Stdio::inherit()).output().expect(line);
    assert!(done.status.success(), "{line} failed");
    String::from_utf8(done.stdout).expect("text")
}

/// Millions of lines a second into `wc -l`.
pub fn into_wc(line: &str) -> Contender<'static> {
    contender(line, |line| count_lines(line).lines_a_second / 1e6)
}

/// The percentage of the time in which `wc -l` is on a processor. At 100, no writer could be faster.
pub fn reader_busy(line: &str) -> Contender<'static> {
    contender(line, |line| count_lines(line).busy_share * 100.0)
}

struct Counted {
    lines_a_second: f64,
    busy_share: f64,
}

/// `yes` never ends, so all writers are stopped by the clock.
fn count_lines(line: &str) -> Counted {
    let began = Instant::now();
    let mut writer = command(line).stdout(Stdio::piped()).spawn().expect(line);
    let pipe = writer.stdout.take().expect("a pipe");
    let counter = command("wc -l").stdin(pipe).stdout(Stdio::piped()).spawn().expect("wc");
    std::thread::sleep(Duration::from_millis(250));
    // The first figure is the nanoseconds on a processor.
    let times =
        std::fs::read_to_string(format!("/proc/{}/schedstat", counter.id())).expect("Linux");
    let busy: f64 = times.split(' ').next().and_then(|time| time.parse().ok()).expect("a time");
    let busy_share = busy / 1e9 / began.elapsed().as_secs_f64();
    writer.kill().and_then(|()| writer.wait()).expect(line);
    let count = counter.wait_with_output().expect("wc").stdout;
    let lines: f64 = String::from_utf8_lossy(&count).trim().parse().expect("a count");
    Counted { lines_a_second: lines / began.elapsed().as_secs_f64(), busy_share }
}

/// Milliseconds for a whole run, with the output thrown away.
pub fn timed(line: &str) -> Contender<'static> {
    contender(line, |line| run_into(line, Stdio::null()))
}

/// Milliseconds for a whole run into a new file, which is not synced.
pub fn into_file(line: &str) -> Contender<'static> {
    // A file that is used again makes one contender wait for another's writes to reach the disk.
    contender(line, |line| run_into(line, tempfile::tempfile_in(".").expect("a file").into()))
}

fn run_into(line: &str, out: Stdio) -> f64 {
    let (mut command, began) = (command(line), Instant::now());
    assert!(command.stdout(out).status().expect(line).success(), "{line} failed");
    began.elapsed().as_secs_f64() * 1e3
}

/// Milliseconds until the first byte.
pub fn first_byte(line: &str) -> Contender<'static> {
    contender(line, |line| after_bytes(line, 1, |began, _| began.elapsed().as_secs_f64() * 1e3))
}

/// The peak resident MiB after 200 MB of output.
pub fn peak_memory(line: &str) -> Contender<'static> {
    contender(line, |line| {
        after_bytes(line, 200_000_000, |_, process| {
            let status = std::fs::read_to_string(format!("/proc/{process}/status")).expect("Linux");
            let mut words = status.split_whitespace().skip_while(|&word| word != "VmHWM:");
            words.nth(1).and_then(|kib| kib.parse::<f64>().ok()).expect("a peak") / 1024.0
        })
    })
}

fn after_bytes(line: &str, bytes: u64, measure: fn(Instant, u32) -> f64) -> f64 {
    let began = Instant::now();
    let mut child = command(line).stdout(Stdio::piped()).spawn().expect(line);
    let mut pipe = child.stdout.take().expect("a pipe").take(bytes);
    assert_eq!(std::io::copy(&mut pipe, &mut std::io::sink()).expect(line), bytes);
    let result = measure(began, child.id());
    child.kill().and_then(|()| child.wait()).expect(line);
    result
}

fn contender(line: &str, measure: fn(&str) -> f64) -> Contender<'static> {
    let (name, line) = (format!("{:.44}", line.replace('_', " ")), line.to_owned());
    (name, Box::new(move || measure(&line)))
}
