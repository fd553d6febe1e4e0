// Makes Linux refuse, as Windows does, to rename or delete a file that is open, or a folder that holds one.
const fs = process.getBuiltinModule('node:fs')
const { resolve } = process.getBuiltinModule('node:path')

const DESCRIPTORS = '/proc/self/fd'

function openFiles() {
  return fs.readdirSync(DESCRIPTORS).flatMap((descriptor) => {
    try {
      return fs.readlinkSync(`${DESCRIPTORS}/${descriptor}`)
    } catch {
      return []
    }
  })
}

for (const name of fs.existsSync(DESCRIPTORS) ? ['renameSync', 'rmSync', 'rmdirSync'] : []) {
  const allow = fs[name]
  fs[name] = (path, ...rest) => {
    const held = openFiles().find((file) => `${file}/`.startsWith(`${resolve(String(path))}/`))
    if (held) throw new Error(`${name}: ${held} is open`)
    return allow(path, ...rest)
  }
}
