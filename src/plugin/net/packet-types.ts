// Written by `npm run generate`, from minecraft-data's protocol for 1.21.1. To use another packet, list it in
// scripts/write-packet-types.mjs.

export interface Nbt {
  type: string
  name?: string
  value: unknown
}

/** The protocol library writes either, and reads the two halves. */
export type Long = bigint | readonly [high: number, low: number]

export interface Clientbound {
  abilities: { flags: number; flyingSpeed: number; walkingSpeed: number }
  acknowledge_player_digging: { sequenceId: number }
  advancements: {
    reset: boolean
    advancementMapping: readonly {
      key: string
      value: {
        parentId?: string
        displayData?: {
          title: Nbt
          description: Nbt
          icon: Slot
          frameType: number
          flags: { unused: number; hidden: number; show_toast: number; has_background_texture: number }
          backgroundTexture?: string
          xCord: number
          yCord: number
        }
        requirements: readonly (readonly string[])[]
        sendsTelemtryData: boolean
      }
    }[]
    identifiers: readonly string[]
    progressMapping: readonly {
      key: string
      value: readonly { criterionIdentifier: string; criterionProgress?: Long }[]
    }[]
  }
  statistics: { entries: readonly { categoryId: number; statisticId: number; value: number }[] }
  animation: { entityId: number; animation: number }
  attach_entity: { entityId: number; vehicleId: number }
  block_action: { location: Position; byte1: number; byte2: number; blockId: number }
  block_break_animation: { entityId: number; location: Position; destroyStage: number }
  block_change: { location: Position; type: number }
  boss_bar: {
    entityUUID: string
    action: number
    title?: Nbt
    health?: number
    color?: number
    dividers?: number
    flags?: number
  }
  chunk_batch_finished: { batchSize: number }
  chunk_batch_start: Record<string, never>
  close_window: { windowId: number }
  collect: { collectedEntityId: number; collectorEntityId: number; pickupItemCount: number }
  craft_progress_bar: { windowId: number; property: number; value: number }
  craft_recipe_response: { windowId: number; recipe: string }
  custom_payload: { channel: string; data: Buffer }
  damage_event: {
    entityId: number
    sourceTypeId: number
    sourceCauseId: number
    sourceDirectId: number
    sourcePosition?: Vec3f64
  }
  death_combat_event: { playerId: number; message: Nbt }
  declare_commands: { nodes: readonly CommandNode[]; rootIndex: number }
  declare_recipes: {
    recipes: readonly (
      | {
          type: 'minecraft:crafting_shaped'
          name: string
          data: {
            group: string
            category: number
            gridWidth: number
            gridHeight: number
            ingredients: readonly (readonly Ingredient[])[]
            result: Slot
            showNotification: boolean
          }
        }
      | {
          type: 'minecraft:crafting_shapeless'
          name: string
          data: { group: string; category: number; ingredients: readonly Ingredient[]; result: Slot }
        }
      | {
          type:
            | 'minecraft:crafting_special_armordye'
            | 'minecraft:crafting_special_bookcloning'
            | 'minecraft:crafting_special_mapcloning'
            | 'minecraft:crafting_special_mapextending'
            | 'minecraft:crafting_special_firework_rocket'
            | 'minecraft:crafting_special_firework_star'
            | 'minecraft:crafting_special_firework_star_fade'
            | 'minecraft:crafting_special_tippedarrow'
            | 'minecraft:crafting_special_bannerduplicate'
            | 'minecraft:crafting_special_banneraddpattern'
            | 'minecraft:crafting_special_shielddecoration'
            | 'minecraft:crafting_special_shulkerboxcoloring'
            | 'minecraft:crafting_special_suspiciousstew'
            | 'minecraft:crafting_special_repairitem'
            | 'minecraft:crafting_decorated_pot'
          name: string
          data: MinecraftSimpleRecipeFormat
        }
      | {
          type: 'minecraft:smelting' | 'minecraft:blasting' | 'minecraft:smoking' | 'minecraft:campfire_cooking'
          name: string
          data: MinecraftSmeltingFormat
        }
      | { type: 'minecraft:stonecutting'; name: string; data: { group: string; ingredient: Ingredient; result: Slot } }
      | {
          type: 'minecraft:smithing_transform'
          name: string
          data: { template: Ingredient; base: Ingredient; addition: Ingredient; result: Slot }
        }
      | {
          type: 'minecraft:smithing_trim'
          name: string
          data: { template: Ingredient; base: Ingredient; addition: Ingredient }
        }
    )[]
  }
  difficulty: { difficulty: 'peaceful' | 'easy' | 'normal' | 'hard'; difficultyLocked: boolean }
  entity_destroy: { entityIds: readonly number[] }
  entity_effect: { entityId: number; effectId: number; amplifier: number; duration: number; flags: number }
  entity_equipment: { entityId: number; equipments: readonly { slot: number; item: Slot }[] }
  entity_head_rotation: { entityId: number; headYaw: number }
  entity_look: { entityId: number; yaw: number; pitch: number; onGround: boolean }
  entity_metadata: { entityId: number; metadata: EntityMetadata }
  entity_move_look: {
    entityId: number
    dX: number
    dY: number
    dZ: number
    yaw: number
    pitch: number
    onGround: boolean
  }
  entity_sound_effect: {
    sound: ItemSoundHolder
    soundCategory: SoundSource
    entityId: number
    volume: number
    pitch: number
    seed: Long
  }
  entity_status: { entityId: number; entityStatus: number }
  entity_teleport: { entityId: number; x: number; y: number; z: number; yaw: number; pitch: number; onGround: boolean }
  entity_update_attributes: {
    entityId: number
    properties: readonly {
      key:
        | 'generic.armor'
        | 'generic.armor_toughness'
        | 'generic.attack_damage'
        | 'generic.attack_knockback'
        | 'generic.attack_speed'
        | 'player.block_break_speed'
        | 'player.block_interaction_range'
        | 'generic.burning_time'
        | 'generic.explosion_knockback_resistance'
        | 'player.entity_interaction_range'
        | 'generic.fall_damage_multiplier'
        | 'generic.flying_speed'
        | 'generic.follow_range'
        | 'generic.gravity'
        | 'generic.jump_strength'
        | 'generic.knockback_resistance'
        | 'generic.luck'
        | 'generic.max_absorption'
        | 'generic.max_health'
        | 'player.mining_efficiency'
        | 'generic.movement_efficiency'
        | 'generic.movement_speed'
        | 'generic.oxygen_bonus'
        | 'generic.safe_fall_distance'
        | 'generic.scale'
        | 'player.sneaking_speed'
        | 'zombie.spawn_reinforcements'
        | 'generic.step_height'
        | 'player.submerged_mining_speed'
        | 'player.sweeping_damage_ratio'
        | 'generic.water_movement_efficiency'
      value: number
      modifiers: readonly { uuid: string; amount: number; operation: number }[]
    }[]
  }
  entity_velocity: { entityId: number; velocity: Vec3i16 }
  experience: { experienceBar: number; level: number; totalExperience: number }
  game_state_change: {
    reason:
      | 'no_respawn_block_available'
      | 'start_raining'
      | 'stop_raining'
      | 'change_game_mode'
      | 'win_game'
      | 'demo_event'
      | 'play_arrow_hit_sound'
      | 'rain_level_change'
      | 'thunder_level_change'
      | 'puffer_fish_sting'
      | 'guardian_elder_effect'
      | 'immediate_respawn'
      | 'limited_crafting'
      | 'level_chunks_load_start'
    gameMode: number
  }
  held_item_slot: { slot: number }
  hurt_animation: { entityId: number; yaw: number }
  initialize_world_border: {
    x: number
    z: number
    oldDiameter: number
    newDiameter: number
    speed: number
    portalTeleportBoundary: number
    warningBlocks: number
    warningTime: number
  }
  kick_disconnect: { reason: Nbt }
  login: {
    entityId: number
    isHardcore: boolean
    worldNames: readonly string[]
    maxPlayers: number
    viewDistance: number
    simulationDistance: number
    reducedDebugInfo: boolean
    enableRespawnScreen: boolean
    doLimitedCrafting: boolean
    worldState: SpawnInfo
    enforcesSecureChat: boolean
  }
  map: {
    itemDamage: number
    scale: number
    locked: boolean
    icons?: readonly { type: number; x: number; z: number; direction: number; displayName?: Nbt }[]
    columns: number
    rows?: number
    x?: number
    y?: number
    data?: Buffer
  }
  map_chunk: {
    x: number
    z: number
    heightmaps: Nbt
    chunkData: Buffer
    blockEntities: readonly ChunkBlockEntity[]
    skyLightMask: readonly Long[]
    blockLightMask: readonly Long[]
    emptySkyLightMask: readonly Long[]
    emptyBlockLightMask: readonly Long[]
    skyLight: readonly (readonly number[])[]
    blockLight: readonly (readonly number[])[]
  }
  open_window: { windowId: number; inventoryType: number; windowTitle: Nbt }
  player_info: {
    action: {
      add_player?: boolean
      initialize_chat?: boolean
      update_game_mode?: boolean
      update_listed?: boolean
      update_latency?: boolean
      update_display_name?: boolean
    }
    data: readonly {
      uuid: string
      player?: GameProfile
      chatSession?: { uuid: string; publicKey: { expireTime: Long; keyBytes: Buffer; keySignature: Buffer } }
      gamemode?: number
      listed?: number
      latency?: number
      displayName?: Nbt
    }[]
  }
  player_remove: { players: readonly string[] }
  playerlist_header: { header: Nbt; footer: Nbt }
  position: {
    x: number
    y: number
    z: number
    yaw: number
    pitch: number
    flags: PositionUpdateRelatives
    teleportId: number
  }
  rel_entity_move: { entityId: number; dX: number; dY: number; dZ: number; onGround: boolean }
  remove_entity_effect: { entityId: number; effectId: number }
  reset_score: { entity_name: string; objective_name?: string }
  respawn: { worldState: SpawnInfo; copyMetadata: number }
  scoreboard_display_objective: { position: number; name: string }
  scoreboard_objective: {
    name: string
    action: number
    displayText?: Nbt
    type?: number
    number_format?: number
    styling?: Nbt
  }
  scoreboard_score: {
    itemName: string
    scoreName: string
    value: number
    display_name?: Nbt
    number_format?: number
    styling?: Nbt
  }
  set_cooldown: { itemID: number; cooldownTicks: number }
  set_passengers: { entityId: number; passengers: readonly number[] }
  set_slot: { windowId: number; stateId: number; slot: number; item: Slot }
  open_sign_entity: { location: Position; isFrontText: boolean }
  tile_entity_data: { location: Position; action: number; nbtData?: Nbt }
  set_ticking_state: { tick_rate: number; is_frozen: boolean }
  set_title_subtitle: { text: Nbt }
  set_title_text: { text: Nbt }
  set_title_time: { fadeIn: number; stay: number; fadeOut: number }
  sound_effect: {
    sound: ItemSoundHolder
    soundCategory: SoundSource
    x: number
    y: number
    z: number
    volume: number
    pitch: number
    seed: Long
  }
  spawn_entity: {
    entityId: number
    objectUUID: string
    type: number
    x: number
    y: number
    z: number
    pitch: number
    yaw: number
    headPitch: number
    objectData: number
    velocity: Vec3i16
  }
  spawn_position: { location: Position; angle: number }
  step_tick: { tick_steps: number }
  stop_sound: { flags: number; source?: number; sound?: string }
  store_cookie: { key: string; value: ByteArray }
  system_chat: { content: Nbt; isActionBar: boolean }
  tab_complete: {
    transactionId: number
    start: number
    length: number
    matches: readonly { match: string; tooltip?: Nbt }[]
  }
  teams: {
    team: string
    mode: number
    name?: Nbt
    friendlyFire?: number
    nameTagVisibility?: string
    collisionRule?: string
    formatting?: number
    prefix?: Nbt
    suffix?: Nbt
    players?: readonly string[]
  }
  transfer: { host: string; port: number }
  unload_chunk: { chunkZ: number; chunkX: number }
  unlock_recipes: {
    action: number
    craftingBookOpen: boolean
    filteringCraftable: boolean
    smeltingBookOpen: boolean
    filteringSmeltable: boolean
    blastFurnaceOpen: boolean
    filteringBlastFurnace: boolean
    smokerBookOpen: boolean
    filteringSmoker: boolean
    recipes1: readonly string[]
    recipes2?: readonly string[]
  }
  update_health: { health: number; food: number; foodSaturation: number }
  update_light: {
    chunkX: number
    chunkZ: number
    skyLightMask: readonly Long[]
    blockLightMask: readonly Long[]
    emptySkyLightMask: readonly Long[]
    emptyBlockLightMask: readonly Long[]
    skyLight: readonly (readonly number[])[]
    blockLight: readonly (readonly number[])[]
  }
  update_time: { age: Long; time: Long }
  update_view_distance: { viewDistance: number }
  update_view_position: { chunkX: number; chunkZ: number }
  vehicle_move: { x: number; y: number; z: number; yaw: number; pitch: number }
  window_items: { windowId: number; stateId: number; items: readonly Slot[]; carriedItem: Slot }
  world_event: { effectId: number; location: Position; data: number; global: boolean }
  world_particles: {
    longDistance: boolean
    x: number
    y: number
    z: number
    offsetX: number
    offsetY: number
    offsetZ: number
    velocityOffset: number
    amount: number
    particle: Particle
  }
}

