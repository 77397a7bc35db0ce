# A tag such as v0.2.0 builds and tests banrye for each system, and drafts a release of the files.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, target: x86_64-pc-windows-gnu, tests: --test windows }
          - { os: macos-15, target: aarch64-apple-darwin, tests: --tests }
          - { os: macos-15-intel, target: x86_64-apple-darwin, tests: --tests }
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, tests: --tests }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    env:
      TRIPLE: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install the tools
        run: |
          rustup toolchain install stable --profile minimal --target "$TRIPLE"
          rustup default stable
          pip install -r .ci/requirements.txt
      - name: Build the binary and the wheel
        run: bash .ci/release "$TRIPLE" dist
      - name: Install the wheel, and judge with it
        run: |
          pip install --no-index --find-links dist banrye
          banrye doctor
          banrye check snake examples/snake_right.py
      - name: Test
        # Without CI, a test is skipped where a runner lacks its shell or its sandbox.
        run: env -u CI cargo test --locked --target "$TRIPLE" ${{ matrix.tests }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  extension:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Package the VS Code extension
        working-directory: editors/vscode
        run: |
          npm ci --ignore-scripts
          npm run package -- --out banrye.vsix
      - uses: actions/upload-artifact@v4
        with:
          name: extension
          path: editors/vscode/banrye.vsix

  draft:
    if: github.ref_type == 'tag'
    needs: [build, extension]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --notes "See CHANGELOG.md." dist/*
