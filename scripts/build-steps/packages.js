// What the bundles leave out of other people's packages, or put off loading.
import {isBuiltin} from 'node:module';
import path from 'node:path';

/** conf's and Ink's exit hooks catch signals and raise them again, which on Windows kills outright. */
export const leaveOutExitHooks = {
	name: 'leave-out-exit-hooks',
	setup(build) {
		build.onResolve({filter: /^(when-exit|signal-exit)$/}, ({path: name}) => ({
			path: name,
			namespace: 'hook',
		}));
		build.onLoad({filter: /./, namespace: 'hook'}, () => ({contents: 'export default () => () => {};'}));
	},
};

/** esbuild copies a CommonJS module's exports for each file that imports it. With this they share one copy. */
export const shareExports = {
	name: 'share-exports',
	setup(build) {
		build.onResolve({filter: /^(react|react\/jsx-runtime|node:.*)$/}, ({path: name, kind, namespace}) =>
			kind === 'import-statement' && namespace !== 'shared' ? {path: name, namespace: 'shared'} : undefined,
		);
		build.onLoad({filter: /./, namespace: 'shared'}, ({path: name}) => ({
			resolveDir: build.initialOptions.absWorkingDir,
			contents: `export * from '${name}'; export {default} from '${name}';`,
		}));
	},
};

/** ssh2 has native parts. */
const outsiders = ['ssh2'];

/** Turns imports of what stays outside into calls of `require`, so that a bundle can be a script. */
export const requireOutsiders = {
	name: 'require-outsiders',
	setup(build) {
		build.onResolve({filter: /^[^./]/}, ({path: name, kind}) => {
			if (!isBuiltin(name) && !outsiders.includes(name)) {
				return undefined;
			}

			return kind === 'require-call' ? {path: name, external: true} : {path: name, namespace: 'outside'};
		});
		build.onLoad({filter: /./, namespace: 'outside'}, ({path: name}) => ({
			contents: `module.exports = require('${name}');`,
		}));
	},
};

/** These take longer to load than the rest of the game together, and the menu never calls them. */
export const loadOnFirstCall = {
	name: 'load-on-first-call',
	setup(build) {
		build.onResolve(
			{filter: /^(string-width|wrap-ansi|cli-truncate|conf)$/},
			({path: name, namespace, resolveDir}) =>
				namespace === 'lazy'
					? undefined
					: {
							path: `${name} for ${path.relative(build.initialOptions.absWorkingDir, resolveDir)}`,
							namespace: 'lazy',
							pluginData: {name, resolveDir},
						},
		);
		build.onLoad({filter: /./, namespace: 'lazy'}, ({pluginData: {name, resolveDir}}) => ({
			resolveDir,
			contents: `export default function (...values) {
				const loaded = require('${name}').default;
				return new.target ? new loaded(...values) : loaded(...values);
			}`,
		}));
	},
};