export interface Serverbound {
  arm_animation: { hand: number }
  block_dig: { status: number; location: Position; face: number; sequence: number }
  block_place: {
    hand: number
    location: Position
    direction: number
    cursorX: number
    cursorY: number
    cursorZ: number
    insideBlock: boolean
    sequence: number
  }
  chat_command: { command: string }
  chat_command_signed: {
    command: string
    timestamp: Long
    salt: Long
    argumentSignatures: readonly { argumentName: string; signature: Buffer }[]
    messageCount: number
    acknowledged: Buffer
  }
  chat_message: {
    message: string
    timestamp: Long
    salt: Long
    signature?: Buffer
    offset: number
    acknowledged: Buffer
  }
  chunk_batch_received: { chunksPerTick: number }
  client_command: { actionId: 'perform_respawn' | 'request_stats' }
  close_window: { windowId: number }
  craft_recipe_request: { windowId: number; recipe: string; makeAll: boolean }
  custom_payload: { channel: string; data: Buffer }
  entity_action: {
    entityId: number
    actionId:
      | 'start_sneaking'
      | 'stop_sneaking'
      | 'stop_sleeping'
      | 'start_sprinting'
      | 'stop_sprinting'
      | 'start_riding_jump'
      | 'stop_riding_jump'
      | 'open_inventory'
      | 'start_fall_flying'
    jumpBoost: number
  }
  flying: { onGround: boolean }
  held_item_slot: { slotId: number }
  keep_alive: { keepAliveId: Long }
  look: { yaw: number; pitch: number; onGround: boolean }
  pick_item: { slot: number }
  position: { x: number; y: number; z: number; onGround: boolean }
  position_look: { x: number; y: number; z: number; yaw: number; pitch: number; onGround: boolean }
  recipe_book: { bookId: number; bookOpen: boolean; filterActive: boolean }
  set_creative_slot: { slot: number; item: Slot }
  settings: {
    locale: string
    viewDistance: number
    chatFlags: number
    chatColors: boolean
    skinParts: number
    mainHand: number
    enableTextFiltering: boolean
    enableServerListing: boolean
  }
  steer_boat: { leftPaddle: boolean; rightPaddle: boolean }
  steer_vehicle: { sideways: number; forward: number; jump: number }
  tab_complete: { transactionId: number; text: string }
  teleport_confirm: { teleportId: number }
  use_entity: { target: number; mouse: number; x?: number; y?: number; z?: number; hand?: number; sneaking: boolean }
  use_item: { hand: number; sequence: number; rotation: Vec2f }
  update_sign: { location: Position; isFrontText: boolean; text1: string; text2: string; text3: string; text4: string }
  vehicle_move: { x: number; y: number; z: number; yaw: number; pitch: number }
  window_click: {
    windowId: number
    stateId: number
    slot: number
    mouseButton: number
    mode: number
    changedSlots: readonly { location: number; item: Slot }[]
    cursorItem: Slot
  }
}

