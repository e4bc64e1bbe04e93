//! The words that the checker knows. A list needs none of them: they only settle what would
//! otherwise be a guess.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    From,
    To,
    /// Stands before the peg that a move does not touch.
    Via,
    Disk,
    /// Stands beside a number of disks.
    Disks,
    /// Stands between a disk's number and its noun: `2nd disk`, `2号盘`.
    Ordinal,
    Move,
    /// Speaks of a count of moves.
    Count,
    /// Adds nothing to a total's label.
    Filler,
    Time,
    /// Follows a time.
    Unit,
    /// What a program prints for a number that it does not have.
    NoNumber,
    Unknown,
}

const VOCABULARY: [(Word, &str); 12] = [
    (Word::From, "from source src origin start 从 從 由"),
    (Word::To, "to onto into target destination dest dst goal end 到 至"),
    (Word::Via, "via using through 借"),
    (Word::Disk, "disk disc ring plate block piece size disco disque scheibe диск 盘 盤"),
    (Word::Disks, "disks discs rings plates n 个 個 层 層"),
    (Word::Ordinal, "st nd rd th 号 號 圆 圓 円"),
    (Word::Move, "move step"),
    (Word::Count, "total moves steps movements count sum 步 次 共"),
    (
        Word::Filler,
        "number no of the it is are was were will took takes taken you need needs needed required \
         made in for with done solve solved 一 总 總 计 移 动 動 了 需 要 数 數 为 是",
    ),
    (Word::Time, "time elapsed"),
    (Word::Unit, "s ms µs ns sec secs second seconds milliseconds microseconds nanoseconds 秒 毫"),
    (Word::NoNumber, "none null nil nan undefined inf infinity"),
];

static MEANINGS: LazyLock<FxHashMap<&str, Word>> = LazyLock::new(|| {
    let mut meanings = FxHashMap::default();
    for (meaning, words) in VOCABULARY {
        meanings.extend(words.split(' ').map(|word| (word, meaning)));
    }
    meanings
});

impl Word {
    pub fn of(word: &str) -> Self {
        let meaning = if word.bytes().any(|byte| byte.is_ascii_uppercase() || !byte.is_ascii()) {
            MEANINGS.get(word.to_lowercase().as_str())
        } else {
            MEANINGS.get(word)
        };
        meaning.copied().unwrap_or(Self::Unknown)
    }
}
