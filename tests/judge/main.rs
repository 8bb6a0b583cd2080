//! The practice judge, `upsolve`, through its binary.

#[path = "../common/mod.rs"]
mod common;

mod any_problem;
mod bundle;
mod cache;
mod commands;
mod export;
mod how_to;
mod languages;
mod learner;
mod limits;
mod receive;
mod seeds;
mod within_statement;
mod wrong_solutions;
