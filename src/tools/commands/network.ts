import { UserError } from '../../core/user-error'
import { costOfRelease, describeNetwork, releaseServer, requireNetwork } from '../../plugin/network/administration'
import { NetworkDatabase } from '../../plugin/network/database'
import { StoppedMember } from '../../plugin/network/stopped-member'
import { requireDatabase } from '../../plugin/store/world-folder'
import { WorldStore } from '../../plugin/store/world-store'
import { cliCommand, NETWORK_OPTION, positional, worldOption } from './options'

export const networkCommand = cliCommand(
  'network <act> [server]',
  "Show a network's servers, release one that is gone, readmit its world, or take a world out",
  {
    act: { ...positional('What to do'), choices: ['status', 'release', 'readmit', 'leave'] },
    server: { type: 'string', describe: 'For release: its name' },
    network: NETWORK_OPTION,
    world: worldOption('For readmit and leave: a world that is not being served'),
    yes: {
      type: 'boolean',
      default: false,
      describe: 'For release and readmit: go ahead, at the cost that it has named',
    },
  },
  async ({ act, server, world, yes }, { network: { url } }) => {
    if (url === undefined) throw new UserError("Name the network's database, with --network or network.url")
    if ((act === 'release') !== (server !== undefined))
      throw new UserError(server === undefined ? 'Name the server to release' : `"${act}" takes no server's name`)
    const database = new NetworkDatabase(url)
    try {
      if (act !== 'leave') await requireNetwork(database.query)
      if (act === 'status') console.log((await describeNetwork(database.query)).join('\n'))
      else if (server !== undefined) await release(database, server, yes)
      else await withMember(world, database, act === 'leave' ? leave : (member) => readmit(member, yes))
    } finally {
      database.close()
    }
  },
  ({ network }) => ({ network: { url: network } }),
)

async function release(database: NetworkDatabase, name: string, isConfirmed: boolean): Promise<void> {
  const cost = await costOfRelease(database.query, name)
  if (cost.length > 0 && !isConfirmed) {
    const advice = 'Starting it loses nothing. If it is gone for good, and not only cut off, run this again with --yes.'
    throw new UserError(['Nothing changed.', ...cost, advice].join('\n'))
  }
  const freed = await releaseServer(database, name)
  console.log(`Released "${name}". It can write nothing to the network any more.`)
  if (freed.length > 0) console.log(`These go on from its last copy of them: ${freed.join(', ')}.`)
}

async function leave(member: StoppedMember): Promise<void> {
  const count = await member.leave(({ kind, player }, cause) =>
    console.log(`Warning: a parcel of the kind "${kind}" for ${player} stays in the network, since ${cause}.`),
  )
  console.log(
    `"${member.name}" has left, with a copy of each player (${count}). Serve it without --network from now on.`,
  )
}

async function readmit(member: StoppedMember, isConfirmed: boolean): Promise<void> {
  await member.readmit((overtaken) => {
    const news = `These have gone on since "${member.name}" was released, from a copy that may be older than its own: ${overtaken.join(', ')}.`
    if (isConfirmed) return console.log(`${news} They stay as the network has them.`)
    throw new UserError(
      `Nothing changed.\n${news}\nThey would stay as the network has them. What they put into its chests or gave away ` +
        'after that copy would be there twice, and what they gained would be lost.\n' +
        'To go ahead, take a backup, which keeps its own copies of them, and run this again with --yes.',
    )
  })
  console.log(`"${member.name}" can be served again.`)
}

async function withMember(world: string, database: NetworkDatabase, work: (member: StoppedMember) => Promise<void>) {
  requireDatabase(world)
  const store = WorldStore.claim(world)
  try {
    await work(new StoppedMember(store, database))
  } finally {
    store.close()
  }
}
