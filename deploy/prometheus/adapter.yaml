# For prometheus-adapter: the metric on which the classifier scales. Every pod reports the same lag, hence the max.
externalRules:
  - seriesQuery: handraise_lag_messages{topic="posts.clean"}
    resources:
      overrides:
        namespace: {resource: namespace}
    name: {as: handraise_classify_lag}
    metricsQuery: sum(max by (topic) (handraise_lag_messages{<<.LabelMatchers>>,topic=~"posts.clean(.backfill)?"}))
