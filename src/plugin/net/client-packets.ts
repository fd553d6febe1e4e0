import { complete, execute } from '../../commands/dispatcher'
import { clamp, type Point } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import type { Input } from '../../engine/inputs'
import { ARMOR, BACKPACK, type Hand, HOTBAR } from '../../engine/items/inventory'
import { itemInUse } from '../../engine/items/item-in-use'
import { DIRECTIONS, towards } from '../../minecraft/directions'
import { MAX_SIGN_LINE_LENGTH } from '../../minecraft/signs'
import { colored } from '../../minecraft/text'
import type { HandlerContext, PacketHandlers } from './packet-handler'
import type { Serverbound } from './packet-types'
import { statisticsPacket } from './statistics-packet'
import { WINDOW_HANDLERS } from './window-packets'

type Look = Pick<Serverbound['look'], 'yaw' | 'pitch'>

/** Any packet from a playing client, even one that we do not read. */
export interface ClientPacket {
  readonly name: string
  readonly params: unknown
  /** In bytes. */
  readonly length: number
}

/** A client lets nobody type more. */
const MAX_LINE_LENGTH = 256
const MOUSE = { use: 0, attack: 1 }
const STEER = { jump: 1, sneak: 2 }
const DIG = { start: 0, cancel: 1, finish: 2, dropAll: 3, dropOne: 4, stopUsing: 5, swapHands: 6 }
const ENTITY_ACTIONS = new Map<Serverbound['entity_action']['actionId'], Input>([
  ['start_sneaking', { type: 'sneak', isSneaking: true }],
  ['stop_sneaking', { type: 'sneak', isSneaking: false }],
  ['start_sprinting', { type: 'sprint', isSprinting: true }],
  ['stop_sprinting', { type: 'sprint', isSprinting: false }],
  ['stop_sleeping', { type: 'wake' }],
  ['open_inventory', { type: 'openVehicle' }],
])

/** Checks a packet, and turns it into the game's input. A `UserError` means that no honest client would send it. */
export function handlePacket(session: HandlerContext, { name, params }: ClientPacket): void {
  if (Object.hasOwn(HANDLERS, name)) HANDLERS[name as keyof Serverbound]!(session, params as never)
}

