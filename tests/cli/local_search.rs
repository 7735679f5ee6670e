//! The local searches from the command line, and `nqueens experiment`.

use super::*;

#[test]
fn an_experiment_gives_the_same_on_any_number_of_threads() {
    for algorithm in ["hill-climbing", "annealing", "genetic", "min-conflicts"] {
        let on = |threads| {
            run(&format!(
                "experiment 6 --algorithm {algorithm} --runs 40 --threads {threads}"
            ))
        };
        let one = on(1);
        on(3).prints(&one.out);
        let header = "algorithm,n,runs,solved,mean_steps_solved,mean_steps_failed";
        assert!(one.out.starts_with(header) && one.out.contains(&format!("\n{algorithm},6,40,")));
        assert!(one.notes.contains("Solved (#)"));
    }
    run("experiment 8 --algorithm stack").is_refused_with("needs a local search");
}

#[test]
fn hill_climbing_starts_from_a_file_and_says_where_it_is_stuck() {
    let from = |flags: &str, board| {
        run_with(
            &format!("trace 8 --algorithm hill-climbing --start - {flags}"),
            board,
        )
    };
    let stuck = from("--base 1", "4 5 6 3 4 5 6 5");
    assert_eq!(stuck.status, Some(1));
    assert!(
        stuck
            .out
            .lines()
            .next()
            .unwrap()
            .contains("has 12 attacking pairs")
    );
    let last = stuck.out.lines().last().unwrap();
    assert!(
        last.contains("local minimum") || last.contains("plateau"),
        "{last}"
    );
    assert_eq!(
        from("--base 1 --sideways 100 --restarts 20", "4 5 6 3 4 5 6 5").status,
        Some(0)
    );
    assert_eq!(from("--base 1", "45634565").out, stuck.out);
    from("", "1 3 0 2").is_refused_with("--start needs one piece in each row");
}

#[test]
fn the_seed_is_that_of_the_window_and_a_link_stands_for_its_flags() {
    let usual = run("trace 8 --algorithm min-conflicts").out;
    run("trace 8 --algorithm min-conflicts --seed 1").prints(&usual);
    let linked = run("trace #n=6&watch=hill-climbing&seed=3&restarts=50").out;
    run("trace 6 --algorithm hill-climbing --seed 3 --restarts 50").prints(&linked);
}

#[test]
#[ignore = "needs the toolchains"]
fn the_programs_of_the_recursive_lesson_are_right_submissions() {
    for name in ["recursive.py", "Recursive.java"] {
        let path = format!("{}/assets/lessons/{name}", env!("CARGO_MANIFEST_DIR"));
        let tested = finish(program("test --follow").arg(path), b"");
        assert!(
            tested
                .out
                .contains("It is right at every size from 4 to 8."),
            "{}",
            tested.out
        );
        assert!(
            tested.out.contains("and reaches 2 solutions."),
            "{}",
            tested.out
        );
    }
}
