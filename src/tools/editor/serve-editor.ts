import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { SHIPPED_CONTENT } from '../../content/config-folder'
import { UserError } from '../../core/user-error'
import type { EditorHost, EditorSetup } from '../../plugin/editor/editor-process'
import { LOOPBACK } from '../../plugin/settings'
import { guardedServer } from '../../plugin/web/guarded-server'
import { Editor } from './editor'
import { refuseShipped } from './files/replace-files'
import { Threads } from './preview/threads'
import { editorRoutes } from './routes'

/** The simulator's chart may take minutes, in which no byte passes. */
const LIMITS = { maxConnections: 64, requestTimeoutMs: 30_000, stallTimeoutMs: 600_000 }

export interface ServedEditor {
  /** The secret is in its fragment, which a browser sends to nobody. */
  readonly link: string
  close(): Promise<void>
}

/** Serves the editor, on this machine only. Throws if the content has errors, or the port is taken. */
export async function serveEditor(setup: EditorSetup, host: EditorHost): Promise<ServedEditor> {
  const { port, folder = SHIPPED_CONTENT, world, source, declared } = setup
  const threads = new Threads({ world, source })
  const editor = new Editor(folder, declared, host, threads)
  editor.open()
  refuseShipped(folder)
  const secret = randomBytes(24).toString('base64url')
  const routes = editorRoutes(editor, threads, secret)
  await routes.ready()
  const http = guardedServer(LIMITS, (request, response) => routes.routing(request, response))
  await once(http.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    const { code, message } = error as NodeJS.ErrnoException
    const cause = code === 'EADDRINUSE' ? 'the port is in use. Choose another, or 0 for any free one' : message
    throw new UserError(`Cannot serve the zone editor on ${LOOPBACK}:${port}: ${cause}`)
  })
  return {
    link: `http://${LOOPBACK}:${(http.address() as AddressInfo).port}/#${secret}`,
    async close() {
      http.close().closeAllConnections()
      await threads.close()
    },
  }
}
