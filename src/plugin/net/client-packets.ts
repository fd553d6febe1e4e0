import { complete, execute } from '../../commands/dispatcher'
import { type Point, clamp, offset } from '../../core/geometry'
import { UserError } from '../../core/user-error'
import { type Input, applyInput } from '../../game/inputs'
import type { Click } from '../../game/items/clicks'
import { BACKPACK, OFF_HAND } from '../../game/items/inventory'
import { type WireSlot, fromWireSlot } from './item-slots'
import type { Session } from './session'
import type { Prediction } from './views/window-view'

interface Look {
  yaw: number
  pitch: number
}

/** The packets that matter, as minecraft-protocol parses them. It vouches for their shape, but not their values. */
interface Packets {
  teleport_confirm: { teleportId: number }
  chunk_batch_received: { chunksPerTick: number }
  position: Point & { onGround: boolean }
  position_look: Point & Look & { onGround: boolean }
  look: Look & { onGround: boolean }
  flying: { onGround: boolean }
  entity_action: { actionId: string }
  client_command: { actionId: string }
  chat_message: { message: string }
  chat_command: { command: string }
  chat_command_signed: { command: string }
  tab_complete: { transactionId: number; text: string }
  arm_animation: object
  use_entity: { target: number; mouse: number }
  held_item_slot: { slotId: number }
  use_item: { hand: number; sequence: number }
  block_dig: { status: number; location: Point; sequence: number }
  block_place: { hand: number; location: Point; direction: number; sequence: number }
  window_click: Prediction & { windowId: number; slot: number; mouseButton: number; mode: number }
  close_window: { windowId: number }
  set_creative_slot: { slot: number; item: WireSlot }
}

export interface ClientPacket {
  readonly name: string
  readonly params: unknown
}

/** A client lets nobody type more. */
const LONGEST_LINE = 256
const MOUSE_ATTACK = 1
const OUTSIDE_WINDOW = -999
const DIG = { start: 0, finish: 2, dropAll: 3, dropOne: 4, stopUsing: 5, swapHands: 6 }
const FACES = [
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
  [-1, 0, 0],
  [1, 0, 0],
] as const

/** Checks a packet, and turns it into the game's input. A `UserError` means that no honest client would send it. */
export function handlePacket(session: Session, { name, params }: ClientPacket): void {
  if (Object.hasOwn(HANDLERS, name)) HANDLERS[name as keyof Packets](session, params as never)
}

