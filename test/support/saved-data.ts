import { MAIL } from '../../src/engine/items/mail'
import { GROUND_ITEMS } from '../../src/engine/items/saved-ground-items'
import { INVENTORY, PLAYER_STATE, POSITION } from '../../src/engine/saving/player-state'
import { WORLD_STATE } from '../../src/engine/saving/world-state'
import { BOX, RECORD, TRAINER } from '../../src/game/creatures/trainer'
import { WINS } from '../../src/game/guardians/waits'
import { JOURNEY } from '../../src/game/guide/journey'
import { TEMPERATURE } from '../../src/game/hazards/temperature'
import { KNOWN_ITEMS } from '../../src/game/inventory/known-items'
import { LADDER } from '../../src/game/raids/ladder'
import { RUN_STATE } from '../../src/game/runs/found-items'
import { BED } from '../../src/game/survival/beds'
import { BODY } from '../../src/game/survival/body'
import { HUNGER } from '../../src/game/survival/hunger'
import { STAGE_RESULTS } from '../../src/game/waves/saved-results'

/** All that is stored for a player, side by side. */
export function storedPlayer(store, uuid) {
  const read = (data) => store.read(data, uuid)
  return {
    ...Object.assign({}, ...[PLAYER_STATE, INVENTORY, BODY, TRAINER, LADDER, RUN_STATE].map(read)),
    position: read(POSITION),
    mail: read(MAIL),
    hunger: read(HUNGER),
    bed: read(BED).head,
    temperature: read(TEMPERATURE).degrees,
    box: read(BOX),
    record: read(RECORD),
    wins: read(WINS),
    stageResults: read(STAGE_RESULTS),
    journey: read(JOURNEY),
    itemsKnown: read(KNOWN_ITEMS),
  }
}

export const storedWorld = (store) => ({ ...store.read(WORLD_STATE), groundItems: store.read(GROUND_ITEMS) })

/** Saves first. */
export function snapshotOf({ server, store }, { uuid }) {
  server.save()
  return { player: storedPlayer(store, uuid), world: storedWorld(store) }
}

/** What waits for any of these, online or not. */
export const mailOf = ({ saves }, accounts) => accounts.flatMap(({ uuid }) => MAIL.of(saves.player(uuid)))

/** For `store.save`: the world's state with these changes. */
export function withState(store, changes) {
  const json = JSON.stringify({ ...store.read(WORLD_STATE), ...changes })
  return {
    uuidChanges: [],
    logins: [],
    replacements: [],
    rows: [],
    players: new Map(),
    world: new Map([['world', { version: 1, json }]]),
  }
}