export interface Handshake {
  legacy_server_list_ping: { payload: number }
  set_protocol: { protocolVersion: number; serverHost: string; serverPort: number; nextState: number }
}

export type Slot = { itemCount: number } & Partial<{
  itemId: number
  addedComponentCount: number
  removedComponentCount: number
  components: readonly SlotComponent[]
  removeComponents: readonly { type: SlotComponentType }[]
}>

export type SlotComponent =
  | {
      type:
        | 'custom_data'
        | 'custom_name'
        | 'item_name'
        | 'intangible_projectile'
        | 'map_decorations'
        | 'debug_stick_state'
        | 'entity_data'
        | 'bucket_entity_data'
        | 'block_entity_data'
        | 'recipes'
        | 'lock'
        | 'container_loot'
      data: Nbt
    }
  | {
      type:
        | 'max_stack_size'
        | 'max_damage'
        | 'damage'
        | 'custom_model_data'
        | 'repair_cost'
        | 'map_color'
        | 'map_id'
        | 'map_post_processing'
        | 'ominous_bottle_amplifier'
        | 'base_color'
      data: number
    }
  | { type: 'unbreakable' | 'enchantment_glint_override'; data: boolean }
  | { type: 'lore'; data: readonly (Nbt | undefined)[] }
  | { type: 'rarity'; data: 'common' | 'uncommon' | 'rare' | 'epic' }
  | { type: 'enchantments'; data: { enchantments: readonly { id: number; level: number }[]; showTooltip: boolean } }
  | { type: 'can_place_on' | 'can_break'; data: { predicates: readonly ItemBlockPredicate[]; showTooltip: boolean } }
  | {
      type: 'attribute_modifiers'
      data: {
        attributes: readonly {
          typeId: number
          name: string
          value: number
          operation: 'add' | 'multiply_base' | 'multiply_total'
          slot: 'any' | 'main_hand' | 'off_hand' | 'hand' | 'feet' | 'legs' | 'chest' | 'head' | 'armor' | 'body'
        }[]
        showTooltip: boolean
      }
    }
  | { type: 'hide_additional_tooltip' | 'hide_tooltip' | 'creative_slot_lock' | 'fire_resistant'; data?: undefined }
  | {
      type: 'food'
      data: {
        nutrition: number
        saturationModifier: number
        canAlwaysEat: boolean
        secondsToEat: number
        usingConvertsTo: Slot
        effects: readonly { effect: number; probability: number }[]
      }
    }
  | {
      type: 'tool'
      data: {
        rules: readonly { blocks: IDSet; speed?: number; correctDropForBlocks?: boolean }[]
        defaultMiningSpeed: number
        damagePerBlock: number
      }
    }
  | {
      type: 'stored_enchantments'
      data: { enchantments: readonly { id: number; level: number }[]; showInTooltip: boolean }
    }
  | { type: 'dyed_color'; data: { color: number; showTooltip: boolean } }
  | { type: 'charged_projectiles'; data: { projectiles: readonly Slot[] } }
  | { type: 'bundle_contents' | 'container'; data: { contents: readonly Slot[] } }
  | {
      type: 'potion_contents'
      data: { potionId?: number; customColor?: number; customEffects: readonly ItemPotionEffect[]; customName?: string }
    }
  | { type: 'suspicious_stew_effects'; data: { effects: readonly { effect: number; duration: number }[] } }
  | { type: 'writable_book_content'; data: { pages: readonly ItemBookPage[] } }
  | {
      type: 'written_book_content'
      data: {
        rawTitle: string
        filteredTitle?: string
        author: string
        generation: number
        pages: readonly ItemWrittenBookPage[]
        resolved: boolean
      }
    }
  | {
      type: 'trim'
      data: {
        material: { materialId: number } | { data: ArmorTrimMaterial }
        pattern: { patternId: number } | { data: ArmorTrimPattern }
        showInTooltip: boolean
      }
    }
  | { type: 'instrument'; data: { instrumentId: number } | { data: InstrumentData } }
  | {
      type: 'jukebox_playable'
      data: {
        hasHolder: boolean
        song?: { songId: number } | { data: JukeboxSongData } | string
        showInTooltip: boolean
      }
    }
  | {
      type: 'lodestone_tracker'
      data: { globalPosition?: { dimension: string; position: Position }; tracked: boolean }
    }
  | { type: 'firework_explosion'; data: ItemFireworkExplosion }
  | { type: 'fireworks'; data: { flightDuration: number; explosions: readonly ItemFireworkExplosion[] } }
  | {
      type: 'profile'
      data: { name?: string; uuid?: string; properties: readonly { name: string; value: string; signature?: string }[] }
    }
  | { type: 'note_block_sound'; data: string }
  | { type: 'banner_patterns'; data: { layers: readonly BannerPatternLayer[] } }
  | { type: 'pot_decorations'; data: { decorations: readonly number[] } }
  | { type: 'block_state'; data: { properties: readonly { property: string; value: string }[] } }
  | { type: 'bees'; data: { bees: readonly { nbtData: Nbt; ticksInHive: number; minTicksInHive: number }[] } }

