//! A genetic algorithm: breed new boards from the better ones of a population.
//!
//! A board's *genes* are the columns of its pieces, and its *fitness* is the number of pairs that do not
//! attack each other. Each child has two parents, which are selected with chances in proportion to their
//! fitness. *Crossover* gives it the first genes of one and the rest of the other, and *mutation* may then
//! change a gene at random. The fittest board lives on in the next generation, so the best is never lost.
//!
//! ```text
//! 3 2 7|5 2 4 1 1
//! 2 4 7|4 8 5 5 2    →    3 2 7|4 8 5 5 2    →    3 2 7 4 8 1 5 2
//! ```
//!
//! A child costs O(n). The space is O(n) for each board of the population.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::full_board::{FullBoard, Random, random_square};
use crate::board::{Square, Wording};
use crate::search::Search;
use crate::search::local_view::{Individual, Offspring, Totals};
use crate::search::scene::{Choice, Counters, Ending, Event, Scene};
use crate::search::setup::Setup;
use crate::search::tuning::Tuning;
use crate::words::{counted, grouped};

pub const PSEUDO_CODE: &[&str] = &[
    "population = 8 random boards",
    "repeat up to 5,000 times:",
    "  keep the fittest; then 7 times:",
    "    select two parents, by fitness",
    "    child = start of one + rest",
    "    maybe move one of its pieces",
    "    if no pair attacks: solved",
    "  the children take over",
    "give up",
];

/// Where each move stands in the pseudo-code.
mod line {
    pub const START: usize = 0;
    pub const SELECT: usize = 3;
    pub const CROSS_OVER: usize = 4;
    pub const MUTATE: usize = 5;
    pub const SOLVED: usize = 6;
    pub const GIVE_UP: usize = 8;
}

/// Few enough to be seen at once. So small a population needs much mutation.
const POPULATION: usize = 8;
const MUTATION_CHANCE: f64 = 0.8;
const MOST_GENERATIONS: u64 = 5_000;

/// The move that was made last.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    Selected,
    CrossedOver,
    /// With the gene that was changed, if any.
    Mutated(Option<usize>),
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct Genetic {
    random: Random,
    /// The fittest first.
    population: Vec<FullBoard>,
    children: Vec<FullBoard>,
    generation: u64,
    /// Their places in the population.
    parents: [usize; 2],
    /// How many genes the child has from the first parent.
    cut: usize,
    /// The board that is shown: the child, once there is one.
    board: FullBoard,
    /// Those of each generation's fittest board.
    totals: Totals,
    phase: Phase,
    counters: Counters,
}

fn fitness(board: &FullBoard) -> u32 {
    let n = board.setup.board.size().get();
    let all_pairs = n * n.saturating_sub(1) / 2;
    all_pairs.saturating_sub(board.pairs.into())
}

fn individual(board: &FullBoard) -> Individual {
    Individual {
        genes: board.pieces.iter().map(|piece| piece.column).collect(),
        fitness: fitness(board),
    }
}

impl Genetic {
    /// The user's board is one of the first population.
    pub(in crate::search) fn new(setup: &Arc<Setup>, tuning: Tuning) -> Self {
        let mut random = Random::seed_from_u64(tuning.seed);
        let board = FullBoard::first(setup, &mut random);
        let mut search = Self {
            random,
            population: Vec::new(),
            children: vec![board.clone()],
            generation: 0,
            parents: [0; 2],
            cut: 0,
            board,
            totals: Totals::default(),
            phase: Phase::Start,
            counters: Counters::default(),
        };
        search.begin_at_random();
        search
    }

    fn begin_at_random(&mut self) {
        while self.children.len() < POPULATION {
            self.children
                .push(FullBoard::at_random(&self.board.setup, &mut self.random));
        }
        self.generation = 0;
        self.begin_generation();
    }

    fn begin_generation(&mut self) {
        self.population = std::mem::take(&mut self.children);
        // Of equally fit boards the newest comes first, so that the search can drift along a plateau.
        self.population.reverse();
        self.population.sort_by_key(|board| board.pairs);
        self.children.push(self.population[0].clone());
        self.generation += 1;
        self.counters.moves += 1;
        self.totals.note(self.population[0].pairs);
    }

    /// A roulette wheel, on which each board has as many slots as its fitness.
    fn pick_parent(&mut self) -> usize {
        let slots = |board: &FullBoard| fitness(board).max(1);
        let all_slots: u32 = self.population.iter().map(slots).sum();
        let mut slot = self.random.random_range(0..all_slots);
        let mut place = 0;
        while slot >= slots(&self.population[place]) {
            slot -= slots(&self.population[place]);
            place += 1;
        }
        place
    }

