topics:
  - name: overfitting
    description: memorising the training set
    examples:
      - "99% on train, 61% on held-out"
      - "validation loss climbs after epoch 5"
      - "my model just memorises"
      - "great on seen data and awful on new"
  - name: gradient_descent
    description: iterative optimisation
    examples:
      - "How do I pick a learning rate?"
      - "cost bounces around and then blows up"
      - "SGD vs full batch"
      - "do we update all thetas at same time"
  - name: regularization
    description: penalties on weights
    examples:
      - "Why does L1 give zeros?"
      - "what happens as lambda grows"
      - "ridge or lasso"
      - "should the bias term be penalised"
  - name: cross_validation
    description: splitting data for model choice
    examples:
      - "How many folds?"
      - "is leave-one-out worth it"
      - "Do I refit on everything afterwards? I have five models now."
      - "stratified kfold"
  - name: eval_metrics
    description: scoring classifiers
    examples:
      - "Precision vs recall, I always swap them"
      - "accuracy is useless with 2% positives"
      - "what does AUC mean"
      - "reading a confusion matrix"
  - name: decision_trees
    description: splits and forests
    examples:
      - "Gini or entropy?"
      - "information gain came out negative"
      - "when to prune a branch"
      - "why random forest samples the columns"
  - name: svm
    description: maximum margin classifiers
    examples:
      - "What's the kernel trick actually doing?"
      - "which points are support vectors"
      - "slack variables and C"
      - "deriving the dual"
  - name: clustering
    description: grouping without labels
    examples:
      - "k-means gives different answers each run"
      - "there is no elbow in my plot"
      - "single vs complete linkage"
      - "one centroid ends up with no points"
  - name: feature_prep
    description: scaling and encoding inputs
    examples:
      - "Should I one-hot zip codes?"
      - "standardise or min-max"
      - "could not convert string to float: 'male'"
      - "age and income have very diferent ranges"
  - name: pca
    description: reducing dimensions
    examples:
      - "How many components should I keep?"
      - "what is explained variance"
      - "projecting 784 pixels down to 2"
      - "meaning of the loadings"
  - name: notebook_trouble
    description: running the starter notebooks
    examples:
      - "Kernel keeps dying"
      - "cell stuck on [*]"
      - "the ipynb opens as raw JSON"
      - "Jupyter forgot my variables after restart"
  - name: autograder
    description: automatic checks on submissions
    examples:
      - "Passes locally, 0/10 when I upload"
      - "what do the hidden tests check"
      - "grader timed out"
      - "it says test_fit failed with no message"
  - name: office_hours
    description: live help from staff
    examples:
      - "Is a TA around on Thursday?"
      - "I've been in the queue for an hour"
      - "which room for drop in help"
      - "can someone look at my code over Zoom today"
