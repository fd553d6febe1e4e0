import { knownMoves } from '../../src/game/creatures/learnset'
import { loadContent } from '../../src/game/load-content'
import { configWith } from '../support/folders'

const withMove = (fields) => () =>
  loadContent(
    configWith({
      'creatures.json': ({ moves }) => (moves.test = { name: 'Test', type: 'normal', cooldown: '5s', ...fields }),
    }),
  )

test.each([
  [{ range: 2 }, 'test.power: a move needs a power, or one of'],
  [{ power: 40 }, 'test.range: a move that is used on a foe needs a range'],
  [{ range: 2, inflicts: 'sleap' }, 'unknown status "sleap" (did you mean "sleep"?)'],
  [{ heals: 0.5, dashes: true }, 'test.dashes: only a move that is used on a foe'],
])('the move %j is refused', (fields, message) => {
  expect(withMove(fields)).toThrow(message)
})

test('a scroll of an unknown move is refused', () => {
  const config = configWith({ 'items.json': ({ items }) => (items.rally_scroll.teaches = 'raly') })
  expect(() => loadContent(config)).toThrow('unknown move "raly" (did you mean "rally"?)')
})

test('a creatures.json with no tactics loads beside the shipped scrolls, and its creatures use their last four moves', () => {
  const withoutTactics = (file) => {
    const attacks = Object.values(file.lines).flatMap((line) => Object.keys(line.moves))
    for (const line of Object.values(file.lines)) delete line.tactics
    for (const id of Object.keys(file.moves)) if (!attacks.includes(id)) delete file.moves[id]
  }
  const content = loadContent(configWith({ 'creatures.json': withoutTactics }))
  const moves = knownMoves(content.lines.get('cindercub'), 40, content, {})
  expect(moves.map(({ id }) => id)).toEqual(['cinder_spit', 'hot_coals', 'waylay', 'wildfire'])
})
