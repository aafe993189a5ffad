# Checks every change. A tag such as v1.3.0 also makes a release and publishes the page.
# A second run for the same tag replaces what the first one made.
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
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: ./run dist
      - uses: actions/upload-artifact@v7
        with: { name: dist, path: build/dist, overwrite: true }

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions: { contents: write, pages: write, id-token: write }
    environment: github-pages
    concurrency: release
    env:
      # deploy-pages fails if a run has two artifacts of one name, and upload-pages-artifact cannot replace one.
      PAGE_ARTIFACT: page-${{ github.run_attempt }}
    steps:
      - uses: actions/download-artifact@v8
        with: { name: dist, path: dist }
      - name: Make the release, or replace its files
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
            # A run that was stopped while it uploaded has left a draft.
            gh release edit "$GITHUB_REF_NAME" --draft=false
          else
            gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes "See CHANGELOG.md."
          fi
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
      - run: mkdir page && cp dist/index.html dist/manifest.webmanifest dist/service-worker.js dist/icon-*.png page/
      - uses: actions/upload-pages-artifact@v5
        with:
          name: ${{ env.PAGE_ARTIFACT }}
          path: page
      - uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ env.PAGE_ARTIFACT }}
