packages:
  - packages/*/*
  - apps/*
  - bench

# One version of each library for the whole workspace. Most newer majors need Node 22.
catalog:
  "@grpc/grpc-js": ^1.14.7
  "@grpc/proto-loader": ^0.8.1
  "@modelcontextprotocol/sdk": ^1.32.3
  "@octokit/core": ^7.0.0
  "@types/better-sqlite3": ^9.6.0
  "@types/hast": ^3.0.4
  "@types/pg": ^8.15.0
  "@types/sax": ^1.2.7
  "@types/tar-stream": ^3.1.5
  "@types/yauzl": ^3.4.0
  "@types/zip-stream": ^7.0.0
  ajv: ^8.20.0
  ajv-formats: ^3.0.1
  better-sqlite3: ^12.11.1
  blake3-wasm: 2.1.5
  clipanion: ^3.2.1
  entities: ^7.0.1
  esbuild: ^0.27.7
  execa: ^9.6.1
  fastest-levenshtein: ^1.0.16
  fflate: ^0.8.2
  graphology: ^0.26.0
  graphology-types: ^0.24.8
  htmlparser2: ^10.1.0
  hyparquet: ^1.35.0
  hyparquet-writer: ^0.17.0
  katex: ^0.16.47
  kysely: ^0.28.21
  openai: ^6.49.0
  pg: ^8.23.1
  pg-boss: ^10.4.2
  protobufjs: ^7.5.0
  rehype-katex: ^7.0.1
  rehype-stringify: ^10.0.1
  remark-gfm: ^4.0.1
  remark-math: ^6.0.0
  remark-parse: ^11.0.0
  remark-rehype: ^11.1.2
  sax: ^1.8.0
  smol-toml: ^1.4.2
  stemmer: ^2.0.1
  tar-stream: ^3.3.0
  unbzip2-stream: 1.4.3
  unified: ^11.0.5
  unist-util-visit: ^5.0.0
  wtf_wikipedia: ^10.4.2
  yaml: ^2.9.1
  yauzl: ^3.4.0
  zip-stream: ^7.0.2

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
