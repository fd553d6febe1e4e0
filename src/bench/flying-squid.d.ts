declare module 'flying-squid' {
  export function createMCServer(config: object): import('../plugin/host/types').HostServer
}
