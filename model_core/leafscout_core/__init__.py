"""Leaf and pest detection: networks, training, evaluation and inference."""
