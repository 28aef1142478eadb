"""A few steps of TRL's GRPO trainer on make24's puzzles and rewards.

pip install trl
python grpo.py [MODEL]

The settings are as small as they go, so that it runs on a processor. It shows the wiring, and is
far too short to teach the model anything.
"""

import sys
import tempfile
from typing import Any

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

import make24


def with_prompt(row: dict[str, Any]) -> dict[str, Any]:
    chat = [
        {"role": "user", "content": "Make 12 from [3, 4]."},
        {"role": "assistant", "content": "<answer>3 * 4</answer>"},
        {"role": "user", "content": f"Make {row['target']} from {row['cards']}."},
    ]
    return {**row, "prompt": chat}


rows = make24.generate(64, size=2, values=(1, 9), targets=(2, 40), split="train", seed=1)
with tempfile.TemporaryDirectory() as scratch:
    GRPOTrainer(
        model=sys.argv[1] if len(sys.argv) > 1 else "HuggingFaceTB/SmolLM2-135M-Instruct",
        reward_funcs=make24.rewards.trl,
        train_dataset=Dataset.from_list([with_prompt(row) for row in rows]),
        args=GRPOConfig(
            output_dir=scratch,
            max_steps=3,
            per_device_train_batch_size=4,
            num_generations=4,
            max_completion_length=16,
            logging_steps=1,
            save_strategy="no",
            report_to="none",
            bf16=False,
        ),
    ).train()
