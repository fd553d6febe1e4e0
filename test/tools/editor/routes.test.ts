import { readdirSync } from 'node:fs'
import { EditedFiles } from '../../../src/tools/editor/files/edited-files'
import { editorRoutes } from '../../../src/tools/editor/routes'
import { scratchFolder } from '../../support/folders'
import { bareEditor, proposalOf } from './bare-editor'

const OWN = { host: '127.0.0.1:25580', origin: 'http://127.0.0.1:25580', authorization: 'Bearer sesame' }

const folder = scratchFolder()
const { editor, threads } = bareEditor(folder)
const app = editorRoutes(editor, threads, 'sesame')
const good = proposalOf(new EditedFiles(folder), (_draft, zone) => (zone('jungle').name = 'Mine'))
const statusOf = async (method, url, headers, payload?) =>
  (await app.inject({ method, url, headers, payload })).statusCode
const saving = (headers, payload = good) => statusOf('POST', '/api/save', { ...OWN, ...headers }, payload)

test.each([
  ['no secret', { authorization: '' }, 401],
  ['a wrong secret', { authorization: 'Bearer sesam' }, 401],
  ['another origin', { origin: 'https://example.com' }, 403],
  ["the web map's origin", { origin: 'http://127.0.0.1:8080' }, 403],
  ['a hidden origin', { origin: 'null' }, 403],
  ['a name that was pointed at this machine', { host: 'example.com:25580', origin: 'http://example.com:25580' }, 403],
  ['a name that starts like ours', { host: 'localhost.example.com', origin: 'http://localhost.example.com' }, 403],
])('refuses a save with %s', async (_, headers, status) => {
  expect([await saving(headers), readdirSync(folder)]).toEqual([status, []])
})

test('every question needs the secret, however its path is spelled', async () => {
  for (const path of ['api/open', '%61pi/open', 'api/version', 'api/place', 'api/standing-spot'])
    expect([path, await statusOf('GET', `/${path}`, { host: OWN.host })]).toEqual([path, 401])
  for (const path of ['preview', 'chart', 'merge'])
    expect([path, await statusOf('POST', `/api/${path}`, { host: OWN.host }, good)]).toEqual([path, 401])
})

test('refuses bodies that are too large, too deep, of another shape or of another version', async () => {
  const deep = JSON.parse('['.repeat(50) + ']'.repeat(50))
  expect(await saving({}, { ...good, padding: 'x'.repeat(5 * 2 ** 20) })).toBe(413)
  for (const draft of [null, { zones: [] }, { ...good.draft, items: 1 }, { ...good.draft, items: { deep } }])
    expect(await saving({}, { ...good, draft })).toBe(400)
  expect(await saving({}, { ...good, draft: { ...good.draft, zones: { zones: [null, 1] } } })).toBe(422)
  expect(await saving({}, { ...good, version: 'older' })).toBe(409)
  expect(readdirSync(folder)).toEqual([])
})

test('the page is served under its policy, and the operator can save, also through a tunnel', async () => {
  const { headers } = await app.inject({ url: '/', headers: { host: OWN.host } })
  expect(headers).toMatchObject({ 'referrer-policy': 'no-referrer', 'cache-control': 'no-store' })
  expect(headers['content-security-policy']).toContain("frame-ancestors 'none'")
  expect(await saving({ host: 'localhost:9000', origin: 'http://localhost:9000' })).toBe(200)
  expect(readdirSync(folder)).toEqual(['zones.json'])
})
