declare module 'prismarine-physics' {
  /** A copy of a bot's motion, which `bot.physics.simulatePlayer` moves on by a tick. */
  export class PlayerState {
    constructor(bot: object, controls: Record<string, boolean>)
    yaw: number
    apply(bot: object): void
  }
}