export type ItemBlockPredicate = {
  blockSet?: { name: string } | { blockIds: readonly number[] }
  properties?: readonly ItemBlockProperty[]
  nbt?: Nbt
}

export type ItemBlockProperty = {
  name: string
  isExactMatch: boolean
  value?: { exactValue: string } | { minValue: string; maxValue: string }
}

export type IDSet = { name: string } | { ids: readonly number[] }

export type ItemPotionEffect = { id: number; details: ItemEffectDetail }

export type ItemEffectDetail = {
  amplifier: number
  duration: number
  ambient: boolean
  showParticles: boolean
  showIcon: boolean
  hiddenEffect?: ItemEffectDetail
}

export type ItemBookPage = { content: string; filteredContent?: string }

export type ItemWrittenBookPage = { content: Nbt; filteredContent?: Nbt }

export type ArmorTrimMaterial = {
  assetName: string
  ingredientId: number
  overrideArmorAssets: readonly { key: string; value: string }[]
  description: Nbt
}

export type ArmorTrimPattern = { assetId: string; templateItemId: number; description: Nbt; decal: boolean }

export type InstrumentData = { soundEvent: ItemSoundHolder; useDuration: number; range: number; description: Nbt }

export type ItemSoundHolder = { soundId: number } | { data: ItemSoundEvent }

