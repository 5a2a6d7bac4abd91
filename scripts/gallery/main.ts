// Pictures every screen, to look at after a change: `npm run gallery -- 80x24 light solo`. Needs rsvg-convert.

import fs from 'node:fs';
import path from 'node:path';
import {newProfile, type ThemeName} from '../../source/engine/accounts/profile.ts';
import {profileFormat} from '../../source/storage/players/profiles.ts';
import {inScratch} from '../harness/piped-process.ts';
import {savePicture} from '../pictures/camera.ts';
import {darkBackdrop, lightBackdrop} from '../pictures/svg.ts';
import {routes, tour} from '../pictures/tour.ts';

const looks: Readonly<Record<string, {theme: ThemeName; environment?: Record<string, string>}>> = {
	dark: {theme: 'auto'},
	light: {theme: 'auto'},
	'colour-blind': {theme: 'colour-blind'},
	monochrome: {theme: 'monochrome'},
	console: {theme: 'dark', environment: {TERM: 'linux'}},
	ascii: {theme: 'dark', environment: {LANG: 'C'}},
};

const words = process.argv.slice(2);

function chosen(isOne: (word: string) => boolean, usual: readonly string[]): readonly string[] {
	return words.some(isOne) ? words.filter(isOne) : usual;
}

for (const size of chosen((word) => /^\d+x\d+$/.test(word), ['40x20', '80x24', '120x40', '200x55'])) {
	for (const look of chosen((word) => word in looks, ['dark', 'light'])) {
		const [columns, rows] = size.split('x').map(Number);
		const {theme = 'dark', environment} = looks[look] ?? {};
		await inScratch((home) => {
			const profile = path.join(home, 'data/players/local/profile.json');
			fs.mkdirSync(path.dirname(profile), {recursive: true});
			fs.writeFileSync(
				profile,
				JSON.stringify({
					format: profileFormat.version,
					...newProfile,
					settings: {...newProfile.settings, theme},
				}),
			);
			const background = look === 'light' ? 'rgb:fb/fb/f8' : undefined;
			const options = {
				home,
				background,
				columns,
				rows,
				environment: {...environment, BATTLESHIP_DATA_DIR: 'data'},
			};
			return tour(
				chosen((word) => word in routes, Object.keys(routes)),
				options,
				(name, screen) =>
					savePicture(
						`.build/gallery/${size}-${look}-${name}.png`,
						screen,
						background ? lightBackdrop : darkBackdrop,
					),
			);
		});
	}
}

console.log('The pictures are in .build/gallery.');
