version: v2
managed:
  enabled: true
  override:
    # Your module's path, followed by the `out` folder below.
    - file_option: go_package_prefix
      value: example.com/play/gen
plugins:
  - local: protoc-gen-go
    out: gen
    opt: paths=source_relative
  - local: protoc-gen-go-grpc
    out: gen
    opt: paths=source_relative