export type ItemSoundEvent = { soundName: string; fixedRange?: number }

export type JukeboxSongData = {
  soundEvent: ItemSoundHolder
  description: Nbt
  lengthInSeconds: number
  comparatorOutput: number
}

export type Position = { x: number; z: number; y: number }

export type ItemFireworkExplosion = {
  shape: 'small_ball' | 'large_ball' | 'star' | 'creeper' | 'burst'
  colors: readonly number[]
  fadeColors: readonly number[]
  hasTrail: boolean
  hasTwinkle: boolean
}

export type BannerPatternLayer = { pattern: { patternId: number } | { data: BannerPattern }; colorId: number }

export type BannerPattern = { assetId: string; translationKey: string }

export type SlotComponentType =
  | 'custom_data'
  | 'max_stack_size'
  | 'max_damage'
  | 'damage'
  | 'unbreakable'
  | 'custom_name'
  | 'item_name'
  | 'lore'
  | 'rarity'
  | 'enchantments'
  | 'can_place_on'
  | 'can_break'
  | 'attribute_modifiers'
  | 'custom_model_data'
  | 'hide_additional_tooltip'
  | 'hide_tooltip'
  | 'repair_cost'
  | 'creative_slot_lock'
  | 'enchantment_glint_override'
  | 'intangible_projectile'
  | 'food'
  | 'fire_resistant'
  | 'tool'
  | 'stored_enchantments'
  | 'dyed_color'
  | 'map_color'
  | 'map_id'
  | 'map_decorations'
  | 'map_post_processing'
  | 'charged_projectiles'
  | 'bundle_contents'
  | 'potion_contents'
  | 'suspicious_stew_effects'
  | 'writable_book_content'
  | 'written_book_content'
  | 'trim'
  | 'debug_stick_state'
  | 'entity_data'
  | 'bucket_entity_data'
  | 'block_entity_data'
  | 'instrument'
  | 'ominous_bottle_amplifier'
  | 'jukebox_playable'
  | 'recipes'
  | 'lodestone_tracker'
  | 'firework_explosion'
  | 'fireworks'
  | 'profile'
  | 'note_block_sound'
  | 'banner_patterns'
  | 'base_color'
  | 'pot_decorations'
  | 'container'
  | 'block_state'
  | 'bees'
  | 'lock'
  | 'container_loot'

