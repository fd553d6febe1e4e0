import type { Line } from '../../content/creatures-schema'
import { flatDistance } from '../../core/geometry'
import { SECOND } from '../../core/time'
import { sizeOf } from '../../engine/entities/mob-profile'
import { ensure, skipped } from '../findings'
import type { Tester } from '../harness/tester'
import type { GameCheck, GameScene } from './support/game-scene'

const RIDE_TICKS = 1.5 * SECOND
/** Something may stand in any one way. */
const YAWS = [0, 90, 180, -90, 45, 135, -135, -45]
/** Of what its usual speed would cover. It has to gather pace, and may be a slow one. */
const LEAST_SHARE = 0.4

/** A form that is too small, asked in the same way, is the control. */
export const mountsCarry: GameCheck = {
  name: 'mounts_carry',
  async run(scene) {
    const { riding } = scene.content.rules
    const forms = [...scene.content.lines.values()]
      .filter(({ habitat }) => habitat === 'land')
      .flatMap((line) => line.forms.map((form) => ({ ...form, line, width: sizeOf(form.model, form.scale).width })))
      .filter(({ model }) => !riding.swimming_models.includes(model))
    const large = forms.find(({ width }) => width >= riding.min_width)
    const small = forms.find(({ width }) => width < riding.min_width)
    if (!riding.enabled || !large) return [skipped('no form on land carries its trainer')]

    const rider = await scene.join('survival')
    const least = (LEAST_SHARE * riding.walker.land * RIDE_TICKS) / SECOND
    let control = skipped('every form on land is large enough')
    if (small) {
      await mountNew(rider, small)
      ensure(!vehicleOf(rider), `${small.name} took a rider, though it is too small`)
      await rider.closeMenu()
      control = `control: ${small.name}, ${small.width.toFixed(1)} blocks wide, opened its menu and took no rider`
    }

    const start = rider.bot.entity.position.clone()
    let furthest = 0
    for (const yaw of YAWS) {
      await rider.teleport(start, { yaw, pitch: 0 })
      const body = await mountNew(rider, large)
      ensure(vehicleOf(rider) === body, `a right click on ${large.name} did not seat its trainer`)
      rider.bot.moveVehicle(0, 1)
      await rider.sprint(RIDE_TICKS)
      furthest = Math.max(furthest, flatDistance(start, body.position))
      if (furthest >= least) break
    }
    ensure(furthest >= least, `${large.name} went ${furthest.toFixed(1)} blocks at most, and not ${least.toFixed(1)}`)

    await expectSeenSeated(scene, rider)
    const end = vehicleOf(rider)!.position.clone()
    rider.bot.dismount()
    await rider.settle()
    ensure(!vehicleOf(rider), 'sneaking did not get the rider off')
    ensure(flatDistance(rider.bot.entity.position, end) < 2, 'the rider was not set down where the mount stood')
    return [
      `${large.name} carried its trainer ${furthest.toFixed(1)} blocks in ${RIDE_TICKS / SECOND} s and set them down; a player who joined later saw them seated`,
      control,
    ]
  },
}

/** Gives a creature of this form, and right-clicks it. */
async function mountNew(tester: Tester, { line, level, name }: { line: Line; level: number; name: string }) {
  const before = tester.seen.entities.length
  await tester.command(`/cs creature @s ${line.id} ${level} plain`, /^Gave /)
  await tester.sprint(SECOND / 2)
  const { id } = await tester.until(`${name} to come out`, () =>
    tester.seen.entities.slice(before).find(({ tag, isPresent }) => isPresent && tag?.owner === tester.name),
  )
  tester.bot.mount(tester.entity(id))
  await tester.settle()
  return tester.entity(id)
}

async function expectSeenSeated(scene: GameScene, rider: Tester): Promise<void> {
  const watcher = await scene.joinAsGuest()
  const { id } = vehicleOf(rider)!
  const seated = () => watcher.bot.entities[id]?.passengers.some((each) => each.id === rider.bot.entity.id)
  await watcher.until('the rider to be seated', seated)
}

/** Mineflayer's types leave it out. */
const vehicleOf = ({ bot }: Tester) => (bot as { vehicle?: Tester['bot']['entity'] | null }).vehicle
