"""Score a network during training, on the same kind of views that it trains on."""

from collections.abc import Sequence

import numpy as np
import torch

from leafscout_core.detections import Detections
from leafscout_core.evaluation.metrics import SCORING_CONFIDENCE, ScoredDetections, score
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.model.network_config import Anchors
from leafscout_core.networks.decode import decode
from leafscout_core.networks.network import Network
from leafscout_core.training.data.augment import compose_images
from leafscout_core.training.data.layout import centred_layout
from leafscout_core.training.data.store import ViewStore

_CANDIDATES_PER_OBJECT = 20
_MIN_CANDIDATES = 300


@torch.no_grad()
def validate(
    network: Network,
    anchors: Anchors,
    classes: Sequence[str],
    store: ViewStore,
    batch_size: int,
    dtype: torch.dtype,
) -> ScoredDetections:
    layout = centred_layout(store.extents).to(store.device)
    anchor_sizes = torch.tensor(anchors, device=store.device)
    found = []
    for first in range(0, len(store.views), batch_size):
        batch = layout.rows(first, batch_size)
        images, _ = compose_images(store.pictures.take(batch.views), batch)
        with torch.autocast(store.device.type, torch.bfloat16, dtype == torch.bfloat16):
            levels = network(images.contiguous(memory_format=torch.channels_last))
        outputs = (tensor.cpu().numpy() for tensor in decode(levels, anchor_sizes))
        for index, (boxes_px, scores, class_ids) in enumerate(zip(*outputs, strict=True), first):
            view = store.views[index]
            limit = _MIN_CANDIDATES + _CANDIDATES_PER_OBJECT * len(view.labels.boxes)
            rows = np.flatnonzero(scores >= SCORING_CONFIDENCE)
            rows = rows[np.argsort(-scores[rows])[:limit]]
            size = np.array((view.labels.width, view.labels.height) * 2)
            in_view = ((boxes_px[rows] - store.size / 2) / view.photo_to_input + size / 2).clip(0, size)
            found.append(
                non_max_suppression(Detections(in_view.astype(np.float32), scores[rows], class_ids[rows]))
            )
    return score([view.labels for view in store.views], found, classes)
