//! The time that a player spends on a puzzle. It stands still while they are away.

use eframe::egui::{Context, Event};

/// With no key or pointer for this long, the player is taken to have left.
const IDLE_SECONDS: f64 = 180.0;

/// A running clock has a frame every second. A longer gap means a hidden tab or a sleeping machine.
const LONGEST_GAP_SECONDS: f64 = 3.0;

/// What one frame says of the player.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    pub seconds: f64,
    pub has_left_window: bool,
    /// A key, a button, or the window coming to the front.
    pub has_acted: bool,
    pub has_moved_pointer: bool,
}

impl Signs {
    pub fn read(ctx: &Context) -> Self {
        ctx.input(|input| {
            let mut signs = Self {
                seconds: input.time,
                ..Self::default()
            };
            for event in &input.events {
                match event {
                    Event::WindowFocused(false) => signs.has_left_window = true,
                    Event::WindowFocused(true)
                    | Event::Key { pressed: true, .. }
                    | Event::PointerButton { pressed: true, .. }
                    | Event::AccessKitActionRequest(_)
                    | Event::Paste(_) => {
                        signs.has_left_window = false;
                        signs.has_acted = true;
                    }
                    Event::PointerMoved(_) => signs.has_moved_pointer = true,
                    _ => {}
                }
            }
            signs
        })
    }
}

#[derive(Default)]
pub struct Presence {
    last_frame: f64,
    last_sign: f64,
    is_elsewhere: bool,
}

impl Presence {
    pub fn is_away(&self) -> bool {
        self.is_elsewhere || self.last_frame - self.last_sign > IDLE_SECONDS
    }

    /// Takes in a frame, and returns the seconds since the last one that the player was there for.
    pub fn advance(&mut self, signs: Signs) -> f64 {
        let gap = signs.seconds - self.last_frame;
        let was_there = !self.is_away() && gap <= LONGEST_GAP_SECONDS;
        self.last_frame = signs.seconds;
        if signs.has_acted || signs.has_moved_pointer {
            self.last_sign = signs.seconds;
        }
        if signs.has_left_window {
            self.is_elsewhere = true;
        } else if signs.has_acted {
            self.is_elsewhere = false;
        }
        if was_there { gap } else { 0.0 }
    }
}

/// As `4:07` or `1:04:07`.
pub fn reading(seconds: u32) -> String {
    let minutes = seconds / 60;
    if minutes < 60 {
        return format!("{minutes}:{:02}", seconds % 60);
    }
    format!("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quiet_frame(seconds: u32) -> Signs {
        Signs {
            seconds: seconds.into(),
            ..Signs::default()
        }
    }

    #[test]
    fn it_stops_when_nothing_is_touched_and_goes_on_at_a_move() {
        let mut presence = Presence::default();
        let played: f64 = (1..=1_000)
            .map(|second| presence.advance(quiet_frame(second)))
            .sum();
        assert_eq!(played, IDLE_SECONDS + 1.0);

        let mut return_frame = quiet_frame(1_001);
        return_frame.has_moved_pointer = true;
        assert_eq!(presence.advance(return_frame), 0.0);
        assert_eq!(presence.advance(quiet_frame(1_002)), 1.0);
    }

    #[test]
    fn time_without_frames_is_not_counted() {
        let mut presence = Presence::default();
        assert_eq!(presence.advance(quiet_frame(60)), 0.0);
        assert_eq!(presence.advance(quiet_frame(61)), 1.0);
    }

    #[test]
    fn it_reads_as_a_stopwatch_does() {
        assert_eq!([7, 247, 3_847].map(reading), ["0:07", "4:07", "1:04:07"]);
    }
}