const HANDLERS: PacketHandlers = {
  ...WINDOW_HANDLERS,
  teleport_confirm: (session, { teleportId }) => session.confirmTeleport(teleportId),
  chunk_batch_received: (session, { chunksPerTick }) => session.chunks.setRate(chunksPerTick),

  position: (session, packet) => move(session, packet.onGround, packet),
  position_look: (session, packet) => move(session, packet.onGround, packet, packet),
  look: (session, packet) => move(session, packet.onGround, undefined, packet),
  flying: (session, { onGround }) => move(session, onGround),
  steer_vehicle(session, { forward, sideways, jump: keys }) {
    if (!Number.isFinite(forward + sideways)) throw new UserError('Your steering is not a number')
    const held = { jump: (keys & STEER.jump) !== 0, sneak: (keys & STEER.sneak) !== 0 }
    session.act({ type: 'steer', steering: { forward: clamp(forward, -1, 1), left: clamp(sideways, -1, 1), ...held } })
  },
  vehicle_move(session, { x, y, z, yaw, pitch }) {
    if (![x, y, z, yaw, pitch].every(Number.isFinite)) throw new UserError("Your boat's position is not a number")
    if (session.moveLimit.admitsStroke()) session.act({ type: 'moveVehicle', to: { x, y, z }, yaw: yaw % 360 })
  },

  steer_boat: (session, { leftPaddle: left, rightPaddle: right }) => session.act({ type: 'paddle', left, right }),

  entity_action(session, { actionId }) {
    const input = ENTITY_ACTIONS.get(actionId)
    if (input) session.act(input)
  },
  client_command(session, { actionId }) {
    if (actionId === 'perform_respawn') session.act({ type: 'respawn' })
    if (actionId === 'request_stats') session.out.send('statistics', statisticsPacket(session.player))
  },

  chat_message(session, { message }) {
    const { game, player } = session
    const line = checkedLine(message)
    if (session.takeChatToken()) session.act({ type: 'chat', message: line })
    else game.tell(player, colored('red', `You are chatting too fast. Nobody saw: ${line}`))
  },
  chat_command: (session, { command }) => execute(session.commandContext, checkedLine(command)),
  chat_command_signed: (session, { command }) => execute(session.commandContext, checkedLine(command)),
  tab_complete(session, { transactionId, text }) {
    const start = Math.max(text.lastIndexOf(' ') + 1, text.startsWith('/') ? 1 : 0)
    const matches =
      text.length > MAX_LINE_LENGTH ? [] : complete(session.commandContext, text).map((match) => ({ match }))
    session.out.send('tab_complete', { transactionId, start, length: text.length - start, matches })
  },

  arm_animation: (session) => session.act({ type: 'swing' }),
  use_entity(session, { target, mouse, hand }): void {
    if (mouse === MOUSE.attack) return session.act({ type: 'attack', entityId: target })
    if (mouse === MOUSE.use && hand === 0) session.act({ type: 'interact', entityId: target })
    // A client may have acted out feeding or shearing.
    session.windows.resync()
  },
  held_item_slot(session, { slotId }) {
    if (slotId < 0 || slotId >= BACKPACK) throw new UserError('There is no such hotbar slot')
    session.windows.noteHeldSlot(slotId)
    session.act({ type: 'hold', slot: slotId })
  },
  pick_item(session, { slot }) {
    if (slot < HOTBAR || slot >= ARMOR) throw new UserError('There is no such inventory slot')
    session.act({ type: 'pickItem', slot })
  },
  use_item(session, { hand, sequence, rotation }) {
    // A throw goes where the player aims now, which their next move has yet to tell.
    move(session, session.player.onGround, undefined, { yaw: rotation.x, pitch: rotation.y })
    session.act({ type: 'useItem', hand: handOf(hand) })
    session.predictions.note(sequence)
    // Starting a meal changes no slot, and mineflayer takes any news of its hand for the meal's end.
    if (!itemInUse(session.player)) session.windows.resync()
  },
  block_dig(session, { status, location, sequence }) {
    const input = digInput(status, location)
    if (input) session.act(input)
    session.predictions.note(sequence, status === DIG.start || status === DIG.finish ? [location] : [])
    if (status > DIG.finish) session.windows.resync()
  },
  update_sign(session, { location, isFrontText, text1, text2, text3, text4 }) {
    const lines = [text1, text2, text3, text4]
    if (lines.some(({ length }) => length > MAX_SIGN_LINE_LENGTH))
      throw new UserError(`A line of a sign is ${MAX_SIGN_LINE_LENGTH} characters at most`)
    session.act({ type: 'writeSign', at: location, side: isFrontText ? 'front' : 'back', lines })
    session.blockEntities.resend(location)
  },

  block_place(session, { hand, location, direction, cursorX: x, cursorY: y, cursorZ: z, sequence }) {
    const face = DIRECTIONS[direction]
    if (!face) throw new UserError('A block has no such face')
    session.act({ type: 'useBlock', hand: handOf(hand), hit: { at: location, face, cursor: { x, y, z } } })
    session.predictions.note(sequence, [location, towards(location, face)])
    session.windows.resync()
  },
}

const handOf = (hand: number): Hand => (hand === 1 ? 'off' : 'main')

function digInput(status: number, at: Point): Input | undefined {
  const inputs: Record<number, Input> = {
    [DIG.start]: { type: 'startDigging', at },
    [DIG.cancel]: { type: 'stopDigging' },
    [DIG.finish]: { type: 'finishDigging', at },
    [DIG.dropAll]: { type: 'drop', amount: 'all' },
    [DIG.dropOne]: { type: 'drop', amount: 'one' },
    [DIG.stopUsing]: { type: 'stopUsing' },
    [DIG.swapHands]: { type: 'swapHands' },
  }
  return inputs[status]
}

function move(session: HandlerContext, onGround: boolean, to?: Point, look?: Look): void {
  const { isFinite } = Number
  const isPlace = !to || (isFinite(to.x) && isFinite(to.y) && isFinite(to.z))
  if (!isPlace || (look && !(isFinite(look.yaw) && isFinite(look.pitch))))
    throw new UserError('Your position is not a number')
  if (!session.isTeleportConfirmed) return
  if (to && !session.player.ride && !session.moveLimit.admits(to)) return session.player.setBack()
  session.act({ type: 'move', onGround, to, look: look && { yaw: look.yaw % 360, pitch: clamp(look.pitch, -90, 90) } })
}

function checkedLine(line: string): string {
  if (line.length > MAX_LINE_LENGTH) throw new UserError(`A line of chat is ${MAX_LINE_LENGTH} characters at most`)
  return line.replace(/\s/g, ' ')
}
