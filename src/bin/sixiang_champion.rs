//! # A champion for Sixiang (NOI 2012 team contest)
//!
//! Four bots farm elements and hit each other on a 16 x 16 board; `docs/sixiang.md` has the rules.
//!
//! Life is spent by the turn, not by the second, so fire is nearly free: with fire 50 a player
//! gets three turns for each of a slow rival's. Three layers turn that into play:
//!
//! 1. An *instinct* picks a fair action for any player, in one pass over the cells in reach.
//! 2. A *forecast* treats each player's life as a bounty that the others share by strength.
//! 3. The *search* plays each candidate on by instinct, under the real rules, and then forecasts.
//!    It drops the worse half again and again, so most of the work goes to the closest calls.
//!
//! A fixed amount of work for each answer, and the same answer for the same position.

use std::io::{self, BufRead, Read, Write};

fn main() {
    if let Err(message) = play(io::stdin().lock(), io::stdout()) {
        eprintln!("{message}");
        std::process::exit(2);
    }
}

/// Answers every turn until the input ends.
pub fn play(source: impl BufRead, mut output: impl Write) -> Result<(), String> {
    let mut input = Input { source, line: 0 };
    let (seat, board) = read_greeting(&mut input)?;
    while input.has_more() {
        let game = read_turn(&mut input, &board, seat)?;
        let answer = search(&game, seat).numbers().map(|number| number.to_string());
        writeln!(output, "{}", answer.join(" "))
            .and_then(|()| output.flush())
            .map_err(|error| format!("cannot answer: {error}"))?;
    }
    Ok(())
}

// ---- The search ----

/// The work for each half of an answer, in cells looked at.
const BUDGET: usize = 900_000;
/// What a turn costs besides its cells.
const TURN_COST: usize = 30;
const CELLS_TRIED: usize = 12;
const PUSHES_TRIED: usize = 8;

/// Settles the cell first, and then the mirror and the skills.
fn search(game: &Game, seat: usize) -> Action {
    let steps = steps_to_try(game, seat);
    if game.rivals(seat).next().is_none() {
        return steps[0];
    }
    best_of(game, seat, &variations(game, seat, best_of(game, seat, &steps)))
}

fn best_of(game: &Game, seat: usize, actions: &[Action]) -> Action {
    let is_new = |&index: &usize| !actions[..index].contains(&actions[index]);
    let mut trials: Vec<_> = (0..actions.len()).filter(is_new).map(|i| (0.0, actions[i])).collect();
    let rounds = trials.len().next_power_of_two().trailing_zeros() as usize;
    let (mut seed, mut work) = (0, 0);
    for round in 1..=rounds {
        while work < BUDGET * round / rounds {
            // All candidates meet the same luck, so that their difference is their own.
            seed += 1;
            for (total, action) in &mut trials {
                *total += try_out(*game, seat, *action, Dice(seed), &mut work);
            }
        }
        trials.sort_by(|a, b| b.0.total_cmp(&a.0));
        trials.truncate(trials.len() - trials.len() / 2);
    }
    trials[0].1
}

/// The instinct's favourite cells, its best of each element, and the nearest to each rival.
pub fn steps_to_try(game: &Game, seat: usize) -> Vec<Action> {
    let instinct = Instinct::new(game, seat, &TASTE, Temper::Careful);
    let mut cells: Vec<Cell> = game.steps(seat).collect();
    cells.sort_by_key(|&cell| -instinct.appeal(cell));
    let of_element = |element| cells.iter().find(|&&cell| game.board.element(cell) == element);
    let near = |rival: &Player| cells.iter().min_by_key(|&&cell| game.board.gap(cell, rival.cell));
    let tried = cells.iter().take(CELLS_TRIED).chain((0..4).filter_map(of_element));
    tried.chain(game.rivals(seat).filter_map(near)).map(|&cell| instinct.action(cell)).collect()
}

