"""How many of the machine's cores this process may use."""

import os
from contextlib import suppress
from pathlib import Path

CGROUP = Path("/sys/fs/cgroup")
QUOTA_FILES = (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"])  # Versions 2 and 1 of cgroups.


def core_limit() -> int | None:
    """What `taskset` or a container's quota allows, or None if that is no less than the machine has.

    llama.cpp counts the whole machine, and its threads spin while they wait for one that has no core.
    """
    import psutil

    limits = [*_quotas(), *([len(os.sched_getaffinity(0))] if hasattr(os, "sched_getaffinity") else [])]
    physical = psutil.cpu_count(logical=False)
    return min((limit for limit in limits if physical is None or limit < physical), default=None)


def _quotas() -> list[int]:
    found = []
    for names in QUOTA_FILES:
        with suppress(OSError, ValueError):  # With no quota the file is absent, or says "max" or -1.
            quota, period = map(int, " ".join((CGROUP / name).read_text() for name in names).split())
            if quota > 0:
                found.append(max(1, quota // period))
    return found
