//! # A champion for Sixiang (NOI 2012 team contest)
//!
//! Four bots farm elements and hit each other on a 16 x 16 board; `docs/sixiang.md` has the rules.
//!
//! Life is spent by the turn, not by the second, so fire is nearly free: with fire 50 a player
//! gets three turns for each of a slow rival's. So the champion mostly *farms* first, which is to
//! end its turns on elements that it wants to grow, and fights once it is the faster.
//!
//! It has three parts:
//!
//! 1. The *instinct* is a quick, simple bot. It gives each cell in reach a number, steps on the
//!    highest, and uses the skills that suit that cell. It can play for any seat.
//! 2. The *forecast* guesses the final scores from a position. A player's life is a *bounty*:
//!    points that the others will earn by hitting it, and will share according to their strength.
//! 3. The *search* picks the answer. It tries an action, lets the instinct play a few more turns
//!    for everyone, and asks the forecast who would win. One such trial is a *future*. The action
//!    with the best futures is played.
//!
//! The file has the search, the forecast and the instinct, and then its own copy of the rules,
//! which is built to be played fast. To write a bot of your own, start with the instinct.
//!
//! Three words are used throughout:
//!
//! - A *step* is the cell on which a player ends its move, which may be the one it stands on.
//! - A *push* is the acceleration that a player gives its mirror.
//! - A *gap* is a distance, measured as the water that it takes to reach across it. A neighbour is
//!   at a gap of 16, two cells in a line are 18, and each further cell adds about 10. So "in reach"
//!   is always `gap <= water`.
//!
//! A fixed amount of work for each answer, and the same answer for the same position.

use self::protocol::{Answer, Input, Point, WATER_NEEDED};
use std::io::{self, BufRead, Write};

fn main() {
    if let Err(message) = play(io::stdin().lock(), io::stdout()) {
        eprintln!("{message}");
        std::process::exit(2);
    }
}

/// Answers every turn until the input ends.
pub fn play(source: impl BufRead, mut output: impl Write) -> Result<(), String> {
    let mut input = Input::new(source);
    let (seat, map) = input.greeting()?;
    let board = Board::new(&map);
    while let Some(game) = read_turn(&mut input, &board, seat)? {
        search(&game, seat).answer().send(&mut output)?;
    }
    Ok(())
}

// ---- The search ----

/// The search never reads the clock. It counts *work*, in cells that the instinct has looked at.
/// Each of its two stages may do this much, which is quick enough even without optimisation.
const BUDGET: usize = 900_000;
/// The work that an imagined turn counts besides its cells, and that a forecast counts.
const TURN_COST: usize = 30;
const FORECAST_COST: usize = 6 * TURN_COST;
/// How many of the most promising steps, and of the most promising pushes, get futures.
const CELLS_TRIED: usize = 12;
const PUSHES_TRIED: usize = 8;
/// A future ends at its *horizon*, a random time from one to three of our own turns ahead. Looking
/// further would trust the guesses about rivals too much. It is drawn in parts of a turn.
const PARTS_OF_A_TURN: u32 = 16;
const NEAREST_HORIZON: u32 = PARTS_OF_A_TURN;
const FURTHEST_HORIZON: u32 = 3 * PARTS_OF_A_TURN;
/// *Doubt* is how far a forecast score may be off: so many points, and this share of the points
/// that are still to come.
const LEAST_DOUBT: f32 = 12.0;
const DOUBT_PER_POINT: f32 = 0.08;

/// There are too many actions to try all, so a first stage settles the step, and a second the push
/// and the skills. The last player left has nobody to beat, and just follows its instinct.
fn search(game: &Game, seat: usize) -> Action {
    let steps = steps_to_try(game, seat);
    if game.rivals(seat).next().is_none() {
        return steps[0];
    }
    let best_step = best_of(game, seat, &steps);
    best_of(game, seat, &variations(game, seat, best_step))
}

/// An action that is still in the running.
struct Candidate {
    action: Action,
    /// The sum of its chances of winning, over the futures tried so far.
    wins: f32,
}

/// Successive halving: each round gets an equal share of the budget, and drops the worse half of
/// the candidates. So most of the work goes to the closest calls.
fn best_of(game: &Game, seat: usize, actions: &[Action]) -> Action {
    let mut candidates: Vec<Candidate> = Vec::new();
    for &action in actions {
        if candidates.iter().all(|known| known.action != action) {
            candidates.push(Candidate { action, wins: 0.0 });
        }
    }
    // The halvings that leave one: log2, rounded up.
    let rounds = candidates.len().next_power_of_two().trailing_zeros() as usize;
    let (mut seed, mut work) = (0, 0);
    for round in 1..=rounds {
        while work < BUDGET * round / rounds {
            // All candidates meet the same luck, so that their difference is their own.
            seed += 1;
            for candidate in &mut candidates {
                let future = imagine(*game, seat, candidate.action, Dice(seed), &mut work);
                candidate.wins += chance_of_winning(&future, seat);
                work += FORECAST_COST;
            }
        }
        candidates.sort_by(|a, b| b.wins.total_cmp(&a.wins));
        candidates.truncate(candidates.len() - candidates.len() / 2);
    }
    candidates[0].action
}

/// The first stage's candidates: the steps with the most *appeal*, which is the instinct's number
/// for a cell. In case the instinct is wrong, its best cell of each element and the nearest cell
/// to each rival are tried too.
pub fn steps_to_try(game: &Game, seat: usize) -> Vec<Action> {
    let instinct = Instinct::new(game, seat, &TASTE, Temper::Careful);
    let mut cells: Vec<Cell> = game.steps(seat).collect();
    cells.sort_by_key(|&cell| -instinct.appeal(cell));
    let of_element = |element| cells.iter().find(|&&cell| game.board.element(cell) == element);
    let near = |rival: &Player| cells.iter().min_by_key(|&&cell| game.board.gap(cell, rival.cell));
    let tried = cells.iter().take(CELLS_TRIED).chain((0..ELEMENTS).filter_map(of_element));
    tried.chain(game.rivals(seat).filter_map(near)).map(|&cell| instinct.action(cell)).collect()
}

