//! Where one move ends and the next begins.

use super::case::check;

#[test]
fn moves_may_share_a_line() {
    check("2").text("A>B | B>C | A>B | C>B | B>A | B>C | A>B | B>C").is("optimal");
    check("2").moves("Move disk {disk} from {from} to {to} ").text("Done").is("optimal");
    check("2").moves("\x1b[1;32m{from}->{to}\x1b[0m; ").is("optimal");
    check("2").moves("{from}>{to} ").is("optimal");
    check("2").moves_on("1 2 3", "{from}->{to}, ").is("optimal");
    check("2").moves("Move disc {disk} from {from} to {to}. ").text("Done!").is("optimal");
    check("2").text("[").moves("\"{from}->{to}\", ").text("]").is("optimal");
    check("1").text("(src, tmp), (tmp, dst)").is("optimal");
    check("2")
        .moves("{from}->{to} ")
        .text("C -> B")
        .is_with("unfinished", "the goal was already reached");
    check("2").moves("{from}->{to} ").text("\nTime: 5 ms").is("optimal");
    check("7").moves("{from}>{to}, ").text("\nTotal moves: 2,186").is("optimal");
}

#[test]
fn escape_codes_and_line_ends_change_nothing() {
    check("2").text("\x1b]0;a title that never ends\n").own_moves().is("optimal");
    check("2")
        .text("\x1b[2J\x1b[1mHanoi\x1b[0m\r\n")
        .moves("\x1b[32m{from}\x1b[0m -> {to}\r\r\n")
        .is("optimal");
    check("1").text("Title\r\rA -> B\rA -> B\r").is_with("illegal", "line 4");
    check("2").text("\x1bc\x1b]R").moves("{from} -> {to}\n").is("optimal");
    check("2").text("\x1b]P0101010").moves("{from} -> {to}\n").is("optimal");
    check("2").text("\x1b_Gf=100;QUJD\x1b\\").moves("{from} -> {to}\n").is("optimal");
}

#[test]
fn code_has_comments() {
    check("2")
        .text("moves = [\n")
        .moves_on("0 1 2", "  [{disk}, {from}, {to}],  # disk 1\n")
        .text("]")
        .is("optimal");
    check("2")
        .text("int m[][3] = {\n")
        .moves_on("0 1 2", "  {{disk}, {from}, {to}}, /* m */\n")
        .text("};")
        .is_with("unsure", "line 1 ('int m[][3] = {') may be a wrong total");
    check("1").text("m = {\n{1,0,1},\n/*\n{1,1,2}\n*/\n};").is_with("unsure", "may be a move");
}

#[test]
fn a_move_in_another_layout_is_in_doubt() {
    check("2").moves("{from}->{to} ").text("\nthen from C to B").is_with("unsure", "may be a move");
    check("2").moves("{from}->{to}; ").text("\nthen C; B").is_with("unsure", "may be a move");
    check("2")
        .text("First from A to B\nB>C A>B C>B B>A B>C A>B B>C")
        .is_with("unsure", "line 1 ('First from A to B') may not be a move");
    check("1").text("A-B, B-C\nA to C").is_with("unsure", "may be a move");
    check("1").text("Rules: A-B, B-C\nA -> C").is_with("unsure", "may be a move");
    check("1").text("A>B\nB>C Total: 3").is_with("unsure", "may be a move");
    check("2")
        .text("A>B, B>C, A>B, C>B, B>A, B>C, A>B, B>C. Total: 1")
        .is_with("unsure", "may be a move");
}

#[test]
fn the_keys_of_json_name_the_roles() {
    check("2")
        .moves("{\"toPeg\":\"{to}\",\"from_peg\":\"{from}\",\"#\":{step},\"ms\":17}\n")
        .is("optimal");
    check("2")
        .moves("{\"disk_size\":1,\"from\":\"{from}\",\"to\":\"{to}\"}\n")
        .is_with("illegal", "line 3");
    check("2")
        .moves("{\"schijf\":1,\"from\":\"{from}\",\"to\":\"{to}\"}\n")
        .is_with("unsure", "may not be the disk");
    check("2")
        .text("[")
        .moves_on("\\u5de6 \\u4e2d \\u53f3", "{\"from\": \"{from}\", \"to\": \"{to}\"}, ")
        .text("]")
        .is("optimal");
    check("2")
        .text("[")
        .moves("{\"move\": {\"to\": \"{to}\", \"from\": \"{from}\"}, \"state\": [[{disk}], []]},")
        .text("]")
        .is("optimal");
    check("2")
        .text("[")
        .moves_on("\\u5de6 \\u4e2d \\u53f3", "[{disk}, \"{from}\", \"{to}\"], ")
        .text("]")
        .is("optimal");
}

