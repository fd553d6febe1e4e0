const DEFAULT_PORT = 25_565

/** A client wants an IPv6 address without its brackets. */
export function splitAddress(address: string): { host: string; port: number } {
  const [, host = '', port] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(address) ?? []
  return { host, port: port ? Number(port) : DEFAULT_PORT }
}