/// `usual`, and legal actions that differ from it in one skill or in the mirror's push.
pub fn variations(game: &Game, seat: usize, usual: Action) -> Vec<Action> {
    let me = &game.players[seat];
    let mut actions = vec![
        usual,
        Action { mirror: me.can_cast_mirror() && !usual.mirror, ..usual },
        Action { entangle: me.entangle_cooldown == 0 && !usual.entangle, ..usual },
        Action { shield: me.shield_cooldown == 0 && !usual.shield, ..usual },
    ];
    if me.mirror_lifetime > 0 {
        let mut pushes = game.board.reach(me.water()).to_vec();
        let miss = |drift| game.rivals(seat).map(|rival| game.board.gap(drift, rival.cell)).min();
        pushes.sort_by_key(|&push| miss(me.mirror + 2 * (me.velocity + push)));
        pushes.truncate(PUSHES_TRIED);
        for rival in game.rivals(seat) {
            pushes.extend(game.board.push_onto(me, rival.cell));
            pushes.push(game.board.push_toward(me, rival.cell));
        }
        actions.extend(pushes.iter().map(|&push| Action { push, ..usual }));
    }
    actions
}

/// The chance of winning in one possible future of `action`.
fn try_out(mut game: Game, seat: usize, action: Action, mut dice: Dice, work: &mut usize) -> f32 {
    // One to three of our own turns. Looking further trusts the guesses about rivals too much.
    let horizon = game.players[seat].wait() * (16 + dice.roll() % 33) as i64 / 16;
    let mut tempers = game.players.map(|player| Temper::guess(&player, &mut dice));
    tempers[seat] = Temper::Careful;
    game.act(seat, action);
    *work += 6 * TURN_COST;
    while let Some(mover) = game.next_mover(dice.roll()) {
        if game.players[mover].due > horizon {
            break;
        } else if game.upkeep(mover) {
            let whim = if mover == seat { 0 } else { dice.roll() };
            game.act(mover, Instinct::new(&game, mover, &TASTE, tempers[mover]).choose(whim));
            *work += TURN_COST + game.board.reach(game.players[mover].water()).len();
        }
    }
    // A lead is less sure the more points are still to come.
    let scores = forecast(&game, &OUTLOOK);
    let to_come: f32 = (0..4).map(|s| scores[s] - game.players[s].score as f32).sum();
    let doubt = 12.0 + 0.08 * to_come;
    1.0 / scores.iter().map(|score| exp((score - scores[seat]) / doubt)).sum::<f32>()
}

/// SplitMix64.
struct Dice(u64);

impl Dice {
    fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        ((mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB) >> 32) as u32
    }
}

// ---- The forecast ----

/// Fitted to games by instinct, in hundredths: the weights of `strength`, then of `forecast`.
pub const OUTLOOK: [i32; 16] =
    [-457, -160, 109, 78, 296, -22, 724, -252, -5, -3, 27, 102, 50, 35, 115, 628];

/// Each player's expected final score.
pub fn forecast(game: &Game, outlook: &[i32; 16]) -> [f32; 4] {
    let weights = outlook.map(|weight| weight as f32 / 100.0);
    let [.., per_kill, per_life, per_wood, per_aimed, defence, bonus] = weights;
    let strengths = game.players.map(|p| if p.alive { strength(&p, &weights) } else { 0.0 });
    let total: f32 = strengths.iter().sum();
    let mut scores = game.players.map(|player| player.score as f32);
    for (seat, prey) in game.players.iter().enumerate().filter(|(_, prey)| prey.alive) {
        // What nobody takes is lost to upkeep, and a strong prey is harder to catch.
        let claims = 1.0 + total + (defence - 1.0) * strengths[seat];
        let bounty = per_kill + per_life * prey.bare_life() as f32;
        for (other, hunter) in game.players.iter().enumerate().filter(|&(s, _)| s != seat) {
            let overkill = per_wood * hunter.elements[WOOD] as f32;
            scores[other] += (bounty + overkill) * strengths[other] / claims;
            if hunter.mirror_lifetime > 1 && game.board.push_onto(hunter, prey.cell).is_some() {
                scores[other] += per_aimed * hunter.mirror_damage(prey) as f32;
            }
        }
        scores[seat] += bonus;
    }
    scores
}