/// The second stage's candidates: `usual`, and legal actions that differ from it in one skill or
/// in the push.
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
        // A mirror's *drift* is where it would land with no further push. A promising push leaves
        // next turn's drift near a rival: two flights from here, at the new velocity.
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

/// One possible future of `action`, in which everyone plays on by instinct.
fn imagine<'a>(
    mut game: Game<'a>,
    seat: usize,
    action: Action,
    mut dice: Dice,
    work: &mut usize,
) -> Game<'a> {
    let parts = NEAREST_HORIZON + dice.roll() % (FURTHEST_HORIZON - NEAREST_HORIZON + 1);
    let horizon = game.players[seat].wait() * parts as i64 / PARTS_OF_A_TURN as i64;
    // We do not know how the rivals play, so each future deals each a *temper*: a style of play.
    let mut tempers = game.players.map(|player| Temper::guess(&player, &mut dice));
    tempers[seat] = Temper::Careful;
    game.act(seat, action);
    while let Some(mover) = game.next_mover(dice.roll()) {
        // `due` is the time of a player's next turn, counted from the turn that we are answering.
        if game.players[mover].due > horizon {
            break;
        }
        if game.upkeep(mover) {
            // A *whim* is noise in the choice of a step. It keeps us from counting on one reply.
            let whim = if mover == seat { 0 } else { dice.roll() };
            game.act(mover, Instinct::new(&game, mover, &TASTE, tempers[mover]).choose(whim));
            *work += TURN_COST + game.board.reach(game.players[mover].water()).len();
        }
    }
    game
}

/// Turns the forecast scores into a chance from 0 to 1, by a softmax: a player who leads another
/// by one doubt is e times as likely to win. So a lead counts for more as the game nears its end.
fn chance_of_winning(game: &Game, seat: usize) -> f32 {
    let scores = forecast(game, &OUTLOOK);
    let to_come: f32 = (0..SEATS).map(|each| scores[each] - game.players[each].score as f32).sum();
    let doubt = LEAST_DOUBT + DOUBT_PER_POINT * to_come;
    1.0 / scores.iter().map(|score| exp((score - scores[seat]) / doubt)).sum::<f32>()
}

/// Random numbers from a seed. The method, with its constants, is SplitMix64.
struct Dice(u64);

impl Dice {
    fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        ((mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB) >> 32) as u32
    }
}

// ---- The forecast ----

/// The forecast's weights, which `scripts/tune_champion.rs` fits to the final scores of games
/// played by instinct. Each player in turn is seen as the *prey*, and the others as its *hunters*.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    pub strength: StrengthWeights,
    /// The points that a prey yields: for the kill, for each of its life, and for each of the
    /// hunter's wood, since the last hit scores in full however little life was left.
    pub per_kill: f32,
    pub per_life: f32,
    pub per_wood: f32,
    /// The share of its damage that a mirror will score, when it has a prey in reach.
    pub per_aimed_damage: f32,
    /// How much a prey's own strength counts against its hunters'.
    pub defence: f32,
    /// What a player who is still in may expect for its place in the order of going out.
    pub survival_bonus: f32,
}

/// A player's *strength* is its claim to a share of each bounty. Its logarithm is the sum of the
/// player's traits, each times its weight here. The weights were fitted together, so one alone
/// says little: `life` is negative, but `root_of_life` outweighs it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrengthWeights {
    pub base: f32,
    pub metal: f32,
    pub wood: f32,
    pub water: f32,
    pub fire: f32,
    pub life: f32,
    pub root_of_life: f32,
    pub life_times_wood: f32,
    pub entangle_cooldown: f32,
    pub entangled: f32,
}

#[allow(clippy::approx_constant)] // A fitted weight is near to 2 pi by chance.
pub const OUTLOOK: Outlook = Outlook {
    strength: StrengthWeights {
        base: -4.57,
        metal: -1.6,
        wood: 1.09,
        water: 0.78,
        fire: 2.96,
        life: -0.22,
        root_of_life: 7.24,
        life_times_wood: -2.52,
        entangle_cooldown: -0.05,
        entangled: -0.03,
    },
    per_kill: 0.27,
    per_life: 1.02,
    per_wood: 0.5,
    per_aimed_damage: 0.35,
    defence: 1.15,
    survival_bonus: 6.28,
};

/// Each player's expected final score.
pub fn forecast(game: &Game, outlook: &Outlook) -> [f32; SEATS] {
    let strengths = game.players.map(|player| strength(&player, &outlook.strength));
    let total: f32 = strengths.iter().sum();
    let mut scores = game.players.map(|player| player.score as f32);
    for (seat, prey) in game.players.iter().enumerate().filter(|(_, prey)| prey.alive) {
        // Upkeep claims a share as if it had strength 1, and a strong prey is harder to catch.
        let claims = 1.0 + total + (outlook.defence - 1.0) * strengths[seat];
        // *Bare* life is life without the shield, which multiplies it only for a turn.
        let bounty = outlook.per_kill + outlook.per_life * prey.bare_life() as f32;
        for (other, hunter) in game.players.iter().enumerate().filter(|&(other, _)| other != seat) {
            let overkill = outlook.per_wood * hunter.elements[WOOD] as f32;
            scores[other] += (bounty + overkill) * strengths[other] / claims;
            if hunter.mirror_lifetime > 1 && game.board.push_onto(hunter, prey.cell).is_some() {
                scores[other] += outlook.per_aimed_damage * hunter.mirror_damage(prey) as f32;
            }
        }
        scores[seat] += outlook.survival_bonus;
    }
    scores
}

/// Traits are measured in these units, so that all are small numbers and their weights are alike.
const LIFE_UNIT: f32 = 16.0;
const ELEMENT_UNIT: f32 = 4.0;
const LIFE_TIMES_WOOD_UNIT: f32 = 4.0;

