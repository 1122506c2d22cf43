schema: 1
id: homebrew-download-failed
title: A formula's or cask's download is gone or has changed
confidence: medium
retryable: true
modules: [homebrew, homebrew_cask]
match:
  pattern:
    - 'Download failed on Cask ''(?P<pkg>[^'']+)'''
    - 'Failed to download resource "(?P<pkg>[^"]+)"'
    - 'Error: .{0,60}(?:SHA-?256|SHA2|checksum) mismatch Expected: '
cause: >-
  Homebrew on %{host} did not get the file that it expects for %{pkg|the package}. Most often the vendor has
  moved or replaced the download, and the local definition is out of date.
fix:
  - do: 'Update the definitions and drop cached downloads, then run again:'
    run: brew update && brew cleanup --prune=all
  - do: >-
      If it still fails, the formula or cask itself needs an update; leave it out of the list until
      then.
references:
  - https://github.com/Homebrew/homebrew-cask/issues/29699
examples:
  - reported: https://github.com/Homebrew/homebrew-cask/issues/29699
    log: |
      Error: sha256 mismatch
      Expected: e7b63f52e4a2e977266a360b6a9f08a1d2f9e7e9638628d522f35d26a9548d73
      Actual: 52d5bd6903675e1afc7163af36f05a231efc48804c8273a109990bf830714db3
  - source: Homebrew at aad366ffaf, Library/Homebrew/exceptions.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Failed to download resource \"wget\""}
  - source: Homebrew 6.0.18, Library/Homebrew/cask/download.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Download failed on Cask 'shop' with message: Download failed: https://example.com/shop.dmg"}
near_misses:
  - like: homebrew-package-unavailable
