import { z } from 'zod'
import { attachment } from '../../core/attachment'
import { boundsAround, boundsContain, boundsOverlap } from '../../core/bounds'
import { type Bounds, formatBlock, type Point } from '../../core/geometry'
import { HOUR, MS_PER_TICK } from '../../core/time'
import type { Account } from '../../engine/accounts'
import type { Game } from '../../engine/game'
import { savedPoint, worldData } from '../../engine/saving/saved-data'
import type { SavedTable } from '../../engine/saving/saved-table'
import { type DataStore, Saves } from '../../engine/saving/saves'
import { ChunkIndex } from '../../engine/world/chunk-index'

const savedOwner = z.object({
  name: z.string(),
  trusted: z.array(z.object({ uuid: z.string(), name: z.string() })),
  /** By `SERVED`. */
  lastSeen: z.number(),
  /** As it was then. */
  playtime: z.number(),
})
export type Owner = Readonly<z.output<typeof savedOwner>>

const savedBounds = z.object({ minX: z.int(), minZ: z.int(), maxX: z.int(), maxZ: z.int() })

/** A rectangle of the island, from the bedrock to the sky. */
export interface Claim {
  readonly owner: string
  readonly bounds: Bounds
}

/** A container, or half of a bed. */
export interface OwnedBlock {
  readonly owner: string
  readonly at: Point
}

export const HOUR_MS = HOUR * MS_PER_TICK
export const DAY_MS = 24 * HOUR_MS

/** Milliseconds for which the server has run with claims on. Absences are measured in these. */
export const SERVED = worldData({ name: 'claims_clock', schema: z.object({ ms: z.number() }).default({ ms: 0 }) })

const OWNERS = { name: 'owners', schema: savedOwner }
const CLAIMS = { name: 'claims', schema: z.object({ owner: z.string(), bounds: savedBounds }) }

export const propertyIn = attachment((game: Game) => new Property(game))

/** Every claim, with its owner's name, for a tool that runs no game. */
export function storedClaims(store: DataStore): { owner: string; bounds: Bounds }[] {
  const saves = new Saves(store)
  const nameOf = (uuid: string) => saves.table(OWNERS).get(uuid)?.name ?? 'someone'
  return [...saves.table(CLAIMS).rows.values()].map(({ owner, bounds }) => ({ owner: nameOf(owner), bounds }))
}

/** It checks nothing: `planClaim` says where a player may have one. */
export function makeClaim(game: Game, owner: Account, bounds: Bounds): void {
  propertyIn(game).enrol(owner)
  propertyIn(game).addClaim({ owner: owner.uuid, bounds })
  game.saves.commitSoon()
}

/** For a container or a bed half that is put back. An owner whose property has lapsed meanwhile gets nothing. */
export function setContainerOwner(game: Game, at: Point, uuid: string): void {
  if (propertyIn(game).owners.get(uuid)) propertyIn(game).addBlock({ owner: uuid, at })
}

/** Who owns what on the island. Each claim, block and owner is a row of its own, saved with the chunks. */
export class Property {
  /** By UUID: only those who own something, or trust someone. */
  readonly owners: SavedTable<Owner>
  private readonly claims: SavedTable<Claim>
  private readonly blocks: SavedTable<OwnedBlock>
  private readonly claimsByChunk = new ChunkIndex<Claim>()
  private readonly blocksByChunk = new ChunkIndex<OwnedBlock>()
  private readonly byOwner = new Map<string, { claims: Set<Claim>; blocks: Set<OwnedBlock> }>()

  constructor(private readonly game: Game) {
    const { saves } = game
    this.owners = saves.table(OWNERS)
    this.claims = saves.table<Claim>(CLAIMS)
    this.blocks = saves.table<OwnedBlock>({
      name: 'owned_blocks',
      schema: z.object({ owner: z.string(), at: savedPoint }),
    })
    for (const claim of this.claims.rows.values()) this.indexClaim(claim)
    for (const block of this.blocks.rows.values()) this.indexBlock(block)
  }

  claimAt(at: Point): Claim | undefined {
    for (const claim of this.claimsByChunk.inChunkOf(at)) if (boundsContain(claim.bounds, at)) return claim
    return undefined
  }

  blockAt(at: Point): OwnedBlock | undefined {
    return this.blocks.get(formatBlock(at))
  }

