use sha2::{Digest, Sha256};

use crate::{HANOI, output};

#[test]
fn twelve_disks_give_the_known_bytes_by_either_method() {
    for method in ["recursive", "stack"] {
        for (options, hash) in [
            ("--no-total", "d43877b23084c39e"),
            ("-f direction --no-total", "2e2d197142e9376d"),
            ("-f judge", "602ca1a24167089e"),
        ] {
            let digest = Sha256::digest(output(HANOI, &format!("12 -m {method} {options}")));
            assert_eq!(format!("{digest:x}")[..16], *hash);
        }
    }
}

#[test]
fn counts_are_exact() {
    for (arguments, count) in [
        ("0", "0"),
        ("20", "3486784400"),
        ("35", "50031545098999706"),
        ("40 -m stack", "12157665459056928800"),
        ("4 --to middle", "40"),
        ("2 --from cb --to Left", "7"),
    ] {
        assert_eq!(output(HANOI, &format!("{arguments} --count")), format!("{count}\n"));
    }
    let million = output(HANOI, "1000000 --count");
    assert_eq!(million.trim_end().len(), 477_122);
    assert!(million.starts_with("1797710116") && million.ends_with("5220000000\n"));
}

#[test]
fn options_shape_the_listing() {
    for (arguments, expected) in [
        ("0", "Total moves: 0\n"),
        ("2 --from AC --limit 1", "move 2 from A to B\nTotal moves: 6\n"),
        ("2 --skip 7 -n", "8: move 1 from B to C\nTotal moves: 8\n"),
        (
            "2 --skip 999999999999999999999999999999999999999999 -f json",
            "{\"total\":8,\"moves\":[\n]}\n",
        ),
        ("2 --limit 0 -f json --no-total", "{\"moves\":[\n]}\n"),
        (
            "1 -f judge --pegs 左,मध्य,3",
            "Move 1 from 左 to मध्य\nMove 1 from मध्य to 3\nIt will move 2 steps.\n",
        ),
        ("1 --template -{{{step}}}{from}{to}{disk} -n", "1: -{1}AB1\n2: -{2}BC1\n"),
        ("2 --at 3", "BC\n"),
        ("2 --at 8", "CC\n"),
        (
            "1 --at 1 --draw --pegs x,y,z",
            " |    |    |\n |   =1=   |\n---  ---  ---\n x    y    z\n",
        ),
    ] {
        assert_eq!(output(HANOI, arguments), expected, "{arguments}");
    }
}

#[test]
fn the_largest_disk_of_a_thousand_moves_a_third_of_the_way_in() {
    let third = output(HANOI, "999 --count");
    for method in ["recursive", "stack"] {
        let window =
            output(HANOI, &format!("1000 -m {method} --skip {third} --limit 2 --no-total"));
        assert_eq!(window, "move 1000 from A to B\nmove 1 from C to B\n");
    }
}

#[test]
fn a_drawing_in_a_pipe_is_plain_text() {
    let drawing = output(HANOI, "3 --draw");
    assert_eq!(drawing.matches("===3===").count(), 27);
    assert!(!drawing.contains('\x1b'));
}
