//! Reading JSON, as RFC 8259 has it.

use upsolve::text::{LineError, quote};

/// A problem has four levels and a few values for each test. These bound the stack and the memory.
const DEEPEST: usize = 32;
const MOST_VALUES: usize = 1_000_000;

#[derive(Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Result<Json, LineError> {
        let mut parser = Parser { rest: text, values: 0 };
        let parsed = parser.value(0).and_then(|json| match parser.skip_blanks() {
            "" => Ok(json),
            _ => Err("the end of the JSON"),
        });
        parsed.map_err(|expected| {
            let found = if parser.rest.is_empty() { "its end".into() } else { quote(parser.rest) };
            let read = &text.as_bytes()[..text.len() - parser.rest.len()];
            LineError::after(read, format!("expected {expected}, found {found}"))
        })
    }

    /// A member of an object, or else `Null`.
    pub fn get(&self, name: &str) -> &Json {
        let Json::Object(members) = self else { return &Json::Null };
        members.iter().rfind(|(own, _)| own == name).map_or(&Json::Null, |(_, value)| value)
    }

    pub fn text(&self) -> Option<String> {
        if let Json::Text(text) = self { Some(text.clone()) } else { None }
    }
}

/// An error is what was expected.
type Parsed<T> = Result<T, &'static str>;

struct Parser<'a> {
    rest: &'a str,
    values: usize,
}

