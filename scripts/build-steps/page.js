// Builds the browser's page as one HTML file, which works under any path and fetches nothing.
import fs from 'node:fs';
import path from 'node:path';
import esbuild from 'esbuild';

export async function buildPage(root) {
	const read = (file) => fs.readFileSync(path.join(root, 'source/page', file), 'utf8');
	const {outputFiles, metafile} = await esbuild.build({
		absWorkingDir: root,
		entryPoints: ['source/page/main.ts', 'source/page/page.css'],
		outdir: 'page',
		bundle: true,
		minify: true,
		target: ['chrome100', 'firefox104', 'safari15.4'],
		legalComments: 'none',
		logLevel: 'warning',
		metafile: true,
		write: false,
	});
	const built = (extension) => outputFiles.find((file) => file.path.endsWith(extension)).text;
	const inlined = {
		'href="icon.svg"': `href="data:image/svg+xml,${encodeURIComponent(read('icon.svg'))}"`,
		'<link rel="stylesheet" href="page.css">': `<style>${built('.css')}</style>`,
		'<script src="main.ts"></script>': `<script>${built('.js')}</script>`,
	};
	let code = read('page.html');
	for (const [reference, content] of Object.entries(inlined)) {
		if (!code.includes(reference)) {
			throw new Error(`source/page/page.html no longer has ${reference}`);
		}

		code = code.replace(reference, () => content);
	}

	return {code, inputs: Object.keys(metafile.inputs)};
}
