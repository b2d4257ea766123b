import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

/** Serves a folder's files, and settles once the server is listening. */
export function serve(folder: string, port: number, host: string): Promise<Server> {
  const server = createServer(sirv(folder, { etag: true }));
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, host, () => resolve(server));
  });
}
