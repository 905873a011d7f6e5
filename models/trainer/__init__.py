"""Trains Handraise's scoring model and exports it as a model folder."""
