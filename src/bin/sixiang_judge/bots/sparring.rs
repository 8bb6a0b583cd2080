//! Sparring partners: one greedy bot, which looks one move ahead, in several styles.

use crate::rules::{Action, Attack, Element, Game, MAX_ELEMENT, Player, Point, Seat, Skill};
use crate::rules::{cells_in_reach, offsets_in_reach};
use upsolve::rng::Rng;

/// What a style values, in points of damage.
pub struct Style {
    /// A turn on metal, wood, water and fire, while that element can grow.
    farming: [i32; 4],
    /// It keeps away from rivals until all of these are full.
    hides_for: &'static [Element],
    /// Whether it saves its shield for when a rival could strike before its own next turn.
    times_shield: bool,
}

/// Farms wood and water, aims its mirror, entangles whoever is in reach, shields when it can.
pub const GREEDY: Style = Style { farming: [0, 6, 4, 0], hides_for: &[], times_shield: false };
/// Hides until wood and water are full.
pub const FARMER: Style = Style { hides_for: &[Element::Wood, Element::Water], ..GREEDY };
/// Farms metal first, to outlast the others.
pub const TURTLE: Style =
    Style { farming: [8, 6, 3, 0], hides_for: &[Element::Metal], times_shield: true };
/// Farms fire first, to get three turns for each of a slow rival's.
pub const SPRINTER: Style =
    Style { farming: [1, 7, 4, 9], hides_for: &[Element::Fire, Element::Wood], times_shield: true };

impl Style {
    pub fn action(&self, game: &Game, seat: Seat) -> Action {
        let view = View::new(game, seat);
        let me = view.me;
        let to = view.steps().max_by_key(|&cell| self.appeal(&view, cell)).unwrap_or(me.cell);
        let threatened = view.nearest(to) <= 6 && view.rival_moves_first();
        Action {
            mirror: view.can_cast_mirror() && view.nearest(me.cell) <= 6,
            to,
            acceleration: view.aim(),
            entangle: view.entangle_damage(to) > 0,
            shield: me.cooldown(Skill::Shield) == 0 && (threatened || !self.times_shield),
        }
    }

    /// In quarters of a point, so that one cell of distance can break a tie.
    fn appeal(&self, view: &View, cell: Point) -> i32 {
        let can_grow = |element| view.me.element(element) < MAX_ELEMENT;
        let farming = |cell| {
            let element = view.game.board.element(cell);
            if can_grow(element) { self.farming[element as usize] } else { 0 }
        };
        let next_farming = cells_in_reach(cell, view.water()).map(farming).max().unwrap_or(0);
        let hiding = self.hides_for.iter().any(|&element| can_grow(element));
        let position = if hiding { view.nearest(cell).min(6) } else { -view.nearest(cell).max(2) };
        let points = farming(cell) + view.entangle_damage(cell) - view.mirror_damage(cell);
        4 * points + next_farming + 2 * position
    }
}

/// A legal action, drawn evenly.
pub fn random_action(game: &Game, seat: Seat, rng: &mut Rng) -> Action {
    let view = View::new(game, seat);
    Action {
        mirror: view.can_cast_mirror() && rng.chance(1, 2),
        to: *rng.pick(&Vec::from_iter(view.steps())),
        acceleration: *rng.pick(&Vec::from_iter(offsets_in_reach(view.water()))),
        entangle: view.me.cooldown(Skill::Entangle) == 0 && rng.chance(1, 2),
        shield: view.me.cooldown(Skill::Shield) == 0 && rng.chance(1, 2),
    }
}

/// The game as the mover sees it.
struct View<'a> {
    game: &'a Game,
    seat: Seat,
    me: &'a Player,
}

impl<'a> View<'a> {
    fn new(game: &'a Game, seat: Seat) -> View<'a> {
        View { game, seat, me: &game.players[seat] }
    }

    fn water(&self) -> i32 {
        self.me.element(Element::Water)
    }

    fn rival_seats(&self) -> impl Iterator<Item = Seat> {
        self.game.alive().filter(|&seat| seat != self.seat)
    }

    fn rivals(&self) -> impl Iterator<Item = &Player> {
        self.rival_seats().map(|seat| &self.game.players[seat])
    }

    fn nearest(&self, cell: Point) -> i32 {
        let distance = |offset: Point| offset.x.abs().max(offset.y.abs());
        self.rivals().map(|rival| distance(rival.cell - cell)).min().unwrap_or(0)
    }

    fn rival_moves_first(&self) -> bool {
        let mut clock = self.game.clock.clone();
        clock.restart(self.seat, self.me.element(Element::Fire));
        clock.first_due(self.game.alive()) != [self.seat]
    }

    fn can_cast_mirror(&self) -> bool {
        self.me.cooldown(Skill::Mirror) == 0 && !self.me.entangled
    }

    /// The cells that the mover may stand on.
    fn steps(&self) -> impl Iterator<Item = Point> {
        let is_free = |cell| !self.me.entangled && self.game.occupant(cell).is_none();
        cells_in_reach(self.me.cell, self.water()).filter(move |&c| c == self.me.cell || is_free(c))
    }

    /// What an entangle from `cell` would deal.
    fn entangle_damage(&self, cell: Point) -> i32 {
        let ready = self.me.cooldown(Skill::Entangle) == 0;
        let victims = self.rivals().filter(|r| ready && (r.cell - cell).is_in_reach(self.water()));
        victims.map(|victim| self.me.damage(Attack::Entangle, victim)).sum()
    }

    /// What the mover would suffer by stepping on `cell`.
    fn mirror_damage(&self, cell: Point) -> i32 {
        let owners = self.rivals().filter(|rival| rival.mirror.is_some_and(|m| m.cell == cell));
        owners.map(|owner| owner.damage(Attack::Mirror, self.me)).sum()
    }

    /// The acceleration that hits hardest, or else sets up a hit on the next turn.
    fn aim(&self) -> Point {
        let Some(mirror) = self.me.mirror else { return Point::default() };
        let worth = |&acceleration: &Point| {
            let velocity = mirror.velocity + acceleration;
            let landing = mirror.cell + velocity;
            let victim = self.rivals().find(|rival| rival.cell == landing);
            let damage = victim.map_or(0, |victim| self.me.damage(Attack::Mirror, victim));
            (damage, landing.is_on_board(), -self.nearest(landing + velocity))
        };
        offsets_in_reach(self.water()).max_by_key(worth).unwrap_or_default()
    }
}
