export type WebOptions = {
	readonly port: number;
	/** The built page: HTML with its one script and its styles inside. */
	readonly page: string;
	/** In PEM form. Without it the server speaks plain HTTP. */
	readonly tls?: {readonly cert: Buffer; readonly key: Buffer};
	/** Where browsers reach the server, if the admin has said. */
	readonly address?: URL;
	/** The server's own host names, besides that of `address`. */
	readonly names: readonly string[];
	/** The IP addresses of reverse proxies, whose X-Forwarded-For is believed. */
	readonly proxies: readonly string[];
};
