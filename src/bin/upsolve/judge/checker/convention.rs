//! The table of conventions: how a user's checker is called, and how it gives its verdict.

use Argument::{Answer, Feedback, Input, Output};

pub struct Convention {
    pub name: &'static str,
    /// Without `Output`, the output comes on standard input.
    pub arguments: [Argument; 3],
    pub has_interactors: bool,
    /// Whether it accepts the output. `None` if the reply is no verdict of this convention.
    pub accepts: fn(&Reply) -> Option<bool>,
    /// How a verdict is given, for the message if there is none.
    pub rule: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Argument {
    Input,
    Output,
    Answer,
    /// A folder for `judgemessage.txt`.
    Feedback,
}

/// How a checker ended that did not crash.
pub struct Reply<'a> {
    pub status: i32,
    pub stdout: &'a str,
    pub stderr: &'a str,
}

/// The first is the default. Partial points are no pass in any of them.
pub const CONVENTIONS: [Convention; 5] = [
    Convention {
        name: "testlib",
        arguments: [Input, Output, Answer],
        has_interactors: true,
        accepts: |reply| match reply.status {
            // `_pc(k)` exits with k, even for 0.
            _ if reply.stderr.lines().any(|it| it.starts_with("partially correct")) => Some(false),
            0 => reply.by_its_status(),
            // 4 is for surplus output, 7 for points and 8 for too little output.
            1 | 2 | 4 | 7 | 8 => Some(false),
            _ => None,
        },
        rule: "status 0 is right and 1 wrong, whatever it prints",
    },
    Convention {
        name: "kattis",
        arguments: [Input, Answer, Feedback],
        has_interactors: true,
        accepts: |reply| [42, 43].contains(&reply.status).then_some(reply.status == 42),
        rule: "status 42 is right and 43 wrong",
    },
    Convention {
        name: "sinol",
        arguments: [Input, Output, Answer],
        has_interactors: false,
        accepts: |reply| {
            let has_all_points = reply.line(2).is_empty() || reply.line(2).parse() == Ok(100.0);
            (!reply.line(0).is_empty()).then(|| reply.line(0) == "OK" && has_all_points)
        },
        rule: "its first line is OK if the output is right",
    },
    Convention {
        name: "cms",
        arguments: [Input, Answer, Output],
        has_interactors: false,
        accepts: |reply| reply.score().filter(|_| reply.status == 0).map(|score| score == 1.0),
        rule: "it prints a score from 0 to 1, and exits with 0",
    },
    Convention {
        name: "hustoj",
        arguments: [Input, Answer, Output],
        has_interactors: false,
        accepts: |reply| reply.by_its_status(),
        rule: "status 0 is right, whatever it prints",
    },
];

impl Reply<'_> {
    fn line(&self, index: usize) -> &str {
        self.stdout.lines().nth(index).unwrap_or_default().trim()
    }

    fn score(&self) -> Option<f64> {
        self.line(0).parse().ok().filter(|score| (0.0..=1.0).contains(score))
    }

    /// One that exits with 0 and prints a score or a rejection is of another convention.
    fn by_its_status(&self) -> Option<bool> {
        let word = self.line(0).split(|letter: char| !letter.is_alphabetic()).next();
        let word = word.unwrap_or_default().to_lowercase();
        let prints_a_verdict =
            self.score().is_some() || ["wrong", "wa", "incorrect"].contains(&&*word);
        (self.status != 0 || !prints_a_verdict).then_some(self.status == 0)
    }
}

impl Convention {
    /// What to tell a user whose checker does not keep to it.
    pub fn advice(&self) -> String {
        let Convention { name, rule, .. } = self;
        let others = CONVENTIONS.iter().map(|it| it.name).filter(|other| other != name);
        format!(
            "In {name}'s convention, {rule}. If it is written for another judge, add \
            --convention {}",
            Vec::from_iter(others).join(" or ")
        )
    }
}
