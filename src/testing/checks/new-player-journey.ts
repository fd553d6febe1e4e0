import type { Zone } from '../../content/zones-schema'
import { formatBlock } from '../../core/geometry'
import { SECOND, formatCountdown } from '../../core/time'
import { guardianOf } from '../../zones/guardian-rules'
import { ensure, skipped } from '../findings'
import { DISABLED_GAME_RULES } from '../harness/scene'
import { labelOf, listed } from '../harness/stacks'
import type { Tester } from '../harness/tester'
import type { Finding } from '../types'
import { type Step, workThrough } from './journey/agenda'
import { Newcomer, TOOL } from './journey/newcomer'
import { Census } from './support/census'
import type { GameCheck, GameScene } from './support/game-scene'
import { lowlands, startZone } from './support/roles'

/** An operator's start zone may be meant to take hours. */
const MAX_LEVELS = 5

/** What the player had at first, read in the same way, is the control for what it has after the restart. */
export const newPlayerJourney: GameCheck = {
  name: 'new_player_journey',
  isLong: true,
  async run(scene) {
    const { content } = scene
    const whyNone = Census.whyNone(content)
    if (whyNone) return [skipped(whyNone)]
    const start = startZone(content)
    const tester = await scene.joinAsGuest()
    await tester.command('/cs guardians', /^You do not have permission/)
    const atFirst = await belongingsOf(tester)
    ensure(atFirst.items === 'nothing', `a new player had ${atFirst.items}`)
    await runAsNewWorld(scene, start)

    const newcomer = new Newcomer(scene, tester)
    const plan = await planJourney(scene, newcomer, start)
    const doneAt = await workThrough(
      newcomer,
      plan.filter((part) => 'attempt' in part),
    )
    const { navigator, woodworker } = newcomer
    await navigator.wait(2 * SECOND)
    tester.bot.physicsEnabled = false
    await scene.command('tick freeze', /The game is frozen/)
    const wins = newcomer.heard(/ gained \d+ XP/).length
    const times = [...doneAt].map(([{ name }, tick]) => `${name} ${formatCountdown(tick)}`)
    return [
      ...plan.filter((part) => 'skipped' in part),
      `${times.join(', ')} (${wins} XP gains, ${woodworker.logsDug} logs, ${navigator.deaths} deaths, stuck ${navigator.timesStuck} times, ${formatCountdown(newcomer.ticksRested)} of rest sped up)`,
      await expectAllKept(scene, tester, atFirst),
    ]
  },
}

/** Undoes the scene's stillness, and what earlier checks did to the guardian. */
async function runAsNewWorld(scene: GameScene, start: Zone): Promise<void> {
  for (const rule of DISABLED_GAME_RULES) {
    await scene.command(`gamerule ${rule} true`, /is now set to/)
  }
  await scene.command('time set day', /Set the time/)
  if (start.guardian) await scene.command(`cs guardian reset ${start.id}`, /is ready$/)
  await scene.command('tick unfreeze', /running normally/)
}

async function planJourney({ content }: GameScene, newcomer: Newcomer, start: Zone) {
  const { tester } = newcomer
  const { level: firstLevel, gifts } = content.starters
  const guardian = guardianOf(start, content)
  const [next] = lowlands(content)
  const hasNext =
    next && !(await tester.ask(`/cs guide ${next.id}`)).some((line) => line.endsWith('not in this world.'))
  const hasOrbs = [...gifts, ...(guardian?.drops ?? [])].some(({ item }) => content.items.get(item).orb)
  const level = Math.max(firstLevel + 1, Math.min(start.levels[1], firstLevel + MAX_LEVELS))
  const hasHeard = (pattern: RegExp) => () => newcomer.heard(pattern).length > 0
  const battle = () => newcomer.battle(start)
  const plan: (Step | Exclude<Finding, string>)[] = [
    { name: 'picked a starter', isDone: () => newcomer.lead !== undefined, attempt: () => newcomer.pickStarter() },
    {
      name: 'felled a tree and crafted a table and a sword',
      isDone: () => tester.count(TOOL) > 0,
      attempt: () => newcomer.makeTool(),
    },
    { name: 'won a battle', isDone: hasHeard(/ gained \d+ XP/), attempt: battle },
    hasOrbs
      ? {
          name: 'caught a creature',
          isDone: hasHeard(/^You caught /),
          canTry: () => newcomer.orb !== undefined,
          attempt: () => newcomer.catchOne(start),
        }
      : { skipped: 'a new player gets no orb' },
    {
      name: `grown to Lv ${level}`,
      isDone: () => hasHeard(/ grew to Lv /)() && (newcomer.lead?.level ?? 0) >= level,
      attempt: battle,
    },
    guardian
      ? {
          name: `beaten ${guardian.name}`,
          isDone: hasHeard(/^You beat .*, the guardian of /),
          attempt: () => newcomer.challenge(start, guardian.name),
        }
      : { skipped: `${start.name} has no guardian` },
    // Battles bring both hunger and food.
    { name: 'eaten', isDone: () => newcomer.meals > 0, attempt: battle },
    hasNext
      ? { name: `walked into ${next.name}`, isDone: () => newcomer.isIn(next), attempt: () => newcomer.travelTo(next) }
      : { skipped: `no harmless land comes after ${start.name}` },
  ]
  return plan
}

type Belongings = Awaited<ReturnType<typeof belongingsOf>>

async function belongingsOf(tester: Tester) {
  const { bot, seen } = tester
  await tester.ask('/cs team')
  const team = bot.currentWindow?.containerItems().map(labelOf) ?? []
  await tester.closeMenu()
  return {
    items: listed(bot.inventory.items()),
    team: team.filter((label) => / Lv \d/.test(label)).join(', '),
    experience: `Lv ${bot.experience.level} and ${bot.experience.points} XP`,
    place: formatBlock(bot.entity.position),
    // Without the arrow, which turns with the player.
    sidebar: [seen.sidebarTitle, ...seen.sidebar].join(' / ').replace(/[←-↙]/, ''),
    condition: `${bot.health.toFixed(1)} health and ${bot.food} food`,
  }
}

async function expectAllKept(scene: GameScene, tester: Tester, atFirst: Belongings): Promise<Finding> {
  const before = await belongingsOf(tester)
  const after = await belongingsOf(await scene.restartWith(tester))
  for (const part of Object.keys(before) as (keyof Belongings)[]) {
    ensure(after[part] === before[part], `a restart changed its ${part} from "${before[part]}" to "${after[part]}"`)
    ensure(part === 'condition' || after[part] !== atFirst[part], `its ${part} read as a new player's: ${after[part]}`)
  }
  return `after a restart it had the same team (${after.team}), XP, items, health, food, place and goal`
}