fn strength(player: &Player, weights: &[f32]) -> f32 {
    let life = player.bare_life() as f32 / 16.0;
    let [metal, wood, water, fire] = player.elements.map(|value| (value as f32 / 4.0).sqrt());
    let (wait, pinned) = (player.entangle_cooldown as f32, player.entangled as i32 as f32);
    let traits =
        [1.0, metal, wood, water, fire, life, life.sqrt(), life * wood / 4.0, wait, pinned];
    exp(traits.iter().zip(weights).map(|(value, weight)| value * weight).sum())
}

/// Near enough, and unlike the library's the same on every platform.
fn exp(x: f32) -> f32 {
    (0..5).fold(1.0 + x.clamp(-30.0, 30.0) / 32.0, |power, _| power * power)
}

// ---- The instinct ----

/// Weights, tuned by self-play. Each is named where it is used.
pub struct Taste {
    /// The worth of a turn on each element, and how that changes with the life that is left.
    pub farming: [i32; 4],
    pub farming_by_life: [i32; 4],
    pub pursuit: [i32; 4],
    pub attack: [i32; 4],
    pub fear: [i32; 4],
}

pub const TASTE: Taste = Taste {
    farming: [6, 177, 483, 1330],
    farming_by_life: [53, 2, 36, 17],
    pursuit: [151, -7, 81, 76],
    attack: [160, 7, -1, 29],
    fear: [48, 18, 107, 5],
};

/// How a player is imagined to play.
#[derive(Clone, Copy, PartialEq)]
pub enum Temper {
    Careful,
    /// Fears nothing, and likes wood.
    Reckless,
    /// Reckless, and blind to the worth of fire.
    Slow,
}

impl Temper {
    /// From what the player has farmed so far.
    fn guess(player: &Player, dice: &mut Dice) -> Temper {
        let [metal, wood, water, fire] = player.elements.map(|value| (value - 16).max(0) as u32);
        let (other, roll) = (1 + metal + wood + water, dice.roll());
        match roll & 1 {
            _ if (roll >> 1) % (other + fire * fire + 1) < other => Temper::Slow,
            0 => Temper::Reckless,
            _ => Temper::Careful,
        }
    }
}

/// The cells within `water` of `centre`, and what standing there is worth.
#[derive(Clone, Copy, Default)]
struct Zone {
    centre: Cell,
    water: i32,
    worth: i32,
    /// The damage that may come here before the mover's next turn.
    threat: i32,
}

/// One player's quick view of one turn.
pub struct Instinct<'a> {
    game: &'a Game<'a>,
    seat: usize,
    me: &'a Player,
    taste: &'a Taste,
    farming: [i32; 4],
    /// The element to travel to, the rival to close in on, and how keenly.
    wanted: usize,
    quarry: &'a Player,
    pull: i32,
    push: Cell,
    zones: [Zone; 12],
    zone_count: usize,
}

