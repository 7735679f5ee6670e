//! What came of testing source code.

use super::grades::source_error;
use super::{Explainer, Remedy};
use crate::check::{
    Followed, Grade, HelperFault, HelperReport, LARGEST_FOLLOWED, Observation, Obstacle, Outcome,
    Part, Record, Tested, TestedSize, Usage,
};
use crate::platform::IS_BROWSER;
use crate::platform::process::Confinement;
use crate::words::{as_sentence, counted};

const NO_BOARD: &str = "Its search was not followed, since no piece was seen to be placed. That takes a search that \
    adds one piece at a time to a grid or a list, or that makes a call for each row.";

impl Explainer {
    /// The one line that says how a submission did.
    pub fn headline(self, outcome: &Outcome) -> String {
        let tested = match &outcome.result {
            Ok(tested) => tested,
            Err(obstacle) => return self.obstacle(obstacle),
        };
        // The solvers are built on the helpers, so those are to be mended first.
        if let Some(helpers) = &tested.helpers
            && helpers.grade() != Grade::Pass
        {
            return self.helper_lines(helpers).remove(0);
        }
        let worst = outcome.grade();
        for part in &tested.parts {
            let mut sizes = part.sizes.iter();
            if let Some(first) = sizes.find(|size| size.row.grade == worst && worst != Grade::Pass)
            {
                return self.first_fault(part, first, tested);
            }
        }
        all_right(tested)
    }

    fn first_fault(self, part: &Part, first: &TestedSize, tested: &Tested) -> String {
        let subject = match &part.usage {
            Usage::Function(name) if tested.parts.len() > 1 => name,
            _ => "It",
        };
        let verb = match first.row.grade {
            Grade::Unreadable => "could not be judged",
            Grade::Timeout => "does not finish",
            _ => "goes wrong",
        };
        let size = first.row.size.map(|size| size.get()).unwrap_or_default();
        format!(
            "{subject} {verb} at size {size}. {}",
            self.detail(&first.row)
        )
    }

    /// What was seen while its search was watched.
    pub fn followed(self, followed: &Followed) -> String {
        let size = followed.row.size.map(|size| size.get()).unwrap_or_default();
        let (trace, variable, reached, is_sound) = match &followed.observation {
            Observation::Followed {
                trace,
                variable,
                solutions_reached,
                is_sound,
            } => (
                trace,
                variable,
                solutions_reached.map(|reached| counted(reached, "solution")),
                *is_sound,
            ),
            Observation::NoBoard => return NO_BOARD.to_owned(),
            Observation::OtherLanguage => {
                return "C and C++ are tested, but their searches are not followed.".to_owned();
            }
            Observation::TooLarge => {
                return format!(
                    "Its search was not followed, since that is done only up to size {LARGEST_FOLLOWED}."
                );
            }
            Observation::BrokeDown => {
                return "Its search could not be followed, through no fault of its own.".to_owned();
            }
        };
        let setting = match variable.as_str() {
            "" => format!("at size {size}"),
            _ => format!("at size {size}, going by the variable {variable}"),
        };
        if let Some(step) = trace.wrong_step_sentence(self.wording) {
            return format!("First wrong step: {step} (Seen {setting}.)");
        }
        let extent = if trace.is_whole {
            "to its end"
        } else {
            "part of the way"
        };
        let how_far = match &reached {
            Some(reached) => {
                format!("Its search was followed {extent} {setting}, and reaches {reached}.")
            }
            None => format!("Its search was followed {extent} {setting}, except in the last row."),
        };
        match followed.row.grade {
            Grade::Pass | Grade::Unreadable => how_far,
            _ if is_sound => format!(
                "The search is sound {setting}: it reaches {}. Yet its answer there is wrong, so look at how a full board is noticed, stored, added up or printed.",
                reached.unwrap_or_default()
            ),
            _ => format!("{how_far} No step was seen that is certainly wrong."),
        }
    }

    /// One for each wrong helper, or else one for them all.
    pub fn helper_lines(self, helpers: &HelperReport) -> Vec<String> {
        match helpers.grade() {
            Grade::Pass => vec![format!(
                "The eight conflict helpers are right on {}.",
                counted(helpers.boards_tried(), "board")
            )],
            Grade::Fail => helpers
                .faults()
                .iter()
                .map(|fault| self.helper_fault(fault))
                .collect(),
            _ => vec!["The conflict helpers do not finish.".to_owned()],
        }
    }

