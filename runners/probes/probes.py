# Goes before an instrumented Python program. runners/README.md has the protocol.
# The program may take any built-in's name, so nothing here needs one after the start.

import time as banrye_time  # With it, the runner runs the top level for each case.
from sys import stderr as banrye_log

with open("banrye-note") as banrye_note:
    banrye_fuel, banrye_records, *banrye_pick = map(int, banrye_note.read().split())
banrye_step = 0
banrye_seen = {-1}
banrye_latest = -1
banrye_told = banrye_time.perf_counter()


def banrye_clock(probe: int) -> None:
    global banrye_latest, banrye_told
    elapsed = banrye_time.perf_counter() - banrye_told
    if elapsed > 0.002:
        banrye_log.write(f"\n@banrye {banrye_latest} {elapsed * 1e6:.0f}\n")
        banrye_told = banrye_time.perf_counter()
    if probe not in banrye_seen:
        banrye_seen.add(probe)
        banrye_log.write(f"\n@banrye {probe} 0\n")
    banrye_latest = probe


def banrye_at(probe: int) -> None:
    global banrye_step
    banrye_step += 1
    if banrye_step > banrye_fuel:
        raise SystemExit(97)
    if banrye_records == 2:
        banrye_clock(probe)
    elif banrye_records:
        banrye_log.write(f"\n@banrye {probe}\n")