    fn select(&mut self) -> Phase {
        if self.children.len() == POPULATION {
            if self.generation == MOST_GENERATIONS {
                return Phase::Ended(Ending::GaveUp);
            }
            self.begin_generation();
        }
        self.parents = [self.pick_parent(), self.pick_parent()];
        self.board = self.population[self.parents[0]].clone();
        Phase::Selected
    }

    fn cross_over(&mut self) -> Phase {
        let [first, second] = self.parents.map(|place| &self.population[place].pieces);
        self.cut = self.random.random_range(1..first.len().max(2) as u32) as usize;
        let pieces: Vec<Square> = [&first[..self.cut], &second[self.cut..]].concat();
        self.board = FullBoard::with(&self.board.setup, pieces);
        Phase::CrossedOver
    }

    /// A child that is a solution already is left as it is.
    fn mutate(&mut self) -> Phase {
        let mut mutated = None;
        if self.board.pairs > 0 && self.random.random_bool(MUTATION_CHANCE) {
            let gene = self.random.random_range(0..self.board.pieces.len() as u32) as usize;
            let old = self.board.pieces[gene];
            let new = random_square(&self.board.setup, old.row, &mut self.random);
            self.board.move_to(new);
            mutated = (new != old).then_some(gene);
        }
        self.children.push(self.board.clone());
        Phase::Mutated(mutated)
    }

    fn next_phase(&mut self) -> Phase {
        match self.phase {
            Phase::Selected => self.cross_over(),
            Phase::CrossedOver => self.mutate(),
            // It goes on to look for another solution.
            Phase::Mutated(_) if self.board.pairs == 0 => {
                self.children.clear();
                self.begin_at_random();
                self.select()
            }
            _ => self.select(),
        }
    }

    /// The latest move in words.
    fn sentence(&self, wording: Wording) -> String {
        let generation = grouped(self.generation);
        let fitness = fitness(&self.board);
        let crossover = format!(
            "takes {} from parent A, and the rest from B",
            counted(self.cut, "gene")
        );
        match self.phase {
            Phase::Start => {
                "A board's fitness is its number of pairs that do not attack each other.".to_owned()
            }
            Phase::Selected => {
                "Selection: parents A and B are drawn, the fitter more often.".to_owned()
            }
            Phase::CrossedOver => format!("Crossover: the child {crossover}."),
            Phase::Mutated(_) if self.board.pairs == 0 => {
                format!("No pair attacks. Solved in generation {generation}!")
            }
            Phase::Mutated(None) => format!("The child {crossover}. Its fitness is {fitness}."),
            Phase::Mutated(Some(gene)) => {
                let square = wording.square(self.board.setup.shown(self.board.pieces[gene]));
                format!(
                    "The child {crossover}. A mutation moves a piece to {square}. Its fitness is {fitness}."
                )
            }
            Phase::Ended(Ending::GaveUp) => {
                format!(
                    "Gave up after {generation} generations. That proves nothing: there may be a solution."
                )
            }
            Phase::Ended(_) => self.board.setup.end_sentence(self.counters, wording),
        }
    }

    /// The line of the pseudo-code that made the latest move.
    fn code_line(&self) -> usize {
        match self.phase {
            Phase::Start => line::START,
            Phase::Selected => line::SELECT,
            Phase::CrossedOver => line::CROSS_OVER,
            Phase::Mutated(_) if self.board.pairs == 0 => line::SOLVED,
            Phase::Mutated(_) => line::MUTATE,
            Phase::Ended(_) => line::GIVE_UP,
        }
    }
}

impl Search for Genetic {
    fn step(&mut self) {
        self.phase = match (self.phase, self.board.setup.local_ending()) {
            (Phase::Ended(ending), _) | (_, Some(ending)) => Phase::Ended(ending),
            _ => self.next_phase(),
        };
        self.counters.note(self.event());
    }

    fn event(&self) -> Event {
        match self.phase {
            Phase::Start => Event::Start,
            Phase::Selected | Phase::CrossedOver => Event::Move,
            Phase::Mutated(gene) => {
                let square = self.board.setup.shown(self.board.pieces[gene.unwrap_or(0)]);
                Event::Choice(Choice::of_local_search(square, self.board.pairs))
            }
            Phase::Ended(ending) => Event::End(ending),
        }
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn scene(&self, wording: Wording) -> Scene {
        let mut view = self.board.view(&self.totals);
        view.population = self.population.iter().map(individual).collect();
        let child = Some((individual(&self.board), self.cut));
        let offspring = |child, mutated_gene| {
            Some(Offspring {
                parents: self.parents,
                child,
                mutated_gene,
            })
        };
        view.offspring = match self.phase {
            Phase::Start | Phase::Ended(_) => None,
            Phase::Selected => offspring(None, None),
            Phase::CrossedOver => offspring(child, None),
            Phase::Mutated(gene) => offspring(child, gene),
        };
        self.board
            .scene(view, self.sentence(wording), self.code_line())
    }
}