fn strength(player: &Player, weight: &StrengthWeights) -> f32 {
    if !player.alive {
        return 0.0;
    }
    let life = player.bare_life() as f32 / LIFE_UNIT;
    // The root gives an element diminishing returns.
    let [metal, wood, water, fire] =
        player.elements.map(|value| (value as f32 / ELEMENT_UNIT).sqrt());
    let logarithm = weight.base
        + weight.metal * metal
        + weight.wood * wood
        + weight.water * water
        + weight.fire * fire
        + weight.life * life
        + weight.root_of_life * life.sqrt()
        + weight.life_times_wood * (life * wood / LIFE_TIMES_WOOD_UNIT)
        + weight.entangle_cooldown * player.entangle_cooldown as f32
        + if player.entangled { weight.entangled } else { 0.0 };
    exp(logarithm)
}

/// (1 + x / n) to the power of n, for n = 32. It is near enough to e^x, and unlike the library's it
/// is the same on every platform.
fn exp(x: f32) -> f32 {
    const SQUARINGS: u32 = 5;
    const N: f32 = (1 << SQUARINGS) as f32;
    /// Just short of `N`, so that the base stays above 0.
    const LIMIT: f32 = 30.0;
    (0..SQUARINGS).fold(1.0 + x.clamp(-LIMIT, LIMIT) / N, |power, _| power * power)
}

// ---- The instinct ----

// The appeal of a cell is a sum:
//
//     the worth of farming its element
//   - the way from there to the element that is most wanted
//   - its gap to the *quarry*, the rival that we are after, times the *pull* of that rival
//   + the worth of each *zone* that it lies in: an area where we could hit, or could be hit

/// The instinct's weights, which `scripts/tune_champion.rs` tunes by self-play. All but `patience`
/// and `bearable` are in units of appeal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Taste {
    pub metal: Farming,
    pub wood: Farming,
    pub water: Farming,
    pub fire: Farming,
    /// Lost for each king's move between the cell and the element that is most wanted.
    pub travel: i32,
    /// The pull toward the quarry, for each `PULL_GAP`: always, for each `PULL_FIRE` that we have
    /// more than it has, and for each `PULL_TURNS` by which our entangle is ready sooner.
    pub pull: i32,
    pub pull_if_faster: i32,
    pub pull_if_readier: i32,
    /// For each point of damage by an entangle from the cell, and once more if that kills.
    pub entangle: i32,
    pub kill: i32,
    /// For each point of damage that a mirror could do, if it were cast there next turn.
    pub ambush: i32,
    /// A mirror waits for an entangle if its victim is at most this gap beyond our reach.
    pub patience: i32,
    /// Lost for each point of a rival's mirror damage: where its entangle can come, where it can
    /// soon cast a mirror, and where its mirror can land.
    pub fear_of_entangle: i32,
    pub fear_of_cast: i32,
    pub fear_of_mirror: i32,
    /// The shield goes up against more damage than this.
    pub bearable: i32,
}

/// The appeal of an element that can still grow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Farming {
    /// With `WORN_LIFE` left, and how much more it is with `START_LIFE`.
    pub worth: i32,
    pub if_fresh: i32,
}

pub const TASTE: Taste = Taste {
    metal: Farming { worth: 6, if_fresh: 53 },
    wood: Farming { worth: 177, if_fresh: 2 },
    water: Farming { worth: 483, if_fresh: 36 },
    fire: Farming { worth: 1330, if_fresh: 17 },
    travel: 151,
    pull: -7,
    pull_if_faster: 81,
    pull_if_readier: 76,
    entangle: 160,
    kill: 7,
    ambush: -1,
    patience: 29,
    fear_of_entangle: 48,
    fear_of_cast: 18,
    fear_of_mirror: 107,
    bearable: 5,
};

// The units of the weights above.
const PULL_GAP: i32 = 8;
const PULL_FIRE: i32 = 32;
const PULL_TURNS: i32 = 4;
const WORN_LIFE: i32 = 40;

/// What a player who is not careful adds to the appeal of wood, and to the pull toward its quarry.
const RECKLESS_WOOD: i32 = 300;
const RECKLESS_PULL: i32 = 200;
/// An injured rival seems nearer by this gap for each turn that its injury lasts.
const LURE_OF_INJURY: i32 = 24;
/// A danger that we will have another turn to dodge is feared this many times less.
const LATER_DANGER_DISCOUNT: i32 = 8;
/// A move and then an entangle reach about twice the water, and this much more.
const DOUBLE_REACH_SLACK: i32 = 2;
/// Each rival makes one zone where we could hit it, and at most three where it could hit us.
const MAX_ZONES: usize = (SEATS - 1) * (1 + 3);
/// A whim adds from 0 to 1023 to each cell's appeal: about as much as the best farming is worth.
const WHIM_BITS: u32 = 10;

/// How a player is imagined to play.
#[derive(Clone, Copy, PartialEq)]
pub enum Temper {
    /// Follows the weights as they are. We always imagine ourselves so.
    Careful,
    /// Fears nothing, and likes wood.
    Reckless,
    /// Reckless, and blind to the worth of fire.
    Slow,
}

impl Temper {
    /// From what the player has farmed so far: the more fire, the less likely that it is slow.
    fn guess(player: &Player, dice: &mut Dice) -> Temper {
        let [metal, wood, water, fire] =
            player.elements.map(|now| (now - MIN_ELEMENT).max(0) as u32);
        let (slow_odds, quick_odds) = (1 + metal + wood + water, 1 + fire * fire);
        let roll = dice.roll();
        // One roll makes two draws: its lowest bit is a coin, and the rest is a lot.
        let (coin, lot) = (roll % 2, roll / 2);
        if lot % (slow_odds + quick_odds) < slow_odds {
            Temper::Slow
        } else if coin == 0 {
            Temper::Reckless
        } else {
            Temper::Careful
        }
    }

