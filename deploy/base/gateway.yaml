apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  selector:
    matchLabels:
      app.kubernetes.io/component: gateway
  template:
    metadata:
      labels:
        app.kubernetes.io/component: gateway
    spec:
      containers:
        - name: bullscows
          image: bullscows
          args: [gateway]
          ports:
            - name: api
              containerPort: 8080
            - name: admin
              containerPort: 8081
          resources:
            requests: {cpu: 250m, memory: 64Mi}
            limits: {cpu: "2", memory: 512Mi}
          envFrom:
            - configMapRef: {name: settings}
            - configMapRef: {name: gateway-settings}
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector:
    app.kubernetes.io/component: gateway
  # One listener under two ports, so that a proxy knows when to use HTTP/2.
  ports:
    - {name: http, port: 8080, targetPort: api, appProtocol: http}
    - {name: grpc, port: 50051, targetPort: api, appProtocol: kubernetes.io/h2c}
---
# For backends. It is a Service of its own, so that exposing `gateway` cannot expose it.
apiVersion: v1
kind: Service
metadata:
  name: admin
spec:
  selector:
    app.kubernetes.io/component: gateway
  ports:
    - {name: admin, port: 8081, targetPort: admin}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gateway
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: gateway}
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 200m}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/component: gateway
