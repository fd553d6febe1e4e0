import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Connection } from './connection'

// Up to schema 2, a player was one document, and the world another that held everyone's mail and wins. This reads those
// formats and writes version 1 of each namespace, so it must not follow later changes to the game.

type Json = Record<string, unknown>

const byUuid = <Value extends z.ZodType>(value: Value) => z.array(z.tuple([z.string(), value])).default([])

const oldBed = z.object({ x: z.int(), y: z.int(), z: z.int() })

const oldState = z.looseObject({
  playtime: z.number().default(0),
  /** The world's play time at which each zone's guardian was back, for everyone. */
  guardianReturns: z.array(z.tuple([z.string(), z.number()])).default([]),
  guardiansBeaten: byUuid(z.array(z.string())),
  mail: byUuid(z.unknown()),
  owedFinds: z.array(z.string()).default([]),
  groundItems: z.unknown().optional(),
})

export function splitIntoNamespaces(connection: Connection): void {
  const documents = new Map(connection.prepare('SELECT name, json FROM documents').raw().all() as [string, string][])
  const players = connection.prepare('SELECT uuid, json FROM players').raw().all() as [string, string][]
  const putWorld = connection.prepare('INSERT INTO world_data VALUES (?, 1, ?)')
  const putPlayer = connection.prepare('INSERT INTO player_data VALUES (?, ?, 1, ?)')
  const putBed = connection.prepare("INSERT INTO world_rows VALUES ('old_beds', ?, 1, ?)")
  const put = (uuid: string, name: string, value: unknown) => {
    if (value !== undefined) putPlayer.run([uuid, name, JSON.stringify(value)])
  }

  const { guardianReturns, guardiansBeaten, mail, owedFinds, groundItems, ...world } = oldState.parse(
    JSON.parse(documents.get('state') ?? '{}'),
  )
  putWorld.run(['world', JSON.stringify(world)])
  putWorld.run(['ground_items', JSON.stringify(groundItems ?? [])])
  putWorld.run(['access', documents.get('access') ?? '{}'])

  const playtimes = new Map<string, unknown>()
  for (const [uuid, json] of players) {
    const player = objectIn(json)
    // One that is damaged is kept as it is, for its own login to report.
    if (!player) putPlayer.run([uuid, 'player', json])
    else for (const [name, value] of Object.entries(namespacesOf(player))) put(uuid, name, value)
    const bed = oldBed.safeParse(player?.bed).data
    if (bed) putBed.run([uuid, JSON.stringify(bed)])
    playtimes.set(uuid, player?.playtime)
  }
  for (const [uuid, stacks] of mail) put(uuid, 'mail', stacks)
  for (const uuid of new Set(owedFinds)) put(uuid, 'run', { keepsFinds: true })

  // Schema 1 did not record who beat a guardian, but in a world of one player that is plain.
  const returns = new Map(guardianReturns)
  const isPlain = guardiansBeaten.length === 0 && players.length === 1
  for (const [uuid, zones] of isPlain ? [[players[0]![0], [...returns.keys()]] as const] : guardiansBeaten) {
    // What is left of a shared wait goes to each who had beaten that guardian.
    const waitFor = (zone: string) => Math.max(0, (returns.get(zone) ?? 0) - world.playtime)
    const playtime = Number(playtimes.get(uuid)) || 0
    put(
      uuid,
      'guardian_wins',
      zones.map((zone) => ({ zone, backAt: playtime + waitFor(zone) })),
    )
  }
}

/** Values are passed on unchecked, so that one that is damaged is neither lost nor keeps the world from opening. */
function namespacesOf(player: Json): Json {
  const pick = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, player[key]]))
  return {
    position: player.position,
    player: { ...pick('gameMode', 'playtime', 'effects'), health: mended(player.health, 1) },
    inventory: pick('slots', 'loose', 'heldSlot'),
    hunger: player.hunger,
    body: pick('breath', 'burnsFor', 'fallen'),
    bed: { head: player.bed },
    temperature: { degrees: mended(player.temperature, 0) },
    trainer: { ...pick('hasStarter'), team: withIds(player.team) },
    box: withIds(player.box),
    record: player.record,
    raid_ladder: pick('floorsCleared'),
    stage_results: player.stageResults,
    journey: player.journey,
    known_items: player.itemsKnown,
  }
}

function withIds(creatures: unknown): unknown {
  if (!Array.isArray(creatures)) return creatures
  return creatures.map((creature?: Json | null) => ({
    id: randomUUID(),
    ...creature,
    health: mended(creature?.health, 1),
  }))
}

/** Content without bounds could leave a number that JSON saved as null. */
const mended = (value: unknown, instead: number): unknown => (value === null ? instead : value)

function objectIn(json: string): Json | undefined {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(json))
  } catch {
    return undefined
  }
}
