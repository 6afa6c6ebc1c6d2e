// The CommonJS wrapper's arguments. tsc resolves a relative `require` to that file's exports.

declare function require(id: string): any;
declare var module: { exports: any };
declare var exports: any;

/** The program's `process`. Its members are added by several files, so most are untyped. */
declare var process: {
  env: Record<string, string | undefined>;
  cwd(): string;
  [member: string | symbol]: any;
};
