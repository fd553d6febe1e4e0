import type { Zone } from '../../content/zones-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import type { World } from '../../engine/world/world'
import { colored } from '../../minecraft/text'
import { CENTRE } from '../../world/arena/plan'
import type { CreatureProfile } from '../creatures/profile'
import { WildCreature } from '../creatures/wild'
import { ENDING, isChampion } from './progress'

/** Each champion can catch one. Knocking it out gives nothing and loses nothing: it is there at the next visit. */
export class Legendary extends WildCreature {
  constructor(
    game: Game,
    world: World,
    profile: CreatureProfile,
    zone: Zone,
    private readonly end: () => void,
  ) {
    super(game, CENTRE, { ...profile, xp: 0 }, zone, world)
  }

  override onCaught(trainer: Player): void {
    ENDING.update(trainer, (ending) => (ending.hasLegendary = true))
    this.end()
  }

  override onReload(): void {
    // A run keeps the content that it began with.
  }

  protected override onDefeat(): void {
    const news = `${this.name} sinks into the ground. It will be here whenever you come again.`
    this.game.tellAll(this.world.players, colored('yellow', news))
    this.end()
  }
}

export function whyNoCatch(player: Player, { name }: Legendary): string | undefined {
  if (!isChampion(player)) return `${name} yields only to one who has won the final fight.`
  return ENDING.of(player).hasLegendary ? `You have already caught your ${name}.` : undefined
}