impl<'a> Instinct<'a> {
    pub fn new(game: &'a Game, seat: usize, taste: &'a Taste, temper: Temper) -> Instinct<'a> {
        let (me, daring) = (&game.players[seat], (temper != Temper::Careful) as i32);
        let (mut farming, mut wanted) = ([0; 4], 0);
        for element in 0..if temper == Temper::Slow { FIRE } else { 4 } {
            if me.elements[element] < MAX_ELEMENT {
                let by_life = taste.farming_by_life[element] * (me.life - 40) / 24;
                let liking = if element == WOOD { 300 * daring } else { 0 };
                farming[element] = taste.farming[element] + by_life + liking;
            }
            wanted = if farming[element] > farming[wanted] { element } else { wanted };
        }
        let quarry = game.easiest_prey(seat, me.cell);
        let [_, always, by_fire, by_tempo] = taste.pursuit;
        let faster = me.elements[FIRE] - quarry.elements[FIRE];
        let readier = quarry.entangle_cooldown - me.entangle_cooldown;
        let pull = always + by_fire * faster / 32 + by_tempo * readier / 4 + 200 * daring;
        let (push, zones, zone_count) = (0, [Zone::default(); 12], 0);
        let mut instinct = Instinct {
            game,
            seat,
            me,
            taste,
            farming,
            wanted,
            quarry,
            pull,
            push,
            zones,
            zone_count,
        };
        if me.mirror_lifetime > 0 {
            instinct.push = instinct.aim_mirror();
        }
        for rival in game.rivals(seat) {
            instinct.add_chances(*rival);
            instinct.add_dangers(rival, 1 - daring);
        }
        instinct
    }

    fn aim_mirror(&self) -> Cell {
        let (board, me, [.., patience]) = (self.game.board, self.me, self.taste.attack);
        let hits =
            self.game.rivals(self.seat).filter_map(|r| Some((r, board.push_onto(me, r.cell)?)));
        let target = match hits.max_by_key(|(victim, _)| victim.injury) {
            Some((victim, push)) => {
                // An entangle first would pin the victim and double the mirror's damage.
                let is_near = board.gap(me.cell, victim.cell) <= me.water() + patience;
                if victim.injury > 0
                    || me.mirror_lifetime == 1
                    || me.entangle_cooldown > 0
                    || !is_near
                {
                    return push;
                }
                victim
            }
            None => self.game.easiest_prey(self.seat, me.mirror + 2 * me.velocity),
        };
        board.push_toward(me, target.cell)
    }

    fn add_zone(&mut self, centre: Cell, water: i32, worth: i32, threat: i32) {
        // Gaps add up only roughly, hence the margin.
        if self.game.board.gap(self.me.cell, centre) <= water + self.me.water() + 8 {
            self.zones[self.zone_count] = Zone { centre, water, worth, threat };
            self.zone_count += 1;
        }
    }

    fn add_chances(&mut self, mut rival: Player) {
        let (me, [snare, kill, ambush, _]) = (self.me, self.taste.attack);
        if me.mirror + me.velocity + self.push == rival.cell {
            rival.suffer(me.mirror_damage(&rival));
        }
        let (damage, mut worth) = (me.mirror_damage(&rival), 0);
        if me.entangle_cooldown == 0 {
            worth += snare * damage / 2 + if damage / 2 >= rival.life { kill } else { 0 };
        }
        // The next mirror will start from the cell that is chosen now.
        worth += if me.mirror_cooldown == 1 { ambush * damage } else { 0 };
        if worth > 0 && rival.life > 0 {
            self.add_zone(rival.cell, me.water(), worth, 0);
        }
    }

    fn add_dangers(&mut self, rival: &Player, care: i32) {
        let (damage, water) = (rival.mirror_damage(self.me), rival.water());
        let is_sooner = rival.due <= self.game.now + self.me.wait() + SAME_INSTANT;
        let threat = if is_sooner { damage } else { 0 };
        let fear = -care * if is_sooner { damage } else { damage / 8 };
        let [of_entangle, of_cast, of_mirror, _] = self.taste.fear;
        if rival.entangle_cooldown <= 1 {
            let range = if rival.entangled { water } else { 2 * water + 2 };
            self.add_zone(rival.cell, range, fear * of_entangle, threat / 2);
        }
        if rival.mirror_lifetime > 1 {
            self.add_zone(rival.mirror + rival.velocity, water, fear * of_mirror, threat);
        } else if rival.mirror_cooldown <= 1 && !rival.entangled {
            self.add_zone(rival.cell, water, fear * of_cast, 0);
        }
        if rival.mirror_lifetime > 0 {
            self.add_zone(rival.mirror, 0, -damage * of_mirror, 0);
        }
    }

    fn appeal(&self, cell: Cell) -> i32 {
        let (board, [travel, ..]) = (self.game.board, self.taste.pursuit);
        let mut appeal = self.farming[board.element(cell)]
            - travel * board.steps_to[self.wanted][slot(cell)] as i32
            - self.pull * board.gap(cell, self.quarry.cell) / 8;
        // A plain loop, as iterators are very slow in a build without optimisation.
        let mut index = 0;
        while index < self.zone_count {
            let zone = &self.zones[index];
            appeal += zone.worth * (board.gap(zone.centre, cell) <= zone.water) as i32;
            index += 1;
        }
        appeal
    }

    /// The action on the best cell, after `whim` has blurred the appeal of each.
    pub fn choose(&self, whim: u32) -> Action {
        let (mut best, mut most) = (0, i32::MIN);
        for cell in self.game.steps(self.seat) {
            let appeal = self.appeal(cell) + (whim.wrapping_mul((cell * cell) as u32) >> 22) as i32;
            if appeal > most {
                (best, most) = (cell, appeal);
            }
        }
        self.action(best)
    }

    fn action(&self, to: Cell) -> Action {
        let (board, me, [.., bearable]) = (self.game.board, self.me, self.taste.fear);
        let zones = self.zones[..self.zone_count].iter();
        let threats = zones.filter(|z| board.gap(z.centre, to) <= z.water).map(|z| z.threat);
        let in_reach = |rival: &Player| board.gap(to, rival.cell) <= me.water();
        Action {
            mirror: me.can_cast_mirror(),
            to,
            push: self.push,
            entangle: me.entangle_cooldown == 0 && self.game.rivals(self.seat).any(in_reach),
            shield: me.shield_cooldown == 0 && threats.sum::<i32>() > bearable,
        }
    }
}

