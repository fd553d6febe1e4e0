import { readdirSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { type Asset, assetsOf, listAssets } from '../../plugin/web/assets'

const PUBLIC = join(__dirname, '../../../src/tools/editor/public')
/** What `page/` compiles to, along with the modules of the web map that it imports. */
const SCRIPTS = join(__dirname, '../../../dist/tools/editor/scripts')
const GEOMAN = dirname(require.resolve('@geoman-io/leaflet-geoman-free'))

/** The web map's styles, fonts and Leaflet, with the editor's own page and scripts. */
export function listEditorAssets(): Asset[] {
  const scripts = readdirSync(SCRIPTS, { recursive: true, encoding: 'utf8' })
  const own = assetsOf({
    '/': join(PUBLIC, 'index.html'),
    ...Object.fromEntries(readdirSync(PUBLIC).map((name) => [`/editor/${name}`, join(PUBLIC, name)])),
    ...Object.fromEntries(scripts.map((path) => [`/scripts/${path.replaceAll(sep, '/')}`, join(SCRIPTS, path)])),
    '/vendor/geoman.js': join(GEOMAN, 'leaflet-geoman.min.js'),
    '/vendor/geoman.css': join(GEOMAN, 'leaflet-geoman.css'),
  })
  return [...own, ...listAssets().filter(({ url }) => !/^\/($|index\.html$|scripts\/)/.test(url))]
}
