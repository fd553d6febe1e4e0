// Writes the types of the packets that we use, from minecraft-data's protocol. Give a path to write them elsewhere.
import { writeFileSync } from 'node:fs'
import { argv } from 'node:process'
import minecraftData from 'minecraft-data'
import { format, resolveConfig } from 'prettier'

const OUTPUT = 'src/plugin/net/packet-types.ts'
const VERSION = '1.21.1'

const CLIENTBOUND = `
  abilities acknowledge_player_digging advancements statistics animation attach_entity block_action block_break_animation block_change boss_bar
  chunk_batch_finished chunk_batch_start close_window collect craft_progress_bar craft_recipe_response custom_payload
  damage_event death_combat_event declare_commands declare_recipes difficulty entity_destroy entity_effect
  entity_equipment entity_head_rotation entity_look entity_metadata entity_move_look entity_sound_effect entity_status
  entity_teleport entity_update_attributes entity_velocity experience game_state_change held_item_slot hurt_animation initialize_world_border
  kick_disconnect login map map_chunk open_window player_info player_remove playerlist_header position rel_entity_move
  remove_entity_effect reset_score respawn scoreboard_display_objective scoreboard_objective scoreboard_score set_cooldown
  set_passengers set_slot open_sign_entity tile_entity_data
  set_ticking_state set_title_subtitle set_title_text set_title_time sound_effect spawn_entity spawn_position step_tick
  stop_sound store_cookie system_chat tab_complete teams transfer unload_chunk unlock_recipes update_health update_light update_time
  update_view_distance update_view_position vehicle_move window_items world_event world_particles`
const SERVERBOUND = `
  arm_animation block_dig block_place chat_command chat_command_signed chat_message chunk_batch_received client_command
  close_window craft_recipe_request custom_payload entity_action flying held_item_slot keep_alive look pick_item
  position position_look recipe_book set_creative_slot settings steer_boat steer_vehicle tab_complete teleport_confirm use_entity use_item
  update_sign vehicle_move window_click`
const HANDSHAKE = 'legacy_server_list_ping set_protocol'

const PREAMBLE = `// Written by \`npm run generate\`, from minecraft-data's protocol for ${VERSION}. To use another packet, list it in
// scripts/write-packet-types.mjs.

export interface Nbt { type: string; name?: string; value: unknown }

/** The protocol library writes either, and reads the two halves. */
export type Long = bigint | readonly [high: number, low: number]`

const PRIMITIVES = {
  ...Object.fromEntries('i8 u8 i16 u16 i32 f32 f64 varint optvarint'.split(' ').map((name) => [name, 'number'])),
  i64: 'Long',
  varlong: 'Long',
  bool: 'boolean',
  string: 'string',
  UUID: 'string',
  restBuffer: 'Buffer',
  anonymousNbt: 'Nbt',
  anonOptionalNbt: 'Nbt | undefined',
  void: 'undefined',
}

const listOf = ({ type }, scope) => `readonly (${typeOf(type, scope)})[]`

/** What the protocol library makes of each kind of compound type. */
const COMPOUNDS = {
  array: listOf,
  entityMetadataLoop: listOf,
  topBitSetTerminatedArray: listOf,
  buffer: () => 'Buffer',
  pstring: () => 'string',
  option: (type, scope) => union([typeOf(type, scope), 'undefined']),
  mapper: ({ mappings }) => union(Object.values(mappings).map(quote)),
  bitfield: (parts) => record(parts.map(({ name }) => `${name}: number`)),
  bitflags: ({ flags }) => record(flags.map((flag) => `${flag}?: boolean`)),
  registryEntryHolder: ({ baseName, otherwise }, scope) =>
    `{ ${baseName}: number } | { ${otherwise.name}: ${typeOf(otherwise.type, scope)} }`,
  registryEntryHolderSet: ({ base, otherwise }, scope) =>
    `{ ${base.name}: ${typeOf(base.type, scope)} } | { ${otherwise.name}: ${listOf(otherwise, scope)} }`,
  switch: ({ fields, default: otherwise = 'void' }, scope) =>
    union([...Object.values(fields), otherwise].map((type) => typeOf(type, scope))),
  container: containerOf,
}

