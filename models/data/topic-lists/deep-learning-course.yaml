topics:
  - name: backprop
    description: computing gradients
    examples:
      - "Chain rule through a matrix multiply"
      - "numerical check disagrees with my dW"
      - "why cache the forward pass"
      - "derivative at a branch in the graph"
  - name: activations
    description: nonlinearities
    examples:
      - "ReLU or tanh?"
      - "half my units always output zero"
      - "why not keep it all linear"
      - "sigmoid saturates"
  - name: loss_functions
    description: training objectives
    examples:
      - "Cross entropy wants logits or probabilities?"
      - "MSE for classification why not"
      - "BCE vs NLL"
      - "weighting rare classes in the objective"
  - name: optimizers
    description: update rules
    examples:
      - "Adam vs momentum"
      - "what are beta1 and beta2"
      - "do I need warmup"
      - "RMSprop epsilon"
  - name: convnets
    description: convolutions
    examples:
      - "Output size with stride 2 and padding 1"
      - "what does pooling do"
      - "parameters in a 3x3 filter"
      - "receptive field"
  - name: rnns
    description: recurrent models
    examples:
      - "What does the forget gate do?"
      - "GRU or LSTM"
      - "reset hidden state between sequences?"
      - "teacher forcing"
  - name: attention
    description: transformers
    examples:
      - "What are queries, keys and values?"
      - "why divide by root d"
      - "causal mask"
      - "point of multiple heads"
  - name: fine_tuning
    description: reusing pretrained weights
    examples:
      - "Which layers should I freeze?"
      - "swap ResNet's head for 5 classes"
      - "only 200 images, start from ImageNet?"
      - "LoRA rank"
  - name: shape_errors
    description: mismatched tensors
    examples:
      - "mat1 and mat2 cannot be multiplied"
      - "expected 4D got 3D"
      - "view or permute"
      - "getting (32,1) instead of (32,)"
  - name: data_loading
    description: feeding batches
    examples:
      - "What should __getitem__ return?"
      - "num_workers hangs on Windows"
      - "custom collate"
      - "shuffle each epoch"
  - name: gpu_access
    description: getting an accelerator
    examples:
      - "cuda.is_available() is False"
      - "Colab says I hit my usage limit"
      - "cluster job pending all day"
      - "my laptop has no nvidia card"
  - name: checkpoints
    description: saving and resuming
    examples:
      - "Missing keys in state_dict"
      - "Disconnected at epoch 40. Must I start over?"
      - "keep only best weights"
      - "how to load a .pt"
  - name: leaderboard
    description: the class competition
    examples:
      - "My Kaggle rank dropped overnight"
      - "how many entries per day"
      - "public vs private score"
      - "team name isnt on the ranking"
