//! Stand-ins for a runner, in Python. Each also stops by itself, in case a limit fails to stop it.

use super::*;

const START: &str = "import os, time
requests = open(os.environ['BANRYE_REQUESTS'], 'rb')
replies = open(os.environ['BANRYE_REPLIES'], 'wb')
def say(data): replies.write(data); replies.flush()
say(b'ready\\n')
";
const ECHO: &str = "line = requests.readline(); say(b'result %d\\n' % len(line) + line)";

fn large() -> Arc<String> {
    Arc::new("0123456뱀".repeat(1 << 20) + "\n")
}

fn reply(script: &str, bounds: Bounds) -> Event {
    let scratch = Scratch::new(Rights::User).unwrap();
    let streams = Streams::new(scratch.path()).unwrap();
    let python = if cfg!(windows) { "python" } else { "python3" };
    let launch = Launch::new(python).arg("-c").arg(format!("{START}{script}")).talking();
    let mut process = Process::start(&launch, None, &streams).unwrap();
    let ready = process.wait(&mut Meter::from_start(Bounds::GENEROUS), &streams, &|| false);
    assert!(matches!(ready, Event::Said(_)), "{ready:?}");
    process.ask(&large());
    process.wait(&mut Meter::from_start(bounds), &streams, &|| false)
}

#[test]
fn ten_megabytes_go_both_ways() {
    assert!(matches!(reply(ECHO, Bounds::GENEROUS), Event::Returned(text) if text == *large()));
}

#[test]
fn a_result_is_held_to_the_output_limit() {
    let bounds = Bounds { output: 10 << 20, ..Bounds::GENEROUS };
    assert!(matches!(reply(ECHO, bounds), Event::Exceeded(Ending::OutputLimit)));
}

#[test]
fn a_runner_that_is_stuck_or_dead_holds_nothing_up() {
    let bounds = Bounds { idle: Duration::from_millis(50), ..Bounds::GENEROUS };
    assert!(matches!(reply("time.sleep(30)", bounds), Event::Exceeded(Ending::TimeLimit)));
    assert!(matches!(reply("exit(3)", Bounds::GENEROUS), Event::Exited(Exit { status: 3, .. })));
}
