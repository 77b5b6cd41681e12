export * from './electron-binary.js';
