import everyday from './jest.config.mjs'

export default {
  ...everyday,
  roots: ['<rootDir>/test/reliability', '<rootDir>/test/network'],
  testRegex: ['/reliability/.*\\.test\\.ts$', '/network/faults\\.network\\.test\\.ts$'],
  globals: { SOAK: true },
  maxWorkers: 1,
  testTimeout: 3_600_000,
}
