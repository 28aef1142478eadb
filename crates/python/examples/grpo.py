"""From `generate` to a few trained steps of TRL's GRPO trainer.

pip install trl
python grpo.py [MODEL]

The settings are as small as they go, so that it runs on a processor. It shows the wiring, and is
far too short to teach the model anything.
"""

import sys
import tempfile

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

import make24

# A model this small needs to be shown the form of an answer. A larger one can use the usual prompt.
CHAT = [
    {"role": "user", "content": "Make 12 from 3, 4."},
    {"role": "assistant", "content": "<answer>3 * 4</answer>"},
    {"role": "user", "content": "Make {target} from {cards}."},
]

rows = make24.generate(
    64, size=2, values=(1, 9), targets=(2, 40), seed=1, layout="trl", prompt=CHAT
)
with tempfile.TemporaryDirectory() as scratch:
    GRPOTrainer(
        model=sys.argv[1] if len(sys.argv) > 1 else "HuggingFaceTB/SmolLM2-135M-Instruct",
        reward_funcs=make24.rewards.trl,
        train_dataset=Dataset.from_list(list(rows)),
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