    /// The appeal of each element to `player`.
    fn farming(self, player: &Player, taste: &Taste) -> [i32; ELEMENTS] {
        let tastes = [taste.metal, taste.wood, taste.water, taste.fire];
        let mut farming = [0; ELEMENTS];
        for element in METAL..=FIRE {
            let Farming { worth, if_fresh } = tastes[element];
            let usual = worth + if_fresh * (player.life - WORN_LIFE) / (START_LIFE - WORN_LIFE);
            farming[element] = match (element, self) {
                _ if player.elements[element] == MAX_ELEMENT => 0,
                (FIRE, Temper::Slow) => 0,
                (WOOD, Temper::Reckless | Temper::Slow) => usual + RECKLESS_WOOD,
                _ => usual,
            };
        }
        farming
    }
}

/// The cells within a gap of `radius` from `centre`, and the appeal of standing there.
#[derive(Clone, Copy, Default)]
struct Zone {
    centre: Cell,
    radius: i32,
    worth: i32,
    /// The damage that may come here before our next turn. It decides about the shield.
    threat: i32,
}

/// One player's quick view of one turn. Here "we" and `me` are that player, whoever it is.
pub struct Instinct<'a> {
    game: &'a Game<'a>,
    seat: usize,
    me: &'a Player,
    taste: &'a Taste,
    /// The appeal of each element.
    farming: [i32; ELEMENTS],
    /// The element to travel to, the rival to close in on, and how keenly.
    wanted: usize,
    quarry: &'a Player,
    pull: i32,
    /// The push, which is the same whatever cell is chosen.
    push: Cell,
    /// The first `zone_count` are in use. A `Vec` would be allocated for every imagined turn.
    zones: [Zone; MAX_ZONES],
    zone_count: usize,
}

impl<'a> Instinct<'a> {
    pub fn new(game: &'a Game, seat: usize, taste: &'a Taste, temper: Temper) -> Instinct<'a> {
        let me = &game.players[seat];
        let is_careful = temper == Temper::Careful;
        let farming = temper.farming(me, taste);
        let mut wanted = METAL;
        for element in [WOOD, WATER, FIRE] {
            if farming[element] > farming[wanted] {
                wanted = element;
            }
        }
        let quarry = game.easiest_prey(seat, me.cell);
        let faster = me.elements[FIRE] - quarry.elements[FIRE];
        let readier = quarry.entangle_cooldown - me.entangle_cooldown;
        let pull = taste.pull
            + taste.pull_if_faster * faster / PULL_FIRE
            + taste.pull_if_readier * readier / PULL_TURNS
            + if is_careful { 0 } else { RECKLESS_PULL };
        let mut instinct = Instinct {
            game,
            seat,
            me,
            taste,
            farming,
            wanted,
            quarry,
            pull,
            push: 0,
            zones: [Zone::default(); MAX_ZONES],
            zone_count: 0,
        };
        if me.mirror_lifetime > 0 {
            instinct.push = instinct.aim_mirror();
        }
        for rival in game.rivals(seat) {
            instinct.add_chances(*rival);
            instinct.add_dangers(rival, is_careful);
        }
        instinct
    }

    /// Hits the most injured rival that the mirror can, or else lines up a hit for next turn.
    fn aim_mirror(&self) -> Cell {
        let (board, me) = (self.game.board, self.me);
        let rivals = self.game.rivals(self.seat);
        let hits = rivals.filter_map(|rival| Some((rival, board.push_onto(me, rival.cell)?)));
        match hits.max_by_key(|(victim, _)| victim.injury) {
            Some((victim, _)) if self.is_worth_waiting(victim) => {
                board.push_toward(me, victim.cell)
            }
            Some((_, push)) => push,
            None => {
                let prey = self.game.easiest_prey(self.seat, me.mirror + 2 * me.velocity);
                board.push_toward(me, prey.cell)
            }
        }
    }

    /// An entangle first would hold the victim still, and double the mirror's damage next turn.
    fn is_worth_waiting(&self, victim: &Player) -> bool {
        let me = self.me;
        let is_near = self.game.board.gap(me.cell, victim.cell) <= me.water() + self.taste.patience;
        is_near && victim.injury == 0 && me.mirror_lifetime > 1 && me.entangle_cooldown == 0
    }

    /// Leaves out a zone that no step could enter. Gaps add up only roughly, hence the margin.
    fn add_zone(&mut self, zone: Zone) {
        const MARGIN: i32 = 8;
        if self.game.board.gap(self.me.cell, zone.centre) <= zone.radius + self.me.water() + MARGIN
        {
            self.zones[self.zone_count] = zone;
            self.zone_count += 1;
        }
    }

    /// The appeal of having `rival` in reach, as it will be after our mirror has moved.
    fn add_chances(&mut self, mut rival: Player) {
        let (me, taste) = (self.me, self.taste);
        if me.mirror + me.velocity + self.push == rival.cell {
            rival.suffer(me.mirror_damage(&rival));
        }
        let damage = me.mirror_damage(&rival);
        let mut worth = 0;
        if me.entangle_cooldown == 0 {
            // An entangle deals half of a mirror's damage.
            worth += taste.entangle * damage / 2;
            worth += if damage / 2 >= rival.life { taste.kill } else { 0 };
        }
        // The next mirror will start from the cell that is chosen now.
        if me.mirror_cooldown == 1 {
            worth += taste.ambush * damage;
        }
        if worth > 0 && rival.life > 0 {
            self.add_zone(Zone { centre: rival.cell, radius: me.water(), worth, threat: 0 });
        }
    }

    /// Where `rival` can hurt us on its next turn. A cooldown of 1 will have run out by then.
    fn add_dangers(&mut self, rival: &Player, is_careful: bool) {
        let (taste, damage, water) = (self.taste, rival.mirror_damage(self.me), rival.water());
        // A rival that plays only after our own next turn can still be dodged.
        let is_sooner = rival.due <= self.game.now + self.me.wait() + SAME_INSTANT;
        let threat = if is_sooner { damage } else { 0 };
        let feared = match (is_careful, is_sooner) {
            (true, true) => damage,
            (true, false) => damage / LATER_DANGER_DISCOUNT,
            (false, _) => 0,
        };
        if rival.entangle_cooldown <= 1 {
            // Unless it is entangled, it moves first, which about doubles its reach.
            let radius = if rival.entangled { water } else { 2 * water + DOUBLE_REACH_SLACK };
            let worth = -feared * taste.fear_of_entangle;
            self.add_zone(Zone { centre: rival.cell, radius, worth, threat: threat / 2 });
        }
        if rival.mirror_lifetime > 1 {
            let (centre, worth) = (rival.mirror + rival.velocity, -feared * taste.fear_of_mirror);
            self.add_zone(Zone { centre, radius: water, worth, threat });
        } else if rival.mirror_cooldown <= 1 && !rival.entangled {
            let worth = -feared * taste.fear_of_cast;
            self.add_zone(Zone { centre: rival.cell, radius: water, worth, threat: 0 });
        }
        // Not even the reckless step onto a mirror.
        if rival.mirror_lifetime > 0 {
            let worth = -damage * taste.fear_of_mirror;
            self.add_zone(Zone { centre: rival.mirror, radius: 0, worth, threat: 0 });
        }
    }

    fn appeal(&self, cell: Cell) -> i32 {
        let board = self.game.board;
        let mut appeal = self.farming[board.element(cell)]
            - self.taste.travel * board.steps_to[self.wanted][slot(cell)] as i32
            - self.pull * board.gap(cell, self.quarry.cell) / PULL_GAP;
        // A plain loop, as iterators are very slow in a build without optimisation.
        let mut index = 0;
        while index < self.zone_count {
            let zone = &self.zones[index];
            appeal += if board.gap(zone.centre, cell) <= zone.radius { zone.worth } else { 0 };
            index += 1;
        }
        appeal
    }

    /// The action on the best cell. A random `whim` blurs the appeal of each, and 0 does not.
    pub fn choose(&self, whim: u32) -> Action {
        let (mut best, mut most) = (0, i32::MIN);
        for cell in self.game.steps(self.seat) {
            // The top bits of a product are a cheap hash of the whim and the cell.
            let blur = whim.wrapping_mul((cell * cell) as u32) >> (u32::BITS - WHIM_BITS);
            let appeal = self.appeal(cell) + blur as i32;
            if appeal > most {
                (best, most) = (cell, appeal);
            }
        }
        self.action(best)
    }

    /// A step onto `to`, with the skills that suit it.
    fn action(&self, to: Cell) -> Action {
        let (board, me) = (self.game.board, self.me);
        let zones = self.zones[..self.zone_count].iter();
        let entered = zones.filter(|zone| board.gap(zone.centre, to) <= zone.radius);
        let threats = entered.map(|zone| zone.threat);
        let in_reach = |rival: &Player| board.gap(to, rival.cell) <= me.water();
        Action {
            mirror: me.can_cast_mirror(),
            to,
            push: self.push,
            entangle: me.entangle_cooldown == 0 && self.game.rivals(self.seat).any(in_reach),
            shield: me.shield_cooldown == 0 && threats.sum::<i32>() > self.taste.bearable,
        }
    }
}

