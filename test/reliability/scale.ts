/** Each test here has a quick size for CI, and a full one for `npm run soak`, whose jest config sets this. */
export const isSoak = 'SOAK' in globalThis

export const sized = (quick, full) => (isSoak ? full : quick)

/** Prints what a soak has measured. */
export function report(figures) {
  if (!isSoak) return
  for (const [name, value] of Object.entries(figures)) process.stdout.write(`${name} ${value}\n`)
}
