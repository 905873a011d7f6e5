"""Trains and scores the sentence encoder that sorts posts into an instructor's own topics."""
