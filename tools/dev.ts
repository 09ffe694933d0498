import { createServer } from 'vite';
import { attachRelay } from '../bin/relay/sockets.js';
import { adviseOnPort, answerRelaySetting, parsePort } from '../bin/serve.js';
import { createCommand, runCommand, UserError } from './lib/command-line';
import { PROJECT_FOLDER } from './lib/site';

const { port } = createCommand('dev', 'Serves the game from its sources, and reloads it when code or content changes.')
  .option('--port <n>', 'the port to listen on; 0 takes any free one', parsePort, 5173)
  .parse()
  .opts<{ port: number }>();

await runCommand(async () => {
  const server = await createServer({
    root: PROJECT_FOLDER,
    configLoader: 'native',
    server: { host: '127.0.0.1', port, strictPort: true },
    plugins: [
      {
        name: 'relay',
        configureServer({ httpServer, middlewares }) {
          middlewares.use('/relay.json', (_, response) => answerRelaySetting(response));
          httpServer?.once('close', attachRelay(httpServer, '/relay', { sharesServer: true }));
        },
      },
    ],
  });
  try {
    await server.listen();
  } catch (error) {
    await server.close();
    throw new UserError(`${(error as Error).message}. ${adviseOnPort(port)}`);
  }
  server.printUrls();
});
