export default {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': '<rootDir>/test/support/jest/compile.mjs' },
  testEnvironment: '<rootDir>/test/support/jest/environment.mjs',
  setupFiles: ['<rootDir>/test/support/jest/share-modules.ts'],
  testSequencer: '<rootDir>/test/support/jest/sequencer.mjs',
  maxWorkers: 2,
  testTimeout: 120_000,
}
