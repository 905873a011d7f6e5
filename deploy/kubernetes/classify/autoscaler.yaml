# Needs prometheus-adapter, with the rule in deploy/prometheus/adapter.yaml.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: handraise
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: handraise}
  minReplicas: 1
  # A worker beyond the number of partitions would have nothing to read.
  maxReplicas: 12
  metrics:
    - type: External
      external:
        metric: {name: handraise_classify_lag}
        # Some ten seconds of work for each pod.
        target: {type: AverageValue, averageValue: "20000"}
