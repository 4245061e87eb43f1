import fc from 'fast-check';

// Every run tries the same cases, so a failure is never a fluke. SEED=n tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: 200 });
