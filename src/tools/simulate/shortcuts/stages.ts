import { difficultiesOf } from '../../../content/waves/schedule'
import type { ArenaName, Difficulty } from '../../../content/waves/terms'
import type { WaveStage } from '../../../content/waves/waves-schema'
import { remembered } from '../../../core/collections'
import { flatDistance } from '../../../core/geometry'
import { SECOND } from '../../../core/time'
import { MAX_HEALTH } from '../../../engine/entities/player'
import { useItem } from '../../../engine/items/item-behaviours'
import { World } from '../../../engine/world/world'
import { teamOf } from '../../../game/creatures/trainer'
import type { Party } from '../../../game/runs/encounter'
import { instanceRules } from '../../../game/runs/instance-rules'
import { levelFor } from '../../../game/runs/power'
import { Arena } from '../../../game/waves/arena'
import { challengeOf } from '../../../game/waves/challenge'
import { loseStageXp } from '../../../game/waves/stage-xp'
import { ARENA_BOUNDS, ArenaBlocks } from '../../../world/arena/arena-blocks'
import { Column } from '../../../world/chunks/column'
import { ColumnBuilder } from '../../../world/chunks/column-builder'
import { Fight } from '../fight'
import { PATIENCE, WALKS } from '../habits'
import { HUNTING_GROUND } from '../sandbox'
import type { Standing } from '../visit'
import { Opportunist } from './opportunist'

/** They look for a nearer enemy this often. */
const BOUT = 2 * SECOND

/** Trains in the first stage, on the easiest difficulty that is meant for its level, and is too good there to die. */
export class Gladiator extends Opportunist {
  private played: Difficulty | undefined

  /** A stage is long, so they do not come back to a difficulty that has disappointed them. */
  override get standing(): Standing {
    const { played, before, doesOtherPay } = this
    return { ...super.standing, spurned: [...(before.spurned ?? []), ...(played && !doesOtherPay ? [played] : [])] }
  }

  protected override get canTrainOtherwise(): boolean {
    return this.choice !== undefined
  }

  protected trainOtherwise(): void {
    const { stage, difficulty } = this.choice!
    this.trainer.walk(WALKS.betweenFights)
    this.trainer.rest(teamOf(this.sandbox.player), 1)
    this.playStage(stage, (this.played = difficulty))
    this.stay.fights++
  }

  protected isDoneWith({ isWon }: Arena): boolean {
    return isWon
  }

  private get choice(): { stage: WaveStage; difficulty: Difficulty } | undefined {
    const { waves, rules, level_pressure } = this.sandbox.game.content
    const stage = [...waves.stages.values()].find(({ available }) => available)
    const paysInFull = (difficulty: Difficulty) =>
      this.teamLevel <= levelFor(waves.difficulties[difficulty].danger, rules) + level_pressure.free_levels
    const difficulty = stage && difficultiesOf(stage).find(paysInFull)
    return difficulty && !this.before.spurned?.includes(difficulty) ? { stage, difficulty } : undefined
  }

  private playStage(stage: WaveStage, difficulty: Difficulty): void {
    const { sandbox, trainer } = this
    const { game, player } = sandbox
    const gear = [...player.inventory.slots]
    const world = new World('stage', instanceRules(game))
    for (const { x, z, column } of columnsOf(stage.arena)) world.addColumn(x, z, column)
    const party: Party = { playing: [player], isWipedOut: false, sendHome() {}, sendOn() {}, rejoinFallen: () => [] }
    const arena = (sandbox.encounter = new Arena(game, world, challengeOf(game.content, stage, difficulty), party))
    sandbox.approach(HUNTING_GROUND, 0)
    game.worlds.add(world)
    arena.admit(player)
    for (const until = game.now + PATIENCE.stage; game.now < until && player.isAlive && !this.isDoneWith(arena);) {
      const foes = arena.horde.enemies.filter(({ isAlive }) => isAlive)
      const [nearest] = foes.sort((a, b) => flatDistance(a, player) - flatDistance(b, player))
      if (nearest) new Fight(sandbox, nearest, 'watching', trainer.tricks).play(BOUT)
      else trainer.eat()
      sandbox.tick()
      player.heal(MAX_HEALTH)
    }
    loseStageXp(game, player)
    sandbox.encounter = undefined
    game.worlds.delete(world)
    player.revive()
    player.enter(game.island, HUNTING_GROUND)
    if (arena.isWon) this.eatCandy()
    player.inventory.slots.splice(0, gear.length, ...gear)
  }

  private eatCandy(): void {
    const { game, player } = this.sandbox
    player.inventory.slots.forEach((stack, slot) => {
      const item = stack && game.content.items.get(stack.item)
      for (let left = item?.xp ? stack!.count : 0; left > 0; left--) useItem(game, player, slot)
    })
  }
}

/** Gives each stage up when its boss is called. */
export class Quitter extends Gladiator {
  protected override isDoneWith({ machine }: Arena): boolean {
    return machine.state === 'boss_fight'
  }
}

const columnsOf = remembered((arena: ArenaName) => {
  const builder = new ColumnBuilder(new ArenaBlocks(arena))
  const { minX, minZ, maxX, maxZ } = ARENA_BOUNDS
  const columns = []
  for (let x = minX >> 4; x < maxX >> 4; x++)
    for (let z = minZ >> 4; z < maxZ >> 4; z++) columns.push({ x, z, column: new Column(builder.build(x, z)) })
  return columns
})