  claimsIn(bounds: Bounds): Claim[] {
    return this.claimsByChunk.near(bounds).filter((claim) => boundsOverlap(claim.bounds, bounds))
  }

  blocksIn(bounds: Bounds): OwnedBlock[] {
    return this.blocksByChunk.near(bounds).filter(({ at }) => boundsContain(bounds, at))
  }

  blocksInChunkOf(at: Point): ReadonlySet<OwnedBlock> {
    return this.blocksByChunk.inChunkOf(at)
  }

  /** From west to east, so that their numbers in a list do not depend on the order in which they were loaded. */
  claimsOf(uuid: string): Claim[] {
    const claims = [...(this.byOwner.get(uuid)?.claims ?? [])]
    return claims.sort(({ bounds: a }, { bounds: b }) => a.minX - b.minX || a.minZ - b.minZ)
  }

  blocksOf(uuid: string): ReadonlySet<OwnedBlock> {
    return this.byOwner.get(uuid)?.blocks ?? new Set()
  }

  nameOf(uuid: string): string {
    return this.owners.get(uuid)?.name ?? 'someone'
  }

  /** Everybody trusts themselves. */
  trusts(owner: string, uuid: string): boolean {
    return owner === uuid || (this.owners.get(owner)?.trusted.some((friend) => friend.uuid === uuid) ?? false)
  }

  /** Makes sure that they have a row, and notes that they are here now. */
  enrol({ uuid, name }: Account): Owner {
    const { game, owners } = this
    const known = owners.get(uuid)
    const playtime = game.players.get(uuid)?.playtime ?? known?.playtime ?? 0
    const owner = { name, trusted: known?.trusted ?? [], lastSeen: SERVED.of(game).ms, playtime }
    owners.set(uuid, owner)
    return owner
  }

  addClaim(claim: Claim): void {
    this.claims.set(keyOf(claim), claim)
    this.indexClaim(claim)
  }

  removeClaim(claim: Claim): void {
    this.claims.delete(keyOf(claim))
    this.claimsByChunk.delete(claim, claim.bounds)
    this.byOwner.get(claim.owner)?.claims.delete(claim)
  }

  addBlock(block: OwnedBlock): void {
    const earlier = this.blockAt(block.at)
    if (earlier) this.removeBlock(earlier)
    this.blocks.set(formatBlock(block.at), block)
    this.indexBlock(block)
  }

  removeBlock(block: OwnedBlock): void {
    this.blocks.delete(formatBlock(block.at))
    this.blocksByChunk.delete(block, boundsAround(block.at, 0))
    this.byOwner.get(block.owner)?.blocks.delete(block)
  }

  /** For one who owns nothing any more. */
  removeOwner(uuid: string): void {
    this.owners.delete(uuid)
    this.byOwner.delete(uuid)
  }

  changeUuid(from: string, to: string): void {
    for (const claim of this.claimsOf(from)) {
      this.removeClaim(claim)
      this.addClaim({ ...claim, owner: to })
    }
    for (const { at } of [...this.blocksOf(from)]) this.addBlock({ at, owner: to })
    const moved = this.owners.get(from)
    if (moved) this.owners.set(to, moved)
    this.removeOwner(from)
    for (const [uuid, owner] of this.owners.rows) {
      if (!owner.trusted.some((friend) => friend.uuid === from)) continue
      const trusted = owner.trusted.map((friend) => (friend.uuid === from ? { ...friend, uuid: to } : friend))
      this.owners.set(uuid, { ...owner, trusted })
    }
  }

  private indexClaim(claim: Claim): void {
    this.claimsByChunk.add(claim, claim.bounds)
    this.holdingsOf(claim.owner).claims.add(claim)
  }

  private indexBlock(block: OwnedBlock): void {
    this.blocksByChunk.add(block, boundsAround(block.at, 0))
    this.holdingsOf(block.owner).blocks.add(block)
  }

  private holdingsOf(uuid: string): { claims: Set<Claim>; blocks: Set<OwnedBlock> } {
    if (!this.byOwner.has(uuid)) this.byOwner.set(uuid, { claims: new Set(), blocks: new Set() })
    return this.byOwner.get(uuid)!
  }
}

/** Claims never overlap, so a corner tells them apart. */
const keyOf = ({ bounds }: Claim): string => `${bounds.minX} ${bounds.minZ}`