const HANDLERS: { [Name in keyof Packets]: (session: Session, packet: Packets[Name]) => void } = {
  teleport_confirm: (session, { teleportId }) => session.confirmTeleport(teleportId),
  chunk_batch_received: (session, { chunksPerTick }) => session.chunks.setRate(chunksPerTick),

  position: (session, packet) => move(session, packet.onGround, packet),
  position_look: (session, packet) => move(session, packet.onGround, packet, packet),
  look: (session, packet) => move(session, packet.onGround, undefined, packet),
  flying: (session, { onGround }) => move(session, onGround),
  entity_action(session, { actionId }) {
    const isOn = actionId.startsWith('start')
    if (actionId.endsWith('sneaking')) act(session, { type: 'sneak', isSneaking: isOn })
    if (actionId.endsWith('sprinting')) act(session, { type: 'sprint', isSprinting: isOn })
  },
  client_command(session, { actionId }) {
    if (actionId === 'perform_respawn') act(session, { type: 'respawn' })
  },

  chat_message: ({ game, player }, { message }) => game.announce(`<${player.name}> ${checkedLine(message)}`),
  chat_command: (session, { command }) => execute(session.commandContext, checkedLine(command)),
  chat_command_signed: (session, { command }) => execute(session.commandContext, checkedLine(command)),
  tab_complete(session, { transactionId, text }) {
    const start = Math.max(text.lastIndexOf(' ') + 1, text.startsWith('/') ? 1 : 0)
    const matches = text.length > LONGEST_LINE ? [] : complete(session.commandContext, text).map((match) => ({ match }))
    session.out.send('tab_complete', { transactionId, start, length: text.length - start, matches })
  },

  arm_animation: (session) => act(session, { type: 'swing' }),
  use_entity(session, { target, mouse }) {
    if (mouse === MOUSE_ATTACK) act(session, { type: 'attack', entityId: target })
    // A client may have acted out feeding or shearing.
    else session.windows.doubt()
  },
  held_item_slot(session, { slotId }) {
    if (slotId < 0 || slotId >= BACKPACK) throw new UserError('There is no such hotbar slot')
    session.windows.noteHeldSlot(slotId)
    act(session, { type: 'hold', slot: slotId })
  },
  use_item(session, { hand, sequence }) {
    act(session, { type: 'useItem', hand: hand === 1 ? 'off' : 'main' })
    putRight(session, sequence, [])
  },
  block_dig(session, { status, location, sequence }) {
    if (status === DIG.dropAll || status === DIG.dropOne)
      act(session, { type: 'drop', amount: status === DIG.dropAll ? 'all' : 'one' })
    if (status === DIG.stopUsing) act(session, { type: 'stopUsing' })
    if (status === DIG.swapHands) act(session, { type: 'swapHands' })
    putRight(session, sequence, status === DIG.start || status === DIG.finish ? [location] : [])
  },
  block_place(session, { hand, location, direction, sequence }) {
    const [dx, dy, dz] = FACES[direction] ?? [0, 0, 0]
    if (hand === 0) act(session, { type: 'useBlock', at: location })
    putRight(session, sequence, [location, offset(location, dx, dy, dz)])
  },

  window_click(session, packet): void {
    if (!session.windows.isCurrent(packet.windowId)) return session.windows.doubt()
    session.windows.notePrediction(packet)
    const click = clickOf(packet)
    if (click) act(session, { type: 'click', click })
  },
  close_window(session, { windowId }) {
    if (!session.windows.isCurrent(windowId)) return
    session.windows.noteClosed()
    act(session, { type: 'closeWindow' })
  },
  set_creative_slot(session, { slot, item }) {
    const { items } = session.game.content
    const stack = fromWireSlot(item)
    if (!stack || stack.count <= items.get(stack.item).stackSize) act(session, { type: 'conjure', slot, stack })
    session.windows.noteSlot(slot, stack)
  },
}

function act({ game, player }: Session, input: Input): void {
  applyInput(game, player, input)
}

function move(session: Session, onGround: boolean, to?: Point, look?: Look): void {
  const numbers = [to?.x, to?.y, to?.z, look?.yaw, look?.pitch]
  if (!numbers.every((number) => Number.isFinite(number ?? 0))) throw new UserError('Your position is not a number')
  if (!session.hasArrived) return
  act(session, { type: 'move', onGround, to, look: look && { yaw: look.yaw % 360, pitch: clamp(look.pitch, -90, 90) } })
}

/** A client acts out digging, placing and using before it hears back. This tells it what really came of them. */
function putRight({ player, out, chunks, windows }: Session, sequence: number, blocks: Point[]): void {
  for (const location of blocks.filter((block) => chunks.shows(block))) {
    out.send('block_change', { location, type: player.world.blockHolding(location) })
  }
  out.send('acknowledge_player_digging', { sequenceId: sequence })
  windows.doubt()
}

function checkedLine(line: string): string {
  if (line.length > LONGEST_LINE) throw new UserError(`A line of chat is ${LONGEST_LINE} characters at most`)
  return line.replace(/\s/g, ' ')
}

/** Cloning is left out, and so is undone on the client. */
function clickOf({ mode, mouseButton, slot }: Packets['window_click']): Click | undefined {
  switch (mode) {
    case 0:
      if (slot === OUTSIDE_WINDOW) return { kind: 'drop', amount: mouseButton === 0 ? 'all' : 'one' }
      return { kind: 'pick', slot, button: mouseButton === 0 ? 'left' : 'right' }
    case 1:
      return { kind: 'shift', slot }
    case 2:
      return (mouseButton >= 0 && mouseButton < BACKPACK) || mouseButton === OFF_HAND
        ? { kind: 'swap', slot, carried: mouseButton }
        : undefined
    case 4:
      return { kind: 'drop', slot, amount: mouseButton === 0 ? 'one' : 'all' }
    case 5: {
      const button = mouseButton >> 2 === 0 ? 'left' : 'right'
      const stages: Click[] = [{ kind: 'dragStart' }, { kind: 'dragOver', slot }, { kind: 'dragEnd', button }]
      return stages[mouseButton & 3]
    }
    case 6:
      return { kind: 'gather' }
  }
  return undefined
}
