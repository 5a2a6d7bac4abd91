import {type ChildProcessWithoutNullStreams, spawn, spawnSync} from 'node:child_process';
import fs from 'node:fs';

/** Runs `$0`, beside a watcher that ends the whole group once our pipe to it closes, as after a `kill -9`. */
const watchedShell = '({ read _ <&3; kill -s KILL 0; } >/dev/null 2>&1 &); exec /bin/sh -c "$0" 3<&-';

/** Starts a shell command so that `killTree` can end it with all that it starts. */
export function startTree(command: string, env: NodeJS.ProcessEnv): ChildProcessWithoutNullStreams {
	return process.platform === 'win32'
		? spawn(command, {env, shell: true, windowsHide: true})
		: spawn('/bin/sh', ['-c', watchedShell, command], {
				env,
				detached: true,
				stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
			});
}

/** Finds a process's descendants, even those that have left its group. Only Linux lists them. */
function descendantsOf(pid: number): number[] {
	try {
		return fs
			.readdirSync(`/proc/${pid}/task`)
			.flatMap((task) => fs.readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [])
			.flatMap((child) => [Number(child), ...descendantsOf(Number(child))]);
	} catch {
		return [];
	}
}

/** Is synchronous, so that it can be done as this process exits. */
export function killTree({pid, exitCode, signalCode}: ChildProcessWithoutNullStreams): void {
	if (pid === undefined) {
		return;
	}

	// Once it has exited, its number may be another's. The watcher keeps the group's number taken.
	const isRunning = exitCode === null && signalCode === null;
	if (process.platform === 'win32') {
		if (isRunning) {
			spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], {stdio: 'ignore', windowsHide: true});
		}

		return;
	}

	for (const target of [-pid, ...(isRunning ? descendantsOf(pid) : [])]) {
		try {
			process.kill(target, 'SIGKILL');
		} catch {
			// It has gone already.
		}
	}
}
