import { statSync } from 'node:fs'
import { relative } from 'node:path'
import Sequencer from '@jest/test-sequencer'

const ORDER = [
  // These keep no clock, so they can give way to the bots of `quick_check`, which start at the same time.
  /island\.long|shipped-balance|geography|stored-layout|sites\.test|\b(runs|raids|waves|guardians)[\\/]/,
  // These start real servers.
  /^test[\\/](e2e|reliability|testing|bench)[\\/]/,
  /./,
]

/** Long files first, so that no worker is left with one at the end. A fresh clone has no timings to go by. */
export default class LongestFirst extends Sequencer {
  sort(tests) {
    return tests.toSorted((a, b) => rankOf(a) - rankOf(b) || statSync(b.path).size - statSync(a.path).size)
  }
}

function rankOf({ path, context }) {
  return ORDER.findIndex((pattern) => pattern.test(relative(context.config.rootDir, path)))
}
