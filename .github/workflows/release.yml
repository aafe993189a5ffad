# Checks every change. A tag such as v1.2.0 also makes a release and publishes the page.
name: Check and release
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: ./run dist
      - uses: actions/upload-artifact@v4
        with: { name: dist, path: build/dist }

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions: { contents: write, pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with: { name: dist, path: dist }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
      - run: mkdir page && cp dist/index.html dist/manifest.webmanifest dist/service-worker.js dist/icon-*.png page/
      - uses: actions/upload-pages-artifact@v3
        with: { path: page }
      - uses: actions/deploy-pages@v4
