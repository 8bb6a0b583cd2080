//! Facts about a list whose items are the edges of a graph.

use super::bound::{Bounds, Role};
use crate::shape::grammar::{Cell, FieldId, Format, Input};

/// A list of edges between the things that the size `of` counts from `base`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edges {
    pub list: FieldId,
    pub of: FieldId,
    pub base: i64,
    /// Without it an item belongs to a vertex, as in a list of parents that ends with vertex n's.
    pub from: Option<FieldId>,
    pub to: FieldId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Connected,
    Forest,
    /// No cycle follows the direction of the edges.
    Acyclic,
}

impl Edges {
    /// The list that `to` lies in, if it may be edges: two indexes each, or one for each vertex.
    pub fn ending_in(to: FieldId, format: &Format, bounds: &Bounds) -> Option<Edges> {
        let Role::Index { of, base } = bounds.roles[to] else { return None };
        let list = format.list_of(to)?;
        let is_end = |&id: &FieldId| bounds.target(id) == Some(of) && format.are_alike(to, id);
        let from = format.columns(list).into_iter().filter(is_end).find(|&end| end != to);
        let per_vertex =
            list == of || bounds.equal(list).is_some_and(|it| it.name == of && it.times == 1);
        let are_edges = of <= list && from.map_or(per_vertex, |from| from < to);
        are_edges.then_some(Edges { list, of, base, from, to })
    }

    /// The edges of the list whose length is in `list`, with vertices from 0. A root's 0 or -1 is
    /// no edge.
    pub fn at(&self, input: &Input, list: Cell) -> Vec<(usize, usize)> {
        let first = input[input.find(self.of, list)] - input[list] + self.base;
        let ends = |field: FieldId| input.values(field, input.items(list));
        let (from, vertex) = (self.from.map(ends), |name: i64| (name - self.base).try_into().ok());
        let edge = |(at, &to): (usize, &i64)| {
            vertex(from.map_or(first + at as i64, |from| from[at])).zip(vertex(to))
        };
        ends(self.to).iter().enumerate().filter_map(edge).collect()
    }

    pub fn has(&self, property: Property, input: &Input) -> bool {
        input.cells(self.list).all(|list| {
            let edges = self.at(input, list);
            let vertices = edges.iter().map(|&(a, b)| a.max(b) + 1).max().unwrap_or(0);
            let mut parts = Merged::new(vertices);
            let joins = edges.iter().filter(|&&(a, b)| parts.join(a, b));
            match property {
                Property::Connected => joins.count() as i64 + 1 >= input[input.find(self.of, list)],
                Property::Forest => joins.count() == edges.len(),
                Property::Acyclic => is_acyclic(vertices, &edges),
            }
        })
    }
}

/// Disjoint sets of vertices, as each one's parent.
pub struct Merged(Vec<usize>);

impl Merged {
    pub fn new(vertices: usize) -> Merged {
        Merged((0..vertices).collect())
    }

    pub fn root(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }

    /// Puts the set of `a` under the root of `b`, and tells whether they were two.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a] = b;
        a != b
    }
}

/// Takes away vertices that no edge enters, until none is left or a cycle is.
fn is_acyclic(vertices: usize, edges: &[(usize, usize)]) -> bool {
    let (mut leaving, mut entering) = (vec![Vec::new(); vertices], vec![0; vertices]);
    for &(from, to) in edges {
        leaving[from].push(to);
        entering[to] += 1;
    }
    let mut free = Vec::from_iter((0..vertices).filter(|&vertex| entering[vertex] == 0));
    while let Some(vertex) = free.pop() {
        for &to in &leaving[vertex] {
            entering[to] -= 1;
            free.extend((entering[to] == 0).then_some(to));
        }
    }
    entering.iter().all(|&left| left == 0)
}
