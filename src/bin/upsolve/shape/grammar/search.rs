//! Finding the outline. It grows a node at a time, the cheapest first, until one takes every sample
//! to its last line. Unusual counts cost extra, and so does a slot whose lines are not alike.

use super::builder;
use super::cursor::{Cursor, MAX_SLOTS, Name};
use super::format::Format;
use super::formula::{Count, Formula, RARE};
use super::ids::SlotId;
use super::layout::Layout;
use super::outline::{Fit, Node};
use super::text::{self, Line};
use std::collections::{BTreeMap, HashMap};

const LINE_COST: u32 = 4;
/// Cases with no count before them.
const UNCOUNTED_CASES_COST: u32 = 12;
/// These fit nearly anything, so they come last: `n m` and m pairs are also plain lines of pairs.
const UNCOUNTED_LINES_COST: u32 = 19;
/// An outline that costs this much more than the best is still a rival.
const CLOSE: u32 = 2;
/// How many outlines that end on the same lines are pursued.
const RIVALS: usize = 5;
const MOST_TRIES: usize = 5000;
/// The search looks at so many samples, and fewer if they have more lines in all.
const SEARCHED_SAMPLES: std::ops::RangeInclusive<usize> = 3..=40;
const SEARCHED_LINES: usize = 5000;

/// The most usual formats that fit all of `texts`: more than one where it is close.
pub fn formats(texts: &[&str], is_over: &dyn Fn() -> bool) -> Vec<Format> {
    let samples = Vec::from_iter(texts.iter().map(|sample| text::lines(sample)));
    let mut lines = 0;
    let few = samples.iter().take_while(|sample| {
        // However long the first is, it leaves room for others.
        lines += sample.len().min(SEARCHED_LINES / 2);
        lines < SEARCHED_LINES
    });
    let few = few.count().clamp(*SEARCHED_SAMPLES.start(), *SEARCHED_SAMPLES.end());
    let few = &samples[..few.min(samples.len())];
    let open = last_line(few).map_or(Count::ToEnd, Count::Until);

    // By cost and then by age. An outline waits with the cost of its nodes alone until it is due.
    let mut queue = BTreeMap::from([((0, 0), Vec::new())]);
    let mut reached: HashMap<Vec<usize>, usize> = HashMap::new();
    let (mut formats, mut most_cost, mut age) = (Vec::new(), u32::MAX, 0);
    for _ in 0..MOST_TRIES {
        let Some(((due, _), nodes)) = queue.pop_first() else { break };
        if due > most_cost || formats.len() == RIVALS || is_over() {
            break;
        }
        let Some(fit) = Fit::new(&nodes, few) else { continue };
        let layouts = fit.slots.iter().map(|slot| Some(Layout::of(slot, &fit.names_for(slot))?.1));
        let Some(layout_cost) = layouts.sum::<Option<u32>>() else { continue };
        let full_cost = cost(&nodes) + layout_cost;
        let mut wait = |due: u32, nodes: Vec<Node>| {
            age += 1;
            queue.insert((due, age), nodes);
        };
        if full_cost > due {
            wait(full_cost, nodes);
        } else if !nodes.is_empty()
            && fit.is_whole()
            && let Some(fit) = Fit::new(&nodes, &samples).filter(Fit::is_whole)
        {
            most_cost = most_cost.min(full_cost + CLOSE);
            formats.extend(builder::build(&nodes, &fit, texts));
        } else {
            let ends = fit.ends.iter().map(|end| end.rest().len());
            let times = reached.entry(ends.chain([lines_of(&nodes).len()]).collect()).or_default();
            *times += 1;
            if *times <= RIVALS {
                grown(&nodes, &fit, &open).into_iter().for_each(|grown| wait(cost(&grown), grown));
            }
        }
    }
    formats
}

/// The outlines that are one step longer than `nodes`. `open` ends lines that nothing counts.
fn grown(nodes: &[Node], fit: &Fit, open: &Count<Name>) -> Vec<Vec<Node>> {
    let mut outlines = Vec::new();
    let line = [Node::Line(SlotId(fit.slots.len()))];
    if fit.slots.len() < MAX_SLOTS {
        outlines.push([nodes, &line].concat());
        for count in [open.clone()].into_iter().chain(row_counts(nodes, fit)) {
            outlines.push([nodes, &[Node::Repeat(count, line.to_vec())]].concat());
        }
    }
    // The last few nodes may have been the first of several cases.
    for start in 0..nodes.len().saturating_sub(1) {
        let (before, body @ [Node::Line(_), ..]) = nodes.split_at(start) else { continue };
        let names = fit.counts_in(&lines_of(before)).into_iter();
        let counts = names.map(|name| Count::Of(Formula::plain(name)));
        for count in counts.chain([open.clone()]) {
            outlines.push([before, &[Node::Repeat(count, body.to_vec())]].concat());
        }
    }
    outlines
}

/// What may count the lines that come after `nodes`.
fn row_counts(nodes: &[Node], fit: &Fit) -> Vec<Count<Name>> {
    let is_likely = |formula: &Formula<Name>| {
        let rows = |end: &Cursor| formula.value(|name| end.number(name));
        let fills = |end: &Cursor| rows(end) == Some(end.rest().len() as i64);
        (formula.cost() < RARE || fit.ends.iter().all(fills))
            && fit.ends.iter().any(|end| rows(end) > Some(1))
    };
    Formula::all(&fit.counts_in(&lines_of(nodes))).filter(is_likely).map(Count::Of).collect()
}

/// The words of the last line, if they are always the same.
fn last_line(samples: &[Vec<Line>]) -> Option<Vec<String>> {
    let line = samples.first()?.last()?;
    let ends_so = |lines: &Vec<Line>| lines.last().is_some_and(|it| it.words().eq(line.words()));
    samples.iter().all(ends_so).then(|| line.words().map(String::from).collect())
}

fn lines_of(nodes: &[Node]) -> Vec<SlotId> {
    let slot = |node: &Node| if let Node::Line(slot) = node { Some(*slot) } else { None };
    nodes.iter().filter_map(slot).collect()
}

fn cost(nodes: &[Node]) -> u32 {
    let (mut total, mut last_name) = (0, None);
    for node in nodes {
        total += match node {
            Node::Line(_) => LINE_COST,
            Node::Repeat(Count::Of(formula), body) => {
                // Each count tends to have one section, and the sections come in their order.
                let name = Some(formula.name);
                let surprise = u32::from(name <= last_name) + u32::from(name == last_name);
                last_name = name;
                formula.cost() + surprise + cost(body)
            }
            Node::Repeat(_, body) if lines_of(body).len() == body.len() => {
                UNCOUNTED_LINES_COST + cost(body)
            }
            Node::Repeat(_, body) => UNCOUNTED_CASES_COST + cost(body),
        };
    }
    total
}
