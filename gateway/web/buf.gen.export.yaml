version: v2
inputs:
  - directory: ../../proto
    types:
      - bullscows.game.v1.GameService.ExportData
plugins:
  - local: protoc-gen-es
    out: src/gen/export
    opt: target=ts
    include_imports: true