impl Game<'_> {
    fn rivals(&self, seat: usize) -> impl Iterator<Item = &Player> {
        self.players.iter().enumerate().filter(move |(s, p)| *s != seat && p.alive).map(|(_, p)| p)
    }

    /// The cells that `seat` may stand on.
    fn steps(&self, seat: usize) -> impl Iterator<Item = Cell> + '_ {
        let (me, board) = (&self.players[seat], self.board);
        let [a, b, c] = [1, 2, 3].map(|ahead| self.players[(seat + ahead) % 4].cell);
        let offsets = board.reach(if me.entangled { 0 } else { me.water() });
        let cells = offsets.iter().map(move |offset| me.cell + offset);
        cells.filter(move |&to| board.element(to) != OFF_BOARD && to != a && to != b && to != c)
    }

    /// A rival near `cell`, or an injured one a little further. Without rivals, `seat` itself.
    fn easiest_prey(&self, seat: usize, cell: Cell) -> &Player {
        let cost = |rival: &&Player| self.board.gap(cell, rival.cell) - 24 * rival.injury;
        self.rivals(seat).min_by_key(cost).unwrap_or(&self.players[seat])
    }
}

impl Board {
    /// The acceleration that lands the owner's mirror on `cell`, if it is in reach.
    fn push_onto(&self, owner: &Player, cell: Cell) -> Option<Cell> {
        let drift = owner.mirror + owner.velocity;
        (self.gap(drift, cell) <= owner.water()).then_some(cell - drift)
    }

    /// The acceleration that misses `cell` now, and best lets the mirror hit it next turn.
    fn push_toward(&self, owner: &Player, cell: Cell) -> Cell {
        let (mut best, mut least) = (0, i32::MAX);
        for &push in self.reach(owner.water()) {
            let landing = owner.mirror + owner.velocity + push;
            let gap = self.gap(landing + owner.velocity + push, cell);
            if gap < least && landing != cell && self.element(landing) != OFF_BOARD {
                (best, least) = (push, gap);
            }
        }
        best
    }
}

// ---- The rules ----

/// A cell or an offset, as `64 * x + y`, so that adding cells adds both coordinates.
pub type Cell = i32;

/// Tables wrap around, so that a negative offset indexes them.
fn slot(cell: Cell) -> usize {
    cell as usize & 4095
}

const METAL: usize = 0;
const WOOD: usize = 1;
const WATER: usize = 2;
const FIRE: usize = 3;
const OFF_BOARD: usize = 4;
const MAX_ELEMENT: i32 = 50;
/// For the last player out, the one before, and so on.
const BONUS: [i32; 4] = [10, 6, 3, 1];

/// Ticks in 100 seconds: every value of fire divides it.
const TICKS: i64 = 16 * 27 * 25 * 11 * 23 * 37 * 41;
const FULL_GAUGE: i64 = 100_000;
/// Gauges arrive rounded, so times that are this close are taken for a tie.
pub const SAME_INSTANT: i64 = TICKS / 16 / FULL_GAUGE + 1;

