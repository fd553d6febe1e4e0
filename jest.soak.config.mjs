import everyday from './jest.config.mjs'

export default {
  ...everyday,
  roots: ['<rootDir>/test/reliability'],
  globals: { SOAK: true },
  maxWorkers: 1,
  testTimeout: 3_600_000,
}
