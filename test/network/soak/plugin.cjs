// Each gift is counted in the commit that makes it, so the worlds' counts say exactly how many there must be.

exports.name = 'soak'

exports.install = (api) => {
  const gifts = api.worldData('gifts', () => 0)
  const visits = api.playerData('visits', () => 0)
  const add = (name, args, run) => api.commands.add({ name, args, run })

  add('perch', { at: 'position' }, ({ player, args: { at }, reply }) => {
    const isBuilt = api.blocks.set({ ...at, y: at.y - 1 }, 'stone') && api.blocks.set({ ...at, x: at.x + 2 }, 'chest')
    reply(isBuilt && player.teleport(at).ok ? 'Built' : 'Built nothing')
  })
  add('gift', { name: 'word' }, ({ args, reply }) => {
    api.items.give(api.players.uuidOf(args.name), 'pink_wool')
    gifts.update((count) => count + 1)
    reply('Gifted')
  })
  add('visit', {}, ({ player, reply }) => {
    const creatures = [...api.creatures.teamOf(player), ...api.creatures.boxOf(player)].map(({ id }) => id.slice(0, 8))
    reply(`Visit ${JSON.stringify({ number: visits.update(player, (count) => count + 1), creatures })}`)
  })
}
