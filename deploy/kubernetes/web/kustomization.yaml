apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../role]
nameSuffix: -web
labels:
  - {pairs: {app.kubernetes.io/component: web}, includeSelectors: true}
