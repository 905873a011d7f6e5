"""L-ALBERT-FiT: sorting questions by asking ALBERT whether each topic's name is true of them."""
