apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../role, autoscaler.yaml]
nameSuffix: -classify
labels:
  - {pairs: {app.kubernetes.io/component: classify}, includeSelectors: true}
patches:
  - target: {kind: Deployment}
    patch: |
      - {op: remove, path: /spec/replicas}
      - {op: replace, path: /spec/template/spec/containers/0/resources, value: {requests: {cpu: "2", memory: 512Mi}, limits: {cpu: "2", memory: 1Gi}}}
