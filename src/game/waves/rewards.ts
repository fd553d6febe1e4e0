import type { ItemCount } from '../../content/fields'
import { formatCountdown } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { spill } from '../../engine/items/ground-item'
import { give } from '../../engine/items/mail'
import { listStacks } from '../../engine/wording'
import { colored } from '../../minecraft/text'
import { rollChest, rollCommon } from '../../world/dungeon/loot'
import { asFound, bankFinds } from '../runs/found-items'
import type { Challenge } from './challenge'
import { openResult, openTo } from './progress'
import { STAGE_RESULTS } from './saved-results'
import { earnStageXp } from './stage-xp'
import type { WaveEnemy } from './wave-enemy'

/** What a party gains in one run of a stage: drops, experience, prizes and results. */
export class Rewards {
  beaten = 0
  private readonly winners = new Set<string>()

  constructor(
    private readonly game: Game,
    private readonly challenge: Challenge,
  ) {}

  noteDefeat(enemy: WaveEnemy): void {
    const { game } = this
    this.beaten++
    spill(game, enemy, this.dropsOf(enemy).map(asFound))
    for (const uuid of enemy.contributions.keys()) {
      const player = game.players.get(uuid)
      if (player) earnStageXp(game, player, enemy)
    }
  }

  noteProgress(player: Player, clock: number): void {
    const result = openResult(player, this.challenge)
    result.survived = Math.max(result.survived, clock)
    result.beaten = Math.max(result.beaten, this.beaten)
  }

  /** Once for each player. The prize is their own at once, and so is all that they have found. */
  rewardWin(player: Player, ticksTaken: number): void {
    const { game, challenge } = this
    if (this.winners.has(player.uuid)) return
    this.winners.add(player.uuid)
    const wasOpen = openTo(game.content.waves, player)
    const result = openResult(player, challenge)
    const isBest = result.fastest !== undefined && ticksTaken < result.fastest
    STAGE_RESULTS.update(player, () => {
      result.wins++
      result.fastest = Math.min(result.fastest ?? Infinity, ticksTaken)
    })
    const news = `You won ${challenge.name} in ${formatCountdown(ticksTaken)}${isBest ? ', your best yet' : ''}!`
    game.tell(player, colored('gold', news))
    for (const name of openTo(game.content.waves, player)) {
      if (!wasOpen.includes(name)) game.tell(player, colored('green', `${name} is unlocked.`))
    }
    game.runSafely(`${player.name}'s prize`, () => this.givePrize(player))
  }

  private givePrize(player: Player): void {
    const { game, challenge } = this
    const finds = listStacks(game, bankFinds(game, player))
    const prize = [...rollChest(challenge.raids, challenge.level.prize, game.random), ...rewardsOf(challenge)]
    give(game, player.uuid, prize)
    if (prize.length > 0) game.tell(player, colored('gold', `Your prize: ${listStacks(game, prize)}.`))
    if (finds) game.tell(player, colored('gold', `You keep ${finds}.`))
  }

  private dropsOf({ event: { role } }: WaveEnemy): ItemCount[] {
    const { random } = this.game
    const { raids, rules, level } = this.challenge
    if (role === 'boss') return rollChest(raids, level.prize, random)
    if (role === 'mini_boss') return rollChest(raids, rules.mini_boss.drops, random)
    return random.chance(rules.drop_chance) ? [rollCommon(raids, random)] : []
  }
}

/** The part of a prize that is always the same. */
export function rewardsOf({ stage, level }: Challenge): ItemCount[] {
  return level.rewards > 0 ? stage.rewards.map(({ item, count }) => ({ item, count: count * level.rewards })) : []
}