impl Game<'_> {
    fn rivals(&self, seat: usize) -> impl Iterator<Item = &Player> {
        let seated = self.players.iter().enumerate();
        seated.filter(move |&(other, rival)| other != seat && rival.alive).map(|(_, rival)| rival)
    }

    /// The cells that `seat` may stand on.
    fn steps(&self, seat: usize) -> impl Iterator<Item = Cell> + '_ {
        let (me, board) = (&self.players[seat], self.board);
        // The cells of the three others. One who is out has cell 0, which is off the board.
        let [a, b, c] = [1, 2, 3].map(|ahead| self.players[(seat + ahead) % SEATS].cell);
        let offsets = board.reach(if me.entangled { 0 } else { me.water() });
        let cells = offsets.iter().map(move |offset| me.cell + offset);
        cells.filter(move |&to| board.element(to) != OFF_BOARD && to != a && to != b && to != c)
    }

    /// A rival near `cell`, or an injured one a little further. Without rivals, `seat` itself.
    fn easiest_prey(&self, seat: usize, cell: Cell) -> &Player {
        let cost =
            |rival: &&Player| self.board.gap(cell, rival.cell) - LURE_OF_INJURY * rival.injury;
        self.rivals(seat).min_by_key(cost).unwrap_or(&self.players[seat])
    }
}

impl Board {
    /// The push that lands the owner's mirror on `cell`, if it is in reach.
    fn push_onto(&self, owner: &Player, cell: Cell) -> Option<Cell> {
        let drift = owner.mirror + owner.velocity;
        (self.gap(drift, cell) <= owner.water()).then_some(cell - drift)
    }