    /// Like the helpers themselves, it counts from 0.
    pub fn helper_fault(self, fault: &HelperFault) -> String {
        let n = fault.board.size();
        let squares: Vec<String> = fault
            .board
            .pieces()
            .iter()
            .map(|square| format!("[{}][{}]", square.row, square.column))
            .collect();
        let pieces = if squares.is_empty() {
            "no piece".to_owned()
        } else {
            format!("pieces at {}", squares.join(" and "))
        };
        let did = fault
            .returned
            .map_or("throws".to_owned(), |value| format!("returns {value}"));
        format!(
            "{} {did} on a {n}×{n} board with {pieces}. It should return {}.",
            fault.call.call, fault.call.answer
        )
    }

    /// A row for each size, with the worst grade that any function has there. The helpers have a row of
    /// their own, and so has a submission that could not be tested.
    pub fn records(self, outcome: &Outcome) -> Vec<Record> {
        let record = |size, verdict, detail| Record {
            name: outcome.name.clone(),
            size,
            verdict,
            detail,
        };
        let tested = match &outcome.result {
            Ok(tested) => tested,
            Err(obstacle) => return vec![record(None, obstacle.grade(), self.obstacle(obstacle))],
        };
        let mut records = Vec::new();
        for size in tested.sizes() {
            let mut rows = Vec::new();
            for part in &tested.parts {
                for row in part
                    .sizes
                    .iter()
                    .map(|tested| &tested.row)
                    .filter(|row| row.size == Some(size))
                {
                    let mut record = self.record(row);
                    let is_it = |followed: &&Followed| {
                        followed.row.size == row.size && followed.row.name == row.name
                    };
                    let seen = tested
                        .followed
                        .iter()
                        .filter(is_it)
                        .map(|followed| self.followed(followed));
                    let diagnoses = part
                        .conclusion
                        .diagnoses
                        .iter()
                        .filter(|_| row.grade != Grade::Pass);
                    for sentence in seen.chain(diagnoses.map(|diagnosis| self.diagnosis(diagnosis)))
                    {
                        record.detail = format!("{} {sentence}", record.detail);
                    }
                    rows.push(record);
                }
            }
            let worst = rows
                .iter()
                .map(|row| row.verdict)
                .min()
                .unwrap_or(Grade::Unreadable);
            rows.retain(|row| row.verdict == worst);
            let has_several = tested.parts.len() > 1;
            let detail = |row: Record| {
                if has_several {
                    format!("{}: {}", row.name, row.detail)
                } else {
                    row.detail
                }
            };
            let details: Vec<String> = rows.into_iter().map(detail).collect();
            records.push(record(Some(size.get()), worst, details.join(" ")));
        }
        if let Some(helpers) = &tested.helpers {
            records.push(record(
                None,
                helpers.grade(),
                self.helper_lines(helpers).join(" "),
            ));
        }
        records
    }

