# OpenID Connect providers, from the key `providers` of the Secret `oidc`.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - network-policy.yaml

patches:
  - target:
      kind: Deployment
      name: auth
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value:
          name: BULLSCOWS_OIDC_PROVIDERS
          valueFrom:
            secretKeyRef: {name: oidc, key: providers, optional: true}