/// The water that each offset needs, from (-4, -4) to (4, 4).
const WATER_NEEDED: [[u8; 9]; 9] = [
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

pub struct Board {
    elements: [u8; 4096],
    /// For each element, the king's moves from a cell to the nearest cell of that element.
    steps_to: [[u8; 4096]; 4],
    /// An offset's gap is the water that it needs, continued by distance past the rules' table.
    gaps: [u8; 4096],
    /// The offsets in reach, for each amount of water.
    reaches: Vec<Vec<Cell>>,
}

impl Board {
    pub fn new(rows: &[Vec<u8>]) -> Board {
        let mut board = Board {
            elements: [OFF_BOARD as u8; 4096],
            steps_to: [[0; 4096]; 4],
            gaps: [0; 4096],
            reaches: vec![Vec::new(); MAX_ELEMENT as usize + 1],
        };
        for (x, y) in (-32..32i32).flat_map(|x| (-32..32i32).map(move |y| (x, y))) {
            let gap = if x.abs() <= 4 && y.abs() <= 4 {
                WATER_NEEDED[(x + 4) as usize][(y + 4) as usize]
            } else {
                (4.0 + 10.0 * ((x * x + y * y) as f32).sqrt()) as u8
            };
            board.gaps[slot(64 * x + y)] = gap;
            board.reaches.iter_mut().skip(gap as usize).for_each(|reach| reach.push(64 * x + y));
        }
        let cells = || (1..=16i32).flat_map(|x| (1..=16i32).map(move |y| (x, y)));
        for (x, y) in cells() {
            let letter = rows[x as usize - 1][y as usize - 1];
            let element = b"YGBR".iter().position(|&known| known == letter).unwrap_or(METAL);
            board.elements[slot(64 * x + y)] = element as u8;
        }
        for (x, y) in cells() {
            let mut nearest = [16; 4];
            for (to_x, to_y) in cells() {
                let steps = &mut nearest[board.element(64 * to_x + to_y)];
                *steps = (to_x - x).abs().max((to_y - y).abs()).min(*steps);
            }
            (0..4).for_each(|e| board.steps_to[e][slot(64 * x + y)] = nearest[e] as u8);
        }
        board
    }

    fn element(&self, cell: Cell) -> usize {
        self.elements[cell as usize & 4095] as usize
    }

    fn gap(&self, from: Cell, to: Cell) -> i32 {
        self.gaps[(to - from) as usize & 4095] as i32
    }

    fn reach(&self, water: i32) -> &[Cell] {
        &self.reaches[water as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action {
    pub mirror: bool,
    pub to: Cell,
    /// The mirror's acceleration.
    pub push: Cell,
    pub entangle: bool,
    pub shield: bool,
}

impl Action {
    pub fn numbers(self) -> [i32; 7] {
        let split = |cell: Cell| ((cell + 32) >> 6, ((cell + 32) & 63) - 32);
        let ((x, y), (ax, ay)) = (split(self.to), split(self.push));
        [self.mirror as i32, x, y, ax, ay, self.entangle as i32, self.shield as i32]
    }
}

/// As in the protocol: what is absent is 0, and a player who is out keeps only a score.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    pub alive: bool,
    cell: Cell,
    life: i32,
    pub score: i32,
    injury: i32,
    elements: [i32; 4],
    mirror_cooldown: i32,
    entangle_cooldown: i32,
    shield_cooldown: i32,
    entangled: bool,
    shield_metal: i32,
    /// The tick of the player's next turn.
    pub due: i64,
    mirror_lifetime: i32,
    mirror: Cell,
    velocity: Cell,
}

impl Player {
    fn water(&self) -> i32 {
        self.elements[WATER]
    }

    /// The ticks from one turn to the next.
    fn wait(&self) -> i64 {
        TICKS / self.elements[FIRE] as i64
    }

    /// What the end of the shield would leave.
    fn bare_life(&self) -> i32 {
        if self.shield_metal > 0 { self.life * 8 / self.shield_metal } else { self.life }
    }

    fn can_cast_mirror(&self) -> bool {
        self.mirror_cooldown == 0 && !self.entangled
    }

    /// An entangle deals half of this.
    fn mirror_damage(&self, victim: &Player) -> i32 {
        if victim.injury > 0 { self.elements[WOOD] } else { self.elements[WOOD] / 2 }
    }

    fn suffer(&mut self, damage: i32) {
        self.life -= damage;
        self.injury = 3;
    }

    fn lose_mirror(&mut self) {
        (self.mirror_lifetime, self.mirror, self.velocity) = (0, 0, 0);
    }
}

#[derive(Clone, Copy)]
pub struct Game<'a> {
    board: &'a Board,
    pub players: [Player; 4],
    pub now: i64,
}

impl Game<'_> {
    /// Whoever is due first, if anyone. `luck` orders the seats, which settles a tie.
    pub fn next_mover(&self, luck: u32) -> Option<usize> {
        let (mut mover, mut first) = (None, i64::MAX);
        for seat in 0..4 {
            let seat = (seat * (luck as usize & 2 | 1) + (luck >> 2) as usize) % 4;
            if self.players[seat].alive && self.players[seat].due + SAME_INSTANT < first {
                (mover, first) = (Some(seat), self.players[seat].due);
            }
        }
        mover
    }

    pub fn upkeep(&mut self, seat: usize) -> bool {
        let me = &mut self.players[seat];
        self.now = me.due;
        me.injury -= (me.injury > 0) as i32;
        me.mirror_cooldown -= (me.mirror_cooldown > 0) as i32;
        me.entangle_cooldown -= (me.entangle_cooldown > 0) as i32;
        me.shield_cooldown -= (me.shield_cooldown > 0) as i32;
        (me.life, me.shield_metal) = (me.bare_life() - 1, 0);
        me.mirror_lifetime -= 1;
        if me.mirror_lifetime <= 0 {
            me.lose_mirror();
        }
        self.survives(seat)
    }

    /// The rest of the turn. The action must be legal.
    pub fn act(&mut self, seat: usize, action: Action) {
        let me = &mut self.players[seat];
        if action.mirror {
            (me.mirror_cooldown, me.mirror_lifetime, me.mirror, me.velocity) = (4, 4, me.cell, 0);
        }
        me.cell = action.to;
        for owner in 0..4 {
            if owner != seat
                && self.players[owner].mirror == action.to
                && !self.mirror_hits(owner, seat)
            {
                return;
            }
        }
        if !action.mirror && self.players[seat].mirror_lifetime > 0 {
            self.move_mirror(seat, action.push);
        }
        if action.entangle {
            self.entangle(seat);
        }
        let me = &mut self.players[seat];
        if action.shield {
            (me.shield_cooldown, me.shield_metal) = (3, me.elements[METAL]);
            me.life = me.life * me.shield_metal / 8;
        }
        let grown = &mut me.elements[self.board.element(action.to)];
        *grown = MAX_ELEMENT.min(*grown + *grown / 8);
        (me.entangled, me.due) = (false, self.now + me.wait());
    }

    fn move_mirror(&mut self, seat: usize, push: Cell) {
        let me = &mut self.players[seat];
        me.velocity += push;
        me.mirror += me.velocity;
        let landing = me.mirror;
        if self.board.element(landing) == OFF_BOARD {
            me.lose_mirror();
        } else if let Some(victim) = (0..4).find(|&s| s != seat && self.players[s].cell == landing)
        {
            self.mirror_hits(seat, victim);
        }
    }

    fn entangle(&mut self, seat: usize) {
        self.players[seat].entangle_cooldown = 5;
        let me = self.players[seat];
        for victim in 0..4 {
            let rival = &mut self.players[victim];
            if victim != seat && rival.alive && self.board.gap(me.cell, rival.cell) <= me.water() {
                rival.entangled = true;
                let damage = me.mirror_damage(rival) / 2;
                self.hit(seat, victim, damage);
            }
        }
    }

    fn mirror_hits(&mut self, owner: usize, victim: usize) -> bool {
        self.players[owner].lose_mirror();
        self.hit(owner, victim, self.players[owner].mirror_damage(&self.players[victim]))
    }

    fn hit(&mut self, attacker: usize, victim: usize, damage: i32) -> bool {
        self.players[attacker].score += damage;
        self.players[victim].suffer(damage);
        self.survives(victim)
    }

    /// Takes out a player without life. A hit and upkeep pass the answer on.
    fn survives(&mut self, seat: usize) -> bool {
        if self.players[seat].life <= 0 {
            let score = self.players[seat].score + BONUS[self.rivals(seat).count()];
            self.players[seat] = Player { score, ..Player::default() };
        }
        self.players[seat].alive
    }
}

// ---- The input ----

pub fn read_greeting(input: &mut Input<impl BufRead>) -> Result<(usize, Board), String> {
    let seat = input.numbers("a seat from 1 to 4", 1, 1, 4)?[0] as usize - 1;
    let rows = (0..16).map(|_| input.map_row()).collect::<Result<Vec<_>, _>>()?;
    Ok((seat, Board::new(&rows)))
}

pub fn read_turn<'a>(
    input: &mut Input<impl BufRead>,
    board: &'a Board,
    seat: usize,
) -> Result<Game<'a>, String> {
    input.numbers("the turn's number", 1, 0, 100_000)?;
    let mut players = [Player::default(); 4];
    for index in 0..4 {
        let field = input.numbers("a player's 21 integers", 21, -100, 100_000)?;
        let within = |from, to, min, max| field[from..to].iter().all(|n| (min..=max).contains(n));
        let is_valid = within(0, 3, 1, 16) && within(3, 4, 1, 400) && within(6, 10, 16, 50);
        if field[0] == 0 && index != seat {
            players[index].score = field[4];
        } else if is_valid && players.iter().all(|other| other.cell != 64 * field[1] + field[2]) {
            players[index] = to_player(&field);
        } else {
            return Err(format!("line {}: expected a legal player, found {field:?}", input.line));
        }
    }
    Ok(Game { board, players, now: 0 })
}

