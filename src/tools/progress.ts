import { Presets, SingleBar } from 'cli-progress'

/** Shows how far long work has come, on a terminal only. The caller stops it. */
export function startProgress(what: string, total: number): SingleBar {
  const bar = new SingleBar({ format: `${what} {bar} {value}/{total}, {eta_formatted} left` }, Presets.shades_classic)
  bar.start(total, 0)
  return bar
}
