import path from 'node:path';

/** A worker runs one part of each feature, such as `store`. This keeps the other parts out of its bundle. */
export function onlyPart(name) {
	return {
		name: 'only-part',
		setup(build) {
			build.onResolve({filter: /^\./}, ({path: file, importer, kind}) => {
				const isPart = kind === 'dynamic-import' && path.basename(importer) === 'feature.ts';
				return isPart && !file.startsWith(`./${name}`) ? {path: file, external: true} : undefined;
			});
		},
	};
}
