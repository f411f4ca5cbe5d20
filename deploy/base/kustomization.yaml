# The three services. An overlay adds the database and the way in.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: bullscows
labels:
  - pairs:
      app.kubernetes.io/name: bullscows
    includeTemplates: true

resources:
  - namespace.yaml
  - auth.yaml
  - game.yaml
  - gateway.yaml
  - network-policies.yaml

patches:
  - path: every-server.yaml
    target:
      kind: Deployment

# docs/settings.md lists the variables. Changing one here rolls out the pods that read it.
configMapGenerator:
  - name: settings
    literals:
      - BULLSCOWS_OPS_LISTEN=0.0.0.0:9090
  - name: backend-settings
    literals:
      # Cluster DNS may go on naming a pod for 30 s after it is told to stop.
      - BULLSCOWS_DRAIN_DELAY=35s
      # The gateway's pods have no fixed addresses. The network policies say who can connect.
      - BULLSCOWS_TRUSTED_PROXIES=10.0.0.0/8,100.64.0.0/10,172.16.0.0/12,192.168.0.0/16,fc00::/7
      - BULLSCOWS_DATABASE_URL_FILE=/etc/bullscows/secrets/database-url
      - BULLSCOWS_SERVICE_TOKEN_FILE=/etc/bullscows/secrets/service-token
  - name: auth-settings
    literals:
      - BULLSCOWS_DATABASE_POOL_SIZE=4
      - BULLSCOWS_MASTER_KEY_FILE=/etc/bullscows/secrets/master-key
      - BULLSCOWS_ADMIN_TOKEN_FILE=/etc/bullscows/secrets/admin-token
  - name: game-settings
    literals:
      - BULLSCOWS_DATABASE_POOL_SIZE=8
      - BULLSCOWS_ADMIN_TOKEN_FILE=/etc/bullscows/secrets/admin-token
      - BULLSCOWS_AUTH_URL=http://auth:50051
  - name: gateway-settings
    literals:
      # Time for proxies and load balancers to stop sending new connections.
      - BULLSCOWS_DRAIN_DELAY=15s
      - BULLSCOWS_ADMIN_LISTEN=0.0.0.0:8081
      - BULLSCOWS_AUTH_URL=http://auth:50051
      - BULLSCOWS_GAME_URL=http://game:50052
