name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has the browsers that the tests play in.
    container: rust:latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: cargo xtask test

  site:
    needs: test
    if: github.ref_type == 'branch'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5
      - run: rustup update stable && cargo xtask dist --site-only
        env:
          MERELS_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/dist/site
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: test
    if: github.ref_type == 'tag'
    # An older system, so that the program runs on those since.
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable && cargo xtask dist
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes target/dist/*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
