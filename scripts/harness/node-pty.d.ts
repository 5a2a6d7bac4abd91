// `node-pty` is an alias of @lydell/node-pty, which needs no compiler. Its types go by its own name.
/// <reference types="node-pty" />
declare module 'node-pty' {
	export * from '@lydell/node-pty';
}
