schema: 1
id: corepack-keys-outdated
title: Corepack does not know the key that signs the package manager
confidence: medium
match:
  pattern: 'Cannot find matching keyid: \{'
cause: Corepack on %{host} checks pnpm's and Yarn's signatures with built-in keys, and most likely predates 0.31, which got the registry's new one.
fix:
  - do: 'Upgrade Node.js, or Corepack alone, in an earlier task:'
    run: npm install --global corepack
  - do: If you use a mirror, see that it passes the signatures on.
references:
  - https://github.com/nodejs/corepack/issues/614
examples:
  - source: Corepack 0.30.0, sources/npmRegistryUtils.ts
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pnpm install", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Cannot find matching keyid: {\"signatures\":[],\"keys\":[]}"}
near_misses:
  - like: npm-failed
