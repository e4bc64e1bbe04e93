//! What each kind of text is taken for, and by which rule.
#![expect(clippy::format_collect, reason = "plain beats quick in a test")]

mod beside;
mod counts;
mod data;
mod patterns;
mod remarks;
mod several_lists;
mod titles;
mod totals;

use hanoi_adj::check::Checker;

use super::report::{assert_reports, rules_used};

/// The rule that it is for, N and the flags, the list, and what the report has.
type Case = (&'static str, &'static str, String, &'static str);

/// In place of a rule, for a text that is refused before any rule sees it.
const CUTTING: &str = "";

fn cases<List: AsRef<str>>(
    cases: &[(&'static str, &'static str, List, &'static str)],
) -> Vec<Case> {
    cases
        .iter()
        .map(|(rule, options, list, expected)| (*rule, *options, list.as_ref().into(), *expected))
        .collect()
}

fn assert_cases(cases: &[Case]) {
    let reports: Vec<_> =
        cases.iter().map(|(_, options, list, expected)| (*options, list, *expected)).collect();
    assert_reports(&reports);
    let mut wrong = Vec::new();
    for (rule, options, list, _) in cases {
        let used = rules_used(options, list);
        if *rule != CUTTING && !used.contains(*rule) {
            wrong.push(format!("{list:.150?}\n  is for {rule}, but was read by {used:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// A test for each group of cases, and `all_cases`.
macro_rules! groups {
    ($($module:ident::$group:ident,)+) => {
        $(
            #[test]
            fn $group() {
                assert_cases(&$module::$group());
            }
        )+

        fn all_cases() -> Vec<Case> {
            [$($module::$group()),+].concat()
        }
    };
}

groups! {
    beside::what_stands_beside_a_move_is_accounted_for,
    beside::a_log_may_put_words_and_numbers_around_each_move,
    counts::a_count_of_something_else_gives_way_to_a_plain_total,
    counts::a_total_that_is_wrong_in_any_way_is_not_sure,
    counts::a_count_at_every_move_is_a_step,
    data::files_from_terminals_and_spreadsheets,
    data::tables_and_brackets_as_people_write_them,
    data::a_row_must_fit_its_header,
    data::a_list_is_cut_out_of_the_text_around_it,
    patterns::every_column_has_a_role,
    patterns::a_list_is_blamed_only_by_a_pattern_that_explains_it,
    patterns::pegs_may_come_with_roles_a_spare_or_no_space,
    patterns::labels_and_few_moves_still_give_a_pattern,
    patterns::what_was_guessed_is_a_doubt_and_strict_says_what_settles_it,
    remarks::a_line_above_or_below_the_moves_is_a_remark_or_a_doubt,
    remarks::a_line_with_a_match_may_be_no_move,
    remarks::a_remark_is_told_from_a_move,
    several_lists::moves_that_start_again_at_the_goal_are_another_list,
    several_lists::a_lenient_reader_takes_the_last_list_of_any_kind,
    titles::a_title_gives_way_to_a_whole_list,
    titles::a_guessed_move_that_decides_is_a_doubt,
    totals::a_total_is_labelled_in_english_or_chinese,
}

#[test]
fn every_rule_has_a_case() {
    let (cases, mut rules) = (all_cases(), Checker::rule_names());
    assert!(!rules.is_empty());
    rules.retain(|rule| cases.iter().all(|case| case.0 != *rule));
    assert!(rules.is_empty(), "no case is for {rules:?}");
}
