import type {PtyProcess} from '../harness/game-process.ts';
import {choose} from '../harness/menus.ts';
import {knownSeas} from '../harness/voyage.ts';
import type {Route} from './route.ts';

const seed = 'gulls';

function fireAt(game: PtyProcess, cells: readonly string[]): void {
	game.type(cells.map((cell) => `${cell.toLowerCase()}\r`).join(''));
}

export const voyageRoutes: Readonly<Record<string, readonly [words: string, route: Route]>> = {
	harbour: [
		'',
		async (game, take): Promise<void> => {
			await choose(game, 'New game', 'Voyage');
			await game.shows('Set sail');
			await take('voyage-harbour');
		},
	],
	voyage: [
		`voyage --seed ${seed}`,
		async (game, take): Promise<void> => {
			await game.shows('Sail on');
			for (const [index, {ships, water}] of knownSeas(seed).entries()) {
				game.type('\r');
				await game.shows('Hits');
				fireAt(game, [...water.slice(0, 6 + 2 * index), ...ships]);
				await game.shows('go on');
				if (index === 0) {
					await take('voyage-cleared');
				}

				game.type('n');
				await game.shows(index < 6 ? 'Choose a reward' : 'Battleship voyage');
				await take(index < 6 ? `voyage-port-${index + 1}` : 'voyage-home');
			}
		},
	],
	'lost-voyage': [
		`voyage --seed ${seed}`,
		async (game, take): Promise<void> => {
			const [first, second] = knownSeas(seed);
			await game.shows('Sail on');
			game.type('\r');
			await game.shows('Hits');
			fireAt(game, [...(first?.water.slice(0, 14) ?? []), ...(first?.ships ?? [])]);
			await game.shows('go on');
			game.type('n');
			await game.shows('Choose a reward');
			game.type('\r');
			await game.shows('Hits');
			await take('voyage-sea');
			fireAt(game, second?.water ?? []);
			await game.shows('go on');
			game.type('n');
			await game.shows('Battleship voyage');
			await take('voyage-lost');
		},
	],
};