const { protocol } = minecraftData(VERSION)
const namedTypes = new Map()

const quote = (text) => `'${text}'`
const record = (members) => (members.length > 0 ? `{ ${members.join('; ')} }` : 'Record<string, never>')
const isOptional = (type) => /(^|\| )undefined$/.test(type)
const required = (type) => type.replace(/ \| undefined$/, '')

/** `undefined` goes last, where `isOptional` looks for it. */
function union(types) {
  const present = new Set(types.map(required).filter((type) => type !== 'undefined'))
  return [...present, ...(types.some(isOptional) ? ['undefined'] : [])].join(' | ')
}

function typeOf(type, scope) {
  if (typeof type === 'string') return PRIMITIVES[type] ?? nameOf(type, scope)
  const [kind, options] = type
  if (!COMPOUNDS[kind]) throw new Error(`The protocol has a kind of type that is not known here: ${kind}`)
  return COMPOUNDS[kind](options, scope)
}

/** Declares a named type at its first use. */
function nameOf(type, scope) {
  const definition = scope[type]
  if (!definition || definition === 'native') throw new Error(`The protocol's type ${type} is not known here`)
  if (typeof definition === 'string' || definition[0] === 'option') return typeOf(definition, scope)
  const name = type.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase())
  if (!namedTypes.has(name)) namedTypes.set(name, '').set(name, typeOf(definition, scope))
  return name
}

/** If a field of named values decides the others' types, it is a union with a member for each shape. */
function containerOf(fields, scope) {
  const switchesOn = (field, { name }) => field.type[0] === 'switch' && field.type[1].compareTo === name
  const definitionOf = ({ type }) => (typeof type === 'string' ? scope[type] : type)
  const tag = fields.find((one) => definitionOf(one)[0] === 'mapper' && fields.some((other) => switchesOn(other, one)))
  if (!tag) return shapeOf(fields, scope)

  const valuesByShape = new Map()
  for (const value of Object.values(definitionOf(tag)[1].mappings)) {
    const caseOf = ([, options]) => options.fields[value] ?? options.default ?? 'void'
    const others = fields.filter((field) => field !== tag)
    const shape = shapeOf(
      others.map((field) => (switchesOn(field, tag) ? { ...field, type: caseOf(field.type) } : field)),
      scope,
    )
    valuesByShape.set(shape, [...(valuesByShape.get(shape) ?? []), quote(value)])
  }
  return union([...valuesByShape].map(([shape, values]) => shape.replace('{', `{ ${tag.name}: ${union(values)};`)))
}

/** The members of an anonymous field belong to the container itself. */
function shapeOf(fields, scope) {
  const typed = fields.map(({ name, type }) => ({ name, type: typeOf(type, scope) }))
  const member = ({ name, type }) => `${name}${isOptional(type) ? '?' : ''}: ${required(type)}`
  const merged = ({ type }) => (isOptional(type) ? `Partial<${required(type)}>` : `(${type})`)
  const own = record(typed.filter(({ name }) => name).map(member))
  return [own, ...typed.filter(({ name }) => !name).map(merged)].join(' & ')
}

function packetsOf(title, { types }, names) {
  const scope = { ...protocol.types, ...types }
  const typeNames = types.packet[1][1].type[1].fields
  const member = (name) => {
    if (!typeNames[name]) throw new Error(`Minecraft ${VERSION} has no packet "${name}" for ${title}`)
    return `${name}: ${typeOf(scope[typeNames[name]], scope)}`
  }
  return `export interface ${title} ${record(names.trim().split(/\s+/).map(member))}`
}

const source = [
  PREAMBLE,
  packetsOf('Clientbound', protocol.play.toClient, CLIENTBOUND),
  packetsOf('Serverbound', protocol.play.toServer, SERVERBOUND),
  packetsOf('Handshake', protocol.handshaking.toServer, HANDSHAKE),
  ...[...namedTypes].map(([name, type]) => `export type ${name} = ${type}`),
].join('\n\n')
writeFileSync(argv[2] ?? OUTPUT, await format(source, { ...(await resolveConfig(OUTPUT)), parser: 'typescript' }))
