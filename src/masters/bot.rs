// The protocol and the table of reach, a copy of src/masters/bot.rs.

pub mod protocol {
    use std::io::{BufRead, Read, Write};
    use std::ops::RangeInclusive;

    /// The water that each offset needs, from (-4, -4) to (4, 4).
    pub const WATER_NEEDED: [[u8; 9]; 9] = [
        [46, 48, 50, 52, 38, 40, 42, 44, 46],
        [44, 32, 34, 36, 26, 28, 30, 32, 48],
        [42, 30, 22, 24, 18, 20, 22, 34, 50],
        [40, 28, 20, 16, 16, 16, 24, 36, 52],
        [38, 26, 18, 16, 0, 16, 18, 26, 38],
        [52, 36, 24, 16, 16, 16, 20, 28, 40],
        [50, 34, 22, 20, 18, 24, 22, 30, 42],
        [48, 32, 30, 28, 26, 36, 34, 32, 44],
        [46, 44, 42, 40, 38, 52, 50, 48, 46],
    ];

    /// Row and column, from (1, 1) at the top left. Or an offset.
    pub type Point = (i32, i32);

    /// Rows of letters: `Y` for metal, `G` for wood, `B` for water and `R` for fire.
    pub type Map = Vec<Vec<u8>>;

    /// Of a player who is out, all but the score is 0.
    pub struct Player {
        pub alive: bool,
        pub cell: Point,
        pub life: i32,
        pub score: i32,
        pub injury: i32,
        pub metal: i32,
        pub wood: i32,
        pub water: i32,
        pub fire: i32,
        pub mirror_cooldown: i32,
        pub entangle_cooldown: i32,
        pub shield_cooldown: i32,
        pub entangled: bool,
        /// 0 without a shield.
        pub shield_metal: i32,
        /// The player is due at 100000.
        pub gauge: i32,
        /// 0 without a mirror.
        pub mirror_lifetime: i32,
        pub mirror_cell: Point,
        pub mirror_velocity: Point,
    }

    pub struct Answer {
        pub mirror: bool,
        pub to: Point,
        /// The mirror's acceleration.
        pub push: Point,
        pub entangle: bool,
        pub shield: bool,
    }

    impl Answer {
        pub fn numbers(&self) -> [i32; 7] {
            let ((x, y), (ax, ay)) = (self.to, self.push);
            [self.mirror as i32, x, y, ax, ay, self.entangle as i32, self.shield as i32]
        }

        /// Flushes too, or the judge would wait in vain.
        pub fn send(&self, output: &mut impl Write) -> Result<(), String> {
            let line = self.numbers().map(|number| number.to_string()).join(" ");
            let sent = writeln!(output, "{line}").and_then(|()| output.flush());
            sent.map_err(|error| format!("cannot answer: {error}"))
        }
    }

    /// Reads a line at a time, since the next turn comes only after the answer to this one.
    pub struct Input<R> {
        source: R,
        /// The number and the words of the last line read. It has no words at the end of the input.
        line: usize,
        words: Vec<String>,
    }

    const LONGEST_LINE: usize = 1 << 16;

    /// White space, a byte-order mark or Ctrl-Z.
    fn is_blank(letter: char) -> bool {
        letter.is_whitespace() || letter == '\u{feff}' || letter == '\x1a'
    }

    impl<R: BufRead> Input<R> {
        pub fn new(source: R) -> Self {
            Input { source, line: 0, words: Vec::new() }
        }

        /// The bot's seat, counted from 0, and the map.
        pub fn greeting(&mut self) -> Result<(usize, Map), String> {
            self.next_line()?;
            let [seat] = self.numbers("a seat from 1 to 4", 1..=4)?;
            let map: Result<Map, String> = (0..16).map(|_| self.map_row()).collect();
            Ok((seat as usize - 1, map?))
        }

        /// The next turn's number, or `None` when the game is over. Four players follow it.
        pub fn turn(&mut self) -> Result<Option<i32>, String> {
            self.next_line()?;
            if self.words.is_empty() {
                return Ok(None);
            }
            let [turn] = self.numbers("the turn's number", 0..=100_000)?;
            Ok(Some(turn))
        }

        pub fn player(&mut self) -> Result<Player, String> {
            self.next_line()?;
            let field: [i32; 21] = self.numbers("a player's 21 integers", -100..=100_000)?;
            if field[0] != 0 && field[0] != 1 {
                return Err(self.expected("a player who starts with 0 or 1"));
            }
            Ok(Player {
                alive: field[0] == 1,
                cell: (field[1], field[2]),
                life: field[3],
                score: field[4],
                injury: field[5],
                metal: field[6],
                wood: field[7],
                water: field[8],
                fire: field[9],
                mirror_cooldown: field[10],
                entangle_cooldown: field[11],
                shield_cooldown: field[12],
                entangled: field[13] == 1,
                shield_metal: field[14],
                gauge: field[15],
                mirror_lifetime: field[16],
                mirror_cell: (field[17], field[18]),
                mirror_velocity: (field[19], field[20]),
            })
        }

        fn map_row(&mut self) -> Result<Vec<u8>, String> {
            self.next_line()?;
            match &self.words[..] {
                [row] if row.len() == 16 && row.chars().all(|letter| "YGBR".contains(letter)) => {
                    Ok(row.bytes().collect())
                }
                _ => Err(self.expected("16 letters, each Y, G, B or R")),
            }
        }

        /// Goes on to the next line that has words, or to the end of the input.
        fn next_line(&mut self) -> Result<(), String> {
            loop {
                self.line += 1;
                let mut bytes = Vec::new();
                let mut source = self.source.by_ref().take(LONGEST_LINE as u64 + 1);
                let read = source.read_until(b'\n', &mut bytes);
                read.map_err(|error| format!("cannot read: {error}"))?;
                if bytes.len() > LONGEST_LINE {
                    return Err(self.fault("a line of at most 64 KB", "a longer one"));
                }
                let text = String::from_utf8(bytes).map_err(|_| {
                    self.fault("UTF-8 text", "other bytes: save the input as UTF-8")
                })?;
                let words = text.split(is_blank).filter(|word| !word.is_empty());
                self.words = words.map(String::from).collect();
                if text.is_empty() || !self.words.is_empty() {
                    return Ok(());
                }
            }
        }

        /// The last line read, as exactly `N` numbers.
        fn numbers<const N: usize>(
            &self,
            what: &str,
            range: RangeInclusive<i32>,
        ) -> Result<[i32; N], String> {
            if self.words.len() != N {
                return Err(self.expected(what));
            }
            let mut numbers = [0; N];
            for (number, word) in numbers.iter_mut().zip(&self.words) {
                let parsed = word.parse().ok().filter(|value| range.contains(value));
                *number = parsed.ok_or_else(|| self.expected(what))?;
            }
            Ok(numbers)
        }

        /// The fault of finding the last line read where `what` should be.
        pub fn expected(&self, what: &str) -> String {
            let text: String = self.words.join(" ").chars().take(200).collect();
            match text.as_str() {
                "" => self.fault(what, "the end of the input"),
                _ => self.fault(what, &format!("{text:?}")),
            }
        }

        fn fault(&self, expected: &str, found: &str) -> String {
            format!("line {}: expected {expected}, found {found}", self.line)
        }
    }
}