export type Vec3f64 = { x: number; y: number; z: number }

export type CommandNode = {
  flags: {
    unused: number
    has_custom_suggestions: number
    has_redirect_node: number
    has_command: number
    command_node_type: number
  }
  children: readonly number[]
  redirectNode?: number
  extraNodeData?:
    | { name: string }
    | {
        parser:
          | 'brigadier:bool'
          | 'minecraft:game_profile'
          | 'minecraft:block_pos'
          | 'minecraft:column_pos'
          | 'minecraft:vec3'
          | 'minecraft:vec2'
          | 'minecraft:block_state'
          | 'minecraft:block_predicate'
          | 'minecraft:item_stack'
          | 'minecraft:item_predicate'
          | 'minecraft:color'
          | 'minecraft:component'
          | 'minecraft:style'
          | 'minecraft:message'
          | 'minecraft:nbt'
          | 'minecraft:nbt_tag'
          | 'minecraft:nbt_path'
          | 'minecraft:objective'
          | 'minecraft:objective_criteria'
          | 'minecraft:operation'
          | 'minecraft:particle'
          | 'minecraft:angle'
          | 'minecraft:rotation'
          | 'minecraft:scoreboard_slot'
          | 'minecraft:swizzle'
          | 'minecraft:team'
          | 'minecraft:item_slot'
          | 'minecraft:item_slots'
          | 'minecraft:resource_location'
          | 'minecraft:function'
          | 'minecraft:entity_anchor'
          | 'minecraft:int_range'
          | 'minecraft:float_range'
          | 'minecraft:dimension'
          | 'minecraft:gamemode'
          | 'minecraft:template_mirror'
          | 'minecraft:template_rotation'
          | 'minecraft:heightmap'
          | 'minecraft:loot_table'
          | 'minecraft:loot_predicate'
          | 'minecraft:loot_modifier'
          | 'minecraft:uuid'
        name: string
        properties?: undefined
        suggestionType?: string
      }
    | {
        parser: 'brigadier:float' | 'brigadier:double' | 'brigadier:integer'
        name: string
        properties: { flags: { unused: number; max_present: number; min_present: number }; min?: number; max?: number }
        suggestionType?: string
      }
    | {
        parser: 'brigadier:long'
        name: string
        properties: { flags: { unused: number; max_present: number; min_present: number }; min?: Long; max?: Long }
        suggestionType?: string
      }
    | {
        parser: 'brigadier:string'
        name: string
        properties: 'SINGLE_WORD' | 'QUOTABLE_PHRASE' | 'GREEDY_PHRASE'
        suggestionType?: string
      }
    | {
        parser: 'minecraft:entity'
        name: string
        properties: { unused: number; onlyAllowPlayers: number; onlyAllowEntities: number }
        suggestionType?: string
      }
    | {
        parser: 'minecraft:score_holder'
        name: string
        properties: { unused: number; allowMultiple: number }
        suggestionType?: string
      }
    | { parser: 'minecraft:time'; name: string; properties: { min: number }; suggestionType?: string }
    | {
        parser:
          | 'minecraft:resource_or_tag'
          | 'minecraft:resource_or_tag_key'
          | 'minecraft:resource'
          | 'minecraft:resource_key'
        name: string
        properties: { registry: string }
        suggestionType?: string
      }
}

