apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../role]
nameSuffix: -preprocess
labels:
  - {pairs: {app.kubernetes.io/component: preprocess}, includeSelectors: true}
