mod properties;

use hanoi_adj::puzzles::expression::Expression;
use hanoi_adj::puzzles::expression::Notation::{self, Infix, Postfix, Prefix};

/// The value of `text`, or the error.
fn value(text: &str, notation: Notation) -> String {
    let value = Expression::parse(text, notation).and_then(|expression| expression.evaluate());
    value.map_or_else(|error| error.to_string(), |value| value.to_string())
}

fn convert(text: &str, from: Notation, to: Notation) -> String {
    Expression::parse(text, from).unwrap().convert(to)
}

#[test]
fn infix_is_exact_and_groups_as_arithmetic_does() {
    for (text, expected) in [
        ("1+2*9-5*2", "9"),
        (" 1+(2*3+3*3) /3 ", "6"),
        ("8-3-2", "3"),
        ("8/4/2", "1"),
        ("8 ÷ 2 ÷ 2", "2"),
        ("(3/4) ÷ (1/2)", "1.5"),
        ("1/2 + 6÷3", "2.5"),
        ("-2^2", "-4"),
        ("2^3^2", "512"),
        ("2^-1*4", "2"),
        ("3 * -4", "-12"),
        ("--3-1", "2"),
        ("neg 3", "-3"),
        ("neg31", "-31"),
        ("-7/2", "-3.5"),
        ("1/-3", "-1/3"),
        ("1/3*3", "1"),
        ("1/30", "1/30"),
        ("1/250", "0.004"),
        ("0.1+.2-0.", "0.3"),
        ("（１+2）÷3×5−1", "4"),
        ("0^0", "1"),
        ("0^2", "0"),
        ("(2/3)^-2", "2.25"),
        ("(-1)^(10^30)", "1"),
        ("(-1)^(-10^30-1)", "-1"),
    ] {
        assert_eq!(value(text, Infix), expected, "{text}");
    }
}

#[test]
fn prefix_and_postfix_may_be_packed_or_spaced() {
    for (text, notation, expected) in [
        ("+31", Prefix, "4"),
        (" 31+ ", Postfix, "4"),
        ("-*234", Prefix, "2"),
        ("31-neg", Postfix, "-2"),
        ("neg3", Prefix, "-3"),
        ("3neg", Postfix, "-3"),
        ("31", Postfix, "31"),
        ("-31", Postfix, "-31"),
        ("-3", Prefix, "-3"),
        ("-312.5", Prefix, "-312.5"),
        ("- 10 4", Prefix, "6"),
        ("^ -2 -2", Prefix, "0.25"),
        ("10 4 - NEG", Postfix, "-6"),
        ("10 -.5 /", Postfix, "-20"),
        ("10 4-5 +", Postfix, "11"),
    ] {
        assert_eq!(value(text, notation), expected, "{text}");
    }
}

