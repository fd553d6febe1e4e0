// /sethome, /home, /delhome and /homes. Run it with: cobblesurvival serve --plugin examples/homes.js
const { ensure } = require('cobblesurvival/testing')

const MAX_HOMES = 3
const WARM_UP = '3s'

exports.name = 'homes'

/** @param {import('cobblesurvival').Api} api */
exports.install = (api) => {
  const homes = api.playerData('homes', () => [])
  /** By UUID: the timer of each player who is about to go home. */
  const warmUps = new Map()
  const args = /** @type {const} */ ({
    name: { type: 'word', optional: true, suggest: (player) => homes.get(player).map(({ name }) => name) },
  })

  function goHome(player, name) {
    const home = homes.get(player).find((each) => each.name === name)
    if (!home) return player.tell(`You have no home named ${name}. Make one with /sethome`)
    warmUps.get(player.uuid)?.cancel()
    player.tell(`Going to ${name} in ${WARM_UP}...`)
    const timer = api.timers.after(WARM_UP, () => {
      warmUps.delete(player.uuid)
      if (player.isInFight || player.isFalling || player.isBurning)
        return player.tell('You cannot go home while you fight, fall or burn.')
      const result = player.teleport(home)
      player.tell(result.ok ? 'Welcome home.' : result.reason)
    })
    warmUps.set(player.uuid, timer)
  }

  api.events.on('playerLeft', ({ player }) => {
    warmUps.get(player.uuid)?.cancel()
    warmUps.delete(player.uuid)
  })

  api.commands.add({
    name: 'sethome',
    help: 'Makes a home where you stand',
    args,
    run({ player, args: { name = 'home' }, reply }) {
      if (!/^\w{1,16}$/.test(name)) return reply('A name is 1-16 letters, digits or "_".')
      if (!player.isOnIsland || player.gameMode === 'spectator') return reply('Stand on the island first.')
      const others = homes.get(player).filter((home) => home.name !== name)
      if (others.length >= MAX_HOMES) return reply(`You have ${MAX_HOMES} homes already. Remove one with /delhome`)
      homes.set(player, [...others, { name, ...player.position, yaw: player.yaw }])
      reply(`Set ${name}.`)
    },
  })

  api.commands.add({
    name: 'home',
    help: 'Takes you to a home',
    args,
    run: ({ player, args: { name = 'home' } }) => goHome(player, name),
  })

  api.commands.add({
    name: 'delhome',
    help: 'Removes a home',
    args,
    run({ player, args: { name = 'home' }, reply }) {
      const all = homes.get(player)
      const others = all.filter((home) => home.name !== name)
      homes.set(player, others)
      reply(others.length < all.length ? `Removed ${name}.` : `You have no home named ${name}.`)
    },
  })

  api.commands.add({
    name: 'homes',
    help: 'Shows your homes',
    run({ player }) {
      const buttons = homes.get(player).map(({ name, x, y, z }) => ({
        icon: 'red_bed',
        name,
        lore: [[x, y, z].map(Math.floor).join(' ')],
        press() {
          api.menus.close(player)
          goHome(player, name)
        },
      }))
      api.menus.show(player, { title: 'Your homes', buttons })
    },
  })
}

/** @type {import('cobblesurvival/testing').Check[]} */
exports.checks = [
  {
    name: 'home_takes_its_owner_back',
    async run(scene) {
      const owner = await scene.join()
      const home = owner.bot.entity.position.clone()
      await owner.command('/sethome', /^Set home/)
      await owner.teleport(home.offset(4, 0, 0))
      await owner.command('/home', /^Going to home/)
      await scene.sprint(60)
      await owner.waitForChat(/^Welcome home/)
      await owner.settle()
      const distance = owner.bot.entity.position.distanceTo(home)
      ensure(distance < 0.1, `the owner ended ${distance} blocks from home`)

      const guest = await scene.joinAsGuest()
      await guest.command('/home', /^You have no home/)
      return 'the owner went back 4 blocks, and a guest had no home'
    },
  },
]
