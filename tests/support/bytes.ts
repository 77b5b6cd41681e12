export const fromHex = (text: string) => new Uint8Array(Buffer.from(text, 'hex'));

export const toHex = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');
