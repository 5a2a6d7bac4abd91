import {expect, test} from 'vitest';
import {findProblems} from '../scripts/check-layers.js';

const problemsIn = (sources) => findProblems(sources).map((problem) => problem.replace(/^.*?: /, ''));

const hiddenFleets = 'a front end gets views, never the state of the game';
const coreAndFeature = 'the core may not import a feature';
const onlyThrough = 'duels is used only through its feature.ts';

test.each([
	['engine/game/game.ts', "import {a} from '../../host/host.ts'", 'engine/ may not import host/'],
	['engine/refusal.ts', "import fs from 'node:fs'", 'engine/ must stay pure'],
	['storage/store.ts', "import {a} from '../server/ssh/server.ts'", 'storage/ may not import server/'],
	['unlisted/file.ts', "import {a} from '../engine/refusal.ts'", 'unlisted/ may not import engine/'],
	['ui/app.tsx', "import type {Game} from '../engine/game/game.ts'", hiddenFleets],
	['features/duels/screens/duel.tsx', "import {a} from '../../../engine/game/waters.ts'", hiddenFleets],
	['features/duels/plain.ts', "import {a} from '../../engine/game/game.ts'", hiddenFleets],
	['features/duels/screens/duel.tsx', "import {a} from '../host/service.ts'", 'ui/ may not import service/'],
	['features/duels/store.ts', "import {a} from '../../host/host.ts'", 'storage/ may not import host/'],
	['features/duels/host/service.ts', "import {a} from '../commands.ts'", 'service/ may not import cli/'],
	['host/host.ts', "import type {A} from '../features/duels/feature.ts'", coreAndFeature],
	['cli/run.ts', "const a = await import('../features/duels/commands.ts')", coreAndFeature],
	['cli/run.ts', "export {\n\ta,\n} from '../features/duels/text.ts'", coreAndFeature],
	[
		'cli/run.ts',
		"import {features} from '../features/index.ts'",
		'only start/ may import the list of features',
	],
	['features/bots/commands.ts', "import {a} from '../duels/text.ts'", onlyThrough],
	['features/bots/protocol.ts', "declare module '../duels/protocol.ts' {}", onlyThrough],
	[
		'features/duels/feature.ts',
		"export {a} from './host/service.ts'",
		'feature.ts loads a part with import(), and hands on only types and shared files',
	],
])('%s may not say %j', (file, code, problem) => {
	expect(problemsIn({[file]: code})).toEqual([problem]);
});

test.each([
	['storage/worker/open-store.ts', "import {a} from '../server/admin-store.ts'"],
	['cli/startup/main.ts', "import {a} from '../../host/host.ts'"],
	['start/main.ts', "import {features} from '../features/index.ts'"],
	['features/index.ts', "import {duels} from './duels/feature.ts'"],
	['features/bots/commands.ts', "import {a} from '../duels/feature.ts'"],
	['features/duels/feature.ts', "const host = () => import('./host/service.ts')"],
])('%s may say %j', (file, code) => {
	expect(problemsIn({[file]: code})).toEqual([]);
});

test("a feature's own file may reach behind the host, unless a screen uses it, even through another", () => {
	const behind = {
		'features/duels/text.ts': "import {a} from './lookup.ts'",
		'features/duels/lookup.ts': "import fs from 'node:fs';\nimport {a} from '../../storage/storage.ts'",
	};
	expect(problemsIn(behind)).toEqual([]);
	expect(problemsIn({...behind, 'features/duels/screens/duel.tsx': "import {a} from '../text.ts'"})).toEqual([
		'shared/ must stay pure',
		'shared/ may not import storage/',
	]);
});