export type Ingredient = readonly Slot[]

export type MinecraftSimpleRecipeFormat = { category: number }

export type MinecraftSmeltingFormat = {
  group: string
  category: number
  ingredient: Ingredient
  result: Slot
  experience: number
  cookTime: number
}

export type EntityMetadata = readonly EntityMetadataEntry[]

export type EntityMetadataEntry =
  | {
      type:
        | 'byte'
        | 'int'
        | 'float'
        | 'direction'
        | 'block_state'
        | 'optional_block_state'
        | 'optional_unsigned_int'
        | 'pose'
        | 'cat_variant'
        | 'frog_variant'
        | 'sniffer_state'
        | 'armadillo_state'
      key: number
      value: number
    }
  | { type: 'long'; key: number; value: Long }
  | { type: 'string'; key: number; value: string }
  | { type: 'component' | 'compound_tag'; key: number; value: Nbt }
  | { type: 'optional_component'; key: number; value?: Nbt }
  | { type: 'item_stack'; key: number; value: Slot }
  | { type: 'boolean'; key: number; value: boolean }
  | { type: 'rotations'; key: number; value: { pitch: number; yaw: number; roll: number } }
  | { type: 'block_pos'; key: number; value: Position }
  | { type: 'optional_block_pos'; key: number; value?: Position }
  | { type: 'optional_uuid' | 'optional_global_pos'; key: number; value?: string }
  | { type: 'particle'; key: number; value: Particle }
  | { type: 'particles'; key: number; value: readonly Particle[] }
  | { type: 'villager_data'; key: number; value: { villagerType: number; villagerProfession: number; level: number } }
  | { type: 'wolf_variant'; key: number; value: { variantId: number } | { variantData: EntityMetadataWolfVariant } }
  | {
      type: 'painting_variant'
      key: number
      value: { variantId: number } | { variantData: EntityMetadataPaintingVariant }
    }
  | { type: 'vector3'; key: number; value: Vec3f }
  | { type: 'quaternion'; key: number; value: Vec4f }

