# Tests every push on three systems, and builds an archive for each. A version tag, such as v1.2.0,
# publishes the archives as a release.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # A static binary runs on any Linux, however old its C library is.
          - os: ubuntu-latest
            target: x86_64-unknown-linux-musl
          - os: macos-latest
            target: aarch64-apple-darwin
          - os: windows-latest
            target: x86_64-pc-windows-msvc
    steps:
      # Levels, lessons and snapshots are compared byte by byte.
      - name: Keep line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --component clippy,rustfmt
          rustup default stable
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked --no-fail-fast
      - name: Build the archive
        env:
          TARGET: ${{ matrix.target }}
        run: |
          rustup target add "$TARGET"
          cargo build --locked --release --target "$TARGET"
          version=$(cargo pkgid | sed 's/.*[#@]//')
          name="magrid-$version-$TARGET"
          mkdir -p "dist/$name/docs" "dist/$name/assets"
          cp README.md LICENSE-APACHE LICENSE-MIT "dist/$name"
          cp -R docs/*.md docs/pictures "dist/$name/docs"
          cp assets/magrid.svg "dist/$name/assets"
          cd dist
          if [ "$RUNNER_OS" = Windows ]; then
            cp "../target/$TARGET/release/magrid.exe" "$name"
            7z a "$name.zip" "$name"
          else
            cp "../target/$TARGET/release/magrid" "$name"
            tar czf "$name.tar.gz" "$name"
          fi
          "$name/magrid" --version
      - uses: actions/upload-artifact@v4
        with:
          name: magrid-${{ matrix.target }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  oldest-rust:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Test with the rust-version of Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" test --locked

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, oldest-rust]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: test -f "dist/magrid-${GITHUB_REF_NAME#v}-x86_64-unknown-linux-musl.tar.gz"
      - name: Publish the archives
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd dist
          sha256sum magrid-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