    /// The push that misses `cell` now, and best lets the mirror hit it next turn.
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

/// A cell or an offset, *packed* as `STRIDE * x + y`, so that one addition adds both coordinates.
/// Cell (5, 12) is 332, the offset (1, -2) is 62, and their sum, 394, is cell (6, 10).
pub type Cell = i32;
/// It leaves room for any y from -32 to 31, so an offset or a stray mirror is never mistaken.
const STRIDE: i32 = 64;
/// The size of a table that is indexed by cells.
const SLOTS: usize = (STRIDE * STRIDE) as usize;

pub fn pack((x, y): Point) -> Cell {
    STRIDE * x + y
}

fn unpack(cell: Cell) -> Point {
    let x = (cell + STRIDE / 2).div_euclid(STRIDE);
    (x, cell - STRIDE * x)
}

/// A cell's index in a table. Tables wrap around, so that a negative offset has one too. Every look
/// at a cell comes here, so it is inlined even in a build without optimisation.
#[inline(always)]
fn slot(cell: Cell) -> usize {
    cell as usize % SLOTS
}

const SEATS: usize = 4;
const METAL: usize = 0;
const WOOD: usize = 1;
const WATER: usize = 2;
const FIRE: usize = 3;
const ELEMENTS: usize = 4;
/// What stands for the element of a cell that is not on the board.
const OFF_BOARD: usize = 4;
const SIDE: i32 = 16;
const MIN_ELEMENT: i32 = 16;
const MAX_ELEMENT: i32 = 50;
/// An element grows by one part in this many.
const GROWTH: i32 = 8;
const START_LIFE: i32 = 64;
/// A shield multiplies life by metal, and divides it by this.
const SHIELD_DIVISOR: i32 = 8;
const MAX_LIFE: i32 = START_LIFE * MAX_ELEMENT / SHIELD_DIVISOR;

// In turns of the player concerned.
const MIRROR_COOLDOWN: i32 = 4;
const ENTANGLE_COOLDOWN: i32 = 5;
const SHIELD_COOLDOWN: i32 = 3;
const MIRROR_LIFETIME: i32 = 4;
const INJURY: i32 = 3;
/// For the last player out, the one before, and so on.
const BONUS: [i32; SEATS] = [10, 6, 3, 1];

/// Game time is counted in *ticks*, and this many make 100 seconds. Every value that fire passes
/// through divides it, so the time between a player's turns is a whole number.
const TICKS: i64 = 16 * 27 * 25 * 11 * 23 * 37 * 41;
/// The gauge of a player whose turn has come, as the protocol gives it.
const FULL_GAUGE: i64 = 100_000;
/// Gauges arrive rounded, so times that are this close are taken for a tie.
pub const SAME_INSTANT: i64 = TICKS / MIN_ELEMENT as i64 / FULL_GAUGE + 1;

/// The map, and tables that answer every question about distance with one look.
pub struct Board {
    elements: [u8; SLOTS],
    /// For each element, the king's moves from a cell to the nearest cell of that element.
    steps_to: [[u8; SLOTS]; ELEMENTS],
    /// The gap of each offset.
    gaps: [u8; SLOTS],
    /// The offsets in reach, for each amount of water.
    reaches: Vec<Vec<Cell>>,
}

impl Board {
    pub fn new(map: &[Vec<u8>]) -> Board {
        let mut board = Board {
            elements: [OFF_BOARD as u8; SLOTS],
            steps_to: [[0; SLOTS]; ELEMENTS],
            gaps: [0; SLOTS],
            reaches: vec![Vec::new(); MAX_ELEMENT as usize + 1],
        };
        for offset in square(-STRIDE / 2, STRIDE / 2 - 1) {
            let gap = gap_of(offset);
            board.gaps[slot(pack(offset))] = gap;
            for reach in board.reaches.iter_mut().skip(gap as usize) {
                reach.push(pack(offset));
            }
        }
        for (point, letter) in square(1, SIDE).zip(map.iter().flatten()) {
            let element = b"YGBR".iter().position(|known| known == letter).unwrap_or(METAL);
            board.elements[slot(pack(point))] = element as u8;
        }
        for (x, y) in square(1, SIDE) {
            let mut nearest = [SIDE; ELEMENTS];
            for (to_x, to_y) in square(1, SIDE) {
                let steps = (to_x - x).abs().max((to_y - y).abs());
                let element = board.element(pack((to_x, to_y)));
                nearest[element] = nearest[element].min(steps);
            }
            for (table, steps) in board.steps_to.iter_mut().zip(nearest) {
                table[slot(pack((x, y)))] = steps as u8;
            }
        }
        board
    }

    fn element(&self, cell: Cell) -> usize {
        self.elements[slot(cell)] as usize
    }

    fn gap(&self, from: Cell, to: Cell) -> i32 {
        self.gaps[slot(to - from)] as i32
    }

    fn reach(&self, water: i32) -> &[Cell] {
        &self.reaches[water as usize]
    }
}

/// Row by row, the points whose coordinates are both from `first` to `last`.
fn square(first: i32, last: i32) -> impl Iterator<Item = Point> {
    (first..=last).flat_map(move |x| (first..=last).map(move |y| (x, y)))
}

/// The rules' table, continued past its edge by a straight line that roughly fits it, up to 255.
fn gap_of((x, y): Point) -> u8 {
    const TABLE_RADIUS: i32 = 4;
    const BASE_GAP: f32 = 4.0;
    const GAP_PER_CELL: f32 = 10.0;
    if x.abs() <= TABLE_RADIUS && y.abs() <= TABLE_RADIUS {
        WATER_NEEDED[(x + TABLE_RADIUS) as usize][(y + TABLE_RADIUS) as usize]
    } else {
        (BASE_GAP + GAP_PER_CELL * ((x * x + y * y) as f32).sqrt()) as u8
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
    pub fn answer(self) -> Answer {
        let Action { mirror, to, push, entangle, shield } = self;
        Answer { mirror, to: unpack(to), push: unpack(push), entangle, shield }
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
    elements: [i32; ELEMENTS],
    mirror_cooldown: i32,
    entangle_cooldown: i32,
    shield_cooldown: i32,
    entangled: bool,
    shield_metal: i32,
    /// The tick of the player's next turn.
    pub due: i64,
    mirror_lifetime: i32,
    /// Where the mirror is, and how it flies.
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
        if self.shield_metal > 0 {
            self.life * SHIELD_DIVISOR / self.shield_metal
        } else {
            self.life
        }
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
        self.injury = INJURY;
    }

    fn lose_mirror(&mut self) {
        (self.mirror_lifetime, self.mirror, self.velocity) = (0, 0, 0);
    }
}

/// A position. It is small and holds no memory of its own, so a future starts from a plain copy.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    board: &'a Board,
    pub players: [Player; SEATS],
    /// The tick of the turn that is being played.
    pub now: i64,
}

impl Game<'_> {
    /// Whoever is due first, if anyone. `luck` settles a tie: it picks the seat to start from, and
    /// the way to go round the table.
    pub fn next_mover(&self, luck: u32) -> Option<usize> {
        let start = luck as usize / SEATS;
        let is_clockwise = luck & 0b10 == 0;
        let stride = if is_clockwise { 1 } else { SEATS - 1 };
        let (mut mover, mut first) = (None, i64::MAX);
        for count in 0..SEATS {
            let seat = (start + count * stride) % SEATS;
            if self.players[seat].alive && self.players[seat].due + SAME_INSTANT < first {
                (mover, first) = (Some(seat), self.players[seat].due);
            }
        }
        mover
    }

