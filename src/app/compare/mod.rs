//! Compare: the searches timed on this board, every method on growing ones, and a local search
//! from many random starts.

mod experiment;
mod tab;

pub use tab::tab_ui;

use super::common::{Change, Effect, Feature, Layer, Services, Situation, Tab};
use crate::explore::experiment::{Experiment, Results};
use crate::job::compare::{self, Measurements};
use crate::search::Algorithm;
use crate::worker::JobHandle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Measure,
    Experiment,
    Stop,
}

#[derive(Default)]
pub struct Compare {
    job: Option<JobHandle<compare::Request>>,
    measurements: Measurements,
    /// Whether the projector has shown this tab since it was last opened, and so has measured by itself.
    is_projected: bool,
    experiment_job: Option<JobHandle<Experiment>>,
    experiment: Option<(Experiment, Results)>,
}

/// Of the local search that is chosen, or else of hill climbing.
fn experiment_for(situation: &Situation) -> Experiment {
    let chosen = situation.settings.algorithm;
    let algorithm = if chosen.is_local() {
        chosen
    } else {
        Algorithm::HillClimbing
    };
    Experiment {
        board: situation.board().clone(),
        algorithm,
        tuning: situation.settings.tuning(),
        // Each of its runs breeds thousands of boards.
        runs: if algorithm == Algorithm::Genetic {
            1_000
        } else {
            Experiment::USUAL_RUNS
        },
    }
}

impl Compare {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn measurements(&self) -> &Measurements {
        &self.measurements
    }

    pub fn apply(&mut self, action: Action, situation: &Situation, services: &mut Services) {
        match action {
            Action::Measure | Action::Experiment if !situation.allows_aids => {
                services.ask(Effect::aids_are_off())
            }
            Action::Measure => {
                let request = compare::Request {
                    board: situation.board().clone(),
                    seed: situation.settings.seed.into(),
                };
                self.measurements = Measurements::default();
                self.job = Some(services.start(request));
            }
            Action::Experiment => {
                let experiment = experiment_for(situation);
                self.experiment_job = Some(services.start(experiment.clone()));
                self.experiment = Some((experiment, Results::default()));
            }
            Action::Stop => self.stop_jobs(),
        }
    }

    fn stop_jobs(&mut self) {
        self.job = None;
        self.experiment_job = None;
    }

    /// A lecturer may have only a clicker. All other jobs wait meanwhile, so leaving the tab ends it.
    fn follow_projector(&mut self, situation: &Situation, services: &mut Services) {
        let is_projected = situation.is_projecting && situation.tab == Tab::Compare;
        let was_projected = std::mem::replace(&mut self.is_projected, is_projected);
        if is_projected
            && !was_projected
            && self.measurements.growth.is_empty()
            && !self.is_running()
        {
            self.apply(Action::Measure, situation, services);
        } else if was_projected && !is_projected && self.job.take().is_some() {
            self.measurements = Measurements::default();
        }
    }
}

impl Feature for Compare {
    fn poll(&mut self, situation: &Situation, services: &mut Services) {
        self.follow_projector(situation, services);
        let latest = services.updates(&mut self.experiment_job).pop();
        if let (Some(latest), Some((_, results))) = (latest, &mut self.experiment) {
            *results = latest;
        }
        for update in services.updates(&mut self.job) {
            self.measurements.add(update);
        }
    }

    fn forget(&mut self, change: Change, _: &Situation, _: &mut Services) {
        if change.is_other_board {
            self.stop_jobs();
            self.experiment = None;
            // The curves do not depend on the board.
            self.measurements.trials.clear();
        }
    }

    fn stop(&mut self, layer: Layer) -> bool {
        let stops = layer == Layer::Front && (self.is_running() || self.experiment_job.is_some());
        if stops {
            self.stop_jobs();
        }
        stops
    }
}
