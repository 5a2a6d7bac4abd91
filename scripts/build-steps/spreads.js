import esbuild from 'esbuild';

/** Not a lone `{...name}`, which may be a pattern, and adds no field. */
const leadingSpread = /\{\s*\.\.\.(?![\w$]+\})/g;

/**
 * In Node 20, an object that starts with a spread and then adds a field takes thirty times as long to make. It also
 * gets a hidden class of its own, which slows all code that reads it. Spreading nothing first avoids both.
 */
export function withQuickSpreads(code) {
	const withoutSpreads = esbuild.transformSync(code, {supported: {'object-rest-spread': false}}).code;
	if (withoutSpreads.search(leadingSpread) !== -1) {
		throw new Error('A text in the code looks like the spread of an object, and the build would change it');
	}

	return code.replace(leadingSpread, '{...null,...');
}
