import { act, renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  changeProgress,
  readProgress,
  useSolvedSteps,
} from '../../../src/views/lessons/progress.ts';
import version1 from '../../fixtures/version-1/progress.json' with { type: 'json' };

const KEY = 'hitbox-lab:progress';
const solve = (id: string) => act(() => changeProgress((solved) => [...solved, id]));
const stored = () => JSON.parse(localStorage.getItem(KEY) ?? '');

test('a version 1 record always opens', () => {
  localStorage.setItem(KEY, JSON.stringify(version1));
  expect(renderHook(useSolvedSteps).result.current).toEqual(version1.solved);
});

test('any damaged record reads as a list of ids, and can be added to', () => {
  const whole = JSON.stringify(version1);
  const damaged = fc.oneof(
    fc.string(),
    fc.json(),
    fc.nat(whole.length).map((length) => whole.slice(0, length)),
    fc.record({ version: fc.jsonValue(), solved: fc.jsonValue() }).map((it) => JSON.stringify(it)),
  );
  fc.assert(
    fc.property(damaged, (text) => {
      expect(readProgress(text).solved.every((id) => typeof id === 'string')).toBe(true);
      localStorage.clear();
      localStorage.setItem(KEY, text);
      solve('a/b');
      const { result, unmount } = renderHook(useSolvedSteps);
      expect(result.current).toContain('a/b');
      unmount();
    }),
  );
});

test('good ids survive bad ones, and unknown ids and fields are kept', () => {
  localStorage.setItem(KEY, '{"version":1,"solved":["later/step",7,null],"stars":3}');
  solve('a/b');
  solve('a/b');
  expect(stored()).toEqual({ version: 1, solved: ['later/step', 'a/b'], stars: 3 });
});

test('a newer record is left as it is, and progress is still kept', () => {
  const newer = '{"version":2,"solved":{"a":["b"]}}';
  localStorage.setItem(KEY, newer);
  solve('c/d');
  expect(localStorage.getItem(KEY)).toBe(newer);
  expect(renderHook(useSolvedSteps).result.current).toEqual(['c/d']);
});

test('what another tab saves is shown and kept', () => {
  const { result } = renderHook(useSolvedSteps);
  localStorage.setItem(KEY, '{"version":1,"solved":["other/tab"]}');
  act(() => void dispatchEvent(new StorageEvent('storage')));
  expect(result.current).toEqual(['other/tab']);
  solve('this/tab');
  expect(stored().solved).toEqual(['other/tab', 'this/tab']);
});
