//! The few words that outrank what a list's own patterns show. A list needs none of them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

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
    /// Would change a line's meaning if it were passed over.
    Caution,
    Filler,
    Unknown,
}

const VOCABULARY: [(Word, &str); 13] = [
    (Word::Label(Role::Step), "step turn index"),
    (Word::Label(Role::Disk), "disk disc ring plate disco disque scheibe диск 盘 盤"),
    (Word::Label(Role::From), "from off source src origin 从 從 由"),
    (Word::Label(Role::To), "to onto into target destination dest dst 到 至"),
    (Word::Ordinal, "st nd rd th 号 號"),
    (Word::PegNoun, "peg rod tower pole post pillar stack needle"),
    (Word::Move, "move moved moving shift transfer take put place go goes send slide jump"),
    (Word::Moves, "moves steps movements 步 次"),
    (Word::Total, "total count solved took 共 总 總"),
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

static MEANINGS: LazyLock<FxHashMap<&str, Word>> = LazyLock::new(|| {
    let rows = VOCABULARY.into_iter();
    rows.flat_map(|(meaning, words)| words.split(' ').map(move |word| (word, meaning))).collect()
});

/// A number with one of these after it is a time.
pub const UNITS: [&str; 8] = ["s", "ms", "us", "ns", "sec", "seconds", "秒", "毫秒"];

pub fn is_source_code(line: &str) -> bool {
    let keywords = ["def ", "fn ", "function ", "void ", "return"];
    keywords.iter().any(|keyword| line.trim_start().starts_with(keyword))
}

impl Word {
    pub fn of(word: &str) -> Self {
        MEANINGS.get(&*word.to_lowercase()).copied().unwrap_or(Self::Unknown)
    }
}
