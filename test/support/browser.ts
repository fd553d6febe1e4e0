import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update']

/** The system's own, from the `PATH` or `CHROMIUM`. */
export function launchChromium() {
  const folders = process.env.PATH.split(delimiter)
  const paths = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((folder) => join(folder, name)))
  const executablePath = process.env.CHROMIUM ?? paths.find((path) => existsSync(path))
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path')
  return chromium.launch({ executablePath, args: QUIET })
}
