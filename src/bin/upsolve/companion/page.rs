//! What the extension has read from a problem's page. All of it is a stranger's text.

use super::json::Json;
use std::time::Duration;

pub struct Page {
    pub title: String,
    pub url: String,
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    /// Inputs with their answers, or for an interactive problem the two sides of a conversation.
    pub samples: Vec<(String, String)>,
    pub is_interactive: bool,
    /// The names of the input and the output, for those that are files.
    pub files: [Option<String>; 2],
    /// A contest comes as so many pages with one name.
    pub batch: String,
    pub batch_size: usize,
    /// cph adds the source's path, and whether the user made the problem up.
    pub source: String,
    pub is_local: bool,
}

impl Page {
    pub fn parse(text: &str) -> Result<Page, String> {
        let json = Json::parse(text).map_err(|error| error.to_string())?;
        let Json::List(tests) = json.get("tests") else {
            return Err("expected a problem, with a list called \"tests\"".into());
        };
        let sample = |test: &Json| Some((test.get("input").text()?, test.get("output").text()?));
        let samples = tests.iter().map(sample).collect::<Option<_>>();
        let within = |json: &Json, most: f64| match *json {
            Json::Number(number) if (1.0..=most).contains(&number) => Some(number.ceil() as u64),
            _ => None,
        };
        let file = |side: &Json| {
            side.get("fileName")
                .text()
                .filter(|_| side.get("type").text().as_deref() == Some("file"))
        };
        Ok(Page {
            title: json.get("name").text().unwrap_or_default(),
            url: json.get("url").text().unwrap_or_default(),
            time: within(json.get("timeLimit"), 86_400_000.0).map(Duration::from_millis),
            megabytes: within(json.get("memoryLimit"), f64::from(1 << 20)),
            samples: samples.ok_or("expected an \"input\" and an \"output\" in each test")?,
            is_interactive: *json.get("interactive") == Json::Bool(true),
            files: [file(json.get("input")), file(json.get("output"))],
            batch: json.get("batch").get("id").text().unwrap_or_default(),
            batch_size: within(json.get("batch").get("size"), 1e6).unwrap_or(1) as usize,
            source: json.get("srcPath").text().unwrap_or_default(),
            is_local: *json.get("local") == Json::Bool(true),
        })
    }
}
