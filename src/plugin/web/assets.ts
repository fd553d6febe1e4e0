import { readdirSync } from 'node:fs'
import { extname, join } from 'node:path'
import { FONT_FILES } from '../map/fonts'

/** The compiler copies no files, so the package ships these from where they are written. */
const PUBLIC = join(__dirname, '../../../src/plugin/web/public')
/** What `page/` compiles to. */
const SCRIPTS = join(__dirname, '../../../dist/plugin/web/scripts')

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
}

export interface Asset {
  readonly url: string
  readonly file: string
  readonly type: string
}

/** Every file that is served. No path is ever made from a request. */
export function listAssets(): Asset[] {
  const filesIn = (folder: string, prefix: string) =>
    Object.fromEntries(readdirSync(folder).map((name) => [prefix + name, join(folder, name)]))
  return assetsOf({
    '/': join(PUBLIC, 'index.html'),
    ...filesIn(PUBLIC, '/'),
    ...filesIn(SCRIPTS, '/scripts/'),
    '/vendor/leaflet.js': require.resolve('leaflet/dist/leaflet.js'),
    '/vendor/leaflet.css': require.resolve('leaflet/dist/leaflet.css'),
    '/vendor/medium.ttf': FONT_FILES.medium,
    '/vendor/bold.ttf': FONT_FILES.bold,
  })
}

/** Of files by their URL, those that a browser has a use for. */
export function assetsOf(files: Record<string, string>): Asset[] {
  return Object.entries(files).flatMap(([url, file]) => {
    const type = TYPES[extname(file)]
    return type ? { url, file, type } : []
  })
}