#[test]
fn the_spellings_of_textbooks_are_read() {
    for (text, notation, expected) in [
        ("2*{1+[5-2]}", Infix, "8"),
        ("3**2 + 2$3 + 2↑2", Infix, "21"),
        ("17%5", Infix, "2"),
        ("-17%5", Infix, "-2"),
        ("17 % -5", Infix, "2"),
        ("5.5%2", Infix, "1.5"),
        ("2*7%4", Infix, "2"),
        ("9–4", Infix, "5"),
        ("+3*(+2)", Infix, "6"),
        ("3-2e1+5E-1+1e+1", Infix, "-6.5"),
        ("6*7 =", Infix, "42"),
        ("6*7#", Infix, "42"),
        ("6•7;", Infix, "42"),
        ("7 % -3 + 7%(-3) + 2 $ -1", Infix, "2.5"),
        ("7 3% -2 +;", Postfix, "-1"),
        ("\"6*7\"", Infix, "42"),
        ("6 7 * @", Postfix, "42"),
        ("234**", Postfix, "24"),
        ("2 3 4 **", Postfix, "24"),
        ("2 3 **", Postfix, "8"),
        ("4, 2, /", Postfix, "2"),
        (r#"["4","2","-","5","*"]"#, Postfix, "10"),
        ("('-', '4', '-2')", Prefix, "6"),
    ] {
        assert_eq!(value(text, notation), expected, "{text}");
    }
}

#[test]
fn text_in_another_notation_is_pointed_there() {
    for (text, notation, other) in
        [("3 1 +", Infix, "postfix"), ("* 3 1", Infix, "prefix"), ("3 * 1", Postfix, "infix")]
    {
        assert!(value(text, notation).ends_with(&format!("try --notation {other}")), "{text}");
    }
    assert!(!value("3 * * 1", Infix).contains("--notation"));
}

#[test]
fn the_whole_work_is_bounded() {
    let nested = "2^3000000+(".repeat(10_000) + "1" + &")".repeat(10_000);
    assert!(value(&nested, Infix).ends_with("past the limit of 32 MiB"));
    // What has been used up is no longer held.
    assert_eq!(value(&("2^3000000*0+".repeat(200) + "1"), Infix), "1");
    let fractions = "2^3000000/2^3000000+".repeat(9) + "1";
    assert!(value(&fractions, Infix).contains("5 billion operations"));
}

#[test]
fn rounding_keeps_its_places_and_takes_halves_away_from_zero() {
    for (text, decimals, expected) in [
        ("2/3", 4, "0.6667"),
        ("1/2", 2, "0.50"),
        ("5/2", 0, "3"),
        ("-5/2", 0, "-3"),
        ("-1/300", 2, "0.00"),
        ("0", 1, "0.0"),
    ] {
        assert_eq!(
            Expression::parse(text, Infix).unwrap().evaluate().unwrap().rounded(decimals),
            expected
        );
    }
}

#[test]
fn an_error_has_its_column() {
    for (text, notation, expected) in [
        ("", Infix, "column 1: expected an operand"),
        ("", Prefix, "column 1: expected an operand"),
        ("1 + ", Infix, "column 4: expected an operand"),
        ("1 + * 2", Infix, "column 5: expected an operand"),
        ("2(3)", Infix, "column 2: expected an operator, such as * for a product"),
        ("1e", Infix, "column 2: expected an operator"),
        ("2*[1+2)", Infix, "column 7: this bracket cannot close the [ at column 3"),
        ("100 - 10% + 5", Infix, "column 9: this % could mean percent or the remainder"),
        ("８０*２５％−4", Infix, "column 6: this % could mean percent"),
        ("5$ - 3", Infix, "column 2: this $ could mean dollars or a power"),
        ("5%0", Infix, "column 2: division by zero"),
        ("1e999999999", Infix, "column 1: this number would have more"),
        ("+31", Infix, "column 1: this could be 31, or the prefix for 3 + 1"),
        ("-+123", Infix, "column 1: this could be -123, or the prefix for 1 + 2 - 3"),
        ("10 % - 5", Infix, "column 4: this % could mean percent"),
        ("(5+5)% + 5", Infix, "column 6: this % could mean percent"),
        ("5 $ + 3", Infix, "column 3: this $ could mean dollars"),
        (
            "1 + 3/4 : -1/2",
            Infix,
            "column 9: beside another division, a / may make a fraction or divide in turn; write (3/4) ÷ (-1/2) or ((3/4)/-1)/2",
        ),
        ("sqrt(16)", Infix, "column 1: there are no functions such as sqrt"),
        ("2 * max(1, 2)", Infix, "column 5: there are no functions such as max"),
        ("3*3+3)", Infix, "column 6: this parenthesis has no partner"),
        ("2*((3)", Infix, "column 3: this parenthesis has no partner"),
        (
            "1,5",
            Infix,
            "column 2: expected a number, a name, + - * / % ^ or a bracket, but found ','",
        ),
        ("1.2.3", Infix, "column 1: expected a number such as"),
        ("x+.", Infix, "column 3: expected a number such as"),
        ("1×x", Infix, "column 3: a name has no value"),
        ("1/(2-2)", Infix, "column 2: division by zero"),
        ("0^-1", Infix, "column 2: division by zero"),
        ("2^0.5", Infix, "column 2: an exponent must be a whole number"),
        ("9^9^9", Infix, "column 2: this number would have more than the limit of 1000000 digits"),
        ("0.5^(9^99)", Infix, "column 4: this number would have more"),
        ("4^1660965", Infix, "column 2: this number would have more"),
        (
            " -31",
            Prefix,
            "column 2: this could be the number -31, or 3 - 1; write 'neg 31' or '- 3 1'",
        ),
        ("+1.5", Prefix, "column 3: without spaces each digit is an operand"),
        ("1 2 3 +", Postfix, "column 1: this operand is left over"),
        ("+ 1 2 3", Prefix, "column 7: this operand is left over"),
        ("1 +", Postfix, "column 3: this operator lacks an operand"),
        ("1 ( 2 ) +", Postfix, "column 3: prefix and postfix have no parentheses"),
    ] {
        assert!(value(text, notation).starts_with(expected), "{text}: {}", value(text, notation));
    }
}

#[test]
fn a_number_may_have_a_million_digits_and_no_more() {
    let fits = |text| Expression::parse(text, Infix).unwrap().evaluate().is_ok();
    // 2^3321928 has 1,000,000 digits, and is 93.6% of the way to one more.
    assert!(fits("2^3321928") && fits("-2^-3321928"));
    assert!(!fits("2^3321925*9") && !fits("2^-3321925/9"));
}

#[test]
fn conversion_keeps_only_the_parentheses_that_are_needed() {
    for (infix, prefix, postfix) in [
        ("(1 + 2) * 3", "* + 1 2 3", "1 2 + 3 *"),
        ("a - b - c", "- - a b c", "a b - c -"),
        ("a - (b - _c1)", "- a - b _c1", "a b _c1 - -"),
        ("a ^ b ^ c", "^ a ^ b c", "a b c ^ ^"),
        ("(a ^ b) ^ c", "^ ^ a b c", "a b ^ c ^"),
        ("(-a) ^ -b", "^ neg a neg b", "a neg b neg ^"),
        ("-a ^ b * -(c / d)", "* neg ^ a b neg / c d", "a b ^ neg c d / neg *"),
        ("-(-123)", "neg neg 123", "123 neg neg"),
        ("a - -x_1", "- a neg x_1", "a x_1 neg -"),
        ("negative + abc1", "+ negative abc1", "negative abc1 +"),
    ] {
        let texts = [(infix, Infix), (prefix, Prefix), (postfix, Postfix)];
        for (text, from) in texts {
            assert_eq!(texts.map(|(_, to)| convert(text, from, to)), [infix, prefix, postfix]);
        }
    }
    assert_eq!(convert("((a))+(b*c)", Infix, Infix), "a + b * c");
    assert_eq!(convert("abc*+", Postfix, Infix), "a + b * c");
    assert_eq!(convert("-ab", Prefix, Infix), "a - b");
}

#[test]
fn depth_and_length_do_not_overflow_the_call_stack() {
    let n = 50_000;
    let nested = "(".repeat(n) + "1" + &")".repeat(n);
    assert_eq!(value(&nested, Infix), "1");
    let sum = "1+(".repeat(n) + "1" + &")".repeat(n);
    assert_eq!(value(&convert(&sum, Infix, Prefix), Prefix), (n + 1).to_string());
    let spaces = " ".repeat(Expression::MAX_BYTES - 1);
    assert_eq!(value(&format!("1{spaces}"), Infix), "1");
    assert!(value(&format!("12{spaces}"), Infix).ends_with("longer than the limit of 1 MiB"));
}

#[test]
fn an_em_dash_is_a_minus_and_tokens_in_groups_are_named() {
    let parse = Expression::parse;
    assert_eq!(parse("7 — 2", Notation::Infix).unwrap().evaluate().unwrap().to_string(), "5");
    for notation in [Notation::Postfix, Notation::Infix] {
        let error = parse("AB+ CD- *", notation).unwrap_err().to_string();
        assert!(error.contains("postfix with one character an operand, put spaces"), "{error}");
    }
    assert!(!parse("1 2", Notation::Infix).unwrap_err().to_string().contains("spaces"));
}

#[test]
fn the_signs_of_schoolbooks_are_read() {
    for (text, expected) in
        [("2·3⋅4", "24"), ("12 : 4:2", "1.5"), ("-3²+2¹⁰", "1015"), ("(1+1)⁻²·8", "2")]
    {
        assert_eq!(value(text, Infix), expected, "{text}");
    }
    assert_eq!(convert("x²+yⁿ", Infix, Postfix), "x 2 ^ y n ^ +");
    for (text, notation) in [("3²^2", Infix), ("3² ³", Infix), ("3⁻", Infix), ("x² 1 +", Postfix)]
    {
        assert!(value(text, notation).ends_with("write this power with ^"), "{text}");
    }
}

#[test]
fn spaces_that_show_a_fraction_or_a_label_are_not_ignored() {
    let infix = |text| value(text, Notation::Infix);
    assert!(infix("5/6 / 1/3").ends_with("write (5/6) ÷ (1/3) or ((5/6)/1)/3"));
    assert!(infix("1 + 2 /1/3").starts_with("column 7: beside another division"));
    assert!(infix("2 * 6 / 1/3").ends_with("write 6 ÷ (1/3) or (6/1)/3"));
    assert_eq!(
        ["60 / 2 * 3/4", "100 / 4 * 1/2", "6 ÷ 2 * 3/4"].map(infix),
        ["22.5", "12.5", "2.25"]
    );
    assert!(infix("2: 5+1").starts_with("column 2: this : may end a label"));
    assert_eq!(
        ["12 / 3 / 2", "12/3/2", "1/2 / 2", "1/2 + 3 / 4", "8:2", "8 : 2"].map(infix),
        ["2", "2", "0.25", "1.25", "4", "4"]
    );
}

#[test]
fn the_number_of_a_line_is_not_taken_for_an_operand() {
    let infix = |text| value(text, Notation::Infix);
    assert!(infix("1. -5+1").starts_with("column 2: this . may end the number of the line"));
    assert!(infix(" 12.- 5+1").starts_with("column 4: this . may end the number of the line"));
    assert_eq!(["1 -5+1", "1.0 -5+1", "2.*3", "2*3.-1"].map(infix), ["-3", "-3", "6", "5"]);
}

#[test]
fn mod_and_a_lone_minus_are_told_what_to_write() {
    for (text, notation, advice) in [
        ("17 mod 5", Infix, "write %"),
        ("17 5 MOD", Postfix, "write %"),
        ("3 -", Postfix, "write neg"),
        ("- 3", Prefix, "write neg"),
        ("* - 3 4", Prefix, "write neg"),
    ] {
        assert!(value(text, notation).contains(advice), "{text}");
    }
    assert!(!value("3 - 4", Postfix).contains("neg"));
}
