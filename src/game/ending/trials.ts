import type { Line } from '../../content/creatures-schema'
import type { Rank } from '../../content/ending-schema'
import { TOP_LEVEL } from '../../content/fields'
import type { ArenaName } from '../../content/waves/terms'
import type { Zone } from '../../content/zones-schema'
import { clamp } from '../../core/geometry'
import type { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { give } from '../../engine/items/mail'
import { listStacks } from '../../engine/wording'
import type { World } from '../../engine/world/world'
import { colored } from '../../minecraft/text'
import { CENTRE } from '../../world/arena/plan'
import { guardianOf, type GuardianPlan, type Tactics } from '../../zones/guardian-rules'
import { formAt } from '../../zones/spawn-pool'
import { profileOf } from '../creatures/profile'
import { belatedTraits } from '../creatures/traits'
import { awardXp } from '../creatures/victory'
import type { Guardian } from '../guardians/guardian'
import type { Post } from '../guardians/posts'
import { hasDoneShare } from '../guardians/rewards'
import { ArenaGuardian } from './arena-guardian'
import { Legendary } from './legendary'
import { ENDING, hasOpenedFinale, isChampion, lastPostOf, noteRankBeaten, ranksBeaten } from './progress'

/** One fight in an arena: the final one, a rematch, or the meeting with the legendary. */
export interface Trial {
  readonly name: string
  readonly level: number
  readonly arena: ArenaName
  /** For the sidebar. */
  readonly aim: string
  /** What a player must do first. Undefined if it is open to them. */
  lockOn(player: Player): string | undefined
  /** Whether they have had all that it gives. */
  isDoneBy(player: Player): boolean
  /** Puts its foe in the middle of the arena. `end` is for when the fight is decided. */
  summon(world: World, leader: Player, end: () => void): Mob
}

/** Against a guardian, whose first defeat by a player pays them. */
export interface GuardianTrial extends Trial {
  readonly plan: GuardianPlan
  noteWin(player: Player): void
}

export function finaleOf(game: Game): GuardianTrial | undefined {
  const last = lastPostOf(game)
  if (!last) return undefined
  const { content } = game
  const { title, arena, levels_above, ...keys } = content.ending.finale
  const guardian = { ...keys, species: legendaryLine(game, last).id, level: levelAbove(last, levels_above) }
  const plan = titled('Awakened', guardianOf({ ...last.zone, guardian }, content)!)
  return guardianTrial(game, last.zone, plan, {
    arena,
    lockOn: (player) =>
      hasOpenedFinale(game, player, last) ? undefined : `Beat ${last.name}, the guardian of ${last.zone.name}`,
    isDoneBy: isChampion,
    noteWin: (player) => crown(game, player, plan.name, title),
  })
}

/** A guardian's rematches, from the first rank. It keeps its specials and phases. */
export function rematchesOf(game: Game, post: Post): GuardianTrial[] {
  const last = lastPostOf(game)!
  const { zone } = post
  const plans = game.content.ending.rematches.map((rank) => promoted(post, rank, levelAbove(last, rank.levels_above)))
  return plans.map((plan, place) =>
    guardianTrial(game, zone, plan, {
      arena: arenaFor(zone),
      lockOn: (player) =>
        lockUntilChampion(player) ?? (ranksBeaten(player, zone) < place ? `Beat ${plans[place - 1]!.name}` : undefined),
      isDoneBy: (player) => ranksBeaten(player, zone) > place,
      noteWin: (player) => noteRankBeaten(player, zone),
    }),
  )
}

/** The first rank that they have not beaten, or else the highest. */
export function nextRematch(game: Game, player: Player, post: Post): GuardianTrial | undefined {
  const rematches = rematchesOf(game, post)
  return rematches.find((rematch) => !rematch.isDoneBy(player)) ?? rematches.at(-1)
}

export function legendaryOf(game: Game): Trial | undefined {
  const { content } = game
  const [last, { legendary }] = [lastPostOf(game), content.ending]
  if (!last || !legendary) return undefined
  const [line, level] = [legendaryLine(game, last), levelAbove(last, legendary.levels_above)]
  const { name } = formAt(line, level)
  return {
    name,
    level,
    arena: legendary.arena,
    aim: `Weaken ${name}, and throw orbs`,
    lockOn: lockUntilChampion,
    isDoneBy: (player) => ENDING.of(player).hasLegendary,
    summon(world, leader, end) {
      // It is the same one at each visit, so coming again rolls nothing anew.
      const traits = belatedTraits(`legendary:${leader.uuid}`, line, content)
      return new Legendary(game, world, profileOf(line, level, content, { traits }), last.zone, end)
    },
  }
}

type Terms = Pick<GuardianTrial, 'arena' | 'lockOn' | 'isDoneBy' | 'noteWin'>

function guardianTrial(game: Game, zone: Zone, plan: GuardianPlan, terms: Terms): GuardianTrial {
  const { name, level } = plan
  const trial: GuardianTrial = {
    ...terms,
    plan,
    name,
    level,
    aim: `Beat ${name}`,
    summon: (world, _, end) =>
      new ArenaGuardian(game, world, { ...plan, zone, spot: CENTRE }, (guardian) => {
        rewardVictors(game, guardian, trial)
        end()
      }),
  }
  return trial
}

/** Only a first win pays, XP included, so nothing can be farmed. A friend who has yet to open it may help. */
function rewardVictors(game: Game, guardian: Guardian, trial: GuardianTrial): void {
  const { name, drops } = trial.plan
  const victors = new Set<string>()
  for (const player of guardian.world.players) {
    const objection = whyNoPrize(game, guardian, trial, player)
    const prize = drops.length > 0 ? ` You got ${listStacks(game, drops)}.` : ''
    game.tell(
      player,
      objection ? colored('gray', `${name} fell. ${objection}.`) : colored('gold', `You beat ${name}!${prize}`),
    )
    if (objection) continue
    victors.add(player.uuid)
    give(game, player.uuid, drops)
    trial.noteWin(player)
  }
  for (const uuid of guardian.contributions.keys()) if (!victors.has(uuid)) guardian.contributions.delete(uuid)
  game.playSound(guardian, 'ui.toast.challenge_complete')
  awardXp(game, guardian)
}

function whyNoPrize(game: Game, guardian: Guardian, trial: Trial, player: Player): string | undefined {
  if (trial.isDoneBy(player)) return 'Only your first win pays'
  const lock = trial.lockOn(player)
  if (lock) return `It does not count for you yet. ${lock} first`
  return hasDoneShare(game, guardian, player.uuid) ? undefined : 'You did too little of the work for it to count'
}

function crown(game: Game, player: Player, beaten: string, title: string): void {
  ENDING.update(player, (ending) => (ending.isChampion = true))
  game.events.emit('title', { to: player, title: colored('gold', title), subtitle: `You have beaten ${beaten}` })
  game.announce(colored('gold', `${player.name} has beaten ${beaten}, and is now ${title}!`))
  game.events.emit('islandFinished', { player })
}

/** Its herds keep their share of its level. */
function promoted(post: GuardianPlan, rank: Rank, level: number): GuardianPlan {
  const { health_multiplier: healthMultiplier, damage_multiplier: damageMultiplier, drops } = rank
  const hurried = ({ specialEvery }: Tactics) => Math.min(specialEvery, rank.special_every)
  const phases = post.phases.map(({ herd, ...phase }) => ({
    ...phase,
    specialEvery: hurried(phase),
    herd: herd && { ...herd, level: herd.level && clamp(Math.round((herd.level * level) / post.level), 1, TOP_LEVEL) },
  }))
  return titled(rank.name, {
    ...post,
    level,
    healthMultiplier,
    damageMultiplier,
    xpMultiplier: healthMultiplier,
    drops,
    specialEvery: hurried(post),
    phases,
  })
}

function arenaFor({ hazard, cave }: Zone): ArenaName {
  if (hazard?.kind === 'cold') return 'snowfield'
  if (hazard?.kind === 'heat') return 'caldera'
  return cave ? 'mine' : 'meadow'
}

const titled = (title: string, plan: GuardianPlan): GuardianPlan => ({
  ...plan,
  name: `${title} ${formAt(plan.line, plan.level).name}`,
})

const lockUntilChampion = (player: Player) => (isChampion(player) ? undefined : 'Win the final fight')

const levelAbove = ({ level }: Post, levels: number): number => clamp(level + levels, 1, TOP_LEVEL)

/** An operator's own creatures.json may lack the shipped one. */
const legendaryLine = ({ content }: Game, last: Post): Line =>
  content.lines.get(content.ending.species ?? '') ?? last.line
