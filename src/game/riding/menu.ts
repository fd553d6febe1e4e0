import { MAX_RIDING_SPEED } from '../../content/riding-schema'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { link } from '../../engine/items/menus'
import { closeWindow } from '../../engine/items/open-windows'
import type { MenuButton } from '../../engine/items/window'
import { colored } from '../../minecraft/text'
import { companionOf } from '../creatures/companions'
import type { CreatureProfile } from '../creatures/profile'
import { profileOfMember } from '../creatures/team'
import type { Creature } from '../creatures/trainer'
import { canCarry, talentsOf } from './carriers'
import { howFlightOpens } from './hints'
import { mount, objectionToRiding } from './mounting'

/** For the menu of a creature that is large enough. */
export function rideButton(game: Game, player: Player, creature: Creature): MenuButton | undefined {
  const profile = profileOfMember(game, creature)
  if (!profile || !canCarry(game, profile)) return undefined
  const companion = companionOf(player)
  const isOut = companion?.isAlive && companion.creature === creature
  const objection = isOut ? objectionToRiding(game, player, companion) : 'Make it your lead first'
  const lore = describeTalents(game, player, profile)
  if (objection) return { icon: 'gray_dye', name: 'Ride', lore: [...lore, colored('red', objection)] }

  const press = () => {
    closeWindow(game, player)
    const refusal = mount(game, player)
    if (refusal) game.tell(player, colored('red', `${refusal}.`))
  }
  return link('saddle', 'Ride', press, ...lore)
}

function describeTalents(game: Game, player: Player, profile: CreatureProfile): string[] {
  const { land, water, air } = talentsOf(game, player, profile).speeds
  const at = (speed: number) => `${Math.round(Math.min(MAX_RIDING_SPEED, speed * profile.pace))} blocks a second`
  const flight = air ? [`In the air: ${at(air)}`] : profile.habitat === 'air' ? [howFlightOpens(game)] : []
  return [`On land: ${at(land)}`, `On water: ${at(water)}`, ...flight]
}
