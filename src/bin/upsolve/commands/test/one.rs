//! One program, with a row for each test.

use super::left_out;
use crate::judge::{Program, TestRun, Verdict};
use crate::report::save::Destination;
use crate::report::{self, Report};
use crate::task::{self, Options, Outcome, Score, Task};
use upsolve::term::Progress;
use upsolve::{languages, say, shell};

/// Shows each test as it runs.
pub fn run(task: &mut Task, program: &Program, options: &Options) -> Result<Vec<Score>, String> {
    let width = task.tests.planned.iter().map(|test| test.name.len()).fold(24, usize::max);
    let (total, tests) = (task.tests.planned.len(), task.tests.take());
    let is_whole = options.only.is_some() || options.input.is_some();
    let report = Report { problem: task.problem, program, is_whole };
    let tell = |outcome: Outcome, run: &TestRun| {
        let TestRun { name, test, judged } = run;
        let code = if matches!(outcome, Outcome::Unanswered) { "?" } else { judged.code() };
        say!("{}", report::row(code, name, width, judged.run.cpu_time, judged.run.peak_memory));
        report::warning(judged, &mut Progress::default());
        match outcome {
            Outcome::Passed if is_whole => report.stderr(judged),
            Outcome::Passed => {}
            Outcome::Unanswered => report.output(judged),
            Outcome::Failed => {
                say!("");
                report.failure(run)?;
                let path = match (task.problem, &options.input) {
                    (Some(problem), None) => {
                        Some(Destination::temporary(problem.name)?.save(test)?)
                    }
                    (_, given) => given.clone(),
                };
                path.iter().for_each(|path| report.why(run, path));
                say!("");
            }
        }
        Ok(())
    };
    let scores = task.judge(tests, &[program], options.goes_on, tell)?;
    let Score { runs, passed, unanswered, checker_failure, .. } = &scores[0];
    let not_run = match total - runs {
        count if count == 0 || checker_failure.is_some() => String::new(),
        1 => " 1 was not run; --all runs it.".to_owned(),
        count => format!(" {count} were not run; --all runs them."),
    };
    if total > unanswered.len() {
        say!("Passed {passed} of {}.{not_run}{}", total - unanswered.len(), left_out(task));
    } else if task.tests.left_out.is_some() {
        say!("{}", left_out(task).trim_start());
    }
    next_step(&scores[0], program, options).iter().for_each(|step| say!("{step}"));
    Ok(scores)
}

fn next_step(score: &Score, program: &Program, options: &Options) -> Option<String> {
    match score.failure.as_ref().map(|failure| failure.judged.verdict) {
        None => {
            let path = &program.source.as_ref()?.path;
            let what_to_do = match languages::of_source(path)?.runtime {
                None => format!("upsolve bundle {}", shell::quoted(path)),
                Some(_) => "copy that code into it.".into(),
            };
            let step =
                format!("It needs other files of yours, and a judge takes one: {what_to_do}");
            languages::needs_bundle(path).then_some(step)
        }
        Some(Verdict::WrongAnswer | Verdict::RuntimeError) if options.problem.is_some() => {
            options.input.is_none().then(|| "`upsolve stress` looks for a smaller input.".into())
        }
        Some(Verdict::WrongAnswer) => task::checker_hint(options),
        Some(_) => None,
    }
}
