"""Reproductions of two papers on classifying course forum posts."""
