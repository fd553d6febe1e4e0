import { loadContent } from '../../src/game/load-content'
import { registry } from '../../src/minecraft/registry'
import { dealLines } from '../../src/zones/dealing'

const SWIMMERS = /^(cod|salmon|pufferfish|tropical_fish|(glow_)?squid|dolphin|tadpole|(elder_)?guardian)$/
const FLYERS = /^(bat|bee|parrot|allay|vex|phantom|ghast|blaze|breeze)$/

const content = loadContent()
const lines = [...content.lines.values()]
const dealt = dealLines(content)

const idsOf = (entries) => entries.map(({ id }) => id)
const repeatsIn = (values) => values.filter((value, index) => values.indexOf(value) !== index)
const formAt = (line, level) => line.forms.findLast((form) => form.level <= level)

function bodyOf(form, enlargement = 1) {
  const { width, height } = registry.entitiesByName[form.model]
  return { width: width * form.scale * enlargement, height: height * form.scale * enlargement }
}

function habitatOf(model) {
  if (SWIMMERS.test(model)) return 'water'
  return FLYERS.test(model) ? 'air' : 'land'
}

function homesWith(species) {
  const zones = [...dealLines({ ...content, species })]
  return Object.fromEntries(zones.flatMap(([zoneId, residents]) => residents.map((line) => [line.id, zoneId])))
}

describe('the shipped creatures', () => {
  test('have at least 10 types and 40 moves', () => {
    expect(content.types.size).toBeGreaterThanOrEqual(10)
    expect(content.moves.size).toBeGreaterThanOrEqual(40)
  })

  test('have a chart in which no type is both strong and weak against another', () => {
    const types = [...content.types.values()]
    expect(idsOf(types.filter((type) => repeatsIn([...type.strong_against, ...type.weak_against]).length))).toEqual([])
  })

  test('each learn at least four moves', () => {
    expect(idsOf(lines.filter((line) => Object.keys(line.moves).length < 4))).toEqual([])
  })

  test('leave no move unlearned', () => {
    const learned = lines.flatMap((line) => Object.keys({ ...line.moves, ...line.tactics }))
    expect(new Set(learned)).toEqual(new Set(content.moves.keys()))
  })

  test('each learn a guard, and three other tactics', () => {
    const suits = (tactics) => tactics.length >= 4 && tactics.some((id) => content.moves.get(id).guards)
    expect(idsOf(lines.filter((line) => !suits(Object.keys(line.tactics))))).toEqual([])
  })

  test('give every form a name of its own', () => {
    expect(repeatsIn(lines.flatMap((line) => line.forms.map((form) => form.name.toLowerCase())))).toEqual([])
  })

  test('take their ids from their first forms', () => {
    expect(idsOf(lines)).toEqual(lines.map((line) => line.forms[0].name.toLowerCase()))
  })

  test('have models that suit their habitats', () => {
    const misfits = lines.filter((line) => line.forms.some((form) => habitatOf(form.model) !== line.habitat))
    expect(idsOf(misfits)).toEqual([])
  })

  test('include three starters, which walk, evolve twice and know a move of their own type', () => {
    const starters = content.starters.lines.map((id) => content.lines.get(id))
    expect(starters.map((line) => line.types)).toEqual([['grass'], ['fire'], ['water']])
    for (const starter of starters) {
      const known = Object.keys(starter.moves).filter((move) => starter.moves[move] <= content.starters.level)
      expect(known.map((move) => content.moves.get(move).type)).toContain(starter.types[0])
      expect(starter.habitat).toBe('land')
      expect(starter.forms).toHaveLength(3)
    }
  })

  test('never attack first where players start', () => {
    expect(dealt.get(content.start_zone).map((line) => line.temperament)).not.toContain('aggressive')
  })

  test('move, when pinned, to that zone, and move no other line', () => {
    const unpinned = homesWith({})
    for (const line of lines) {
      for (const zone of content.zones) {
        expect(homesWith({ [line.id]: zone.id })).toEqual({ ...unpinned, [line.id]: zone.id })
      }
    }
  })
})

describe.each(content.zones)('$name', (zone) => {
  const residents = dealt.get(zone.id)
  const [lowest, highest] = zone.levels

  test('has at least five lines that walk or swim', () => {
    expect(residents.filter((line) => line.habitat !== 'air').length).toBeGreaterThanOrEqual(5)
  })

  test('shows more than one form of most of its lines', () => {
    const evolving = residents.filter((line) => formAt(line, lowest) !== formAt(line, highest))
    expect(evolving.length).toBeGreaterThan(residents.length / 2)
  })

  test('has two common lines at every hour and in any light, one of them on land', () => {
    const constant = residents.filter((line) => line.rarity === 'common' && !line.hours && !line.light)
    const habitats = constant.map((line) => line.habitat).filter((habitat) => habitat !== 'air')
    expect(habitats.length).toBeGreaterThanOrEqual(2)
    expect(habitats).toContain('land')
  })

  test('has no two lines that share a model', () => {
    expect(repeatsIn(residents.flatMap((line) => [...new Set(line.forms.map((form) => form.model))]))).toEqual([])
  })

  test('has walkers that are big enough to hit and small enough to get about', () => {
    const forms = residents.filter((line) => line.habitat === 'land').flatMap((line) => line.forms)
    const misfits = forms.filter((form) => {
      const { width, height } = bodyOf(form)
      return Math.max(width, height) < 0.4 || width > 2.2 || height > (zone.cave ? 2.4 : 3)
    })
    expect(misfits).toEqual([])
  })

  test('is guarded by one of its own lines, which fits a guardian spot', () => {
    const { scale, levels_above_band } = content.rules.guardians
    const line = content.lines.get(zone.guardian.species)
    const body = bodyOf(formAt(line, zone.guardian.level ?? highest + levels_above_band), scale)
    expect(idsOf(residents)).toContain(line.id)
    expect(line.habitat).toBe(zone.id === content.sea_zone ? 'water' : 'land')
    expect(body.width).toBeLessThanOrEqual(4)
    expect(body.height).toBeLessThanOrEqual(5.4)
  })
})