    fn obstacle(self, obstacle: &Obstacle) -> String {
        let not_tested = "It was not tested";
        match obstacle {
            Obstacle::Unpack(error) => format!("{not_tested}. {}", as_sentence(error)),
            Obstacle::NoSource => "It holds no source code.".to_owned(),
            Obstacle::NothingToRun => "It has no program to run, and no function.".to_owned(),
            Obstacle::NeedsMoreArguments => format!(
                "{not_tested}, since it has no program to run, and no function that takes just the size."
            ),
            Obstacle::DoesNotCompile(error) => {
                format!("It does not compile{}", source_error(error))
            }
            Obstacle::OtherLanguage => format!(
                "{not_tested}, since it has no file of Python, JavaScript, Java, C or C++. For another language, {}.",
                self.how_to(Remedy::GiveCommand)
            ),
            Obstacle::SeveralLanguages(names) => format!(
                "{not_tested}, since it has files of {}. Test one of them by itself.",
                names.join(" and ")
            ),
            Obstacle::NoToolchain { language, .. } if IS_BROWSER => format!(
                "{not_tested}, since a browser runs only Python and JavaScript. The desktop app can test {language}."
            ),
            Obstacle::NoToolchain {
                language,
                tool,
                how_to_get,
            } => format!(
                "{not_tested}, since {language} needs {tool}, which is not installed here: {how_to_get}."
            ),
            Obstacle::MissingPackage(name) => format!(
                "{not_tested}, since it needs {name}, which is neither in it nor installed here."
            ),
            Obstacle::Ambiguous(names) if names.len() == 1 => format!(
                "{not_tested}, since only {} may take the size, and nothing says that it is the solver. If it is, {}.",
                names[0],
                self.how_to(Remedy::NameFunction)
            ),
            Obstacle::Ambiguous(names) => format!(
                "{not_tested}, since any of these may be meant: {}. Test one file by itself, or {}.",
                names.join(", "),
                self.how_to(Remedy::NameFunction)
            ),
            Obstacle::NoSuchFunction { wanted, candidates } if candidates.is_empty() => format!(
                "{not_tested}, since it has no function {wanted}, nor any other, that takes just the size."
            ),
            Obstacle::NoSuchFunction { wanted, candidates } => format!(
                "{not_tested}, since it has no function {wanted} that takes just the size. These do: {}.",
                candidates.join(", ")
            ),
            Obstacle::HasWindow => format!(
                "{not_tested}, since it seems to show its answer in a window. If a function returns the answer, {}.",
                self.how_to(Remedy::NameFunction)
            ),
            Obstacle::WantsMoreInput => format!(
                "{not_tested}, since it seems to want more input than the size. If a function takes just the size, {}.",
                self.how_to(Remedy::NameFunction)
            ),
            Obstacle::UnknownSize => format!(
                "It was not judged, since it takes no size and does not say which it is for. To judge it at that size, {}.",
                self.how_to(Remedy::TestSize(None))
            ),
            Obstacle::BrokeDown(cause) => {
                format!("{not_tested}, through no fault of its own: {cause}.")
            }
            Obstacle::Stopped => "The test was stopped.".to_owned(),
        }
    }
}

fn all_right(tested: &Tested) -> String {
    let functions = tested.parts.len()
        + tested
            .helpers
            .as_ref()
            .map_or(0, |_| HelperReport::FUNCTIONS);
    let is_fixed = tested
        .parts
        .iter()
        .all(|part| part.usage == Usage::FixedSize);
    match tested.sizes()[..] {
        _ if functions > 1 => {
            format!("All {functions} functions are right at every size that was tried.")
        }
        [only] if is_fixed => {
            format!("It is right for size {only}, the only size that it answers.")
        }
        [first, .., last] if !is_fixed => {
            format!("It is right at every size from {first} to {last}.")
        }
        ref sizes => format!(
            "It is right at the {} that it was tried at.",
            counted(sizes.len(), "size")
        ),
    }
}

/// Such as "Python, a program that takes the size as its argument".
pub(crate) fn usage_of(tested: &Tested, part: &Part) -> String {
    let usage = match &part.usage {
        Usage::Function(name) if name.contains("(n)") => {
            return format!("{}, {name}()", tested.language);
        }
        Usage::Function(name) => return format!("{}, {name}(n)", tested.language),
        Usage::SizeAsArgument => "takes the size as its argument",
        Usage::SizeAsInput => "reads the size from its input",
        Usage::SizeAsArgumentOrInput => "takes the size as its argument or from its input",
        Usage::FixedSize => "has its size written in",
    };
    format!("{}, a program that {usage}", tested.language)
}

/// What to say before running someone's code, unless that will be confined in full.
pub(crate) fn confinement_warning(confinement: Confinement) -> Option<String> {
    let freedom = match confinement {
        Confinement::Full => return None,
        Confinement::FilesOnly => "This system cannot keep a submission off the network.",
        Confinement::None => "This system cannot confine a submission: it can do whatever you can.",
    };
    Some(format!(
        "{freedom} Run other people's code in a container that has nqueens and their languages, as in: \
         docker run --rm --network none --volume \"$PWD:/class:ro\" IMAGE nqueens test --class /class"
    ))
}
