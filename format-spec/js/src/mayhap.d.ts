/**
 * A string, raw bytes or an integer. Which of them a filter takes depends on its key type.
 * A `number` must be a safe integer, and a `bigint` must fit in 64 bits, with or without a sign.
 */
export type Key = string | Uint8Array | ArrayBuffer | bigint | number;

/** A whole file. A `Buffer` is a `Uint8Array`, and a `File` is a `Blob`. */
export type Source = Uint8Array | ArrayBuffer | Blob | Response;

export interface OpenOptions {
  /** `mayhap/mayhap.wasm`, already compiled. The package then loads and compiles nothing. */
  readonly module?: WebAssembly.Module | undefined;
}

/** Copies a filter into memory of its own, and verifies every byte. No signature is checked. */
export function open(
  source: Source | PromiseLike<Source>,
  options?: OpenOptions,
): Promise<FilterFile>;

/** Does the same for a store, which holds many named filters. */
export function openStore(
  source: Source | PromiseLike<Source>,
  options?: OpenOptions,
): Promise<FilterStore>;

/** A filter's file, or a member of a store. */
export interface Filter {
  /** `false` is a certain "no", and `true` means "maybe". A key that cannot be read throws. */
  mayContain(key: Key): boolean;
  readonly info: FilterInfo;
  label(name: string): string | undefined;
}

export interface FilterFile extends Filter {
  /** Leaves the memory to the garbage collector, and makes all later calls throw. */
  close(): void;
}

export interface FilterStore {
  /** Whether any member may hold the key. */
  mayContain(key: Key): boolean;
  /** The names of the members that may hold the key. */
  which(key: Key): string[];
  /** A filter that shares the store's memory, and is closed with it. */
  member(name: string): Filter;
  /** The members' names, in the order of their UTF-8. */
  readonly names: readonly string[];
  readonly info: StoreInfo;
  label(name: string): string | undefined;
  /** Leaves the memory to the garbage collector, and makes all later calls throw. */
  close(): void;
}

/** What a filter says of itself. A member has its store's `id` and `fileBytes`. */
export interface FilterInfo {
  /** 16 hex digits, as `mayhap inspect` shows them. */
  readonly id: string;
  /** 16 hex digits. */
  readonly seed: string;
  readonly fileBytes: number;
  /** The distinct keys that it was built from, or all those of a filter that members share. */
  readonly keys: number;
  readonly addedKeys: number;
  readonly exceptedKeys: number;
  /** The number of keys among which it is exact, or 0. */
  readonly universeKeys: number;
  readonly falsePositiveRate: number;
  readonly family: "slide" | "line" | "gbf" | "ribbon64" | "ribbon128";
  /** The bits in a fingerprint. */
  readonly bits: number;
  readonly keyType: "text" | "bytes" | "hex" | "u64" | "host";
  readonly digest: "sha1" | "sha256" | "md5" | "ntlm" | null;
  /** The length of a `hex` key, or 0. */
  readonly keyBytes: number;
  readonly ignoreCase: boolean;
  /** Whether the bare names of a `host` filter stand for the names below them too. */
  readonly subdomains: boolean;
}

export interface StoreInfo {
  /** 16 hex digits, as `mayhap inspect` shows them. */
  readonly id: string;
  readonly fileBytes: number;
  readonly members: number;
}

/** The base of this package's errors. No message quotes a key. */
export class MayhapError extends Error {}
/** The file cannot be answered from. */
export class FilterFormatError extends MayhapError {}
/** The file is something else, such as an HTTP error or a store where a filter was wanted. */
export class NotAFilterError extends FilterFormatError {}
/** The file is cut off or altered, or breaks a rule of the format. */
export class DamagedFilterError extends FilterFormatError {}
/** The file needs a later release. */
export class NewerFormatError extends FilterFormatError {}
/** The query cannot be a key of the filter. */
export class BadKeyError extends MayhapError {}
/** The query is a host whose name is not ASCII. */
export class UnsupportedKeyError extends BadKeyError {}
/** The store has no member of that name. */
export class UnknownMemberError extends MayhapError {}
/** The store's members take different keys, so they cannot be asked together. */
export class MixedKeyRulesError extends MayhapError {}
/** The file or the key does not fit in the memory that WebAssembly can get. */
export class OutOfMemoryError extends MayhapError {}
/** The file was closed, by `close` or by the failure that is this error's `cause`. */
export class ClosedError extends MayhapError {}
