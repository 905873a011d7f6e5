apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../role]
nameSuffix: -track
labels:
  - {pairs: {app.kubernetes.io/component: track}, includeSelectors: true}
