//! Just enough JSON to hand a game to the page.

/// JSON text that is safe inside a `<script>` element.
pub struct Json(pub String);

pub fn list<T: Into<Json>>(items: impl IntoIterator<Item = T>) -> Json {
    let items: Vec<_> = items.into_iter().map(|item| item.into().0).collect();
    Json(format!("[{}]", items.join(",")))
}

/// `object! { key: value, ... }`, where each value turns into [`Json`].
macro_rules! object {
    ($($key:ident: $value:expr),+ $(,)?) => {
        Json(format!("{{{}}}", [$(format!("\"{}\":{}", stringify!($key), Json::from($value).0)),+].join(",")))
    };
}
pub(super) use object;

impl From<String> for Json {
    fn from(text: String) -> Json {
        let escape = |letter: char| match letter {
            '"' | '\\' | '<' | '>' | '&' | '\0'..' ' => format!("\\u{:04x}", letter as u32),
            _ => letter.to_string(),
        };
        Json(format!("\"{}\"", text.chars().map(escape).collect::<String>()))
    }
}

impl From<i32> for Json {
    fn from(number: i32) -> Json {
        Json(number.to_string())
    }
}

impl From<usize> for Json {
    fn from(number: usize) -> Json {
        Json(number.to_string())
    }
}

impl From<bool> for Json {
    fn from(flag: bool) -> Json {
        Json(flag.to_string())
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Json {
        value.map_or(Json("null".to_owned()), T::into)
    }
}
