//! Mistakes that show in a program's tables, and not in its pieces.

use std::collections::BTreeSet;

use serde_json::Value;

use super::events::{Call, History, SHARES_ROWS, Versions, items, written};
use super::in_variables::numbers;
use crate::search::WrongStep;

/// The first time that one statement changes several rows of a grid whose rows are one list.
pub fn shared_rows(history: &History) -> Option<(usize, WrongStep)> {
    let first_change = |marker: &String| {
        let variable = marker.strip_suffix(SHARES_ROWS)?;
        let versions = history.variables.get(variable)?.iter();
        let versions: Vec<_> = versions.filter(|(_, value)| !value.is_null()).collect();
        let is_wrong = |pair: &&[&(usize, Value)]| {
            let (_, before) = pair[0];
            let (time, after) = pair[1];
            let length = |row: &Value| row.as_array().map(Vec::len);
            let is_changed = |row: usize| {
                length(&before[row]) == length(&after[row]) && before[row] != after[row]
            };
            history.value(marker, *time).is_some()
                && before[0] == before[1]
                && is_changed(0)
                && is_changed(1)
        };
        let (time, _) = versions.windows(2).find(is_wrong)?[1];
        Some((
            *time,
            WrongStep::SharedRows {
                variable: variable.to_owned(),
            },
        ))
    };
    history
        .variables
        .keys()
        .filter_map(first_change)
        .min_by_key(|(time, _)| *time)
}

/// A call that does not put a table back as it found it.
pub struct BadUndo {
    /// The time of its return, and that of its last change to the table.
    pub returned: usize,
    pub changed: usize,
    pub step: WrongStep,
    pub is_of_grid: bool,
}

/// A right program may do this too, so it explains a wrong step but is none by itself.
pub fn bad_undo(history: &History, n: usize) -> Option<BadUndo> {
    let tables = history
        .variables
        .iter()
        .filter(|(_, versions)| is_table(versions, n));
    tables
        .filter_map(|(name, _)| bad_undo_of(history, name))
        .min_by_key(|undo| undo.returned)
}

/// A list of columns is not, since its entries for deeper rows may be left as they are. Nor is a list of
/// results, which grows.
fn is_table(versions: &Versions, n: usize) -> bool {
    let lists: Vec<Vec<i64>> = versions
        .iter()
        .filter_map(|(_, value)| numbers(value))
        .collect();
    let is_of_columns = |list: &Vec<i64>| {
        (n..=n + 1).contains(&list.len()) && list.iter().any(|&entry| !(0..=1).contains(&entry))
    };
    let has_one_length = lists.windows(2).all(|pair| pair[0].len() == pair[1].len());
    let is_counter = has_one_length && lists.first().is_some_and(|list| list.len() < n);
    !(has_one_length && lists.iter().any(is_of_columns) || is_counter)
}

fn bad_undo_of(history: &History, name: &str) -> Option<BadUndo> {
    let difference_in = |call: &Call| {
        difference(
            name,
            history.value(name, call.start)?,
            history.value(name, call.end?)?,
        )
    };
    // In some programs each call places its own piece, or lifts its caller's.
    if history
        .calls
        .iter()
        .any(|call| call.is_leaf && difference_in(call).is_some())
    {
        return None;
    }
    let is_passed_on = |call: &Call, step: &WrongStep| {
        let next = history.calls.get(
            history
                .calls
                .partition_point(|other| Some(other.start) < call.end),
        );
        let now = history.value(name, next.map_or(call.end? + 1, |next| next.start))?;
        differences(name, history.value(name, call.start)?, now)
            .contains(step)
            .then_some(())
    };
    let faults = history
        .calls
        .iter()
        .enumerate()
        .filter_map(|(place, call)| {
            let step = difference_in(call)?;
            // A call that has a copy of its own can do with it what it likes.
            is_passed_on(call, &step)?;
            Some((call.end?, place, step))
        });
    let (returned, place, step) = faults.min_by_key(|(returned, ..)| *returned)?;
    // Where its parameters are out of sight, it is in some helper.
    let parameters = &history.calls[place].parameters;
    let is_own = |&time: &usize| {
        history.events[time].call == Some(place)
            && parameters
                .iter()
                .all(|name| history.value(name, time).is_some())
    };
    let own_times: Vec<usize> = (history.calls[place].start..=returned)
        .filter(is_own)
        .collect();
    let changes = |pair: &&[usize]| history.value(name, pair[0]) != history.value(name, pair[1]);
    Some(BadUndo {
        returned,
        changed: own_times
            .windows(2)
            .rfind(changes)
            .map_or(returned, |pair| pair[1]),
        step,
        is_of_grid: history.value(name, returned)?[0].is_array(),
    })
}

fn difference(name: &str, before: &Value, after: &Value) -> Option<WrongStep> {
    differences(name, before, after).into_iter().next()
}

fn differences(name: &str, before: &Value, after: &Value) -> Vec<WrongStep> {
    let (Some(old), Some(new)) = (items(before), items(after)) else {
        return Vec::new();
    };
    if before.is_array() && old.len() == new.len() {
        let mut found = Vec::new();
        for (index, (old, new)) in old
            .iter()
            .zip(new)
            .enumerate()
            .filter(|(_, (old, new))| old != new)
        {
            let entry = format!("{name}[{index}]");
            if old.is_array() {
                found.extend(differences(&entry, old, new));
            } else {
                found.push(WrongStep::TableChanged {
                    entry,
                    before: written(old),
                    after: written(new),
                });
            }
        }
        return found;
    }
    // A list of numbers that grows and shrinks serves as a set.
    let members = |items: &[Value]| {
        items
            .iter()
            .map(Value::as_i64)
            .collect::<Option<BTreeSet<i64>>>()
    };
    let (Some(old), Some(new)) = (members(old), members(new)) else {
        return Vec::new();
    };
    let changed = old
        .symmetric_difference(&new)
        .map(|member| WrongStep::SetChanged {
            set: name.to_owned(),
            member: member.to_string(),
            is_added: new.contains(member),
        });
    changed.collect()
}