    /// Starts the turn of `seat`, and tells whether it lives to act.
    pub fn upkeep(&mut self, seat: usize) -> bool {
        let me = &mut self.players[seat];
        self.now = me.due;
        count_down(&mut me.injury);
        count_down(&mut me.mirror_cooldown);
        count_down(&mut me.entangle_cooldown);
        count_down(&mut me.shield_cooldown);
        count_down(&mut me.mirror_lifetime);
        if me.mirror_lifetime <= 0 {
            me.lose_mirror();
        }
        me.life = me.bare_life() - 1;
        me.shield_metal = 0;
        self.remove_if_dead(seat);
        self.players[seat].alive
    }

    /// The rest of the turn. The action must be legal.
    pub fn act(&mut self, seat: usize, action: Action) {
        let me = &mut self.players[seat];
        if action.mirror {
            me.mirror_cooldown = MIRROR_COOLDOWN;
            me.mirror_lifetime = MIRROR_LIFETIME;
            me.mirror = me.cell;
            me.velocity = 0;
        }
        me.cell = action.to;
        for owner in 0..SEATS {
            if owner != seat && self.players[owner].mirror == action.to {
                self.mirror_hits(owner, seat);
                if !self.players[seat].alive {
                    return;
                }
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
            me.shield_cooldown = SHIELD_COOLDOWN;
            me.shield_metal = me.elements[METAL];
            me.life = me.life * me.shield_metal / SHIELD_DIVISOR;
        }
        let grown = &mut me.elements[self.board.element(action.to)];
        *grown = MAX_ELEMENT.min(*grown + *grown / GROWTH);
        me.entangled = false;
        me.due = self.now + me.wait();
    }

    fn move_mirror(&mut self, seat: usize, push: Cell) {
        let me = &mut self.players[seat];
        me.velocity += push;
        me.mirror += me.velocity;
        let landing = me.mirror;
        if self.board.element(landing) == OFF_BOARD {
            return me.lose_mirror();
        }
        let is_hit = |&other: &usize| other != seat && self.players[other].cell == landing;
        if let Some(victim) = (0..SEATS).find(is_hit) {
            self.mirror_hits(seat, victim);
        }
    }

    fn entangle(&mut self, seat: usize) {
        self.players[seat].entangle_cooldown = ENTANGLE_COOLDOWN;
        let me = self.players[seat];
        for victim in 0..SEATS {
            let rival = &mut self.players[victim];
            if victim != seat && rival.alive && self.board.gap(me.cell, rival.cell) <= me.water() {
                rival.entangled = true;
                let damage = me.mirror_damage(rival) / 2;
                self.hit(seat, victim, damage);
            }
        }
    }

    fn mirror_hits(&mut self, owner: usize, victim: usize) {
        self.players[owner].lose_mirror();
        self.hit(owner, victim, self.players[owner].mirror_damage(&self.players[victim]));
    }

    fn hit(&mut self, attacker: usize, victim: usize, damage: i32) {
        self.players[attacker].score += damage;
        self.players[victim].suffer(damage);
        self.remove_if_dead(victim);
    }

    fn remove_if_dead(&mut self, seat: usize) {
        if self.players[seat].life <= 0 {
            let score = self.players[seat].score + BONUS[self.rivals(seat).count()];
            self.players[seat] = Player { score, ..Player::default() };
        }
    }
}

fn count_down(turns: &mut i32) {
    if *turns > 0 {
        *turns -= 1;
    }
}

// ---- From the protocol to the rules ----

/// The position in which `seat` is to act, or `None` when the game is over.
pub fn read_turn<'a>(
    input: &mut Input<impl BufRead>,
    board: &'a Board,
    seat: usize,
) -> Result<Option<Game<'a>>, String> {
    if input.turn()?.is_none() {
        return Ok(None);
    }
    let mut players = [Player::default(); SEATS];
    for index in 0..SEATS {
        let told = input.player()?;
        let is_alone = players.iter().all(|other| other.cell != pack(told.cell));
        players[index] = if !told.alive && index != seat {
            Player { score: told.score, ..Player::default() }
        } else if is_legal(&told) && is_alone {
            to_player(&told)
        } else {
            return Err(input.expected("a legal player"));
        };
    }
    Ok(Some(Game { board, players, now: 0 }))
}

/// Whether the tables and the clock can cope with this player.
fn is_legal(told: &protocol::Player) -> bool {
    let elements = [told.metal, told.wood, told.water, told.fire];
    told.alive
        && (1..=SIDE).contains(&told.cell.0)
        && (1..=SIDE).contains(&told.cell.1)
        && (1..=MAX_LIFE).contains(&told.life)
        && elements.iter().all(|value| (MIN_ELEMENT..=MAX_ELEMENT).contains(value))
}

/// The emptier a player's gauge, the later it is due.
fn to_player(told: &protocol::Player) -> Player {
    Player {
        alive: true,
        cell: pack(told.cell),
        life: told.life,
        score: told.score,
        injury: told.injury,
        elements: [told.metal, told.wood, told.water, told.fire],
        mirror_cooldown: told.mirror_cooldown,
        entangle_cooldown: told.entangle_cooldown,
        shield_cooldown: told.shield_cooldown,
        entangled: told.entangled,
        shield_metal: told.shield_metal,
        due: TICKS / told.fire as i64 * (FULL_GAUGE - told.gauge as i64) / FULL_GAUGE,
        mirror_lifetime: told.mirror_lifetime,
        mirror: pack(told.mirror_cell),
        velocity: pack(told.mirror_velocity),
    }
}

// The protocol and the table of reach, a copy of src/masters/bot.rs.

pub mod protocol {
    use std::io::{BufRead, Read, Write};
    use std::ops::RangeInclusive;

