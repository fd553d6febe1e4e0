import type { IncomingHttpHeaders } from 'node:http'

/** At any port, since an SSH tunnel may choose another. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i

/**
 * Why a request may come from another site, if it may. A site can point a name of its own at this machine, which `Host`
 * gives away, or call this address outright, which `Origin` does.
 */
export function foreignnessOf({ host = '', origin }: IncomingHttpHeaders): string | undefined {
  if (!OWN_HOST.test(host)) return 'The editor answers only at 127.0.0.1 or localhost'
  if (origin !== undefined && origin !== `http://${host}`) return 'The editor answers only its own page'
  return undefined
}
