import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setImmediate } from 'node:timers/promises'
import fc from 'fast-check'
import { Client } from 'minecraft-protocol'
import { encryptWith } from '../../../src/plugin/host/encryption'
import { encryptBatch } from '../../../src/plugin/net/encryption/cfb8'
import { Encryptor } from '../../../src/plugin/net/encryption/encryptor'

const LARGE = 40_000

/** With a worker that answers only when the test says so. */
function encrypting(streams) {
  const jobs = []
  const run = (_, batch) =>
    new Promise((resolve, reject) => jobs.push({ answer: () => resolve(encryptBatch(batch)), reject }))
  const encryptor = new Encryptor(() => ({ run, close: async () => undefined }))
  const clients = Array.from({ length: streams }, (_, i) => {
    const secret = Buffer.alloc(16, i + 1)
    const [cipher, decipher] = [createCipheriv, createDecipheriv].map((create) =>
      create('aes-128-cfb8', secret, secret),
    )
    encryptor.takeOver(cipher, secret)
    const [sent, read] = [[], []]
    cipher.on('data', (bytes) => read.push(decipher.update(bytes)))
    return {
      cipher,
      write(length) {
        sent.push(Buffer.alloc(length, `${sent.length} of ${i}`))
        cipher.write(sent.at(-1))
      },
      hasAll: () => Buffer.concat(read).equals(Buffer.concat(sent)),
    }
  })
  return { encryptor, jobs, clients }
}

test('each client can read its own bytes in order, whichever thread encrypted them, and though the worker fails', async () => {
  const write = fc.record({ to: fc.nat(2), length: fc.constantFrom(1, 5, 16, 17, 300, LARGE) })
  const steps = fc.array(fc.oneof(write, fc.constantFrom('wait', 'answer', 'fail')), { minLength: 10, maxLength: 30 })
  await fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      const { jobs, clients } = encrypting(3)
      for (const step of steps) {
        if (step === 'answer') jobs.pop()?.answer()
        if (step === 'fail') jobs.shift()?.reject(new Error('It died'))
        if (typeof step === 'string') await setImmediate()
        else clients[step.to].write(step.length)
      }
      for (await setImmediate(); jobs.length > 0; await setImmediate()) jobs.shift().answer()
      return clients.every(({ hasAll }) => hasAll())
    }),
    { seed: 1, numRuns: 25 },
  )
})

test("a tick's writes make one batch, and a small one needs no worker", async () => {
  const { jobs, clients } = encrypting(20)
  for (const { write } of clients) write(100)
  await setImmediate()
  expect([jobs.length, clients.every(({ hasAll }) => hasAll())]).toEqual([0, true])
  for (const { write } of clients) write(3000)
  await setImmediate()
  expect([jobs.length, clients.some(({ hasAll }) => hasAll())]).toEqual([1, false])
  expect(clients[0].cipher.writableLength).toBe(3000)
})

test('a stop sends at once what the worker still has, and the last word after it, and nothing twice', async () => {
  const { encryptor, jobs, clients } = encrypting(1)
  const [{ write, hasAll }] = clients
  write(LARGE)
  await setImmediate()
  write(20)
  encryptor.close()
  write(30)
  expect(hasAll()).toBe(true)
  jobs[0].answer()
  await setImmediate()
  expect(hasAll()).toBe(true)
})

test('with the real thread and protocol library, a slow reader gets everything before the server hangs up', async () => {
  // A thread needs the built file.
  const built = (path) => jest.requireActual(`../../../dist/plugin/${path}`)
  const run = jest.spyOn(built('worker-thread').WorkerThread.prototype, 'run')
  const encryptor = built('net/encryption/encryptor').Encryptor.withThread(() => undefined)
  const listener = createServer().listen(0, '127.0.0.1')
  try {
    await once(listener, 'listening')
    const reader = connect(listener.address().port, '127.0.0.1')
    const [client, host, secret] = [new Client(true, '1.21.1'), new EventEmitter(), randomBytes(16)]
    client.setSocket((await once(listener, 'connection'))[0])
    encryptWith({ _server: host }, encryptor)
    host.emit('connection', client)
    client.setEncryption(secret)

    // More than the sockets hold.
    const sent = [...Array.from({ length: 30 }, () => randomBytes(10 * LARGE)), Buffer.from('The last word')]
    for (const bytes of sent) {
      client.cipher.write(bytes)
      await setImmediate()
    }
    await expect(run.mock.results[0].value).resolves.toBeInstanceOf(Uint8Array)
    client.end()
    const read = createDecipheriv('aes-128-cfb8', secret, secret).update(Buffer.concat(await reader.toArray()))
    expect(read.equals(Buffer.concat(sent))).toBe(true)
  } finally {
    encryptor.close()
    listener.close()
  }
})
