// AssemblyScript, compiled to WebAssembly with 128-bit vectors. Every operation is exact, so all engines agree.
export { gatherCrowd } from './gather';
export { touchLargeBodies } from './large-contacts';
export { touchSmallBodies } from './pairs';
export { sortCrowd, sortGrid } from './sort';
export { stackCrowd } from './stack';
export { walkCrowd } from './walk';
