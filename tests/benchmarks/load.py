"""Ways of playing tables, and what comes of them."""

import asyncio
import time
from dataclasses import dataclass, field

SLICES = 10
# Forty actions a second, which is also what twenty tables come to.
ONE_TABLE_GAP = 0.025


def percentile(values, percent):
    return sorted(values)[len(values) * percent // 100]


@dataclass
class Timings:
    latencies: list = field(default_factory=list)
    seconds: float = 0
    server_cpu: float = 0
    own_cpu: float = 0

    @property
    def p50(self):
        return percentile(self.latencies, 50) * 1000

    @property
    def p99(self):
        return percentile(self.latencies, 99) * 1000

    @property
    def per_second(self):
        return len(self.latencies) / self.seconds

    @property
    def cpu_per_action(self):
        return self.server_cpu / len(self.latencies) * 1000


async def advance(table, actions):
    for _ in range(actions):
        await table.act()


async def play(tables, seconds, gap, timings):
    """Each table acts once in each `gap`, at a random point of it; with no gap, flat out."""
    began, server = time.perf_counter(), tables[0].server

    async def keep_playing(table):
        turn, latencies = began, []
        while not latencies or turn < began + seconds:
            if gap:
                await asyncio.sleep(turn + table.luck.uniform(0, gap) - time.perf_counter())
            latencies.append(await table.act())
            turn = turn + gap if gap else time.perf_counter()
        timings.latencies += latencies

    server_cpu, own_cpu = server.cpu_seconds, time.process_time()
    await asyncio.gather(*map(keep_playing, tables))
    timings.seconds += time.perf_counter() - began
    timings.server_cpu += server.cpu_seconds - server_cpu
    timings.own_cpu += time.process_time() - own_cpu


async def interleaved(groups, seconds, gap=ONE_TABLE_GAP):
    """Each group of tables gets these seconds, in slices, so that all meet the same weather."""
    results = [Timings() for _ in groups]
    slices = min(SLICES, max(round(seconds), 1))
    for _ in range(slices):
        for tables, timings in zip(groups, results, strict=True):
            await play(tables, seconds / slices, gap, timings)
    return results