#[test]
fn json_may_have_other_members() {
    check("1")
        .text(r#"{"id": 7, "moves": [[1,0,1], [1,1,2]], "why": {"text": "see # 5 ] // up"}}"#)
        .is("optimal");
    check("1")
        .text(r#"{"moves": [[1,0,1], [1,1,2]], "summary": {"total": 3}}"#)
        .is_with("miscounted", "says 3");
    check("1").text(r#"{"source":"A","target":"C","moves":[["A","B"],["B","C"]]}"#).is("optimal");
    check("1")
        .text(r#"{"moves":[["A","B"],["B","C"]],"max_steps":100}"#)
        .is_with("unsure", "may be a wrong total");
}

#[test]
fn a_broken_entry_is_not_skipped() {
    check("1")
        .text(r#"[{"from":"A","to":"B"},{"from":"B","to":"C"},{"from":null,"to":null}]"#)
        .is("unreadable");
    check("2").text("[\n[1,0,1],\n[1,1,2],\n[0,1],\n[1,2,1]\n]").is_with("unreadable", "line 4");
    check("1").text("[[null,0,1],\n[1,1,2]]").is_with("unreadable", "line 2");
    check("1").text("step,from,to\n#REF!,A,B\n2,B,C").is_with("unsure", "line 2");
}

#[test]
fn the_heading_of_a_table_names_the_roles() {
    check("2").text("#,To,From\n").moves("{step},{to},{from}\n").is("optimal");
    check("2")
        .text("\u{feff}Disk;From;To\r\n")
        .moves("{disk};\"{from}\";\"{to}\"\r\n")
        .text(";;\r\n")
        .is("optimal");
    check("2")
        .text("To   From   Size\n")
        .moves("{to}    {from}      {disk}\n")
        .text("Total moves: 8")
        .is("optimal");
    check("2")
        .text("| Disk | From | To |\n|--|--|--|\n")
        .moves("| {disk} | {from} | {to} |\n")
        .is("optimal");
    check("2")
        .text("state,disk,from,to\n")
        .moves("\"[[2, {step}], [], []]\",{disk},{from},{to}\n")
        .is("optimal");
    check("1").text("note,from,to\n\"a,A,B\",A,C\n\"a,B,C\",A,C").is_with("illegal", "line 2");
    check("2").text("disk,to,from\n").moves("{disk},{from},{to}\n").is_with("illegal", "swapped");
    check("2").text("disk,from,to\n").moves("{disk}.0,{from},{to}\n").is("optimal");
    check("2").text("size,source,target\n").moves("2,{from},{to}\n").is_with("illegal", "line 2");
    check("2").text("\tdisk\tto\tfrom\n").moves("{step}\t{disk}\t{to}\t{from}\n").is("optimal");
    check("2").text("note\tto\tfrom\tmore\n").moves("\t{to}\t{from}\t\n").is("optimal");
}

#[test]
fn a_template_says_what_a_move_is() {
    check("1 --template {from}->{to}")
        .text("A -> B\nB -> C Total moves: 2")
        .is_with("unsure", "may be a move");
    check("2 --template {to} gets {from}")
        .text("Disks? ")
        .moves("{to} gets {from}\n")
        .is("optimal");
    check("2 --template {from}{to}")
        .moves("{from} -> {to}\n")
        .is_with("unreadable", "expected lines such as '{from}{to}'");
    check("2 --template {from}->{to}").moves("{from}->{to} ").text("\nFrom A to C").is("optimal");
    check("2 --template {from}>{to}").text("A>B B>C A>B C>B B>A B>C A>B\nB>C").is("optimal");
    check("2 --template {to} gets {from}").moves("{to} gets {from}, ").is("optimal");
    check("2 --template [{to},{from},{disk}]")
        .text("[")
        .moves("[{to},{from},{disk}], ")
        .text("]")
        .is("optimal");
    check("1 --template {from}->{to}")
        .text("Allowed: A->B, B->A, B->C, C->B\nA->B\nB->C")
        .is_with("unsure", "and line 2 a right one");
    check("1 --lenient --template {from} -> {to}")
        .text("Antal: A -> B\nklart\nB -> C")
        .is_with("unsure", "line 1");
}

#[test]
fn a_picture_of_any_size_is_one_escape_code() {
    let picture = format!("\x1b_Gf=100;{}\x1b\\", "QUJD".repeat(100_000));
    check("2").text(&picture).moves("{from} -> {to}\n").is("optimal");
}

#[test]
fn much_other_text_is_ignored_up_to_a_limit_that_is_named() {
    check("2").text(&"a title\n".repeat(4900)).own_moves().is("optimal");
    let titles = "a title\n".repeat(5000);
    check("2").text(&titles).own_moves().is_with("unreadable", "limit of 64 MiB or 5000 lines");
    let wide = format!("{}\nA -> B{}\nB -> C", "-".repeat(500_000), " ".repeat(500_000));
    check("1").text(&wide).is("optimal");
    let noisy = format!("A -> B\n{}B -> C", "entering solve(1, A, C)\n".repeat(20_000));
    check("1 --lenient").text(&noisy).is("optimal");
}