export type Particle =
  | {
      type:
        | 'angry_villager'
        | 'bubble'
        | 'cloud'
        | 'crit'
        | 'damage_indicator'
        | 'dragon_breath'
        | 'dripping_lava'
        | 'falling_lava'
        | 'landing_lava'
        | 'dripping_water'
        | 'falling_water'
        | 'effect'
        | 'elder_guardian'
        | 'enchanted_hit'
        | 'enchant'
        | 'end_rod'
        | 'explosion_emitter'
        | 'explosion'
        | 'gust'
        | 'small_gust'
        | 'gust_emitter_large'
        | 'gust_emitter_small'
        | 'sonic_boom'
        | 'firework'
        | 'fishing'
        | 'flame'
        | 'infested'
        | 'cherry_leaves'
        | 'sculk_soul'
        | 'sculk_charge_pop'
        | 'soul_fire_flame'
        | 'soul'
        | 'flash'
        | 'happy_villager'
        | 'composter'
        | 'heart'
        | 'instant_effect'
        | 'item_slime'
        | 'item_cobweb'
        | 'item_snowball'
        | 'large_smoke'
        | 'lava'
        | 'mycelium'
        | 'note'
        | 'poof'
        | 'portal'
        | 'rain'
        | 'smoke'
        | 'white_smoke'
        | 'sneeze'
        | 'spit'
        | 'squid_ink'
        | 'sweep_attack'
        | 'totem_of_undying'
        | 'underwater'
        | 'splash'
        | 'witch'
        | 'bubble_pop'
        | 'current_down'
        | 'bubble_column_up'
        | 'nautilus'
        | 'dolphin'
        | 'campfire_cosy_smoke'
        | 'campfire_signal_smoke'
        | 'dripping_honey'
        | 'falling_honey'
        | 'landing_honey'
        | 'falling_nectar'
        | 'falling_spore_blossom'
        | 'ash'
        | 'crimson_spore'
        | 'warped_spore'
        | 'spore_blossom_air'
        | 'dripping_obsidian_tear'
        | 'falling_obsidian_tear'
        | 'landing_obsidian_tear'
        | 'reverse_portal'
        | 'white_ash'
        | 'small_flame'
        | 'snowflake'
        | 'dripping_dripstone_lava'
        | 'falling_dripstone_lava'
        | 'dripping_dripstone_water'
        | 'falling_dripstone_water'
        | 'glow_squid_ink'
        | 'glow'
        | 'wax_on'
        | 'wax_off'
        | 'electric_spark'
        | 'scrape'
        | 'egg_crack'
        | 'dust_plume'
        | 'trial_spawner_detected_player'
        | 'trial_spawner_detected_player_ominous'
        | 'vault_connection'
        | 'ominous_spawning'
        | 'raid_omen'
        | 'trial_omen'
      data?: undefined
    }
  | {
      type: 'block' | 'block_marker' | 'entity_effect' | 'falling_dust' | 'sculk_charge' | 'shriek' | 'dust_pillar'
      data: number
    }
  | { type: 'dust'; data: { red: number; green: number; blue: number; scale: number } }
  | {
      type: 'dust_color_transition'
      data: {
        fromRed: number
        fromGreen: number
        fromBlue: number
        scale: number
        toRed: number
        toGreen: number
        toBlue: number
      }
    }
  | { type: 'item'; data: Slot }
  | {
      type: 'vibration'
      data:
        | { positionType: 'block'; position: Position; ticks: number }
        | { positionType: 'entity'; position: { entityId: number; entityEyeHeight: number }; ticks: number }
    }

export type EntityMetadataWolfVariant = { wildTexture: string; tameTexture: string; angryTexture: string; biome: IDSet }

export type EntityMetadataPaintingVariant = {
  width: number
  height: number
  assetId: string
  title?: Nbt
  author?: Nbt
}

export type Vec3f = { x: number; y: number; z: number }

export type Vec4f = { x: number; y: number; z: number; w: number }

export type SoundSource =
  'master' | 'music' | 'record' | 'weather' | 'block' | 'hostile' | 'neutral' | 'player' | 'ambient' | 'voice'

export type Vec3i16 = { x: number; y: number; z: number }

export type SpawnInfo = {
  dimension: number
  name: string
  hashedSeed: Long
  gamemode: 'survival' | 'creative' | 'adventure' | 'spectator'
  previousGamemode: number
  isDebug: boolean
  isFlat: boolean
  death?: { dimensionName: string; location: Position }
  portalCooldown: number
}

export type ChunkBlockEntity = { y: number; type: number; nbtData?: Nbt } & { x: number; z: number }

export type GameProfile = { name: string; properties: readonly { name: string; value: string; signature?: string }[] }

export type PositionUpdateRelatives = { x?: boolean; y?: boolean; z?: boolean; yaw?: boolean; pitch?: boolean }

export type ByteArray = Buffer

export type Vec2f = { x: number; y: number }
