import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A throwaway folder. If nobody removes it, it goes when the process exits. */
export class TempFolder {
  readonly path = mkdtempSync(join(tmpdir(), 'cobblesurvival-'))

  constructor() {
    process.once('exit', this.remove)
  }

  readonly remove = (): void => {
    process.off('exit', this.remove)
    rmSync(this.path, { recursive: true, force: true, maxRetries: 5 })
  }
}
