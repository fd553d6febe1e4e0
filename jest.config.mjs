export default {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: { isolatedModules: true, target: 'es2023', module: 'commonjs' } }] },
  // Looking globals up through jest's sandbox makes terrain and light several times slower.
  sandboxInjectedGlobals: ['Math'],
  maxWorkers: 2,
  testTimeout: 120_000,
}
