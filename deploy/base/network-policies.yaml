# Nothing passes but what these policies and the overlay's allow.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: dns
spec:
  podSelector: {}
  policyTypes: [Egress]
  # To any address, because a node-local cache is not a pod.
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: monitoring
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: bullscows}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {bullscows/monitoring: "true"}
      ports: [{port: 9090}]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: {bullscows/monitoring: "true"}
      ports: [{port: 4317}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: gateway}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchExpressions:
              - {key: bullscows/access, operator: In, values: [edge, backend]}
      ports: [{port: 8080}]
    - from:
        - namespaceSelector:
            matchLabels: {bullscows/access: backend}
      ports: [{port: 8081}]
  egress:
    - to:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/component, operator: In, values: [auth, game]}
      ports: [{port: 50051}, {port: 50052}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: auth
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: auth}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/component, operator: In, values: [gateway, game]}
        - namespaceSelector:
            matchLabels: {bullscows/access: backend}
      ports: [{port: 50051}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: game
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: game}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: gateway}
        - namespaceSelector:
            matchLabels: {bullscows/access: backend}
      ports: [{port: 50052}]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: auth}
      ports: [{port: 50051}]
    # For webhooks.
    - to:
        - namespaceSelector:
            matchLabels: {bullscows/access: backend}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-database
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [auth, game, migration]}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: database}
      ports: [{port: 5432}]
