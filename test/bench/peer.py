"""Hedge in vectorised NumPy: running totals and a softmax, a cache-sized block of days at a time.

usage: peer.py SCENARIO, which has `days`, repeating `costs.rows` and a numeric `eta`.
Prints the total cost and the nanoseconds an expert-day. Starting and reading are not timed.
"""

import json
import sys
import time

import numpy as np

NUMBERS_A_BLOCK = 32768


def block_cost(costs: np.ndarray, totals: np.ndarray, eta: float, scratch: np.ndarray) -> float:
    """What Hedge pays on these days. Moves `totals` on to their end."""
    before = np.cumsum(costs, axis=0, out=scratch[: len(costs)])
    added = before[-1].copy()
    before -= costs
    before += totals
    totals += added
    np.subtract(before.min(axis=1, keepdims=True), before, out=before)
    weights = np.exp(np.multiply(before, eta, out=before), out=before)
    return float((np.einsum("ij,ij->i", weights, costs) / (weights @ np.ones(len(totals)))).sum())


def main(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        scenario = json.load(file)
    rows = np.array(scenario["costs"]["rows"], dtype=float)
    days, experts = scenario["days"], rows.shape[1]
    scratch = np.empty((max(2, NUMBERS_A_BLOCK // experts), experts))
    totals, paid, played = np.zeros(experts), 0.0, 0
    started = time.perf_counter()
    while played < days:
        costs = rows[played % len(rows) :][: min(len(scratch), days - played)]
        paid += block_cost(costs, totals, scenario["learners"][0]["eta"], scratch)
        played += len(costs)
    print(json.dumps({"cost": paid, "ns": (time.perf_counter() - started) * 1e9 / days / experts}))


main(sys.argv[1])
