import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { PROJECT } from '../support/cli'

const pages = readdirSync(join(PROJECT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)

const read = (path) => readFileSync(join(PROJECT, path), 'utf8')
const proseOf = (path) => read(path).replace(/```[^]*?```/g, '')
const linksIn = (path) => [...proseOf(path).matchAll(/]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link)

/** As GitHub makes them. */
const anchorsIn = (path) =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

function leadsSomewhere(path, anchor) {
  return existsSync(join(PROJECT, path)) && (!anchor || anchorsIn(path).includes(anchor))
}

test('every link in the manual leads to a file, and to a heading of it', () => {
  const broken = ['README.md', 'CHANGELOG.md', ...pages].flatMap((page) =>
    linksIn(page).flatMap((link) => {
      const [path, anchor] = link.split('#')
      return leadsSomewhere(path ? join(dirname(page), path) : page, anchor) ? [] : `${page}: ${link}`
    }),
  )
  expect(broken).toEqual([])
})

test('every page that the code or the content names exists', () => {
  const named = ['src', 'world', 'scripts', 'examples']
    .flatMap((folder) => readdirSync(join(PROJECT, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(ts|m?js|json)$/.test(path))
    .flatMap((path) => [...read(path).matchAll(/(docs\/[\w-]+\.md)(?:#([\w-]+))?/g)])
  expect(named).not.toEqual([])
  expect(named.filter(([, path, anchor]) => !leadsSomewhere(path, anchor)).map(([link]) => link)).toEqual([])
})

test('the README links to every page', () => {
  const linked = linksIn('README.md')
  expect(pages.filter((page) => !linked.includes(page))).toEqual([])
})
