// What the browser keeps for the game. Each name has the page's path in it, since one site may have several servers.
type Area = 'sessionStorage' | 'localStorage';

/** A browser that is set to keep nothing throws. The game then lasts only as long as the page does. */
function using<Result>(
	area: Area,
	name: string,
	use: (storage: Storage, key: string) => Result,
): Result | undefined {
	try {
		return use(window[area], `battleship ${name} ${location.pathname.replace(/\/$/, '')}`);
	} catch {
		return undefined;
	}
}

export function read(area: Area, name: string): string | undefined {
	return using(area, name, (storage, key) => storage.getItem(key)) ?? undefined;
}

export function write(area: Area, name: string, value: string | undefined): void {
	using(area, name, (storage, key) =>
		value === undefined ? storage.removeItem(key) : storage.setItem(key, value),
	);
}
