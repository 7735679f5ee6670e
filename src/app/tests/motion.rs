use super::*;
use crate::store::Speed;

impl Window {
    fn arrives_in_motion(&mut self, command: Command, moment: u64) -> bool {
        self.act(watching::Action::Steer(command));
        self.wait_for_choice(moment);
        self.state().watching.snapshot().unwrap().arrival.is_some()
    }
}

#[test]
fn a_step_is_seen_to_move_but_a_jump_is_not_and_the_window_then_rests() {
    let mut window = Window::new();
    window.type_size("4").watch_at(8);
    assert!(window.arrives_in_motion(Command::Forward, 9));
    // This fails if frames are still being asked for.
    window.harness.run_steps(12);
    window.harness.run();
    assert!(window.arrives_in_motion(Command::Back, 8));
    assert!(!window.arrives_in_motion(Command::Seek(20), 20));
    window.click("View").click("Motion");
    assert!(!window.arrives_in_motion(Command::Forward, 21));
}

#[test]
fn motion_fits_within_a_step_and_drops_out_at_speed() {
    for (speed, has_motion) in [(Speed(0.2), true), (Speed(0.5), false)] {
        let mut window = Window::new();
        window
            .configure(|settings| settings.speed = speed)
            .type_size("30")
            .press(Key::W);
        window.wait_for_search(|search| {
            search.place.moment >= 2 && search.arrival.is_some() == has_motion
        });
        let step = Duration::from_secs_f64(1.0 / speed.steps_per_second().unwrap());
        if let Some(arrival) = &window.state().watching.snapshot().unwrap().arrival {
            assert!(arrival.time_for_segment * (arrival.transition.segments() as u32) < step);
        }
    }
}
