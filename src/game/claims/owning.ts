import { boundsAround, boundsContain } from '../../core/bounds'
import type { Bounds, Point } from '../../core/geometry'
import { SECOND } from '../../core/time'
import type { Player } from '../../engine/entities/player'
import type { Game } from '../../engine/game'
import { PlayerCooldown } from '../../engine/player-cooldown'
import { commandLink } from '../../engine/wording'
import { addBlockBehaviour, type PlacedBlock } from '../../engine/world/block-behaviours'
import { blockName, type BlockState } from '../../minecraft/block-states'
import { isChest } from '../../minecraft/container-blocks'
import { isFurnaceKind } from '../../minecraft/smelting'
import { colored } from '../../minecraft/text'
import { chestPartnerOf } from '../blocks/shapes'
import { showBorders } from './borders'
import { evictAll, partsOfBlock } from './guards'
import { describeBounds, type Plan, planClaim } from './planning'
import { type Claim, makeClaim, type OwnedBlock, propertyIn } from './property'
import { blockKeptFrom, claimGuarding, isGuarded, isLetIn } from './rights'

const excuses = new PlayerCooldown(30 * SECOND)

/** A container or a bed is owned by whoever placed it, and the first claims the land round it. */
export function addOwning(game: Game): void {
  const property = propertyIn(game)
  game.events.before('blockPlace', (act) => {
    const refusal = isGuarded(game, act.world) && isOwnable(act.state) && refusalToPlace(game, act.player, act)
    if (refusal) act.cancel(refusal)
  })
  game.events.during('blockPlaced', (block) => {
    if (isGuarded(game, block.world) && isOwnable(block.state)) own(game, block.player, block)
  })
  addBlockBehaviour(game, {
    matches: isOwnable,
    removed({ world, at }) {
      const block = world === game.island ? property.blockAt(at) : undefined
      if (!block) return
      property.removeBlock(block)
      game.events.emit('containerDisowned', { world, at, owner: block.owner })
    },
  })
}

/** The owned blocks in a place's chunk that no claim guards, once `leaving` is gone. */
export function countUnclaimedBlocks(game: Game, place: Point, leaving?: Claim): number {
  return countUnclaimed(game, propertyIn(game).blocksInChunkOf(place), leaving)
}

/** A player's owned blocks that no claim guards, once `leaving` is gone. */
export function countUnclaimedBlocksOf(game: Game, uuid: string, leaving?: Claim): number {
  return countUnclaimed(game, propertyIn(game).blocksOf(uuid), leaving)
}

function countUnclaimed(game: Game, blocks: ReadonlySet<OwnedBlock>, leaving: Claim | undefined): number {
  return [...blocks].filter(({ at }) => [undefined, leaving].includes(claimGuarding(game, at))).length
}

const startsAClaim = (state: BlockState): boolean => isChest(state) || blockName(state).endsWith('_bed')
const isOwnable = (state: BlockState): boolean => startsAClaim(state) || isFurnaceKind(blockName(state))

/** Nobody else can dig an owned block away, so it must not be of use as a lid, a lock or a wall. */
function refusalToPlace(game: Game, player: Player, block: PlacedBlock): string | undefined {
  const { world, at, state } = block
  const property = propertyIn(game)
  const partner = chestPartnerOf(at, state)?.at
  const keeper = partner && blockKeptFrom(game, player.uuid, world, partner)
  if (keeper) return `That would join ${property.nameOf(keeper)}'s chest.`
  const plan = automaticClaim(game, player, block)
  const isClaimed = (place: Point) =>
    claimGuarding(game, place) !== undefined || (plan && 'bounds' in plan && boundsContain(plan.bounds, place))
  if (partner && !property.blockAt(partner) && !isClaimed(partner))
    return 'That would join a chest that is open to all. Sneak to place it apart, or claim the land first.'
  if (isClaimed(at)) return undefined
  const neighbour = property
    .blocksIn(boundsAround(at, 1))
    .find((other) => Math.abs(other.at.y - at.y) <= 1 && !isLetIn(game, player.uuid, other.owner))
  if (neighbour) return `Leave a gap between that and ${property.nameOf(neighbour.owner)}'s container or bed.`
  const { containers_per_chunk, containers_per_player } = game.rules.claims
  if (countUnclaimedBlocksOf(game, player.uuid) >= containers_per_player)
    return `You have ${containers_per_player} containers and beds outside claims, which is the most. Claim the land, or take one away.`
  if (countUnclaimedBlocks(game, at) < containers_per_chunk) return undefined
  return `Outside claims, a chunk has room for ${containers_per_chunk} containers and beds, and this one is full. Claim the land, or build further off.`
}

function own(game: Game, player: Player, block: PlacedBlock): void {
  const { world, at, state } = block
  const property = propertyIn(game)
  const plan = automaticClaim(game, player, block)
  property.enrol(player)
  // A large chest has one owner, or either could lock the other out.
  const partner = chestPartnerOf(at, state)?.at
  const owner = (partner && (property.blockAt(partner) ?? claimGuarding(game, partner))?.owner) ?? player.uuid
  for (const part of partsOfBlock(world, at)) property.addBlock({ owner, at: part })
  if (plan && 'bounds' in plan) grantClaim(game, player, plan.bounds)
  else if (plan && excuses.admits(game, player)) {
    const fact = `That is yours, but the land round it is not claimed. ${plan.refusal}`
    game.tell(player, colored('yellow', fact), colored('gray', ' A chest or a bed elsewhere will claim its land.'))
  }
  evictAll(game)
}

export function grantClaim(game: Game, player: Player, bounds: Bounds): void {
  makeClaim(game, player, bounds)
  game.tell(
    player,
    colored('green', `This land is yours now: ${describeBounds(bounds)}. `),
    colored('gray', 'Only you can build or open things here. See '),
    commandLink('/cs claim'),
    colored('gray', ', and let a friend in with /cs trust NAME.'),
  )
  showBorders(game, player)
  evictAll(game)
}

/** Undefined unless this block is one that would claim land for the player. */
function automaticClaim(game: Game, player: Player, { at, state }: PlacedBlock): Plan | undefined {
  const property = propertyIn(game)
  const isFirst = startsAClaim(state) && property.claimsOf(player.uuid).length === 0
  return isFirst && !property.claimAt(at) ? planClaim(game, player, at, 'automatic') : undefined
}
