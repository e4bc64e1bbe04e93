//! Every word that the checker knows. They outrank what a list's own patterns show, but a list needs
//! none of them. Each list has spaces between its words.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::alphabet::is_unspaced;

/// What a number or peg is in its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Role {
    Step,
    Disk,
    From,
    To,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// Gives the next value its role.
    Label(Role),
    /// Follows a number, as in "3rd".
    Ordinal,
    PegNoun,
    Move,
    Moves,
    Total,
    Disks,
    /// Speaks of the puzzle as a whole.
    Title,
    /// Would change a line's meaning if it were ignored.
    Caution,
    Filler,
    Unknown,
}

const VOCABULARY: [(Word, &str); 13] = [
    (Word::Label(Role::Step), "step turn index"),
    (
        Word::Label(Role::Disk),
        "disk disc ring plate disco disque scheibe диск 盘 盤 圆盘 圓盤 円盤",
    ),
    (Word::Label(Role::From), "from off source src origin 从 從 由"),
    (Word::Label(Role::To), "to onto into target destination dest dst 到 至"),
    (Word::Ordinal, "st nd rd th 号 號 番 番の"),
    (Word::PegNoun, "peg rod tower pole post pillar stack needle"),
    (Word::Move, "move moved moving shift transfer take put place go goes send slide jump"),
    (Word::Moves, "moves steps movements 步 次"),
    (Word::Total, "total count solved took 共 一共 总 總"),
    (Word::Disks, "disks discs rings plates n"),
    (
        Word::Title,
        "hanoi solution solve solving puzzle list sequence output answer result part problem \
         exercise question task homework group pegs rods towers",
    ),
    (
        Word::Caution,
        "not don't cannot can't never undo illegal invalid error or one two three four five six \
         seven eight nine ten time per calls remaining 时 時 调 調 第",
    ),
    (
        Word::Filler,
        "a the top then next now and i we it it's will is are was were of in for with number num \
         no id size done completed finished made taken needed required minimum optimal used",
    ),
];

/// Names of the pegs that have a natural order. The first of each is the one to show.
pub const PEG_NAMES: [[&str; 3]; 7] = [
    ["A L left", "B M mid middle centre center", "C R right"],
    ["X", "Y", "Z"],
    ["L", "C", "R"],
    ["左", "中", "右"],
    ["甲", "乙", "丙"],
    ["first", "second", "third"],
    PEG_ROLES,
];

const PEG_ROLES: [&str; 3] = [
    "source src start origin home initial",
    "spare aux auxiliary helper temp tmp via buffer intermediate middle mid",
    "target destination dest dst end goal finish final",
];

pub fn is_role_of_a_peg(word: &str) -> bool {
    PEG_ROLES.into_iter().any(|roles| WordList(roles).has(word))
}

/// A number with one of these after it is a time. Every number is tried, so they are split only once.
pub static UNITS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let names = "s ms us µs μs ns sec secs msec seconds millis millisecond milliseconds microsecond \
     microseconds nanosecond nanoseconds minute minutes Sekunden Millisekunden sekunder secondes \
     millisecondes segundos milisegundos milissegundos secondi millisecondi секунд мс 秒 毫秒 微秒 ミリ秒";
    names.split(' ').collect()
});
/// In a total's label these add nothing, as in "Total moves performed".
pub const PLAIN_IN_A_TOTAL: WordList = WordList(
    "all amount at by executed fewest final has have least min minimal necessary overall performed \
     requires takes that this using you your 移 动 動 了 需 要 数 數 计 計 为 為 是 用 的 有 骤 驟 最 少 完 成 \
     走 花 费 費 进 進 行 执 執 操 作 搬",
);
/// With one of these, a count is of something else than the list's moves.
pub const OF_ANOTHER_COUNT: WordList = WordList(
    "classic classical standard normal regular ordinary original usual traditional unrestricted \
     without smallest largest biggest each left remain extra more fewer saved wasted 经 經 普 标 標 剩 每",
);
/// The number beside one of these counts pegs: `3 towers`.
pub const PEG_COUNTERS: WordList = WordList("pegs rods towers poles 根");
/// After one of these, `2.00` is a time and not a total.
pub const BEFORE_A_TIME: WordList = WordList("took solved");
/// "Solved in the fewest moves" lacks no number.
pub const IN_PLACE_OF_A_COUNT: WordList = WordList("fewest least minimum minimal optimal all");
/// What programs print when they have no number.
pub const NO_NUMBER: WordList = WordList("NaN None null nil undefined inf Infinity");
/// After `#`, this makes it mean "number", as "moves" does.
pub const AFTER_NUMBER_SIGN: WordList = WordList("of");
/// This heading or key gives the disk, where no other does.
pub const DISK_SIZE: WordList = WordList("size");
/// The number before one of these counts disks: `3个`.
pub const DISK_COUNTERS: WordList = WordList("个 個 层 層");
/// The number before one of these may be a step: `3步`.
pub const STEP_COUNTERS: WordList = WordList("步 次");
/// These end "Solved in 1 move".
pub const ONE_MOVE: WordList = WordList("move step");
/// These join a step to the count of all steps: `4 of 26`.
pub const OUT_OF: WordList = WordList("of /");
/// In a JSON document, what stands under these keys is moves.
pub const KEYS_OF_MOVES: WordList = WordList("moves steps solution");
/// A line that begins with one of these is part of a program.
pub const KEYWORDS: WordList = WordList("def fn function void return");

/// Words that matter in only one place.
pub struct WordList(&'static str);

impl WordList {
    pub fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.0.split(' ')
    }

    pub fn has(&self, word: &str) -> bool {
        self.words().any(|known| known.eq_ignore_ascii_case(word))
    }

    /// Whether `text` begins with one of them.
    pub fn begins(&self, text: &str) -> bool {
        self.words().any(|word| text.starts_with(word))
    }
}

static MEANINGS: LazyLock<FxHashMap<&str, Word>> = LazyLock::new(|| {
    let rows = VOCABULARY.into_iter();
    rows.flat_map(|(meaning, words)| words.split(' ').map(move |word| (word, meaning))).collect()
});

/// The known words of several characters, in scripts where no space shows the end of a word.
static COMPOUNDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let is_compound = |word: &&str| word.starts_with(is_unspaced) && word.chars().count() > 1;
    MEANINGS.keys().copied().filter(is_compound).collect()
});

/// The length of the longest such word that `text` begins with.
pub fn compound_length(text: &str) -> Option<usize> {
    if !text.starts_with(is_unspaced) {
        return None;
    }
    COMPOUNDS.iter().filter(|word| text.starts_with(*word)).map(|word| word.len()).max()
}

impl Word {
    pub fn of(word: &str) -> Self {
        MEANINGS.get(&*word.to_lowercase()).copied().unwrap_or(Self::Unknown)
    }
}
