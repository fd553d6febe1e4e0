import type { Zone } from '../../content/zones-schema'
import { standingIn } from '../../core/geometry'
import { formatDuration, SECOND } from '../../core/time'
import { allOf } from '../../engine/wording'
import { CENTRE } from '../../world/arena/plan'
import { guardianOf } from '../../zones/guardian-rules'
import { zoneLabel } from '../../zones/labels'
import { ensure, skipped } from '../findings'
import type { Foe } from './ending/boss-fight'
import { Pilgrim } from './ending/pilgrim'
import type { GameCheck, GameScene } from './support/game-scene'
import { findItem, startZone } from './support/roles'

/** Following one goal this often without meeting it means that the guide leads nowhere. */
const MAX_REPEATS = 4

/** A guardian that this world has. */
interface Stop extends Foe {
  readonly zone: Zone
}

/** The control is that the final fight is refused at the start. */
export const islandCanBeFinished: GameCheck = {
  name: 'island_can_be_finished',
  isLong: true,
  async run(scene) {
    const { content } = scene
    const stops = await findStops(scene)
    if (stops.length === 0) return [skipped('the world has no guardian')]
    const tester = await scene.joinAsGuest()
    await tester.command('/cs ending fight', /is locked/)
    await scene.commands(['gamerule naturalRegeneration true', 'gamerule doMobSpawning true'], /is now set to/)
    const pilgrim = new Pilgrim(scene, tester)
    const heard = (pattern: RegExp) => tester.seen.messages.filter(({ text }) => pattern.test(text))

    const repeats = new Map<string, number>()
    while (heard(/ has beaten .*, and is now /).length === 0) {
      await scene.sprint(SECOND)
      const advice = await tester.ask('/cs guide')
      const goal = `${/^Next: (.+?)[,.] /.exec(advice[0]!)?.[1]}, after ${heard(/^You beat /).length} guardians`
      repeats.set(goal, (repeats.get(goal) ?? 0) + 1)
      ensure(repeats.get(goal)! <= MAX_REPEATS, `it did as the guide said, which still says "${advice[0]}"`)
      await follow(scene, pilgrim, stops, advice)
    }

    const missed = stops.filter(({ name }) => !heard(/^You beat /).some(({ text }) => text.includes(name)))
    ensure(missed.length === 0, `the guide led to the ending past ${allOf(missed.map(({ name }) => name))}`)
    const made = [...pilgrim.pack.crafted].map((item) => content.items.get(item)).filter(({ armor }) => armor)
    const { losses, hunts, ticksFought } = pilgrim
    return [
      `by the guide alone it beat ${stops.length} guardians and the final fight, and became ${content.ending.finale.title}`,
      `${formatDuration(ticksFought)} of fighting, with ${losses.length} losses${losses.length > 0 ? ` (${losses.join(', ')})` : ''}`,
      `it crafted ${made.length} pieces of gear, from the guardians' drops and those of ${hunts.wildsBeaten} wild creatures`,
      `its team came from its starter and ${heard(/^You caught /).length} catches`,
    ]
  },
}

/** Does what the first line of `/cs guide` says. */
async function follow(scene: GameScene, pilgrim: Pilgrim, stops: readonly Stop[], advice: string[]): Promise<void> {
  const { content } = scene
  const [line = '', heading = ''] = advice
  const said = (pattern: RegExp) => pattern.exec(line)?.slice(1)
  const zoneNamed = (name = '') => content.zones.find((zone) => zone.name === name)
  const zone = zoneNamed(/^(.+) \(Lv /.exec(heading)?.[1])
  const named = stops.find(({ name }) => line.includes(`Beat ${name}`))
  const [level] = said(/^Next: Train to Lv (\d+)/) ?? []
  const [wilds, count = '1', material] = said(/Win battles in (.+) for (?:(\d+) )?(.+?)\. /) ?? []
  const [boss, command] = said(/^Next: Beat (.+?)\. .*The final fight.*(\/cs ending)/) ?? []

  if (said(/^Next: Choose a creature/)) return pilgrim.troop.pickStarter()
  if (named) return pilgrim.beatGuardian(named.zone, named)
  if (boss) {
    const last = stops.toSorted((a, b) => a.zone.levels[1] - b.zone.levels[1]).at(-1)!
    const rival = content.lines.get(content.ending.species ?? '') ?? last.line
    return pilgrim.winFinale(last.zone, { name: boss, line: rival, spot: CENTRE }, `${command!} fight`)
  }
  ensure(zone, `it cannot follow "${line}"`)
  if (said(/^Next: Travel to /)) return pilgrim.route.travelTo(zone)
  if (level) {
    ensure(Number(level) <= zone.levels[1], `the guide asks for Lv ${level}, which is above ${zoneLabel(zone)}`)
    return pilgrim.troop.raiseLead(Number(level))
  }
  if (wilds)
    return pilgrim.hunts.gather(
      zoneNamed(wilds)!,
      findItem(content, ({ name }) => name === material)!.id,
      Number(count),
    )
  if (said(/^Next: Get /)) return pilgrim.craftAtCamp(zone.hazard!.gear)

  // The lessons are for new_player_journey. The lines below one name the first guardian, whose defeat ends them.
  const guarding = stops.find((stop) => stop.zone === zone)
  ensure(guarding && zone === startZone(content), `it cannot follow "${line}"`)
  await pilgrim.beatGuardian(zone, guarding)
}

async function findStops(scene: GameScene): Promise<Stop[]> {
  const from = scene.log.length
  await scene.command('cs guardians', /: /)
  await scene.command('list', /Online: /)
  const listing = scene.log.slice(from)
  return scene.content.zones.flatMap((zone) => {
    const plan = guardianOf(zone, scene.content)
    const row = listing.find((each) => each.includes(`${zone.name}: ${plan?.name} Lv `)) ?? ''
    const [x, y, z] = / at (-?\d+) (-?\d+) (-?\d+), /.exec(row)?.slice(1).map(Number) ?? []
    return plan && x !== undefined
      ? { zone, name: plan.name, line: plan.line, spot: standingIn({ x, y: y!, z: z! }) }
      : []
  })
}
