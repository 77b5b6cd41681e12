export * from './bundling.js';
