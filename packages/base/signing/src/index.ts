export { believedKeys, openOwnSigner } from './own-key.js';
export { isPublicKey, type PublicKey } from './public-key.js';
export { addKey, listKeys, type RegisteredKey, removeKey } from './registered-keys.js';
export { createSigner, isSignedBy, type Signer } from './signature.js';
export { isSshSignedBy, signSsh } from './ssh.js';
