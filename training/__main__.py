"""Trains, exports and calibrates the weights that ship: python -m training --data FOLDER"""

import argparse
from dataclasses import replace
from pathlib import Path

from sooth_core.judges.local.store.catalogue import MODELS
from training.calibrate import fit, held_out, read_all
from training.export import export
from training.train import Plan, train

PLANS = {
    "english": Plan("english", tuned_layers=6, tokens=3_200_000),
    "multilingual": Plan("multilingual", tuned_layers=5, tokens=480_000),
}
THRESHOLD = 0.6  # Chosen on the dev sets.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public training sets")
    parser.add_argument("--model", choices=PLANS, nargs="+", default=list(PLANS))
    parser.add_argument("--tokens", type=int, help="how many tokens to train on, in all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--runs", type=Path, default=Path("runs"), help="where checkpoints are kept")
    options = parser.parse_args()
    options.runs.mkdir(parents=True, exist_ok=True)
    for name in options.model:
        plan = replace(PLANS[name], seed=options.seed, tokens=options.tokens or PLANS[name].tokens)
        checkpoint = options.runs / f"{name}.pt"
        train(plan, options.data, checkpoint)
        tuned = export(name, plan.tuned_layers, checkpoint)
        examples = list(held_out(name, options.data))
        calibration = fit(examples, read_all(name, tuned, examples), THRESHOLD)
        replace(tuned, calibration=calibration).save(MODELS[name].tuned_weights)
        print(f"{name}: wrote {MODELS[name].tuned_weights} with {calibration}")


if __name__ == "__main__":
    main()
