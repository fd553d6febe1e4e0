import { dependencies } from '../../../package.json'

const HEAVY = /^(minecraft-|mineflayer|prismarine-|protodef|flying-squid|vec3|fastify)/

// These load once for each worker, and not for each file. So Minecraft's tables are read once, and its protocol is
// compiled once. The project's own modules are still fresh in each file.
for (const name of Object.keys(dependencies).filter((name) => HEAVY.test(name))) {
  jest.doMock(name, () => globalThis.requireOutsideSandbox(name))
}
