# Tests every push on three systems, and keeps a release archive for each as an artifact of the run.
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
          # The oldest image, since a binary needs a C library at least as new as the one it was built on.
          - os: ubuntu-22.04
            target: x86_64-unknown-linux-gnu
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