    /// The water that each offset needs, from (-4, -4) to (4, 4).
    pub const WATER_NEEDED: [[u8; 9]; 9] = [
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

    /// Row and column, from (1, 1) at the top left. Or an offset.
    pub type Point = (i32, i32);

    /// Rows of letters: `Y` for metal, `G` for wood, `B` for water and `R` for fire.
    pub type Map = Vec<Vec<u8>>;

    /// Of a player who is out, all but the score is 0.
    pub struct Player {
        pub alive: bool,
        pub cell: Point,
        pub life: i32,
        pub score: i32,
        pub injury: i32,
        pub metal: i32,
        pub wood: i32,
        pub water: i32,
        pub fire: i32,
        pub mirror_cooldown: i32,
        pub entangle_cooldown: i32,
        pub shield_cooldown: i32,
        pub entangled: bool,
        /// 0 without a shield.
        pub shield_metal: i32,
        /// The player is due at 100000.
        pub gauge: i32,
        /// 0 without a mirror.
        pub mirror_lifetime: i32,
        pub mirror_cell: Point,
        pub mirror_velocity: Point,
    }

    pub struct Answer {
        pub mirror: bool,
        pub to: Point,
        /// The mirror's acceleration.
        pub push: Point,
        pub entangle: bool,
        pub shield: bool,
    }

    impl Answer {
        pub fn numbers(&self) -> [i32; 7] {
            let ((x, y), (ax, ay)) = (self.to, self.push);
            [self.mirror as i32, x, y, ax, ay, self.entangle as i32, self.shield as i32]
        }

        /// Flushes too, or the judge would wait in vain.
        pub fn send(&self, output: &mut impl Write) -> Result<(), String> {
            let line = self.numbers().map(|number| number.to_string()).join(" ");
            let sent = writeln!(output, "{line}").and_then(|()| output.flush());
            sent.map_err(|error| format!("cannot answer: {error}"))
        }
    }

    /// Reads a line at a time, since the next turn comes only after the answer to this one.
    pub struct Input<R> {
        source: R,
        /// The number and the words of the last line read. It has no words at the end of the input.
        line: usize,
        words: Vec<String>,
    }

    const LONGEST_LINE: usize = 1 << 16;

    /// White space, a byte-order mark or Ctrl-Z.
    fn is_blank(letter: char) -> bool {
        letter.is_whitespace() || letter == '\u{feff}' || letter == '\x1a'
    }

    impl<R: BufRead> Input<R> {
        pub fn new(source: R) -> Self {
            Input { source, line: 0, words: Vec::new() }
        }

        /// The bot's seat, counted from 0, and the map.
        pub fn greeting(&mut self) -> Result<(usize, Map), String> {
            self.next_line()?;
            let [seat] = self.numbers("a seat from 1 to 4", 1..=4)?;
            let map: Result<Map, String> = (0..16).map(|_| self.map_row()).collect();
            Ok((seat as usize - 1, map?))
        }

        /// The next turn's number, or `None` when the game is over. Four players follow it.
        pub fn turn(&mut self) -> Result<Option<i32>, String> {
            self.next_line()?;
            if self.words.is_empty() {
                return Ok(None);
            }
            let [turn] = self.numbers("the turn's number", 0..=100_000)?;
            Ok(Some(turn))
        }

        pub fn player(&mut self) -> Result<Player, String> {
            self.next_line()?;
            let field: [i32; 21] = self.numbers("a player's 21 integers", -100..=100_000)?;
            if field[0] != 0 && field[0] != 1 {
                return Err(self.expected("a player who starts with 0 or 1"));
            }
            Ok(Player {
                alive: field[0] == 1,
                cell: (field[1], field[2]),
                life: field[3],
                score: field[4],
                injury: field[5],
                metal: field[6],
                wood: field[7],
                water: field[8],
                fire: field[9],
                mirror_cooldown: field[10],
                entangle_cooldown: field[11],
                shield_cooldown: field[12],
                entangled: field[13] == 1,
                shield_metal: field[14],
                gauge: field[15],
                mirror_lifetime: field[16],
                mirror_cell: (field[17], field[18]),
                mirror_velocity: (field[19], field[20]),
            })
        }

        fn map_row(&mut self) -> Result<Vec<u8>, String> {
            self.next_line()?;
            match &self.words[..] {
                [row] if row.len() == 16 && row.chars().all(|letter| "YGBR".contains(letter)) => {
                    Ok(row.bytes().collect())
                }
                _ => Err(self.expected("16 letters, each Y, G, B or R")),
            }
        }

        /// Goes on to the next line that has words, or to the end of the input.
        fn next_line(&mut self) -> Result<(), String> {
            loop {
                self.line += 1;
                let mut bytes = Vec::new();
                let mut source = self.source.by_ref().take(LONGEST_LINE as u64 + 1);
                let read = source.read_until(b'\n', &mut bytes);
                read.map_err(|error| format!("cannot read: {error}"))?;
                if bytes.len() > LONGEST_LINE {
                    return Err(self.fault("a line of at most 64 KB", "a longer one"));
                }
                let text = String::from_utf8(bytes).map_err(|_| {
                    self.fault("UTF-8 text", "other bytes: save the input as UTF-8")
                })?;
                let words = text.split(is_blank).filter(|word| !word.is_empty());
                self.words = words.map(String::from).collect();
                if text.is_empty() || !self.words.is_empty() {
                    return Ok(());
                }
            }
        }

        /// The last line read, as exactly `N` numbers.
        fn numbers<const N: usize>(
            &self,
            what: &str,
            range: RangeInclusive<i32>,
        ) -> Result<[i32; N], String> {
            if self.words.len() != N {
                return Err(self.expected(what));
            }
            let mut numbers = [0; N];
            for (number, word) in numbers.iter_mut().zip(&self.words) {
                let parsed = word.parse().ok().filter(|value| range.contains(value));
                *number = parsed.ok_or_else(|| self.expected(what))?;
            }
            Ok(numbers)
        }

        /// The fault of finding the last line read where `what` should be.
        pub fn expected(&self, what: &str) -> String {
            let text: String = self.words.join(" ").chars().take(200).collect();
            match text.as_str() {
                "" => self.fault(what, "the end of the input"),
                _ => self.fault(what, &format!("{text:?}")),
            }
        }

        fn fault(&self, expected: &str, found: &str) -> String {
            format!("line {}: expected {expected}, found {found}", self.line)
        }
    }
}