impl<'a> Parser<'a> {
    fn skip_blanks(&mut self) -> &'a str {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n']);
        self.rest
    }

    /// Goes past `word`, if that comes next after any blanks.
    fn takes(&mut self, word: &str) -> bool {
        self.skip_blanks().strip_prefix(word).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    fn value(&mut self, depth: usize) -> Parsed<Json> {
        self.values += 1;
        if depth > DEEPEST || self.values > MOST_VALUES {
            Err("JSON that is less deep, with fewer values")
        } else if self.takes("{") {
            self.items("}", |parser| parser.member(depth + 1)).map(Json::Object)
        } else if self.takes("[") {
            self.items("]", |parser| parser.value(depth + 1)).map(Json::List)
        } else if self.takes("\"") {
            self.text().map(Json::Text)
        } else if self.takes("null") {
            Ok(Json::Null)
        } else if self.takes("true") {
            Ok(Json::Bool(true))
        } else if self.takes("false") {
            Ok(Json::Bool(false))
        } else {
            self.number().map(Json::Number)
        }
    }

    fn items<T>(&mut self, end: &str, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.takes(end) {
            if !items.is_empty() && !self.takes(",") {
                return Err("a comma or a closing bracket");
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn member(&mut self, depth: usize) -> Parsed<(String, Json)> {
        let name = if self.takes("\"") { self.text()? } else { return Err("a name in quotes") };
        if self.takes(":") { Ok((name, self.value(depth)?)) } else { Err("a colon") }
    }

    fn number(&mut self) -> Parsed<f64> {
        let word = self.take_while(|letter| letter.is_ascii_digit() || "+-.eE".contains(letter));
        // Rust would take `+1`, `01`, `.5` and `1.` too.
        let digits = word.strip_prefix('-').unwrap_or(word);
        let starts_with_a_digit = |text: &str| text.starts_with(char::is_numeric);
        let is_json = digits.split('.').all(starts_with_a_digit)
            && !digits.strip_prefix('0').is_some_and(starts_with_a_digit);
        word.parse().ok().filter(|_| is_json).ok_or("a value")
    }

    /// After the opening quote. Half a surrogate pair becomes a replacement character.
    fn text(&mut self) -> Parsed<String> {
        let mut text = String::new();
        loop {
            text += self.take_while(|letter| letter >= ' ' && !"\"\\".contains(letter));
            let mut units = Vec::new();
            while let Some(rest) = self.rest.strip_prefix('\\') {
                let (unit, length) = escape(rest).ok_or("an escape such as \\n or \\u00e9")?;
                units.push(unit);
                self.rest = &rest[length..];
            }
            if units.is_empty() {
                self.rest = self.rest.strip_prefix('"').ok_or("a closing quote")?;
                return Ok(text);
            }
            text += &String::from_utf16_lossy(&units);
        }
    }
}

/// The UTF-16 unit that `text` stands for after a backslash, and how many bytes that takes.
fn escape(text: &str) -> Option<(u16, usize)> {
    if let Some(rest) = text.strip_prefix('u') {
        let digits = rest.get(..4).filter(|digits| !digits.starts_with('+'))?;
        return Some((u16::from_str_radix(digits, 16).ok()?, 5));
    }
    let index = "\"\\/bfnrt".find(text.chars().next()?)?;
    Some((b"\"\\/\x08\x0c\n\r\t"[index].into(), 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use upsolve::rng::Rng;

    /// A random text, and one way to write it.
    fn text(rng: &mut Rng) -> (String, String) {
        let letters = ['a', ' ', '"', '\\', '/', '\n', '\t', '\0', 'é', '题', '😀'];
        let text = String::from_iter((0..rng.below(6)).map(|_| *rng.pick(&letters)));
        let written = String::from_iter(text.chars().map(|letter| match letter {
            _ if letter == '\0' || rng.chance(1, 3) => {
                letter.encode_utf16(&mut [0; 2]).iter().map(|it| format!("\\u{it:04X}")).collect()
            }
            '"' | '\\' | '\n' | '\t' => letter.escape_default().to_string(),
            _ => letter.to_string(),
        }));
        (text, format!("\"{written}\""))
    }

    fn value(rng: &mut Rng, depth: usize) -> (Json, String) {
        let (json, written) = match rng.below(if depth < 4 { 6 } else { 4 }) {
            0 => (Json::Null, "null".into()),
            1 => (Json::Bool(depth > 1), (depth > 1).to_string()),
            2 => {
                let number = rng.range(-9999..=9999) as f64 / 8.0;
                let written =
                    if rng.chance(1, 2) { format!("{number:e}") } else { number.to_string() };
                (Json::Number(number), written)
            }
            3 => {
                let (text, written) = text(rng);
                (Json::Text(text), written)
            }
            4 => {
                let (items, written): (_, Vec<_>) =
                    (0..rng.below(4)).map(|_| value(rng, depth + 1)).unzip();
                (Json::List(items), format!("[{}]", written.join(",")))
            }
            _ => {
                let (name, item) = (text(rng), value(rng, depth + 1));
                (Json::Object(vec![(name.0, item.0)]), format!("{{{}:{}}}", name.1, item.1))
            }
        };
        (json, format!("{}{written}", rng.pick(&["", " ", "\r\n\t"])))
    }

    #[test]
    fn any_value_is_read_back_and_no_start_of_it_is() {
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            let (json, written) = value(&mut rng, 0);
            let written = format!("[{written}]");
            assert_eq!(Json::parse(&written), Ok(Json::List(vec![json])), "{written}");
            for (cut, _) in written.char_indices() {
                assert!(Json::parse(&written[..cut]).is_err(), "{written}, cut at {cut}");
            }
        }
    }

    #[test]
    fn what_is_no_json_is_refused_with_its_line() {
        let deep = "[".repeat(100_000);
        let broken =
            r#"+1 01 .5 1. 1e - nul [1,] [,1] {"a"} {a:1} "\x" "\u+123" "\u12é" 1,2 {"a":1,}"#;
        for text in broken.split(' ').chain([&*deep, "\"a\nb\""]) {
            assert!(Json::parse(text).is_err(), "{text}");
        }
        assert_eq!(Json::parse("[\n1\n2]").unwrap_err().line, 3);
        assert_eq!(Json::parse(r#""\ud83d""#), Ok(Json::Text("\u{fffd}".into())));
    }
}
