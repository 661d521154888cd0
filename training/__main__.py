"""Trains, exports and calibrates the weights that ship: python -m training --data FOLDER"""

import argparse
from dataclasses import replace
from pathlib import Path

from sooth_core.judges.local.store.catalogue import MODELS
from sooth_core.judges.local.store.tuned import Tuned
from training.calibrate import fit, held_out, read_all
from training.export import export
from training.train import Plan, train

PLANS = {
    "english": Plan("english", first_tuned=0, evidence_depth=8, tokens=5_000_000, is_taught=True),
    "multilingual": Plan("multilingual", first_tuned=7, evidence_depth=11, tokens=300_000),
}
THRESHOLD = 0.6  # Chosen on the dev sets.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds train/ and dev/")
    parser.add_argument("--model", choices=PLANS, nargs="+", default=list(PLANS))
    parser.add_argument("--tokens", type=int, help="how many tokens this run trains on, in all")
    parser.add_argument("--seed", type=int, default=0, help="give each run a new one, so that it draws other examples")
    parser.add_argument("--runs", type=Path, default=Path("runs"), help="where checkpoints are kept")
    parser.add_argument("--afresh", action="store_true", help="start from the base model, not the weights that ship")
    options = parser.parse_args()
    options.runs.mkdir(parents=True, exist_ok=True)
    for name in options.model:
        plan = replace(PLANS[name], seed=options.seed, tokens=options.tokens or PLANS[name].tokens)
        checkpoint, shipped = options.runs / f"{name}.pt", MODELS[name].tuned_weights
        earlier = {} if options.afresh else Tuned.load(shipped).tensors
        train(plan, options.data, checkpoint, earlier)
        tuned = export(name, plan.first_tuned, checkpoint)
        calibration = fit(name, read_all(name, tuned, list(held_out(name, options.data))), THRESHOLD)
        replace(tuned, calibration=calibration).save(shipped)
        print(f"{name}: wrote {shipped} with {calibration}")


if __name__ == "__main__":
    main()