fn to_player(field: &[i32]) -> Player {
    Player {
        alive: true,
        cell: 64 * field[1] + field[2],
        life: field[3],
        score: field[4],
        injury: field[5],
        elements: [field[6], field[7], field[8], field[9]],
        mirror_cooldown: field[10],
        entangle_cooldown: field[11],
        shield_cooldown: field[12],
        entangled: field[13] == 1,
        shield_metal: field[14],
        due: TICKS / field[9] as i64 * (FULL_GAUGE - field[15] as i64) / FULL_GAUGE,
        mirror_lifetime: field[16],
        mirror: 64 * field[17] + field[18],
        velocity: 64 * field[19] + field[20],
    }
}

/// Reads a line at a time, since the next turn comes only after the answer to this one.
pub struct Input<R> {
    pub source: R,
    pub line: usize,
}

impl<R: BufRead> Input<R> {
    /// Skips white space, and tells whether anything follows.
    fn has_more(&mut self) -> bool {
        while let Ok(&[byte, ..]) = self.source.fill_buf() {
            if !byte.is_ascii_whitespace() {
                return true;
            }
            self.line += (byte == b'\n') as usize;
            self.source.consume(1);
        }
        false
    }

    fn read<T>(&mut self, what: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T, String> {
        let mut bytes = Vec::new();
        if self.has_more() {
            let _ = self.source.by_ref().take(1000).read_until(b'\n', &mut bytes);
        }
        self.line += 1;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}').trim();
        parse(text).ok_or_else(|| format!("line {}: expected {what}, found {text:?}", self.line))
    }

    fn numbers(
        &mut self,
        what: &str,
        count: usize,
        min: i32,
        max: i32,
    ) -> Result<Vec<i32>, String> {
        self.read(what, |text| {
            let number = |word: &str| word.parse().ok().filter(|n| (min..=max).contains(n));
            let numbers: Option<Vec<i32>> = text.split_whitespace().map(number).collect();
            numbers.filter(|numbers| numbers.len() == count)
        })
    }

    fn map_row(&mut self) -> Result<Vec<u8>, String> {
        self.read("16 letters, each Y, G, B or R", |text| {
            let is_row = text.len() == 16 && text.chars().all(|letter| "YGBR".contains(letter));
            is_row.then(|| text.as_bytes().to_vec())
        })
    }
}
