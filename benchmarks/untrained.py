"""The English base model as a plain NLI judge, without our weights. It shows what training adds."""

import numpy as np

from sooth_core.judges import Case, Query, Ruling, Score
from sooth_core.judges.local.encoding import Encoder
from sooth_core.judges.local.onnx import network
from sooth_core.judges.local.onnx.deberta import encoder_graph
from sooth_core.judges.local.onnx.runtime import open_session
from sooth_core.judges.local.store.catalogue import ENGLISH, base_files, read_base
from sooth_core.judges.local.windows import pack


class UntrainedJudge:
    """Reads each claim alone against its evidence, with the base model's own classifier."""

    name = "untrained"
    threshold = 0.5

    def __init__(self, threads: int | None) -> None:
        files = base_files(ENGLISH)
        self._base = read_base(files)
        self._encoder = Encoder(files.tokenizer)
        self._session = open_session(encoder_graph(self._base, {}), threads=threads)

    def rule(self, case: Case) -> Ruling:
        scores = [self._score(case, query) for query in case.queries]
        return Ruling(scores, 1 - min(score.supports for score in scores))

    def _score(self, case: Case, query: Query) -> Score:
        base = self._base
        encoded = self._encoder.encode(
            next(pack(case, [query], self._encoder.count_tokens, ENGLISH.window, alone=True))
        )
        (states,) = self._session.run(
            None, network.graph_inputs(base[network.EMBEDDINGS][encoded.ids], encoded.features, 0)
        )
        pooled = base["pooler.dense.weight"] @ states[0] + base["pooler.dense.bias"]
        pooled *= network.sigmoid(np.float32(1.702) * pooled)  # GELU, closely.
        entailed, neutral, contradicted = network.softmax(base["classifier.weight"] @ pooled + base["classifier.bias"])
        return Score(supports=float(entailed), contradicts=float(contradicted), not_found=float(neutral))
