"""BERT for three levels of confusion, on the posts that an ontology picks out."""
