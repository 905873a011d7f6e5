"""ConvL: a convolution and an LSTM over word vectors, carried from one course to another."""
