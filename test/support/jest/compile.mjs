import { transform } from 'sucrase'

/** Strips the types, and leaves each statement on its line. `npm run build` checks them. */
export function compile(source, filePath) {
  const transforms = ['typescript', 'imports', 'jest']
  return transform(source, { transforms, disableESTransforms: true, filePath }).code
}

/** As a transformer for jest. */
export default { process: (source, path) => ({ code: compile(source, path) }) }
