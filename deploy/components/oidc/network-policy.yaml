apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-providers
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: auth}
  policyTypes: [Egress]
  # To any address, because a public provider has no fixed ones.
  egress:
    - ports: [{port: 443}]
