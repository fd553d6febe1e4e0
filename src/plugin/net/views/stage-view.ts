import type { Track } from '../../../content/waves/waves-schema'
import { SECOND } from '../../../core/time'
import { arenaOf } from '../../../game/waves/arena'
import { soundOn } from '../sound-packets'
import { LastValues, type View, type ViewContext } from './view'

const STOP_BY_CATEGORY = 1
const CATEGORY_IDS = { music: 1, record: 2 }
/** A client starts background music of its own whenever it likes. */
const STOP_MUSIC_EVERY = 5 * SECOND

/** A stage's music. */
export class StageView implements View {
  private readonly body = new LastValues()
  private playing: { readonly track: Track; readonly since: number } | undefined

  constructor(private readonly context: ViewContext) {}

  sync(): void {
    const { game, player } = this.context
    const arena = arenaOf(game, player)
    // A sound ends with the body that it follows, and a client makes a new body at each respawn.
    const hasNewBody = this.body.changed(player.world.name, player.respawns)
    this.syncMusic(player.isAlive ? arena?.music : undefined, hasNewBody)
  }

  private syncMusic(track: Track | undefined, hasNewBody: boolean): void {
    const { player, out, networkTicks } = this.context
    const hasRunOut = this.playing && networkTicks - this.playing.since >= this.playing.track.lasts
    if (track !== this.playing?.track || hasNewBody || hasRunOut) {
      if (this.playing) this.stop('record')
      if (track) out.send('entity_sound_effect', soundOn(player, track.sound, 'record'))
      this.playing = track && { track, since: networkTicks }
    }
    if (this.playing && (networkTicks - this.playing.since) % STOP_MUSIC_EVERY === 0) this.stop('music')
  }

  private stop(category: keyof typeof CATEGORY_IDS): void {
    this.context.out.send('stop_sound', { flags: STOP_BY_CATEGORY, source: CATEGORY_IDS[category] })
  }
}
