// Noise_NN_25519_ChaChaPoly_SHA256, from the Noise Protocol Framework, with no prologue and no handshake payloads.
// Neither side has a lasting key, so it keeps out somebody who watches, but not somebody who alters the traffic.
import {chacha20poly1305} from '@noble/ciphers/chacha.js';
import {x25519} from '@noble/curves/ed25519.js';
import {hkdf} from '@noble/hashes/hkdf.js';
import {sha256} from '@noble/hashes/sha2.js';
import {concatBytes, utf8ToBytes} from '@noble/hashes/utils.js';

/** It is as long as a hash, so it is the first hash and the first chaining key as it stands. */
const protocolName = utf8ToBytes('Noise_NN_25519_ChaChaPoly_SHA256');
const keyLength = 32;
const tagLength = 16;
const empty = new Uint8Array();

/** In bytes. A Noise message, with its tag, has at most 65,535. */
export const longestPlaintext: number = 65_535 - tagLength;

/** One direction of the traffic. The nonce counts messages, so one that is repeated or out of order is refused. */
export class Cipher {
	readonly #key: Uint8Array;
	#count = 0n;

	constructor(key: Uint8Array) {
		this.#key = key;
	}

	encrypt(plaintext: Uint8Array, associatedData?: Uint8Array): Uint8Array {
		return chacha20poly1305(this.#key, this.#nextNonce(), associatedData).encrypt(plaintext);
	}

	/** Throws unless it is the next message that the other side encrypted. */
	decrypt(ciphertext: Uint8Array, associatedData?: Uint8Array): Uint8Array {
		return chacha20poly1305(this.#key, this.#nextNonce(), associatedData).decrypt(ciphertext);
	}

	#nextNonce(): Uint8Array {
		const nonce = new Uint8Array(12);
		new DataView(nonce.buffer).setBigUint64(4, this.#count++, true);
		return nonce;
	}
}

export type Ciphers = {readonly sending: Cipher; readonly receiving: Cipher};

type Agreement = {
	/** Of the handshake so far. The responder proves with `confirming` that it has the same. */
	readonly hash: Uint8Array;
	readonly confirming: Cipher;
	readonly fromInitiator: Cipher;
	readonly fromResponder: Cipher;
};

function deriveKeys(chainingKey: Uint8Array, material: Uint8Array): [Uint8Array, Uint8Array] {
	const keys = hkdf(sha256, material, chainingKey, empty, 2 * keyLength);
	return [keys.slice(0, keyLength), keys.slice(keyLength)];
}

/** What both sides work out from `-> e` and `<- e, ee`. */
function agree(initiatorKey: Uint8Array, responderKey: Uint8Array, sharedSecret: Uint8Array): Agreement {
	const [prologue, firstPayload] = [empty, empty];
	let hash: Uint8Array = protocolName;
	for (const part of [prologue, initiatorKey, firstPayload, responderKey]) {
		hash = sha256(concatBytes(hash, part));
	}

	const [chainingKey, confirmingKey] = deriveKeys(protocolName, sharedSecret);
	const [first, second] = deriveKeys(chainingKey, empty);
	return {
		hash,
		confirming: new Cipher(confirmingKey),
		fromInitiator: new Cipher(first),
		fromResponder: new Cipher(second),
	};
}

/** Gives the first message of a handshake. `finish` throws if the reply does not belong to it. */
export function initiate(secretKey: Uint8Array = x25519.utils.randomSecretKey()): {
	message: Uint8Array;
	finish(reply: Uint8Array): Ciphers;
} {
	const publicKey = x25519.getPublicKey(secretKey);
	return {
		message: publicKey,
		finish(reply): Ciphers {
			const responderKey = reply.subarray(0, keyLength);
			const agreed = agree(publicKey, responderKey, x25519.getSharedSecret(secretKey, responderKey));
			agreed.confirming.decrypt(reply.subarray(keyLength), agreed.hash);
			return {sending: agreed.fromInitiator, receiving: agreed.fromResponder};
		},
	};
}

/** Answers the first message of a handshake. Throws if that is not a usable public key. */
export function respond(
	message: Uint8Array,
	secretKey: Uint8Array = x25519.utils.randomSecretKey(),
): {reply: Uint8Array; ciphers: Ciphers} {
	const publicKey = x25519.getPublicKey(secretKey);
	const agreed = agree(message, publicKey, x25519.getSharedSecret(secretKey, message));
	return {
		reply: concatBytes(publicKey, agreed.confirming.encrypt(empty, agreed.hash)),
		ciphers: {sending: agreed.fromResponder, receiving: agreed.fromInitiator},
	};
}
