import { expect, test } from 'vitest';
import { writeStored } from '../../../src/host/storage.ts';
import { loadDraft, saveDraft, starterFor } from '../../../src/views/check/drafts.ts';

test('each task keeps its own draft, even an empty one', () => {
  saveDraft('overlap', 'one');
  saveDraft('inside', '');
  expect([loadDraft('overlap'), loadDraft('inside')]).toEqual(['one', '']);
  expect(loadDraft('region')).toBe(starterFor('region'));
});

test.each(['{', 'null', '{"version":1,"code":7}'])('a stored %s gives the starter', (stored) => {
  writeStored('draft:overlap', stored);
  expect(loadDraft('overlap')).toBe(starterFor('overlap'));
});
