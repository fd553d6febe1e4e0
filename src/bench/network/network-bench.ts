import { existsSync } from 'node:fs'
import type { Content } from '../../content/content'
import { UserError } from '../../core/user-error'
import { Postgres } from '../../testing/harness/postgres'
import type { Figures } from '../figures'
import type { Site } from '../servers'
import { benchHandovers } from './handover-bench'
import { benchHops } from './hop-bench'

/** On a throwaway PostgreSQL with its default settings, which waits for the disk as a real one does. */
export async function benchNetwork(site: Site, content: Content): Promise<Figures> {
  if (!existsSync('/proc/self/stat')) throw new UserError("The part network needs Linux, to read PostgreSQL's CPU time")
  const postgres = await Postgres.start()
  const stop = () => postgres.pid && process.kill(postgres.pid, 'SIGQUIT')
  // Ahead of the removal of its folder.
  process.prependOnceListener('exit', stop)
  try {
    return { ...(await benchHops(postgres, site)), ...(await benchHandovers(postgres, content)) }
  } finally {
    process.off('exit', stop)
    await postgres.close()
  }
}
