export { openReads } from './builds/reader.js';
export { type ApiAnswer, type ApiMethods, connectApi } from './client.js';
export { API } from './description.js';
export { type ApiServer, type ServeOptions, serveApi } from './serve.js';
