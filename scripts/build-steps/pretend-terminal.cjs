// Loaded before the game by `startToMenu`, so that the game takes its pipes for a terminal.
// A real pty would need a native module, which not every system that builds the game has.
require('node:tty').isatty = () => true;
process.stdin.setRawMode = () => process.stdin;
