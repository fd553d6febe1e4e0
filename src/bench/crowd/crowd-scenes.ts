import type { Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Mob } from '../../engine/entities/mob'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { profileOf } from '../../game/creatures/profile'
import { addAsLead } from '../../game/creatures/team'
import { canCarry } from '../../game/riding/carriers'
import type { GameServer } from '../../plugin/game-server'

/** What a player would see on their screen. The crowd's clients are told it, so that they need not read their packets. */
export interface Sight {
  readonly at: Point
  /** Of a teleport or a setback that the client has been sent, and has yet to confirm. */
  readonly teleportId?: number
  readonly foe?: number
  readonly isRiding: boolean
}

const MOUNT_LEVEL = 60
/** A fighter takes on a mob this near, after a rest of this length. */
const FIGHT = { range: 16, rest: 3 * SECOND }

/** The part of the benchmark's server that a crowd needs. */
export function crowdScenes(serverOf: () => GameServer) {
  const playersNamed = (names: readonly string[]) =>
    [...serverOf().game.players.values()].filter(({ name }) => names.includes(name))

  return {
    giveMounts(names: string[]): void {
      const { game } = serverOf()
      const mount = [...game.content.lines.values()]
        .map((line) => profileOf(line, MOUNT_LEVEL, game.content))
        .find((profile) => profile.habitat === 'land' && canCarry(game, profile))!
      for (const player of playersNamed(names)) addAsLead(game, player, mount.line, MOUNT_LEVEL)
    },

    /** By name, of those who want to look round and those whom the server has moved. Idle fighters are found a foe. */
    look({ lookers, fighters }: { lookers: string[]; fighters: string[] }): Record<string, Sight> {
      const { game, sessions } = serverOf()
      const foes = new Map(playersNamed(fighters).map((player) => [player, foeOf(player) ?? pickFight(game, player)]))
      const sights: Record<string, Sight> = {}
      for (const [player, { isTeleportConfirmed }] of sessions.byPlayer) {
        if (isTeleportConfirmed && !foes.has(player) && !lookers.includes(player.name)) continue
        sights[player.name] = {
          at: player.position,
          teleportId: isTeleportConfirmed ? undefined : player.teleports,
          foe: foes.get(player)?.id,
          isRiding: player.ride !== undefined,
        }
      }
      return sights
    },

    /** How many are really at each thing. */
    pastimes() {
      const { game } = serverOf()
      const players = [...game.players.values()]
      return {
        fighting: players.filter(({ isInFight }) => isInFight).length,
        riding: players.filter(({ ride }) => ride).length,
        raiding: players.filter(({ world }) => world !== game.island).length,
      }
    },

    /** From now on. */
    watchBuilding(): void {
      serverOf().game.events.during('blockBroken', () => blocksDug++)
    },

    blocksDug: () => blocksDug,
  }
}

let blocksDug = 0

function foeOf(player: Player): Mob | undefined {
  const isFoe = ({ isAlive, target }: Mob) => isAlive && target?.playerBehind === player
  return player.world.mobs.within(FIGHT.range, player).find(isFoe)
}

/** The mob comes to the player, whose client could not find its way to the mob. */
function pickFight(game: Game, player: Player): Mob | undefined {
  if (game.now - player.lastFoughtAt < FIGHT.rest) return undefined
  const isFair = (mob: Mob) => mob.isVulnerable && !mob.target && !mob.isBoss && game.mayHarm(player, mob)
  const foe = player.world.mobs.within(FIGHT.range, player).find((mob) => isFair(mob) && mob.canSee(player))
  foe?.reactToAttack(player)
  return foe
}
