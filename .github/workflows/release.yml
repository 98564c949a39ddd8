# Builds and tests the artifacts of a version, and keeps them with the run. It publishes nothing.
name: release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: swift:6.3.1-bookworm
    timeout-minutes: 60
    # The package's parser is several times as fast as the toolchain's copy.
    env: {CONSENTLINT_SWIFT_SYNTAX: package}
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - run: scripts/test
      - run: scripts/package
      - name: Check that the tag is the tool's version
        if: github.ref_type == 'tag'
        run: ls dist/consentlint-"${GITHUB_REF_NAME#v}"-*.tar.gz
      - uses: actions/upload-artifact@v4
        with: {name: linux, path: dist, if-no-files-found: error}

  # A system with no Swift, and the oldest glibc that the wheel's tag allows.
  linux-test:
    needs: linux
    runs-on: ubuntu-24.04
    container: ubuntu:22.04
    timeout-minutes: 15
    steps:
      - run: apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y git python3-venv
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/download-artifact@v4
        with: {name: linux, path: dist}
      - run: scripts/test-package

  macos:
    runs-on: macos-26
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - run: scripts/test
      - run: scripts/package
      - name: Check that the tag is the tool's version
        if: github.ref_type == 'tag'
        run: ls dist/consentlint-"${GITHUB_REF_NAME#v}"-*.tar.gz
      - run: scripts/test-package
      - uses: actions/upload-artifact@v4
        with: {name: macos, path: dist, if-no-files-found: error}
